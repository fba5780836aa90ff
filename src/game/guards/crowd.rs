//! Moves the guards, and keeps them out of one another and the players.
//!
//! Of two that meet, one always has the right of way, so no doorway can jam.

use glam::Vec3;
use smallvec::SmallVec;

use super::mind::{Alertness, Suspicion, Weight};
use super::{Guard, World, doorways};
use crate::content::voice::Topic;
use crate::game::event::{Event, Log};
use crate::game::player::Player;
use crate::game::{Stage, State};
use crate::input::STEP_SECONDS;
use crate::math::{heading, level};

/// Between the middles of two that touch.
const TOUCHING: f32 = 0.56;
/// They begin to step round each other this far apart.
const COURTESY: f32 = 1.5;
const STRIP_WIDTH: f32 = 1.5;
const SAME_FLOOR: f32 = 1.2;
/// The share of an overlap that is undone in a step, by the one that gives way and by the other.
const GIVE: [f32; 2] = [0.25, 0.04];
const FASTEST_JOSTLE: f32 = 2.0;
/// A guard held up for this long squeezes past.
const SQUEEZE_SECONDS: f32 = 0.8;

#[derive(Clone, Copy)]
struct Walker {
    number: usize,
    feet: Vec3,
    is_under_way: bool,
    strip: i32,
}

fn strip_at(z: f32) -> i32 {
    (z / STRIP_WIDTH).floor() as i32
}

/// Those within `range` of one, from a list sorted by strip of the floor plan and then along it.
fn neighbours(me: Walker, range: f32, sorted: &[Walker]) -> impl Iterator<Item = &Walker> {
    let near = (strip_at(me.feet.z - range)..=strip_at(me.feet.z + range)).flat_map(move |strip| {
        let first = sorted.partition_point(|other| {
            other.strip < strip || (other.strip == strip && other.feet.x < me.feet.x - range)
        });
        sorted[first..]
            .iter()
            .take_while(move |other| other.strip == strip && other.feet.x < me.feet.x + range)
    });
    near.filter(move |other| {
        let offset = other.feet - me.feet;
        other.number != me.number
            && offset.y.abs() < SAME_FLOOR
            && level(offset).length_squared() < range * range
    })
}

pub fn walk(state: &mut State, stage: &Stage, events: &mut Vec<Event>) {
    let State { guards, players, drones, fixtures, squad, party, .. } = state;
    let world = &mut World { stage, fixtures, squad, log: Log { events, player: None } };
    let walkers = super::living(guards).map(|guard| Walker {
        number: guard.number,
        feet: guard.legs.feet,
        is_under_way: guard.legs.is_under_way(),
        strip: strip_at(guard.legs.feet.z),
    });
    let mut walkers: SmallVec<[_; 64]> = walkers.collect();
    walkers.sort_unstable_by(|a, b| {
        a.strip.cmp(&b.strip).then(a.feet.x.total_cmp(&b.feet.x)).then(a.number.cmp(&b.number))
    });
    let is_felt = |player: &&mut Player| {
        player.is_alive() && !player.is_dashing && !party.defends(player.seat)
    };
    for &walker in &walkers {
        let guard = &mut guards[walker.number];
        let mut push = Vec3::ZERO;
        for player in players.iter_mut().filter(is_felt) {
            push += guard.bump(player, world);
        }
        for barrier in drones.iter().filter_map(|drone| drone.barrier) {
            let (away, gap) =
                (guard.eye().midpoint(guard.legs.feet) - barrier.centre).normalize_and_length();
            push += level(away) * (barrier.radius + TOUCHING / 2.0 - gap).max(0.0);
        }
        guard.walk(walker, &walkers, push, world);
    }
}

impl Guard {
    fn walk(&mut self, me: Walker, everyone: &[Walker], mut push: Vec3, world: &mut World<'_>) {
        let (stage, mesh) = (world.stage, &world.stage.territory.mesh);
        let course = if self.is_transfixed() { None } else { self.legs.heading(mesh) };
        let (corner, speed) = course.map_or((me.feet, 0.0), |(corner, speed)| {
            (corner, speed.min(self.fastest_pace(world)))
        });
        let toward =
            course.and_then(|_| doorways::approach(&self.legs, corner, &mut world.fixtures.doors));
        let mut way =
            toward.map_or(Vec3::ZERO, |toward| level(toward - me.feet).normalize_or_zero());

        if self.mind.alertness == Alertness::Combat {
            doorways::hold_open(me.feet, &mut world.fixtures.doors);
        }

        let (right, mut swerve) = (way.cross(Vec3::Y), 0.0);
        // One who stands, or is already pressed on, has no use for looking further ahead.
        let range = if way == Vec3::ZERO || self.legs.is_jostled { TOUCHING } else { COURTESY };
        self.legs.is_jostled = false;
        for other in neighbours(me, range, everyone) {
            let offset = level(other.feet - me.feet);
            let (gap, aside) = (offset.length(), offset.dot(right));
            if offset.dot(way) > 0.0 && aside.abs() < TOUCHING {
                // Head on, both keep to their right.
                swerve += (1.0 - gap / COURTESY) * if aside > 0.1 { -1.5 } else { 1.5 };
            }
            if gap < TOUCHING {
                self.legs.is_jostled = true;
                let gives_way = (me.is_under_way, other.number) < (other.is_under_way, me.number);
                let apart = (-offset).try_normalize().unwrap_or_else(|| heading(me.number as f32));
                push += apart * (TOUCHING - gap) * GIVE[usize::from(!gives_way)];
            }
        }
        if self.legs.stalled > SQUEEZE_SECONDS {
            push = Vec3::ZERO;
        } else {
            way = (way + right * swerve.clamp(-1.0, 1.0)).normalize_or_zero();
        }
        let by =
            self.legs.stride(way * speed) + push.clamp_length_max(FASTEST_JOSTLE * STEP_SECONDS);
        let to = doorways::step_clear(&self.legs, by, &mut world.fixtures.doors, mesh);
        let is_trying = self.legs.is_under_way() && !self.is_transfixed();
        self.legs.shift(to, is_trying, &stage.solids);
    }

    /// A touch is felt. Returns the push on the guard.
    fn bump(&mut self, player: &mut Player, world: &mut World<'_>) -> Vec3 {
        let offset = player.body.feet - self.legs.feet;
        let depth = TOUCHING - level(offset).length();
        let toward = level(offset).normalize_or(Vec3::X);
        if depth <= 0.0
            || offset.y.abs() > SAME_FLOOR
            || !world.stage.solids.is_clear(self.eye(), player.neck())
        {
            return Vec3::ZERO;
        }
        // A player is held back, but never carried along: that would move a headset's view.
        let pressing = -player.stride.dot(toward).min(0.0) * STEP_SECONDS;
        player.shove(toward * depth.min(pressing), world.stage.surroundings());
        if self.mind.since_lead > 0.5 {
            self.suspect(
                Suspicion { at: player.neck(), weight: Weight::Plain, topic: Topic::Search },
                world,
            );
        }
        -toward * depth * GIVE[0]
    }
}
