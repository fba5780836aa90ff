//! The decoy: what a player has acted out, played again as a figure of light.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Denial, Request, room_near};
use crate::game::event::{EventKind, Log};
use crate::game::guards::noises::step_range;
use crate::game::likeness::Likeness;
use crate::game::player::{Body, Terrain};
use crate::game::solids::Hit;
use crate::game::{Stage, State};
use crate::input::STEP_SECONDS;
use crate::math::{Pose, compass, level, progress};

const STEPS_TO_A_BEAT: u32 = 9;
/// It stands this far off a wall that is pointed at, on a floor at most this far below.
const STAND_OFF: f32 = 0.4;
const FLOOR_WITHIN: f32 = 3.0;
/// Where the drone hangs, over its feet.
const PROJECTOR_HEIGHT: f32 = 2.3;
/// Heads and hands stop this far short of a wall.
const CLEARANCE: f32 = 0.06;

/// What a player has acted out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Act {
    pub beats: Vec<Beat>,
    steps: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beat {
    pub likeness: Likeness,
    pub is_crouched: bool,
    height: f32,
    /// How far a footstep carried.
    step_range: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Decoy {
    /// As it stands now, in the world.
    pub shown: Beat,
    /// From 0, still, to 1.
    pub stir: f32,
    /// Since the act last began.
    pub steps: u32,
    body: Body,
    since_footstep: f32,
}

fn terrain(stage: &Stage) -> Terrain<'_> {
    Terrain { solids: &stage.solids, walk: &stage.rules.tuning.walk }
}

impl Act {
    /// Takes in one more step of a player.
    pub fn record(&mut self, state: &State, index: usize, stage: &Stage) {
        if self.steps.is_multiple_of(STEPS_TO_A_BEAT) {
            self.beats.push(Beat {
                likeness: Likeness { is_grounded: true, ..Likeness::of(&state.players[index]) },
                is_crouched: state.exposures[index].is_crouched,
                height: state.players[index].body.height,
                step_range: step_range(state, index, stage),
            });
        }
        self.steps += 1;
    }

    fn at(&self, step: u32) -> Option<Beat> {
        let index = (step / STEPS_TO_A_BEAT) as usize;
        let beat = self.beats.get(index)?;
        let next = self.beats.get(index + 1).unwrap_or(beat);
        let fraction = (step % STEPS_TO_A_BEAT) as f32 / STEPS_TO_A_BEAT as f32;
        Some(Beat { likeness: beat.likeness.lerp(next.likeness, fraction), ..*beat })
    }

    /// The order to play it at a place that is pointed at, if it can stand there.
    pub fn place_at(&self, hit: Hit, stage: &Stage) -> Result<Request, Denial> {
        let (solids, terrain) = (&stage.solids, terrain(stage));
        let height = self.beats.first().map_or(0.0, |beat| beat.height);
        let off =
            solids.reach(hit.point + hit.normal * 0.01, hit.point + hit.normal * STAND_OFF, 0.05);
        let mut places = [off].into_iter().chain(compass(8).map(|way| off + way * STAND_OFF));
        let feet = places.find_map(|place| {
            let floor = solids.ray(place, Vec3::NEG_Y, FLOOR_WITHIN)?;
            let body = Body { feet: floor.point, height, grounded: true };
            (solids.is_clear(off, place) && terrain.is_walkable(floor.normal) && body.fits(terrain))
                .then_some(body.feet)
        });
        let feet = feet.ok_or(Denial::NoFloor)?;
        let over = solids.reach(feet + Vec3::Y * 0.1, feet + Vec3::Y * PROJECTOR_HEIGHT, 0.2);
        Ok(Request::Decoy { feet, hover: room_near(over, solids).ok_or(Denial::NoPath)? })
    }
}

impl Decoy {
    fn new(act: &Act, start: Vec3) -> Option<Self> {
        let beat = act.at(0)?;
        Some(Self {
            shown: Beat { likeness: beat.likeness.standing_at(start), ..beat },
            stir: 0.0,
            steps: 0,
            body: Body { feet: start, height: beat.height, grounded: true },
            since_footstep: 0.0,
        })
    }

    /// Nothing, once the act is over.
    fn stepped(mut self, act: &Act, stage: &Stage, log: &mut Log<'_>) -> Option<Self> {
        let (before, beat) = (act.at(self.steps)?, act.at(self.steps + 1)?);
        self.steps += 1;
        let (from, terrain) = (self.body, terrain(stage));
        self.body.resize(beat.height, terrain);
        self.body.walk(beat.likeness.feet - before.likeness.feet, terrain);
        if !self.body.grounded {
            self.body = from;
        }
        self.since_footstep += level(self.body.feet - from.feet).length();
        if self.since_footstep >= terrain.walk.stride {
            self.since_footstep = 0.0;
            let world = &mut Log { events: log.events, player: None };
            world.push(EventKind::DecoyStep { range: beat.step_range }, self.body.feet);
        }

        let (was, mut now) = (self.shown.likeness, beat.likeness.standing_at(self.body.feet));
        let middle = self.body.feet + Vec3::Y * self.body.height / 2.0;
        let within_walls = |pose: Pose| Pose {
            position: stage.solids.reach(middle, pose.position, CLEARANCE),
            ..pose
        };
        (now.head, now.hands) = (within_walls(now.head), now.hands.map(within_walls));
        let moves =
            was.extremities().into_iter().zip(now.extremities()).map(|(a, b)| a.distance(b));
        self.stir = progress(moves.fold(0.0, f32::max) / STEP_SECONDS, 0.1, 1.0);
        Some(Self { shown: Beat { likeness: now, ..beat }, ..self })
    }
}

/// One step of it, `seconds` after the drone arrived. Returns whether it goes on.
pub(super) fn project(
    feet: Vec3,
    seconds: f32,
    state: &mut State,
    index: usize,
    stage: &Stage,
    log: &mut Log<'_>,
) -> bool {
    let drone = &mut state.drones[index];
    if seconds >= stage.rules.tuning.drone.decoy_seconds {
        switch_off(&mut drone.decoy, "spent", log);
        return false;
    }
    if seconds == 0.0 {
        log.push(EventKind::DecoyUp { at: feet }, feet);
    }
    let next = drone.decoy.take().and_then(|decoy| decoy.stepped(&drone.act, stage, log));
    drone.decoy = next.or_else(|| Decoy::new(&drone.act, feet));
    true
}

pub fn switch_off(decoy: &mut Option<Decoy>, reason: &'static str, log: &mut Log<'_>) {
    if let Some(decoy) = decoy.take() {
        log.push(EventKind::DecoyDown { reason }, decoy.shown.likeness.head.position);
    }
}
