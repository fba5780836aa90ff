//! What guards say aloud, the siren, and the sting of being seen.

use glam::Vec3;

use crate::content::level::DeviceKind;
use crate::content::voice::{self, Line, Topic};
use crate::game::Game;
use crate::game::event::{Event, EventKind};
use crate::input::{STEP_SECONDS, count_down};
use crate::scene::{Cue, Sound};

const EARSHOT: f32 = 24.0;
/// More at once would be a babble. The nearest are heard.
const MOST_SPEAKERS: usize = 2;
const CAPTION_LINGER: f32 = 1.2;
const WHOOP_SECONDS: f32 = 1.5;
const STING_GAP_SECONDS: f32 = 8.0;

#[derive(Default)]
pub struct Voices {
    lines: Vec<Line>,
    /// How often each line has been said, so that the freshest is chosen.
    uses: Vec<u32>,
    speaking: Vec<Speech>,
    next_whoop: f32,
    next_sting: f32,
}

struct Speech {
    guard: String,
    line: usize,
    at: Vec3,
    /// Negative while only the caption is left.
    seconds_left: f32,
}

impl Voices {
    pub fn new(game: &Game) -> Self {
        let lines = if game.state.guards.is_empty() { Vec::new() } else { voice::lines() };
        Self { uses: vec![0; lines.len()], lines, ..Self::default() }
    }

    pub fn after_step(&mut self, game: &Game, events: &[Event], ears: Vec3, cues: &mut Vec<Cue>) {
        if game.state.players.iter().all(|player| player.is_suspended()) {
            return;
        }
        self.speaking.iter_mut().for_each(|speech| speech.seconds_left -= STEP_SECONDS);
        self.speaking.retain(|speech| speech.seconds_left > -CAPTION_LINGER);
        let said = events.iter().filter_map(|event| match &event.kind {
            EventKind::GuardSays { guard, topic } => Some((event.at, guard, *topic)),
            _ => None,
        });
        let mut said: Vec<_> = said.filter(|(at, ..)| at.distance(ears) < EARSHOT).collect();
        said.sort_by(|a, b| a.0.distance(ears).total_cmp(&b.0.distance(ears)));
        for (at, guard, topic) in said {
            cues.extend(self.speak(guard, topic, at));
        }

        let is_seen = events.iter().any(|event| matches!(event.kind, EventKind::Sighting { .. }));
        if count_down(&mut self.next_sting) && is_seen {
            self.next_sting = STING_GAP_SECONDS;
            cues.push(Cue::new(Sound::Spotted, None));
        }
        if count_down(&mut self.next_whoop) && game.state.fixtures.is_ringing() {
            self.next_whoop = WHOOP_SECONDS;
            let horns = game
                .state
                .fixtures
                .devices
                .iter()
                .filter(|device| device.kind == DeviceKind::Alarm);
            let nearest = horns
                .map(|horn| horn.position)
                .min_by(|a, b| a.distance(ears).total_cmp(&b.distance(ears)));
            cues.push(Cue::new(Sound::Alarm, nearest.map(|horn| ears.move_towards(horn, 6.0))));
        }
    }

    fn speak(&mut self, guard: &str, topic: Topic, at: Vec3) -> Option<Cue> {
        let talking = || self.speaking.iter().filter(|speech| speech.seconds_left > 0.0);
        let is_busy =
            talking().count() >= MOST_SPEAKERS || talking().any(|speech| speech.guard == guard);
        // A player must always hear that they are seen, or that a guard is down.
        let cuts_in = matches!(topic, Topic::Spotted | Topic::Die)
            && talking().all(|speech| self.lines[speech.line].topic != topic);
        if is_busy && !cuts_in {
            return None;
        }
        let apt = (0..self.lines.len()).filter(|&line| self.lines[line].topic == topic);
        let line = apt.min_by_key(|&line| self.uses[line])?;
        self.uses[line] += 1;
        let Line { start, seconds, .. } = self.lines[line];
        self.speaking.retain(|speech| speech.guard != guard);
        self.speaking.push(Speech { guard: guard.to_owned(), line, at, seconds_left: seconds });
        // Each guard keeps its own pitch.
        let pitch = 0.9 + 0.03 * (guard.bytes().map(u32::from).sum::<u32>() % 7) as f32;
        Some(Cue {
            pitch,
            stretch: Some([start, start + seconds]),
            ..Cue::new(Sound::Voice, Some(at))
        })
    }

    /// The newest first, each with its speaker's place.
    pub fn speech(&self) -> impl Iterator<Item = (&str, Vec3)> {
        self.speaking
            .iter()
            .rev()
            .take(MOST_SPEAKERS)
            .map(|speech| (self.lines[speech.line].text.as_str(), speech.at))
    }
}
