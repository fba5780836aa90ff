//! Opening, filling and closing the cylinder.

use smallvec::SmallVec;

use super::{Wielded, revolver};
use crate::content::level::ItemKind;
use crate::game::event::{EventKind, Log};
use crate::game::items::Place;
use crate::game::player::belt::Slot;
use crate::game::{Stage, State};

impl Wielded {
    pub(super) fn swing_cylinder(
        self,
        by_button: bool,
        state: &mut State,
        stage: &Stage,
        log: &mut Log<'_>,
    ) {
        let (hand, gun) = (self.hand, &mut state.items[self.item]);
        let (at, Some(cylinder)) = (gun.pose.position, &mut gun.cylinder) else { return };
        let tracked = &state.players[self.player].tracking.hands[hand];
        let flicked = cylinder.is_open()
            && cylinder.next_round().is_some()
            && revolver::is_flick(
                &tracked.motion,
                tracked.aim(),
                hand,
                &stage.rules.tuning.revolver,
            );
        if cylinder.is_open() && (by_button || flicked) {
            cylinder.close();
            log.push(EventKind::CylinderClose { hand, flicked }, at);
        } else if by_button {
            log.push(EventKind::CylinderOpen { hand, cases: cylinder.open() }, at);
        }
    }

    /// Fills an open cylinder from the nearest loader or round, be it held, worn or lying there.
    /// `by_button` takes from the belt at any distance.
    pub(super) fn load(self, by_button: bool, state: &mut State, stage: &Stage, log: &mut Log<'_>) {
        let gun = &state.items[self.item];
        let Some(mut cylinder) = gun.cylinder.filter(|cylinder| cylinder.is_open()) else { return };
        let (tuning, mouth) = (&stage.rules.tuning, gun.pose * revolver::CYLINDER);
        let gap = |index: usize| state.items[index].pose.position.distance(mouth);
        let in_reach = |&index: &usize| match state.items[index].place {
            Place::Stowed { player, slot: Slot::Belt(_) } => {
                player == self.player && (by_button || gap(index) <= tuning.hands.stow_reach)
            }
            Place::Untouched | Place::Loose(_) | Place::Offered | Place::Held { .. } => {
                gap(index) <= tuning.revolver.load_reach
            }
            Place::Stowed { .. } | Place::Planted | Place::UsedUp => false,
        };
        let mut sources: SmallVec<[_; 16]> = (0..state.items.len()).filter(in_reach).collect();
        sources.sort_by(|&a, &b| gap(a).total_cmp(&gap(b)));
        let used = sources.into_iter().find(|&index| match state.items[index].kind {
            ItemKind::Loader(rounds) => cylinder.fill(rounds),
            ItemKind::Round(rounds) => cylinder.insert(rounds),
            _ => false,
        });
        if let Some(used) = used {
            state.items[self.item].cylinder = Some(cylinder);
            state.move_item(used, Place::UsedUp);
            log.push(EventKind::CylinderLoad { hand: self.hand }, mouth);
        }
    }
}
