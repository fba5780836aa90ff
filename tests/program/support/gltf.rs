//! Writes small levels as glTF: each solid is a scaled unit cube, as a designer's first level is.

use base64::Engine;
use serde_json::{Value, json};

pub fn block(name: &str, min: [f32; 3], max: [f32; 3], properties: Value) -> Value {
    let centre = [0, 1, 2].map(|axis| min[axis].midpoint(max[axis]));
    let size = [0, 1, 2].map(|axis| max[axis] - min[axis]);
    json!({"name": name, "mesh": 0, "translation": centre, "scale": size, "extras": properties})
}

pub fn empty(name: &str, at: [f32; 3], properties: Value) -> Value {
    json!({"name": name, "translation": at, "extras": properties})
}

/// A floor and a spawn, which are nodes 0 and 1, and then `more`.
pub fn yard(more: impl IntoIterator<Item = Value>) -> Value {
    let floor =
        block("Floor", [-20.0, -0.2, -20.0], [20.0, 0.0, 20.0], json!({"surface": "ground"}));
    document(
        [floor, empty("Spawn", [0.0; 3], json!({"entity": "spawn"}))]
            .into_iter()
            .chain(more)
            .collect(),
    )
}

pub fn document(nodes: Vec<Value>) -> Value {
    let corners = (0..8)
        .flat_map(|corner| [1, 2, 4].map(|bit| if corner & bit == 0 { -0.5f32 } else { 0.5 }));
    let faces =
        [[0u8, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    let indices = faces.into_iter().flat_map(|[a, b, c, d]| [a, b, c, a, c, d]);
    let bytes: Vec<u8> = corners.flat_map(f32::to_le_bytes).chain(indices).collect();
    let is_child = |index: &usize| {
        nodes
            .iter()
            .filter_map(|node| node["children"].as_array())
            .flatten()
            .any(|child| child == index)
    };
    let roots: Vec<_> = (0..nodes.len()).filter(|index| !is_child(index)).collect();
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": roots}],
        "nodes": nodes,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 8, "type": "VEC3", "min": [-0.5, -0.5, -0.5], "max": [0.5, 0.5, 0.5]},
            {"bufferView": 1, "componentType": 5121, "count": 36, "type": "SCALAR"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 96}, {"buffer": 0, "byteOffset": 96, "byteLength": 36}],
        "buffers": [{
            "byteLength": bytes.len(),
            "uri": format!("data:application/octet-stream;base64,{}", base64::engine::general_purpose::STANDARD.encode(bytes)),
        }],
    })
}
