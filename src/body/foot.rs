//! One foot. Untracked, it only moves sideways while it is clear of the ground.

use std::f32::consts::FRAC_PI_2;

use glam::{FloatExt, Quat, Vec3};

use super::{Tracked, catch_up};
use crate::math::{Pose, level, progress};

pub const ANKLE_HEIGHT: f32 = 0.045;
const STEP_HEIGHT: f32 = 0.04;
/// Ground further than this from the floor is a table or a drop, not a stair.
const TALLEST_STAIR: f32 = 0.3;
/// The phases of a step between which the foot travels, and the share spent rising or falling.
const LIFTED: f32 = 0.2;
const ARRIVED: f32 = 0.8;
const RISING: f32 = 0.25;
/// The phase at which the landing is chosen for good.
const COMMITTED: f32 = 0.5;
/// How far hanging legs draw up.
const TUCK: f32 = 0.06;
const STRANDED: f32 = ANKLE_HEIGHT + 1.3 * TUCK;
const LAG: f32 = 0.11;
/// In metres a second.
const TRACKER_CATCH_SPEED: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default)]
enum State {
    /// With the height of the player's floor when it landed.
    Planted {
        floor: f32,
    },
    Stepping {
        phase: f32,
        landing: Pose,
    },
    #[default]
    Hanging,
    /// With what is left of the gap between the ankle and a tracker that has just been found.
    Following {
        gap: Vec3,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Foot {
    pub ankle: Pose,
    state: State,
}

/// What the feet stand on.
pub struct Ground<'a> {
    pub tracked: &'a Tracked,
    pub floor_at: &'a dyn Fn(Vec3) -> Option<f32>,
}

impl Ground<'_> {
    fn under(&self, ankle: Pose) -> Pose {
        let Tracked { floor, eye_height, .. } = *self.tracked;
        let is_stair = |found: &f32| (found - floor).abs() < TALLEST_STAIR * eye_height;
        let found = (self.floor_at)(ankle.position.with_y(floor)).filter(is_stair);
        let y = found.unwrap_or(floor) + ANKLE_HEIGHT * eye_height;
        Pose::new(ankle.position.with_y(y), ankle.rotation)
    }
}

impl Foot {
    /// The height of the player's floor when the foot landed, while it is planted.
    pub fn planted_floor(&self) -> Option<f32> {
        if let State::Planted { floor } = self.state { Some(floor) } else { None }
    }

    pub fn step_phase(&self) -> Option<f32> {
        if let State::Stepping { phase, .. } = self.state { Some(phase) } else { None }
    }

    /// A foot that loses its tracker in mid-air comes down gently before it lands.
    pub fn is_stranded(&self, tracked: &Tracked) -> bool {
        let is_loose = matches!(self.state, State::Hanging | State::Following { .. });
        is_loose && self.ankle.position.y > tracked.floor + STRANDED * tracked.eye_height
    }

    pub fn plant(&mut self, at: Pose, ground: &Ground) {
        self.ankle = ground.under(at);
        self.state = State::Planted { floor: ground.tracked.floor };
    }

    pub fn carry(&mut self, new_from_old: Pose, ground: &Ground) {
        self.ankle = new_from_old * self.ankle;
        match &mut self.state {
            State::Planted { .. } => self.plant(self.ankle, ground),
            State::Stepping { landing, .. } => *landing = ground.under(new_from_old * *landing),
            State::Hanging | State::Following { .. } => {}
        }
    }

    pub fn follow(&mut self, tracker: Pose, moved: Vec3, seconds: f32) {
        let gap = match self.state {
            State::Following { gap } => gap,
            _ => self.ankle.position + moved - tracker.position,
        };
        let gap = gap.move_towards(Vec3::ZERO, TRACKER_CATCH_SPEED * seconds);
        self.ankle = tracker.moved(gap);
        self.state = State::Following { gap };
    }

    /// Dangles over `home`, which is on the floor, carried by the body's move.
    pub fn hang(&mut self, home: Pose, moved: Vec3, height: f32, seconds: f32) {
        self.state = State::Hanging;
        self.ankle.position.y += moved.y;
        let resting = home.position.y + ANKLE_HEIGHT * height;
        if self.ankle.position.y > resting + TUCK * height / 2.0 || seconds.is_infinite() {
            let goal = Pose::new(home.position.with_y(self.ankle.position.y), home.rotation);
            self.ankle = self.ankle.moved(level(moved)).lerp(goal, catch_up(seconds, LAG));
        }
        let y = &mut self.ankle.position.y;
        *y = y.lerp(resting + TUCK * height, catch_up(seconds, LAG));
    }

    /// Sets a foot straight down that was hanging or has lost its tracker.
    pub fn land(&mut self, facing: Quat, moved: Vec3, ground: &Ground) {
        if matches!(self.state, State::Hanging | State::Following { .. }) {
            self.ankle.position.y += moved.y;
            let landing = ground.under(Pose::new(self.ankle.position, facing));
            self.state = State::Stepping { phase: 1.0 - RISING, landing };
        }
    }

    pub fn lift(&mut self, goal: Pose, ground: &Ground) {
        self.state = State::Stepping { phase: 0.0, landing: ground.under(goal) };
    }

    /// Each move covers its share of what is left, so a goal that shifts causes no jump.
    pub fn swing(&mut self, goal: Pose, advance: f32, ground: &Ground) {
        let State::Stepping { phase: from, mut landing } = self.state else { return };
        let to = (from + advance).min(1.0);
        if to < COMMITTED {
            landing = Pose::new(goal.position.with_y(landing.position.y), goal.rotation);
        } else if from < COMMITTED {
            landing = ground.under(goal);
        }
        let share = |done: fn(f32) -> f32| {
            if done(to) > done(from) { progress(done(to), done(from), 1.0) } else { 0.0 }
        };

        let mut y = self.ankle.position.y;
        let over_landing = landing.position.y + STEP_HEIGHT * ground.tracked.eye_height;
        if from < RISING {
            let over_start = y + STEP_HEIGHT * ground.tracked.eye_height * (1.0 - risen(from));
            y = y.lerp(over_start.max(over_landing), share(risen));
        } else if from < COMMITTED + RISING / 2.0 {
            y = y.lerp(y.max(over_landing), (advance / RISING * 2.0).min(1.0));
        }
        y = y.lerp(landing.position.y, share(|phase| 1.0 - risen(1.0 - phase)));

        if share(travelled) > 0.0 {
            self.ankle = self.ankle.lerp(landing, share(travelled));
        }
        self.ankle.position.y = y;
        self.state = if to < 1.0 {
            State::Stepping { phase: to, landing }
        } else {
            State::Planted { floor: ground.tracked.floor }
        };
    }
}

fn risen(phase: f32) -> f32 {
    libm::sinf(FRAC_PI_2 * progress(phase, 0.0, RISING))
}

fn travelled(phase: f32) -> f32 {
    let x = progress(phase, LIFTED, ARRIVED);
    // Fully eased, a long step would whip the knee through.
    x.lerp(x * x * (3.0 - 2.0 * x), 0.3)
}
