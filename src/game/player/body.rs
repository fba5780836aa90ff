//! The player's capsule, and how it slides, steps and lands.
//!
//! The capsule floats one step above the feet, and rays find the ground. It never scrapes a floor,
//! so a flat one gives no wobble at all.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::content::tuning::Walk;
use crate::game::solids::{Capsule, Hit, Overlap, SKIN, Solids};
use crate::math::{approach, compass, level};

/// Well under the radius, so that no wall is ever crossed between two tests.
const LONGEST_NUDGE: f32 = 0.08;
const MOST_NUDGES: f32 = 64.0;
const MOST_PUSHES: usize = 5;
/// A step of exactly the stated height is taken.
const STEP_SLACK: f32 = 0.005;
/// The soles are this fraction of the radius: they bridge cracks, and stay off walls.
const SOLE: f32 = 0.8;
/// Rising stops this far under a ceiling, where the eyes still see it from below.
const HEADROOM: f32 = 0.12;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body {
    pub feet: Vec3,
    pub height: f32,
    pub grounded: bool,
}

/// What a body collides with, and its limits.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub solids: &'a Solids,
    pub walk: &'a Walk,
}

enum Ground {
    Floor(f32),
    /// Too steep or too high to walk on to. The normal is level.
    Barrier(Vec3),
    Missing,
}

impl Terrain<'_> {
    pub fn is_walkable(&self, normal: Vec3) -> bool {
        normal.y >= libm::cosf(self.walk.steepest_slope.to_radians()) - 1e-3
    }

    pub fn shortest_body(&self) -> f32 {
        2.0 * self.walk.radius + 0.05
    }

    /// The floor within a step of the feet, exactly under them.
    pub fn floor_under(&self, feet: Vec3) -> Option<Hit> {
        let step = self.walk.step_height + STEP_SLACK;
        let hit = self.solids.ray(feet + Vec3::Y * step, Vec3::NEG_Y, 2.0 * step)?;
        self.is_walkable(hit.normal).then_some(hit)
    }
}

fn nudges(by: Vec3) -> impl Iterator<Item = Vec3> {
    let count = (by.length() / LONGEST_NUDGE).ceil().clamp(1.0, MOST_NUDGES);
    std::iter::repeat_n((by / count).clamp_length_max(LONGEST_NUDGE), count as usize)
}

/// The level push that ends an overlap, unless it is straight above or below.
fn sideways(Overlap { normal, depth }: Overlap, walk: &Walk) -> Option<Vec3> {
    let gap = normal * (walk.radius - depth);
    let needed = (walk.radius * walk.radius - gap.y * gap.y).max(0.0).sqrt() - level(gap).length();
    (level(normal).length() > 0.05).then(|| level(normal).normalize() * needed)
}

impl Body {
    pub fn at(self, feet: Vec3) -> Self {
        Self { feet, ..self }
    }

    pub fn capsule(&self, walk: &Walk) -> Capsule {
        let heights = [self.lift(walk) + walk.radius, self.height - walk.radius];
        Capsule { ends: heights.map(|height| self.feet + Vec3::Y * height), radius: walk.radius }
    }

    pub fn fits(&self, terrain: Terrain<'_>) -> bool {
        self.overlap(terrain).is_none()
    }

    /// Grows or shrinks as far as there is room. A very short capsule reaches down toward the feet,
    /// and must not be pushed into a step that they are beside.
    pub fn resize(&mut self, height: f32, terrain: Terrain<'_>) {
        let wanted = height.max(terrain.shortest_body());
        if wanted == self.height {
            return;
        }
        let allowed = self.depth(terrain).max(10.0 * SKIN);
        while self.height != wanted {
            let resized =
                Self { height: approach(self.height, wanted, LONGEST_NUDGE / 2.0), ..*self };
            if resized.depth(terrain) > allowed + SKIN {
                return;
            }
            *self = resized;
        }
    }

    /// Moves along the ground, sliding by walls and taking steps, or off an edge into the air.
    pub fn walk(&mut self, by: Vec3, terrain: Terrain<'_>) {
        for nudge in nudges(level(by)) {
            let moved = match self.stepped(nudge, terrain) {
                Err(Some(normal)) => self.stepped(nudge.reject_from_normalized(normal), terrain),
                tried => tried,
            };
            *self = moved.unwrap_or(*self);
        }
    }

    /// Moves freely, sliding by whatever is in the way. Returns what is left of `velocity`.
    pub fn fly(&mut self, by: Vec3, mut velocity: Vec3, terrain: Terrain<'_>) -> Vec3 {
        for mut nudge in nudges(by) {
            let crown = self.feet + Vec3::Y * self.height;
            if nudge.y > 0.0
                && let Some(ceiling) =
                    terrain.solids.ray(crown - Vec3::Y * SKIN, Vec3::Y, HEADROOM + nudge.y)
            {
                nudge.y = (ceiling.distance - HEADROOM).max(0.0);
                velocity.y = velocity.y.min(0.0);
            }
            let moved = self.at(self.feet + nudge).freed(self, terrain, |feet, overlap| {
                let push = overlap.normal * overlap.depth;
                // An edge may slow a fall or a rise, but is no ramp up and no wedge into the floor.
                let risen = feet.y + push.y - self.feet.y;
                let is_levered = risen > nudge.y.max(0.0) + SKIN || risen < nudge.y.min(0.0) - SKIN;
                let push = if is_levered { sideways(overlap, terrain.walk)? } else { push };
                let normal = push.normalize_or_zero();
                let slid = velocity - normal * velocity.dot(normal).min(0.0);
                velocity = slid.with_y(slid.y.min(velocity.y.max(0.0)));
                Some(push)
            });
            let Some(moved) = moved else { return Vec3::ZERO };
            let floor = moved.floor(terrain).filter(|_| nudge.y <= 0.0);
            *self = Self { grounded: false, ..moved };
            if let Some(standing) = floor.map(|floor| self.at(self.feet.with_y(floor)))
                && (standing.feet.y - self.feet.y < LONGEST_NUDGE || standing.fits(terrain))
            {
                *self = Self { grounded: true, ..standing };
            }
        }
        velocity
    }

    /// The floor that the feet are at or a little under.
    fn floor(&self, terrain: Terrain<'_>) -> Option<f32> {
        match self.ground(SKIN, terrain) {
            Ground::Floor(height) => Some(height),
            Ground::Barrier(_) | Ground::Missing => None,
        }
    }

    /// The error is the normal of a slope to slide along, if that is what was in the way.
    fn stepped(&self, nudge: Vec3, terrain: Terrain<'_>) -> Result<Self, Option<Vec3>> {
        let sideways = |_, overlap| sideways(overlap, terrain.walk);
        let moved = self.at(self.feet + nudge).freed(self, terrain, sideways).ok_or(None)?;
        match moved.ground(terrain.walk.step_height + STEP_SLACK, terrain) {
            Ground::Floor(height) if (height - moved.feet.y).abs() <= SKIN => {
                Ok(Self { grounded: true, ..moved })
            }
            Ground::Floor(height) => {
                let standing = Self { grounded: true, ..moved.at(moved.feet.with_y(height)) };
                let lower = (height < moved.feet.y).then_some(Self { grounded: false, ..moved });
                standing.freed(self, terrain, sideways).or(lower).ok_or(None)
            }
            Ground::Barrier(normal) => Err(normal.try_normalize()),
            Ground::Missing => Ok(Self { grounded: false, ..moved }),
        }
    }

    /// Pushed out of what it overlaps, or at least no deeper in than it was `before`.
    fn freed(
        mut self,
        before: &Self,
        terrain: Terrain<'_>,
        mut push: impl FnMut(Vec3, Overlap) -> Option<Vec3>,
    ) -> Option<Self> {
        for _ in 0..MOST_PUSHES {
            let Some(overlap) = self.overlap(terrain) else { return Some(self) };
            let Some(out) = push(self.feet, overlap) else { break };
            self.feet += out;
        }
        (self.depth(terrain) <= before.depth(terrain).max(10.0 * SKIN)).then_some(self)
    }

    fn ground(&self, below: f32, terrain: Terrain<'_>) -> Ground {
        let above = self.lift(terrain.walk) + STEP_SLACK;
        let probe = |offset: Vec3| {
            terrain.solids.ray(self.feet + offset + Vec3::Y * above, Vec3::NEG_Y, above + below)
        };
        let highest_step = self.feet.y + terrain.walk.step_height + STEP_SLACK;
        let bears = |hit: &Hit| terrain.is_walkable(hit.normal) && hit.point.y <= highest_step;
        let centre = probe(Vec3::ZERO);
        if let Some(hit) = centre.filter(bears) {
            return Ground::Floor(hit.point.y);
        }
        let lowest = centre.map_or(f32::MIN, |hit| hit.point.y);
        let rim =
            compass(8).filter_map(|out| probe(out * terrain.walk.radius * SOLE)).filter(bears);
        match (
            rim.map(|hit| hit.point.y).filter(|&height| height >= lowest).reduce(f32::max),
            centre,
        ) {
            (Some(height), _) => Ground::Floor(height),
            (None, Some(hit)) if hit.point.y > self.feet.y => Ground::Barrier(level(hit.normal)),
            (None, _) => Ground::Missing,
        }
    }

    fn lift(&self, walk: &Walk) -> f32 {
        (walk.step_height + STEP_SLACK).min(self.height - 2.0 * walk.radius)
    }

    fn overlap(&self, terrain: Terrain<'_>) -> Option<Overlap> {
        terrain.solids.deepest_overlap(self.capsule(terrain.walk))
    }

    fn depth(&self, terrain: Terrain<'_>) -> f32 {
        self.overlap(terrain).map_or(0.0, |overlap| overlap.depth)
    }
}
