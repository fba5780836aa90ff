//! Makes the mesh from a level's solids, with rerecast.

use std::error::Error;

use glam::Vec3;
use rerecast::{
    Aabb3d, AreaType, BuildContoursFlags, CompactHeightfield, Contour, ContourSet, DetailNavmesh,
    HeightfieldBuilder, PolygonNavmesh,
};
use serde::{Deserialize, Serialize};

use super::{NavMesh, Polygon, prebaked, route};
use crate::content::level::{EntityKind, Level};
use crate::content::model::face_normal;
use crate::math::Bounds;

/// Fine enough for a doorway of 0.8.
const FINEST_CELL: f32 = 0.08;
/// A wider level gets larger cells, so that it still loads in a second or two.
const MOST_COLUMNS: f32 = 1.5e6;
const CELL_HEIGHT: f32 = 0.05;
const MARGIN: f32 = 0.24;
const HEADROOM: f32 = 1.75;
const STEP: f32 = 0.35;
/// The cosine of a little over 45°.
const STEEPEST: f32 = 0.7;
const SMALLEST_ISLAND_SQUARE_METRES: f32 = 0.2;
const MOST_CORNERS: u16 = 6;
/// A region of fewer cells is merged into a neighbour, where it can be.
const MERGED_BELOW_CELLS: u16 = 2000;
/// How far a simplified outline may stray, at each attempt.
const CELLS_ASTRAY: [f32; 3] = [1.1, 0.9, 0.75];

type Baked<T> = Result<T, Box<dyn Error>>;

/// All that a mesh is made from. Doors count as open, and gates and glass as walls.
#[derive(Serialize)]
pub struct Ground {
    triangles: Vec<[Vec3; 3]>,
    corners: [Vec3; 2],
}

/// What rerecast makes of it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Survey {
    vertices: Vec<Vec3>,
    rings: Vec<Vec<u32>>,
    polygons: Vec<Polygon>,
}

impl NavMesh {
    /// Covers what lies within `bounds`.
    pub fn bake(level: &Level, bounds: Bounds) -> Baked<Self> {
        let ground = Ground::of(level, bounds);
        let Survey { vertices, rings, polygons } =
            prebaked::find(&ground).map_or_else(|| ground.survey(), Ok)?;
        if rings.is_empty() {
            return Ok(Self::default());
        }
        Ok(Self::of(polygons, route::searchable(&vertices, &rings)?))
    }
}

impl Ground {
    pub fn of(level: &Level, bounds: Bounds) -> Self {
        let is_door =
            |entity: usize| matches!(level.entities[entity].kind, EntityKind::Door { .. });
        let solids = level.solids.iter().filter(|solid| !solid.entity.is_some_and(is_door));
        let triangles = solids.flat_map(|solid| &solid.triangles).copied().collect();
        Self { triangles, corners: [bounds.min, bounds.max] }
    }

    pub fn survey(&self) -> Baked<Survey> {
        let bounds = Bounds { min: self.corners[0], max: self.corners[1] };
        let cell = (bounds.size().x * bounds.size().z / MOST_COLUMNS).sqrt().max(FINEST_CELL);
        let mut field = voxels(&self.triangles, bounds, cell)?;
        field.erode_walkable_area((MARGIN / cell).round().max(1.0) as u16);
        field.build_distance_field();
        let smallest_island = (SMALLEST_ISLAND_SQUARE_METRES / (cell * cell)) as u16;
        field.build_regions(0, smallest_island, MERGED_BELOW_CELLS)?;
        let mesh = polygons(&field)?;
        let detail = DetailNavmesh::new(&mesh, &field, 8.0 * cell, 3.0 * CELL_HEIGHT)?;

        let scale = Vec3::new(mesh.cell_size, mesh.cell_height, mesh.cell_size);
        let vertices = mesh.vertices.iter().map(|vertex| mesh.aabb.min + vertex.as_vec3() * scale);
        let vertices: Vec<_> = vertices.collect();
        let rings: Vec<Vec<u32>> =
            mesh.polygons().map(|ring| ring.map(u32::from).collect()).collect();
        let polygons = rings.iter().enumerate().map(|(index, ring)| Polygon {
            corners: ring.iter().map(|&corner| vertices[corner as usize]).collect(),
            neighbours: neighbours(&mesh, index).take(ring.len()).collect(),
            surface: surface(&detail, index),
            island: 0,
        });
        Ok(Survey { polygons: polygons.collect(), vertices, rings })
    }
}

fn voxels(
    triangles: &[[Vec3; 3]],
    Bounds { min, max }: Bounds,
    cell_size: f32,
) -> Baked<CompactHeightfield> {
    let [headroom, step] = [HEADROOM, STEP].map(|metres| (metres / CELL_HEIGHT).round() as u16);
    let aabb = Aabb3d { min, max };
    let mut field = HeightfieldBuilder { aabb, cell_size, cell_height: CELL_HEIGHT }.build()?;
    for corners in triangles {
        let is_floor = face_normal(corners).y.abs() >= STEEPEST;
        let area = if is_floor { AreaType::DEFAULT_WALKABLE } else { AreaType::NOT_WALKABLE };
        field.rasterize_triangle(corners.map(Into::into), area, step)?;
    }
    field.filter_low_hanging_walkable_obstacles(step);
    field.filter_ledge_spans(headroom, step);
    field.filter_walkable_low_height_spans(headroom);
    Ok(field.into_compact(headroom, step)?)
}

/// Simplifying can twist a sliver's outline, and rerecast then refuses the whole mesh. It is tried
/// again more exactly, and at last without whatever is still twisted.
fn polygons(field: &CompactHeightfield) -> Baked<PolygonNavmesh> {
    let outlines =
        |cells_astray| field.build_contours(cells_astray, 0, BuildContoursFlags::empty());
    let mut attempts = CELLS_ASTRAY.into_iter().map(outlines);
    if let Some(mesh) = attempts.find_map(|all| all.into_polygon_mesh(MOST_CORNERS).ok()) {
        return Ok(mesh);
    }
    let mut sound = outlines(CELLS_ASTRAY[0]);
    let all = std::mem::take(&mut sound.contours);
    let is_sound = |outline: &Contour| {
        let alone = ContourSet { contours: vec![outline.clone()], ..sound.clone() };
        alone.into_polygon_mesh(MOST_CORNERS).is_ok()
    };
    let contours = all.into_iter().filter(is_sound).collect();
    Ok(ContourSet { contours, ..sound }.into_polygon_mesh(MOST_CORNERS)?)
}

fn neighbours(mesh: &PolygonNavmesh, polygon: usize) -> impl Iterator<Item = Option<usize>> {
    let slots = mesh.polygon_neighbors.iter().skip(polygon * usize::from(MOST_CORNERS));
    slots.map(|&slot| Some(usize::from(slot)).filter(|&beyond| beyond < mesh.polygon_count()))
}

fn surface(detail: &DetailNavmesh, polygon: usize) -> Vec<[Vec3; 3]> {
    let part = &detail.meshes[polygon];
    let vertices = &detail.vertices[part.base_vertex_index as usize..];
    let triangles = detail.triangles.iter().skip(part.base_triangle_index as usize);
    // rerecast's heights lie a cell or two above the floor.
    let corner = |index: u8| vertices[usize::from(index)] - Vec3::Y * CELL_HEIGHT;
    triangles.take(part.triangle_count as usize).map(|corners| corners.map(corner)).collect()
}
