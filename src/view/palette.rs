//! The colours that teach the rules, in linear light.

use glam::Vec3;

pub const HOLD: Vec3 = Vec3::new(1.0, 0.55, 0.05);
pub const RICOCHET: Vec3 = Vec3::new(0.02, 0.7, 1.0);
pub const GO: Vec3 = Vec3::new(0.08, 1.0, 0.25);
pub const STOP: Vec3 = Vec3::new(1.0, 0.03, 0.02);
pub const FIRE: Vec3 = Vec3::new(1.0, 0.6, 0.25);
pub const PHASE: Vec3 = Vec3::new(0.45, 0.25, 1.0);
pub const DECOY: Vec3 = Vec3::new(0.1, 0.9, 0.75);
pub const FRIEND: Vec3 = Vec3::new(0.2, 1.0, 0.55);
pub const FOE: Vec3 = Vec3::new(1.0, 0.06, 0.4);
pub const NEUTRAL: Vec3 = Vec3::new(0.8, 0.85, 1.0);

/// For each alertness. The posture and the light's rhythm differ too.
pub const ALERTNESS: [Vec3; 4] =
    [Vec3::new(0.25, 0.55, 1.0), Vec3::new(1.0, 0.85, 0.05), Vec3::new(1.0, 0.25, 0.01), STOP];

/// For text, in sRGB.
pub mod ink {
    pub const SIGN: [u8; 3] = [178, 160, 255];
    pub const GO: [u8; 3] = [110, 240, 150];
    pub const STOP: [u8; 3] = [255, 105, 95];
    pub const FRIEND: [u8; 3] = [130, 255, 200];
    pub const HOLD: [u8; 3] = [255, 190, 70];
    pub const RICOCHET: [u8; 3] = [70, 215, 255];
}
