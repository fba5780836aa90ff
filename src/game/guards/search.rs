//! Going to the last known place, and sharing out the places near it where someone could hide.

use glam::Vec3;

use super::mind::Alertness;
use super::task::Purpose;
use super::{Guard, World};
use crate::game::navigation::Spot;
use crate::math::{Bounds, heading, plan_distance};

/// Nobody looks in a place again for this long.
const CLEARED_SECONDS: u64 = 40;
/// One look clears the places this near.
const CLEARED_RADIUS: f32 = 1.6;
/// The places weighed in one plan.
const SHORTLIST: usize = 16;
const CROUCHED_HEAD: Vec3 = Vec3::new(0.0, 0.85, 0.0);
const STANDING_HEAD: Vec3 = Vec3::new(0.0, 1.65, 0.0);
const DARK: f32 = 0.15;
const WARY_RANGE: f32 = 7.0;
const VANTAGE_RANGE: f32 = 14.0;

impl Guard {
    pub(super) fn search(&mut self, world: &mut World<'_>) {
        if self.run_for_alarm(world).is_some() {
            return;
        }
        let (focus, radius) = (self.mind.focus, world.stage.rules.tuning.guard.search_radius);
        let is_far = focus.distance(self.legs.feet) > radius;
        if self.mind.lead.is_some() && (world.squad.follow(focus) || is_far) {
            return self.inspect(Purpose::Inspect, world);
        }
        self.mind.lead = None;
        if self.sweep(world).is_none() {
            self.look_around();
        }
    }

    /// Makes for the focus, or for somewhere to see it from.
    pub(super) fn inspect(&mut self, purpose: Purpose, world: &World<'_>) {
        let (tuning, focus) = (&world.stage.rules.tuning.guard, self.mind.focus);
        let speed = match self.mind.alertness {
            _ if self.mind.is_urgent => tuning.run_speed,
            Alertness::Curious => tuning.walk_speed,
            _ => tuning.search_speed,
        };
        if let Some(goal) = self.spot_at_focus(world).or_else(|| self.vantage(world)) {
            self.legs.go(goal, speed, 1.0);
        }
        self.begin(purpose, focus, 2.0);
    }

    /// Nobody runs the last few metres to where a gun may be waiting.
    pub(super) fn fastest_pace(&self, world: &World<'_>) -> f32 {
        let is_closing_in = matches!(self.purpose(), Some(Purpose::Inspect | Purpose::Sweep))
            && self.mind.focus.distance(self.eye()) < WARY_RANGE
            && (self.mind.focus.y - self.eye().y).abs() < 2.0;
        if is_closing_in { world.stage.rules.tuning.guard.search_speed } else { f32::MAX }
    }

    pub(super) fn spot_at_focus(&self, world: &World<'_>) -> Option<Spot> {
        world.stage.territory.below(self.mind.focus, Some(self.legs.spot?), world.stage)
    }

    fn vantage(&self, world: &World<'_>) -> Option<Spot> {
        let (stage, from, focus) = (world.stage, self.legs.spot?, self.mind.focus);
        let sees = |spot: &Spot| {
            let eye = spot.point + STANDING_HEAD;
            stage.solids.is_in_view(eye, focus.move_towards(eye, 0.05))
        };
        if sees(&from) && from.point.distance(focus) < VANTAGE_RANGE {
            return None;
        }
        let mesh = &stage.territory.mesh;
        let mut near =
            mesh.spots_near(focus, Bounds { min: focus, max: focus }.grown(VANTAGE_RANGE));
        near.retain(|&mut spot| mesh.are_joined(from, spot));
        let middles = near.iter().map(|spot| mesh.middle_of(spot.polygon));
        middles.take(2 * SHORTLIST).find(sees).or(near.first().copied())
    }

    fn sweep(&mut self, world: &mut World<'_>) -> Option<()> {
        let (stage, now, feet) = (world.stage, world.squad.clock, self.legs.feet);
        let (territory, tuning) = (&stage.territory, &stage.rules.tuning.guard);
        let centre = self.spot_at_focus(world).or(self.legs.spot)?;
        let flood = territory.mesh.flood(centre, tuning.search_radius, |_, _| 0.0);
        let scored = territory.nooks.iter().enumerate().filter_map(|(index, nook)| {
            let way = flood.distance_to(nook.spot).filter(|&way| way <= tuning.search_radius)?;
            let cost = way + 0.7 * nook.spot.point.distance(feet) - 1.5 * f32::from(nook.enclosure);
            (!world.squad.searched.has(index)).then_some((cost, index))
        });
        let mut scored: Vec<_> = scored.collect();
        scored.sort_by(|a, b| a.0.total_cmp(&b.0));

        let head = |index: usize| territory.nooks[index].spot.point + CROUCHED_HEAD;
        let sees = |from: Spot, index: usize| {
            stage.solids.is_in_view(from.point + STANDING_HEAD, head(index))
        };
        let mut shortlist = scored.iter().map(|&(_, index)| index).take(SHORTLIST);
        let hiding_place = (shortlist.clone().find(|&index| !sees(centre, index))).or_else(|| {
            shortlist.find(|&index| world.fixtures.light_at(head(index), stage) < DARK)
        });
        let goal = hiding_place.map_or_else(
            || {
                let way =
                    heading(self.between(0.0, std::f32::consts::TAU)) * self.between(2.0, 7.0);
                territory.mesh.walk_straight(centre, centre.point + way)
            },
            |index| territory.nooks[index].spot,
        );
        for (rank, &(_, index)) in scored.iter().enumerate() {
            let is_by_goal =
                plan_distance(head(index), goal.point) < CLEARED_RADIUS && sees(goal, index);
            // Those that are lit and in plain view need no visit.
            if is_by_goal || (hiding_place.is_none() && rank < SHORTLIST) {
                world.squad.searched.add(index, now, CLEARED_SECONDS);
            }
        }
        let is_far = goal.point.distance(feet) > tuning.search_radius && self.mind.is_urgent;
        self.legs.go(goal, if is_far { tuning.run_speed } else { tuning.search_speed }, 0.7);
        self.begin(Purpose::Sweep, goal.point + CROUCHED_HEAD, 1.3);
        Some(())
    }
}
