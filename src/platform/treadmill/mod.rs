//! Treadmills that speak to the game directly, and not by working a controller's stick.

mod gamepad;
mod kat;
mod omni;
mod osc;

use std::time::{Duration, Instant};

use glam::{Quat, Vec2, Vec3};

use crate::content::rules::Rules;
use crate::fault::{Fault, Result};
use crate::input::InputFrame;
use crate::math::wrap_angle;
use crate::settings::{self, Heading, TreadmillDevice};

/// A device that says that it is moving, and then nothing new for this long, has gone.
const SILENCE: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(2);
/// In m/s. Nobody runs faster.
const FASTEST: f32 = 10.0;
/// A stick may read this far beyond its travel, at a corner.
const OVERTRAVEL: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    /// Right and forward, as shares of the top speed, from a heading that the device does not give.
    Stick(Vec2),
    /// In m/s, in the space of a body whose yaw has no fixed relation to the room.
    Body { velocity: Vec3, yaw: f32, is_calibrating: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Reading {
    motion: Motion,
    /// Whether the device has shown a sign of life since it was last read.
    is_fresh: bool,
}

trait Device {
    fn read(&mut self) -> Result<Reading>;
}

pub struct Treadmill {
    settings: settings::Treadmill,
    device: Option<Box<dyn Device>>,
    last_try: Option<Instant>,
    last_fresh: Option<Instant>,
    /// From the device's yaw, or from none, to play space.
    yaw_offset: Option<f32>,
    /// Why it is not walking the player, if it is not.
    pub fault: Option<Fault>,
}

fn nonsense() -> Fault {
    Fault::new("the treadmill sends nonsense", "restart its software; an axis runs from -1 to 1")
}

impl Treadmill {
    pub fn new(settings: &settings::Treadmill) -> Self {
        Self {
            settings: settings.clone(),
            device: None,
            last_try: None,
            last_fresh: None,
            yaw_offset: None,
            fault: None,
        }
    }

    /// The way that the head faces next is taken for the body's.
    pub fn calibrate(&mut self) {
        self.yaw_offset = None;
    }

    /// Puts its velocity in the frame. Returns a fault as it first arises.
    pub fn drive(&mut self, frame: &mut InputFrame, rules: &Rules, now: Instant) -> Option<Fault> {
        // Another speed is no reason to lose the calibration.
        self.settings.gain = rules.settings.treadmill.gain;
        if self.settings != rules.settings.treadmill {
            *self = Self::new(&rules.settings.treadmill);
        }
        if self.settings.device == TreadmillDevice::Stick {
            return None;
        }
        if frame.recentre {
            self.calibrate();
        }
        let motion = self.read(now);
        let walk = motion.as_ref().ok().and_then(|&motion| self.walk(motion, frame, rules));
        (frame.treadmill, frame.treadmill_yaw) =
            (walk.map(|(way, _)| Vec2::new(way.x, way.z)), walk.and_then(|(_, yaw)| yaw));
        let before = std::mem::replace(&mut self.fault, motion.err());
        self.fault.clone().filter(|fault| before.as_ref() != Some(fault))
    }

    fn read(&mut self, now: Instant) -> Result<Motion> {
        let device = match &mut self.device {
            Some(device) => device,
            None if let Some(fault) = self
                .fault
                .clone()
                .filter(|_| self.last_try.is_some_and(|then| now - then < RETRY)) =>
            {
                return Err(fault);
            }
            None => {
                self.last_try = Some(now);
                self.device.insert(open(&self.settings)?)
            }
        };
        let Reading { motion, is_fresh } = device.read()?;
        let (speed, is_sane) = match motion {
            Motion::Stick(stick) => (stick.length(), stick.length() <= OVERTRAVEL),
            Motion::Body { velocity, yaw, .. } => {
                (velocity.length(), velocity.length() <= FASTEST && yaw.is_finite())
            }
        };
        let last_fresh =
            *self.last_fresh.insert(self.last_fresh.filter(|_| !is_fresh).unwrap_or(now));
        if is_sane && speed > 0.0 && now - last_fresh > SILENCE {
            return Err(Fault::new(
                "the treadmill has gone silent",
                "check its software and its cable, or choose Stick under Settings > Walking",
            ));
        }
        is_sane.then_some(motion).ok_or_else(nonsense)
    }

    /// The velocity in play space, and the body's yaw if that is known.
    fn walk(
        &mut self,
        motion: Motion,
        frame: &InputFrame,
        rules: &Rules,
    ) -> Option<(Vec3, Option<f32>)> {
        let gaze = frame.head?.yaw();
        let (velocity, body) = match motion {
            Motion::Body { velocity, yaw, is_calibrating } => {
                self.yaw_offset.take_if(|_| is_calibrating);
                let offset = *self.yaw_offset.get_or_insert(gaze - yaw);
                (velocity * f32::from(!is_calibrating), Some(wrap_angle(yaw + offset)))
            }
            Motion::Stick(stick) => {
                let is_pushed = stick.length() > rules.tuning.walk.dead_zone / 2.0;
                let stick =
                    stick.clamp_length_max(1.0) * rules.tuning.walk.speed * f32::from(is_pushed);
                let body = match self.settings.heading {
                    // Its maker's own code turns it by the gaze.
                    _ if self.settings.device == TreadmillDevice::Omni => None,
                    Heading::Head => None,
                    Heading::Waist => frame.waist.map(|waist| waist.yaw()),
                    Heading::Hand => {
                        frame.hands[rules.settings.spare_hand()].aim.map(|aim| aim.yaw())
                    }
                    Heading::Room => Some(*self.yaw_offset.get_or_insert(gaze)),
                };
                (Vec3::new(stick.x, 0.0, -stick.y), body)
            }
        };
        Some((Quat::from_rotation_y(body.unwrap_or(gaze)) * velocity * self.settings.gain, body))
    }
}

fn open(settings: &settings::Treadmill) -> Result<Box<dyn Device>> {
    Ok(match settings.device {
        TreadmillDevice::Gamepad | TreadmillDevice::Stick => Box::new(gamepad::Pad::open()?),
        TreadmillDevice::Kat => Box::new(kat::Kat::open(&settings.path)?),
        TreadmillDevice::Omni => Box::new(omni::Omni::new(&settings.path)),
        TreadmillDevice::Osc => Box::new(osc::Listener::open(&settings.address)?),
    })
}

#[cfg(test)]
mod tests;
