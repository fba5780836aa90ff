//! Draws with Bevy the frames that `outcast bench --views FOLDER` drew, and prints their cost as JSON.
//!
//! Usage: `outcast-peer LEVEL.glb FOLDER [--indirect] [--no-prepass] [--gpu-clustering]`. The flags
//! turn on Bevy's defaults, which are slower on a software GPU and may be quicker on a real one.

mod stage;
mod views;

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;

use cpu_time::ThreadTime;
use serde_json::json;

use stage::{Stage, Tuning};
use views::Views;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [level, folder, flags @ ..] = &arguments[..] else {
        return Err("give a level, and the folder of `outcast bench --views`".into());
    };
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let tuning = Tuning {
        indirect: has("--indirect"),
        prepass: !has("--no-prepass"),
        gpu_clustering: has("--gpu-clustering"),
    };
    let folder = PathBuf::from(folder);
    let views: Views = serde_json::from_slice(&std::fs::read(folder.join("views.json"))?)?;
    let mut stage = Stage::new(&std::path::absolute(level)?, &views, tuning)?;

    let (mut prepare, mut whole) = (Vec::new(), Vec::new());
    for frame in &views.frames {
        stage.look(frame);
        let (began, thread) = (Instant::now(), ThreadTime::now());
        stage.update();
        let prepared = thread.elapsed();
        stage.wait()?;
        if frame.is_timed {
            prepare.push(prepared.as_secs_f64() * 1e3);
            whole.push(began.elapsed().as_secs_f64() * 1e3);
        } else {
            // It may have met a pipeline that it had not built.
            stage.settle()?;
        }
        if let Some(number) = frame.picture {
            stage.photograph(|eye| folder.join(format!("bevy-{number:04}-{eye}.png")))?;
        }
    }
    let (frames, adapter) = (whole.len(), stage.adapter());
    let [prepare_ms, whole_ms] = [prepare, whole].map(|mut times| {
        times.sort_by(f64::total_cmp);
        let at = |percent: usize| times.get(frames.saturating_sub(1) * percent / 100).copied();
        json!({ "median": at(50), "p99": at(99), "worst": at(100) })
    });
    let figures = json!({
        "adapter": adapter, "frames": frames, "prepare_ms": prepare_ms, "whole_ms": whole_ms
    });
    println!("{figures}");
    Ok(())
}
