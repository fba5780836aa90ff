//! What lamps and rooms cost: a row of furnished rooms, seen from the first.

use glam::Vec3;

use super::easel::Easel;
use super::figures::{Size, Spread};
use crate::content::lamp::{Lamp, LampShape};
use crate::content::model::{Material, Mesh, Model, Vertex, box_triangles};
use crate::fault::Result;
use crate::math::Pose;
use crate::render::Renderer;
use crate::scene::Scene;

const LAMPS: [usize; 2] = [4, 40];
const ROOMS: [usize; 2] = [10, 100];
const FRAMES: usize = 40;
/// A room's width, height and length.
const ROOM: Vec3 = Vec3::new(12.0, 4.0, 20.0);
const WALL: f32 = 0.2;
const DOORWAY: f32 = 1.2;
/// Boxes along each side of a room's floor.
const FURNITURE: u8 = 18;

/// The lamps are all in the first room. The doorways are staggered, so few rooms are in sight.
pub fn measure(easel: &Easel) -> Result<([Size; 2], [Size; 2])> {
    let [few, many] = LAMPS.map(|count| draw(easel, count, &building(ROOMS[0], count)));
    let [small, large] = ROOMS.map(|count| draw(easel, count, &building(count, LAMPS[0])));
    Ok(([few?, many?], [small?, large?]))
}

fn draw(easel: &Easel, count: usize, building: &Model) -> Result<Size> {
    let Easel { gpu, target, graphics, .. } = easel;
    let mut renderer = Renderer::new(gpu, target.output, graphics, building, &Model::default());
    let scene = Scene { head: Pose::at(Vec3::new(0.0, 1.7, -1.0)), ..Scene::default() };
    let frames = (0..=FRAMES).map(|_| easel.draw(&mut renderer, &scene));
    let frames = frames.collect::<Result<Vec<_>>>()?.split_off(1);
    Ok(Size {
        count,
        encode_ms: Spread::of(frames.iter().map(|frame| frame.encode_ms()).collect()).median,
        whole_ms: Spread::of(frames.iter().map(|frame| frame.whole_ms).collect()).median,
        draw_calls: frames[0].work.draw_calls,
        triangles: frames[0].work.triangles,
    })
}

fn building(rooms: usize, lamps: usize) -> Model {
    let mut mesh = Mesh { casts_shadow: true, ..Mesh::default() };
    for (min, max) in (0..rooms).flat_map(blocks_of_room) {
        let half_edges = Vec3::AXES.map(|axis| axis * (max - min) / 2.0);
        box_triangles(min.midpoint(max), half_edges)
            .for_each(|it| mesh.push_flat(it.map(Vertex::at)));
    }
    let lamp = |number: usize| {
        let (side, along) = ((number % 2) as f32 - 0.5, (number as f32 + 0.5) / lamps as f32);
        Lamp {
            position: ROOM * Vec3::new(side / 2.0, 0.9, -along),
            direction: Vec3::NEG_Y,
            light: Vec3::splat(2000.0),
            range: None,
            shape: LampShape::Point,
        }
    };
    let (lamps, materials) = ((0..lamps).map(lamp).collect(), vec![Material::default()]);
    Model { meshes: vec![mesh], materials, lamps, ..Model::default() }
}

/// The least and greatest corner of each.
fn blocks_of_room(number: usize) -> impl Iterator<Item = (Vec3, Vec3)> {
    let (side, top, far) = (ROOM.x / 2.0, ROOM.y, -ROOM.z);
    let doorway = if number.is_multiple_of(2) { side - 2.0 } else { 1.0 - side };
    let shell = [
        ([-side, -WALL, far], [side, 0.0, 0.0]),
        ([-side, top, far], [side, top + WALL, 0.0]),
        ([-side - WALL, 0.0, far], [-side, top, 0.0]),
        ([side, 0.0, far], [side + WALL, top, 0.0]),
        ([-side, 0.0, far], [doorway, top, far + WALL]),
        ([doorway + DOORWAY, 0.0, far], [side, top, far + WALL]),
    ];
    let places = (1..=FURNITURE).map(|place| f32::from(place) / f32::from(FURNITURE + 1));
    let furniture = places.clone().flat_map(move |across| {
        let corner = move |along: f32| ROOM * Vec3::new(across - 0.5, 0.0, -along);
        places.clone().map(corner).map(|corner| (corner, corner + 0.14))
    });
    let shift = Vec3::Z * far * number as f32;
    let shell = shell.into_iter().map(|(min, max)| (Vec3::from(min), Vec3::from(max)));
    shell.chain(furniture).map(move |(min, max)| (min + shift, max + shift))
}
