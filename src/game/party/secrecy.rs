//! What a player may know of opponents: only what they could see or hear.

use glam::Vec3;

use crate::game::event::{Event, EventKind};
use crate::game::guards::noises;
use crate::game::{Game, acoustics};
use crate::math::level;

/// A guest is ahead of the host, so it also looks from where it will be after this long.
const FORESIGHT_SECONDS: f32 = 0.3;
/// A shoulder or a gun shows round a corner before the middle of a body does.
const GIRTH: f32 = 0.35;

impl Game {
    pub fn can_see_player(&self, viewer: usize, subject: usize) -> bool {
        let (seen, seer) = (&self.state.players[subject], &self.state.players[viewer]);
        let (head, knees) = (seen.eyes(&self.stage.solids), seen.body.feet + Vec3::Y * 0.3);
        let across = level(head - seer.neck()).cross(Vec3::Y).normalize_or_zero() * GIRTH;
        let chest = knees.lerp(head, 0.7);
        let shoulders =
            [across, -across].map(|out| self.stage.solids.reach(chest, chest + out, 0.02));
        let hands = seen.hands.iter().map(|hand| hand.grip.position);
        let mut parts = [head, knees].into_iter().chain(shoulders).chain(hands);
        !self.state.party.are_opponents(viewer, subject)
            || parts.any(|part| self.can_see(viewer, part))
    }

    pub fn can_see_drone(&self, viewer: usize, subject: usize) -> bool {
        let drone = &self.state.drones[subject];
        let decoy = drone.decoy.as_ref().map(|decoy| decoy.shown.likeness.head.position);
        !self.state.party.are_opponents(viewer, subject)
            || decoy.into_iter().chain([drone.flight.position]).any(|it| self.can_see(viewer, it))
    }

    fn can_see(&self, viewer: usize, point: Vec3) -> bool {
        let (seer, solids) = (&self.state.players[viewer], &self.stage.solids);
        let eyes = seer.eyes(solids);
        solids.is_in_view(eyes, point)
            || solids.is_in_view(
                solids.reach(eyes, eyes + seer.velocity * FORESIGHT_SECONDS, 0.1),
                point,
            )
    }

    /// As a guest is to be told of it, if at all. `is_shown` says which players the guest sees.
    pub fn tell(&self, viewer: usize, event: &Event, is_shown: &[bool]) -> Option<Event> {
        let (party, ears) = (&self.state.party, self.state.players[viewer].neck());
        let is_audible = || {
            noises::of_event(event, &self.state, &self.stage).is_some_and(|noise| {
                let spare = noise.range - noise.at.distance(ears);
                spare > 0.0 && acoustics::toll_through(noise.at, ears, spare, &self.stage) <= spare
            })
        };
        let is_an_opponents = event.player.is_some_and(|doer| party.are_opponents(viewer, doer));
        let mut told = event.clone();
        match &mut told.kind {
            _ if event.player == Some(viewer) && event.kind.is_foreseen() => return None,
            EventKind::GuardHears { .. } | EventKind::GuardSuspects { .. } => return None,
            EventKind::Sighting { .. } if party.defends(viewer) => return None,
            EventKind::Point { .. } | EventKind::Mark { .. } if is_an_opponents => return None,
            EventKind::GuardState { focus, .. } if party.defends(viewer) => *focus = event.at,
            kind if kind.is_news() => told.at = ears,
            EventKind::BombArmed { .. } => {}
            _ if event.player.is_some_and(|doer| is_an_opponents && !is_shown[doer]) => {
                return is_audible().then_some(told);
            }
            _ => {}
        }
        Some(told)
    }
}
