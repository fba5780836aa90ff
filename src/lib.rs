//! Outcast, a stealth game for OpenXR headsets.
//!
//! The program's commands and files are its interface; the library only starts it.
//! `docs/architecture.md` explains how the modules fit together.

#![deny(unsafe_code)]

mod app;
mod audio;
mod body;
mod content;
mod fault;
mod files;
mod game;
mod input;
mod limits;
mod math;
mod net;
mod pilot;
#[expect(unsafe_code, reason = "OpenXR and Vulkan are C interfaces")]
mod platform;
mod render;
mod replay;
mod saves;
mod scene;
mod settings;
#[cfg(test)]
mod testing;
mod text;
mod threads;
mod view;
mod workshop;

/// Runs the `outcast` program with the process's arguments. Call it before starting any thread.
pub fn main() -> std::process::ExitCode {
    app::main()
}
