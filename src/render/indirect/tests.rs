use glam::{Vec4, Vec4Swizzles};

use super::*;
use crate::content::lamp::{Lamp, LampShape};
use crate::content::model::{Vertex, box_triangles};

const LIT_ROOM: Vec3 = Vec3::new(-1.0, 2.0, 0.0);
const DARK_ROOM: Vec3 = Vec3::new(1.0, 2.0, 0.0);

/// Two red rooms under one roof, with a lamp in the first and a wall of 5 cm between them that
/// stops `gap` short of one end.
fn rooms(gap: f32) -> Model {
    let mut mesh = Mesh { casts_shadow: true, ..Mesh::default() };
    for (min, max) in [
        ([-5.0, -0.2, -3.0], [5.0, 0.0, 3.0]),
        ([-5.0, 3.0, -3.0], [5.0, 3.2, 3.0]),
        ([-5.2, -0.2, -3.0], [-5.0, 3.2, 3.0]),
        ([5.0, -0.2, -3.0], [5.2, 3.2, 3.0]),
        ([-5.0, -0.2, -3.2], [5.0, 3.2, -3.0]),
        ([-5.0, -0.2, 3.0], [5.0, 3.2, 3.2]),
        ([0.0, 0.0, -3.0], [0.05, 3.0, 3.0 - gap]),
    ] {
        let bounds = Bounds { min: min.into(), max: max.into() };
        box_triangles(bounds.centre(), Vec3::AXES.map(|axis| axis * bounds.size() / 2.0))
            .for_each(|corners| mesh.push_flat(corners.map(Vertex::at)));
    }
    let lamp = Lamp {
        position: Vec3::new(-2.0, 2.9, 0.0),
        direction: Vec3::NEG_Y,
        light: Vec3::splat(5000.0),
        range: None,
        shape: LampShape::Point,
    };
    let red = Material { colour: Vec4::new(0.6, 0.2, 0.2, 1.0), ..Material::default() };
    Model { meshes: vec![mesh], materials: vec![red], lamps: vec![lamp], ..Model::default() }
}

fn light_at(level: &Model, dark: &[usize], point: Vec3) -> Vec4 {
    let bounce = bounce_of(level, extent(level));
    bounce.solve(dark)[bounce.lattice.index(bounce.lattice.nearest(point))]
}

#[test]
fn bounced_light_takes_the_walls_colour_and_goes_out_with_its_lamp() {
    let light = light_at(&rooms(0.0), &[], LIT_ROOM);
    assert!(light.x > 0.1 && light.x > 2.0 * light.y, "{light}");
    assert_eq!(light_at(&rooms(0.0), &[0], LIT_ROOM).xyz(), Vec3::ZERO);
}

#[test]
fn it_goes_round_a_thin_wall_but_not_through_it() {
    assert_eq!(light_at(&rooms(0.0), &[], DARK_ROOM).xyz(), Vec3::ZERO);
    let [near, beyond] = [LIT_ROOM, DARK_ROOM].map(|room| light_at(&rooms(1.5), &[], room).x);
    assert!(beyond > 0.001 && beyond < near / 4.0, "{near} {beyond}");
}

#[test]
fn only_what_is_outdoors_sees_the_sky() {
    assert_eq!(light_at(&rooms(0.0), &[], LIT_ROOM).w, 0.0);
    assert!(light_at(&rooms(0.0), &[], Vec3::Y * 4.0).w > 0.95);
}

#[test]
fn there_is_more_surface_by_a_wall_than_in_the_middle_of_a_room() {
    let level = rooms(0.0);
    let Density { origin, spacing, size, cells } = density_of(&level, extent(&level));
    let at = |point: Vec3| {
        let cell = ((point - origin) / spacing).as_uvec3();
        cells[(cell.x + size.x * (cell.y + size.y * cell.z)) as usize]
    };
    assert_eq!(at(Vec3::new(-2.5, 1.5, 0.0)), 0);
    assert!(at(Vec3::new(0.02, 1.5, 0.0)) > 200);
}
