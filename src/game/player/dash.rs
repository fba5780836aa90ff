//! The dash: a level rush that phases through thin things.

use glam::Vec3;

use super::body::Body;
use super::{Player, Surroundings};
use crate::game::event::{EventKind, Log};
use crate::game::solids::Hit;
use crate::input::{STEP_SECONDS, count_down};
use crate::math::{heading, level};

const CANDIDATE_SPACING: f32 = 0.05;
/// Any less is no dash.
const SHORTEST: f32 = 0.3;
/// Between the rays that feel the way, up the body.
const RAY_SPACING: f32 = 0.25;
/// Far enough to find the back of any solid.
const SOUNDING: f32 = 2000.0;
/// A body may slide along a shielded wall this close.
const GRAZE: f32 = 0.03;
/// A walk that keeps this share of its speed along a wall is going along it.
const ALONG_A_WALL: f32 = 0.8;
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
        let facing = self.pace.heading.map_or(self.head().yaw(), |yaw| yaw + self.rig_yaw);
        let way = level(self.stride).normalize_or(heading(facing));
        let end = if self.dash_cooldown > 0.0 {
            Err("recharging")
        } else {
            let sliding = level(self.velocity)
                .try_normalize()
                .filter(|_| self.velocity.length() > ALONG_A_WALL * self.stride.length());
            let ends = sliding
                .filter(|_| self.body.grounded)
                .into_iter()
                .chain([way])
                .filter_map(|way| dash_end(self.body, way, around));
            ends.max_by_key(|end| (end.distance(from) / SHORTEST) as u32).ok_or("no_room")
        };
        match end {
            Ok(to) => {
                let is_smooth = !around.rules.settings.comfort.teleport_only;
                self.begin_glide(
                    self.body.at(to),
                    if is_smooth { tuning.seconds } else { 2.0 * STEP_SECONDS },
                    1.0,
                );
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
    let span = body.height - 0.08 - lowest;
    let rows = (span / RAY_SPACING).ceil().max(1.0);
    let heights = (0..=rows as u32).map(|row| lowest + span * row as f32 / rows);
    let origins = heights.flat_map(|height| {
        [-0.8, 0.0, 0.8]
            .map(|aside| body.feet + Vec3::Y * height + way.cross(Vec3::Y) * aside * radius)
    });
    let barriers = origins.filter_map(|origin| {
        first_barrier(&around.solids.ray_all(origin, way, SOUNDING), way, tuning.thickest)
    });
    let stops =
        barriers.map(|distance| distance - radius / 2.0).chain(first_shield(body, way, around));
    let furthest = stops.fold(tuning.distance, f32::min);

    let distances = (0..).map(|index| furthest - CANDIDATE_SPACING * index as f32);
    distances.take_while(|&distance| distance >= SHORTEST).find_map(|distance| {
        let (feet, step) = (body.feet + way * distance, terrain.walk.step_height);
        let floor = around.solids.ray(
            feet + Vec3::Y * step,
            Vec3::NEG_Y,
            step + tuning.deepest_drop + 1e-3,
        )?;
        let feet = feet.with_y(feet.y.max(floor.point.y));
        // The body floats, so it could fit with its legs through a ramp.
        let has_legs_clear =
            || around.solids.is_clear(feet + Vec3::Y * 0.02, feet + Vec3::Y * body.height / 2.0);
        (terrain.is_walkable(floor.normal) && has_legs_clear() && body.at(feet).fits(terrain))
            .then_some(feet)
    })
}

/// How far the body can go before it would touch something shielded, however slender.
fn first_shield(body: Body, way: Vec3, around: Surroundings<'_>) -> Option<f32> {
    let (capsule, distance) =
        (body.capsule(&around.rules.tuning.walk), around.rules.tuning.dash.distance);
    let mut shields = Vec::new();
    let middle = capsule.ends[0].midpoint(capsule.ends[1]) + way * distance / 2.0;
    around.solids.faces_near(middle, distance / 2.0 + body.height, |face| {
        shields.extend(Some(*face).filter(|face| face.surface.shielded))
    });
    let mut distances = (1..=(distance / CANDIDATE_SPACING).ceil() as u32)
        .map(|index| index as f32 * CANDIDATE_SPACING);
    distances.find(|&along| {
        let ends = capsule.ends.map(|end| end + way * along);
        shields.iter().any(|face| face.separation(ends).1 < capsule.radius - GRAZE)
    })
}

/// The distance to the first thing on a ray that is shielded or thick. Meshes are hollow and may
/// overlap, so a thing lasts from an entry until every entry has had its exit. The ray starts
/// outside, so a thing's first face is an entry however it is wound.
fn first_barrier(hits: &[Hit], way: Vec3, thickest: f32) -> Option<f32> {
    let mut rest = hits;
    while let Some(entry) = rest.first() {
        let (mut depth, leaves) = (0, |hit: &Hit| hit.is_exit != entry.is_exit);
        let is_out = |(index, hit): (usize, &Hit)| {
            depth = (depth + if leaves(hit) { -1 } else { 1 }).max(0);
            depth == 0
                && rest
                    .get(index + 1)
                    .is_none_or(|next| !leaves(next) && next.distance > hit.distance + NO_GAP)
        };
        // A face with no far side is a sheet.
        let last = rest.iter().enumerate().position(is_out).unwrap_or(0);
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
