//! One OpenXR session: its states, its spaces and its frames.

use glam::{Quat, Vec2, Vec3};
use openxr as xr;
use xr::sys::Result as Code;
use xr::{ReferenceSpaceType, SessionState, SpaceLocationFlags, ViewStateFlags};

use super::actions::Actions;
use super::runtime::{Runtime, STEREO, failed, lost};
use super::swapchains::Swapchains;
use crate::fault::Result;
use crate::input::{InputFrame, tracked};
use crate::math::{Pose, Side, Sides};
use crate::render::{Gpu, Lenses};
use crate::scene::{Eye, Fov};
use crate::settings::Settings;

/// Fields are dropped in this order, which is the one that runtimes survive.
pub struct Session {
    pub swapchains: Swapchains,
    grips: Sides<xr::Space>,
    aims: Sides<xr::Space>,
    trackers: [Option<xr::Space>; 3],
    head: xr::Space,
    floor: xr::Space,
    stream: xr::FrameStream<xr::Vulkan>,
    waiter: xr::FrameWaiter,
    pub handle: xr::Session<xr::Vulkan>,
    pub floor_type: ReferenceSpaceType,
    pub state: SessionState,
    pub is_running: bool,
}

impl Session {
    pub fn new(
        runtime: &Runtime,
        gpu: &Gpu,
        binding: &xr::vulkan::SessionCreateInfo,
        actions: &Actions,
        settings: &Settings,
    ) -> Result<Self> {
        // SAFETY: the binding names the handles of `gpu`, which the headset drops after its
        // session.
        let created =
            unsafe { runtime.instance.create_session::<xr::Vulkan>(runtime.system, binding) };
        let (handle, waiter, stream) = created.map_err(failed)?;
        handle.attach_action_sets(&[&actions.set]).map_err(failed)?;

        let offered = handle.enumerate_reference_spaces().map_err(failed)?;
        let with_floor = [ReferenceSpaceType::STAGE, ReferenceSpaceType::LOCAL_FLOOR]
            .into_iter()
            .find(|space| offered.contains(space));
        let below_origin = if with_floor.is_some() { 0.0 } else { settings.head_height() };
        let origin = xr::Posef {
            position: xr::Vector3f { x: 0.0, y: -below_origin, z: 0.0 },
            ..xr::Posef::IDENTITY
        };
        let floor_type = with_floor.unwrap_or(ReferenceSpaceType::LOCAL);
        let spaces = |poses: &Sides<xr::Action<xr::Posef>>| -> Result<_> {
            let space = |side: Side| {
                poses[side]
                    .create_space(&handle, xr::Path::NULL, xr::Posef::IDENTITY)
                    .map_err(failed)
            };
            Ok(Sides { left: space(Side::Left)?, right: space(Side::Right)? })
        };
        Ok(Self {
            swapchains: Swapchains::new(runtime, &handle, gpu, &settings.graphics)?,
            grips: spaces(&actions.grips)?,
            aims: spaces(&actions.aims)?,
            trackers: actions
                .trackers
                .as_ref()
                .map(|trackers| trackers.spaces(&handle))
                .unwrap_or_default(),
            head: handle
                .create_reference_space(ReferenceSpaceType::VIEW, xr::Posef::IDENTITY)
                .map_err(failed)?,
            floor: handle.create_reference_space(floor_type, origin).map_err(failed)?,
            stream,
            waiter,
            handle,
            floor_type,
            state: SessionState::UNKNOWN,
            is_running: false,
        })
    }

    pub fn enter(&mut self, state: SessionState) -> Result<()> {
        tracing::debug!("session {state:?}");
        self.state = state;
        match state {
            SessionState::READY => {
                self.handle.begin(STEREO).map_err(failed)?;
                self.is_running = true;
            }
            SessionState::STOPPING => {
                self.handle.end().map_err(failed)?;
                self.is_running = false;
            }
            SessionState::LOSS_PENDING => return Err(lost()),
            _ => {}
        }
        Ok(())
    }

    pub fn begin_frame(&mut self) -> xr::Result<xr::FrameState> {
        let frame = self.waiter.wait()?;
        self.stream.begin()?;
        Ok(frame)
    }

    /// The poses and the focus. The controls are still to be filled in.
    pub fn locate(&self, time: xr::Time) -> InputFrame {
        let valid = SpaceLocationFlags::POSITION_VALID | SpaceLocationFlags::ORIENTATION_VALID;
        let locate = |space: &xr::Space, needed| {
            let location = space.locate(&self.floor, time).ok()?;
            location.location_flags.contains(needed).then(|| tracked(pose_of(location.pose)))?
        };
        let mut frame = InputFrame {
            head: locate(&self.head, valid),
            focused: self.state == SessionState::FOCUSED,
            ..InputFrame::default()
        };
        // A guessed position snaps when tracking returns, and a climber would be thrown by it.
        let sure = valid | SpaceLocationFlags::POSITION_TRACKED;
        for side in Side::BOTH {
            (frame.hands[side].grip, frame.hands[side].aim) =
                (locate(&self.grips[side], sure), locate(&self.aims[side], sure));
        }
        [frame.waist, frame.feet.left, frame.feet.right] =
            self.trackers.each_ref().map(|space| locate(space.as_ref()?, sure));
        frame
    }

    /// `None` when there is nothing valid to draw with.
    pub fn views(&self, time: xr::Time) -> Option<[xr::View; 2]> {
        let (flags, views) = self.handle.locate_views(STEREO, time, &self.floor).ok()?;
        usable(flags, &views)
    }

    /// For [`Lenses::hidden`]. A runtime that does not say hides nothing.
    pub fn hidden_areas(&self) -> [Vec<Vec2>; 2] {
        let of_eye = |eye| -> Option<Vec<Vec2>> {
            self.handle.instance().exts().khr_visibility_mask.as_ref()?;
            let kind = xr::VisibilityMaskTypeKHR::HIDDEN_TRIANGLE_MESH;
            let mask = self.handle.get_visibility_mask_khr(STEREO, eye, kind).ok()?;
            let indices = mask.indices.as_chunks::<3>().0.as_flattened().iter();
            let corners = indices.map(|&index| mask.vertices.get(index as usize));
            corners.map(|corner| corner.map(|it| Vec2::new(it.x, it.y))).collect()
        };
        [0, 1].map(|eye| of_eye(eye).unwrap_or_default())
    }

    /// Submits exactly the views that were drawn with, or no layer at all.
    pub fn end_frame(
        &mut self,
        time: xr::Time,
        drawn: Option<[xr::View; 2]>,
        lenses: &Lenses,
    ) -> Result<(), Code> {
        let Some(views) = drawn else {
            return self.stream.end(time, xr::EnvironmentBlendMode::OPAQUE, &[]);
        };
        let pixels = lenses.pixels_of(self.swapchains.size);
        let depths = [0, 1].map(|eye| self.swapchains.depth_info(eye, pixels));
        let views = [0, 1].map(|eye| {
            let mut view = xr::CompositionLayerProjectionView::new()
                .pose(views[eye].pose)
                .fov(views[eye].fov)
                .sub_image(self.swapchains.sub_image(eye, pixels))
                .into_raw();
            view.next = depths[eye].as_ref().map_or(view.next, |it| std::ptr::from_ref(it).cast());
            // SAFETY: the depths and the swapchains outlive the views, which end with this frame.
            unsafe { xr::CompositionLayerProjectionView::from_raw(view) }
        });
        let layer = xr::CompositionLayerProjection::new().space(&self.floor).views(&views);
        self.stream.end(time, xr::EnvironmentBlendMode::OPAQUE, &[&layer])
    }
}

fn usable(flags: ViewStateFlags, views: &[xr::View]) -> Option<[xr::View; 2]> {
    let is_sound = |view: &xr::View| {
        let (pose, fov) = (pose_of(view.pose), view.fov);
        pose.position.is_finite()
            && (pose.rotation.length() - 1.0).abs() < 0.01
            && fov.angle_left != fov.angle_right
            && fov.angle_up != fov.angle_down
    };
    let is_valid =
        flags.contains(ViewStateFlags::POSITION_VALID | ViewStateFlags::ORIENTATION_VALID);
    views.try_into().ok().filter(|views: &[xr::View; 2]| is_valid && views.iter().all(is_sound))
}

fn pose_of(xr::Posef { position: at, orientation: turn }: xr::Posef) -> Pose {
    Pose::new(Vec3::new(at.x, at.y, at.z), Quat::from_xyzw(turn.x, turn.y, turn.z, turn.w))
}

pub fn eye_of(view: &xr::View, world_from_play: Pose) -> Eye {
    let xr::Fovf { angle_left: left, angle_right: right, angle_up: up, angle_down: down } =
        view.fov;
    Eye {
        pose: world_from_play * pose_of(view.pose).normalized(),
        fov: Fov { left, right, up, down },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invalid_views_give_nothing_to_draw_with() {
        let fov = xr::Fovf { angle_left: -1.0, angle_right: 1.0, angle_up: 1.0, angle_down: -1.0 };
        let good = xr::View { pose: xr::Posef::IDENTITY, fov };
        let zeroed = xr::View {
            pose: xr::Posef {
                orientation: xr::Quaternionf { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
                ..good.pose
            },
            fov,
        };
        let valid = ViewStateFlags::POSITION_VALID | ViewStateFlags::ORIENTATION_VALID;
        assert!(usable(valid, &[good, good]).is_some());
        assert!(usable(ViewStateFlags::ORIENTATION_VALID, &[good, good]).is_none());
        assert!(usable(valid, &[good, zeroed]).is_none());
        assert!(usable(valid, &[good]).is_none());
    }
}
