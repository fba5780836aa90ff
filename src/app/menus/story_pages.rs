//! The campaign's beginning, each mission's result, and the ending.

use super::Menus;
use super::pages::{
    Choice, Command, DEBRIEF_BUTTON, HEADING, MISSIONS_BUTTON, Page, Pick, QUIT_BUTTON, TOP_RIGHT,
    in_rows,
};
use super::shelf::Shelf;
use crate::content::level::{MISSIONS, TRAINING};
use crate::game::Game;
use crate::game::panel::{Sheet, cell};
use crate::game::rank::Score;
use crate::scene::Style;
use crate::text::clock;

const BEGINNING: &str = "You built WARDEN to keep the city's lights on. The Meridian Combine taught \
    it to watch everyone under them. When you objected, it struck your name from every door.\n\n\
    You kept one drone, and you know where its power, its voice and its eyes are housed.";
const ENDING: &str = "By dawn every lens in the city is dark, and doors open to whoever knocks. \
    Nobody knows your name. For once, you chose that.";

pub fn beginning() -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    sheet.write(HEADING, Style::Heading, "Cast out");
    sheet.write([14, 43], Style::Text, BEGINNING);
    sheet.button(cell(0, 1, 59, 13), "Begin", Choice::Do(Command::Play(Pick::Mission(TRAINING))));
    sheet.button(TOP_RIGHT, "Back", Choice::Turn(Page::First));
    sheet
}

pub fn result(menus: &Menus, game: &Game) -> Sheet<Choice> {
    let (mut sheet, level) = (Sheet::default(), &game.stage.level);
    let Score { rank, seconds, sightings, kills, goals } = Score::of(&game.state, level);
    let record = if menus.is_best_run { ", your best" } else { "" };
    sheet.write([2, 10], Style::Heading, format!("Rank: {}{record}", rank.name()));
    let epilogue = &level.brief().epilogue;
    sheet.write(
        [11, 16],
        Style::Text,
        if epilogue.is_empty() { "Mission complete." } else { epilogue },
    );

    let listed = |heading: &str, are_met: bool| {
        let words = goals.iter().filter(|goal| goal.1 == are_met).map(|(words, _)| words.as_str());
        let words = words.collect::<Vec<_>>().join(". ");
        (!words.is_empty()).then(|| format!("{heading}: {words}."))
    };
    let tally =
        format!("Time: {}   Sightings: {sightings}   Kills: {kills}", clock(seconds as f32));
    let lines =
        [Some(tally), listed("Done", true), listed("Missed", false), Some(rank.advice().into())];
    sheet.write([27, 22], Style::Text, lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));

    let place = MISSIONS.iter().position(|[name, ..]| Some(*name) == menus.level);
    let onward = place.map(|place| match MISSIONS.get(place + 1) {
        Some([next, ..]) => ("Next mission", Choice::Pick(Pick::Mission(next))),
        None => ("The end", Choice::Turn(Page::Ending)),
    });
    let others = [
        DEBRIEF_BUTTON,
        ("Play again", Choice::Do(Command::Restart)),
        MISSIONS_BUTTON,
        QUIT_BUTTON,
    ];
    in_rows(&mut sheet, [50, 10], &onward.into_iter().chain(others).collect::<Vec<_>>());
    sheet
}

pub fn ending(shelf: &Shelf) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    sheet.write(HEADING, Style::Heading, "Lights out");
    sheet.write([14, 19], Style::Text, ENDING);
    let line = |[name, title, _]: &[&str; 3]| {
        format!("{title}: {}", shelf.best(name).unwrap_or("not finished".to_owned()))
    };
    sheet.write(
        [34, 24],
        Style::Text,
        MISSIONS[1..].iter().map(line).collect::<Vec<_>>().join("\n"),
    );
    sheet.button(cell(0, 2, 60, 12), "Take a contract", Choice::Turn(Page::Contracts));
    sheet.button(cell(1, 2, 60, 12), QUIT_BUTTON.0, QUIT_BUTTON.1);
    sheet
}
