//! Spares the posing of guards who are far off and behind walls.

use glam::Vec3;

use crate::game::Game;

/// An answer takes many rays. It stands for about this many frames, unless either has moved this far.
const FRAMES_KEPT: u8 = 6;
const METRES_KEPT: f32 = 0.25;

#[derive(Clone, Default)]
pub struct Cover {
    is_hidden: bool,
    /// The feet and the eye, when it was worked out.
    places: [Vec3; 2],
    frames_left: u8,
    extra_frames: u8,
}

impl Cover {
    /// Guards who stand still take turns to be looked for.
    pub fn staggered(number: usize) -> Self {
        Self { extra_frames: (number % 4) as u8, ..Self::default() }
    }

    pub fn hides(&mut self, feet: Vec3, eye: Vec3, game: &Game) -> bool {
        let moved = feet.distance(self.places[0]).max(eye.distance(self.places[1]));
        if self.frames_left == 0 || moved > METRES_KEPT {
            (self.is_hidden, self.places) = (is_walled_off(feet, eye, game), [feet, eye]);
            self.frames_left = FRAMES_KEPT + self.extra_frames;
        }
        self.frames_left -= 1;
        self.is_hidden
    }
}

/// Whether a figure is far off, and nothing within a stride of it can be seen.
fn is_walled_off(feet: Vec3, eye: Vec3, game: &Game) -> bool {
    /// Nearer than this, its shadow may show round a corner.
    const NEAREST: f32 = 16.0;
    let aside = (feet - eye).cross(Vec3::Y).normalize_or_zero();
    let mut around = [0.0, -0.3, 0.3, -0.9, 0.9]
        .into_iter()
        .flat_map(|across| [1.9, 1.1, 0.3].map(|up| feet + aside * across + Vec3::Y * up));
    feet.distance(eye) > NEAREST
        && around.all(|point| {
            !game
                .stage
                .solids
                .is_free_of(eye, point, |hit| !hit.surface.glass && !hit.surface.passes_light)
        })
}
