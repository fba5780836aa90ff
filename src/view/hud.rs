//! What is painted over a monitor's picture: the crosshair, the controls and notices.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::legend::Legend;
use super::notices::{is_urgent, notice};
use super::palette::ink;
use super::{View, gauge, overlay, tidings};
use crate::content::level::{ItemKind, Rounds};
use crate::game::Game;
use crate::game::items::Place;
use crate::game::player::Form;
use crate::game::weapons::revolver::{CHAMBERS, Chamber, Cylinder};
use crate::math::Side;
use crate::scene::{Card, Eye, Face};

/// The height, in points, for which the sizes here are chosen.
pub const HEIGHT: f32 = 720.0;

const MARGIN: f32 = 16.0;
const TEXT: Color32 = Color32::from_rgb(236, 240, 248);
const PLATE: Color32 = Color32::from_rgba_premultiplied(4, 6, 12, 250);

fn colour([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// A column of keys and what they do, in the top left corner.
pub fn controls(painter: &Painter, rows: &[(&str, &str)]) {
    let (keys, actions): (Vec<_>, Vec<_>) = rows.iter().copied().unzip();
    let column = |lines: Vec<&str>, colour| {
        painter.layout_no_wrap(lines.join("\n"), FontId::proportional(14.0), colour)
    };
    let (keys, actions) = (column(keys, colour(ink::SIGN)), column(actions, TEXT));
    let (corner, indent) =
        (painter.clip_rect().min + Vec2::splat(MARGIN + 6.0), vec2(keys.size().x + 12.0, 0.0));
    painter.rect_filled(
        Rect::from_min_size(corner, indent + actions.size()).expand(8.0),
        5.0,
        PLATE,
    );
    painter.galley(corner + indent, actions, TEXT);
    painter.galley(corner, keys, TEXT);
}

/// One line on a plate, `height` of the way down the middle of the screen.
pub fn caption(painter: &Painter, text: &str, height: f32) {
    let screen = painter.clip_rect();
    let text =
        painter.layout(text.to_owned(), FontId::proportional(17.0), TEXT, screen.width() * 0.8);
    let place = Rect::from_center_size(screen.lerp_inside(vec2(0.5, height)), text.size());
    painter.rect_filled(place.expand2(vec2(10.0, 5.0)), 5.0, PLATE);
    painter.galley(place.min, text, TEXT);
}

/// Each weapon has its own, and the shotgun's is as wide as its spread.
pub fn crosshair(painter: &Painter, game: &Game, eye: &Eye) {
    let index = game.stage.local;
    let (screen, tuning) = (painter.clip_rect(), &game.stage.rules.tuning.shotgun);
    let held = Side::BOTH.into_iter().filter_map(|side| game.state.held(index, side));
    let (centre, gun) = (screen.center(), held.map(|item| item.kind).find(|kind| kind.is_gun()));
    for (grow, ink) in [(1.0, Color32::from_black_alpha(150)), (0.0, TEXT)] {
        let stroke = Stroke::new(1.5 + 2.0 * grow, ink);
        painter.circle_filled(centre, 2.2 + 1.3 * grow, ink);
        let ticks: &[Vec2] = match gun {
            Some(ItemKind::Shotgun) => {
                let spread = tuning.spread_radius / tuning.spread_distance / eye.fov.up.tan();
                painter.circle_stroke(centre, spread * screen.height() / 2.0, stroke);
                &[]
            }
            Some(ItemKind::Launcher { .. }) => &[vec2(-0.7, 0.7), vec2(0.7, 0.7)],
            Some(_) => &[Vec2::LEFT, Vec2::RIGHT, Vec2::UP, Vec2::DOWN],
            None => &[],
        };
        for &way in ticks {
            painter.line_segment([centre + way * 6.0, centre + way * 13.0], stroke);
        }
    }
    let waiting = game.state.players[index].dash_cooldown / game.stage.rules.tuning.dash.cooldown;
    if waiting > 0.0 {
        painter.rect_filled(
            Rect::from_center_size(centre + vec2(0.0, 62.0), vec2(60.0 * waiting, 3.0)),
            1.0,
            colour(ink::SIGN),
        );
    }
}

/// Rounds, loaders, health and whatever notice there is.
pub fn status(painter: &Painter, game: &Game, legend: &Legend) {
    let index = game.stage.local;
    let (player, corner) =
        (&game.state.players[index], painter.clip_rect().max - Vec2::splat(MARGIN));
    if let Some(cylinder) =
        player.hands.iter().find_map(|hand| game.state.items[hand.item?].cylinder)
    {
        chambers(painter, corner - vec2(44.0, 84.0), &cylinder);
    }
    if let Some(magazine) = player
        .hands
        .iter()
        .filter(|hand| hand.armed)
        .find_map(|hand| game.state.items[hand.item?].magazine)
    {
        let words = format!("{}: {}", magazine.chosen.word(), magazine.count(magazine.chosen))
            .to_uppercase();
        corner_note(painter, words, 22.0, 40.0);
    }
    worn(painter, game, index);
    battery(painter, game, index);
    meters(painter, game, index);
    let health = player.health / game.stage.rules.tuning.health.full;
    if health < 1.0 {
        let bar = Rect::from_center_size(
            painter.clip_rect().lerp_inside(vec2(0.5, 0.96)),
            vec2(260.0, 8.0),
        );
        painter.rect_filled(bar.expand(3.0), 5.0, PLATE);
        painter.rect_filled(
            bar.with_max_x(bar.min.x + bar.width() * health),
            3.0,
            colour(ink::STOP),
        );
    }
    if let Some(versus) = game.state.party.contest() {
        caption(painter, &tidings::standing(versus, game), 0.03);
    }
    let lowered = if game.state.party.contest().is_some() { 0.06 } else { 0.0 };
    if let Some(card) = notice(game, index, legend) {
        banner(painter, &card, if is_urgent(game, index) { 0.32 } else { 0.1 + lowered });
    }
}

/// Only while it is not full, or is being flown.
fn battery(painter: &Painter, game: &Game, index: usize) {
    let drone = &game.state.drones[index];
    if drone.is_down() {
        corner_note(painter, "Drone: knocked out".to_owned(), 15.0, 150.0);
    } else if drone.battery < game.stage.rules.tuning.drone.battery
        || game.player().form == Form::Drone
    {
        corner_note(painter, format!("Drone battery: {}", drone.battery.floor()), 15.0, 150.0);
    }
}

/// The wrist gauge again, in the bottom left corner.
fn meters(painter: &Painter, game: &Game, index: usize) {
    let Some(readings) = gauge::readings(game, index) else { return };
    let corner = painter.clip_rect().left_bottom() + vec2(MARGIN, -MARGIN - 56.0);
    painter.rect_filled(Rect::from_min_size(corner, vec2(214.0, 56.0)), 5.0, PLATE);
    for (row, (name, lit)) in
        [17.0, 39.0].into_iter().zip(["Light", "Noise"].into_iter().zip(readings))
    {
        painter.text(
            corner + vec2(10.0, row),
            Align2::LEFT_CENTER,
            name,
            FontId::proportional(15.0),
            TEXT,
        );
        for bar in 0..gauge::BARS {
            let place = Rect::from_center_size(
                corner + vec2(68.0 + 18.0 * f32::from(bar), row),
                vec2(14.0, 12.0),
            );
            let [red, green, blue] = gauge::bar_colour(bar).into();
            let fill = if bar < lit {
                egui::Rgba::from_rgb(red, green, blue).into()
            } else {
                Color32::from_gray(40)
            };
            painter.rect_filled(place, 2.0, fill);
        }
    }
}

pub fn captions(painter: &Painter, view: &View) {
    for (row, words) in view.lines.lines().rev().enumerate() {
        caption(painter, words, 0.87 - 0.05 * row as f32);
    }
}

/// The words of the overlay: each guard's name, state and task, over its head.
pub fn guard_labels(painter: &Painter, game: &Game, eye: &Eye) {
    let mut taken = Vec::<Rect>::new();
    for (point, words) in overlay::labels(game) {
        let clip = eye.clip_from_world() * point.extend(1.0);
        if clip.w > 0.3 && clip.w < 30.0 {
            let place = painter
                .clip_rect()
                .lerp_inside(vec2(0.5 + clip.x / clip.w / 2.0, 0.5 - clip.y / clip.w / 2.0));
            let text = painter.layout_no_wrap(words, FontId::proportional(12.0), TEXT);
            let mut place = Align2::CENTER_BOTTOM.anchor_size(place, text.size());
            while taken.iter().any(|other| other.intersects(place)) {
                place = place.translate(vec2(0.0, -8.0));
            }
            taken.push(place.expand(6.0));
            painter.rect_filled(place.expand(3.0), 3.0, Color32::from_black_alpha(170));
            painter.galley(place.min, text, TEXT);
        }
    }
}

/// What is stowed, in the bottom right corner: a monitor does not show the belt.
fn worn(painter: &Painter, game: &Game, index: usize) {
    let is_worn = |place| matches!(place, Place::Stowed { player, .. } if player == index);
    let mut counts = BTreeMap::new();
    for item in game.state.items.iter().filter(|item| is_worn(item.place)) {
        *counts.entry(item.kind.word()).or_insert(0) += 1;
    }
    let entry = |(word, count): (&str, u32)| {
        if count == 1 {
            word.to_owned()
        } else {
            format!("{count} {}s", word.trim_end_matches('s'))
        }
    };
    let entries: Vec<_> = counts.into_iter().map(entry).collect();
    if !entries.is_empty() {
        corner_note(painter, format!("Stowed: {}", entries.join(", ")), 15.0, 0.0);
    }
}

fn corner_note(painter: &Painter, words: String, size: f32, raised: f32) {
    let text = painter.layout_no_wrap(words, FontId::proportional(size), TEXT);
    let corner = painter.clip_rect().max - Vec2::splat(MARGIN + 4.0) - vec2(0.0, raised);
    let place = Align2::RIGHT_BOTTOM.anchor_size(corner, text.size());
    painter.rect_filled(place.expand2(vec2(8.0, 4.0)), 5.0, PLATE);
    painter.galley(place.min, text, TEXT);
}

fn chambers(painter: &Painter, centre: Pos2, cylinder: &Cylinder) {
    painter.circle_filled(centre, 42.0, PLATE);
    for (index, chamber) in cylinder.chambers.iter().enumerate() {
        let turn = (index + CHAMBERS - cylinder.top) as f32 / CHAMBERS as f32;
        let place = centre + Vec2::angled(TAU * (turn - 0.25)) * 25.0;
        painter.circle_stroke(place, 10.5, Stroke::new(1.0, Color32::GRAY));
        match chamber {
            Chamber::Loaded(Rounds::Plain) => painter.circle_filled(place, 9.0, colour(ink::HOLD)),
            Chamber::Loaded(Rounds::Ricochet) => {
                painter.circle_stroke(place, 6.0, Stroke::new(6.0, colour(ink::RICOCHET)))
            }
            Chamber::Spent => painter.circle_filled(place, 3.0, Color32::GRAY),
            Chamber::Empty => continue,
        };
    }
}

fn banner(painter: &Painter, card: &Card, height: f32) {
    let Face::Text { title, body } = &card.face else { return };
    let title = painter.layout(
        title.to_uppercase(),
        FontId::proportional(32.0),
        colour(card.accent),
        520.0,
    );
    let body = painter.layout(body.clone(), FontId::proportional(19.0), TEXT, 520.0);
    let below = vec2(0.0, title.size().y + 6.0);
    let place = Rect::from_center_size(
        painter.clip_rect().lerp_inside(vec2(0.5, height)),
        title.size().max(below + body.size()),
    );
    let plate = place.expand2(vec2(26.0, 16.0));
    painter.rect_filled(plate, 4.0, PLATE);
    painter.rect_filled(plate.with_max_x(plate.min.x + 5.0), 0.0, colour(card.accent));
    painter.galley(place.min, title, TEXT);
    painter.galley(place.min + below, body, TEXT);
}
