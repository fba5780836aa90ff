//! Where everyone has lately been, so that a guest's shot meets what the guest saw.

use std::collections::VecDeque;

use glam::Vec3;

use crate::game::State;
use crate::input::STEPS_PER_SECOND;

/// 200 ms. Any longer, and people would be shot well after they had reached cover.
pub const MOST_LAG: u8 = (STEPS_PER_SECOND / 5) as u8;

/// The newest first: the feet of each guard with its crouch, then of each player with their height.
#[derive(Default)]
pub struct Hindsight(VecDeque<Vec<(Vec3, f32)>>);

impl Hindsight {
    pub fn note(&mut self, state: &State) {
        let is_full = self.0.len() > usize::from(MOST_LAG);
        let mut stances = self.0.pop_back_if(|_| is_full).unwrap_or_default();
        stances.clear();
        stances.extend(state.guards.iter().map(|guard| (guard.legs.feet, guard.crouch)));
        stances.extend(state.players.iter().map(|player| (player.body.feet, player.body.height)));
        self.0.push_front(stances);
    }

    /// Puts a shooter's targets where they were `lag` steps ago. Doing it again puts them back.
    pub fn swap(&mut self, state: &mut State, shooter: usize, lag: u8) {
        let age = usize::from(lag).min(self.0.len().saturating_sub(1));
        let Some(stances) = self.0.get_mut(age).filter(|_| age > 0) else { return };
        let (guards, players) = stances.split_at_mut(state.guards.len());
        for (guard, (feet, crouch)) in state.guards.iter_mut().zip(guards) {
            std::mem::swap(&mut guard.legs.feet, feet);
            std::mem::swap(&mut guard.crouch, crouch);
        }
        for (player, (feet, height)) in state.players.iter_mut().zip(players) {
            if state.party.are_opponents(shooter, player.seat) {
                std::mem::swap(&mut player.body.feet, feet);
                std::mem::swap(&mut player.body.height, height);
            }
        }
    }
}
