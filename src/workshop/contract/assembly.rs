//! Writes a level as binary glTF: the kit's meshes, materials and lamps, under new nodes.

use std::collections::BTreeMap;

use glam::Mat4;
use gltf::Glb;
use serde_json::{Value, json};

use super::builder::{Content, Part};
use crate::fault::{Fault, Result};

const KIT: &[u8] = include_bytes!("../../../assets/models/modules.glb");

fn broken_kit(problem: impl std::fmt::Display) -> Fault {
    Fault::new(problem, "rebuild it with scripts/build-assets").at("the building kit")
}

pub fn glb(parts: &[Part]) -> Result<Vec<u8>> {
    let mut glb = Glb::from_slice(KIT).map_err(broken_kit)?;
    let mut document: Value = serde_json::from_slice(&glb.json).map_err(broken_kit)?;
    let originals: Vec<Value> =
        serde_json::from_value(document["nodes"].take()).map_err(broken_kit)?;
    let modules: BTreeMap<_, _> =
        originals.iter().filter_map(|node| Some((node["name"].as_str()?, node))).collect();

    let (mut nodes, mut roots) = (Vec::new(), Vec::new());
    for Part { name, frame, content } in parts {
        let mut node = match content {
            Content::Entity(properties) => json!({ "extras": properties }),
            Content::Module(module) => {
                let missing = || broken_kit(format!("it has no module `{module}`"));
                copy(
                    modules.get(module.as_str()).ok_or_else(missing)?,
                    name,
                    &originals,
                    &mut nodes,
                )
            }
        };
        node["name"] = json!(name);
        node["matrix"] = json!(Mat4::from(*frame).to_cols_array());
        roots.push(nodes.len());
        nodes.push(node);
    }
    document["nodes"] = Value::Array(nodes);
    document["scenes"] = json!([{ "nodes": roots }]);
    glb.json = document.to_string().into_bytes().into();
    glb.to_vec().map_err(broken_kit)
}

/// Adds copies of a node's descendants to `nodes`, and gives back one of the node itself.
fn copy(original: &Value, part: &str, originals: &[Value], nodes: &mut Vec<Value>) -> Value {
    let mut node = original.clone();
    if let Some((_, suffix)) = original["name"].as_str().and_then(|name| name.split_once('/')) {
        node["name"] = json!(format!("{part}{suffix}"));
    }
    for child in node.get_mut("children").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(original) = child.as_u64().and_then(|index| originals.get(index as usize)) {
            let copied = copy(original, part, originals, nodes);
            *child = json!(nodes.len());
            nodes.push(copied);
        }
    }
    node
}
