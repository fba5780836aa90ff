//! Puts bindings into words, so that signs stay true when a player changes them.

use super::{Action, Binding, Bindings, Press, Zone};
use crate::settings::{GripMode, Settings};
use crate::view::legend::Legend;

impl Binding {
    fn control(&self) -> String {
        let part = match self.input.name.split('/').next().unwrap_or_default() {
            "thumbstick" => "stick".to_owned(),
            "squeeze" => "grip".to_owned(),
            part @ ("trackpad" | "trigger" | "thumbrest") => part.to_owned(),
            letter if letter.len() == 1 => format!("{} button", letter.to_uppercase()),
            other => format!("{other} button"),
        };
        format!("the {} {part}", self.input.side.name())
    }

    fn words(&self) -> String {
        let control = self.control();
        let verb = match self.press {
            Press::Tap => "tap",
            Press::Hold | Press::HoldToggle => "hold",
            Press::Plain | Press::Toggle if self.input.name == "thumbstick/click" => "click",
            Press::Plain | Press::Toggle => "press",
        };
        match (self.zone, self.input.is_axes()) {
            (None, true) if self.input.name == "trackpad" => format!("touch {control}"),
            (None, true) => format!("push {control}"),
            (None, false) => format!("{verb} {control}"),
            (Some(zone), true) => format!(
                "push {control} {}",
                ["forward", "back", "left", "right", ""][zone as usize]
            ),
            (Some(zone), false) => {
                format!(
                    "{verb} {control}'s {}",
                    ["upper half", "lower edge", "left edge", "right edge", "centre"]
                        [zone as usize]
                )
            }
        }
    }
}

impl Bindings {
    pub fn legend(&self, settings: &Settings) -> Legend {
        let grip = settings.player.grip;
        let mut legend = self.legend_of_gestures(
            grip == GripMode::Toggle || (grip == GripMode::Auto && self.grip_toggles),
        );
        if settings.uses_buttons() {
            // The first entry for a placeholder is the one that is used.
            legend.0.splice(0..0, self.legend_of_buttons());
        }
        legend
    }

    fn legend_of_buttons(&self) -> [(&'static str, String); 8] {
        let words =
            |action| self.actions.get(&action).map_or("not bound".to_owned(), Binding::words);
        [
            ("jump", words(Action::Jump)),
            (
                "climb",
                format!("point at a hold, keep the trigger down, and {}", words(Action::Move)),
            ),
            ("fling", format!("{}, with the trigger still down", words(Action::Jump))),
            ("reload", format!("with a loader on your belt, {} twice", words(Action::Reload))),
            ("feed", "put a clip of shells on your belt".to_owned()),
            ("throw", "aim and pull the trigger".to_owned()),
            ("stab", "point it and pull the trigger".to_owned()),
            ("panel", words(Action::Panel)),
        ]
    }

    fn legend_of_gestures(&self, grip_toggles: bool) -> Legend {
        let words = |action| self.actions.get(&action).map(Binding::words);
        let or = |action| words(action).map(|words| format!(", or {words}")).unwrap_or_default();
        let turn = match (self.actions.get(&Action::TurnLeft), words(Action::TurnRight)) {
            (Some(left), Some(_)) if left.zone == Some(Zone::Left) && left.input.is_axes() => {
                format!("push {} sideways", left.control())
            }
            (Some(left), Some(_)) if left.zone == Some(Zone::Left) => {
                format!("press {}'s left or right edge", left.control())
            }
            (Some(left), Some(right)) => format!("{}, or {right}", left.words()),
            _ => "turn your body".to_owned(),
        };
        let teleport = words(Action::RightTeleport).or_else(|| words(Action::LeftTeleport));
        let open = words(Action::Reload).unwrap_or_else(|| "fire the last round".to_owned());
        let (take, throw, stow) = if grip_toggles {
            ("squeeze the grip", "squeeze again, swing and let go", "squeeze the grip at your hip")
        } else {
            ("hold the grip", "swing and let go", "let go at your hip")
        };
        Legend(vec![
            ("walk", words(Action::Move).unwrap_or_else(|| "step, or teleport".to_owned())),
            ("turn", turn),
            ("crouch", format!("duck{}", or(Action::Crouch))),
            (
                "jump",
                format!("hold both triggers and pull both hands down hard{}", or(Action::Jump)),
            ),
            (
                "climb",
                "hold a trigger at the wall and pull down. Pull your head over the top to get on"
                    .to_owned(),
            ),
            ("fling", "pull down hard, let go, and catch the next hold".to_owned()),
            (
                "teleport",
                teleport
                    .map_or("not bound".to_owned(), |words| format!("{words}, aim, and let go")),
            ),
            ("take", take.to_owned()),
            ("throw", throw.to_owned()),
            ("fire", "pull the trigger".to_owned()),
            ("holster", stow.to_owned()),
            (
                "reload",
                format!(
                    "{open} to open, bring a loader to the cylinder, then flick the gun toward its open side"
                ),
            ),
            ("arm", "hold it there with the trigger down for three seconds".to_owned()),
            ("dash", words(Action::Dash).unwrap_or_else(|| "not bound".to_owned())),
            ("feed", "hold a clip of shells under the gun".to_owned()),
            ("shell", words(Action::Reload).unwrap_or_else(|| "not bound".to_owned())),
            ("sneak", "walk slowly".to_owned()),
            ("use", "push it, or squeeze it".to_owned()),
            ("stab", "thrust it fast".to_owned()),
            ("drag", "hold the grip on it and walk".to_owned()),
            ("pause", words(Action::Pause).unwrap_or_else(|| "close the dashboard".to_owned())),
            (
                "panel",
                format!(
                    "hold your spare hand's trigger and swipe across your body{}",
                    or(Action::Panel)
                ),
            ),
            ("click", "point and pull the trigger, or touch it".to_owned()),
            ("cancel", "open the panel".to_owned()),
            ("confirm", "pull the trigger".to_owned()),
        ])
    }
}
