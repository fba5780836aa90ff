//! A glTF file's parts, and the bytes that it refers to.

use std::borrow::Cow;
use std::cell::Cell;
use std::path::{Component, Path};

use base64::Engine;
use gltf::buffer::{Source, View};

use super::{damaged, document};
use crate::fault::{Fault, Result};
use crate::{files, limits, text};

const GLB_HEADER_BYTES: usize = 12;

pub struct Container<'a> {
    pub document: gltf::Document,
    buffers: Vec<Cow<'a, [u8]>>,
    folder: Option<&'a Path>,
    /// Of the file, and of those that it has asked for.
    bytes_read: Cell<u64>,
}

impl<'a> Container<'a> {
    pub fn open(bytes: &'a [u8], folder: Option<&'a Path>) -> Result<Self> {
        let (json, mut blob) = split(bytes)?;
        let document = document::parse(&text::decode(&json))?;

        let bytes_read = Cell::new(bytes.len() as u64);
        let mut container = Self { document, buffers: Vec::new(), folder, bytes_read };
        let buffers = container.document.buffers().map(|buffer| {
            let bytes = match buffer.source() {
                Source::Bin => blob.take().ok_or_else(|| damaged("its data is missing")),
                Source::Uri(uri) => container.fetch(uri).map(Cow::Owned),
            };
            bytes.map_err(|fault| fault.at(format!("buffer {}", buffer.index())))
        });
        container.buffers = buffers.collect::<Result<_>>()?;
        Ok(container)
    }

    pub fn buffer(&self, buffer: &gltf::Buffer<'_>) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(AsRef::as_ref)
    }

    pub fn view(&self, view: &View<'_>) -> Result<&[u8]> {
        let bytes = || self.buffer(&view.buffer())?.get(view.offset()..)?.get(..view.length());
        bytes().ok_or_else(|| damaged(format!("buffer view {} runs past its data", view.index())))
    }

    /// Reads embedded data, or a file in the level's own folder. Nothing else is reachable.
    pub fn fetch(&self, uri: &str) -> Result<Vec<u8>> {
        if let Some(data) = uri.strip_prefix("data:") {
            let encoded = data.split_once(";base64,").map_or(data, |(_, encoded)| encoded);
            let decoded = base64::engine::general_purpose::STANDARD.decode(encoded);
            return decoded
                .map_err(|error| damaged(format!("its embedded data is broken: {error}")));
        }
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
        let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let is_local = !name.contains(':') && Path::new(&name).components().all(stays_inside);
        let Some(folder) = self.folder.filter(|_| is_local) else {
            let problem = format!("\"{uri}\" is outside the level's folder");
            return Err(Fault::new(
                problem,
                "export as glTF Binary (.glb), which holds everything",
            ));
        };
        let path = folder.join(&name);
        let length = plain_length(folder, name.as_ref()).map_err(|problem| {
            let problem = format!("cannot read {}: {problem}", path.display());
            Fault::new(problem, "keep it beside the .gltf file, or export as glTF Binary (.glb)")
        })?;
        self.bytes_read.update(|bytes| bytes.saturating_add(length));
        self.check_bytes_read()?;
        files::read(&path, limits::LEVEL_BYTES)
    }

    pub fn check_bytes_read(&self) -> Result<()> {
        limits::LEVEL_BYTES.check(self.bytes_read.get())
    }
}

/// A link could lead anywhere, and a pipe or a device might never end.
fn plain_length(folder: &Path, name: &Path) -> Result<u64, String> {
    let (mut path, mut last) = (folder.to_owned(), None);
    for part in name.components().filter(|&part| part != Component::CurDir) {
        path.push(part);
        let found = path.symlink_metadata().map_err(|error| error.to_string())?;
        if last.insert(found).is_symlink() {
            return Err("a level may not follow a link".into());
        }
    }
    let file = last.filter(std::fs::Metadata::is_file);
    file.map(|file| file.len()).ok_or_else(|| "it is not a plain file".into())
}

type Parts<'a> = (Cow<'a, [u8]>, Option<Cow<'a, [u8]>>);

fn split(bytes: &[u8]) -> Result<Parts<'_>> {
    if !bytes.starts_with(b"glTF") {
        return Ok((Cow::Borrowed(bytes), None));
    }
    let length = bytes.get(8..).and_then(<[u8]>::first_chunk).map(|raw| u32::from_le_bytes(*raw));
    if !length.is_some_and(|length| (GLB_HEADER_BYTES..=bytes.len()).contains(&(length as usize))) {
        let cure = "copy or export it again";
        return Err(Fault::new("the file is cut short", cure).at(format!("byte {}", bytes.len())));
    }
    gltf::Glb::from_slice(bytes).map(|glb| (glb.json, glb.bin)).map_err(damaged)
}
