//! Puts a climber who has reached the top on to it.

use glam::Vec3;

use super::{Player, Surroundings};
use crate::game::event::{EventKind, Log};
use crate::math::{Side, heading, level};

/// From the eyes down to the shoulders.
const SHOULDERS: f32 = 0.2;
/// With the eyes this far above a ledge the arms are straight: nobody is just peeking.
const ARMS_STRAIGHT: f32 = 0.75;
/// Letting go with the eyes this far above a ledge gets on to it.
const CHIN: f32 = 0.05;
const LEAST_CLIMB: f32 = 0.1;
const SEARCH_STEP: f32 = 0.04;
const SEARCH_STEPS: u8 = 25;
/// Steps past the brink at which to stand, if the top is that deep.
const STANDING_STEPS: usize = 8;

struct Ledge {
    stand: Vec3,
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
            let is_over = (self.lean + blocked).dot(ledge.way) >= ledge.distance - SHOULDERS;
            is_over || eyes - ledge.stand.y >= ARMS_STRAIGHT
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
        let is_pushing_off = |ledge: &Ledge| fling.dot(ledge.way) < -1.0 || fling.y < -1.0;
        self.mantle(ledge.filter(|ledge| !is_pushing_off(ledge)), around, log)
    }

    fn mantle(
        &mut self,
        ledge: Option<Ledge>,
        around: Surroundings<'_>,
        log: &mut Log<'_>,
    ) -> bool {
        let Some(Ledge { stand, .. }) = ledge else { return false };
        self.begin_glide(stand, around.rules.tuning.climb.mantle_seconds, 0.6);
        log.push(EventKind::Mantle { to: stand }, stand);
        true
    }

    fn ledge_below(&self, side: Side, highest: f32, around: Surroundings<'_>) -> Option<Ledge> {
        let feet = self.body.feet;
        let place = self.hands[side].hold?.place;
        if feet.y < self.climbing?.lowest + LEAST_CLIMB || place.y > highest + SHOULDERS {
            return None;
        }
        let to_hand = level(place - feet).normalize_or(heading(self.head().yaw()));
        // Straight at the wall, if there is one, however far to the side the hand is.
        let wall = around.solids.ray(feet.with_y(place.y - 0.15), to_hand, 1.0);
        let square = wall.and_then(|wall| level(-wall.normal).try_normalize());
        square.into_iter().chain([to_hand]).find_map(|way| self.ledge_toward(way, highest, around))
    }

    fn ledge_toward(&self, way: Vec3, highest: f32, around: Surroundings<'_>) -> Option<Ledge> {
        let (terrain, feet) = (around.terrain(), self.body.feet);
        let eyes = self.neck().with_y(highest + 0.01);
        let room = around.solids.ray(eyes, way, 1.0).map_or(1.0, |wall| wall.distance);
        let top_at = |distance: f32| {
            let depth = eyes.y - feet.y - terrain.walk.step_height / 2.0;
            let hit = around.solids.ray(eyes + way * distance, Vec3::NEG_Y, depth.max(0.0))?;
            terrain.is_walkable(hit.normal).then_some((distance, hit.point))
        };
        let distances = (1..=SEARCH_STEPS).map(|step| f32::from(step) * SEARCH_STEP);
        let tops = distances.take_while(|&distance| distance < room).map(top_at);
        let tops: Vec<_> = tops.skip_while(Option::is_none).map_while(|top| top).collect();
        let (distance, _) = *tops.first()?;

        // The middle of a thin wall; otherwise well on, or wherever else the body fits.
        let best =
            STANDING_STEPS.min(tops.len() / 2 + tops.len() / STANDING_STEPS * STANDING_STEPS);
        let (nearer, further) = tops.split_at(best.min(tops.len() - 1));
        let mut places = further.iter().chain(nearer.iter().rev()).map(|&(_, point)| point);
        let stand = places.find(|&stand| self.can_reach(stand, around))?;
        Some(Ledge { stand, way, distance })
    }

    /// Whether the body can go straight up, then straight across.
    fn can_reach(&self, stand: Vec3, around: Surroundings<'_>) -> bool {
        let risen = self.body.feet.with_y(stand.y);
        let mut way = (0..=4u8).rev().map(|quarter| risen.lerp(stand, f32::from(quarter) / 4.0));
        around.solids.is_clear(self.neck(), self.neck() + (risen - self.body.feet))
            && way.all(|feet| self.body.at(feet).fits(around.terrain()))
    }
}
