//! Flying along a chain of corners, cutting those that can be cut and searching round what blocks
//! them. The drone only ever moves in a straight line that has been found clear.

use std::collections::VecDeque;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::airspace::{Airspace, room_near, will_open};
use super::search::{Progress, Search};
use crate::game::Stage;
use crate::game::fixtures::doors::Door;
use crate::input::STEP_SECONDS;
use crate::math::{approach, cross_on_plan};

const ACCELERATION: f32 = 14.0;
/// In m/s for each metre still to go.
const EAGERNESS: f32 = 5.0;
const ARRIVED: f32 = 0.03;
/// A door begins to open when the way crosses it this soon.
const DOOR_NOTICE: f32 = 0.8;
const LONGEST_SHORT_CUT: f32 = 25.0;
const CRUMB_SPACING: f32 = 0.2;
const USUAL_CORNERS: usize = 64;
const LONGEST_LEG: f32 = 6.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Flight {
    pub position: Vec3,
    pub velocity: Vec3,
    speed: f32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Route {
    corners: VecDeque<Vec3>,
    /// For a way to the corner of that number. It follows from the rest, and is too large to hash.
    #[serde(skip)]
    search: Option<(Box<Search>, usize)>,
    /// Which corner to try for a short cut next.
    turn: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headway {
    Searching,
    Flying,
    Arrived,
    NoWay,
}

impl Route {
    pub fn is_being_sought(&self) -> bool {
        self.search.is_some()
    }

    /// As [`Self::to`], without allocating again.
    pub fn straighten(&mut self, goal: Vec3) {
        self.corners.clear();
        self.corners.reserve(USUAL_CORNERS);
        self.corners.push_back(goal);
        (self.search, self.turn) = (None, 0);
    }

    pub fn to(goal: Vec3) -> Self {
        Self { corners: [goal].into(), ..Self::default() }
    }

    pub fn length(&self, from: Vec3) -> f32 {
        let mut last = from;
        self.corners
            .iter()
            .map(|&corner| std::mem::replace(&mut last, corner).distance(corner))
            .sum()
    }

    /// Carries it on to a new end, and keeps only the corners.
    pub fn extend(&mut self, end: Vec3, air: Airspace<'_>) {
        let count = self.corners.len();
        if self.corners.back().is_some_and(|last| last.distance(end) < CRUMB_SPACING) {
            return;
        }
        let is_sought = self.search.as_ref().is_some_and(|&(_, corner)| corner + 1 == count);
        if count >= 2 && !is_sought && is_one_leg(self.corners[count - 2], end, air) {
            self.corners.pop_back();
        }
        self.corners.push_back(end);
    }

    /// The same at its start, for a drone that is flying off elsewhere.
    pub fn lead_from(&mut self, start: Vec3, air: Airspace<'_>) {
        self.search = None;
        if self.corners.front().is_some_and(|first| first.distance(start) < CRUMB_SPACING) {
            return;
        }
        if self.corners.get(1).is_some_and(|&second| is_one_leg(second, start, air)) {
            self.corners.pop_front();
        }
        self.corners.push_front(start);
    }

    /// Looks for a more direct way to its end. With none, it stays as it is.
    pub fn seek_short_cut(&mut self, from: Vec3) {
        self.seek(from, self.corners.len().saturating_sub(1));
    }

    fn seek(&mut self, from: Vec3, corner: usize) {
        self.search =
            self.corners.get(corner).map(|&goal| (Box::new(Search::new(from, goal)), corner));
    }

    /// Settles the corner to make for.
    fn steer(&mut self, from: Vec3, air: Airspace<'_>) -> Headway {
        if let Some((mut search, corner)) = self.search.take() {
            match search.advance(air) {
                Progress::Searching => {
                    self.search = Some((search, corner));
                    return Headway::Searching;
                }
                Progress::Found(way) => {
                    self.corners = way.into_iter().chain(self.corners.drain(corner + 1..)).collect()
                }
                Progress::Failed if air.is_flyable(from, self.corners[0]) => {}
                Progress::Failed => return Headway::NoWay,
            }
        }
        if self.corners.len() > 1 && self.corners[0].distance(from) < ARRIVED {
            self.corners.pop_front();
        }
        let Some(last) = self.corners.len().checked_sub(1) else { return Headway::Arrived };
        self.turn = (self.turn + 1) % (last + 1);
        let is_in_reach = |&corner: &usize| {
            let goal = self.corners[corner];
            (corner == 0 || goal.distance(from) < LONGEST_SHORT_CUT) && air.is_flyable(from, goal)
        };
        let mut tries = SmallVec::from_buf([last, self.turn.max(1).min(last), 1.min(last), 0]);
        tries.dedup();
        if let Some(corner) = tries.into_iter().find(is_in_reach) {
            self.corners.drain(..corner);
            let has_arrived = self.corners.len() == 1 && self.corners[0].distance(from) < ARRIVED;
            return if has_arrived { Headway::Arrived } else { Headway::Flying };
        }
        // A door may have swung over a corner.
        let is_of_use = |&corner: &Vec3| air.is_flyable(corner, corner);
        self.seek(from, self.corners.iter().position(is_of_use).unwrap_or(last));
        Headway::Searching
    }
}

fn is_one_leg(from: Vec3, to: Vec3, air: Airspace<'_>) -> bool {
    from.distance(to) < LONGEST_LEG && air.is_flyable(from, to)
}

impl Flight {
    pub fn at(position: Vec3) -> Self {
        Self { position, ..Self::default() }
    }

    pub fn follow(&mut self, route: &mut Route, doors: &mut [Door], stage: &Stage) -> Headway {
        let headway = route.steer(self.position, Airspace { solids: &stage.solids, doors });
        let corner = route.corners.front().copied().filter(|_| headway == Headway::Flying);
        let wished = corner.map_or(0.0, |_| EAGERNESS * route.length(self.position));
        let wished = wished.min(stage.rules.tuning.drone.speed);
        self.speed = approach(self.speed, wished, ACCELERATION * STEP_SECONDS).min(wished);
        let corner = corner.unwrap_or(self.position);
        if self.open_doors(corner, doors) {
            self.speed = 0.0;
        }
        self.move_to(self.position.move_towards(corner, self.speed * STEP_SECONDS), stage);
        headway
    }

    /// As near to `goal` as there is room, unless something is in between.
    pub fn move_to(&mut self, goal: Vec3, stage: &Stage) {
        let is_open = |&place: &Vec3| stage.solids.is_clear(self.position, place);
        let place =
            room_near(goal, &stage.solids).or(Some(goal)).filter(is_open).unwrap_or(self.position);
        self.velocity = (place - std::mem::replace(&mut self.position, place)) / STEP_SECONDS;
    }

    /// Returns whether it must wait for one. Each shuts again behind it.
    pub(super) fn open_doors(&self, corner: Vec3, doors: &mut [Door]) -> bool {
        let (here, ahead) = (self.position, self.position.move_towards(corner, DOOR_NOTICE));
        let mut must_wait = false;
        for door in doors.iter_mut().filter(|door| will_open(door)) {
            let is_level = (0.0..door.frame.height).contains(&(here.y - door.frame.hinge.y));
            if is_level
                && [door.frame.sill, door.leaf()]
                    .into_iter()
                    .any(|line| cross_on_plan([here, ahead], line))
            {
                door.admit(here);
                must_wait = true;
            }
        }
        must_wait
    }
}
