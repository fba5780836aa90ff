# shellcheck shell=bash
# Installs missing system packages on Debian and Ubuntu. The other scripts source this.

# What compiling needs: a linker, and the headers for sound and gamepads.
# shellcheck disable=SC2034
readonly BUILD_PACKAGES=(gcc libc6-dev pkg-config libasound2-dev libudev-dev ca-certificates)
# What playing needs: Vulkan, the OpenXR loader, and the libraries that a window is made with.
# shellcheck disable=SC2034
readonly PLAY_PACKAGES=(
    libvulkan1 mesa-vulkan-drivers libopenxr-loader1
    libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0
)
# What compiling for Windows needs, beside Rust's own target.
# shellcheck disable=SC2034
readonly WINDOWS_TARGET=x86_64-pc-windows-gnu WINDOWS_PACKAGES=(gcc-mingw-w64-x86-64-win32)

say() { echo "${0##*/}: $*" >&2; }

as_root() {
    if [[ $EUID == 0 ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        say "this needs root, and there is no sudo. As root, run: $*"
        return 1
    fi
}

# install_packages PURPOSE PACKAGE...
install_packages() {
    local purpose=$1 package missing=()
    shift
    if ! command -v apt-get >/dev/null; then
        say "this is not Debian or Ubuntu. To $purpose, install your system's equivalents of: $*"
        return
    fi
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "to $purpose, installing: ${missing[*]}"
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

require_rust() {
    command -v cargo >/dev/null || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    command -v cargo >/dev/null && return
    say "Rust is not installed. Get version 1.95 or later from https://rustup.rs"
    return 1
}

require_windows_target() {
    install_packages "compile for Windows" "${WINDOWS_PACKAGES[@]}"
    [[ -d $(rustc --print target-libdir --target "$WINDOWS_TARGET") ]] || rustup target add "$WINDOWS_TARGET"
}

require_linters() {
    require_rust
    install_packages "lint" "${BUILD_PACKAGES[@]}" shellcheck python3-venv
    require_windows_target
}

# The address that apt has for Debian. There is none on Ubuntu.
debian_mirror() {
    # shellcheck disable=SC2016  # $(REPO_URI) is apt's syntax.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}
