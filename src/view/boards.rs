//! The drone's panel and the menus, with the rays and fingertips that are on them.

use std::sync::Arc;

use glam::Vec3;

use super::Display;
use super::hands::Hands;
use super::palette::{self, ink};
use super::shapes::ring;
use super::tabletop::Showing;
use crate::game::Game;
use crate::game::panel::{self, Board, Pointer, Sheet};
use crate::math::{Side, Sides, approach, ease};
use crate::scene::{Card, Cue, Face, Panel, Pulse, Scene, Sound, Style, Tile};

const PIXELS: [u32; 2] = [1200, 900];
const UNFOLD_SECONDS: f32 = 0.12;
const IDLE_RAY: f32 = 0.5;

/// A sheet as it is to be drawn, in the world.
#[derive(Clone, Debug)]
pub struct Posting {
    pub board: Board,
    pub tiles: Vec<Tile>,
    pub pointers: Sides<Pointer>,
    /// With one, the level gives way to it.
    pub tabletop: Option<Showing>,
}

#[derive(Default)]
pub struct Boards {
    unfolded: f32,
    /// The area of the button that each hand was last on.
    pointed: Sides<Option<[u8; 4]>>,
}

impl Posting {
    pub fn of<C: Copy>(sheet: Sheet<C>, board: Board, pointers: Sides<Pointer>) -> Self {
        let tiles = sheet.tiles.into_iter().map(|(tile, choice)| {
            let mut places = pointers.iter().filter_map(|pointer| pointer.at);
            Tile {
                is_pointed_at: choice.is_some() && places.any(|place| tile.contains(place)),
                ..tile
            }
        });
        Self { board, tiles: tiles.collect(), pointers, tabletop: None }
    }

    pub fn buttons(&self) -> Vec<Vec3> {
        let buttons =
            self.tiles.iter().filter(|tile| matches!(tile.style, Style::Button | Style::Chosen));
        buttons.map(|tile| self.board.point(tile.middle())).collect()
    }

    pub fn of_panel(game: &Game, player: usize) -> Option<Self> {
        let panel =
            Some(&game.state.panels[player]).filter(|_| game.state.players[player].is_acting())?;
        let board = panel.board?;
        Some(Self::of(panel::sheet(&game.state, player, &game.stage), board, panel.pointers))
    }
}

impl Boards {
    /// Ticks as a hand comes on to a button.
    pub fn feel(
        &mut self,
        posting: Option<&Posting>,
        haptics: f32,
        cues: &mut Vec<Cue>,
        pulses: &mut Vec<Pulse>,
    ) {
        for side in Side::BOTH {
            let pointed = posting.and_then(|posting| {
                let place = posting.pointers[side].at?;
                Some(
                    posting
                        .tiles
                        .iter()
                        .find(|tile| tile.is_pointed_at && tile.contains(place))?
                        .area,
                )
            });
            if std::mem::replace(&mut self.pointed[side], pointed) != pointed && pointed.is_some() {
                cues.push(Cue::new(Sound::PanelHover, None));
                pulses.push(Pulse { side, strength: 0.12 * haptics, seconds: 0.01 });
            }
        }
    }

    pub fn draw(
        &mut self,
        scene: &mut Scene,
        posting: Option<&Posting>,
        on_top: bool,
        (hands, display): (&Hands, Display),
        seconds: f32,
    ) {
        let Some(Posting { board, tiles, pointers, .. }) = posting else {
            self.unfolded = 0.0;
            return;
        };
        self.unfolded = approach(self.unfolded, 1.0, seconds / UNFOLD_SECONDS);
        let card =
            Arc::new(Card { face: Face::Tiles(tiles.clone()), accent: ink::SIGN, pixels: PIXELS });
        let size = board.size() * glam::Vec2::new(ease(self.unfolded).max(0.02), 1.0);
        scene.panels.push(Panel { card, pose: board.pose, size, on_top });
        let colour = palette::NEUTRAL;
        scene.on_top(|scene| {
            for side in Side::BOTH {
                let (aim, spot) =
                    (hands.aims[side], pointers[side].at.map(|place| board.point(place)));
                if display == Display::Headset && !pointers[side].is_finger {
                    let end = spot.unwrap_or(aim * (Vec3::NEG_Z * IDLE_RAY));
                    let alpha = if spot.is_some() { 0.6 } else { 0.15 };
                    scene.line(
                        aim.position.move_towards(end, 0.08),
                        end,
                        0.0015,
                        colour.extend(alpha),
                    );
                }
                let Some(spot) = spot else { continue };
                let radius = board.width * if pointers[side].is_pressing() { 0.008 } else { 0.014 };
                scene.dot(spot, board.width * 0.006, colour.extend(1.0));
                ring(
                    scene,
                    spot,
                    board.pose.up() * radius,
                    board.pose.forward(),
                    1.0,
                    radius / 7.0,
                    colour.extend(0.8),
                );
            }
        });
    }
}
