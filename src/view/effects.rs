//! Short-lived things: tracers, sparks, muzzle flashes, puffs and falling cases.

use glam::{Mat4, Quat, Vec3};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::palette;
use super::scorches::Scorches;
use super::shapes::{laser, ring};
use crate::content::kit::Piece;
use crate::content::level::Shell;
use crate::game::Game;
use crate::game::event::{Event, EventKind};
use crate::game::player::Player;
use crate::math::GRAVITY;
use crate::scene::{Blot, Flash, Scene};

const TRAIL_SECONDS: f32 = 1.0;
const FLASH_CANDELA: f32 = 900.0;
/// Between two that light the room. More than three flashes a second can bring on a seizure.
const FLASH_GAP_SECONDS: f32 = 0.35;
/// Only the newest are kept, so that a replay that draws nothing does not hoard them.
const MOST_EFFECTS: usize = 400;

pub struct Effects {
    live: Vec<Effect>,
    scorches: Scorches,
    since_flash: f32,
    random: Pcg32,
}

struct Effect {
    kind: Kind,
    position: Vec3,
    colour: Vec3,
    age: f32,
    life: f32,
}

enum Kind {
    Tracer {
        to: Vec3,
        radius: f32,
    },
    Flash {
        lights_the_room: bool,
    },
    Puff {
        velocity: Vec3,
        radius: f32,
    },
    /// A ring that spreads over the floor.
    Wave {
        radius: f32,
    },
    Spark {
        velocity: Vec3,
    },
    Case {
        velocity: Vec3,
        floor: f32,
    },
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            live: Vec::new(),
            scorches: Scorches::default(),
            since_flash: FLASH_GAP_SECONDS,
            random: Pcg32::new(0, 0),
        }
    }
}

impl Effects {
    pub fn react(&mut self, event: &Event, game: &Game) {
        match &event.kind {
            EventKind::Shot { weapon: "launcher", .. } => {
                self.burst(event.at, Vec3::ZERO, palette::NEUTRAL, 6);
                self.puff(event.at, Vec3::ZERO, 0.25);
            }
            EventKind::Teleport { to, .. } => {
                self.add(Kind::Wave { radius: 0.9 }, *to, palette::PHASE, 0.5)
            }
            EventKind::Dash { from, to } => {
                let aside = (*to - *from).cross(Vec3::Y).normalize_or_zero();
                for (across, up) in
                    [(-0.3, 0.2), (0.3, 0.2), (-0.35, 0.7), (0.35, 0.7), (-0.3, 1.15), (0.3, 1.15)]
                {
                    let offset = aside * across + Vec3::Y * up;
                    self.add(
                        Kind::Tracer { to: *to + offset, radius: 0.02 },
                        *from + offset,
                        palette::PHASE,
                        TRAIL_SECONDS,
                    );
                }
            }
            EventKind::ShellLand { shell: Shell::Emp, at } => {
                self.add(
                    Kind::Wave { radius: game.stage.rules.tuning.launcher.emp_radius },
                    *at,
                    palette::RICOCHET,
                    0.6,
                );
                self.burst(*at, Vec3::Y * 2.0, palette::RICOCHET, 40);
            }
            EventKind::Sonar => {
                let radius = game.stage.rules.tuning.drone.sonar_range / 3.0;
                self.add(Kind::Wave { radius }, event.at - Vec3::Y, palette::PHASE, 1.0)
            }
            EventKind::BarrierHit | EventKind::DroneTeleport { .. } => {
                self.burst(event.at, Vec3::ZERO, palette::PHASE, 16)
            }
            EventKind::Hack { .. } => self.burst(event.at, Vec3::ZERO, palette::GO, 16),
            EventKind::Chirp { at } => {
                self.add(Kind::Wave { radius: 0.8 }, *at, palette::HOLD, 0.5)
            }
            EventKind::Shot { paths, ricochet, landed, .. } => {
                let (colour, radius, life) = if *ricochet {
                    (palette::RICOCHET, 0.03, 0.5)
                } else {
                    (palette::FIRE, 0.006, 0.1)
                };
                self.flash(event.at, colour);
                for path in paths {
                    for (leg, &[from, to]) in path.array_windows().enumerate() {
                        self.add(Kind::Tracer { to, radius }, from, colour, life);
                        if *landed || leg + 2 < path.len() {
                            self.burst(to, (from - to).normalize_or_zero() * 1.5, colour, 10);
                        }
                    }
                    self.land(path, *landed, 0.07 + 3.0 * radius, colour, game);
                }
            }
            EventKind::GuardShot { path, landed, .. } => {
                self.flash(event.at, palette::STOP);
                for &[from, to] in path.array_windows() {
                    self.add(Kind::Tracer { to, radius: 0.018 }, from, palette::STOP, 0.25);
                    self.burst(
                        to,
                        (from - to).normalize_or_zero() * 1.5,
                        palette::FIRE,
                        8 * u32::from(*landed),
                    );
                }
                self.land(path, *landed, 0.12, palette::FIRE, game);
            }
            EventKind::LampBreak { .. }
            | EventKind::CameraBreak { .. }
            | EventKind::DroneDown { .. } => self.burst(event.at, Vec3::ZERO, palette::FIRE, 36),
            EventKind::Damage { part: Some(_), .. } => {
                self.burst(event.at, Vec3::Y * 0.5, palette::FIRE, 14)
            }
            EventKind::Damage { target, .. } if target != Player::NAME => {
                self.burst(event.at, Vec3::Y, palette::GO, 24)
            }
            EventKind::GlassBreak { .. } => self.burst(event.at, Vec3::ZERO, palette::NEUTRAL, 40),
            EventKind::BombArmed { .. } => self.burst(event.at, Vec3::Y, palette::STOP, 30),
            EventKind::CylinderOpen { cases, .. } => {
                let floor = game
                    .stage
                    .solids
                    .ray(event.at, Vec3::NEG_Y, 20.0)
                    .map_or(f32::MIN, |hit| hit.point.y);
                for _ in 0..*cases {
                    let velocity = self.scatter() * 0.5;
                    self.add(
                        Kind::Case { velocity, floor },
                        event.at + velocity * 0.05,
                        Vec3::ZERO,
                        3.0,
                    );
                }
            }
            EventKind::Restart => *self = Self::default(),
            _ => {}
        }
    }

    pub fn draw(&mut self, scene: &mut Scene, seconds: f32) {
        self.since_flash += seconds;
        self.scorches.draw(scene, seconds);
        for Effect { kind, position, colour, age, life } in &mut self.live {
            let left = (1.0 - *age / *life).max(0.0);
            match kind {
                Kind::Tracer { to, radius } => {
                    laser(scene, *position, *to, *radius * (0.2 + 0.3 * left), colour.extend(left))
                }
                Kind::Wave { radius } => {
                    let out = Vec3::X * *radius * (1.0 - left * left);
                    ring(
                        scene,
                        *position + Vec3::Y * 0.05,
                        out,
                        Vec3::Y,
                        1.0,
                        0.02 * *radius,
                        colour.extend(left),
                    );
                }
                Kind::Flash { lights_the_room } => {
                    scene.blots.push(Blot {
                        middle: *position,
                        radius: 0.12 - 0.05 * left,
                        seed: position.element_sum() * 90.0 % 50.0,
                        heat: *colour * 30.0 * left,
                        raggedness: 1.0,
                        ..Blot::default()
                    });
                    if *lights_the_room {
                        scene.flash = Some(Flash {
                            position: *position,
                            light: *colour * FLASH_CANDELA * left,
                        });
                    }
                }
                Kind::Puff { velocity, radius } => {
                    scene.blots.push(Blot {
                        middle: *position + *velocity * *age,
                        radius: *radius * (1.0 - 0.75 * left * left),
                        seed: *life * 100.0 + *age,
                        colour: *colour,
                        alpha: 0.3 * left * left,
                        raggedness: 1.0,
                        ..Blot::default()
                    });
                }
                Kind::Spark { velocity } => {
                    scene.line(
                        *position,
                        *position - *velocity * 0.025,
                        0.006,
                        colour.extend(left),
                    );
                    velocity.y -= GRAVITY * 0.6 * seconds;
                    *position += *velocity * seconds;
                }
                Kind::Case { velocity, floor } => {
                    let is_falling = position.y > *floor + 0.008;
                    let tumble = Quat::from_rotation_x(if is_falling { *age * 14.0 } else { 0.0 });
                    let rotation = Quat::from_rotation_y(velocity.x * 20.0) * tumble;
                    scene.place(
                        Piece::RoundSpent.into(),
                        Mat4::from_rotation_translation(rotation, *position),
                    );
                    if is_falling {
                        velocity.y -= GRAVITY * seconds;
                        *position =
                            (*position + *velocity * seconds).max(Vec3::MIN.with_y(*floor + 0.007));
                    }
                }
            }
            *age += seconds;
        }
        self.live.retain(|effect| effect.age < effect.life);
    }

    fn add(&mut self, kind: Kind, position: Vec3, colour: Vec3, life: f32) {
        if self.live.len() == MOST_EFFECTS {
            self.live.remove(0);
        }
        self.live.push(Effect { kind, position, colour, age: 0.0, life });
    }

    fn flash(&mut self, at: Vec3, colour: Vec3) {
        let lights_the_room = self.since_flash >= FLASH_GAP_SECONDS;
        self.since_flash *= f32::from(!lights_the_room);
        self.add(Kind::Flash { lights_the_room }, at, colour, 0.08);
        self.puff(at, Vec3::ZERO, 0.12);
    }

    fn land(&mut self, path: &[Vec3], landed: bool, radius: f32, colour: Vec3, game: &Game) {
        let Some(&[from, to]) = path.last_chunk().filter(|_| landed) else { return };
        self.scorches.add([from, to], radius, colour, &game.stage.solids);
        self.puff(to.move_towards(from, 0.2), (from - to).normalize_or_zero() * 0.3, 0.35);
    }

    fn puff(&mut self, at: Vec3, drift: Vec3, radius: f32) {
        let (velocity, life) =
            (drift + Vec3::Y * 0.15 + self.scatter() * 0.05, self.random.random_range(0.9..1.4));
        self.add(Kind::Puff { velocity, radius }, at, Vec3::splat(0.7), life);
    }

    fn burst(&mut self, at: Vec3, drift: Vec3, colour: Vec3, sparks: u32) {
        for _ in 0..sparks {
            let (velocity, life) =
                (drift + self.scatter() * 2.2, self.random.random_range(0.25..0.6));
            self.add(Kind::Spark { velocity }, at, colour, life);
        }
    }

    fn scatter(&mut self) -> Vec3 {
        Vec3::from_array(self.random.random()) * 2.0 - 1.0
    }
}
