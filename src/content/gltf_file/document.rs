//! The JSON of a glTF file, checked.

use gltf::json::validation::{Error, Validate};
use gltf::json::{Path, Root};
use serde_json::Value;

use super::{bulk, damaged};
use crate::fault::{Fault, Result};

pub fn parse(json: &str) -> Result<gltf::Document> {
    bulk::check_json(json)?;
    // Only the first error knows its line.
    let mut root: Root = serde_json::from_str(json)
        .or_else(|error| as_the_library_wants(json).ok_or(error))
        .map_err(|error| damaged(format!("this is not valid glTF: {error}")))?;
    check_extensions(&root)?;
    root.extensions_required.clear();
    check_what_the_library_trusts(&root)?;
    let mut errors = Vec::new();
    root.validate(&root, Path::new, &mut |path, error| {
        // An accessor with no view is all zeros. Blender writes such for shape keys.
        let is_zeros = |path: &str| path.starts_with("accessors") && path.ends_with("].bufferView");
        if error != Error::Missing || !is_zeros(path().as_str()) {
            errors.push((path(), error));
        }
    });
    match errors.is_empty() {
        true => Ok(gltf::Document::from_json_without_validation(root)),
        false => Err(damaged(gltf::Error::Validation(errors))),
    }
}

/// The gltf crate refuses an empty scene, and an animation of anything but a node. Both are valid.
fn as_the_library_wants(json: &str) -> Option<Root> {
    let Ok(Value::Object(mut root)) = serde_json::from_str(json) else { return None };
    root.remove("animations");
    for scene in root.get_mut("scenes").and_then(Value::as_array_mut).into_iter().flatten() {
        scene.as_object_mut()?.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    serde_json::from_str(&Value::Object(root).to_string()).ok()
}

fn check_extensions(root: &Root) -> Result<()> {
    // Blender calls it optional, and yet leaves the copies out of the scene.
    if root.extensions_used.iter().any(|name| name == "EXT_mesh_gpu_instancing") {
        let problem = "it uses GPU instances (EXT_mesh_gpu_instancing), which are not supported";
        return Err(Fault::new(problem, "export it again with GPU Instances unticked"));
    }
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
