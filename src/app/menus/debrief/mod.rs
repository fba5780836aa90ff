//! The tabletop replay, as a menu: where the table and its controls stand, and the pointing.

mod controls;
mod playhead;

use glam::{Quat, Vec3};

use super::answer_click;
use crate::game::Game;
use crate::game::panel::{Board, Pointer, Probe};
use crate::game::story::Story;
use crate::math::{Pose, Side, Sides, yaw_pitch};
use crate::settings::Settings;
use crate::view::boards::Posting;
use crate::view::tabletop::{Extent, Showing};
use crate::view::{Display, View};
use controls::{Choice, along_bar, sheet};
use playhead::{Control, Playhead};

/// From the eyes, in a headset. The controls are to one side, above the table's far rim.
const TABLE: Vec3 = Vec3::new(0.0, -0.62, -0.85);
const BOARD_YAW: f32 = 0.62;
const BOARD_PITCH: f32 = -0.08;
const BOARD_DISTANCE: f32 = 1.05;
const BOARD_WIDTH: f32 = 0.6;
const LEAN: f32 = 0.25;
const LOWEST_TABLE: f32 = 0.3;
/// It comes round again when the head has moved this far.
const STRAYED: f32 = 2.5;
/// A monitor's view cannot be turned, so there both are laid out to fill it: in eye space, for
/// a view that is 70 degrees high and 16 by 9.
const TABLE_ON_A_MONITOR: Vec3 = Vec3::new(-0.32, 0.0, -1.12);
const TILT_ON_A_MONITOR: f32 = 0.9;
const BOARD_ON_A_MONITOR: Vec3 = Vec3::new(0.86, -0.39, -1.0);
const WIDTH_ON_A_MONITOR: f32 = 0.72;
const HALF_VIEW: [f32; 2] = [1.245, 0.7];
const JUST_AFTER_SECONDS: f32 = 1.0;
const TABLE_HEIGHT: f32 = 0.9;

/// Call [`Self::update`] once a frame, and give [`Self::posting`] to the view as its menu.
pub struct Debrief {
    playhead: Playhead,
    display: Display,
    /// In play space: the head that it was set before.
    viewer: Pose,
    pointers: Sides<Pointer>,
}

impl Debrief {
    /// `head` is in play space, here and below.
    pub fn new(story: &Story, game: &Game, display: Display, head: Pose) -> Self {
        let playhead = Playhead::new(story, Extent::of(story, &game.stage.level).radius);
        Self { playhead, display, viewer: head, pointers: Sides::default() }
    }

    /// Stops at a time of the mission. Just after a sighting, it has closed in on that.
    pub fn stop_at(&mut self, seconds: f32) {
        self.playhead.seek(seconds);
        if self.playhead.previous().is_some_and(|seen| seconds - seen.seconds < JUST_AFTER_SECONDS)
        {
            self.playhead.work(Control::Previous);
        }
        self.playhead.is_playing = false;
        self.playhead.advance(JUST_AFTER_SECONDS);
        self.playhead.seek(seconds);
    }

    /// Returns whether it is still open.
    pub fn update(
        &mut self,
        game: &Game,
        (head, probes): (Pose, Sides<Option<Probe>>),
        seconds: f32,
        view: &mut View,
    ) -> bool {
        if self.display == Display::Monitor
            || head.position.distance(self.viewer.position) > STRAYED
        {
            self.viewer = head;
        }
        self.playhead.advance(seconds);
        let settings = &game.stage.rules.settings;
        let (board, sheet) = (self.board(settings), sheet(&self.playhead));
        let choice_at = |place| sheet.button_at(place).map(|(_, choice)| choice);
        for side in Side::BOTH {
            let pointer = &mut self.pointers[side];
            let was_dragging = pointer.pressed_at().and_then(choice_at) == Some(Choice::Scrub);
            let click = pointer.update(&board, probes[side]);
            if was_dragging {
                pointer
                    .at
                    .into_iter()
                    .for_each(|at| self.playhead.work(Control::Seek(along_bar(at))));
                continue;
            }
            let Some((place, choice)) = click.zip(click.and_then(choice_at)) else { continue };
            answer_click(side, game, view);
            match choice {
                Choice::Work(control) => self.playhead.work(control),
                Choice::Scrub => self.playhead.work(Control::Seek(along_bar(place))),
                Choice::Back => return false,
            }
        }
        true
    }

    pub fn posting(&self, game: &Game) -> Posting {
        let (settings, world_from_play) =
            (&game.stage.rules.settings, game.player().world_from_play());
        let (board, (table, height)) = (self.board(settings), self.table(settings));
        let board = Board { pose: world_from_play * board.pose, ..board };
        let Playhead { seconds, turn: [turn, _], zoom: [zoom, _], .. } = self.playhead;
        let table = world_from_play * table;
        let reading = table.rotation * Quat::from_rotation_x(-self.lean());
        Posting {
            tabletop: Some(Showing { table, reading, height, seconds, turn, zoom }),
            ..Posting::of(sheet(&self.playhead), board, self.pointers)
        }
    }

    /// How far back words lean over the table, to face whoever reads them.
    fn lean(&self) -> f32 {
        if self.display == Display::Monitor { TILT_ON_A_MONITOR } else { LEAN }
    }

    /// With its height.
    fn table(&self, settings: &Settings) -> (Pose, f32) {
        if self.display == Display::Monitor {
            let tilt = Quat::from_rotation_x(TILT_ON_A_MONITOR);
            return (
                self.viewer * Pose::new(fitted(TABLE_ON_A_MONITOR, settings), tilt),
                TABLE_HEIGHT,
            );
        }
        let table = Pose::turned(self.viewer.position, self.viewer.yaw()) * Pose::at(TABLE);
        (table, table.position.y.max(LOWEST_TABLE))
    }

    fn board(&self, settings: &Settings) -> Board {
        if self.display == Display::Monitor {
            let pose = self.viewer * Pose::at(fitted(BOARD_ON_A_MONITOR, settings));
            return Board { pose, width: WIDTH_ON_A_MONITOR };
        }
        let yaw = self.viewer.yaw() - BOARD_YAW * settings.weapon_hand().sign();
        let toward = Pose::new(self.viewer.position, yaw_pitch(yaw, BOARD_PITCH));
        Board { pose: toward * Pose::at(Vec3::NEG_Z * BOARD_DISTANCE), width: BOARD_WIDTH }
    }
}

/// Moves a place further off for a narrower view. A wider one only has more room round it.
fn fitted(place: Vec3, Settings { desktop, .. }: &Settings) -> Vec3 {
    let up = (desktop.field_of_view.to_radians() / 2.0).tan();
    let across = up * desktop.width as f32 / desktop.height as f32;
    place.with_z(place.z * (HALF_VIEW[0] / across).max(HALF_VIEW[1] / up).max(1.0))
}

#[cfg(test)]
mod tests;
