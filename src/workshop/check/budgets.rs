//! How much a level holds, against how much can be played at a headset's frame rate.

use glam::Vec3;
use serde::Serialize;

use super::blame;
use crate::content::lamp::Lamp;
use crate::content::level::{EntityKind, Level, LevelFile};
use crate::fault::Fault;
use crate::render::{MOST_LAMPS, MOST_LAMPS_IN_A_CELL};

const MOST_TRIANGLES: usize = 500_000;
const MOST_SOLID_TRIANGLES: usize = 150_000;
const MOST_TEXTURE_MEGABYTES: usize = 256;
const MOST_GUARDS: usize = 64;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Counts {
    pub triangles: usize,
    pub solid_triangles: usize,
    /// Other than suns.
    pub lamps: usize,
    /// On the graphics card.
    pub texture_megabytes: usize,
    pub guards: usize,
    pub sites: usize,
}

impl Counts {
    pub fn of(LevelFile { level, scenery, .. }: &LevelFile) -> Self {
        let is_guard = |kind: &EntityKind| matches!(kind, EntityKind::Guard { .. });
        let texture_bytes: usize = scenery.images.iter().map(|image| image.as_raw().len()).sum();
        Self {
            triangles: scenery.meshes.iter().map(|mesh| mesh.indices.len() / 3).sum(),
            solid_triangles: level.solids.iter().map(|solid| solid.triangles.len()).sum(),
            lamps: lamps(level).count(),
            // Mipmaps add a third.
            texture_megabytes: (texture_bytes * 4 / 3).div_ceil(1 << 20),
            guards: level.entities.iter().filter(|entity| is_guard(&entity.kind)).count(),
            sites: level.all(EntityKind::BombSite).count(),
        }
    }
}

pub fn faults(counts: &Counts, level: &Level) -> Vec<Fault> {
    let budgets = [
        (counts.triangles, MOST_TRIANGLES, "triangles", "simplify its densest meshes"),
        (
            counts.solid_triangles,
            MOST_SOLID_TRIANGLES,
            "solid triangles",
            "give details surface = decor, and keep plain boxes solid",
        ),
        (counts.lamps, MOST_LAMPS, "lamps", "remove some, or the weakest will shine through walls"),
        (
            counts.texture_megabytes,
            MOST_TEXTURE_MEGABYTES,
            "MB of textures",
            "shrink its images to 2048 pixels a side, or share them",
        ),
        (counts.guards, MOST_GUARDS, "guards", "remove some"),
    ];
    let blown = budgets.into_iter().filter(|(count, most, ..)| count > most);
    let faults = blown.map(|(count, most, what, cure)| {
        Fault::new(format!("it has {count} {what}, over the budget of {most}"), cure)
    });
    faults.chain(crowded_lamps(level)).collect()
}

fn lamps(level: &Level) -> impl Iterator<Item = (usize, &Lamp)> {
    level.entities.iter().enumerate().filter_map(|(entity, placed)| match &placed.kind {
        EntityKind::Lamp(lamp) if !lamp.is_sun() => Some((entity, lamp)),
        _ => None,
    })
}

/// The worst place is sought a little way along each lamp's beam.
fn crowded_lamps(level: &Level) -> Option<Fault> {
    let shining_on =
        |place: Vec3| lamps(level).filter(|(_, lamp)| lamp.lux_at(place) > 0.0).count();
    let crowds =
        lamps(level).map(|(entity, lamp)| (shining_on(lamp.position + lamp.direction), entity));
    let (count, entity) = crowds.max().filter(|&(count, _)| count > MOST_LAMPS_IN_A_CELL)?;
    let problem = format!(
        "{count} lamps reach the place by this one, over the budget of {MOST_LAMPS_IN_A_CELL}"
    );
    Some(blame(level, entity, Fault::new(problem, "remove some, or make them weaker")))
}
