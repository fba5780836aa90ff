//! Where the replay has got to, and how the model is turned.

use std::f32::consts::FRAC_PI_4;

use glam::FloatExt;

use crate::game::story::{Incident, Story, Twist};
use crate::math::plan_distance;

pub const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 8.0, 0.5];
const ZOOM_STEP: f32 = 1.6;
/// In the level's metres, from the middle of the table to its rim, at the closest zoom.
const LEAST_RADIUS: f32 = 5.0;
/// The room left round a sighting.
const SIGHTING_MARGIN: f32 = 5.0;
/// Of the way to a new turn or zoom, each second.
const QUICKNESS: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Play,
    Speed,
    /// To a fraction of the way through.
    Seek(f32),
    Previous,
    Next,
    /// These two by 1 or -1.
    Turn(f32),
    Zoom(f32),
}

pub struct Playhead {
    pub incidents: Vec<Incident>,
    pub span: [f32; 2],
    pub seconds: f32,
    pub is_playing: bool,
    /// Among [`SPEEDS`].
    pub speed: usize,
    /// Each as it is shown, and as it was asked for.
    pub turn: [f32; 2],
    pub zoom: [f32; 2],
    /// Of the whole level.
    radius: f32,
}

impl Playhead {
    pub fn new(story: &Story, radius: f32) -> Self {
        Self {
            incidents: story.incidents.clone(),
            span: story.span(),
            seconds: story.span()[0],
            is_playing: true,
            speed: 0,
            turn: [0.0; 2],
            zoom: [1.0; 2],
            radius,
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        if self.is_playing {
            self.seek(self.seconds + seconds * SPEEDS[self.speed]);
            self.is_playing = self.seconds < self.span[1];
        }
        for [shown, wanted] in [&mut self.turn, &mut self.zoom] {
            *shown = shown.lerp(*wanted, (QUICKNESS * seconds).min(1.0));
        }
    }

    pub fn seek(&mut self, seconds: f32) {
        self.seconds = seconds.clamp(self.span[0], self.span[1]);
    }

    pub fn sightings(&self) -> impl DoubleEndedIterator<Item = &Incident> {
        self.incidents.iter().filter(|incident| incident.is_sighting())
    }

    pub fn previous(&self) -> Option<&Incident> {
        self.sightings().rfind(|sighting| sighting.seconds < self.seconds)
    }

    pub fn next(&self) -> Option<&Incident> {
        self.sightings().find(|sighting| sighting.seconds > self.seconds)
    }

    pub fn work(&mut self, control: Control) {
        match control {
            Control::Play => {
                self.is_playing = !self.is_playing;
                if self.seconds >= self.span[1] {
                    self.seconds = self.span[0];
                }
            }
            Control::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Control::Seek(fraction) => self.seek(self.span[0].lerp(self.span[1], fraction)),
            Control::Previous => self.stop_at(self.previous().cloned()),
            Control::Next => self.stop_at(self.next().cloned()),
            Control::Turn(way) => self.turn[1] += way * FRAC_PI_4,
            Control::Zoom(way) => self.zoom_to(self.zoom[1] * ZOOM_STEP.powf(way)),
        }
    }

    /// Close enough to see both who saw and who was seen.
    fn stop_at(&mut self, sighting: Option<Incident>) {
        let Some(Incident { seconds, twist: Twist::Sighting { eye, .. }, at, .. }) = sighting
        else {
            return;
        };
        (self.seconds, self.is_playing) = (seconds, false);
        self.zoom_to(self.radius / (plan_distance(eye, at) / 2.0 + SIGHTING_MARGIN));
    }

    fn zoom_to(&mut self, zoom: f32) {
        self.zoom[1] = zoom.min(self.radius / LEAST_RADIUS).max(1.0);
    }
}
