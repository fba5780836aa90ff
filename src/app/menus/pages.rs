//! What each menu shows.

use super::lobby::Role;
use super::office::Request;
use super::{Menus, settings_pages, story_pages};
use crate::game::Game;
use crate::game::panel::{Sheet, cell, progress_report};
use crate::scene::Style;
use crate::settings::Settings;
use crate::settings::dials::{Change, Group};
use crate::workshop::contract::Contract;

pub const HEADING: [u8; 2] = [3, 11];
/// Where "Back" is.
pub const TOP_RIGHT: [u8; 4] = [74, 3, 22, 10];
pub const MISSIONS_BUTTON: (&str, Choice) = ("Missions", Choice::Turn(Page::Missions));
pub const DEBRIEF_BUTTON: (&str, Choice) = ("Debrief", Choice::Debrief);
pub const QUIT_BUTTON: (&str, Choice) = ("Quit", Choice::Do(Command::Quit));
pub const SETTINGS_BUTTON: (&str, Choice) = ("Settings", Choice::Turn(Page::Settings));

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
    Beginning,
    Ending,
    Missions,
    Contracts,
    Keypad,
    /// From the level of that number on.
    OwnLevels(usize),
    /// Whether to carry on with a mission that is under way.
    Resume(Pick),
    Confirm(Command),
    Settings,
    Dials(Group),
    Presets,
    Calibrate,
    /// Hosting or joining; or, in company, who is here.
    Together,
}

/// A level to play. The numbers are places on the shelf.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Mission(&'static str),
    Contract(Contract),
    Own(usize),
    /// From its bookmark.
    UnderWay(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Resume,
    Restart,
    GoBack,
    Play(Pick),
    Quit,
    Change(Change),
    Preset(usize),
    Calibrate,
    Host,
    Join,
    CopyCode,
    /// The guest in that seat.
    Remove(usize),
    /// The company, for the title screen.
    Leave,
}

impl Command {
    pub fn ends_the_run(self) -> bool {
        matches!(self, Self::Restart | Self::Play(_) | Self::Quit | Self::Leave)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Do(Command),
    Turn(Page),
    CountDown,
    /// Plays it, after asking if it is under way.
    Pick(Pick),
    Ask(Request),
    Debrief,
    GoOnline(bool),
    FlyDrone(bool),
}

pub fn sheet(menus: &Menus, occasion: Occasion, game: &Game) -> Sheet<Choice> {
    let (&Menus { page, display, .. }, settings) = (menus, &game.stage.rules.settings);
    if let Some(sheet) = menus.lobby.sheet(page, occasion, game) {
        return sheet;
    }
    let (restart, report) =
        (Choice::Do(Command::Restart), progress_report(&game.state, game.stage.local, &game.stage));
    match (page, occasion) {
        (Page::First, Occasion::Title) if menus.asks_for_preset => settings_pages::presets(true),
        (Page::Beginning, _) => story_pages::beginning(),
        (Page::Ending, _) => story_pages::ending(&menus.shelf),
        (Page::Missions | Page::Contracts | Page::OwnLevels(_), _) => missions(menus, settings),
        (Page::Keypad, _) => menus.office.keypad(),
        (Page::Resume(pick), _) => {
            let carry_on = menus.shelf.bookmark_in(pick).unwrap_or(pick);
            let buttons = [
                ("Continue", Choice::Do(Command::Play(carry_on))),
                ("Start again", Choice::Do(Command::Play(pick))),
                ("Back", Choice::Turn(Page::Missions)),
            ];
            dialogue("Under way", "You left this mission unfinished.", &buttons)
        }
        (Page::Settings, _) => settings_pages::index(display),
        (Page::Dials(group), _) => settings_pages::dials(group, settings, display),
        (Page::Presets, _) => settings_pages::presets(false),
        (Page::Calibrate, _) => settings_pages::calibrate(settings, menus.countdown),
        (Page::Confirm(command), _) => {
            // No button that leads here is where "Leave it" is, so a double click is harmless.
            let words = match (command, game.can_be_left()) {
                (Command::Restart, _) => "Its progress and its checkpoints will be lost.",
                _ if menus.lobby.role == Role::Guest => {
                    "The others play on, and you can join again."
                }
                _ if menus.lobby.role != Role::Alone => "It ends for everyone, and is not saved.",
                (_, true) => "It is saved, and you can continue from here.",
                (_, false) => "It cannot be saved here. Only its last checkpoint is kept.",
            };
            let mut sheet = dialogue("Leave this run?", words, &[]);
            sheet.button(cell(0, 2, 45, 12), "Leave it", Choice::Do(command));
            sheet.button(cell(1, 2, 45, 12), "Keep playing", Choice::Turn(Page::First));
            sheet
        }
        (_, Occasion::Title) => title(menus),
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
            let cause = game.state.cause_of_loss();
            let again = if game.checkpoint().is_some() { "Last checkpoint" } else { "Try again" };
            dialogue(
                "Mission failed",
                &format!("{cause}\n{report}"),
                &[(again, restart), DEBRIEF_BUTTON, SETTINGS_BUTTON, MISSIONS_BUTTON, QUIT_BUTTON],
            )
        }
        (_, Occasion::Won) => story_pages::result(menus, game),
    }
}

fn title(Menus { shelf, .. }: &Menus) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    sheet.write([3, 13], Style::Heading, "Break in. Get out.");
    let (label, note, choice) = match (shelf.under_way.first(), shelf.next_mission()) {
        (Some([_, title]), _) => {
            ("Continue", &**title, Choice::Do(Command::Play(Pick::UnderWay(0))))
        }
        _ if shelf.progress.best.is_empty() => {
            ("Play", "Begin with training", Choice::Turn(Page::Beginning))
        }
        (None, Some([name, title])) => ("Continue", title, Choice::Pick(Pick::Mission(name))),
        (None, None) => ("Play", "Take a contract", Choice::Turn(Page::Contracts)),
    };
    sheet.button(cell(0, 1, 18, 20), label, choice).note = note.to_owned();
    sheet.button(cell(0, 2, 40, 15), MISSIONS_BUTTON.0, MISSIONS_BUTTON.1);
    sheet.button(cell(1, 2, 40, 15), "Play together", Choice::Turn(Page::Together));
    sheet.button(cell(0, 2, 57, 13), SETTINGS_BUTTON.0, SETTINGS_BUTTON.1);
    sheet.button(cell(1, 2, 57, 13), QUIT_BUTTON.0, QUIT_BUTTON.1);
    sheet
}

fn missions(menus: &Menus, settings: &Settings) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    let tabs = [
        ("Campaign", Page::Missions),
        ("Contracts", Page::Contracts),
        ("My levels", Page::OwnLevels(0)),
        ("Back", Page::First),
    ];
    for (column, (name, page)) in (0..).zip(tabs) {
        sheet.button(cell(column, 4, 3, 10), name, Choice::Turn(page)).style =
            chosen_if(std::mem::discriminant(&page) == std::mem::discriminant(&menus.page));
    }
    match menus.page {
        Page::Contracts => menus.office.contracts(&mut sheet),
        Page::OwnLevels(first) => menus.shelf.own_levels(&mut sheet, first),
        _ => menus.shelf.campaign(&mut sheet, settings, menus.lobby.role == Role::Alone),
    }
    sheet
}

pub fn chosen_if(is_chosen: bool) -> Style {
    if is_chosen { Style::Chosen } else { Style::Button }
}

pub fn dialogue(heading: &str, words: &str, buttons: &[(&str, Choice)]) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    sheet.write(HEADING, Style::Heading, heading);
    sheet.write([14, 29], Style::Text, words);
    in_rows(&mut sheet, [45, 12], buttons);
    sheet
}

/// Two rows, with any odd button in the second.
pub fn in_rows(sheet: &mut Sheet<Choice>, [top, height]: [u8; 2], buttons: &[(&str, Choice)]) {
    let rows = <[_; 2]>::from(buttons.split_at(buttons.len() / 2));
    for (row, buttons) in (0..).zip(rows.into_iter().filter(|row| !row.is_empty())) {
        for (column, &(label, choice)) in (0..).zip(buttons) {
            let area = cell(column, buttons.len() as u8, top + (height + 2) * row, height);
            sheet.button(area, label, choice);
        }
    }
}
