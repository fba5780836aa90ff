//! Choosing where to fight from: standing, from cover, or after a player who has gone.

use glam::Vec3;

use super::mind::Alertness;
use super::task::Purpose;
use super::{Guard, World};
use crate::content::voice::Topic;
use crate::game::navigation::Spot;
use crate::math::{level, plan_distance};

/// A guard fights for this long before it thinks of the alarm.
const FIRST_STAND_SECONDS: f32 = 3.0;
/// It does not turn its back on a player this near.
const CLOSE_QUARTERS: f32 = 6.0;
const SHOTS_BEFORE_COVER: u32 = 2;
/// Out of sight for this long is gone.
const GONE_SECONDS: f32 = 1.2;
const COVER_RANGE: f32 = 7.0;
/// Cover any nearer to the player than this is none.
const NEAREST_COVER: f32 = 4.0;
const COVER_CLAIM_SECONDS: u64 = 15;
const SHORTLIST: usize = 8;
const PEEK_SECONDS: f32 = 3.5;
/// Cover must hide it at the first height, and let it shoot from the second.
const HIDING_HEIGHT: f32 = 1.05;
const PEEKING_HEIGHT: f32 = 1.4;
/// In metres along the cover, the best first.
const PEEK_OFFSETS: [f32; 5] = [0.0, 0.9, -0.9, 1.6, -1.6];

impl Guard {
    pub(super) fn fight(&mut self, world: &mut World<'_>) {
        let has_mark = self.gun.mark.is_some();
        let is_pinned = self.mind.since_seen < FIRST_STAND_SECONDS
            && self.mind.focus.distance(self.eye()) < CLOSE_QUARTERS;
        let may_leave = !is_pinned && (!has_mark || self.mind.since_changed > FIRST_STAND_SECONDS);
        if may_leave && self.run_for_alarm(world).is_some() {
            return;
        }
        if !has_mark {
            return self.inspect(Purpose::Chase, world);
        }
        let is_exposed = self.gun.shots >= SHOTS_BEFORE_COVER || self.gun.is_shaken;
        if is_exposed && self.take_cover(world).is_some() {
            return;
        }
        if self.gun.shots == 1 && self.legs.spot.is_some() && self.spot_at_focus(world).is_none() {
            self.say(Topic::Unreachable, world);
        }
        self.begin(Purpose::Shoot, self.mind.focus, 1.5);
    }

    /// Drops a task that what it now sees has made pointless.
    pub(super) fn rethink_fight(&mut self) {
        let has_mark = self.gun.mark.is_some();
        let is_pointless = match self.purpose() {
            Some(Purpose::Chase) => has_mark,
            Some(Purpose::Shoot) => self.mind.since_seen > GONE_SECONDS,
            Some(Purpose::Hide { .. }) => has_mark && self.crouch == 1.0,
            _ => false,
        };
        if is_pointless {
            self.drop_task();
        }
    }

    pub(super) fn fight_on(&mut self, finished: Purpose, world: &mut World<'_>) {
        let (speed, here) = (world.stage.rules.tuning.guard.search_speed, self.legs.spot);
        match (finished, here) {
            (Purpose::Hide { peek }, Some(hide)) => {
                self.legs.go(peek, speed, 0.1);
                self.begin(Purpose::Peek { hide }, self.mind.focus, PEEK_SECONDS);
            }
            (Purpose::Peek { hide }, Some(peek))
                if self.gun.mark.is_some() && !self.mind.wants_alarm =>
            {
                self.hide(hide, peek, speed);
            }
            (Purpose::Chase, _)
                if self.mind.alertness == Alertness::Combat
                    && self.mind.since_seen > GONE_SECONDS =>
            {
                self.mind.lead = None;
                self.lose_the_player(world);
            }
            _ => {}
        }
    }

    fn hide(&mut self, hide: Spot, peek: Spot, speed: f32) {
        self.legs.go(hide, speed, 0.1);
        let linger = self.between(0.9, 1.8);
        self.begin(Purpose::Hide { peek }, self.mind.focus, linger);
    }

    fn take_cover(&mut self, world: &mut World<'_>) -> Option<()> {
        (self.gun.shots, self.gun.is_shaken) = (0, false);
        let (stage, from, threat) = (world.stage, self.legs.spot?, self.mind.focus);
        let territory = &stage.territory;
        // Cover is no use if the player is too dimly lit to be seen from it.
        let shows_from =
            self.watcher(stage).range(world.fixtures.light_at(threat, stage), stage) - 1.0;
        let flood = territory.mesh.flood(from, COVER_RANGE, |_, _| 0.0);
        let facing = territory.nooks.iter().enumerate().filter_map(|(index, nook)| {
            let way = flood.distance_to(nook.spot).filter(|&way| way <= COVER_RANGE)?;
            let (toward, distance) = level(threat - nook.spot.point).normalize_and_length();
            let is_apt =
                (NEAREST_COVER..shows_from).contains(&distance) && nook.wall.dot(toward) > 0.4;
            (is_apt && !world.squad.covers.has(index)).then_some((way, index))
        });
        let mut facing: Vec<_> = facing.collect();
        facing.sort_by(|a, b| a.0.total_cmp(&b.0));

        let sees = |spot: Spot, height: f32| {
            stage.solids.is_in_view(spot.point + Vec3::Y * height, threat)
        };
        let (hide, peek) = facing.iter().take(SHORTLIST).find_map(|&(_, index)| {
            let hide =
                Some(territory.nooks[index].spot).filter(|&spot| !sees(spot, HIDING_HEIGHT))?;
            let along = territory.nooks[index].wall.cross(Vec3::Y);
            let aside =
                |metres: f32| territory.mesh.walk_straight(hide, hide.point + along * metres);
            let mut peeks = PEEK_OFFSETS.into_iter().map(aside);
            Some((hide, peeks.find(|&spot| sees(spot, PEEKING_HEIGHT))?))
        })?;
        for (_, index) in facing {
            if plan_distance(territory.nooks[index].spot.point, hide.point) < 1.2 {
                world.squad.covers.add(index, world.squad.clock, COVER_CLAIM_SECONDS);
            }
        }
        self.say(Topic::Cover, world);
        self.hide(hide, peek, stage.rules.tuning.guard.run_speed);
        Some(())
    }
}
