//! How each order is acted out.

use glam::Vec3;

use super::script::{Goal, Press};
use super::{Order, Puppet, Sight};
use crate::content::level::ItemKind;
use crate::content::tuning::Climb;
use crate::game::items::Item;
use crate::game::player::{Hand, hold_near};
use crate::game::weapons::revolver::{self, CHAMBERS, Chamber, Cylinder};
use crate::input::STEP_SECONDS;
use crate::math::{GRAVITY, Pose, Side, level, pitch_toward, yaw_pitch, yaw_toward};

/// Long enough for a button to be seen, and for a hand to read as still.
pub const SETTLE: f32 = 0.07;
pub const REACH: f32 = 0.2;
pub const MOST_FLICKS: u8 = 3;
const THROW_SPEED: f32 = 9.0;
const THROW_STEPS: f32 = 7.0;

/// An order that cannot be carried out gives the words that say why.
pub type Outcome = Result<(), &'static str>;

/// The low pitch at which a launch at `speed` passes through `offset`; the furthest if none does.
pub fn launch_pitch(offset: Vec3, speed: f32) -> f32 {
    let (distance, squared) = (level(offset).length(), speed * speed);
    let spare =
        squared * squared - GRAVITY * (GRAVITY * distance * distance + 2.0 * offset.y * squared);
    if spare < 0.0 {
        return pitch_toward(offset).midpoint(std::f32::consts::FRAC_PI_2);
    }
    libm::atan2f(squared - spare.sqrt(), GRAVITY * distance)
}

impl Puppet {
    pub(super) fn can_jump_by_hand(&self, sight: &Sight<'_>) -> bool {
        let stage = &sight.game.stage;
        // Triggers pulled anywhere near a hold would grab it instead.
        let wary = Climb { reach: 0.7, ..stage.rules.tuning.climb.clone() };
        let is_free = |hand: &Hand| {
            hand.item.is_none()
                && hand.contact.touch.is_none()
                && hold_near(hand.grip.position, &stage.solids, &wary).is_none()
        };
        !sight.is_one_handed()
            && !self.script.is_running()
            && sight.player.hands.iter().all(is_free)
    }

    pub(super) fn begin(&mut self, order: Order, sight: &Sight<'_>) -> Outcome {
        self.limbs[sight.main.other()].squeeze &= !sight.player.hands[sight.main].brace.is_held;
        match order {
            Order::Jump => {
                let stroke = Goal::Stroke(Vec3::NEG_Y * 0.3).trigger(true);
                self.script.then(0.16, Side::Left, stroke).and(Side::Right, stroke);
                Ok(())
            }
            Order::Take if sight.drags_with(sight.spare) => {
                self.limbs[sight.spare].squeeze = false;
                Ok(())
            }
            Order::Take => match (sight.item(), sight.fitting()) {
                (Some(item), _) => self.take(item, sight),
                (None, Some(fitting)) => {
                    self.handle(fitting, sight);
                    Ok(())
                }
                (None, None) => Err("Look at something within reach to take or use it"),
            },
            Order::Panel => {
                self.swipe(sight);
                Ok(())
            }
            Order::Point => self.point_out(sight),
            Order::Stab => {
                self.stab(sight);
                Ok(())
            }
            Order::DrawKnife => {
                self.draw(|item| item.kind == ItemKind::Knife, "You have no knife", sight)
            }
            Order::Throw => self.throw(sight),
            Order::Reload => match sight.held(sight.main).filter(|item| item.magazine.is_some()) {
                Some(gun) => self.feed(gun, sight),
                None => self.reload(sight),
            },
            Order::NextShell => {
                let launcher = sight
                    .held(sight.main)
                    .filter(|item| matches!(item.kind, ItemKind::Launcher { .. }));
                launcher.ok_or("Draw the launcher first")?;
                self.script.then(SETTLE, sight.main, Goal::Rest.key()).pressing(Press::Reload);
                Ok(())
            }
            Order::DrawShotgun => {
                self.draw(|item| item.kind == ItemKind::Shotgun, "You have no shotgun", sight)
            }
            Order::DrawLauncher => self.draw(
                |item| matches!(item.kind, ItemKind::Launcher { .. }),
                "You have no launcher",
                sight,
            ),
            Order::DrawRevolver => {
                self.draw(|item| item.cylinder.is_some(), "You have no revolver", sight)
            }
            Order::DrawBomb => {
                self.draw(|item| item.kind == ItemKind::Bomb, "You have no bomb", sight)
            }
            Order::Stow => {
                Side::BOTH
                    .into_iter()
                    .for_each(|side| self.put_away(side, sight.held(side), sight));
                Ok(())
            }
        }
    }

    pub(super) fn fetch(&mut self, side: Side, goal: Goal) {
        self.script.then(REACH, side, goal.squeeze(false));
        self.script.then(SETTLE, side, goal.squeeze(true));
    }

    /// Into its slot, or else on to the floor.
    pub(super) fn put_away(&mut self, side: Side, item: Option<&Item>, sight: &Sight<'_>) {
        let Some(item) = item else { return };
        let goal = sight.slot_for(item).map_or(Goal::Rest, Goal::Slot);
        self.script.then(REACH, side, goal.trigger(false));
        self.script.then(SETTLE, side, goal.key());
        self.script.then(STEP_SECONDS, side, goal.squeeze(false));
    }

    fn take(&mut self, index: usize, sight: &Sight<'_>) -> Outcome {
        let item = &sight.game.state.items[index];
        let is_ammunition =
            matches!(item.kind, ItemKind::Loader(_) | ItemKind::Round(_) | ItemKind::Shells(_));
        let side = if is_ammunition { sight.spare } else { sight.main };
        let has_room = sight.slot_for(item).is_some();
        if is_ammunition && !has_room {
            // With the belt full it stays in the hand, ready for the next reload.
            self.remark = Some(("Your belt is full", super::REMARK_SECONDS));
        }
        self.put_away(side, sight.held(side), sight);
        if item.kind.is_mounted() && item.distance(sight.eye.position) > 0.8 {
            return Err("Go closer to take hold of it");
        }
        self.fetch(side, Goal::Item(index));
        if is_ammunition && has_room {
            self.newest_loader = Some(index);
            self.put_away(side, Some(item), sight);
            self.take_back(sight);
        }
        Ok(())
    }

    fn draw(
        &mut self,
        is_wanted: fn(&Item) -> bool,
        lacking: &'static str,
        sight: &Sight<'_>,
    ) -> Outcome {
        let held = sight.held(sight.main);
        if held.is_some_and(is_wanted) {
            self.put_away(sight.main, held, sight);
            return Ok(());
        }
        let (_, _, slot) = sight.worn().find(|(_, item, _)| is_wanted(item)).ok_or(lacking)?;
        self.put_away(sight.main, held, sight);
        self.fetch(sight.main, Goal::Slot(slot));
        Ok(())
    }

    fn throw(&mut self, sight: &Sight<'_>) -> Outcome {
        let mut sides = [sight.main, sight.main.other()].into_iter();
        let side =
            sides.find(|&side| sight.held(side).is_some()).ok_or("You hold nothing to throw")?;
        let (drawn_back, target) =
            (Vec3::new(0.2 * side.sign(), -0.05, 0.1), sight.play_from_world * sight.point());
        let start = self.body() * drawn_back;
        // The throw leaves from the end of a swing that depends on the throw.
        let swing = (0..3).fold(Vec3::ZERO, |swing, _| {
            let offset = target - start - swing * (THROW_STEPS + 1.0);
            yaw_pitch(yaw_toward(offset), launch_pitch(offset, THROW_SPEED))
                * Vec3::NEG_Z
                * THROW_SPEED
                * STEP_SECONDS
        });
        self.script.then(0.15, side, Goal::Body(drawn_back).trigger(false));
        self.script.then(THROW_STEPS * STEP_SECONDS, side, Goal::Swing(swing * THROW_STEPS).key());
        self.script.then(STEP_SECONDS, side, Goal::Swing(swing).squeeze(false));
        Ok(())
    }

    fn reload(&mut self, sight: &Sight<'_>) -> Outcome {
        let (main, spare) = (sight.main, sight.main.other());
        let cylinder =
            sight.held(main).and_then(|item| item.cylinder).ok_or("Draw the revolver first")?;
        let source = self.source_of_rounds(&cylinder, sight);
        if source.is_none() && !sight.has_cylinder_to_close() {
            return Err(if cylinder.live_rounds() == CHAMBERS {
                "The revolver is full"
            } else {
                "You need a loader"
            });
        }
        if sight.is_one_handed() {
            self.reload_by_button(&cylinder, sight);
            return Ok(());
        }

        let gun = Pose::new(
            Vec3::new(0.09 * main.sign(), -0.19, -0.36),
            yaw_pitch(0.5 * main.sign(), -0.15),
        );
        let raised = Goal::View(gun).trigger(false);
        // The gun moves while it is shut, so that the move is not taken for a flick.
        self.script.then(0.25, main, raised);
        if !cylinder.is_open() {
            self.script.then(0.12, main, raised);
            self.script.then(0.15, main, raised).pressing(Press::Reload);
        }
        if let Some(source) = source {
            let mouth = gun
                * Pose::at(
                    revolver::CYLINDER - revolver::HANDLE
                        + Vec3::new(-0.04 * main.sign(), 0.0, 0.03),
                );
            let in_hand = matches!(source, Goal::Rest);
            self.script.then(REACH, spare, source.squeeze(in_hand)).and(main, raised);
            self.script.then(SETTLE, spare, source.squeeze(true)).and(main, raised);
            self.script.then(0.3, spare, Goal::View(mouth).key()).and(main, raised);
            self.script.then(0.1, spare, Goal::Rest.squeeze(false)).and(main, raised);
        }
        self.flicks_owed = MOST_FLICKS;
        Ok(())
    }

    /// Flicks a loaded cylinder shut. Turning at that moment can spoil a flick, so it tries again.
    pub(super) fn close_cylinder(&mut self, sight: &Sight<'_>) {
        if self.flicks_owed == 0 || !sight.has_cylinder_to_close() {
            self.flicks_owed = 0;
            return;
        }
        self.flicks_owed -= 1;
        let toward = revolver::open_side(self.limbs[sight.main].palm, sight.main);
        self.script.then(0.15, sight.main, Goal::Stroke(toward * 0.15).trigger(false));
        self.script.then(SETTLE, sight.main, Goal::Rest.key());
    }

    /// Where the spare hand must go for rounds that would change the cylinder. `Rest` if it has
    /// them.
    fn source_of_rounds(&self, cylinder: &Cylinder, sight: &Sight<'_>) -> Option<Goal> {
        let is_of_use = |item: &Item| match item.kind {
            ItemKind::Loader(rounds) => cylinder.chambers != [Chamber::Loaded(rounds); CHAMBERS],
            ItemKind::Round(_) => cylinder.live_rounds() < CHAMBERS,
            _ => false,
        };
        let in_hand =
            sight.held(sight.main.other()).filter(|item| is_of_use(item)).map(|_| Goal::Rest);
        let in_sight =
            sight.item().filter(|&item| is_of_use(&sight.game.state.items[item])).map(Goal::Item);
        let worn = sight.worn().filter(|(_, item, _)| is_of_use(item));
        let on_belt = worn
            .max_by_key(|&(index, ..)| Some(index) == self.newest_loader)
            .map(|(.., slot)| Goal::Slot(slot));
        in_hand.or(in_sight).or(on_belt)
    }
}
