//! Making levels and finding their faults.

pub mod check;
pub mod contract;
