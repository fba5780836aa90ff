//! What `outcast bench --views` writes.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Views {
    pub drawing: Drawing,
    pub lamps: Vec<Lamp>,
    pub frames: Vec<Frame>,
}

#[derive(Deserialize)]
pub struct Drawing {
    pub eye_pixels: [u32; 2],
    pub msaa: u32,
}

#[derive(Deserialize)]
pub struct Lamp {
    pub position: [f32; 3],
    pub direction: [f32; 3],
    /// Colour times candela; for a sun, times lux.
    pub light: [f32; 3],
    pub reach: f32,
    pub shape: Shape,
}

#[derive(Deserialize)]
pub enum Shape {
    Point,
    Spot { inner: f32, outer: f32 },
    Sun,
}

#[derive(Deserialize)]
pub struct Frame {
    pub eyes: [([f32; 3], [f32; 4]); 2],
    pub vertical_radians: f32,
    pub is_timed: bool,
    pub picture: Option<usize>,
}
