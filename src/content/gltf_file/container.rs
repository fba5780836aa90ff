//! The JSON of a glTF file, checked, and the bytes that it refers to.

use std::borrow::Cow;
use std::path::{Component, Path};

use base64::Engine;
use gltf::buffer::{Source, View};
use gltf::json::Root;

use super::damaged;
use crate::fault::{Fault, Result};
use crate::text;

const GLB_HEADER_BYTES: usize = 12;

pub struct Container<'a> {
    pub document: gltf::Document,
    buffers: Vec<Cow<'a, [u8]>>,
    folder: Option<&'a Path>,
}

impl<'a> Container<'a> {
    pub fn open(bytes: &'a [u8], folder: Option<&'a Path>) -> Result<Self> {
        let (json, mut blob) = split(bytes)?;
        let mut root: Root = serde_json::from_str(&text::decode(&json))
            .map_err(|error| damaged(format!("this is not valid glTF: {error}")))?;
        check_extensions(&root)?;
        root.extensions_required.clear();
        check_what_the_library_trusts(&root)?;
        let document = gltf::Document::from_json(root).map_err(damaged)?;

        let mut container = Self { document, buffers: Vec::new(), folder };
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
        std::fs::read(&path).map_err(|error| {
            let problem = format!("cannot read {}: {error}", path.display());
            Fault::new(problem, "keep it beside the .gltf file, or export as glTF Binary (.glb)")
        })
    }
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

fn check_extensions(root: &Root) -> Result<()> {
    for name in &root.extensions_required {
        let (what, cure) = match name.as_str() {
            "KHR_lights_punctual" | "KHR_texture_transform" => continue,
            // These only refine how a surface looks.
            name if name.starts_with("KHR_materials_") => continue,
            "KHR_draco_mesh_compression" => {
                ("Draco compression", "export it again with Data > Compression unticked")
            }
            "EXT_texture_webp" | "KHR_texture_basisu" => {
                ("compressed images", "export it again with Images set to Automatic or JPEG")
            }
            _ => ("an extension", "export it again without compression or that extension"),
        };
        return Err(Fault::new(format!("it needs {what} ({name}), which is not supported"), cure));
    }
    Ok(())
}

/// The gltf crate indexes by these without looking.
fn check_what_the_library_trusts(root: &Root) -> Result<()> {
    for (index, mesh) in root.meshes.iter().enumerate() {
        let mut used = mesh.primitives.iter().flat_map(|primitive| primitive.attributes.values());
        if let Some(missing) = used.find(|accessor| root.get(**accessor).is_none()) {
            return Err(
                damaged(format!("accessor {missing} is missing")).at(format!("mesh {index}"))
            );
        }
    }
    let lights = root.extensions.as_ref().and_then(|all| all.khr_lights_punctual.as_ref());
    let light_count = lights.map_or(0, |extension| extension.lights.len());
    for (index, node) in root.nodes.iter().enumerate() {
        let lamp = node.extensions.as_ref().and_then(|all| all.khr_lights_punctual.as_ref());
        if lamp.is_some_and(|lamp| lamp.light.value() >= light_count) {
            return Err(damaged("its lamp is missing").at(format!("node {index}")));
        }
    }
    Ok(())
}
