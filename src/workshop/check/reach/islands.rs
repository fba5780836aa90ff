//! Gathers places into islands. Within one, the player can walk or climb anywhere and back.

use glam::Vec3;

use super::places::{Place, Places};
use super::room::Room;
use crate::math::{Bounds, plan_distance};

/// Away from its rim, an island has a mark in one column of this many, each way.
const MARK_SPACING: i32 = 3;
/// With fewer neighbours, or with their middle further off than this, a place is on the rim.
const FULL_RING: usize = 8;
const LOPSIDED: f32 = 0.15;

pub struct Island {
    /// Its rim, and a few of its other places.
    pub marks: Vec<usize>,
    /// Round its places' waists.
    pub bounds: Bounds,
    /// It is the inside of a hollow solid.
    pub is_buried: bool,
}

pub struct Islands {
    pub all: Vec<Island>,
    /// For each place.
    pub of: Vec<usize>,
}

impl Islands {
    /// `open_air` is a point that counts as outside whatever encloses it.
    pub fn gather(places: &mut Places, open_air: Vec3, room: &Room<'_>) -> Self {
        let leaders = leaders(places, room);
        let mut members: Vec<Vec<usize>> = Vec::new();
        let mut of = vec![0; leaders.len()];
        for (place, &leader) in leaders.iter().enumerate() {
            if place == leader {
                of[place] = members.len();
                members.push(Vec::new());
            }
            of[place] = of[leader];
            members[of[place]].push(place);
        }
        for place in 0..of.len() {
            places.all[place].is_rim = places.all[place].is_rim || is_lopsided(place, &of, places);
        }
        let open_depth = room.depth(open_air);
        let all = members.iter().map(|members| Island::new(members, places, open_depth, room));
        Self { all: all.collect(), of }
    }
}

impl Island {
    fn new(members: &[usize], places: &Places, open_depth: i32, room: &Room<'_>) -> Self {
        let is_mark = |&&place: &&usize| {
            let Place { is_rim, cell, .. } = places.all[place];
            is_rim || cell % MARK_SPACING == glam::IVec2::ZERO
        };
        let waists = members.iter().map(|&place| places.all[place].waist);
        let mut soundings = waists.clone().step_by(members.len().div_ceil(4));
        let first = places.all[members[0]].waist;
        Self {
            marks: members.iter().filter(is_mark).copied().collect(),
            bounds: Bounds::of(waists).unwrap_or(Bounds { min: first, max: first }),
            is_buried: soundings.all(|waist| room.depth(waist) > open_depth),
        }
    }
}

/// The places in the next columns that are near enough to be one stride, or one pull, away.
pub fn neighbours(place: usize, places: &Places) -> impl Iterator<Item = usize> {
    let here = &places.all[place];
    places.around(here.cell, 1).filter(move |&other| {
        let there = &places.all[other];
        (there.waist.y - here.waist.y).abs() <= 1.6 * places.spacing
            && other != place
            && there.is_hold() == here.is_hold()
    })
}

/// Whether nothing parts two neighbours.
pub fn are_joined(from: &Place, to: &Place, room: &Room<'_>) -> bool {
    let step = room.tuning.walk.step_height + 0.01;
    let rise = (to.point.y - from.point.y).abs();
    let is_stair = || {
        let floor = room.solids.ray(from.waist.midpoint(to.waist), Vec3::NEG_Y, 1.0 + rise);
        let half = step.max(plan_distance(from.point, to.point) / 2.0 + 0.01);
        floor.is_some_and(|floor| {
            [from, to].iter().all(|end| (end.point.y - floor.point.y).abs() <= half)
        })
    };
    (from.is_hold() || rise <= step || is_stair()) && room.passes(&[from.waist, to.waist])
}

/// For each place, the first that it is joined to. Only a join that would be news is tested.
fn leaders(places: &Places, room: &Room<'_>) -> Vec<usize> {
    fn leader(of: &mut [usize], mut place: usize) -> usize {
        while of[place] != place {
            of[place] = of[of[place]];
            place = of[place];
        }
        place
    }
    let mut of: Vec<_> = (0..places.all.len()).collect();
    for place in 0..of.len() {
        for other in neighbours(place, places).filter(|&other| other < place) {
            let (ours, theirs) = (leader(&mut of, place), leader(&mut of, other));
            if ours != theirs && are_joined(&places.all[place], &places.all[other], room) {
                of[ours.max(theirs)] = ours.min(theirs);
            }
        }
    }
    (0..of.len()).map(|place| leader(&mut of, place)).collect()
}

fn is_lopsided(place: usize, islands: &[usize], places: &Places) -> bool {
    let ring = neighbours(place, places).filter(|&other| islands[other] == islands[place]);
    let (count, sum) = ring.fold((0, Vec3::ZERO), |(count, sum), other| {
        (count + 1, sum + places.all[other].waist - places.all[place].waist)
    });
    count < FULL_RING || sum.length() > LOPSIDED * count as f32
}
