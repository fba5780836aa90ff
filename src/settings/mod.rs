//! The player's preferences.

pub mod dials;
mod file;
pub mod keyed;
mod keys;

pub use file::{save, user_folder};
pub use keys::*;
