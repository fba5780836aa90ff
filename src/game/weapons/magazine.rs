//! The shells in a shotgun, a launcher or a clip, and moving them from one to another by hand.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Wielded;
use crate::content::level::{ItemKind, Shell};
use crate::game::event::{EventKind, Log};
use crate::game::items::{Item, Place};
use crate::game::player::belt::Slot;
use crate::game::{Stage, State};
use crate::input::count_down;

/// In either gun's space.
pub const PORT: Vec3 = Vec3::new(0.0, -0.045, -0.12);
const KINDS: usize = Shell::ALL.len();
const SHOTGUN_SHELLS: u8 = 4;
const LAUNCHER_SHELLS: u8 = 6;
const CLIP_OF_SPECIALS: u8 = 2;
const FEEDING_SECONDS: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Magazine {
    /// As [`Shell::ALL`].
    counts: [u8; KINDS],
    /// The kind that fires next.
    pub chosen: Shell,
    feeding: f32,
}

impl Magazine {
    pub fn full(kind: ItemKind) -> Option<Self> {
        let (counts, chosen) = match kind {
            ItemKind::Shotgun | ItemKind::Shells(Shell::Buckshot) => {
                ([SHOTGUN_SHELLS, 0, 0, 0], Shell::Buckshot)
            }
            ItemKind::Shells(shell) => {
                (Shell::ALL.map(|other| CLIP_OF_SPECIALS * u8::from(other == shell)), shell)
            }
            ItemKind::Launcher { .. } => (
                Shell::ALL.map(|shell| LAUNCHER_SHELLS / 3 * u8::from(shell != Shell::Buckshot)),
                Shell::Noisemaker,
            ),
            _ => return None,
        };
        Some(Self { counts, chosen, feeding: 0.0 })
    }

    pub fn count(&self, shell: Shell) -> u8 {
        self.counts[shell as usize]
    }

    pub fn total(&self) -> u8 {
        self.counts.iter().sum()
    }

    pub fn is_possible(&self) -> bool {
        self.counts.iter().all(|&count| count <= LAUNCHER_SHELLS.max(SHOTGUN_SHELLS))
    }

    pub(super) fn take(&mut self) -> Option<Shell> {
        let shell = self.chosen;
        self.counts[shell as usize] = self.count(shell).checked_sub(1)?;
        if self.count(shell) == 0 {
            self.choose_next();
        }
        Some(shell)
    }

    pub(super) fn choose_next(&mut self) {
        let mut onward = (1..KINDS).map(|turn| Shell::ALL[(self.chosen as usize + turn) % KINDS]);
        self.chosen = onward.find(|&shell| self.count(shell) > 0).unwrap_or(self.chosen);
    }
}

impl Item {
    /// Whether this is a gun with room for what a clip holds.
    pub fn is_fed_by(&self, clip: &Self) -> bool {
        let (Some(magazine), ItemKind::Shells(shell)) = (self.magazine, clip.kind) else {
            return false;
        };
        match self.kind {
            ItemKind::Shotgun => shell == Shell::Buckshot && magazine.total() < SHOTGUN_SHELLS,
            ItemKind::Launcher { .. } => {
                shell != Shell::Buckshot && magazine.total() < LAUNCHER_SHELLS
            }
            _ => false,
        }
    }
}

impl Wielded {
    /// Takes one shell at a time from a clip that is held to the port, or touched on the belt.
    pub(super) fn feed(self, state: &mut State, stage: &Stage, log: &mut Log<'_>) {
        let Some(mut magazine) = state.items[self.item].magazine else { return };
        let (gun, tuning) = (&state.items[self.item], &stage.rules.tuning);
        let port = gun.pose * PORT;
        let clip = state.items.iter().position(|clip| {
            let reach = match clip.place {
                Place::Stowed { player, slot: Slot::Belt(_) } if player == self.player => {
                    if stage.rules_of(player).settings.uses_buttons() {
                        f32::MAX
                    } else {
                        tuning.hands.stow_reach
                    }
                }
                Place::Untouched | Place::Loose(_) | Place::Offered | Place::Held { .. } => {
                    tuning.revolver.load_reach
                }
                _ => return false,
            };
            gun.is_fed_by(clip) && clip.pose.position.distance(port) <= reach
        });
        if count_down(&mut magazine.feeding)
            && let Some(clip) = clip
            && let Some(shell) = state.items[clip].magazine.as_mut().and_then(Magazine::take)
        {
            magazine.counts[shell as usize] += 1;
            (magazine.chosen, magazine.feeding) = (shell, FEEDING_SECONDS);
            if state.items[clip].magazine.is_some_and(|left| left.total() == 0) {
                state.move_item(clip, Place::UsedUp);
            }
            log.push(EventKind::ShellLoad { shell, hand: self.hand }, port);
        }
        state.items[self.item].magazine = Some(magazine);
    }
}
