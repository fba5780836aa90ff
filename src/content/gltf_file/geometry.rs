//! One node's primitives as triangles in world space.

use glam::{Mat3, Mat4, Vec2, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::mesh::Mode;
use gltf::{Node, Primitive};

use super::container::Container;
use super::{accessors, damaged};
use crate::content::model::{Mesh, Vertex, box_triangles};
use crate::fault::{Fault, Result};

const STROKE_RADIUS: f32 = 0.01;
/// Beyond this, a float cannot tell a wrist from an elbow.
pub const FURTHEST_METRES: f32 = 100_000.0;

/// The node's surfaces, and its points and lines.
pub fn read(
    container: &Container<'_>,
    node: &Node<'_>,
    world_from_node: &[Mat4],
) -> Result<(Vec<Mesh>, Vec<Mesh>)> {
    let (mut surfaces, mut strokes) = (Vec::new(), Vec::new());
    let world_from_object = world_from_node[node.index()];
    let joints = joint_matrices(container, node, world_from_node)?;
    for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
        let (uv_set, uv_transform) = uv_mapping(&primitive.material());
        accessors::check_primitive(container, &primitive, uv_set)?;
        let vertices = read_vertices(
            container,
            &primitive,
            (uv_set, uv_transform),
            world_from_object,
            &joints,
        )?;
        let order = read_order(container, &primitive, vertices.len())?;
        // The default material comes after the file's own.
        let material = primitive.material().index().unwrap_or(container.document.materials().len());
        let mut triangles = triangles(primitive.mode(), &order);
        if triangles.is_empty() {
            strokes.push(Mesh { material, ..thicken(&vertices, &lines(primitive.mode(), &order)) });
            continue;
        }
        if world_from_object.determinant() < 0.0 {
            triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
        }
        surfaces.push(Mesh { material, ..surface(vertices, triangles) });
    }
    Ok((surfaces, strokes))
}

/// Where a skin's joints put its vertices, in the pose that the file is saved in.
fn joint_matrices(
    container: &Container<'_>,
    node: &Node<'_>,
    world_from_node: &[Mat4],
) -> Result<Vec<Mat4>> {
    let Some(skin) = node.skin() else { return Ok(Vec::new()) };
    if let Some(accessor) = skin.inverse_bind_matrices() {
        accessors::check(container, &accessor, &[Dimensions::Mat4], &[DataType::F32])?;
    }
    let reader = skin.reader(|buffer| container.buffer(&buffer));
    let mut inverse_binds = reader.read_inverse_bind_matrices().into_iter().flatten();
    let matrices = skin.joints().map(|joint| {
        let joint_from_mesh =
            inverse_binds.next().map_or(Mat4::IDENTITY, |m| Mat4::from_cols_array_2d(&m));
        world_from_node[joint.index()] * joint_from_mesh
    });
    Ok(matrices.collect())
}

fn read_vertices(
    container: &Container<'_>,
    primitive: &Primitive<'_>,
    (uv_set, uv_transform): (u32, Mat3),
    world_from_object: Mat4,
    joints: &[Mat4],
) -> Result<Vec<Vertex>> {
    let reader = primitive.reader(|buffer| container.buffer(&buffer));
    let mut normals = reader.read_normals().into_iter().flatten();
    let mut uvs = reader.read_tex_coords(uv_set).into_iter().flat_map(|uvs| uvs.into_f32());
    let mut colours = reader.read_colors(0).into_iter().flat_map(|colours| colours.into_rgba_f32());
    let bones = reader.read_joints(0).into_iter().flat_map(|bones| bones.into_u16());
    let weights = reader.read_weights(0).into_iter().flat_map(|weights| weights.into_f32());
    let mut skinning = bones.zip(weights).filter(|_| !joints.is_empty());
    let blend = |(bones, weights): ([u16; 4], [f32; 4])| {
        let joint = |bone: u16| joints.get(usize::from(bone)).copied().unwrap_or(Mat4::IDENTITY);
        bones.into_iter().zip(weights).map(|(bone, weight)| joint(bone) * weight).sum::<Mat4>()
    };

    let normal_matrix = |matrix: Mat4| Mat3::from_mat4(matrix).inverse().transpose();
    let rigid = (world_from_object, normal_matrix(world_from_object));
    let vertices = reader.read_positions().into_iter().flatten().map(|position| {
        let skin = skinning.next();
        let (points, directions) =
            skin.map(blend).map_or(rigid, |skin| (skin, normal_matrix(skin)));
        let (bones, weights) = skin.unwrap_or_default();
        let position = points.transform_point3(position.into());
        if !position.is_finite() || position.abs().max_element() > FURTHEST_METRES {
            let cure = "check its scale and location, and export again";
            return Err(Fault::new(format!("it has a vertex at {position}"), cure));
        }
        Ok(Vertex {
            position,
            normal: (directions * Vec3::from(normals.next().unwrap_or_default()))
                .normalize_or_zero(),
            uv: uv_transform.transform_point2(uvs.next().unwrap_or_default().into()),
            colour: colours.next().unwrap_or([1.0; 4]),
            bones: bones.map(|bone| bone as u8),
            weights: weights.map(|weight| (weight * 255.0).round() as u8),
        })
    });
    vertices.collect()
}

/// Which set of texture coordinates a material uses, and how it transforms them.
fn uv_mapping(material: &gltf::Material<'_>) -> (u32, Mat3) {
    let colour = material.pbr_metallic_roughness().base_color_texture();
    let Some(texture) = colour.or_else(|| material.emissive_texture()) else {
        return (0, Mat3::IDENTITY);
    };
    let transform = texture.texture_transform().map_or(Mat3::IDENTITY, |transform| {
        let (scale, offset) = (Vec2::from(transform.scale()), Vec2::from(transform.offset()));
        Mat3::from_scale_angle_translation(scale, -transform.rotation(), offset)
    });
    let set = texture.texture_transform().and_then(|transform| transform.tex_coord());
    (set.unwrap_or(texture.tex_coord()), transform)
}

fn read_order(
    container: &Container<'_>,
    primitive: &Primitive<'_>,
    count: usize,
) -> Result<Vec<u32>> {
    let order: Vec<u32> = match primitive.reader(|buffer| container.buffer(&buffer)).read_indices()
    {
        Some(indices) => indices.into_u32().collect(),
        None => (0..count as u32).collect(),
    };
    match order.iter().find(|&&index| index as usize >= count) {
        Some(index) => Err(damaged(format!("it uses vertex {index} of {count}"))),
        None => Ok(order),
    }
}

fn triangles(mode: Mode, order: &[u32]) -> Vec<[u32; 3]> {
    match mode {
        Mode::Triangles => order.as_chunks().0.to_vec(),
        Mode::TriangleStrip => (order.array_windows().enumerate())
            .map(|(index, &[a, b, c])| if index % 2 == 0 { [a, b, c] } else { [b, a, c] })
            .collect(),
        Mode::TriangleFan => {
            order.array_windows().skip(1).map(|&[b, c]| [order[0], b, c]).collect()
        }
        Mode::Points | Mode::Lines | Mode::LineStrip | Mode::LineLoop => Vec::new(),
    }
}

fn lines(mode: Mode, order: &[u32]) -> Vec<[u32; 2]> {
    let strip = order.array_windows().copied();
    match mode {
        Mode::Points => order.iter().map(|&index| [index; 2]).collect(),
        Mode::Lines => order.as_chunks().0.to_vec(),
        Mode::LineStrip => strip.collect(),
        Mode::LineLoop => strip.chain(order.last().map(|&last| [last, order[0]])).collect(),
        Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan => Vec::new(),
    }
}

fn surface(vertices: Vec<Vertex>, triangles: Vec<[u32; 3]>) -> Mesh {
    if vertices.iter().all(|vertex| vertex.normal != Vec3::ZERO) {
        return Mesh { vertices, indices: triangles.into_flattened(), ..Mesh::default() };
    }
    let mut mesh = Mesh::default();
    for corners in triangles {
        mesh.push_flat(corners.map(|index| vertices[index as usize]));
    }
    mesh
}

fn thicken(vertices: &[Vertex], lines: &[[u32; 2]]) -> Mesh {
    let mut mesh = Mesh::default();
    for line in lines {
        let [from, to] = line.map(|index| vertices[index as usize]);
        let half = (to.position - from.position) / 2.0;
        let along = half.normalize_or(Vec3::X);
        let across = along.any_orthonormal_vector();
        let edges = [along, across, along.cross(across)].map(|edge| edge * STROKE_RADIUS);
        for corners in box_triangles(from.position + half, [half + edges[0], edges[1], edges[2]]) {
            mesh.push_flat(corners.map(|position| Vertex { position, ..from }));
        }
    }
    mesh
}
