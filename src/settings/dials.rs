//! The settings that can be changed during play, and the presets that change several.

use super::Settings;
use super::keyed::Keyed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Comfort,
    Body,
    Walking,
    Sight,
    Sound,
    Headset,
    Monitor,
    /// Set from elsewhere in the menus.
    Other,
}

pub struct Dial {
    pub key: &'static str,
    pub label: &'static str,
    pub group: Group,
    /// Each as typed and as shown. With none, it takes any number.
    pub values: &'static [(&'static str, &'static str)],
}

/// A dial by its place among the [`DIALS`], and one of its values likewise, or else a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub dial: u8,
    pub value: f32,
}

pub struct Preset {
    pub name: &'static str,
    pub note: &'static str,
    /// What differs from the defaults, among the keys that any preset has.
    settings: &'static [(&'static str, &'static str)],
}

const SWITCH: &[(&str, &str)] = &[("false", "Off"), ("true", "On")];
const LEVELS: &[(&str, &str)] =
    &[("0", "Off"), ("0.2", "20%"), ("0.4", "40%"), ("0.6", "60%"), ("0.8", "80%"), ("1", "100%")];

const fn dial(
    group: Group,
    key: &'static str,
    label: &'static str,
    values: &'static [(&'static str, &'static str)],
) -> Dial {
    Dial { key, label, group, values }
}

/// Recordings name dials and values by their places: only ever add to the end of each list.
#[rustfmt::skip]
pub const DIALS: [Dial; 36] = [
    dial(Group::Comfort, "comfort.vignette", "Vignette", LEVELS),
    dial(Group::Comfort, "comfort.smooth_turn", "Turning", &[("false", "Snap"), ("true", "Smooth")]),
    dial(Group::Comfort, "comfort.blink", "Teleport by", &[("true", "Blink"), ("false", "Shift")]),
    dial(Group::Comfort, "comfort.teleport_only", "Teleport only", SWITCH),
    dial(Group::Comfort, "player.buttons", "Buttons for gestures", SWITCH),
    dial(Group::Body, "player.seated", "Seated", SWITCH),
    dial(Group::Body, "player.left_handed", "Main hand", &[("false", "Right"), ("true", "Left")]),
    dial(Group::Body, "player.one_handed", "One hand only", SWITCH),
    dial(Group::Body, "body.shown", "Show my body", SWITCH),
    dial(Group::Body, "body.trackers", "Use trackers", SWITCH),
    dial(Group::Walking, "locomotion.source", "Walk by", &[("auto", "Stick, or a treadmill"), ("stick", "Stick"), ("treadmill", "Treadmill"), ("walk_in_place", "Walking in place")]),
    dial(Group::Walking, "treadmill.device", "Treadmill", &[("stick", "Works the stick"), ("gamepad", "Gamepad"), ("kat", "KAT"), ("omni", "Omni One"), ("osc", "OSC")]),
    dial(Group::Walking, "treadmill.heading", "Its forward is", &[("head", "The head's"), ("waist", "The waist's"), ("hand", "The spare hand's"), ("room", "Fixed in the room")]),
    dial(Group::Walking, "treadmill.gain", "Its speed", &[("0.5", "x 0.5"), ("0.75", "x 0.75"), ("1", "x 1"), ("1.5", "x 1.5"), ("2", "x 2"), ("3", "x 3")]),
    dial(Group::Sight, "feedback.captions", "Captions", &[("off", "Off"), ("speech", "Speech"), ("all", "Speech and sounds")]),
    dial(Group::Sound, "feedback.mono", "Mono sound", SWITCH),
    dial(Group::Sound, "feedback.volume", "Volume", LEVELS),
    dial(Group::Sight, "graphics.brightness", "Brightness", &[("0.7", "70%"), ("1", "100%"), ("1.4", "140%"), ("2", "200%"), ("3", "300%")]),
    dial(Group::Headset, "feedback.haptics", "Vibration", LEVELS),
    dial(Group::Headset, "player.grip", "Grip", &[("auto", "As suits the controller"), ("hold", "Hold"), ("toggle", "Toggle")]),
    dial(Group::Monitor, "desktop.sensitivity", "Mouse speed", &[("0.03", "0.03"), ("0.06", "0.06"), ("0.1", "0.1"), ("0.15", "0.15"), ("0.25", "0.25")]),
    dial(Group::Monitor, "desktop.invert_y", "Invert up and down", SWITCH),
    dial(Group::Monitor, "desktop.field_of_view", "Field of view", &[("60", "60"), ("70", "70"), ("80", "80"), ("90", "90")]),
    dial(Group::Monitor, "desktop.treadmill", "Act as a treadmill", SWITCH),
    dial(Group::Monitor, "desktop.trackers", "Act as trackers", SWITCH),
    dial(Group::Other, "game.difficulty", "Difficulty", &[("easy", "Easy"), ("normal", "Normal"), ("hard", "Hard")]),
    dial(Group::Other, "player.eye_height", "Standing height", &[]),
    dial(Group::Other, "player.seated_height", "Seated height", &[]),
    dial(Group::Sound, "feedback.music", "Music", LEVELS),
    dial(Group::Sound, "feedback.effects", "Effects", LEVELS),
    dial(Group::Sound, "feedback.speech", "Speech", LEVELS),
    dial(Group::Sound, "feedback.ambience", "Ambience", LEVELS),
    dial(Group::Monitor, "desktop.recoil", "Recoil of the view", LEVELS),
    dial(Group::Other, "game.ghost", "Ghost", SWITCH),
    dial(Group::Sight, "graphics.frame_times", "Show frame times", SWITCH),
    dial(Group::Headset, "graphics.adaptive", "Adapt the resolution", SWITCH),
];

#[rustfmt::skip]
pub const PRESETS: [Preset; 6] = [
    Preset { name: "Standing", note: "The usual", settings: &[] },
    Preset { name: "Gentle", note: "No smooth walking", settings: &[("comfort.teleport_only", "true"), ("comfort.vignette", "1")] },
    Preset { name: "Seated", note: "Buttons for gestures", settings: &[("player.seated", "true"), ("player.buttons", "true")] },
    Preset { name: "One hand", note: "One controller", settings: &[("player.one_handed", "true")] },
    Preset { name: "Treadmill", note: "KAT and others", settings: &[("locomotion.source", "treadmill"), ("comfort.vignette", "0")] },
    Preset { name: "In place", note: "Walk by marching", settings: &[("locomotion.source", "walk_in_place")] },
];

impl Dial {
    /// Where a click takes it. From a number that was typed, that is the next one up.
    pub fn next(&self, settings: &Settings) -> usize {
        let after = |typed: String| {
            let number = typed.parse::<f32>().ok()?;
            self.values
                .iter()
                .position(|(value, _)| value.parse().is_ok_and(|value: f32| value > number))
        };
        self.position(settings)
            .map_or_else(|typed| after(typed).unwrap_or(0), |now| (now + 1) % self.values.len())
    }

    /// Where its present value is among its values. One that was typed may be between them.
    pub fn position(&self, settings: &Settings) -> Result<usize, String> {
        let typed = settings.entries().remove(self.key).unwrap_or_default();
        self.values.iter().position(|&(value, _)| value == typed).ok_or(typed)
    }
}

impl Change {
    pub fn to(key: &str, typed: &str) -> Option<Self> {
        let dial = DIALS.iter().position(|dial| dial.key == key)?;
        let place = DIALS[dial].values.iter().position(|&(value, _)| value == typed);
        let number = || typed.parse().ok().filter(|_| DIALS[dial].values.is_empty());
        Some(Self { dial: dial as u8, value: place.map(|place| place as f32).or_else(number)? })
    }

    /// The key, and the value as it would be typed.
    pub fn entry(self) -> Option<(&'static str, String)> {
        let dial = DIALS.get(usize::from(self.dial))?;
        let typed = match dial.values {
            [] => format!("{:.2}", self.value),
            values => values.get(self.value as usize)?.0.to_owned(),
        };
        Some((dial.key, typed))
    }

    /// One that makes no sense changes nothing.
    pub fn apply(self, settings: &mut Settings) {
        self.entry().and_then(|(key, typed)| settings.set(key, &typed).ok());
    }
}

impl Preset {
    pub fn changes(&self) -> Vec<Change> {
        let mut entries = Settings::default().entries();
        entries.retain(|key, _| {
            PRESETS.iter().flat_map(|preset| preset.settings).any(|(touched, _)| touched == key)
        });
        entries
            .extend(self.settings.iter().map(|&(key, typed)| (key.to_owned(), typed.to_owned())));
        entries.iter().filter_map(|(key, typed)| Change::to(key, typed)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_of_every_dial_takes_and_its_default_is_among_them() {
        for dial in DIALS.iter().filter(|dial| !dial.values.is_empty()) {
            let mut settings = Settings::default();
            assert!(dial.position(&settings).is_ok(), "{}", dial.key);
            for (place, &(typed, _)) in dial.values.iter().enumerate() {
                Change::to(dial.key, typed).unwrap().apply(&mut settings);
                assert_eq!(dial.position(&settings), Ok(place), "{}", dial.key);
            }
        }
    }

    #[test]
    fn a_click_takes_a_typed_number_to_the_next_value_up() {
        let mut settings = Settings::default();
        settings.graphics.brightness = 1.3;
        let dial = DIALS.iter().find(|dial| dial.key == "graphics.brightness").unwrap();
        assert_eq!(dial.values[dial.next(&settings)].0, "1.4");
    }

    #[test]
    fn a_preset_undoes_the_one_before() {
        let mut settings = Settings::default();
        for preset in PRESETS.iter().rev() {
            preset.changes().into_iter().for_each(|change| change.apply(&mut settings));
            assert_eq!(settings == Settings::default(), preset.settings.is_empty());
        }
    }
}
