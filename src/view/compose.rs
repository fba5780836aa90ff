//! Puts one frame's scene together.

use glam::{Quat, Vec3, Vec4};

use super::blast::Blast;
use super::boards::Posting;
use super::gloves::Gesture;
use super::hands::Hands;
use super::shapes::ring;
use super::tabletop::{Showing, Tabletop};
use super::{
    Display, Moment, View, aids, comrades, drones, fixtures, gauge, marks, palette, shells,
};
use crate::game::Game;
use crate::game::panel::Board;
use crate::game::player::Form;
use crate::math::{Pose, Side};
use crate::scene::Presence;

impl View {
    pub fn compose(&mut self, game: &Game, moment: Moment<'_>) {
        let _span = tracing::trace_span!("view").entered();
        let player = &game.state.players[self.player];
        let world_from_play = self.play_space.advance(player, moment);
        let play_from_head = moment.input.head.map_or(player.tracking.head, Pose::normalized);
        let hands = Hands::newest(player, moment.input, world_from_play, play_from_head);

        self.scene.clear();
        self.scene.world_from_play = world_from_play;
        self.scene.head = world_from_play * play_from_head;
        self.menu_buttons = moment.menu.map(Posting::buttons).unwrap_or_default();
        self.lines.clear();
        if let Some(showing) = moment.menu.and_then(|menu| menu.tabletop) {
            return self.compose_debrief(game, &showing, &hands, moment);
        }
        self.tabletop = None;
        self.draw_world(game, &hands, moment);
        if player.is_acting() && moment.menu.is_none() {
            self.draw_markings(game, &hands);
        }
        let board = self.draw_boards_and_signs(game, &hands, moment);
        self.write_lines(game, board, moment);
        self.finish_picture(game, moment.seconds);
    }

    fn draw_world(&mut self, game: &Game, hands: &Hands, moment: Moment<'_>) {
        let (scene, player) = (&mut self.scene, &game.state.players[self.player]);
        // The world's time stops in a pause, and that of the hands does not.
        let seconds = if game.state.is_at_a_standstill() { 0.0 } else { moment.seconds };
        let in_world = Moment { seconds, ..moment };
        let held = self.things.draw(scene, game, self.player, hands, &self.before.items, in_world);
        // A system dashboard draws the controllers itself.
        let has_controllers = player.controls.has_focus() || self.display == Display::Monitor;
        if has_controllers && player.form == Form::Body {
            hands.draw(scene, game, self.player, (&mut self.gloves, held), moment);
            self.suit.draw(scene, game, self.player, hands);
            gauge::draw(scene, game, self.player, hands);
        }
        let has_power = !self.blast.as_ref().is_some_and(Blast::has_cut_the_power);
        let (doors, clock) = (&self.before.doors, self.things.seconds);
        fixtures::draw(scene, game, self.player, doors, moment.blend, clock, has_power);
        self.figures.draw(scene, game, self.player, in_world);
        self.comrades.draw(scene, game, &self.suit, moment);
        self.rival.iter_mut().for_each(|rival| rival.draw(scene, game, moment.blend));
        if moment.overlay {
            self.overlay.draw(scene, game);
        }
        aids::draw(scene, game, self.player, hands, held, self.display);
        self.effects.draw(scene, seconds);
        self.blast.iter().for_each(|blast| blast.draw(scene));
        self.drones.draw(scene, game, in_world);
        self.decoys.draw(scene, game, moment.blend);
    }

    /// Marked guards, the names of friends, and the order that is being aimed.
    fn draw_markings(&mut self, game: &Game, hands: &Hands) {
        let scene = &mut self.scene;
        marks::draw(scene, game, self.player);
        comrades::draw_labels(scene, game);
        if let Some(aiming) = &game.state.panels[self.player].aiming {
            drones::draw_aiming(scene, game, aiming, hands);
            self.decoys.draw_order(scene, game, self.player, aiming);
        }
    }

    /// Returns where the menu or the drone's panel hangs, if either is open.
    fn draw_boards_and_signs(
        &mut self,
        game: &Game,
        hands: &Hands,
        moment: Moment<'_>,
    ) -> Option<Board> {
        let panel = Posting::of_panel(game, self.player);
        let posting = moment.menu.or(panel.as_ref());
        let haptics = game.stage.rules.settings.feedback.haptics;
        self.boards.feel(posting, haptics, &mut self.cues, &mut self.pulses);
        // Eyes strain at a panel that is drawn over a hand in front of it, so a headset's hides only
        // from a sign, which is no solid for it to keep clear of.
        let is_by_a_sign = |posting: &Posting| self.signs.has_one_near(posting.board.pose.position);
        let on_top = moment.menu.is_some()
            || self.display == Display::Monitor
            || posting.is_some_and(is_by_a_sign);
        self.boards.draw(&mut self.scene, posting, on_top, (hands, self.display), moment.seconds);
        let shows_notice = self.display == Display::Headset && posting.is_none();
        self.signs.draw(&mut self.scene, game, self.player, shows_notice, moment.seconds);
        posting.map(|posting| posting.board)
    }

    /// A headset's lines are hung in the scene. A monitor's are left for the `hud`.
    fn write_lines(&mut self, game: &Game, board: Option<Board>, moment: Moment<'_>) {
        if moment.menu.is_none() {
            let wanted = game.stage.rules.settings.feedback.captions;
            self.captions.write(&mut self.lines, &self.voices, self.scene.head, wanted);
        }
        self.announcement.take_if(|(_, left)| {
            *left -= moment.seconds;
            *left < 0.0
        });
        let others = self.announcement.iter().map(|(words, _)| words).chain(&self.readout);
        self.lines.extend(others.flat_map(|words| [words, "\n"]));
        if self.display == Display::Headset {
            self.signs.draw_captions(&mut self.scene, game, &self.lines, board, moment.seconds);
        }
    }

    /// What acts on the whole view: exposure, fades, smoke and recoil.
    fn finish_picture(&mut self, game: &Game, seconds: f32) {
        let (scene, settings) = (&mut self.scene, &game.stage.rules.settings);
        let player = &game.state.players[self.player];
        scene.exposure = settings.graphics.brightness.log2();
        self.comfort.draw(scene, game, player, self.display, seconds);
        let smoke = shells::haze(shells::draw_loose(scene, game));
        if smoke.w > scene.fade.w {
            scene.fade = smoke;
        }
        // Last, and on a joint of its own, so that it returns to zero and never moves the aim.
        if self.display == Display::Monitor {
            let kick = self.things.view_kick(player) * settings.desktop.recoil;
            scene.head = scene.head * Pose::new(Vec3::ZERO, Quat::from_rotation_x(kick));
        }
    }

    /// Nothing is left of the level but its model, and nothing of the player but the hands.
    fn compose_debrief(
        &mut self,
        game: &Game,
        showing: &Showing,
        hands: &Hands,
        moment: Moment<'_>,
    ) {
        let (scene, settings) = (&mut self.scene, &game.stage.rules.settings);
        let tabletop = self.tabletop.get_or_insert_with(|| Tabletop::new(&self.story, game));
        tabletop.draw(scene, &self.story, game, showing);
        for side in Side::BOTH.into_iter().filter(|_| self.display == Display::Headset) {
            let gesture = Gesture::of(None, 0.0, 1.0);
            let glove = self.gloves.draw(scene, side, hands.grips[side], gesture, moment.seconds);
            (glove.presence, glove.highlight) = (Presence::Hologram, palette::NEUTRAL * 0.5);
        }
        self.boards.feel(moment.menu, settings.feedback.haptics, &mut self.cues, &mut self.pulses);
        self.boards.draw(scene, moment.menu, true, (hands, self.display), moment.seconds);
    }

    /// Fits the composed scene for a camera that is not the player's: no fade, and a mark for the
    /// head.
    pub fn show_from_outside(&mut self) {
        let (scene, colour) = (&mut self.scene, palette::NEUTRAL.extend(0.9));
        let head = scene.head;
        scene.fade = Vec4::ZERO;
        ring(scene, head.position, head.up() * 0.11, head.forward(), 1.0, 0.012, colour);
        scene.line(head.position, head * (Vec3::NEG_Z * 0.35), 0.01, colour);
    }
}
