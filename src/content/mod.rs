//! Files into plain data: levels, models and tuning.

mod gltf_file;
pub mod kit;
pub mod level;
pub mod model;
pub mod rules;
pub mod tuning;
