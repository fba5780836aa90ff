//! What each menu shows.

use super::{Menus, settings_pages};
use crate::content::level::{MISSIONS, TRAINING};
use crate::game::Game;
use crate::game::panel::{Sheet, cell, progress_report};
use crate::scene::Style;
use crate::settings::Settings;
use crate::settings::dials::{Change, DIALS, Group};

pub const HEADING: [u8; 2] = [3, 11];
const MISSIONS_BUTTON: (&str, Choice) = ("Missions", Choice::Turn(Page::Missions));
const SETTINGS_BUTTON: (&str, Choice) = ("Settings", Choice::Turn(Page::Settings));
const QUIT_BUTTON: (&str, Choice) = ("Quit", Choice::Do(Command::Quit));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Title,
    Paused,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    First,
    Missions,
    Confirm(Command),
    Settings,
    Dials(Group),
    Presets,
    Calibrate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Resume,
    Restart,
    GoBack,
    Play(&'static str),
    Quit,
    Change(Change),
    Preset(usize),
    Calibrate,
}

impl Command {
    pub fn ends_the_run(self) -> bool {
        matches!(self, Self::Restart | Self::Play(_) | Self::Quit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Do(Command),
    Turn(Page),
    CountDown,
}

pub fn sheet(menus: &Menus, occasion: Occasion, game: &Game) -> Sheet<Choice> {
    let (&Menus { page, level, display, .. }, settings) = (menus, &game.stage.rules.settings);
    let (restart, report) =
        (Choice::Do(Command::Restart), progress_report(&game.state, 0, &game.stage));
    match (page, occasion) {
        (Page::First, Occasion::Title) if menus.asks_for_preset => settings_pages::presets(true),
        (Page::Missions, _) => missions(settings),
        (Page::Settings, _) => settings_pages::index(display),
        (Page::Dials(group), _) => settings_pages::dials(group, settings, display),
        (Page::Presets, _) => settings_pages::presets(false),
        (Page::Calibrate, _) => settings_pages::calibrate(settings, menus.countdown),
        (Page::Confirm(command), _) => {
            // No button that leads here is where "Leave it" is, so a double click is harmless.
            let mut sheet =
                dialogue("Leave this run?", "Its progress and its checkpoints will be lost.", &[]);
            sheet.button(cell(0, 2, 45, 12), "Leave it", Choice::Do(command));
            sheet.button(cell(1, 2, 45, 12), "Keep playing", Choice::Turn(Page::First));
            sheet
        }
        (_, Occasion::Title) => title(),
        (_, Occasion::Paused) => {
            let words = format!("{}\n{report}", game.stage.level.brief().briefing);
            let back =
                game.checkpoint().is_some().then_some(("Checkpoint", Choice::Do(Command::GoBack)));
            let first = [("Resume", Choice::Do(Command::Resume))].into_iter().chain(back);
            let buttons: Vec<_> = first
                .chain([("Start again", restart), SETTINGS_BUTTON, MISSIONS_BUTTON, QUIT_BUTTON])
                .collect();
            dialogue("Paused", words.trim(), &buttons)
        }
        (_, Occasion::Lost) => {
            let cause = game.state.mission.cause_of_loss();
            let again = if game.checkpoint().is_some() { "Last checkpoint" } else { "Try again" };
            dialogue(
                "Mission failed",
                &format!("{cause}\n{report}"),
                &[(again, restart), SETTINGS_BUTTON, MISSIONS_BUTTON, QUIT_BUTTON],
            )
        }
        (_, Occasion::Won) => {
            let next = MISSIONS.array_windows().find(|[this, _]| Some(this[0]) == level);
            let next = next.map(|[_, next]| ("Next mission", Choice::Do(Command::Play(next[0]))));
            let buttons: Vec<_> = next
                .into_iter()
                .chain([("Play again", restart), MISSIONS_BUTTON, QUIT_BUTTON])
                .collect();
            dialogue("Mission complete", &format!("The bomb is planted.\n{report}"), &buttons)
        }
    }
}

fn title() -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    sheet.write([3, 13], Style::Heading, "Break in. Get out.");
    sheet.button(cell(0, 1, 18, 20), "Play", Choice::Do(Command::Play(TRAINING))).note =
        "Begin with training".to_owned();
    sheet.button(cell(0, 1, 40, 15), MISSIONS_BUTTON.0, MISSIONS_BUTTON.1);
    sheet.button(cell(0, 2, 57, 13), SETTINGS_BUTTON.0, SETTINGS_BUTTON.1);
    sheet.button(cell(1, 2, 57, 13), QUIT_BUTTON.0, QUIT_BUTTON.1);
    sheet
}

fn missions(settings: &Settings) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    sheet.write(HEADING, Style::Heading, "Missions");
    sheet.button([74, 3, 22, 10], "Back", Choice::Turn(Page::First));
    for (row, [level, name, note]) in (0..).zip(MISSIONS) {
        sheet.button(cell(0, 1, 16 + 21 * row, 19), name, Choice::Do(Command::Play(level))).note =
            note.to_owned();
    }
    for (dial, difficulty) in (0..).zip(&DIALS).filter(|(_, dial)| dial.key == "game.difficulty") {
        for (column, &(_, name)) in (0..).zip(difficulty.values) {
            let change = Choice::Do(Command::Change(Change { dial, value: f32::from(column) }));
            let is_chosen = difficulty.position(settings) == Ok(usize::from(column));
            sheet.button(cell(column, 3, 60, 11), name, change).style =
                if is_chosen { Style::Chosen } else { Style::Button };
        }
    }
    sheet
}

/// Its buttons are in two rows, with any odd one in the second.
fn dialogue(heading: &str, words: &str, buttons: &[(&str, Choice)]) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    sheet.write(HEADING, Style::Heading, heading);
    sheet.write([14, 29], Style::Text, words);
    for (row, buttons) in (0..).zip(
        [&buttons[..buttons.len() / 2], &buttons[buttons.len() / 2..]]
            .into_iter()
            .filter(|row| !row.is_empty()),
    ) {
        for (column, &(label, choice)) in (0..).zip(buttons) {
            sheet.button(cell(column, buttons.len() as u8, 45 + 14 * row, 12), label, choice);
        }
    }
    sheet
}
