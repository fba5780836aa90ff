//! What an eye or a lens can make out. The tests come in order of cost: range, field, then a ray.

use glam::{FloatExt, Vec3};

use super::cameras::Camera;
use super::exposure::{BodyPart, Exposure};
use super::mind::Alertness;
use super::{Guard, SECONDS_BETWEEN_LOOKS, World, living};
use crate::game::Stage;
use crate::game::event::{Event, EventKind};
use crate::math::progress;

/// How clear a thing is just outside the centre of the field, and at its very edge.
const PERIPHERY: [f32; 2] = [0.6, 0.35];
/// A figure that is hidden this far to both sides of its middle shows only a sliver.
const SLIT: f32 = 0.08;
const THROUGH_A_SLIT: f32 = 0.15;
const TELEPORT_STRIDE: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Watcher {
    pub eye: Vec3,
    pub gaze: Vec3,
    /// Whole angles, in degrees.
    pub field: f32,
    pub centre: f32,
    pub lit_range: f32,
}

#[derive(Clone, Copy)]
pub struct Glimpse {
    /// 1 for a whole figure, moving, upright and in full light, at 0.4 of the range.
    pub strength: f32,
    /// The first part that shows, and where it is.
    pub part: BodyPart,
    pub at: Vec3,
    pub is_decoy: bool,
}

/// The players, and the decoys.
pub type Figures<'a> = [&'a [Exposure]; 2];

/// A player who shows at all comes before any decoy.
pub fn first_of(
    [players, decoys]: Figures<'_>,
    look: impl Fn(&[Exposure]) -> Option<Glimpse>,
) -> Option<Glimpse> {
    look(players).or_else(|| Some(Glimpse { is_decoy: true, ..look(decoys)? }))
}

impl Watcher {
    pub fn range(&self, light: f32, stage: &Stage) -> f32 {
        stage.rules.tuning.sight.dark_range.lerp(self.lit_range, light)
    }

    /// How clearly a point shows in a light: 0 if not at all.
    pub fn clarity(&self, point: Vec3, light: f32, stage: &Stage) -> f32 {
        let range = self.range(light, stage);
        let (way, distance) = (point - self.eye).normalize_and_length();
        if distance >= range {
            return 0.0;
        }
        let astray = 2.0 * libm::acosf(way.dot(self.gaze).clamp(-1.0, 1.0)).to_degrees();
        if astray >= self.field || !stage.solids.is_in_view(self.eye, point) {
            return 0.0;
        }
        let aside = PERIPHERY[0].lerp(PERIPHERY[1], progress(astray, self.centre, self.field));
        let far = distance / range;
        (if astray <= self.centre { 1.0 } else { aside }) / (0.4 + 0.5 * far + 2.5 * far * far)
    }

    /// Of the player who shows most.
    pub fn glimpse(&self, exposures: &[Exposure], stage: &Stage) -> Option<Glimpse> {
        let glimpses = exposures.iter().filter_map(|exposure| self.glimpse_of(exposure, stage));
        glimpses.max_by(|a, b| a.strength.total_cmp(&b.strength))
    }

    /// The first part that shows, of the nearest player of whom any does.
    fn nearest_mark(&self, exposures: &[Exposure], stage: &Stage) -> Option<Glimpse> {
        let marks = exposures.iter().filter_map(|exposure| {
            let mut parts = BodyPart::ALL.into_iter().zip(exposure.on_show());
            let (part, &(at, _)) =
                parts.find(|&(_, &(at, light))| self.clarity(at, light, stage) > 0.0)?;
            Some(Glimpse { strength: 1.0, part, at, is_decoy: false })
        });
        marks.min_by(|a, b| a.at.distance(self.eye).total_cmp(&b.at.distance(self.eye)))
    }

    fn glimpse_of(&self, exposure: &Exposure, stage: &Stage) -> Option<Glimpse> {
        let (mut first, mut shares, mut sum) = (None, 0.0f32, 0.0);
        for (part, &(at, light)) in BodyPart::ALL.into_iter().zip(exposure.on_show()) {
            let clarity = if shares < 1.0 { self.clarity(at, light, stage) } else { 0.0 };
            if clarity > 0.0 {
                first.get_or_insert((part, at));
                shares += part.share();
                sum += part.share() * clarity;
            }
        }
        let ((part, at), tuning) = (first?, &stage.rules.tuning.sight);
        let posture = if exposure.is_crouched { tuning.crouched } else { 1.0 };
        let is_walled = |side: f32| {
            !stage.solids.is_in_view(
                self.eye,
                at + (at - self.eye).cross(Vec3::Y).normalize_or_zero() * side,
            )
        };
        let gap = if is_walled(SLIT) && is_walled(-SLIT) { THROUGH_A_SLIT } else { 1.0 };
        let strength =
            gap * sum / shares.max(1.0) * posture * tuning.still.lerp(1.0, exposure.stir);
        Some(Glimpse { strength, part, at, is_decoy: false })
    }
}

impl Guard {
    pub fn watcher(&self, stage: &Stage) -> Watcher {
        let tuning = &stage.rules.tuning.sight;
        let (field, centre, lit_range) = (tuning.field, tuning.centre, tuning.lit_range);
        let field = if self.dazed > 0.0 { 0.0 } else { field };
        Watcher { eye: self.eye(), gaze: self.gaze.direction(), field, centre, lit_range }
    }

    pub(super) fn look_for(&mut self, figures: Figures<'_>, world: &mut World<'_>) {
        let (stage, watcher) = (world.stage, self.watcher(world.stage));
        // One who is sure already needs only somewhere to aim.
        let glimpse = first_of(figures, |exposures| match self.mind.alertness {
            Alertness::Combat => watcher.nearest_mark(exposures, stage),
            _ => watcher.glimpse(exposures, stage),
        });
        self.gun.mark =
            glimpse.filter(|glimpse| glimpse.part.can_be_shot()).map(|glimpse| glimpse.at);
        if let Some(glimpse) = glimpse {
            self.see(glimpse, SECONDS_BETWEEN_LOOKS, world);
        }
    }
}

/// A teleport is seen as if its way had been run.
pub(super) fn judge_teleports(
    guards: &mut [Guard],
    cameras: &mut [Camera],
    exposures: &[Exposure],
    happened: &[Event],
    world: &mut World<'_>,
) {
    let stage = world.stage;
    for event in happened {
        let (&EventKind::Teleport { from, to, .. }, Some(player)) = (&event.kind, event.player)
        else {
            continue;
        };
        let Some(&[(torso, _), (head, _)]) = exposures[player].parts.first_chunk() else {
            continue;
        };
        let strides = (from.distance(to) / TELEPORT_STRIDE).ceil();
        let seconds = from.distance(to) / strides / stage.rules.tuning.walk.speed;
        // A blink has arrived already, and a shift has not yet left.
        let floor = if stage.rules_of(player).settings.comfort.blink { to.y } else { from.y };
        let mut runner = exposures[player].clone();
        runner.stir = 1.0;
        for stride in 0..strides as u32 {
            let feet = from.lerp(to, (stride as f32 + 0.5) / strides);
            let lit = |part: Vec3| {
                let place = feet + Vec3::Y * (part.y - floor);
                (place, world.fixtures.light_at(place, stage))
            };
            runner.parts = [torso, head].map(lit).into();
            for guard in living(guards) {
                if let Some(glimpse) = guard.watcher(stage).glimpse_of(&runner, stage) {
                    guard.see(glimpse, seconds, world);
                }
            }
            for camera in &mut *cameras {
                if let Some(glimpse) = camera.watcher(stage).glimpse_of(&runner, stage) {
                    camera.see(glimpse, seconds, world);
                }
            }
        }
    }
}
