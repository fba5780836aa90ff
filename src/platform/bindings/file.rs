//! Reads a bindings file.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::profiles::Profile;
use super::{Action, Binding, Bindings, Input, Press, Zone};
use crate::fault::{Fault, Result, did_you_mean};
use crate::math::Side;
use crate::text;

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<Spanned<u32>>,
    profile: Spanned<String>,
    enabled: Option<bool>,
    grip_toggles: Option<bool>,
    #[serde(default)]
    actions: BTreeMap<String, Spanned<Value>>,
    #[serde(default)]
    one_handed: BTreeMap<String, Spanned<Value>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    input: String,
    unless: Option<String>,
    zone: Option<Zone>,
    #[serde(default)]
    press: Press,
    #[serde(default)]
    straight: bool,
}

pub fn read(text: &str, hardware: &'static Profile) -> Result<Bindings> {
    let file = parse(text)?;
    let mut bindings = Bindings {
        profile: file.profile.get_ref().clone(),
        enabled: true,
        grip_toggles: false,
        actions: BTreeMap::new(),
        one_handed: BTreeMap::new(),
        hardware,
    };
    change(&mut bindings, file, text)?;
    Ok(bindings)
}

/// Changes the actions that the file lists, in the profile that it names.
pub fn apply(text: &str, all: &mut [Bindings]) -> Result<()> {
    let file = parse(text)?;
    let profile = file.profile.get_ref().trim().to_lowercase();
    match all.iter().position(|bindings| bindings.profile == profile) {
        Some(index) => change(&mut all[index], file, text),
        None => {
            let cure = did_you_mean(&profile, all.iter().map(|bindings| bindings.profile.as_str()));
            Err(at(Fault::new(format!("unknown profile `{profile}`"), cure), &file.profile, text))
        }
    }
}

fn at<T>(fault: Fault, place: &Spanned<T>, text: &str) -> Fault {
    fault.at(format!("line {}", text::line_at(text, place.span().start)))
}

fn parse(text: &str) -> Result<File> {
    let file: File = toml::from_str(text).map_err(|error| text::toml_fault(text, &error))?;
    if let Some(version) = file.version.as_ref().filter(|version| *version.get_ref() != VERSION) {
        let problem =
            format!("this is version {} of the bindings, not {VERSION}", version.get_ref());
        return Err(at(Fault::new(problem, "update Outcast"), version, text));
    }
    Ok(file)
}

fn change(bindings: &mut Bindings, file: File, text: &str) -> Result<()> {
    bindings.enabled = file.enabled.unwrap_or(bindings.enabled);
    bindings.grip_toggles = file.grip_toggles.unwrap_or(bindings.grip_toggles);
    for (listed, actions) in
        [(file.actions, &mut bindings.actions), (file.one_handed, &mut bindings.one_handed)]
    {
        for (name, value) in listed {
            let here = |fault| at(fault, &value, text);
            let action = action(&name).map_err(here)?;
            match binding(action, value.get_ref(), bindings.hardware).map_err(here)? {
                Some(binding) => actions.insert(action, binding),
                None => actions.remove(&action),
            };
        }
    }
    Ok(())
}

fn action(name: &str) -> Result<Action> {
    Value::from(name.to_lowercase()).try_into().map_err(|error: toml::de::Error| {
        // The message ends by quoting every right name.
        let known = error
            .message()
            .rsplit("expected")
            .next()
            .unwrap_or_default()
            .split('`')
            .skip(1)
            .step_by(2);
        Fault::new(format!("unknown action `{name}`"), did_you_mean(name, known))
    })
}

fn binding(action: Action, value: &Value, hardware: &Profile) -> Result<Option<Binding>> {
    let entry = match value {
        Value::String(input) if ["", "none"].contains(&input.trim()) => return Ok(None),
        Value::String(input) => Entry { input: input.clone(), ..Entry::default() },
        table => table.clone().try_into().map_err(|error: toml::de::Error| {
            let cure = "write it like \"right/a/click\" or { input = \"right/thumbstick\", zone = \"up\" }";
            Fault::new(error.message().trim(), cure)
        })?,
    };
    let unless = entry.unless.map(|unless| input(&unless, hardware)).transpose()?;
    let binding = Binding {
        input: input(&entry.input, hardware)?,
        unless,
        zone: entry.zone,
        press: entry.press,
        straight: entry.straight,
    };
    let is_whole = binding.input.is_axes() && binding.zone.is_none();
    let (problem, cure) = match binding.zone {
        _ if action == Action::Move && !is_whole => {
            ("`move` needs two axes", "give it a whole thumbstick or trackpad, with no zone")
        }
        None if action != Action::Move && is_whole => {
            ("a stick or pad is not a button", "add a zone, such as zone = \"up\"")
        }
        Some(_) if binding.input.axes().is_none() => {
            ("only a stick or pad has zones", "remove the zone")
        }
        Some(Zone::Centre) if binding.input.is_axes() => {
            ("the centre can only be clicked", "add /click to the input")
        }
        _ => return Ok(Some(binding)),
    };
    Err(Fault::new(problem, cure))
}

/// Takes the short form, or OpenXR's whole path.
fn input(typed: &str, hardware: &Profile) -> Result<Input> {
    let short = typed.trim().to_lowercase().replace("/user/hand/", "").replace("/input/", "/");
    let all = Side::BOTH
        .into_iter()
        .flat_map(|side| hardware.inputs(side).map(move |name| Input { side, name }));
    let all: Vec<_> =
        all.map(|input| (format!("{}/{}", input.side.name(), input.name), input)).collect();
    all.iter().find(|(name, _)| *name == short).map(|&(_, input)| input).ok_or_else(|| {
        let cure = did_you_mean(&short, all.iter().map(|(name, _)| name.as_str()));
        Fault::new(format!("this controller has no `{typed}`"), cure)
    })
}
