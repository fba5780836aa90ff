//! The window that Windows opens for a program's messages, and shuts as it ends.

use std::io::IsTerminal;

/// Gives someone who started the game by its icon the time to read why it ended.
pub fn wait_if_it_would_vanish() {
    if is_ours_alone() && std::io::stdin().is_terminal() && std::io::stderr().is_terminal() {
        tracing::info!("Press Enter to close this window.");
        _ = std::io::stdin().read_line(&mut String::new());
    }
}

#[cfg(windows)]
fn is_ours_alone() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list has the room that it is said to have.
    unsafe {
        windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1
    }
}

#[cfg(not(windows))]
fn is_ours_alone() -> bool {
    false
}
