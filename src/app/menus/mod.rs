//! The title screen, the choice of mission, and the menus of a paused or finished game.
//!
//! They stand outside the game, so a recording or a pose CSV never meets one. What they ask of the
//! game goes in as input.

pub mod debrief;
mod lobby;
mod office;
mod pages;
mod settings_pages;
mod shelf;
mod story_pages;

use glam::Vec3;

use crate::content::level::TITLE;
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::game::panel::{Board, Pointer, Probe};
use crate::math::{Pose, Side, Sides, pitch_toward, yaw_pitch};
use crate::scene::{Cue, Pulse, Sound};
use crate::view::boards::Posting;
use crate::view::{Display, View};
use debrief::Debrief;
use office::Office;
use pages::{Choice, Occasion, Page, sheet};
use shelf::Shelf;

pub use lobby::{Lobby, Role};
pub use pages::{Command, Pick};

/// Distance and width.
const USUAL: [f32; 2] = [1.2, 1.05];
const AT_THE_TITLE: [f32; 2] = [1.6, 1.1];
/// In radians.
const PITCH: f32 = -0.15;
/// The end of a mission is left to sink in, and a trigger that is being pulled to be let go.
const AFTERMATH_SECONDS: f32 = 1.2;
const COUNTDOWN_SECONDS: f32 = 3.0;
/// It comes round again when the head has moved this far, or the gaze is this cosine off it.
const STRAYED: f32 = 1.5;
const OUT_OF_VIEW: f32 = 0.1;

pub struct Menus {
    pub shelf: Shelf,
    pub lobby: Lobby,
    /// Of the mission that has just been won.
    pub is_best_run: bool,
    office: Office,
    /// It takes the place of any page.
    debrief: Option<Debrief>,
    /// The built-in level that is being played, if it is one.
    level: Option<&'static str>,
    display: Display,
    /// At a first start in a headset.
    asks_for_preset: bool,
    /// Until it calibrates.
    countdown: Option<f32>,
    /// What calls for a menu, and for how long it has.
    occasion: Option<(Occasion, f32)>,
    page: Page,
    /// In play space, with where the head was when it was hung.
    board: Option<(Board, Vec3)>,
    pointers: Sides<Pointer>,
    was_pressed: bool,
}

impl Menus {
    pub fn new(level: Option<&'static str>, display: Display, is_first_start: bool) -> Self {
        let asks_for_preset = is_first_start && display == Display::Headset;
        let (occasion, page, board, pointers, was_pressed) = Default::default();
        Self {
            shelf: Shelf::default(),
            lobby: Lobby::default(),
            is_best_run: false,
            office: Office::default(),
            debrief: None,
            level,
            display,
            asks_for_preset,
            countdown: None,
            occasion,
            page,
            board,
            pointers,
            was_pressed,
        }
    }

    pub fn turn_to_the_first_page(&mut self) {
        self.page = Page::First;
    }

    /// Shuts the debrief, or does as the page's Back button would, if that only turns a page.
    pub fn go_back(&mut self, game: &Game) {
        let Some((occasion, _)) = self.occasion else { return };
        if self.debrief.take().is_some() {
            return;
        }
        let sheet = sheet(self, occasion, game);
        if let Some((_, back @ Choice::Turn(_))) =
            sheet.buttons().find(|(tile, _)| tile.label == "Back")
        {
            self.choose(back, occasion);
        }
    }

    pub fn is_title(&self) -> bool {
        self.level == Some(TITLE)
    }

    pub fn is_up(&self) -> bool {
        self.board.is_some()
    }

    /// `head` and `probes` are in play space.
    pub fn update(
        &mut self,
        game: &Game,
        (head, probes): (Pose, Sides<Option<Probe>>),
        seconds: f32,
        view: &mut View,
    ) -> Option<Command> {
        let occasion = self.occasion_of(game);
        let waited = self
            .occasion
            .filter(|&(before, _)| Some(before) == occasion)
            .map(|(_, waited)| waited + seconds);
        if waited.is_none() {
            (self.page, self.board, self.pointers, self.debrief) = Default::default();
        }
        self.occasion = occasion.map(|occasion| (occasion, waited.unwrap_or(0.0)));
        let is_due = |&(occasion, waited): &(Occasion, f32)| {
            matches!(occasion, Occasion::Title | Occasion::Paused)
                || (waited >= AFTERMATH_SECONDS && !view.has_a_spectacle())
        };
        let (occasion, _) = self.occasion.filter(is_due)?;
        if let Some(debrief) = &mut self.debrief {
            if !debrief.update(game, (head, probes), seconds, view) {
                (self.debrief, self.pointers) = Default::default();
            }
            return None;
        }
        if self.page == Page::Contracts {
            self.office.attend();
        }
        let board = self.hang(occasion, head, game);
        self.countdown =
            self.countdown.map(|left| left - seconds).filter(|_| self.page == Page::Calibrate);
        if self.countdown.take_if(|left| *left <= 0.0).is_some() {
            view.cues.push(Cue::new(Sound::DroneAccept, None));
            return Some(Command::Calibrate);
        }

        let clicks =
            Side::BOTH.map(|side| Some((side, self.pointers[side].update(&board, probes[side])?)));
        let is_pressed = probes.iter().flatten().any(|probe| probe.trigger);
        let is_beside = !std::mem::replace(&mut self.was_pressed, is_pressed)
            && is_pressed
            && self.pointers.iter().all(|pointer| pointer.at.is_none());
        if is_beside && occasion == Occasion::Paused && self.display == Display::Monitor {
            return Some(Command::Resume);
        }
        let (side, place) = clicks.into_iter().flatten().next()?;
        let (_, choice) = sheet(self, occasion, game).button_at(place)?;
        answer_click(side, game, view);
        if choice == Choice::Debrief {
            self.debrief = Some(Debrief::new(&view.story, game, self.display, head));
        }
        self.choose(choice, occasion)
    }

    pub fn posting(&self, game: &Game) -> Option<Posting> {
        if let Some(debrief) = &self.debrief {
            return Some(debrief.posting(game));
        }
        let ((occasion, _), (board, _)) = self.occasion.zip(self.board)?;
        let board = Board { pose: game.player().world_from_play() * board.pose, ..board };
        Some(Posting::of(sheet(self, occasion, game), board, self.pointers))
    }

    fn occasion_of(&self, game: &Game) -> Option<Occasion> {
        let player = game.player();
        // A system dashboard has the controllers, and a menu of its own.
        let can_choose = player.tracking.head_seen
            && (player.controls.has_focus() || self.display == Display::Monitor);
        let is_mid_match = game.state.party.contest().is_some_and(|it| it.winner().is_none());
        let occasion = match game.state.mission.outcome {
            _ if self.is_title() => Some(Occasion::Title),
            Outcome::Won if !is_mid_match => Some(Occasion::Won),
            Outcome::Lost if !is_mid_match => Some(Occasion::Lost),
            _ => player.is_suspended().then_some(Occasion::Paused),
        };
        occasion.filter(|_| can_choose)
    }

    fn hang(&mut self, occasion: Occasion, head: Pose, game: &Game) -> Board {
        // A simulated head drops as it is seated, and the pointer must stay on its button.
        if let Some((board, hung_from)) =
            self.board.as_mut().filter(|_| self.display == Display::Monitor)
        {
            board.pose.position.y +=
                head.position.y - std::mem::replace(&mut hung_from.y, head.position.y);
        }
        let is_in_view = |&(board, hung_from): &(Board, Vec3)| {
            let toward = (board.pose.position - head.position).normalize_or_zero();
            head.position.distance(hung_from) < STRAYED && toward.dot(head.forward()) > OUT_OF_VIEW
        };
        if let Some((board, _)) = self.board.filter(is_in_view) {
            return board;
        }
        // A monitor's view cannot be turned to it.
        let is_centred = self.display == Display::Monitor && occasion != Occasion::Title;
        let pitch = if is_centred { pitch_toward(head.forward()) } else { PITCH };
        let [distance, width] = if occasion == Occasion::Title { AT_THE_TITLE } else { USUAL };
        let world_from_play = game.player().world_from_play();
        let eye = world_from_play * Pose::new(head.position, yaw_pitch(head.yaw(), pitch));
        let board = Board::before(eye, distance, width, &game.stage.solids);
        self.board
            .insert((
                Board { pose: world_from_play.inverse() * board.pose, ..board },
                head.position,
            ))
            .0
    }

    fn choose(&mut self, choice: Choice, occasion: Occasion) -> Option<Command> {
        match choice {
            Choice::Turn(page) => {
                if page == Page::OwnLevels(0) {
                    self.shelf.look_in_folder();
                }
                self.page = page;
            }
            Choice::Ask(request) => self.page = self.office.serve(request),
            Choice::Pick(pick) if self.shelf.bookmark_in(pick).is_some() => {
                self.page = Page::Resume(pick);
            }
            Choice::Pick(pick) => return self.choose(Choice::Do(Command::Play(pick)), occasion),
            Choice::Debrief => {}
            Choice::GoOnline(is_online) => self.lobby.is_online = is_online,
            Choice::FlyDrone(flies) => self.lobby.flies_drone = flies,
            Choice::CountDown => self.countdown = Some(COUNTDOWN_SECONDS),
            Choice::Do(command @ Command::Preset(_)) => {
                (self.asks_for_preset, self.page) = (false, Page::First);
                return Some(command);
            }
            Choice::Do(command) => {
                let loses_progress = occasion == Occasion::Paused && command.ends_the_run();
                if !loses_progress || self.page == Page::Confirm(command) {
                    return Some(command);
                }
                self.page = Page::Confirm(command);
            }
        }
        None
    }
}

fn answer_click(side: Side, game: &Game, view: &mut View) {
    let strength = 0.5 * game.stage.rules.settings.feedback.haptics;
    view.cues.push(Cue::new(Sound::PanelClick, None));
    view.pulses.push(Pulse { side, strength, seconds: 0.03 });
}

#[cfg(test)]
mod tests;
