//! Where a lamp's light can fall: within its range and its cone, and not behind a wall.

use std::sync::Arc;

use super::lighting::ShadedLamp;
use super::rooms::{Rooms, Sight};
use super::vision::Vision;
use crate::math::Bounds;

/// A shadow is looked up from a little off the surface that it falls on.
const MARGIN: f32 = 0.2;

pub struct Reach {
    pub lamp: ShadedLamp,
    /// `None` for a sun, and for a lamp with no shadows, which walls do not stop.
    pub sight: Option<Sight>,
}

impl Reach {
    pub fn of(lamp: ShadedLamp, rooms: &Arc<Rooms>) -> Self {
        let sight = (lamp.has_shadow() && !lamp.is_sun()).then(|| {
            let mut sight = Sight::new(rooms);
            let is_lit = |opening: Bounds| lamp.shines_toward(opening.grown(MARGIN));
            sight.look_from(Bounds::at(lamp.position), |openings| openings.each(is_lit));
            sight
        });
        Self { lamp, sight }
    }

    pub fn faces(&self, bounds: Bounds) -> bool {
        self.lamp.shines_toward(bounds.grown(MARGIN))
    }

    pub fn touches(&self, bounds: Bounds) -> bool {
        self.faces(bounds) && self.sight.as_ref().is_none_or(|sight| sight.sees(bounds))
    }

    /// Whether its light could fall anywhere that is seen.
    pub fn shows(&self, vision: &Vision) -> bool {
        let lit = Bounds::at(self.lamp.position).grown(self.lamp.range);
        self.sight.as_ref().is_none_or(|sight| vision.faces(lit) && vision.sight.shares(sight, lit))
    }

    /// Whether the shadow of what is in a box could fall anywhere that is seen.
    pub fn shows_shadow_of(&self, caster: Bounds, vision: &Vision) -> bool {
        let Some(sight) = &self.sight else { return true };
        let ShadedLamp { position, range, .. } = self.lamp;
        let stretch = range / caster.distance(position).max(0.01);
        let [min, max] = [caster.min, caster.max].map(|corner| {
            position + ((corner - position) * stretch).clamp([-range; 3].into(), [range; 3].into())
        });
        let shadow = caster.joined(Bounds { min, max });
        vision.faces(shadow) && vision.sight.shares(sight, shadow)
    }
}
