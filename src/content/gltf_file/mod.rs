//! Reads a glTF file into a flat list of objects in world space.

mod accessors;
mod bulk;
mod container;
mod document;
mod geometry;
mod images;
mod looks;
mod skeleton;

use std::path::Path;

use glam::Mat4;
use serde_json::{Map, Value};

use super::lamp::Lamp;
use super::model::{Mesh, Model};
use crate::fault::{Fault, Result};
use container::Container;

pub use skeleton::read_rig;

pub struct GltfFile {
    /// Parents come before their children.
    pub objects: Vec<Object>,
    /// Materials and images. The meshes and lamps are with their objects.
    pub looks: Model,
    pub warnings: Vec<Fault>,
}

pub struct Object {
    pub name: String,
    pub parent: Option<usize>,
    pub world_from_object: Mat4,
    pub properties: Map<String, Value>,
    pub meshes: Vec<Mesh>,
    /// Points and lines, thickened so that they show. They never collide.
    pub strokes: Vec<Mesh>,
    pub lamp: Option<Lamp>,
}

fn damaged(problem: impl std::fmt::Display) -> Fault {
    Fault::new(problem, "export it again as glTF 2.0")
}

impl GltfFile {
    /// `folder` is where the files that it refers to lie.
    pub fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<Self> {
        let container = Container::open(bytes, folder)?;
        let placed = walk(&container.document)?;
        bulk::check_scene(&container.document, placed.iter().map(|place| &place.node))?;
        let mut world_from_node = vec![Mat4::IDENTITY; container.document.nodes().len()];
        for place in &placed {
            world_from_node[place.node.index()] = place.world_from_node;
        }

        let mut warnings = Vec::new();
        let looks = looks::read_materials(&container, &mut warnings)?;
        let mut objects = Vec::with_capacity(placed.len());
        for Placed { node, parent, world_from_node: world_from_object } in placed {
            let name = node.name().map_or_else(|| format!("node {}", node.index()), str::to_owned);
            let (meshes, strokes) = geometry::read(&container, &node, &world_from_node)
                .map_err(|fault| fault.in_object(&name))?;
            let lamp = node.light().and_then(|light| looks::lamp(&light, world_from_object));
            // Blender lets a property sit on the object or on its mesh data.
            let mut properties = node.mesh().map(|mesh| extras(mesh.extras())).unwrap_or_default();
            properties.extend(extras(node.extras()));
            objects.push(Object {
                name,
                parent,
                world_from_object,
                properties,
                meshes,
                strokes,
                lamp,
            });
        }
        Ok(Self { objects, looks, warnings })
    }
}

fn extras(raw: &gltf::json::Extras) -> Map<String, Value> {
    raw.as_ref().and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default()
}

struct Placed<'a> {
    node: gltf::Node<'a>,
    parent: Option<usize>,
    world_from_node: Mat4,
}

fn walk(document: &gltf::Document) -> Result<Vec<Placed<'_>>> {
    let mut placed: Vec<Placed<'_>> = Vec::new();
    let mut seen = vec![false; document.nodes().len()];
    let mut waiting: Vec<_> = roots(document).into_iter().rev().map(|node| (node, None)).collect();
    while let Some((node, parent)) = waiting.pop() {
        let place = format!("node {}", node.index());
        if std::mem::replace(&mut seen[node.index()], true) {
            return Err(damaged("it has two parents, or is its own ancestor").at(place));
        }
        let world_from_parent =
            parent.map_or(Mat4::IDENTITY, |index: usize| placed[index].world_from_node);
        let world_from_node =
            world_from_parent * Mat4::from_cols_array_2d(&node.transform().matrix());
        if !world_from_node.is_finite() {
            return Err(damaged("its transform is not a finite number").at(place));
        }
        let position = world_from_node.w_axis.truncate();
        if position.abs().max_element() > geometry::FURTHEST_METRES {
            let cure = "check its location, and export again";
            return Err(
                Fault::new(format!("it is at {position}, over 100 km away"), cure).at(place)
            );
        }
        let children: Vec<_> = node.children().collect();
        waiting.extend(children.into_iter().rev().map(|child| (child, Some(placed.len()))));
        placed.push(Placed { node, parent, world_from_node });
    }
    Ok(placed)
}

fn roots(document: &gltf::Document) -> Vec<gltf::Node<'_>> {
    if let Some(scene) = document.default_scene().or_else(|| document.scenes().next()) {
        return scene.nodes().collect();
    }
    let mut is_child = vec![false; document.nodes().len()];
    for child in document.nodes().flat_map(|node| node.children()) {
        is_child[child.index()] = true;
    }
    document.nodes().filter(|node| !is_child[node.index()]).collect()
}
