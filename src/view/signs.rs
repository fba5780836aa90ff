//! The level's signs, and the notice and captions that float before a player in a headset.

use std::f32::consts::PI;
use std::sync::Arc;

use glam::{Quat, Vec3};

use super::legend::Legend;
use super::notices;
use super::palette::ink;
use super::tidings::Words;
use crate::content::level::{EntityKind, Level};
use crate::game::Game;
use crate::game::panel::Board;
use crate::math::{Pose, wrap_angle};
use crate::scene::{Card, Face, Panel, Scene};

const SIGN_PIXELS: [u32; 2] = [900, 550];
const SIGN_CLEARANCE: f32 = 0.3;
const CAPTION_LETTERS: usize = 50;
/// As a fraction of the width of the board above.
const CAPTION_GAP: f32 = 0.02;
const NOTICE_OFFSET: Vec3 = Vec3::new(0.0, -0.1, -1.4);
/// As a fraction of its usual distance.
const NEAREST_NOTICE: f32 = 0.3;
/// The notice stays put until the gaze is this far off it, in radians.
const NOTICE_SLACK: f32 = 0.5;

pub struct Signs {
    signs: Vec<Panel>,
    legend: Legend,
    notice: Follower,
    captions: Follower,
}

/// The yaw in play space of something that floats before the player, while it shows.
#[derive(Default)]
struct Follower(Option<f32>);

impl Follower {
    fn show(
        &mut self,
        card: Option<Arc<Card>>,
        [width, drop]: [f32; 2],
        scene: &mut Scene,
        game: &Game,
        seconds: f32,
    ) {
        let Some(card) = card else {
            self.0 = None;
            return;
        };
        let head = scene.world_from_play.inverse() * scene.head;
        let yaw = self.0.get_or_insert(head.yaw());
        let astray = wrap_angle(head.yaw() - *yaw);
        *yaw += (astray - astray.clamp(-NOTICE_SLACK, NOTICE_SLACK)) * (4.0 * seconds).min(1.0);
        let facing = scene.world_from_play * Pose::turned(head.position, *yaw);
        let offset = NOTICE_OFFSET - Vec3::Y * drop;
        // Eyes strain at something drawn over a wall that is nearer, so it comes in front.
        let clear = game.stage.solids.reach(facing.position, facing * offset, 0.15);
        let scale = (clear.distance(facing.position) / offset.length()).max(NEAREST_NOTICE);
        let (pose, size) = (facing * Pose::at(offset * scale), card.size(width * scale));
        scene.panels.push(Panel { card, pose, size, on_top: true });
    }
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
            Some(Panel { size: card.size(*width), card: Arc::new(card), pose, on_top: false })
        });
        Self {
            signs: signs.collect(),
            legend,
            notice: Follower::default(),
            captions: Follower::default(),
        }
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
        let print = |title: Words<'_>, body: Words<'_>, accent| {
            let (words, style) = (format_args!("{title}\n{body}"), (accent, &self.legend));
            scene.press.print(words, style, || notices::card(title, body, accent, &self.legend))
        };
        let card = shows_notice.then(|| notices::say_notice(game, player, print)).flatten();
        self.notice.show(
            card,
            if notices::is_urgent(game, player) { [1.1, 0.0] } else { [0.7, 0.55] },
            scene,
            game,
            seconds,
        );
    }

    pub fn has_one_near(&self, point: Vec3) -> bool {
        self.signs.iter().any(|sign| {
            let local = (sign.pose.inverse() * point).abs();
            local.z < SIGN_CLEARANCE
                && local.truncate().cmplt(sign.size / 2.0 + SIGN_CLEARANCE).all()
        })
    }

    /// Where they usually float, they would cover a board's buttons, so they hang under any `board`.
    pub fn draw_captions(
        &mut self,
        scene: &mut Scene,
        game: &Game,
        lines: &str,
        board: Option<Board>,
        seconds: f32,
    ) {
        let rows: usize = lines.lines().map(|line| line.len().div_ceil(CAPTION_LETTERS)).sum();
        let make = || Card {
            face: Face::Text { title: String::new(), body: lines.trim_end().to_owned() },
            accent: ink::HOLD,
            pixels: [1000, 62 + 44 * rows.min(8) as u32],
        };
        let mut card = (rows > 0).then(|| scene.press.print(lines, rows, make));
        if let Some(board) = board
            && let Some(card) = card.take()
        {
            let size = card.size(board.width);
            let drop = (board.size().y + size.y) / 2.0 + CAPTION_GAP * board.width;
            let pose = board.pose * Pose::at(Vec3::NEG_Y * drop);
            scene.panels.push(Panel { card, pose, size, on_top: true });
        }
        self.captions.show(card, [1.1, 0.25], scene, game, seconds);
    }
}
