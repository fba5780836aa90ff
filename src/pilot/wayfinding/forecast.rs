//! Where every guard and camera will be looking, as a player who had learnt their rounds would know.

use glam::Vec3;

use crate::game::Game;
use crate::game::guards::sight::Watcher;
use crate::game::outlook::Outlook;
use crate::game::solids::Solids;
use crate::math::plan_distance;

/// The world is looked at this often.
pub const STEPS_IN_A_BEAT: u64 = 27;
/// A guard further than this from its forecast place has been put off its round.
const ASTRAY: f32 = 0.35;
/// Allowances for being a little early, late or wide: of the field in degrees, and of the range.
const WIDER: f32 = 24.0;
const FURTHER: f32 = 0.8;
const ARMS_LENGTH: f32 = 1.5;
const EARSHOT: f32 = 7.5;
const HEAD_HEIGHT: f32 = 1.65;
const SHOULDER_HEIGHT: f32 = 1.15;
const HALF_WIDTH: f32 = 0.4;

pub struct Forecast {
    outlook: Outlook,
    /// The guards' clock at the first beat.
    began: u64,
    beats: Vec<Beat>,
    /// The most that any had then. One that has seen more since has left its sweep.
    camera_awareness: f32,
    /// With every door shut.
    solids: Solids,
}

struct Beat {
    /// Each with the cosine of half its widened field.
    watchers: Vec<(Watcher, f32)>,
    /// Of each living guard.
    feet: Vec<Vec3>,
    /// The entities of the doors that are open.
    open: Vec<usize>,
}

impl Forecast {
    pub fn new(game: &Game) -> Self {
        let mut solids = game.stage.solids.clone();
        for door in &game.state.fixtures.doors {
            solids.place(door.entity, Some(Default::default()));
        }
        Self {
            outlook: Outlook::of(game),
            began: game.state.squad.clock,
            beats: Vec::new(),
            camera_awareness: game.state.cameras.iter().map(|it| it.awareness).fold(0.0, f32::max),
            solids,
        }
    }

    /// The first beat that is not past.
    pub fn now(&self, game: &Game) -> usize {
        game.state.squad.clock.saturating_sub(self.began).div_ceil(STEPS_IN_A_BEAT) as usize
    }

    pub fn clock_at(&self, beat: usize) -> u64 {
        self.began + beat as u64 * STEPS_IN_A_BEAT
    }

    pub fn holds(&mut self, game: &Game) -> bool {
        let beat = self.now(game);
        self.foresee(beat);
        let living = game.state.guards.iter().filter(|guard| guard.is_alive());
        let mut pairs = living.zip(&self.beats[beat].feet);
        pairs.all(|(guard, feet)| guard.legs.feet.distance(*feet) < ASTRAY)
            && game.state.cameras.iter().all(|camera| camera.awareness <= self.camera_awareness)
    }

    pub fn is_out_of_earshot(&mut self, feet: Vec3, beat: usize) -> bool {
        self.foresee(beat);
        self.beats[beat].feet.iter().all(|guard| guard.distance(feet) > EARSHOT)
    }

    /// Of someone who stands at `feet` in a light: 0 if nobody could notice, and about 1 in plain
    /// view. `opened` is the entity of a door that they are going through.
    pub fn danger(&mut self, feet: Vec3, light: f32, opened: Option<usize>, beat: usize) -> f32 {
        self.foresee(beat);
        let Beat { watchers, feet: guards, open } = &self.beats[beat];
        let is_in_view = |eye: Vec3, point: Vec3| {
            self.solids.is_free_of(eye, point, |hit| {
                let is_open = |door: usize| opened == Some(door) || open.contains(&door);
                !hit.surface.glass && !hit.entity.is_some_and(is_open)
            })
        };
        let chest = feet + Vec3::Y * SHOULDER_HEIGHT;
        let seen = watchers.iter().map(|(watcher, cosine)| {
            let range = watcher.range(light, &self.outlook.stage) + FURTHER;
            let (way, distance) = (chest - watcher.eye).normalize_and_length();
            if distance > range {
                return 0.0;
            }
            let aside = way.cross(Vec3::Y).normalize_or_zero() * HALF_WIDTH;
            let outline = [feet + Vec3::Y * HEAD_HEIGHT, chest + aside, chest - aside];
            let shows = outline.into_iter().any(|point| {
                (point - watcher.eye).normalize_or_zero().dot(watcher.gaze) > *cosine
                    && is_in_view(watcher.eye, point)
            });
            let nearness = 1.0 - distance / range;
            if shows { 0.1 + nearness * nearness } else { 0.0 }
        });
        let is_brushed = |guard: &&Vec3| {
            plan_distance(**guard, feet) < ARMS_LENGTH
                && (guard.y - feet.y).abs() < 1.5
                && is_in_view(**guard + Vec3::Y * SHOULDER_HEIGHT, chest)
        };
        let felt = guards
            .iter()
            .filter(is_brushed)
            .map(|&guard| 3.0 * (1.0 - plan_distance(guard, feet) / ARMS_LENGTH) + 0.1);
        seen.chain(felt).sum()
    }

    /// Runs the outlook on until `beat` is known.
    fn foresee(&mut self, beat: usize) {
        while self.beats.len() <= beat {
            let Outlook { stage, state } = &self.outlook;
            let living = state.guards.iter().filter(|guard| guard.is_alive());
            let cameras = state.cameras.iter().filter(|it| state.fixtures.is_working(it.entity));
            let watchers = (living.clone().map(|guard| guard.watcher(stage)))
                .chain(cameras.map(|camera| camera.watcher(stage)))
                .map(|watcher| (watcher, libm::cosf(((watcher.field + WIDER) / 2.0).to_radians())));
            let open = state.fixtures.doors.iter().filter(|door| !door.is_shut());
            self.beats.push(Beat {
                watchers: watchers.collect(),
                feet: living.map(|guard| guard.legs.feet).collect(),
                open: open.map(|door| door.entity).collect(),
            });
            (0..STEPS_IN_A_BEAT).for_each(|_| self.outlook.step());
        }
    }
}
