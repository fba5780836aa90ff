//! Recordings, pose CSV and reports.

pub mod pose_csv;
pub mod recording;
pub mod report;
