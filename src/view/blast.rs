//! The bomb going off, once the mission is over.

use glam::{FloatExt, Vec3};

use super::palette;
use super::shapes::ring;
use crate::content::level::EntityKind;
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::input::STEP_SECONDS;
use crate::math::{GOLDEN_ANGLE, GRAVITY, heading, progress};
use crate::scene::{Blot, Cue, Flash, Scene, Sound};

/// Time to turn and look.
const WAIT_SECONDS: f32 = 2.4;
const BEEP_SECONDS: f32 = 0.4;
/// From the blast until a menu may come in front of it.
const SPECTACLE_SECONDS: f32 = 4.5;
/// A player who wins nearer than this has set a practice charge.
const SAFE_METRES: f32 = 12.0;
/// Of the fireball, in metres: the least that is large enough to show over what is in the way.
const RADII: [f32; 4] = [11.0, 15.0, 20.0, 26.0];
const PRACTICE_RADIUS: f32 = 0.5;
const PUFFS: u8 = 110;
const EMBERS: u8 = 90;
const FLAME: Vec3 = Vec3::new(7.0, 1.1, 0.08);
const SOOT: Vec3 = Vec3::splat(0.035);
/// For each square metre of the fireball's radius.
const CANDELA: f32 = 6000.0;

pub struct Blast {
    /// Negative until it goes off.
    seconds: f32,
    /// Where each bomb breaks out: at the top of whatever is over it.
    outlets: Vec<Vec3>,
    radius: f32,
    is_practice: bool,
}

impl Blast {
    /// `None` unless the mission has ended in a way that sets the bombs off.
    pub fn of(game: &Game, ears: Vec3) -> Option<Self> {
        let (mission, stage) = (&game.state.mission, &game.stage);
        let is_match = game.state.party.contest().is_some();
        let has_won = mission.outcome == Outcome::Won && !is_match;
        if !has_won && mission.fuse != Some(0.0) {
            return None;
        }
        let sites =
            stage.level.all(EntityKind::BombSite).map(|(_, site)| site.pose * (Vec3::NEG_Z * 0.2));
        let sites: Vec<_> = if is_match {
            game.state.planted_bomb().into_iter().collect()
        } else {
            sites.collect()
        };
        let is_practice = has_won && sites.iter().any(|site| site.distance(ears) < SAFE_METRES);
        let outlet = |site: Vec3| {
            let roofs = stage.solids.ray_all(site, Vec3::Y, 200.0);
            roofs.last().filter(|_| !is_practice).map_or(site, |roof| roof.point)
        };
        let outlets: Vec<_> = sites.into_iter().map(outlet).collect();
        let shows = |radius: &f32| {
            outlets
                .iter()
                .any(|&outlet| stage.solids.is_clear(ears, outlet + Vec3::Y * 0.8 * *radius))
        };
        let radius = RADII.into_iter().find(shows).unwrap_or(RADII[RADII.len() - 1]);
        Some(Self {
            radius: if is_practice { PRACTICE_RADIUS } else { radius },
            seconds: if has_won && !is_practice { -WAIT_SECONDS } else { -STEP_SECONDS / 2.0 },
            outlets,
            is_practice,
        })
    }

    /// Returns whether it has just gone off.
    pub fn advance(&mut self, ears: Vec3, cues: &mut Vec<Cue>) -> bool {
        let before = self.seconds;
        self.seconds = (before + STEP_SECONDS).min(3600.0);
        let beep = |seconds: f32| (seconds / BEEP_SECONDS).floor();
        let (sound, gain) = match self.seconds >= 0.0 {
            true if before < 0.0 => (Sound::Explosion, if self.is_practice { 0.25 } else { 1.0 }),
            false if beep(before) != beep(self.seconds) => (Sound::FuseBeep, 1.0),
            _ => return false,
        };
        // From its direction, but near: the beeps turn the head to it, and it should be loud.
        let places = self.outlets.iter().map(|&outlet| Some(ears.move_towards(outlet, 2.0)));
        cues.extend(places.map(|at| Cue { gain, ..Cue::new(sound, at) }));
        sound == Sound::Explosion
    }

    pub fn is_worth_watching(&self) -> bool {
        !self.is_practice && self.seconds < SPECTACLE_SECONDS
    }

    pub fn has_cut_the_power(&self) -> bool {
        !self.is_practice && self.seconds > 0.3
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (seconds, radius) = (self.seconds, self.radius);
        let lingering = if self.is_practice { 1.0 - progress(seconds, 0.4, 1.2) } else { 1.0 };
        for &outlet in self.outlets.iter().filter(|_| seconds >= 0.0 && lingering > 0.0) {
            for puff in (0..PUFFS).map(f32::from) {
                let blot = billow(puff, seconds);
                scene.blots.push(Blot {
                    middle: outlet + blot.middle * radius,
                    radius: blot.radius * radius,
                    alpha: blot.alpha * lingering,
                    heat: blot.heat * blot.alpha * lingering,
                    ..blot
                });
            }
            draw_embers(scene, outlet, radius, seconds);
            let spread = progress(seconds, 0.0, 0.9);
            let (out, colour) =
                (Vec3::X * 4.0 * radius * spread.sqrt(), palette::FIRE.extend(1.0 - spread));
            ring(scene, outlet + Vec3::Y * 0.1 * radius, out, Vec3::Y, 1.0, 0.04 * radius, colour);
            let blaze =
                progress(seconds, 0.0, 0.12) * (0.12 + 0.88 * (-0.9 * seconds).exp()) * lingering;
            let light = Vec3::new(1.0, 0.45, 0.16) * CANDELA * radius * radius * blaze;
            scene.flash = Some(Flash { position: outlet + Vec3::Y * 1.2 * radius, light });
        }
    }
}

/// Three shares, spread evenly. No step is near the golden ratio, or it would follow the bearing.
fn scattered(number: f32) -> [f32; 3] {
    [0.8192, 0.6710, 0.5497].map(|step| (number * step).fract())
}

/// For a fireball of radius 1. Each puff bursts out, and then rises for ever in a column of smoke.
fn billow(puff: f32, seconds: f32) -> Blot {
    const RISE_SECONDS: f32 = 9.0;
    let [spread, height, pace] = scattered(puff);
    let burst = 1.0 - (-(2.0 + 3.0 * pace) * seconds).exp();
    let risen = height * 0.55 + seconds * (0.6 + 0.6 * pace) / RISE_SECONDS;
    let (up, is_first_flame) = (risen.fract(), risen < 1.0);
    let middle = heading(puff * GOLDEN_ANGLE) * spread.sqrt() * (0.45 + 0.7 * up)
        + Vec3::Y * (0.1 + 3.2 * up);
    let fire = f32::from(is_first_flame) * (-seconds * (0.15 + 0.6 * spread)).exp();
    Blot {
        middle: middle * burst,
        radius: 0.3_f32.lerp(0.62, up) * burst,
        seed: puff + 0.25 * seconds,
        colour: SOOT,
        alpha: 0.9 * progress(up, 0.0, 0.03) * (1.0 - progress(up, 0.6, 1.0)),
        heat: FLAME * fire.max(0.5 * (1.0 - progress(up, 0.0, 0.25))).powi(2),
        raggedness: 1.0,
        ..Blot::default()
    }
}

fn draw_embers(scene: &mut Scene, outlet: Vec3, radius: f32, seconds: f32) {
    for ember in (0..EMBERS).map(f32::from) {
        let [spread, pace, _] = scattered(ember);
        let way = (heading(ember * GOLDEN_ANGLE) * 1.1 * spread + Vec3::Y).normalize();
        let velocity = way * (radius * GRAVITY).sqrt() * (1.4 + 1.8 * pace);
        let at = |seconds: f32| outlet + (velocity - Vec3::Y * GRAVITY * seconds / 2.0) * seconds;
        let left = 1.0 - progress(seconds, 0.0, (0.5 + pace) * radius.sqrt());
        if left > 0.0 {
            let tail = at((seconds - 0.04 * radius.sqrt()).max(0.0));
            scene.line(at(seconds), tail, 0.005 * radius, palette::FIRE.extend(left.sqrt()));
        }
    }
}
