//! Holds a file to the limits, from what it says of itself, before any of it is unpacked.

use gltf::mesh::Mode;
use gltf::{Document, Node, Primitive, Semantic};

use crate::fault::Result;
use crate::limits;

/// A point or a line is drawn as a box.
const TRIANGLES_IN_A_STROKE: usize = 12;

pub fn check_json(json: &str) -> Result<()> {
    let (mut rest, mut depth, mut groups, mut values) = (json, 0u64, 0u64, 0u64);
    while let Some(&byte) = rest.as_bytes().first() {
        match byte {
            b'"' => {
                rest = past_the_string(&rest[1..]);
                continue;
            }
            b'[' | b'{' => (depth, groups) = (depth + 1, groups + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            b' ' | b'\n' | b'\t' | b':' | b'+' | b'-' | b'.' => {}
            _ if byte.is_ascii_alphanumeric() => {}
            // It is not JSON, and the parser will say where.
            _ => break,
        }
        limits::JSON_DEPTH.check(depth)?;
        limits::JSON_GROUPS.check(groups)?;
        limits::JSON_VALUES.check(values)?;
        rest = &rest[1..];
    }
    Ok(())
}

fn past_the_string(mut rest: &str) -> &str {
    while let Some((within, after)) = rest.split_once('"') {
        rest = after;
        if within.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 0 {
            return rest;
        }
    }
    ""
}

/// Instancing lets a tiny file ask for any amount, so a mesh counts each time that it is `placed`.
pub fn check_scene<'a>(
    document: &Document,
    placed: impl Iterator<Item = &'a Node<'a>>,
) -> Result<()> {
    limits::OBJECTS.check(document.nodes().len())?;
    limits::MATERIALS.check(document.materials().len())?;
    let length = |extras: &gltf::json::Extras| extras.as_ref().map_or(0, |raw| raw.get().len());
    let (mut labels, mut vertices, mut triangles) = (0, 0usize, 0usize);
    for node in placed {
        labels += node.name().map_or(0, str::len)
            + length(node.extras())
            + node.mesh().map_or(0, |mesh| length(mesh.extras()));
        limits::LABEL_BYTES.check(labels)?;
        vertices += node.skin().map_or(0, |skin| skin.joints().count());
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            let positions = primitive.get(&Semantic::Positions).map_or(0, |it| it.count());
            triangles = triangles.saturating_add(triangles_in(&primitive, positions));
            limits::TRIANGLES.check(triangles)?;
            vertices = vertices.saturating_add(positions.max(1));
            limits::VERTICES.check(vertices)?;
        }
    }
    limits::VERTICES.check(vertices)
}

fn triangles_in(primitive: &Primitive<'_>, positions: usize) -> usize {
    let corners = primitive.indices().map_or(positions, |indices| indices.count());
    match primitive.mode() {
        Mode::Triangles => corners.div_ceil(3),
        Mode::TriangleStrip | Mode::TriangleFan => corners,
        Mode::Lines => (corners / 2).saturating_mul(TRIANGLES_IN_A_STROKE),
        Mode::Points | Mode::LineStrip | Mode::LineLoop => {
            corners.saturating_mul(TRIANGLES_IN_A_STROKE)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_count_only_outside_strings_however_those_are_escaped() {
        let deep = "[".repeat(65);
        assert!(check_json(&deep).is_err() && check_json(&format!(r#"["é\\", {deep}"#)).is_err());
        assert_eq!(check_json(&format!(r#"["\"{deep}"]"#)), Ok(()));
    }
}
