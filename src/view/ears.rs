//! How each sound reaches the player, and what surrounds them.

use std::f32::consts::TAU;

use glam::Vec3;
use smallvec::SmallVec;

use crate::game::Game;
use crate::game::acoustics::{EAR_HEIGHT, door_toll, toll_through};
use crate::game::guards::mind::Alertness;
use crate::game::mission::Outcome;
use crate::game::navigation::Flood;
use crate::input::count_down;
use crate::math::yaw_pitch;
use crate::scene::{Cue, Mood, Sound, Soundscape};

const SURVEY_SECONDS: f32 = 0.2;
const FURTHEST_WALL: f32 = 25.0;
const FURTHEST_WAY_ROUND: f32 = 45.0;
/// A sound that is made on a surface is traced from this far off it.
const CLEARANCE: f32 = 0.3;
const ROUND_A_CORNER: f32 = 0.15;
/// A whole flood would take a fifth of a frame's budget.
const ENTRIES_IN_A_STEP: usize = 160;

pub struct Ears {
    pub soundscape: Soundscape,
    at: Vec3,
    next_survey: f32,
    /// The open ways from the player.
    ways: Flood,
    has_ways: bool,
    /// Those that will take their place, which are found over several steps.
    next_ways: Flood,
}

impl Ears {
    pub fn new(game: &Game) -> Self {
        let (soundscape, at, next_survey, has_ways) = Default::default();
        let [ways, next_ways] = [(); 2].map(|()| game.stage.territory.mesh.dry_flood());
        Self { soundscape, at, next_survey, ways, has_ways, next_ways }
    }

    pub fn after_step(&mut self, game: &Game, at: Vec3) {
        let has_leapt = std::mem::replace(&mut self.at, at).distance(at) > 1.0;
        let is_due = count_down(&mut self.next_survey) || has_leapt;
        if is_due {
            (self.next_survey, self.soundscape) = (SURVEY_SECONDS, survey(game, at));
        }
        if has_leapt || (is_due && !self.next_ways.is_spreading()) {
            self.begin_next_ways(game);
        }
        // After a leap, the old ways would mislead.
        self.find_next_ways(game, if has_leapt { usize::MAX } else { ENTRIES_IN_A_STEP });
    }

    fn begin_next_ways(&mut self, Game { stage, .. }: &Game) {
        if let Some(floor) = stage.territory.below(self.at, None, stage) {
            stage.territory.mesh.begin_flood(&mut self.next_ways, floor);
        } else {
            self.next_ways.stop();
            self.has_ways = false;
        }
    }

    fn find_next_ways(&mut self, Game { stage, state, .. }: &Game, most_entries: usize) {
        if !self.next_ways.is_spreading() {
            return;
        }
        let toll = |from, to| door_toll(from, to, stage, &state.fixtures);
        stage.territory.mesh.spread(&mut self.next_ways, FURTHEST_WAY_ROUND, toll, most_entries);
        if !self.next_ways.is_spreading() {
            std::mem::swap(&mut self.ways, &mut self.next_ways);
            self.has_ways = true;
        }
    }

    /// Muffles a cue by what it passes through, or has it come from the corner that it comes round.
    pub fn receive(&self, cue: &mut Cue, game: &Game) {
        let fills_the_building = matches!(cue.sound, Sound::Alarm | Sound::Explosion);
        let Some(at) = cue.at.filter(|_| !fills_the_building) else { return };
        let (source, wall) =
            (at.move_towards(self.at, CLEARANCE), game.stage.rules.tuning.hearing.wall);
        let toll = toll_through(self.at, source, FURTHEST_WAY_ROUND, &game.stage);
        if toll == 0.0 {
            return;
        }
        let muffle = |toll: f32| (toll / wall.max(0.01)).clamp(ROUND_A_CORNER, 1.0);
        cue.muffle = muffle(toll);
        let Some((cost, turns)) = self.way_round(source, game) else { return };
        if cost < self.at.distance(source) + toll {
            let length: f32 = turns.array_windows().map(|[from, to]| from.distance(*to)).sum();
            let in_sight =
                turns.iter().take_while(|&&turn| game.stage.solids.is_clear(self.at, turn));
            let corner = in_sight.last().filter(|corner| corner.distance(self.at) > 0.7);
            let way = (corner.unwrap_or(&at) - self.at).normalize_or_zero();
            (cue.at, cue.muffle) = (Some(self.at + way * length), muffle(cost - length));
        }
    }

    /// Its cost, and its turns from the player on.
    fn way_round(&self, source: Vec3, game: &Game) -> Option<(f32, SmallVec<[Vec3; 64]>)> {
        let (stage, territory) = (&game.stage, &game.stage.territory);
        let toll = |from, to| door_toll(from, to, stage, &game.state.fixtures);
        let ways = self.has_ways.then_some(&self.ways)?;
        let (cost, spots) = ways.way_to(territory.below(source, None, stage)?, toll)?;
        Some((cost, spots.iter().map(|spot| spot.point + EAR_HEIGHT).collect()))
    }
}

fn survey(game: &Game, at: Vec3) -> Soundscape {
    const AROUND: usize = 8;
    let ring = |pitch: f32| {
        std::array::from_fn::<_, AROUND, _>(|turn| {
            let way = yaw_pitch(TAU * (turn as f32 + pitch) / AROUND as f32, pitch) * Vec3::NEG_Z;
            game.stage.solids.ray(at, way, FURTHEST_WALL).map(|hit| hit.distance)
        })
    };
    let (level, upward) = (ring(0.1), ring(1.0));
    let reach = level.iter().chain(&upward).map(|distance| distance.unwrap_or(FURTHEST_WALL));
    Soundscape {
        room_metres: reach.sum::<f32>() / (2 * AROUND) as f32,
        openness: upward.iter().filter(|distance| distance.is_none()).count() as f32
            / AROUND as f32,
        mood: mood(game),
    }
}

fn mood(game: &Game) -> Mood {
    let state = &game.state;
    let living = state.guards.iter().filter(|guard| guard.is_alive());
    match living.map(|guard| guard.mind.alertness).max() {
        _ if state.mission.outcome != Outcome::Unfinished => Mood::Silent,
        Some(Alertness::Combat) => Mood::Combat,
        _ if state.fixtures.is_ringing() => Mood::Combat,
        Some(Alertness::Searching) => Mood::Tense,
        _ if state.mission.fuse.is_some() => Mood::Tense,
        _ => Mood::Calm,
    }
}
