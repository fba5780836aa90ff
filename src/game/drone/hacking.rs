//! What can be hacked, and what comes of it.

use glam::Vec3;

use super::{Request, room_near};
use crate::content::level::DeviceKind;
use crate::game::event::{EventKind, Log};
use crate::game::{Stage, State};
use crate::math::level;

const STAND_OFF: f32 = 0.4;

/// Each locked door, terminal and working camera, with the order that hacks it from `near`.
pub fn marks(state: &State, near: Vec3, stage: &Stage) -> impl Iterator<Item = (Vec3, Request)> {
    let fixtures = &state.fixtures;
    let doors = fixtures.doors.iter().filter(|door| door.locked).map(move |door| {
        let across =
            level(door.frame.sill[1] - door.frame.sill[0]).cross(Vec3::Y).normalize_or_zero();
        let middle = door.frame.middle();
        (door.entity, middle, across * across.dot(near - middle).signum())
    });
    let terminals = fixtures.devices.iter().filter(|device| device.kind == DeviceKind::Terminal);
    let cameras = state
        .cameras
        .iter()
        .map(|camera| camera.entity)
        .filter(|entity| !fixtures.disabled.contains(entity));
    let mounted = terminals.map(|device| device.entity).chain(cameras).map(|entity| {
        let pose = stage.level.entities[entity].pose;
        (entity, pose.position, pose.forward())
    });
    doors.chain(mounted).map(|(entity, point, out)| {
        let stand = point + out * STAND_OFF;
        (point, Request::Hack { entity, stand: room_near(stand, &stage.solids).unwrap_or(stand) })
    })
}

pub(super) fn finish(entity: usize, state: &mut State, stage: &Stage, log: &mut Log<'_>) {
    let (fixtures, level) = (&mut state.fixtures, &stage.level);
    log.push(EventKind::Hack { name: level.name(entity) }, level.entities[entity].pose.position);
    if let Some(terminal) = fixtures.devices.iter().position(|device| device.entity == entity) {
        fixtures.work(terminal, None, level, log);
    } else if state.cameras.iter().any(|camera| camera.entity == entity) {
        fixtures.disable(entity);
    } else {
        fixtures.unlock(entity, level, log);
    }
}
