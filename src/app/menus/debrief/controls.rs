//! The sheet that works the replay.

use glam::Vec2;

use super::playhead::{Control, Playhead, SPEEDS};
use crate::app::menus::pages::TOP_RIGHT;
use crate::game::panel::{Sheet, cell};
use crate::math::progress;
use crate::scene::{Style, Tile};
use crate::text::clock;
use crate::view::tabletop::colours;

const BAR: [u8; 4] = [4, 25, 92, 11];
/// A sighting's mark is this tall, and any other half as tall. They stand on the bar.
const MARK_HEIGHT: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Work(Control),
    /// The bar, which is clicked or dragged along.
    Scrub,
    Back,
}

/// How far through the run a place on the grid stands for.
pub fn along_bar(place: Vec2) -> f32 {
    progress(place.x, f32::from(BAR[0]), f32::from(BAR[0] + BAR[2]))
}

pub fn sheet(playhead: &Playhead) -> Sheet<Choice> {
    let (mut sheet, [first, last]) = (Sheet::default(), playhead.span);
    let play = if playhead.is_playing { "Pause" } else { "Play" };
    let speed = format!("× {}", SPEEDS[playhead.speed]);
    let rows: [&[(&str, &str, Control)]; 2] = [
        &[
            (play, "", Control::Play),
            (&speed, "speed", Control::Speed),
            ("Previous", "sighting", Control::Previous),
            ("Next", "sighting", Control::Next),
        ],
        &[
            ("Left", "turn", Control::Turn(-1.0)),
            ("Right", "turn", Control::Turn(1.0)),
            ("Out", "zoom", Control::Zoom(-1.0)),
            ("In", "zoom", Control::Zoom(1.0)),
        ],
    ];
    for (row, buttons) in (0..).zip(rows) {
        for (column, &(label, note, control)) in (0..).zip(buttons) {
            let tile =
                sheet.button(cell(column, 4, 39 + 17 * row, 15), label, Choice::Work(control));
            tile.note = note.to_owned();
            if (control == Control::Previous && playhead.previous().is_none())
                || (control == Control::Next && playhead.next().is_none())
            {
                tile.style = Style::Dimmed;
            }
        }
    }
    sheet.write([3, 10], Style::Heading, "Replay");
    sheet.button(TOP_RIGHT, "Back", Choice::Back);
    sheet.write([13, 7], Style::Text, tally(playhead));

    let time = format!("{} / {}", clock(playhead.seconds), clock(last));
    let percent = (100.0 * progress(playhead.seconds, first, last)).round() as u8;
    sheet.button(BAR, time, Choice::Scrub).style = Style::Meter(percent);
    let (sightings, others): (Vec<_>, Vec<_>) =
        playhead.incidents.iter().partition(|incident| incident.is_sighting());
    for incident in others.into_iter().chain(sightings) {
        let left = BAR[0]
            + (f32::from(BAR[2] - 1) * progress(incident.seconds, first, last)).round() as u8;
        let height = if incident.is_sighting() { MARK_HEIGHT } else { MARK_HEIGHT / 2 };
        let mark = Tile::new(
            [left, BAR[1] - height, 1, height],
            Style::Mark(colours(incident.twist).1),
            String::new(),
        );
        sheet.tiles.push((mark, None));
    }
    sheet
}

fn tally(playhead: &Playhead) -> String {
    let so_far = playhead.sightings().filter(|sighting| sighting.seconds <= playhead.seconds);
    match playhead.sightings().count() {
        0 => "Nobody saw you.".to_owned(),
        all => format!("Sightings: {} of {all}", so_far.count()),
    }
}
