//! What each menu shows.

use crate::content::level::{MISSIONS, TRAINING};
use crate::game::Game;
use crate::game::panel::{Sheet, cell, progress_report};
use crate::scene::Style;
use crate::settings::Difficulty;

const HEADING: [u8; 2] = [3, 11];
const DIFFICULTIES: [(Difficulty, &str); 3] =
    [(Difficulty::Easy, "Easy"), (Difficulty::Normal, "Normal"), (Difficulty::Hard, "Hard")];
const MISSIONS_BUTTON: (&str, Choice) = ("Missions", Choice::Turn(Page::Missions));
const QUIT_BUTTON: (&str, Choice) = ("Quit", Choice::Do(Command::Quit));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Title,
    Paused,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    First,
    Missions,
    Confirm(Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Resume,
    Restart,
    Play(&'static str),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Do(Command),
    Turn(Page),
    Difficulty(Difficulty),
}

pub fn sheet(
    occasion: Occasion,
    page: Page,
    level: Option<&str>,
    difficulty: Difficulty,
    game: &Game,
) -> Sheet<Choice> {
    let (restart, report) =
        (Choice::Do(Command::Restart), progress_report(&game.state, 0, &game.stage));
    match (page, occasion) {
        (Page::Missions, _) => missions(difficulty),
        (Page::Confirm(command), _) => {
            // In this order, a double click on the button that led here is harmless.
            let buttons =
                [("Leave it", Choice::Do(command)), ("Keep playing", Choice::Turn(Page::First))];
            dialogue("Leave this run?", "Its progress and its checkpoints will be lost.", &buttons)
        }
        (_, Occasion::Title) => title(),
        (_, Occasion::Paused) => {
            let words = format!("{}\n{report}", game.stage.level.brief().briefing);
            let buttons = [
                ("Resume", Choice::Do(Command::Resume)),
                ("Start again", restart),
                MISSIONS_BUTTON,
                QUIT_BUTTON,
            ];
            dialogue("Paused", words.trim(), &buttons)
        }
        (_, Occasion::Lost) => {
            let cause = game.state.mission.cause_of_loss();
            let again = if game.has_checkpoint() { "Last checkpoint" } else { "Try again" };
            dialogue(
                "Mission failed",
                &format!("{cause}\n{report}"),
                &[(again, restart), MISSIONS_BUTTON, QUIT_BUTTON],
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
    sheet.button(cell(0, 1, 57, 13), QUIT_BUTTON.0, QUIT_BUTTON.1);
    sheet
}

fn missions(chosen: Difficulty) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    sheet.write(HEADING, Style::Heading, "Missions");
    sheet.button([74, 3, 22, 10], "Back", Choice::Turn(Page::First));
    for (row, [level, name, note]) in (0..).zip(MISSIONS) {
        sheet.button(cell(0, 1, 16 + 21 * row, 19), name, Choice::Do(Command::Play(level))).note =
            note.to_owned();
    }
    for (column, (difficulty, name)) in (0..).zip(DIFFICULTIES) {
        let button = sheet.button(cell(column, 3, 60, 11), name, Choice::Difficulty(difficulty));
        button.style = if difficulty == chosen { Style::Chosen } else { Style::Button };
    }
    sheet
}

/// With an odd number of buttons, the first has a row to itself.
fn dialogue(heading: &str, words: &str, buttons: &[(&str, Choice)]) -> Sheet<Choice> {
    let mut sheet = Sheet::default();
    sheet.write(HEADING, Style::Heading, heading);
    sheet.write([14, 29], Style::Text, words);
    for (row, buttons) in (0..).zip(buttons.rchunks(2).rev()) {
        for (column, &(label, choice)) in (0..).zip(buttons) {
            sheet.button(cell(column, buttons.len() as u8, 45 + 14 * row, 12), label, choice);
        }
    }
    sheet
}
