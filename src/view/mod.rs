//! The game's state and events into a scene, sounds and vibrations, for one player.

mod aids;
mod blast;
pub mod boards;
mod body;
mod captions;
mod comfort;
mod comrades;
mod decoys;
mod drones;
mod ears;
mod effects;
mod fixtures;
mod floors;
mod gauge;
mod ghost;
mod gloves;
mod guards;
mod hands;
mod haptics;
mod holograms;
pub mod hud;
pub mod legend;
mod marks;
mod overlay;
mod palette;
mod scorches;
mod shapes;
mod shells;
mod signs;
mod sounds;
pub mod tabletop;
mod things;
pub mod tidings;
mod voices;

use glam::Vec3;

use crate::content::kit::Piece;
use crate::content::model::Model;
use crate::game::Game;
use crate::game::event::Event;
use crate::game::fixtures::doors::Door;
use crate::game::mission::Outcome;
use crate::game::player::{Form, Player};
use crate::game::story::{Ghost, Story};
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::{Pose, Side};
use crate::scene::{Cue, Part, Presence, Pulse, Scene, Soundscape};
use blast::Blast;
use boards::{Boards, Posting};
use comfort::Comfort;
use comrades::Comrades;
use decoys::Decoys;
use drones::Drones;
use ears::Ears;
use effects::Effects;
use floors::Floors;
use ghost::Rival;
use guards::Figures;
use hands::Hands;
use haptics::Haptics;
use legend::Legend;
use overlay::Overlay;
use shapes::ring;
use signs::Signs;
use tabletop::{Showing, Tabletop};
use things::Things;
use voices::Voices;

const ANNOUNCEMENT_SECONDS: f32 = 6.0;
/// A correction glides out at this many metres a second, which is under the vignette's notice.
const EASING_SPEED: f32 = 0.2;
/// One of more than this, in metres or in radians, is hidden by a blink instead.
const MOST_SLACK: f32 = 0.25;
const MOST_TURN: f32 = 0.01;

/// Where the picture goes, which decides what is laid over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Display {
    Headset,
    Monitor,
}

/// The instant to draw.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// The newest poses, which may be later than the last step.
    pub input: &'a InputFrame,
    /// How far from the step before to the last step, 0 to 1.
    pub blend: f32,
    /// Since the last frame.
    pub seconds: f32,
    /// What the desktop's crosshair would take.
    pub highlight: Option<usize>,
    /// Whether to draw what guards sense and intend.
    pub overlay: bool,
    pub menu: Option<&'a Posting>,
}

impl<'a> Moment<'a> {
    /// Exactly at the step that `input` made.
    pub fn of_step(input: &'a InputFrame, seconds: f32) -> Self {
        Self { input, blend: 1.0, seconds, highlight: None, overlay: false, menu: None }
    }
}

pub struct View {
    pub scene: Scene,
    pub cues: Vec<Cue>,
    pub pulses: Vec<Pulse>,
    /// The run so far, for the debrief.
    pub story: Story,
    player: usize,
    display: Display,
    before: Before,
    /// How far the view is from the player, while it eases out the host's corrections.
    slack: Vec3,
    comfort: Comfort,
    effects: Effects,
    things: Things,
    signs: Signs,
    figures: Figures,
    comrades: Comrades,
    drones: Drones,
    decoys: Decoys,
    boards: Boards,
    overlay: Overlay,
    voices: Voices,
    ears: Ears,
    floors: Floors,
    haptics: Haptics,
    blast: Option<Blast>,
    rival: Option<Rival>,
    /// While it is shown.
    tabletop: Option<Tabletop>,
    suit: body::Suit,
    gloves: gloves::Gloves,
    captions: captions::Captions,
    /// A few words from outside the game, and how much longer they show.
    announcement: Option<(String, f32)>,
    /// A line that stays until it is taken away.
    pub readout: Option<String>,
    /// The captions, the announcement and the readout of this frame.
    pub lines: String,
    /// The middle of each, while there is a menu.
    pub menu_buttons: Vec<Vec3>,
    /// Counts sounds, to vary them.
    cued: u32,
}

/// As things stood one step ago, to interpolate from.
#[derive(Default)]
struct Before {
    world_from_play: Pose,
    cuts: Option<u32>,
    items: Vec<Pose>,
    doors: Vec<Pose>,
}

impl View {
    pub fn new(game: &Game, display: Display, legend: Legend) -> Self {
        Self {
            scene: Scene::roomy(),
            cues: Vec::with_capacity(256),
            pulses: Vec::with_capacity(64),
            player: game.stage.local,
            display,
            before: Before::default(),
            comfort: Comfort::default(),
            effects: Effects::default(),
            things: Things::new(game),
            signs: Signs::new(&game.stage.level, legend),
            figures: Figures::new(game),
            slack: Vec3::ZERO,
            comrades: Comrades::default(),
            drones: Drones::default(),
            decoys: Decoys::default(),
            boards: Boards::default(),
            overlay: Overlay::default(),
            voices: Voices::new(game),
            ears: Ears::new(game),
            floors: Floors::default(),
            haptics: Haptics::default(),
            blast: None,
            story: Story::default(),
            rival: None,
            tabletop: None,
            suit: body::Suit::new(),
            gloves: gloves::Gloves::new(),
            captions: captions::Captions::default(),
            announcement: None,
            readout: None,
            lines: String::with_capacity(1024),
            menu_buttons: Vec::new(),
            cued: 0,
        }
    }

    /// Without this, every floor sounds of concrete.
    pub fn with_floors(self, scenery: &Model) -> Self {
        Self { floors: Floors::of(scenery), ..self }
    }

    /// Shows an earlier run beside this one.
    pub fn set_ghost(&mut self, ghost: Option<Ghost>) {
        self.rival = ghost.map(Rival::new);
    }

    pub fn soundscape(&self) -> Soundscape {
        self.ears.soundscape
    }

    /// Whether something is happening that a menu should not hide.
    pub fn has_a_spectacle(&self) -> bool {
        self.blast.as_ref().is_some_and(Blast::is_worth_watching)
    }

    /// Rewrites the signs for other controllers.
    pub fn set_legend(&mut self, game: &Game, legend: Legend) {
        self.signs = Signs::new(&game.stage.level, legend);
    }

    pub fn announce(&mut self, words: String) {
        self.announcement = Some((words, ANNOUNCEMENT_SECONDS));
    }

    /// The host has just put the player somewhere other than where they were being shown.
    pub fn absorb(&mut self, shift: Vec3, turn: f32) {
        self.slack -= shift;
        self.before.world_from_play.position += shift;
        if self.slack.length() > MOST_SLACK || turn.abs() > MOST_TURN {
            (self.slack, self.before.cuts) = (Vec3::ZERO, None);
            self.comfort.blink();
        }
    }

    pub fn before_step(&mut self, game: &Game) {
        let player = &game.state.players[self.player];
        (self.before.world_from_play, self.before.cuts) =
            (player.world_from_play(), Some(player.cuts));
        self.before.items.clear();
        self.before.items.extend(game.state.items.iter().map(|item| item.pose));
        self.before.doors.clear();
        self.before.doors.extend(game.state.fixtures.doors.iter().map(Door::shift));
        self.figures.before_step(game);
        self.comrades.before_step(game);
        self.drones.before_step(game);
    }

    pub fn after_step(&mut self, game: &Game, events: &[Event]) {
        let (ears, settings) =
            (game.state.players[self.player].head().position, &game.stage.rules.settings);
        let first_cue = self.cues.len();
        self.ears.after_step(game, ears);
        self.voices.after_step(game, events, ears, &mut self.cues);
        self.figures.after_step(game, ears, &self.floors, &mut self.cues);
        self.drones.after_step(game, &mut self.cues);
        self.decoys.after_step(game);
        self.captions.after_step(game, events, ears);
        self.overlay.after_step(events);
        self.story.note(game, events);
        for event in events {
            self.cued = self.cued.wrapping_add(1);
            sounds::of_event(event, self.cued, (game, &self.floors), &mut self.cues);
            self.effects.react(event, game);
            self.things.react(event, game);
            tidings::announcement(event, game).into_iter().for_each(|words| self.announce(words));
            if event.player.is_none_or(|player| player == self.player) {
                self.haptics.react(&event.kind);
                self.comfort.react(&event.kind, &settings.comfort);
            }
        }
        self.cues[first_cue..].iter_mut().for_each(|cue| self.ears.receive(cue, game));
        self.tend_blast(game, ears);
        self.haptics.advance(STEP_SECONDS, settings.feedback.haptics, &mut self.pulses);
    }

    fn tend_blast(&mut self, game: &Game, ears: Vec3) {
        let is_over = game.state.mission.outcome != Outcome::Unfinished;
        self.blast = self.blast.take().filter(|_| is_over).or_else(|| Blast::of(game, ears));
        if self.blast.as_mut().is_some_and(|blast| blast.advance(ears, &mut self.cues)) {
            self.haptics.feel_blast();
        }
    }

    /// Call it once the cues and pulses have been played, or passed over.
    pub fn forget_feedback(&mut self) {
        self.cues.clear();
        self.pulses.clear();
    }

    pub fn compose(&mut self, game: &Game, moment: Moment<'_>) {
        let _span = tracing::trace_span!("view").entered();
        let player = &game.state.players[self.player];
        self.slack = self.slack.move_towards(Vec3::ZERO, EASING_SPEED * moment.seconds);
        let world_from_play = self.world_from_play(player, moment.blend).moved(self.slack);
        let play_from_head = moment.input.head.map_or(player.tracking.head, Pose::normalized);
        let hands = Hands::newest(player, moment.input, world_from_play, play_from_head);
        let seconds = if game.state.is_at_a_standstill() { 0.0 } else { moment.seconds };

        let scene = &mut self.scene;
        scene.clear();
        (scene.world_from_play, scene.head) = (world_from_play, world_from_play * play_from_head);
        if let Some(showing) = moment.menu.and_then(|menu| menu.tabletop) {
            return self.compose_debrief(game, &showing, &hands, moment);
        }
        self.tabletop = None;
        let held = self.things.draw(
            scene,
            game,
            self.player,
            &hands,
            &self.before.items,
            Moment { seconds, ..moment },
        );
        // A system dashboard draws the controllers itself.
        let has_controllers = player.controls.has_focus() || self.display == Display::Monitor;
        if has_controllers && player.form == Form::Body {
            hands.draw(scene, game, self.player, (&mut self.gloves, held), moment);
            self.suit.draw(scene, game, self.player, &hands);
            gauge::draw(scene, game, self.player, &hands);
        }
        fixtures::draw(
            scene,
            game,
            self.player,
            &self.before.doors,
            moment.blend,
            self.things.seconds,
            !self.blast.as_ref().is_some_and(Blast::has_cut_the_power),
        );
        self.figures.draw(scene, game, self.player, Moment { seconds, ..moment });
        self.comrades.draw(scene, game, &self.suit, moment);
        self.rival.iter_mut().for_each(|rival| rival.draw(scene, game, moment.blend));
        if moment.overlay {
            self.overlay.draw(scene, game);
        }
        aids::draw(scene, game, self.player, &hands, held, self.display);
        self.effects.draw(scene, seconds);
        self.blast.iter().for_each(|blast| blast.draw(scene));
        self.drones.draw(scene, game, Moment { seconds, ..moment });
        self.decoys.draw(scene, game, moment.blend);
        if player.is_acting() && moment.menu.is_none() {
            marks::draw(scene, game, self.player);
            comrades::draw_labels(scene, game);
            if let Some(aiming) = &game.state.panels[self.player].aiming {
                drones::draw_aiming(scene, game, aiming, &hands);
                self.decoys.draw_order(scene, game, self.player, aiming);
            }
        }
        let panel = Posting::of_panel(game, self.player);
        let (posting, haptics) =
            (moment.menu.or(panel.as_ref()), game.stage.rules.settings.feedback.haptics);
        self.boards.feel(posting, haptics, &mut self.cues, &mut self.pulses);
        self.menu_buttons = moment.menu.map(Posting::buttons).unwrap_or_default();
        // Eyes strain at a panel that is drawn over a hand in front of it, so a headset's hides only
        // from a sign, which is no solid for it to keep clear of.
        let is_by_a_sign = |posting: &Posting| self.signs.has_one_near(posting.board.pose.position);
        let on_top = moment.menu.is_some()
            || self.display == Display::Monitor
            || posting.is_some_and(is_by_a_sign);
        self.boards.draw(scene, posting, on_top, (&hands, self.display), moment.seconds);
        self.signs.draw(
            scene,
            game,
            self.player,
            self.display == Display::Headset && posting.is_none(),
            moment.seconds,
        );
        let settings = &game.stage.rules.settings;
        self.lines.clear();
        if moment.menu.is_none() {
            self.captions.write(
                &mut self.lines,
                &self.voices,
                scene.head,
                settings.feedback.captions,
            );
        }
        self.announcement.take_if(|(_, left)| {
            *left -= moment.seconds;
            *left < 0.0
        });
        let others = self.announcement.iter().map(|(words, _)| words).chain(&self.readout);
        self.lines.extend(others.flat_map(|words| [words, "\n"]));
        if self.display == Display::Headset {
            let board = posting.map(|posting| posting.board);
            self.signs.draw_captions(scene, game, &self.lines, board, moment.seconds);
        }
        scene.exposure = settings.graphics.brightness.log2();
        self.comfort.draw(scene, game, player, self.display, moment.seconds);
        let smoke = shells::haze(shells::draw_loose(scene, game));
        if smoke.w > scene.fade.w {
            scene.fade = smoke;
        }
        // Last, and on a joint of its own, so that it returns to zero and never moves the aim.
        if self.display == Display::Monitor {
            let kick = self.things.view_kick(player) * game.stage.rules.settings.desktop.recoil;
            scene.head = scene.head * Pose::new(Vec3::ZERO, glam::Quat::from_rotation_x(kick));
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
            let gesture = gloves::Gesture::of(None, 0.0, 1.0);
            let glove = self.gloves.draw(scene, side, hands.grips[side], gesture, moment.seconds);
            (glove.presence, glove.highlight) = (Presence::Hologram, palette::NEUTRAL * 0.5);
        }
        self.boards.feel(moment.menu, settings.feedback.haptics, &mut self.cues, &mut self.pulses);
        self.boards.draw(scene, moment.menu, true, (hands, self.display), moment.seconds);
        self.menu_buttons = moment.menu.map(Posting::buttons).unwrap_or_default();
        self.lines.clear();
    }

    /// Fits the composed scene for a camera that is not the player's: no fade, and a mark for the
    /// head.
    pub fn show_from_outside(&mut self) {
        let (scene, colour) = (&mut self.scene, palette::NEUTRAL.extend(0.9));
        let head = scene.head;
        scene.fade = glam::Vec4::ZERO;
        ring(scene, head.position, head.up() * 0.11, head.forward(), 1.0, 0.012, colour);
        scene.line(head.position, head * (Vec3::NEG_Z * 0.35), 0.01, colour);
    }

    fn world_from_play(&self, player: &Player, blend: f32) -> Pose {
        if self.before.cuts != Some(player.cuts) {
            return player.world_from_play();
        }
        // Blending about the head keeps a smooth turn from swinging it round the room's centre.
        let pivot = Pose::at(player.tracking.head.position);
        (self.before.world_from_play * pivot).lerp(player.world_from_play() * pivot, blend)
            * pivot.inverse()
    }
}

impl From<Piece> for Part {
    fn from(piece: Piece) -> Self {
        Self::Kit(piece as usize)
    }
}

#[cfg(test)]
mod tests;
