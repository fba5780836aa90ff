//! The pages for playing together.

use super::pages::{
    Choice, Command, HEADING, MISSIONS_BUTTON, Occasion, Page, Pick, SETTINGS_BUTTON, TOP_RIGHT,
    chosen_if, dialogue, in_rows,
};
use crate::content::level::VAULT;
use crate::game::Game;
use crate::game::panel::{Sheet, cell, progress_report};
use crate::game::party::HOST;
use crate::scene::Style;
use crate::view::tidings;

const PLAYERS_BUTTON: (&str, Choice) = ("Players", Choice::Turn(Page::Together));
const LEAVE_BUTTON: (&str, Choice) = ("Leave", Choice::Do(Command::Leave));

#[derive(Default)]
pub struct Lobby {
    pub role: Role,
    /// Chosen afresh each time, so that nobody is on the internet without meaning to be.
    pub is_online: bool,
    pub flies_drone: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Alone,
    Host {
        has_code: bool,
    },
    Calling,
    Guest,
}

impl Lobby {
    /// The page that being in company puts in place of the usual one, if any.
    pub fn sheet(&self, page: Page, occasion: Occasion, game: &Game) -> Option<Sheet<Choice>> {
        let is_match = game.state.party.contest().is_some();
        Some(match (self.role, page, occasion) {
            (Role::Alone, Page::Together, _) => self.invitation(),
            (Role::Alone, ..) => return None,
            (Role::Calling, ..) => {
                dialogue("Joining", "Calling the host...", &[("Cancel", LEAVE_BUTTON.1)])
            }
            (_, Page::Together, _) | (_, Page::First, Occasion::Title) => {
                self.roster(occasion, game)
            }
            (_, Page::First, Occasion::Won | Occasion::Lost) if is_match => self.result(game),
            (_, Page::First, Occasion::Paused) => self.pause(game),
            (Role::Guest, Page::First, _) => self.result(game),
            _ => return None,
        })
    }

    fn invitation(&self) -> Sheet<Choice> {
        let mut sheet = Sheet::default();
        sheet.write(HEADING, Style::Heading, "Play together");
        sheet.button(TOP_RIGHT, "Back", Choice::Turn(Page::First));
        sheet.button(cell(0, 2, 16, 20), "Host", Choice::Do(Command::Host)).note =
            "For up to three friends".to_owned();
        sheet.button(cell(1, 2, 16, 20), "Join", Choice::Do(Command::Join)).note =
            "With the code you have copied".to_owned();
        for (column, is_second) in [(0, false), (1, true)] {
            let form = ["Join on foot", "Join as a drone"][usize::from(column)];
            sheet.button(cell(column, 2, 38, 10), form, Choice::FlyDrone(is_second)).style =
                chosen_if(self.flies_drone == is_second);
            // Clear of the button that opens this page, so that a double click cannot go online.
            let reach = ["On this network", "Across the internet"][usize::from(column)];
            sheet.button(cell(column, 2, 62, 10), reach, Choice::GoOnline(is_second)).style =
                chosen_if(self.is_online == is_second);
        }
        let words = match self.is_online {
            true => "A relay helps you to find each other. Host and guests must all choose this.",
            false => "Nobody but your friends is contacted.",
        };
        sheet.write([50, 11], Style::Text, words);
        sheet
    }

    fn roster(&self, occasion: Occasion, Game { state, stage, .. }: &Game) -> Sheet<Choice> {
        let mut sheet = Sheet::default();
        let is_lobby = occasion == Occasion::Title;
        sheet.write([2, 10], Style::Heading, if is_lobby { "Lobby" } else { "Players" });
        let present = state.party.seats.iter().enumerate().filter(|(_, seat)| seat.is_taken);
        for (row, (index, seat)) in (0..).zip(present) {
            let (top, is_own) = (13 + 9 * row, index == stage.local);
            let notes = [
                (is_own, "you"),
                (index == HOST, "host"),
                (state.party.are_opponents(stage.local, index), "opponent"),
            ];
            let notes: Vec<_> = notes.iter().filter(|note| note.0).map(|note| note.1).collect();
            let notes =
                if notes.is_empty() { String::new() } else { format!("  ({})", notes.join(", ")) };
            sheet.write([top + 1, 7], Style::Text, format!("{}{notes}", seat.name));
            if self.role != Role::Guest && !is_own {
                sheet.button([74, top, 22, 8], "Remove", Choice::Do(Command::Remove(index)));
            }
        }
        let back = ("Back", Choice::Turn(Page::First));
        let Role::Host { has_code } = self.role else {
            let words = if is_lobby { "The host is choosing a mission." } else { "" };
            sheet.write([52, 8], Style::Text, words);
            sheet.button(cell(0, 2, 62, 10), LEAVE_BUTTON.0, LEAVE_BUTTON.1);
            let (label, choice) = if is_lobby { SETTINGS_BUTTON } else { back };
            sheet.button(cell(1, 2, 62, 10), label, choice);
            return sheet;
        };
        if has_code {
            sheet.button([62, 2, 34, 10], "Copy the code", Choice::Do(Command::CopyCode));
        }
        let versus = ("Versus", Choice::Do(Command::Play(Pick::Mission(VAULT))));
        let stop = ("Stop hosting", LEAVE_BUTTON.1);
        let last = if is_lobby { SETTINGS_BUTTON } else { back };
        in_rows(&mut sheet, [50, 10], &[("Co-op", MISSIONS_BUTTON.1), versus, stop, last]);
        sheet
    }

    fn pause(&self, game @ Game { state, stage, .. }: &Game) -> Sheet<Choice> {
        let report = match state.party.contest() {
            Some(versus) => tidings::standing(versus, game),
            None => progress_report(state, stage.local, stage),
        };
        let mut buttons = vec![("Resume", Choice::Do(Command::Resume)), PLAYERS_BUTTON];
        if self.role == Role::Guest {
            buttons.extend([SETTINGS_BUTTON, LEAVE_BUTTON]);
        } else {
            buttons.extend(game.checkpoint().map(|_| ("Checkpoint", Choice::Do(Command::GoBack))));
            buttons.extend([("Start again", Choice::Do(Command::Restart)), SETTINGS_BUTTON]);
            buttons.push(("Quit", Choice::Do(Command::Quit)));
        }
        let words = if state.is_at_a_standstill() { "" } else { "The game goes on without you.\n" };
        dialogue("Paused", &format!("{words}{report}"), &buttons)
    }

    fn result(&self, game: &Game) -> Sheet<Choice> {
        let (heading, mut words) = tidings::result(game);
        let buttons = if self.role == Role::Guest {
            words += "\nThe host chooses what comes next.";
            [PLAYERS_BUTTON, SETTINGS_BUTTON, LEAVE_BUTTON]
        } else {
            [("Play again", Choice::Do(Command::Restart)), MISSIONS_BUTTON, PLAYERS_BUTTON]
        };
        dialogue(heading, &words, &buttons)
    }
}
