//! A lamp, and the light that it gives. `shaders/lighting.wgsl` uses the same falloff, so that what
//! looks dark is dark to guards.

use glam::Vec3;
use serde::{Deserialize, Serialize};

/// A lamp with no range of its own reaches as far as it gives this much.
const FAINTEST_LUX: f32 = 48.0;
/// In square metres. A lamp has a size, so the wall behind it does not burn out.
const SOFTNESS: f32 = 0.6;
const LUMINANCE: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lamp {
    pub position: Vec3,
    pub direction: Vec3,
    /// Colour times candela; for a sun, times lux.
    pub light: Vec3,
    pub range: Option<f32>,
    pub shape: LampShape,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum LampShape {
    #[default]
    Point,
    /// Half angles, in radians.
    Spot {
        inner: f32,
        outer: f32,
    },
    Sun,
}

impl Lamp {
    pub fn is_sun(&self) -> bool {
        self.shape == LampShape::Sun
    }

    pub fn reach(&self) -> f32 {
        let natural = (self.light.max_element() / FAINTEST_LUX).sqrt();
        natural.min(self.range.unwrap_or(f32::MAX)).max(0.01)
    }

    /// The scale and offset that turn the cosine from its axis into a strength of 0 to 1.
    pub fn cone(&self) -> (f32, f32) {
        let LampShape::Spot { inner, outer } = self.shape else { return (0.0, 1.0) };
        let scale = 1.0 / (libm::cosf(inner) - libm::cosf(outer)).max(1e-3);
        (scale, -libm::cosf(outer) * scale)
    }

    /// What falls on a point, if nothing is in the way.
    pub fn lux_at(&self, point: Vec3) -> f32 {
        self.dimmed(self.light.dot(LUMINANCE), point)
    }

    /// Likewise, in colour.
    pub fn light_at(&self, point: Vec3) -> Vec3 {
        self.light * self.dimmed(1.0, point)
    }

    fn dimmed(&self, strength: f32, point: Vec3) -> f32 {
        let offset = point - self.position;
        if self.is_sun() {
            return strength;
        }
        let spent = offset.length_squared() / (self.reach() * self.reach());
        if spent >= 1.0 {
            return 0.0;
        }
        let (scale, shift) = self.cone();
        let in_cone = offset.normalize_or(self.direction).dot(self.direction) * scale + shift;
        let window = in_cone.clamp(0.0, 1.0) * (1.0 - spent * spent);
        strength * window * window / (offset.length_squared() + SOFTNESS)
    }
}
