//! OpenXR's actions: one for each raw control that any bindings use. What a control means is
//! decided afterwards, because OpenXR 1.0 has no words for a pad's zones or a long press.

use glam::Vec2;
use openxr as xr;

use super::runtime::{Runtime, failed};
use super::trackers::Trackers;
use crate::fault::{Fault, Result};
use crate::math::{Side, Sides};
use crate::platform::bindings::{Bindings, Input};
use crate::scene::Pulse;

pub struct Actions {
    pub set: xr::ActionSet,
    pub grips: Sides<xr::Action<xr::Posef>>,
    pub aims: Sides<xr::Action<xr::Posef>>,
    pub trackers: Option<Trackers>,
    vibrations: Sides<xr::Action<xr::Haptic>>,
    controls: Vec<(Input, Control)>,
}

enum Control {
    Axes(xr::Action<xr::Vector2f>),
    Value(xr::Action<f32>),
}

/// With no subaction path, so that a treadmill's driver may feed it as well as a hand.
fn create<T: xr::ActionTy>(set: &xr::ActionSet, side: Side, name: &str) -> Result<xr::Action<T>> {
    let shown = format!("{} {}", side.name(), name.replace('/', " "));
    set.create_action(&shown.replace(' ', "_"), &shown, &[]).map_err(failed)
}

fn for_each_hand<T: xr::ActionTy>(set: &xr::ActionSet, name: &str) -> Result<Sides<xr::Action<T>>> {
    Ok(Sides { left: create(set, Side::Left, name)?, right: create(set, Side::Right, name)? })
}

impl Actions {
    pub fn new(runtime: &Runtime, all: &[Bindings]) -> Result<Self> {
        let set = runtime.instance.create_action_set("play", "Play", 0).map_err(failed)?;
        let known: Vec<_> = all
            .iter()
            .filter(|bindings| bindings.enabled && runtime.knows(&bindings.profile))
            .collect();
        let mut controls: Vec<(Input, Control)> = Vec::new();
        for input in known.iter().flat_map(|bindings| bindings.all_inputs()) {
            if controls.iter().all(|(made, _)| *made != input) {
                let Input { side, name } = input;
                let control = if input.is_axes() {
                    Control::Axes(create(&set, side, name)?)
                } else {
                    Control::Value(create(&set, side, name)?)
                };
                controls.push((input, control));
            }
        }
        let (grips, aims) = (for_each_hand(&set, "grip/pose")?, for_each_hand(&set, "aim/pose")?);
        let actions = Self {
            grips,
            aims,
            vibrations: for_each_hand(&set, "vibration")?,
            trackers: Trackers::new(runtime, &set),
            set,
            controls,
        };
        for bindings in known {
            // One controller that the runtime does not take must not stop a player who has another.
            match actions.suggest(runtime, bindings) {
                Ok(()) => tracing::debug!("bindings accepted for {}", bindings.profile),
                Err(fault) => tracing::warn!("{fault}"),
            }
        }
        Ok(actions)
    }

    fn suggest(&self, runtime: &Runtime, bindings: &Bindings) -> Result<()> {
        let path =
            |side: Side, rest: &str| runtime.path(&format!("/user/hand/{}/{rest}", side.name()));
        let mut suggested = Vec::new();
        for side in Side::BOTH {
            suggested.push(xr::Binding::new(&self.grips[side], path(side, "input/grip/pose")?));
            suggested.push(xr::Binding::new(&self.aims[side], path(side, "input/aim/pose")?));
            suggested.push(xr::Binding::new(&self.vibrations[side], path(side, "output/haptic")?));
        }
        let used = bindings.all_inputs();
        for (input, control) in self.controls.iter().filter(|(input, _)| used.contains(input)) {
            let path = path(input.side, &format!("input/{}", input.name))?;
            suggested.push(match control {
                Control::Axes(action) => xr::Binding::new(action, path),
                Control::Value(action) => xr::Binding::new(action, path),
            });
        }
        runtime
            .instance
            .suggest_interaction_profile_bindings(runtime.path(&bindings.profile)?, &suggested)
            .map_err(|code| {
                let problem =
                    format!("the runtime refused the bindings for {} ({code})", bindings.profile);
                Fault::new(problem, "if that is your controller, update the runtime")
            })
    }

    /// Zero for a control that is inactive.
    pub fn read(&self, session: &xr::Session<xr::Vulkan>, input: Input) -> Vec2 {
        let value =
            self.controls.iter().find(|(made, _)| *made == input).and_then(|(_, control)| {
                match control {
                    Control::Axes(action) => action
                        .state(session, xr::Path::NULL)
                        .ok()
                        .map(|state| Vec2::new(state.current_state.x, state.current_state.y)),
                    Control::Value(action) => action
                        .state(session, xr::Path::NULL)
                        .ok()
                        .map(|state| Vec2::X * state.current_state),
                }
            });
        value.filter(|value| value.is_finite()).unwrap_or_default()
    }

    pub fn vibrate(
        &self,
        session: &xr::Session<xr::Vulkan>,
        Pulse { side, strength, seconds }: Pulse,
    ) {
        let duration = xr::Duration::from_nanos((seconds * 1e9) as i64);
        let vibration = xr::HapticVibration::new()
            .amplitude(strength)
            .duration(duration)
            .frequency(xr::FREQUENCY_UNSPECIFIED);
        match self.vibrations[side].apply_feedback(session, xr::Path::NULL, &vibration) {
            Ok(()) => tracing::debug!("vibrated the {} hand", side.name()),
            Err(code) => tracing::debug!("no vibration: {code}"),
        }
    }
}
