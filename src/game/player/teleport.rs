//! Aiming and releasing the teleport.

use super::{Arc, Player, Surroundings};
use crate::game::event::{EventKind, Log};
use crate::input::STEP_SECONDS;
use crate::math::{Side, level};

impl Player {
    pub(super) fn update_teleport(&mut self, around: Surroundings<'_>, log: &mut Log<'_>) {
        let tuning = &around.rules.tuning;
        self.teleport_reserve =
            (self.teleport_reserve + tuning.walk.speed * STEP_SECONDS).min(tuning.teleport.reserve);

        let pressed =
            Side::BOTH.into_iter().rfind(|&side| self.controls.teleport[side].was_pressed());
        if let Some(hand) = pressed {
            log.push(EventKind::TeleportAim { hand }, self.hands[hand].aim.position);
        }
        let aiming = self.aiming.take().map(|(side, _)| side);
        let Some(side) = pressed.or(aiming) else { return };
        let arc = self.plan_arc(side, around);
        if self.controls.teleport[side].is_down() {
            self.aiming = Some((side, arc));
        } else {
            self.release(side, &arc, around, log);
        }
    }

    fn release(&mut self, hand: Side, arc: &Arc, around: Surroundings<'_>, log: &mut Log<'_>) {
        if let Some(reason) = arc.refusal {
            return log
                .push(EventKind::TeleportRefused { reason, hand }, self.hands[hand].aim.position);
        }
        let (from, to) = (self.body.feet + self.lean, arc.points[arc.points.len() - 1]);
        self.teleport_reserve = (self.teleport_reserve - level(to - from).length()).max(0.0);
        if around.rules.settings.comfort.blink {
            self.cut_to(to, around);
        } else {
            self.begin_glide(self.body.at(to), around.rules.tuning.teleport.shift_seconds, 1.0);
        }
        log.push(EventKind::Teleport { from, to, hand }, to);
    }
}
