//! Words for what can be heard, each with the way that it comes from.

use glam::Vec3;

use super::voices::Voices;
use crate::game::Game;
use crate::game::event::{Event, EventKind};
use crate::input::count_down;
use crate::math::{Pose, level};
use crate::settings::Captions as Wanted;

const SHOWN_SECONDS: f32 = 2.0;
const FOOTSTEP_RANGE: f32 = 9.0;
const MOST_LINES: usize = 3;

/// The newest of each kind of sound, and how much longer it shows.
#[derive(Default)]
pub struct Captions(Vec<(&'static str, Vec3, f32)>);

/// With the distance from which it is worth telling.
fn words_for(event: &Event) -> Option<(&'static str, f32)> {
    Some(match event.kind {
        EventKind::GuardAim { .. } => ("A carbine whines", 30.0),
        EventKind::GuardShot { .. } => ("Gunfire", 40.0),
        EventKind::Alarm { .. } => ("The alarm", f32::MAX),
        EventKind::CameraNotice { .. } => ("A camera beeps", 20.0),
        EventKind::DoorOpen { .. } if event.player.is_none() => ("A door opens", 12.0),
        EventKind::DoorUnlock { .. } => ("A lock clicks", 12.0),
        EventKind::GateOpen { .. } => ("A gate opens", 25.0),
        EventKind::DroneDown { .. } => ("The drone falls", f32::MAX),
        EventKind::DecoyDown { .. } => ("The decoy fizzles out", f32::MAX),
        _ => return None,
    })
}

fn whence(point: Vec3, head: Pose) -> &'static str {
    let way = Pose::turned(head.position, head.yaw()).inverse() * point;
    // What is on the same floor is well below the ears.
    match (way.y, way.x.abs() > way.z.abs()) {
        (..-2.5, _) => "below",
        (1.8.., _) => "above",
        (_, true) => ["left", "right"][usize::from(way.x > 0.0)],
        (_, false) => ["ahead", "behind"][usize::from(way.z > 0.0)],
    }
}

impl Captions {
    pub fn after_step(&mut self, game: &Game, events: &[Event], ears: Vec3) {
        self.0.retain_mut(|(.., seconds)| !count_down(seconds));
        if game.stage.rules.settings.feedback.captions != Wanted::All {
            return;
        }
        let walking = game
            .state
            .guards
            .iter()
            .filter(|guard| guard.is_alive() && level(guard.legs.velocity).length() > 0.5);
        let nearest = walking
            .map(|guard| guard.legs.feet)
            .min_by(|a, b| a.distance(ears).total_cmp(&b.distance(ears)));
        let sounds = events.iter().filter_map(|event| Some((words_for(event)?, event.at)));
        for ((words, range), at) in
            sounds.chain(nearest.map(|feet| (("Footsteps", FOOTSTEP_RANGE), feet)))
        {
            if at.distance(ears) <= range {
                self.0.retain(|&(shown, ..)| shown != words);
                self.0.push((words, at, SHOWN_SECONDS));
            }
        }
    }

    /// Each line is ended.
    pub fn write(&self, lines: &mut String, voices: &Voices, head: Pose, wanted: Wanted) {
        let speech = voices.speech().map(|(words, at)| ["Guard", whence(at, head), ": ", words]);
        let sounds = self.0.iter().map(|&(words, at, _)| [words, whence(at, head), "", ""]);
        let most = if wanted == Wanted::Off { 0 } else { MOST_LINES };
        for [source, way, colon, words] in speech.chain(sounds).take(most) {
            lines.extend([source, ", ", way, colon, words, "\n"]);
        }
    }
}
