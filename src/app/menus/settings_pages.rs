//! The pages of the settings menu.

use super::pages::{Choice, Command, HEADING, Page, TOP_RIGHT};
use crate::game::panel::{Sheet, cell};
use crate::scene::Style;
use crate::settings::Settings;
use crate::settings::dials::{Change, DIALS, Group, PRESETS};
use crate::view::Display;

const ROW: u8 = 13;

fn back(sheet: &mut Sheet<Choice>, heading: &str, to: Page) {
    sheet.write(HEADING, Style::Heading, heading);
    sheet.button(TOP_RIGHT, "Back", Choice::Turn(to));
}

fn groups(display: Display) -> [(Group, &'static str); 6] {
    let device = if display == Display::Headset {
        (Group::Headset, "Headset")
    } else {
        (Group::Monitor, "Simulator")
    };
    [
        (Group::Comfort, "Comfort"),
        (Group::Body, "Body"),
        (Group::Walking, "Walking"),
        (Group::Sight, "Sight"),
        (Group::Sound, "Sound"),
        device,
    ]
}

pub fn index(display: Display) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    back(&mut sheet, "Settings", Page::First);
    let groups = groups(display).map(|(group, name)| (name, Page::Dials(group)));
    let others = [("Presets", Page::Presets), ("Calibrate", Page::Calibrate)];
    for (place, (name, page)) in (0..).zip(groups.into_iter().chain(others)) {
        sheet.button(
            cell(place % 2, 2, 16 + place / 2 * (ROW + 1), ROW - 1),
            name,
            Choice::Turn(page),
        );
    }
    sheet
}

/// A click turns a dial to its next value.
pub fn dials(group: Group, settings: &Settings, display: Display) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    let name = groups(display)
        .into_iter()
        .find(|&(listed, _)| listed == group)
        .map_or("", |(_, name)| name);
    back(&mut sheet, name, Page::Settings);
    let members = (0..).zip(&DIALS).filter(|(_, dial)| dial.group == group);
    for (place, (number, dial)) in (0..).zip(members) {
        let now = dial.position(settings);
        let next = dial.next(settings);
        let change = Choice::Do(Command::Change(Change { dial: number, value: next as f32 }));
        let button = sheet.button(cell(place % 2, 2, 16 + place / 2 * 19, 17), dial.label, change);
        button.note = now.map_or_else(|typed| typed, |now| dial.values[now].1.to_owned());
    }
    sheet
}

pub fn presets(is_first_start: bool) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    if is_first_start {
        sheet.write(HEADING, Style::Heading, "How will you play?");
    } else {
        back(&mut sheet, "Presets", Page::Settings);
    }
    for (place, preset) in (0..).zip(&PRESETS) {
        let choice = Choice::Do(Command::Preset(usize::from(place)));
        sheet.button(cell(place % 2, 2, 16 + place / 2 * 19, 17), preset.name, choice).note =
            preset.note.to_owned();
    }
    sheet
}

/// `countdown` is the seconds until it measures, once it has been asked to.
pub fn calibrate(settings: &Settings, countdown: Option<f32>) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    back(&mut sheet, "Calibrate", Page::Settings);
    let stance =
        if settings.player.seated { "Sit upright" } else { "Stand upright, feet side by side" };
    let words = format!(
        "{stance}, and look straight ahead. Hold that until it says so.\nIt measures: your height, your trackers, and your treadmill's forward.\nEyes: {:.2} m",
        settings.head_height()
    );
    sheet.write([14, 40], Style::Text, words);
    let label =
        countdown.map_or("Begin".to_owned(), |seconds| format!("Measuring in {}", seconds.ceil()));
    sheet.button(cell(0, 1, 57, 14), label, Choice::CountDown);
    sheet
}
