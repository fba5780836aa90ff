//! `--views`: what another program needs to draw the same frames, and pictures to hold its own to.

use std::path::Path;

use glam::Vec3;
use serde::Serialize;

use super::easel::Easel;
use super::figures::Drawing;
use crate::content::lamp::{Lamp, LampShape};
use crate::content::level::{EntityKind, Level};
use crate::fault::{Fault, Result};
use crate::scene::{Eye, Scene};

const FRAMES_BETWEEN_PICTURES: usize = 22;

pub struct Views<'a> {
    folder: &'a Path,
    easel: &'a Easel,
    listing: Listing,
}

#[derive(Serialize)]
struct Listing {
    drawing: Drawing,
    lamps: Vec<Light>,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct Light {
    position: Vec3,
    direction: Vec3,
    /// Colour times candela; for a sun, times lux.
    light: Vec3,
    reach: f32,
    shape: LampShape,
}

#[derive(Serialize)]
struct Frame {
    /// Each one's position, and its rotation as x, y, z and w.
    eyes: [(Vec3, glam::Quat); 2],
    vertical_radians: f32,
    is_timed: bool,
    /// Its number, if one was saved.
    picture: Option<usize>,
}

impl<'a> Views<'a> {
    pub fn new(folder: &'a Path, easel: &'a Easel, level: &Level) -> Self {
        let lamps = level.entities.iter().filter_map(|entity| {
            let EntityKind::Lamp(lamp) = entity.kind else { return None };
            let Lamp { position, direction, light, shape, .. } = lamp;
            Some(Light { position, direction, light, reach: lamp.reach(), shape })
        });
        let (drawing, lamps) = (easel.describe(), lamps.collect());
        Self { folder, easel, listing: Listing { drawing, lamps, frames: Vec::new() } }
    }

    /// Of the frame that has just been drawn.
    pub fn note(&mut self, scene: &Scene, is_timed: bool) -> Result<()> {
        let (eyes, number) = (Eye::pair(scene.head), self.listing.frames.len());
        let picture = number.is_multiple_of(FRAMES_BETWEEN_PICTURES).then_some(number);
        self.listing.frames.push(Frame {
            eyes: eyes.map(|eye| (eye.pose.position, eye.pose.rotation)),
            vertical_radians: eyes[0].fov.up - eyes[0].fov.down,
            is_timed,
            picture,
        });
        picture.map_or(Ok(()), |number| {
            let picture = self.easel.target.read(&self.easel.gpu)?;
            self.write(&format!("outcast-{number:04}.png"), |path| {
                picture.save(path).map_err(std::io::Error::other)
            })
        })
    }

    pub fn finish(self) -> Result<()> {
        self.write("views.json", |path| std::fs::write(path, serde_json::to_vec(&self.listing)?))
    }

    fn write(&self, name: &str, write: impl FnOnce(&Path) -> std::io::Result<()>) -> Result<()> {
        let path = self.folder.join(name);
        let written = std::fs::create_dir_all(self.folder).and_then(|()| write(&path));
        written.map_err(|error| Fault::writing(&path, &error))
    }
}
