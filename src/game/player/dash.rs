//! The dash: a level rush that phases through thin things.

use glam::Vec3;

use super::body::Body;
use super::{Player, Surroundings};
use crate::game::event::{EventKind, Log};
use crate::game::solids::Hit;
use crate::input::count_down;
use crate::math::{heading, level};

const CANDIDATE_SPACING: f32 = 0.05;
/// Any less is no dash.
const SHORTEST: f32 = 0.3;
/// Between the rays that feel the way, up the body.
const RAY_SPACING: f32 = 0.25;
/// Two things with less than this between them are one.
const NO_GAP: f32 = 0.02;

impl Player {
    pub(super) fn update_dash(&mut self, around: Surroundings<'_>, log: &mut Log<'_>) {
        if self.dash_cooldown > 0.0 && count_down(&mut self.dash_cooldown) {
            log.push(EventKind::DashReady, self.neck());
        }
        if !self.controls.dash.was_pressed() || self.glide.is_some() || self.climbing.is_some() {
            return;
        }
        let (tuning, from) = (&around.rules.tuning.dash, self.body.feet);
        let has_waist = self.tracking.waist.is_some() && around.rules.settings.body.trackers;
        let facing = if has_waist { self.rig_yaw + self.belt_yaw } else { self.head().yaw() };
        let way = level(self.stride).normalize_or(heading(facing));
        let end = if self.dash_cooldown > 0.0 {
            Err("recharging")
        } else {
            dash_end(self.body, way, around).ok_or("no_room")
        };
        match end {
            Ok(to) => {
                self.begin_glide(self.body.at(to), tuning.seconds, 1.0);
                (self.dash_cooldown, self.is_dashing) = (tuning.cooldown, true);
                log.push(EventKind::Dash { from, to }, self.neck());
            }
            Err(reason) => log.push(EventKind::DashRefused { reason }, self.neck()),
        }
    }
}

fn dash_end(body: Body, way: Vec3, around: Surroundings<'_>) -> Option<Vec3> {
    let (terrain, tuning) = (around.terrain(), &around.rules.tuning.dash);
    let (radius, lowest) = (terrain.walk.radius, terrain.walk.step_height + 0.03);
    let rows = ((body.height - 0.08 - lowest) / RAY_SPACING).ceil().max(1.0);
    let heights =
        (0..=rows as u32).map(|row| lowest + (body.height - 0.08 - lowest) * row as f32 / rows);
    let origins = heights.flat_map(|height| {
        [-0.8, 0.0, 0.8]
            .map(|aside| body.feet + Vec3::Y * height + way.cross(Vec3::Y) * aside * radius)
    });
    // Far enough to find the back of anything thin that the end could be in.
    let range = tuning.distance + radius + 4.0 * tuning.thickest;
    let barriers = origins.filter_map(|origin| {
        first_barrier(&around.solids.ray_all(origin, way, range), way, tuning.thickest)
    });
    let furthest = barriers.map(|distance| distance - radius / 2.0).fold(tuning.distance, f32::min);

    let distances = (0..).map(|index| furthest - CANDIDATE_SPACING * index as f32);
    distances.take_while(|&distance| distance >= SHORTEST).find_map(|distance| {
        let (feet, step) = (body.feet + way * distance, terrain.walk.step_height);
        let floor =
            around.solids.ray(feet + Vec3::Y * step, Vec3::NEG_Y, step + tuning.deepest_drop)?;
        let feet = feet.with_y(feet.y.max(floor.point.y));
        (terrain.is_walkable(floor.normal) && body.at(feet).fits(terrain)).then_some(feet)
    })
}

/// The distance to the first thing on a ray that is shielded or thick. Meshes are hollow and may
/// overlap, so a thing lasts from an entry until every entry has had its exit.
fn first_barrier(hits: &[Hit], way: Vec3, thickest: f32) -> Option<f32> {
    let mut rest = hits;
    while let Some(entry) = rest.first() {
        let mut depth = 0;
        let is_out = |(index, hit): (usize, &Hit)| {
            depth = (depth + if hit.is_exit { -1 } else { 1 }).max(0);
            depth == 0
                && rest
                    .get(index + 1)
                    .is_none_or(|next| !next.is_exit && next.distance > hit.distance + NO_GAP)
        };
        // A sheet with no far side cannot be measured.
        let Some(last) = rest.iter().enumerate().position(is_out).filter(|&last| last > 0) else {
            return Some(entry.distance);
        };
        let (thing, beyond) = rest.split_at(last + 1);
        // A wall is no thicker for being met at a slant.
        let is_slab = entry.normal.dot(thing[last].normal).abs() > 0.99;
        let slant = if is_slab { entry.normal.dot(way).abs() } else { 1.0 };
        if (thing[last].distance - entry.distance) * slant > thickest + 1e-3
            || thing.iter().any(|hit| hit.surface.shielded)
        {
            return Some(entry.distance);
        }
        rest = beyond;
    }
    None
}
