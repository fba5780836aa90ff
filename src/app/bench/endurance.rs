//! Memory, minute by minute, as the pilot runs round the heaviest mission with its guards in pursuit.

use super::HEAVIEST;
use super::easel::Easel;
use super::figures::Memory;
use super::scenario::load;
use crate::app::cli::Common;
use crate::app::playback;
use crate::fault::Result;
use crate::input::{InputFrame, STEP_SECONDS, STEPS_PER_SECOND, channels};
use crate::pilot::{self, Pilot};
use crate::platform::meters;
use crate::view::Moment;

const STEPS_BETWEEN_PICTURES: u32 = 5 * STEPS_PER_SECOND;
const FEWEST_METRES_IN_A_MINUTE: f64 = 30.0;

/// `None` on a system that does not say.
pub fn measure(easel: Option<&Easel>, minutes: u32, common: &Common) -> Result<Option<Memory>> {
    let (mut setup, scenery) = playback::open(HEAVIEST.as_ref(), common)?;
    setup.rules.tuning.carbine.damage = 0.0;
    let (mut run, mut view, mut renderer) = load(&setup, scenery, easel)?;
    let (mut pilot, mut frame) = (Pilot::new(&run.game, &[]), InputFrame::idle());
    let mut memory = Memory::default();
    let mut is_stuck = false;
    for _ in 0..minutes {
        if is_stuck {
            run.step(&InputFrame { restart: true, ..frame }, Some(&mut view))?;
            pilot = Pilot::new(&run.game, &[]);
            memory.restarts += 1;
        }
        let metres_before = memory.metres_run;
        for step in 0..60 * STEPS_PER_SECOND {
            match pilot.next(&run.game) {
                Some(next) => frame = channels::quantise(&next),
                None => pilot.start_again(pilot::REACTOR_ROUND),
            }
            let feet = run.game.player().body.feet;
            run.step(&frame, Some(&mut view))?;
            memory.metres_run += f64::from(feet.distance(run.game.player().body.feet));
            view.compose(&run.game, Moment::of_step(&frame, STEP_SECONDS));
            view.forget_feedback();
            let is_due = step.is_multiple_of(STEPS_BETWEEN_PICTURES);
            if let Some((easel, renderer)) = easel.zip(renderer.as_mut()).filter(|_| is_due) {
                easel.draw(renderer, &view.scene)?;
            }
        }
        is_stuck = memory.metres_run - metres_before < FEWEST_METRES_IN_A_MINUTE;
        memory.heap_mb_by_minute.push(meters::heap_bytes() as f64 / 1e6);
        let Some(process) = memory_stats::memory_stats() else { return Ok(None) };
        // Only a software GPU's memory is the process's.
        let software = easel.map(|easel| &easel.gpu).filter(|gpu| gpu.is_software());
        let report = software.and_then(|gpu| gpu.device.generate_allocator_report());
        memory.software_gpu_mb = report.map_or(0.0, |it| it.total_allocated_bytes as f64 / 1e6);
        memory.mb_by_minute.push(process.physical_mem as f64 / 1e6 - memory.software_gpu_mb);
    }
    Ok(Some(memory))
}
