//! The images that a file's textures use.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{ImageReader, RgbaImage};

use super::container::Container;
use super::damaged;
use crate::fault::{Fault, Result};
use crate::limits;

const LARGEST_SIDE: u32 = 4096;

/// Each as it is stored, or why it cannot be had, until it is decoded.
pub struct Images<'a>(BTreeMap<usize, Result<Cow<'a, [u8]>>>);

impl<'a> Images<'a> {
    /// Fails only where they pass a limit.
    pub fn find(container: &'a Container<'_>) -> Result<Self> {
        let (mut found, mut pixels) = (BTreeMap::new(), 0);
        for texture in &container.document.as_json().textures {
            let index = texture.source.value();
            if found.contains_key(&index) {
                continue;
            }
            let stored = stored(container, index);
            let [width, height] = stored.as_deref().ok().and_then(size_of).unwrap_or_default();
            limits::IMAGE_SIDE.check(width.max(height)).map_err(|fault| fault.at(place(index)))?;
            pixels += u64::from(width) * u64::from(height);
            limits::PIXELS.check(pixels)?;
            container.check_bytes_read()?;
            found.insert(index, stored);
        }
        Ok(Self(found))
    }

    pub fn decode(&mut self, index: usize) -> Result<RgbaImage> {
        let stored = self.0.remove(&index).unwrap_or_else(|| Err(damaged("it is missing")));
        stored.and_then(|bytes| decode(&bytes)).map_err(|fault| fault.at(place(index)))
    }
}

fn place(index: usize) -> String {
    format!("image {index}")
}

fn stored<'a>(container: &'a Container<'_>, index: usize) -> Result<Cow<'a, [u8]>> {
    let document = &container.document;
    let json = document.as_json().images.get(index).ok_or_else(|| damaged("it is missing"))?;
    match (json.buffer_view.and_then(|view| document.views().nth(view.value())), &json.uri) {
        (Some(view), _) => container.view(&view).map(Cow::Borrowed),
        (None, Some(uri)) => container.fetch(uri).map(Cow::Owned),
        (None, None) => Err(damaged("it has no data")),
    }
}

fn size_of(bytes: &[u8]) -> Option<[u32; 2]> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    reader.into_dimensions().ok().map(Into::into)
}

fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    let decoded = image::load_from_memory(bytes);
    let image = decoded.map_err(|error| Fault::new(error, "save it as PNG or JPEG"))?.into_rgba8();
    let [width, height] = [image.width(), image.height()].map(|side| side.clamp(1, LARGEST_SIDE));
    let fits = (width, height) == image.dimensions();
    Ok(if fits { image } else { imageops::resize(&image, width, height, FilterType::Triangle) })
}
