//! The game's state and events into a scene, sounds and vibrations, for one player.

mod aids;
mod blast;
pub mod boards;
mod body;
mod captions;
mod comfort;
mod compose;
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
mod notices;
mod overlay;
mod palette;
mod play_space;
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
use crate::game::story::{Ghost, Story};
use crate::input::{InputFrame, STEP_SECONDS};
use crate::math::Pose;
use crate::scene::{Cue, Part, Pulse, Scene, Soundscape};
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
use haptics::Haptics;
use legend::Legend;
use overlay::Overlay;
use play_space::PlaySpace;
use signs::Signs;
use tabletop::Tabletop;
use things::Things;
use voices::Voices;

const ANNOUNCEMENT_SECONDS: f32 = 6.0;
/// A move longer than this in one step is a cut, and is not interpolated.
const LONGEST_BLENDED_MOVE: f32 = 0.6;
/// Clocks that animate start again after this long, before they grow too coarse for a frame.
const CLOCK_WRAP_SECONDS: f32 = 3600.0;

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
    play_space: PlaySpace,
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
            play_space: PlaySpace::default(),
            comfort: Comfort::default(),
            effects: Effects::default(),
            things: Things::new(game),
            signs: Signs::new(&game.stage.level, legend),
            figures: Figures::new(game),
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
        if self.play_space.absorb(shift, turn) {
            self.comfort.blink();
        }
    }

    pub fn before_step(&mut self, game: &Game) {
        self.play_space.before_step(&game.state.players[self.player]);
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
}

impl From<Piece> for Part {
    fn from(piece: Piece) -> Self {
        Self::Kit(piece as usize)
    }
}

#[cfg(test)]
mod tests;
