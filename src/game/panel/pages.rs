//! What each page of the drone's panel shows.

use glam::Vec3;

use super::{Choice, Page, Sheet, cell};
use crate::content::level::{DroneOrder, EntityKind, Goal, SUPPLIES};
use crate::game::drone::{Request, vet};
use crate::game::rank::Score;
use crate::game::{Stage, State};
use crate::math::{level, wrap_angle, yaw_toward};
use crate::scene::Style;
use crate::text::clock;

const TABS: [(Page, &str); 3] =
    [(Page::Items, "Items"), (Page::Drone, "Drone"), (Page::Mission, "Mission")];
const ORDERS: [(Request, &str); 6] = [
    (Request::Hack { entity: 0, stand: Vec3::ZERO }, "Opens a lock, or stops a camera"),
    (Request::Barrier, "Hides and shields you where you stand"),
    (Request::Sonar, "Shows guards through walls"),
    (Request::Distract(Vec3::ZERO), "Makes a noise where you point"),
    (Request::Mirror(Vec3::ZERO), "Parks, for you to bank a beam off"),
    (
        Request::Decoy { feet: Vec3::ZERO, hover: Vec3::ZERO },
        "Plays what you act out, where you point",
    ),
];
const BODY_TOP: u8 = 15;
/// The left and the width of each button under the first three orders.
const SECOND_ROW: [[u8; 2]; 4] = [[4, 22], [28, 23], [53, 21], [76, 19]];
/// The top and the height of each.
const HINT: [u8; 2] = [58, 7];
const BATTERY: [u8; 2] = [66, 6];

pub fn sheet(state: &State, index: usize, stage: &Stage) -> Sheet<Choice> {
    let (panel, mut sheet) = (&state.panels[index], Sheet::default());
    for (column, (page, name)) in (0..).zip(TABS) {
        let tab = sheet.button([4 + 27 * column, 3, 25, 10], name, Choice::Page(page));
        tab.style = if page == panel.page { Style::Chosen } else { Style::Button };
    }
    sheet.button([85, 3, 11, 10], "X", Choice::Close);

    let mut offer = |area: [u8; 4], name: &str, choice: Choice, request: Request| {
        let tile = sheet.button(area, capitalised(name), choice);
        tile.note = format!("{}", request.cost(&state.drones[index], stage));
        if vet(request, state, index, stage).is_err() {
            tile.style = Style::Dimmed;
        }
    };
    match panel.page {
        Page::Items => {
            for (place, (name, kind)) in (0..).zip(SUPPLIES) {
                offer(
                    cell(place % 3, 3, BODY_TOP + place / 3 * 15, 13),
                    name,
                    Choice::Supply(kind),
                    Request::Supply(kind),
                );
            }
        }
        Page::Drone => {
            let first_row = [0, 1, 2].map(|column| cell(column, 3, BODY_TOP, 20));
            let second_row = SECOND_ROW.map(|[left, width]| [left, BODY_TOP + 22, width, 20]);
            for (area, (request, _)) in first_row.into_iter().chain(second_row).zip(ORDERS) {
                offer(area, request.order().word(), Choice::Order(request.order()), request);
            }
            sheet.button(second_row[3], "Return", Choice::Return);
        }
        Page::Mission => {
            let brief = stage.level.brief();
            sheet.write([BODY_TOP, 9], Style::Heading, &brief.title);
            // One controller has no button left for it.
            sheet.button([74, BODY_TOP, 22, 9], "Pause", Choice::Pause);
            sheet.write([24, 19], Style::Text, &brief.briefing);
            sheet.write([43, 21], Style::Text, progress_report(state, index, stage));
        }
    }

    let pointed = panel.pointers.iter().find_map(|pointer| sheet.button_at(pointer.at?));
    match (panel.remark, pointed) {
        (Some((denial, _)), _) => sheet.write(HINT, Style::Warning, denial.words()),
        (None, Some((_, choice))) => sheet.write(HINT, Style::Text, hint(choice)),
        (None, None) => {}
    }
    let charge = state.drones[index].battery;
    let percent = 100.0 * charge / stage.rules.tuning.drone.battery.max(1.0);
    sheet.write(BATTERY, Style::Meter(percent as u8), format!("Battery {}", charge.floor()));
    sheet
}

fn hint(choice: Choice) -> &'static str {
    let of_order = |order: DroneOrder| ORDERS.iter().find(|(request, _)| request.order() == order);
    match choice {
        Choice::Order(order) => of_order(order).map_or("", |&(_, hint)| hint),
        Choice::Supply(_) => "The drone makes it, and brings it",
        Choice::Return => "Calls the drone back",
        Choice::Page(_) | Choice::Close | Choice::Pause => "",
    }
}

fn capitalised(word: &str) -> String {
    let length = if word == "emp" { 3 } else { 1 };
    word[..length].to_uppercase() + &word[length..]
}

/// Where to go next, and how the mission has gone so far.
pub fn progress_report(state: &State, index: usize, stage: &Stage) -> String {
    let (mission, head) = (&state.mission, state.players[index].head());
    let (name, entities): (_, Vec<_>) = match mission.fuse {
        Some(_) => ("Exit", stage.level.all(EntityKind::Exit).map(|(entity, _)| entity).collect()),
        None => ("Bomb site", mission.open_sites.clone()),
    };
    let ways =
        entities.iter().map(|&entity| stage.level.entities[entity].pose.position - head.position);
    let goal = ways.min_by(|a, b| a.length().total_cmp(&b.length())).map(|way| {
        let quarter = (wrap_angle(yaw_toward(way) - head.yaw()).to_degrees() / 90.0).round() + 2.0;
        let bearing =
            ["behind", "to the right", "ahead", "to the left", "behind"][quarter as usize];
        let floor = if way.y > 1.5 {
            ", above"
        } else if way.y > -3.0 {
            ""
        } else {
            ", below"
        };
        format!("{name}: {:.0} m {bearing}{floor}\n", level(way).length())
    });
    let Score { seconds, kills, goals, .. } = Score::of(state, &stage.level);
    let tally = format!("   Sightings: {}   Kills: {kills}", mission.sightings);
    let tally = if state.guards.is_empty() { "" } else { &tally };
    let time = clock(seconds as f32);
    format!("{}Time: {time}{tally}{}", goal.unwrap_or_default(), goals_left(goals, stage))
}

/// The optional goals that can still be met.
fn goals_left(scored: Vec<(String, bool)>, stage: &Stage) -> String {
    let goals = stage.level.brief().goals.iter().zip(scored);
    let left = goals.filter(|(goal, (_, is_met))| matches!(goal, Goal::Object { .. }) != *is_met);
    let words: Vec<_> = left.map(|(_, (words, _))| words).collect();
    if words.is_empty() { String::new() } else { format!("\nOptional: {}.", words.join(". ")) }
}
