//! The words of the notice, which a headset floats and a monitor paints as a banner.

use super::legend::Legend;
use super::palette::ink;
use super::tidings::{self, Words};
use crate::content::level::EntityKind;
use crate::game::Game;
use crate::game::mission::Outcome;
use crate::game::panel::aiming::{Aiming, Question};
use crate::input::seconds_at;
use crate::scene::{Card, Face};

const NOTICE_PIXELS: [u32; 2] = [900, 400];
const BRIEFING_SECONDS: f64 = 8.0;

/// Any other notice is small, and out of the way.
pub fn is_urgent(game: &Game, player: usize) -> bool {
    !game.state.players[player].is_acting() || game.state.mission.outcome == Outcome::Lost
}

/// What the player most needs to be told now, if anything.
pub fn notice(game: &Game, player: usize, legend: &Legend) -> Option<Card> {
    say_notice(game, player, |title, body, accent| card(title, body, accent, legend))
}

pub fn card(title: Words<'_>, body: Words<'_>, accent: [u8; 3], legend: &Legend) -> Card {
    let face = Face::Text { title: title.to_string(), body: legend.fill_in(&body.to_string()) };
    Card { face, accent, pixels: NOTICE_PIXELS }
}

/// Hands `say` the title, body and ink, so that it need only make a card when they change.
pub fn say_notice<T>(
    game: &Game,
    player: usize,
    mut say: impl FnMut(Words<'_>, Words<'_>, [u8; 3]) -> T,
) -> Option<T> {
    let (panel, brief) = (&game.state.panels[player], game.stage.level.brief());
    let (mission, player) = (&game.state.mission, &game.state.players[player]);
    let played = seconds_at(mission.steps);
    let mut card = |title: Words<'_>, body: Words<'_>, accent| Some(say(title, body, accent));
    if let said @ Some(_) = tidings::notice(game, &mut card) {
        return said;
    }
    let is_match = game.state.party.contest().is_some();
    match (mission.outcome, mission.fuse) {
        (Outcome::Won, _) if game.stage.level.all(EntityKind::Exit).next().is_some() => {
            card(&"Mission complete", &"You are clear. Look back.", ink::GO)
        }
        (Outcome::Won, _) => card(&"Mission complete", &"The bomb is planted.", ink::GO),
        (Outcome::Lost, _) => card(&"Mission failed", &game.state.cause_of_loss(), ink::STOP),
        _ if player.is_suspended() => card(&"Paused", &"", ink::SIGN),
        _ if panel.board.is_some() => None,
        _ if let Some((denial, _)) = panel.remark => card(&"Drone", &denial.words(), ink::STOP),
        _ if let Some(Aiming { question: question @ Question::Act, seconds, .. }) =
            panel.aiming =>
        {
            card(
                &format_args!("Recording: {}", seconds.ceil()),
                &format_args!("{}.\nDone: {{confirm}}. Cancel: {{cancel}}.", question.words()),
                ink::STOP,
            )
        }
        _ if let Some(aiming) = panel.aiming => card(
            &"Drone",
            &format_args!(
                "{}.\nConfirm: {{confirm}}. Cancel: {{cancel}}.",
                aiming.question.words()
            ),
            ink::GO,
        ),
        _ if is_match => None,
        (_, Some(fuse)) => card(
            &"Get out",
            &format_args!("Reach the green ring.\nSeconds left: {}", fuse.ceil()),
            ink::STOP,
        ),
        _ if played < BRIEFING_SECONDS && !brief.briefing.is_empty() => {
            card(&brief.title, &brief.briefing, ink::SIGN)
        }
        _ => None,
    }
}
