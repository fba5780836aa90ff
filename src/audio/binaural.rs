//! Makes a sound seem to come from a place, by what the air, a round head and its ears do to it.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec3;
use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::effect::Effect;
use kira::info::Info;

use super::signal::{Corner, DelayLine, Shelf, gain, glide, glide_rate};
use crate::math::progress;

const HEAD_RADIUS_METRES: f32 = 0.0875;
const SOUND_METRES_PER_SECOND: f32 = 343.0;
const RADIUS_SECONDS: f32 = HEAD_RADIUS_METRES / SOUND_METRES_PER_SECOND;
const SHADOW_HERTZ: f32 = 2.0 / RADIUS_SECONDS / TAU;
/// The shadow leaves the bass alone. This much lean gives a dull sound a side on speakers too.
const LEAN_DECIBELS: f32 = 1.5;

pub const FULL_STRENGTH_METRES: f32 = 1.5;
/// Nature's 1 would lose a footstep across a yard, on which the player's life depends.
const FALL_OFF_POWER: f32 = 0.7;
const FADE_OUT_METRES: [f32; 2] = [60.0, 90.0];

/// The air and the back of the outer ear both take from what is above this.
const TREBLE_HERTZ: f32 = 4_000.0;
const AIR_DECIBELS_PER_METRE: f32 = -0.2;
const BEHIND_TREBLE_DECIBELS: f32 = -8.0;
const BEHIND_DECIBELS: f32 = -1.5;
/// The outer ear favours this band from above, and cuts it from below.
const HEIGHT_BAND_HERTZ: [f32; 2] = [6_000.0, 9_000.0];
const HEIGHT_BAND_SHARE: f32 = 0.8;

/// Long enough to hide the steps between frames, and too short to be felt as lag.
const GLIDE_SECONDS: f32 = 0.015;

pub fn fall_off(metres: f32) -> f32 {
    let [begins, ends] = FADE_OUT_METRES;
    (FULL_STRENGTH_METRES / metres).min(1.0).powf(FALL_OFF_POWER) * progress(metres, ends, begins)
}

/// How a sound arrives at one ear.
#[derive(Clone, Copy)]
struct Path {
    delay_seconds: f32,
    treble: f32,
    gain: f32,
}

impl Path {
    /// `facing` is 1 when the ear points at the sound, and -1 when it points away.
    fn new(facing: f32, level: f32) -> Self {
        let from_axis = facing.clamp(-1.0, 1.0).acos();
        let round_the_head = (from_axis - FRAC_PI_2).max(0.0);
        Self {
            // Woodworth's formula.
            delay_seconds: RADIUS_SECONDS * (round_the_head + round_the_head.sin()),
            // Brown and Duda's: deepest at 150°, since straight opposite the waves meet again.
            treble: 1.05 + 0.95 * (from_axis * 180.0 / 150.0).cos(),
            gain: level * gain(LEAN_DECIBELS * facing),
        }
    }
}

/// Everything that a place does to a sound.
#[derive(Clone, Copy)]
pub struct Placement {
    treble: f32,
    height_band: f32,
    /// To the left ear and the right.
    paths: [Path; 2],
}

impl Placement {
    /// `offset` is in the head's space. In mono it has no side, as two delays added sound hollow.
    pub fn new(offset: Vec3, is_mono: bool) -> Self {
        let metres = offset.length();
        // Within the head the direction fades, so that it cannot flip from ear to ear.
        let direction = offset / metres.max(2.0 * HEAD_RADIUS_METRES);
        let rightward = if is_mono { 0.0 } else { direction.x };
        let behind = direction.z.max(0.0);
        let level = fall_off(metres) * gain(BEHIND_DECIBELS * behind);
        Self {
            treble: gain(AIR_DECIBELS_PER_METRE * metres + BEHIND_TREBLE_DECIBELS * behind),
            height_band: HEIGHT_BAND_SHARE * direction.y,
            paths: [Path::new(-rightward, level), Path::new(rightward, level)],
        }
    }

    fn glide_toward(&mut self, goal: &Self, rate: f32) {
        glide(&mut self.treble, goal.treble, rate);
        glide(&mut self.height_band, goal.height_band, rate);
        for (path, goal) in self.paths.iter_mut().zip(&goal.paths) {
            glide(&mut path.delay_seconds, goal.delay_seconds, rate);
            glide(&mut path.treble, goal.treble, rate);
            glide(&mut path.gain, goal.gain, rate);
        }
    }
}

pub struct Binaural {
    news: CommandReader<Placement>,
    goal: Placement,
    placement: Placement,
    treble: Shelf,
    height_band: [Shelf; 2],
    history: DelayLine,
    shadows: [Shelf; 2],
}

impl Binaural {
    /// The effect, and the means to move it.
    pub fn new(placement: Placement) -> (Self, CommandWriter<Placement>) {
        let (writer, news) = command_writer_and_reader();
        let effect = Self {
            news,
            goal: placement,
            placement,
            treble: Shelf::default(),
            height_band: Default::default(),
            history: DelayLine::new(RADIUS_SECONDS * (FRAC_PI_2 + 1.0)),
            shadows: Default::default(),
        };
        (effect, writer)
    }
}

impl Effect for Binaural {
    fn on_start_processing(&mut self) {
        self.goal = self.news.read().unwrap_or(self.goal);
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let dt = dt as f32;
        let rate = glide_rate(GLIDE_SECONDS, dt);
        let [treble, shadow] = [TREBLE_HERTZ, SHADOW_HERTZ].map(|hertz| Corner::new(hertz, dt));
        let [band_bottom, band_top] = HEIGHT_BAND_HERTZ.map(|hertz| Corner::new(hertz, dt));
        for frame in frames {
            self.placement.glide_toward(&self.goal, rate);
            let dulled = self.treble.filter(frame.as_mono().left, treble, self.placement.treble);
            let above_bottom = dulled - self.height_band[0].filter(dulled, band_bottom, 0.0);
            let band = self.height_band[1].filter(above_bottom, band_top, 0.0);
            self.history.push(dulled + band * self.placement.height_band);
            let [left, right] = [0, 1].map(|ear| {
                let path = self.placement.paths[ear];
                let arriving = self.history.between(path.delay_seconds / dt);
                self.shadows[ear].filter(arriving, shadow, path.treble) * path.gain
            });
            *frame = Frame::new(left, right);
        }
    }
}
