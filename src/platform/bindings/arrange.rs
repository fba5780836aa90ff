//! Fits a controller's bindings to the player: one hand, the left hand, or a treadmill.

use super::{Action, Binding, Bindings, Input};
use crate::math::Side;
use crate::settings::{Settings, WalkSource};

impl Bindings {
    pub fn arranged(&self, settings: &Settings) -> Self {
        let on_treadmill = settings.locomotion.source == WalkSource::Treadmill;
        self.arranged_for([settings.player.one_handed, settings.player.left_handed, on_treadmill])
    }

    /// Every input that some arrangement reads, since a runtime is told of them only once.
    pub fn all_inputs(&self) -> Vec<Input> {
        let ways = (0..8).map(|bits| self.arranged_for([1, 2, 4].map(|bit| bits & bit != 0)));
        ways.flat_map(|bindings| bindings.inputs().collect::<Vec<_>>()).collect()
    }

    fn arranged_for(&self, [one_handed, left_handed, on_treadmill]: [bool; 3]) -> Self {
        let mut arranged = self.clone();
        if one_handed {
            arranged.actions.retain(|_, binding| binding.input.side == Side::Right);
            arranged.actions.extend(self.one_handed.clone());
        }
        if left_handed {
            arranged.actions = arranged
                .actions
                .iter()
                .map(|(&action, binding)| (action.mirrored(), self.mirrored(binding)))
                .collect();
        }
        if let Some(walk) = self.actions.get(&Action::Move).filter(|_| on_treadmill) {
            arranged.give_to_treadmill(walk.input);
        }
        arranged
    }

    /// Its driver works the left stick or pad, and may click it. What was there moves to the right.
    fn give_to_treadmill(&mut self, pad: Input) {
        let is_on = |binding: &Binding, pad: Input| binding.input.axes() == Some(pad);
        let other = Input { side: pad.side.other(), ..pad };
        let are_swapped = self.actions.get(&Action::Move).is_some_and(|walk| is_on(walk, other))
            && self.actions.get(&Action::TurnLeft).is_some_and(|turn| is_on(turn, pad));
        let actions =
            std::mem::take(&mut self.actions).into_iter().filter_map(|(action, binding)| {
                match (is_on(&binding, pad), is_on(&binding, other), are_swapped) {
                    (true, _, true) => Some((action.mirrored(), self.mirrored(&binding))),
                    (true, _, false) | (_, true, true) => None,
                    _ => Some((action, binding)),
                }
            });
        self.actions = actions.collect();
        self.actions.insert(Action::Move, Binding::plain(pad));
    }

    fn mirrored(&self, binding: &Binding) -> Binding {
        let mirror = |input: Input| {
            let twin = [("a/", "x/"), ("x/", "a/"), ("b/", "y/"), ("y/", "b/")]
                .iter()
                .find_map(|(from, to)| Some(format!("{to}{}", input.name.strip_prefix(from)?)));
            let side = input.side.other();
            let name = self
                .hardware
                .inputs(side)
                .find(|&name| name == input.name || Some(name) == twin.as_deref());
            name.map_or(input, |name| Input { side, name })
        };
        Binding {
            input: mirror(binding.input),
            unless: binding.unless.map(mirror),
            ..binding.clone()
        }
    }
}

impl Action {
    fn mirrored(self) -> Self {
        match self {
            Self::LeftTrigger => Self::RightTrigger,
            Self::RightTrigger => Self::LeftTrigger,
            Self::LeftGrip => Self::RightGrip,
            Self::RightGrip => Self::LeftGrip,
            Self::LeftTeleport => Self::RightTeleport,
            Self::RightTeleport => Self::LeftTeleport,
            other => other,
        }
    }
}
