use std::sync::Arc;

use glam::Vec3;

use super::{EYES, rules_with};
use crate::content::level::Level;
use crate::game::Game;
use crate::game::event::{Event, EventKind};
use crate::game::player::Player;
use crate::input::{InputFrame, Resampler, Sample};
use crate::math::{Pose, Side, ease, facing};

/// Plays by changing `frame` and letting time pass. Everything goes through the resampler.
pub struct Actor {
    pub game: Game,
    pub frame: InputFrame,
    pub events: Vec<Event>,
    /// The head and the drone in the world, and the input, at every step.
    pub heads: Vec<Vec3>,
    pub drone_path: Vec<Vec3>,
    pub inputs: Vec<InputFrame>,
    pub rate: f64,
    resampler: Resampler,
    samples: u32,
    seconds: f64,
}

impl Actor {
    pub fn new(level: Level) -> Self {
        Self::with(level, &[])
    }

    pub fn with(level: Level, overrides: &[(&str, &str)]) -> Self {
        let mut frame = InputFrame { head: Some(Pose::at(Vec3::Y * EYES)), ..InputFrame::idle() };
        for side in Side::BOTH {
            frame.hands[side].grip = Some(Pose::at(Vec3::new(0.3 * side.sign(), 1.3, -0.1)));
        }
        let game = Game::new(Arc::new(level), rules_with(overrides));
        let (events, heads, drone_path, inputs, resampler) = Default::default();
        Self {
            game,
            frame,
            events,
            heads,
            drone_path,
            inputs,
            rate: 90.0,
            resampler,
            samples: 0,
            seconds: 0.0,
        }
    }

    /// Calls `act` with how far through the time each sample is.
    pub fn over(&mut self, seconds: f32, mut act: impl FnMut(&mut InputFrame, f32)) {
        let end = self.seconds + f64::from(seconds);
        while f64::from(self.samples) / self.rate < end - 1e-5 {
            let now = f64::from(self.samples) / self.rate;
            act(&mut self.frame, (now - self.seconds) as f32 / seconds);
            self.resampler.push(Sample { seconds: now, frame: self.frame });
            self.samples += 1;
            while let Some(frame) = self.resampler.next_step() {
                self.game.step(&frame, &mut self.events);
                self.heads.push(self.player().head().position);
                self.drone_path.push(self.drone().flight.position);
                self.inputs.push(frame);
            }
        }
        act(&mut self.frame, 1.0);
        self.seconds = end;
    }

    pub fn wait(&mut self, seconds: f32) {
        self.over(seconds, |_, _| {});
    }

    /// Also plays the step at which the stick is let go.
    pub fn walk(&mut self, stick: [f32; 2], seconds: f32) {
        self.frame.walk = stick.into();
        self.wait(seconds);
        self.frame.walk = glam::Vec2::ZERO;
        self.wait(1.0 / 90.0);
    }

    pub fn tap(&mut self, button: impl Fn(&mut InputFrame, bool)) {
        for is_down in [true, false] {
            button(&mut self.frame, is_down);
            self.wait(1.0 / 9.0);
        }
    }

    pub fn hand(&mut self, side: Side) -> &mut Pose {
        self.frame.hands[side].grip.as_mut().unwrap()
    }

    pub fn head(&mut self) -> &mut Pose {
        self.frame.head.as_mut().unwrap()
    }

    /// Moves hands smoothly through play space.
    pub fn stroke(&mut self, sides: &[Side], by: [f32; 3], seconds: f32) {
        let start = self.frame;
        self.over(seconds, |frame, done| {
            for &side in sides {
                frame.hands[side].grip =
                    start.hands[side].grip.map(|grip| grip.moved(Vec3::from(by) * ease(done)));
            }
        });
    }

    pub fn reach(&mut self, side: Side, to: [f32; 3]) {
        let by = Vec3::from(to) - self.hand(side).position;
        self.stroke(&[side], by.into(), 2.0 / 3.0);
    }

    /// Really walks, leans or ducks: the head and hands all move.
    pub fn step(&mut self, by: [f32; 3], seconds: f32) {
        let start = self.frame;
        self.over(seconds, |frame, done| {
            let moved = |pose: Option<Pose>| pose.map(|pose| pose.moved(Vec3::from(by) * done));
            frame.head = moved(start.head);
            Side::BOTH
                .into_iter()
                .for_each(|side| frame.hands[side].grip = moved(start.hands[side].grip));
        });
    }

    pub fn aim(&mut self, side: Side, direction: [f32; 3]) {
        self.hand(side).rotation = facing(direction.into());
        self.wait(1.0 / 3.0);
    }

    pub fn trigger(&mut self, side: Side, is_down: bool) {
        self.frame.hands[side].trigger = f32::from(is_down);
    }

    pub fn squeeze(&mut self, side: Side, is_down: bool) {
        self.frame.hands[side].squeeze = f32::from(is_down);
        self.wait(1.0 / 3.0);
    }

    pub fn take(&mut self, side: Side, at: [f32; 3]) {
        self.reach(side, at);
        self.squeeze(side, true);
    }

    pub fn fire(&mut self, side: Side) {
        self.tap(|frame, is_down| frame.hands[side].trigger = f32::from(is_down));
    }

    pub fn teleport(&mut self) {
        self.tap(|frame, is_down| frame.hands.right.teleport = is_down);
    }

    pub fn player(&self) -> &Player {
        &self.game.state.players[0]
    }

    pub fn feet(&self) -> Vec3 {
        self.player().body.feet
    }

    pub fn highest_feet(&self) -> f32 {
        self.heads.iter().map(|head| head.y).fold(f32::MIN, f32::max) - EYES
    }

    /// The furthest that the head has moved in one step.
    pub fn largest_move(&self) -> f32 {
        self.heads.array_windows().map(|[a, b]| a.distance(*b)).fold(0.0, f32::max)
    }

    pub fn all(&self, name: &str) -> Vec<&EventKind> {
        self.events.iter().map(|event| &event.kind).filter(|kind| kind.name() == name).collect()
    }

    pub fn count(&self, name: &str) -> usize {
        self.all(name).len()
    }
}
