//! A simulated head and two hands. It is told what to do in the terms of a keyboard, and does it
//! by moving, as a person in a headset would. It looks at the game, and only ever emits input.

mod climbing;
mod gestures;
mod handiwork;
mod legs;
mod one_handed;
mod resting;
mod script;
mod sight;

use glam::{Quat, Vec2, Vec3};

use crate::game::Game;
use crate::game::player::Form;
use crate::game::weapons::revolver;
use crate::input::{HANDLE_DEGREES, HandInput, InputFrame, STEP_SECONDS};
use crate::math::{Pose, Side, Sides, approach, yaw_pitch};
use climbing::Climbing;
use script::{Press, Script};

pub use sight::Sight;

const LEAN_METRES: f32 = 0.35;
const LEAN_SPEED: f32 = 5.0;
const LONGEST_ARM: f32 = 1.0;
const REMARK_SECONDS: f32 = 2.0;

/// What the puppet is asked to do in one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    /// The gaze, in play space.
    pub yaw: f32,
    pub pitch: f32,
    /// How far it is turned from the body, on a treadmill.
    pub glance: f32,
    pub walk: Vec2,
    pub turn: f32,
    /// -1 to 1: positive is to the right.
    pub lean: f32,
    pub crouch: bool,
    /// For a drone, which `crouch` makes sink.
    pub rises: bool,
    /// Fire, arm or climb, by what is in hand and in sight.
    pub primary: bool,
    pub teleport: bool,
    pub dash: bool,
    pub pause: bool,
    pub unfocused: bool,
    pub order: Option<Order>,
    pub posing: Option<Posing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// While climbing, a fling.
    Jump,
    /// Takes an item, works a door or a device, or takes hold of a body or lets it go.
    Take,
    Stab,
    Throw,
    Reload,
    DrawRevolver,
    DrawBomb,
    DrawKnife,
    DrawShotgun,
    DrawLauncher,
    /// Chooses the launcher's next kind of shell.
    NextShell,
    Stow,
    /// Opens or closes the drone's panel.
    Panel,
    /// Sets a marker for friends.
    Point,
}

/// One hand moved directly. `primary` is then its trigger.
#[derive(Clone, Copy, Debug)]
pub struct Posing {
    pub side: Side,
    /// In the head's space.
    pub shift: Vec3,
    pub twist: Quat,
    pub toggle_grip: bool,
}

impl Posing {
    pub fn still(side: Side) -> Self {
        Self { side, shift: Vec3::ZERO, twist: Quat::IDENTITY, toggle_grip: false }
    }
}

pub struct Puppet {
    player: usize,
    head: Pose,
    lean: f32,
    limbs: Sides<Limb>,
    script: Script,
    waiting: Option<Order>,
    climbing: Option<Climbing>,
    stick_climb: Option<one_handed::StickClimb>,
    /// How far through two steps its feet are.
    stride: f32,
    before: Intent,
    /// The loader taken last, which is the one most likely wanted.
    newest_loader: Option<usize>,
    flicks_owed: u8,
    remark: Option<(&'static str, f32)>,
}

#[derive(Clone, Copy, Default)]
struct Limb {
    /// The fist's place, and the aim's rotation, in play space.
    palm: Pose,
    trigger: bool,
    squeeze: bool,
}

impl Puppet {
    pub fn new(game: &Game) -> Self {
        let head = Pose::at(Vec3::Y * game.stage.rules.settings.head_height());
        Self {
            player: game.stage.local,
            head,
            lean: 0.0,
            limbs: Sides::from_fn(|side| Limb {
                palm: head * Pose::at(resting::at_ease(side)),
                ..Limb::default()
            }),
            script: Script::default(),
            waiting: None,
            climbing: None,
            stick_climb: None,
            stride: 0.0,
            before: Intent::default(),
            newest_loader: None,
            flicks_owed: 0,
            remark: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.script.is_running() || self.waiting.is_some() || self.flicks_owed > 0
    }

    /// Why the last order came to nothing, for a moment after it did.
    pub fn remark(&self) -> Option<&'static str> {
        self.remark.map(|(words, _)| words)
    }

    pub fn sight<'a>(&self, game: &'a Game) -> Sight<'a> {
        Sight::new(game, self.player, self.head)
    }

    pub fn step(&mut self, game: &Game, intent: &Intent) -> InputFrame {
        let head_before = self.head;
        self.lean = approach(self.lean, intent.lean, LEAN_SPEED * STEP_SECONDS);
        let standing = Pose::turned(Vec3::Y * game.stage.rules.settings.head_height(), intent.yaw);
        self.head = Pose::new(
            standing * (Vec3::X * self.lean * LEAN_METRES),
            yaw_pitch(intent.yaw, intent.pitch),
        );
        self.remark = self
            .remark
            .map(|(words, left)| (words, left - STEP_SECONDS))
            .filter(|&(_, left)| left > 0.0);

        let sight = self.sight(game);
        if sight.player.form == Form::Drone {
            return self.frame_of_a_drone(intent);
        }
        let mut press = None;
        if sight.player.is_acting() && !intent.unfocused {
            press = self.decide(&sight, intent);
        } else if self.climbing.take().is_some() {
            // The button cannot be kept down through a pause, so the hand stays on by itself.
            self.script = Script::default();
        }
        press = self.move_limbs(&sight, intent, head_before).or(press);
        self.before = *intent;
        let mut frame = self.frame(&sight, intent, press);
        self.work_legs(&mut frame, &sight, intent);
        frame
    }

    /// At the head, and turned by its yaw alone.
    fn body(&self) -> Pose {
        Pose::turned(self.head.position, self.head.yaw())
    }

    fn decide(&mut self, sight: &Sight<'_>, intent: &Intent) -> Option<Press> {
        if let Some(posing) = intent.posing {
            (self.script, self.climbing) = Default::default();
            self.pose(posing, intent.primary);
            return (intent.order == Some(Order::Jump)).then_some(Press::Jump);
        }
        // A jump cannot wait for the hands.
        if intent.order == Some(Order::Jump) && !self.is_climbing() && !self.can_jump_by_hand(sight)
        {
            return Some(Press::Jump);
        }
        self.waiting = intent.order.or(self.waiting);
        let is_pointing = sight.is_pointing();
        let climbs = Intent { primary: intent.primary && !is_pointing, ..*intent };
        if sight.is_one_handed()
            && let (true, leap) = self.climb_by_stick(sight, &climbs)
        {
            return leap;
        }
        if (!sight.is_one_handed() && self.climb(sight, &climbs)) || self.script.is_running() {
            return None;
        }
        for side in Side::BOTH {
            let hand = &sight.player.hands[side];
            // A hand left on a hold, by posing or by a pause, stays until a click or a step.
            let hangs_on = hand.hold.is_some() && intent.walk == Vec2::ZERO;
            let uses = intent.primary && (hand.item.is_some() || is_pointing) && side == sight.main;
            self.limbs[side].trigger = uses || (hangs_on && self.limbs[side].trigger);
            self.limbs[side].squeeze &= hand.item.is_some() || hangs_on || sight.drags_with(side);
            self.limbs[side].squeeze |= self.is_bracing(side, sight, intent);
        }
        let clicks = intent.primary && !self.before.primary && !is_pointing;
        if clicks && sight.is_panel_open() {
            // A click beside the panel is meant for something else, and the ray could still cross it.
            return Some(Press::Panel);
        }
        if clicks && sight.has_cylinder_to_close() {
            self.flicks_owed = gestures::MOST_FLICKS;
        }
        self.close_cylinder(sight);
        if self.script.is_running() {
            return None;
        }
        if let Some(order) = self.waiting.take().or(sight.click_order().filter(|_| clicks))
            && let Err(words) = self.begin(order, sight)
        {
            self.remark = Some((words, REMARK_SECONDS));
        }
        None
    }

    fn pose(&mut self, Posing { side, shift, twist, toggle_grip }: Posing, trigger: bool) {
        let (limb, head) = (&mut self.limbs[side], self.head);
        let reach = limb.palm.position + head.rotation * shift - head.position;
        limb.palm = Pose::new(
            head.position + reach.clamp_length_max(LONGEST_ARM),
            (limb.palm.rotation * twist).normalize(),
        );
        limb.trigger = trigger;
        limb.squeeze ^= toggle_grip;
    }

    fn frame_of_a_drone(&self, intent: &Intent) -> InputFrame {
        let mut frame = InputFrame {
            head: Some(self.head),
            walk: intent.walk,
            jump: intent.rises,
            crouch: intent.crouch,
            reload: intent.order == Some(Order::Reload),
            dash: intent.dash,
            focused: !intent.unfocused,
            ..InputFrame::default()
        };
        frame.hands.right.trigger = f32::from(intent.primary || intent.order == Some(Order::Point));
        frame
    }

    fn frame(&self, sight: &Sight<'_>, intent: &Intent, press: Option<Press>) -> InputFrame {
        let hands = Sides::from_fn(|side| {
            let Limb { palm, trigger, squeeze } = self.limbs[side];
            if sight.is_one_handed() && side != sight.main {
                return HandInput::default();
            }
            HandInput {
                grip: Some(
                    palm * Pose::new(
                        Vec3::ZERO,
                        Quat::from_rotation_x(HANDLE_DEGREES.to_radians()),
                    ),
                ),
                aim: Some(palm * Pose::at(aim_offset(sight, side))),
                trigger: f32::from(trigger),
                squeeze: f32::from(squeeze),
                teleport: intent.teleport && side == sight.spare,
            }
        });
        InputFrame {
            head: Some(self.head),
            hands,
            walk: self
                .stick_climb
                .filter(|_| sight.player.hands[sight.main].hold.is_some())
                .map_or(intent.walk, |climb| climb.stick(intent.walk)),
            turn: intent.turn,
            jump: press == Some(Press::Jump),
            reload: press == Some(Press::Reload),
            dash: intent.dash,
            crouch: intent.crouch,
            pause: intent.pause,
            panel: press == Some(Press::Panel),
            focused: !intent.unfocused,
            ..InputFrame::default()
        }
    }
}

/// As on a real controller, a gun's aim ray passes above the fist.
fn aim_offset(sight: &Sight<'_>, side: Side) -> Vec3 {
    if sight.player.hands[side].armed { Vec3::Y * -revolver::HANDLE.y } else { Vec3::ZERO }
}
