//! The level's signs, and the notice that floats before a player in a headset.

use std::f32::consts::PI;
use std::sync::Arc;

use glam::{Quat, Vec2, Vec3};

use super::legend::Legend;
use super::palette::ink;
use crate::content::level::{EntityKind, Level};
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::input::seconds_at;
use crate::math::{Pose, wrap_angle};
use crate::scene::{Card, Face, Panel, Scene};

const SIGN_PIXELS: [u32; 2] = [900, 550];
const NOTICE_PIXELS: [u32; 2] = [900, 400];
const NOTICE_OFFSET: Vec3 = Vec3::new(0.0, -0.1, -1.4);
/// As a fraction of its usual distance.
const NEAREST_NOTICE: f32 = 0.3;
const BRIEFING_SECONDS: f64 = 8.0;
/// The notice stays put until the gaze is this far off it, in radians.
const NOTICE_SLACK: f32 = 0.5;

pub struct Signs {
    signs: Vec<Panel>,
    legend: Legend,
    /// The notice, and its yaw in play space.
    notice: Option<(Arc<Card>, f32)>,
}

fn size([width, height]: [u32; 2], metres: f32) -> Vec2 {
    Vec2::new(metres, metres * height as f32 / width as f32)
}

impl Signs {
    pub fn new(level: &Level, legend: Legend) -> Self {
        let signs = level.entities.iter().filter_map(|entity| {
            let EntityKind::Sign { text, width } = &entity.kind else { return None };
            let text = legend.fill_in(text);
            let (title, body) = text.split_once('\n').unwrap_or(("", &text));
            let card = Card {
                face: Face::Text { title: title.to_owned(), body: body.to_owned() },
                accent: ink::SIGN,
                pixels: SIGN_PIXELS,
            };
            let pose = entity.pose * Pose::new(Vec3::NEG_Z * 0.003, Quat::from_rotation_y(PI));
            Some(Panel {
                card: Arc::new(card),
                pose,
                size: size(SIGN_PIXELS, *width),
                on_top: false,
            })
        });
        Self { signs: signs.collect(), legend, notice: None }
    }

    pub fn draw(
        &mut self,
        scene: &mut Scene,
        game: &Game,
        player: usize,
        shows_notice: bool,
        seconds: f32,
    ) {
        scene.panels.extend(self.signs.iter().cloned());
        let Some(card) = notice(game, player, &self.legend).filter(|_| shows_notice) else {
            self.notice = None;
            return;
        };
        let head = scene.world_from_play.inverse() * scene.head;
        let (shown, yaw) = self.notice.get_or_insert_with(|| (Arc::new(card.clone()), head.yaw()));
        if **shown != card {
            *shown = Arc::new(card);
        }
        let astray = wrap_angle(head.yaw() - *yaw);
        *yaw += (astray - astray.clamp(-NOTICE_SLACK, NOTICE_SLACK)) * (4.0 * seconds).min(1.0);

        // What shows during play is small and low, out of the way.
        let is_urgent = !game.state.players[player].is_acting()
            || game.state.mission.outcome != Outcome::Unfinished;
        let (width, drop) = if is_urgent { (1.1, 0.0) } else { (0.6, 0.45) };
        let facing = scene.world_from_play * Pose::turned(head.position, *yaw);
        let offset = NOTICE_OFFSET - Vec3::Y * drop;
        // Eyes strain at something drawn over a wall that is nearer, so it comes in front.
        let clear = game.stage.solids.reach(facing.position, facing * offset, 0.15);
        let scale = (clear.distance(facing.position) / offset.length()).max(NEAREST_NOTICE);
        let (pose, size) = (facing * Pose::at(offset * scale), size(NOTICE_PIXELS, width * scale));
        scene.panels.push(Panel { card: shown.clone(), pose, size, on_top: true });
    }
}

/// What the player most needs to be told now, if anything.
pub fn notice(game: &Game, player: usize, legend: &Legend) -> Option<Card> {
    let (panel, brief) = (&game.state.panels[player], game.stage.level.brief());
    let (mission, player) = (&game.state.mission, &game.state.players[player]);
    let played = seconds_at(mission.steps);
    let card = |title: &str, body: &str, accent| {
        Some(Card {
            face: Face::Text { title: title.to_owned(), body: legend.fill_in(body) },
            accent,
            pixels: NOTICE_PIXELS,
        })
    };
    match (mission.outcome, mission.fuse) {
        (Outcome::Won, _) => card("Mission complete", "The bomb is planted.", ink::GO),
        (Outcome::Lost, _) => card("Mission failed", mission.cause_of_loss(), ink::STOP),
        _ if player.is_suspended() => card("Paused", "", ink::SIGN),
        _ if panel.board.is_some() => None,
        _ if let Some((denial, _)) = panel.remark => card("Drone", denial.words(), ink::STOP),
        _ if let Some(aiming) = panel.aiming => {
            card("Drone", &format!("{}.\nConfirm: {{confirm}}.", aiming.question.words()), ink::GO)
        }
        (_, Some(fuse)) => card(
            "Get out",
            &format!("Reach the green ring.\nSeconds left: {}", fuse.ceil()),
            ink::STOP,
        ),
        _ if played < BRIEFING_SECONDS && !brief.briefing.is_empty() => {
            card(&brief.title, &brief.briefing, ink::SIGN)
        }
        _ => None,
    }
}
