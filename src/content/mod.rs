//! Files into plain data: levels, models and tuning.

mod gltf_file;
pub mod kit;
pub mod lamp;
pub mod level;
pub mod model;
pub mod rig;
pub mod rules;
pub mod tuning;
pub mod voice;
