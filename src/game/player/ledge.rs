//! Puts a climber who has reached the top on to it.

use glam::Vec3;
use smallvec::SmallVec;

use super::body::{Body, Terrain};
use super::{Hold, Player, Surroundings};
use crate::game::event::{EventKind, Log};
use crate::math::{Side, heading, level};

/// From the eyes down to the shoulders.
const SHOULDERS: f32 = 0.2;
/// With the eyes this far above a ledge the arms are straight: nobody is just peeking.
const ARMS_STRAIGHT: f32 = 0.75;
/// Letting go with the eyes this far above a ledge gets on to it.
const CHIN: f32 = 0.05;
const LEAST_CLIMB: f32 = 0.1;
/// Pulling in by this much against the wall is asking to get on.
const LEAST_PULL_IN: f32 = 0.03;
/// Leaving faster than this, away from a ledge or downward, is not.
const PUSHING_OFF_SPEED: f32 = 1.0;
/// Of a mantle's time, in which the height is gained.
const RISING_SHARE: f32 = 0.6;
const SEARCH_STEP: f32 = 0.04;
const SEARCH_STEPS: u8 = 25;
/// Steps past the brink at which to stand, if the top is that deep.
const STANDING_STEPS: usize = 8;

struct Ledge {
    /// Standing on it, or crouching if that is all there is room for.
    body: Body,
    /// The level direction from the body to it, and how far its brink is.
    way: Vec3,
    distance: f32,
}

impl Player {
    /// `blocked` is how much further the hand is pulling the body than it can go.
    pub(super) fn try_mantle_holding(
        &mut self,
        side: Side,
        blocked: Vec3,
        around: Surroundings<'_>,
        log: &mut Log<'_>,
    ) -> bool {
        let eyes = self.head().position.y;
        let ledge = self.ledge_below(side, eyes - SHOULDERS, around).filter(|ledge| {
            let gap = ledge.distance - SEARCH_STEP - around.rules.tuning.walk.radius;
            let is_over = (self.lean + blocked).dot(ledge.way) >= gap.max(LEAST_PULL_IN);
            is_over || eyes - ledge.body.feet.y >= ARMS_STRAIGHT
        });
        self.mantle(ledge, around, log)
    }

    pub(super) fn try_mantle_leaving(
        &mut self,
        side: Side,
        fling: Vec3,
        around: Surroundings<'_>,
        log: &mut Log<'_>,
    ) -> bool {
        let ledge = self.ledge_below(side, self.head().position.y - CHIN, around);
        let is_pushing_off = |ledge: &Ledge| {
            fling.dot(ledge.way) < -PUSHING_OFF_SPEED || fling.y < -PUSHING_OFF_SPEED
        };
        self.mantle(ledge.filter(|ledge| !is_pushing_off(ledge)), around, log)
    }

    fn mantle(
        &mut self,
        ledge: Option<Ledge>,
        around: Surroundings<'_>,
        log: &mut Log<'_>,
    ) -> bool {
        let Some(Ledge { body, .. }) = ledge else { return false };
        self.begin_glide(body, around.rules.tuning.climb.mantle_seconds, RISING_SHARE);
        log.push(EventKind::Mantle { to: body.feet }, body.feet);
        true
    }

    fn ledge_below(&self, side: Side, highest: f32, around: Surroundings<'_>) -> Option<Ledge> {
        let feet = self.body.feet;
        let Hold { place, inward, .. } = self.hands[side].hold?;
        if feet.y < self.climbing?.lowest + LEAST_CLIMB || place.y > highest + SHOULDERS {
            return None;
        }
        let to_hand = level(place - feet).normalize_or(heading(self.head().yaw()));
        let wall = around.solids.ray(feet.with_y(place.y - 0.15), to_hand, 1.0);
        let square = wall.and_then(|wall| level(-wall.normal).try_normalize());
        // Straight in from where the body hangs, however far to the side the hand is, if that
        // works.
        let straight = inward.filter(|inward| inward.dot(to_hand) > 0.0).or(square);
        let ways = straight.into_iter().chain([heading(self.head().yaw()), to_hand]);
        let heights =
            [self.body.height, around.rules.tuning.walk.crouch_height.min(self.body.height)];
        heights.into_iter().find_map(|height| {
            ways.clone().find_map(|way| {
                ledge_toward(Body { height, ..self.body }, way, highest, around.terrain())
            })
        })
    }
}

fn ledge_toward(body: Body, way: Vec3, highest: f32, terrain: Terrain<'_>) -> Option<Ledge> {
    let eyes = body.feet.with_y(highest + 0.01);
    let room = terrain.solids.ray(eyes, way, 1.0).map_or(1.0, |wall| wall.distance);
    let top_at = |distance: f32| {
        let depth = eyes.y - body.feet.y - terrain.walk.step_height / 2.0;
        let hit = terrain.solids.ray(eyes + way * distance, Vec3::NEG_Y, depth.max(0.0))?;
        terrain.is_walkable(hit.normal).then_some((distance, hit.point))
    };
    let distances = (1..=SEARCH_STEPS).map(|step| f32::from(step) * SEARCH_STEP);
    let tops = distances.take_while(|&distance| distance < room).map(top_at);
    let tops: SmallVec<[_; SEARCH_STEPS as usize]> =
        tops.skip_while(Option::is_none).map_while(|top| top).collect();
    let (distance, _) = *tops.first()?;

    // The middle of a thin wall; otherwise well on, or wherever else the body fits.
    let (nearer, further) = tops.split_at(STANDING_STEPS.min(tops.len() / 2));
    let mut places = further.iter().chain(nearer.iter().rev()).map(|&(_, point)| point);
    let stand = places.find(|&stand| can_reach(body, stand, terrain))?;
    Some(Ledge { body: body.at(stand), way, distance })
}

/// Whether the body can go straight up, then straight across.
fn can_reach(body: Body, stand: Vec3, terrain: Terrain<'_>) -> bool {
    let (risen, crown) = (body.feet.with_y(stand.y), Vec3::Y * (body.height - 0.05));
    let mut across = (0..=4u8).rev().map(|quarter| risen.lerp(stand, f32::from(quarter) / 4.0));
    terrain.solids.is_clear(body.feet + crown, risen + crown)
        && across.all(|feet| body.at(feet).fits(terrain))
}
