//! `outcast doctor`: what works, what does not, and the cure.

use std::fmt;
use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::cli::{self, Common};
use super::{console, interrupt};
use crate::audio;
use crate::content::rules::Rules;
use crate::fault::{Fault, Result, printable};
use crate::files;
use crate::input::InputFrame;
use crate::input::channels::{self, POSES};
use crate::math::{Side, pitch_toward};
use crate::platform::bindings::Bindings;
use crate::platform::headset::Headset;
use crate::platform::treadmill::Treadmill;
use crate::render::Gpu;
use crate::settings::{Settings, TreadmillDevice, user_folder};

/// Long enough for a runtime to find its controllers.
const LOOK_SECONDS: f64 = 2.0;
const REDRAW: Duration = Duration::from_millis(200);
const POLL: Duration = Duration::from_millis(10);

#[derive(Serialize)]
struct Report {
    checks: Vec<Check>,
}

#[derive(Serialize)]
struct Check {
    name: &'static str,
    ok: bool,
    /// What was found, or the fault and its cure.
    detail: String,
}

fn check(name: &'static str, found: Result<String>) -> Check {
    Check {
        name,
        ok: found.is_ok(),
        detail: found.map_or_else(|fault| fault.to_string(), |words| printable(&words)),
    }
}

pub fn doctor(options: &cli::Doctor, common: &Common) -> Result<()> {
    let (settings, faults) = Settings::load(&Settings::usual_path());
    let mut rules = Rules { settings, ..Rules::default() };
    common.apply(&mut rules)?;
    rules.settings.graphics.mirror = false;
    let mut checks: Vec<_> =
        faults.into_iter().map(|fault| check("settings", Err(fault))).collect();
    if checks.is_empty() {
        let path = Settings::usual_path().display().to_string();
        checks.push(check("settings", files::check_writable(&user_folder()).map(|()| path)));
    }
    let bindings = Bindings::load(&user_folder().join("xr-config"));
    checks.extend(bindings.as_ref().err().map(|fault| check("bindings", Err(fault.clone()))));
    checks.push(check("gpu", Gpu::open(Gpu::instance(), None).and_then(|gpu| describe(&gpu))));

    let mut headset = Headset::open(&rules.settings, bindings.or_else(|_| Bindings::built_in())?);
    let mut treadmill = Treadmill::new(&rules.settings.treadmill);
    let frame = watch(&mut headset, &mut treadmill, &rules, options);
    let headset = headset.as_ref().map_err(Clone::clone);
    checks.push(check("runtime", headset.clone().map(Headset::describe)));
    let unknown = |_| Fault::new("they cannot be looked for without a runtime", "mend that first");
    checks.push(check(
        "controllers",
        headset
            .clone()
            .map_err(unknown)
            .and_then(|headset| controllers(headset, &frame, &rules.settings)),
    ));
    checks.push(check(
        "trackers",
        Ok(headset.map_or("none, without a runtime".to_owned(), Headset::describe_trackers)),
    ));
    let found = match rules.settings.treadmill.device {
        TreadmillDevice::Stick => {
            "none, or one that works the left stick; treadmill.device chooses another".to_owned()
        }
        TreadmillDevice::Osc => {
            format!("listening on {}; --live shows what arrives", rules.settings.treadmill.address)
        }
        device => format!("{device:?} is ready").to_lowercase(),
    };
    checks.push(check("treadmill", treadmill.fault.map_or(Ok(found), Err)));
    checks.push(check("sound", audio::find_device()));

    let failed = checks.iter().filter(|check| !check.ok).count();
    console::print(&Report { checks }, options.json);
    if failed == 0 {
        Ok(())
    } else {
        Err(Fault::new(format!("{failed} of the checks failed"), "each gives its cure"))
    }
}

fn describe(gpu: &Gpu) -> Result<String> {
    let name = gpu.adapter.get_info().name;
    if gpu.is_software() {
        return Err(Fault::new(
            format!("{name} draws in software, which is too slow to play"),
            "install your graphics card's Vulkan driver",
        ));
    }
    Ok(name)
}

fn controllers(headset: &Headset, frame: &InputFrame, settings: &Settings) -> Result<String> {
    let mut needed = [settings.weapon_hand(), settings.spare_hand()].into_iter();
    match needed.find(|&side: &Side| frame.hands[side].grip.is_none()) {
        Some(side) => Err(Fault::new(
            format!("the {} controller is not tracked", side.name()),
            "turn it on, put the headset on, and close any dashboard",
        )),
        None => Ok(headset.profile().to_owned()),
    }
}

/// Returns the last input. A runtime that is lost meanwhile becomes its fault.
fn watch(
    headset: &mut Result<Headset>,
    treadmill: &mut Treadmill,
    rules: &Rules,
    options: &cli::Doctor,
) -> InputFrame {
    let has_devices = headset.is_ok() || rules.settings.treadmill.device != TreadmillDevice::Stick;
    let usual = if options.live { f64::INFINITY } else { LOOK_SECONDS * f64::from(has_devices) };
    let (began, mut drawn) = (Instant::now(), Instant::now());
    interrupt::catch();
    loop {
        let polled = headset.as_mut().ok().map(Headset::poll).transpose();
        let polled = polled.unwrap_or_else(|fault| {
            *headset = Err(fault);
            None
        });
        let mut frame =
            polled.unwrap_or(InputFrame { head: Some(Default::default()), ..InputFrame::idle() });
        treadmill.drive(&mut frame, rules, Instant::now());
        frame.head = frame.head.filter(|_| polled.is_some());
        if options.live && drawn.elapsed() >= REDRAW {
            drawn = Instant::now();
            let home = if std::io::stderr().is_terminal() { "\x1b[H\x1b[2J" } else { "\n" };
            writeln!(std::io::stderr(), "{home}{}", live_view(&frame)).ok();
        }
        if began.elapsed().as_secs_f64() >= options.seconds.unwrap_or(usual)
            || interrupt::has_come()
        {
            return frame;
        }
        std::thread::sleep(POLL);
    }
}

/// Every channel of a pose CSV, by its name there.
fn live_view(frame: &InputFrame) -> String {
    let poses = POSES.map(|(name, field)| match *field(&mut { *frame }) {
        Some(pose) => {
            let [yaw, pitch] = [pose.yaw(), pitch_toward(pose.forward())].map(f32::to_degrees);
            format!("{name:<16}{:.2}  yaw {yaw:.0}  pitch {pitch:.0}", pose.position)
        }
        None => format!("{name:<16}-"),
    });
    let values = channels::names()
        .into_iter()
        .zip(channels::to_values(frame))
        .skip(POSES.len() * channels::POSE_PARTS.len());
    let cells = values.filter(|(name, _)| !name.starts_with("setting")).map(|(name, value)| {
        if value.is_nan() {
            format!("{name:<16}{:<9}", "-")
        } else {
            format!("{name:<16}{value:<9.2}")
        }
    });
    let rows: Vec<_> = cells.collect::<Vec<_>>().chunks(3).map(<[String]>::concat).collect();
    format!("{}\n{}\nCtrl-C ends it.", poses.join("\n"), rows.join("\n"))
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |Check { name, ok, detail }: &Check| {
            format!("{:<7}{name:<13}{detail}", if *ok { "ok" } else { "FAULT" })
        };
        write!(formatter, "{}", self.checks.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}
