//! The figures, for people.

use std::fmt::{Display, Formatter, Result};

use super::TARGET_MS;
use super::figures::{
    Crowd, Drawing, Figures, Guests, Loading, Memory, Played, Scaling, Size, Spread,
};

impl Display for Figures {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        fn section(out: &mut Formatter<'_>, title: &str, body: Option<&impl Display>) -> Result {
            body.map_or(Ok(()), |body| write!(out, "\n\n{title}{body}"))
        }
        write!(out, "{}", self.level)?;
        self.drawing.iter().try_for_each(|drawing| write!(out, ", on {drawing}"))?;
        section(out, "Calm: ", self.calm.as_ref())?;
        section(out, "Firefight: ", self.firefight.as_ref())?;
        section(out, "Scaling", self.scaling.as_ref())?;
        section(out, "Loading: ", self.loading.as_ref())?;
        section(out, "Memory: ", self.memory.as_ref())?;
        section(out, "Together: ", self.guests.as_ref())
    }
}

impl Display for Drawing {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Self { adapter, eye_pixels: [width, height], msaa, .. } = self;
        let passes = if self.single_pass { "single-pass" } else { "two-pass" };
        write!(out, "{adapter}: {width}x{height} an eye, {passes}, {msaa}x MSAA")
    }
}

impl Display for Played {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Self { route, frames, frames_drawn, replay_speed, stages_ms, allocations, .. } = self;
        write!(out, "{frames} frames of {route}, {frames_drawn} of them drawn. ")?;
        writeln!(out, "It replays at {replay_speed:.0} times real time.")?;
        writeln!(out, "{:<26}{:>10}{:>10}{:>10}", "each frame", "median", "99%", "worst")?;
        let rows = [
            ("input, ms", Some(stages_ms.input), 3),
            ("game, ms", Some(stages_ms.game), 3),
            ("view, ms", Some(stages_ms.view), 3),
            ("encode, ms *", stages_ms.encode, 3),
            ("game + view + encode, ms *", self.cpu_ms, 3),
            ("GPU, ms *", stages_ms.gpu, 3),
            ("CPU and GPU in turn, ms *", self.whole_ms, 3),
            ("draw calls *", self.draw_calls, 0),
            ("triangles *", self.triangles, 0),
            ("allocations, the game's", Some(allocations.own), 0),
            ("allocations, wgpu's *", allocations.submitting, 0),
        ];
        for (name, spread, digits) in rows {
            let Some(Spread { median, p99, worst }) = spread else { continue };
            writeln!(out, "{name:<26}{median:>10.digits$}{p99:>10.digits$}{worst:>10.digits$}")?;
        }
        if self.cpu_ms.is_some() {
            write!(
                out,
                "* In the drawn frames. The targets at 99% are {TARGET_MS} ms for game + view + encode, "
            )?;
            writeln!(out, "and at 90 Hz, 11.1 ms for the GPU.")?;
        }
        let (steady, made) = (allocations.steady_frames, allocations.in_steady_frames);
        write!(out, "The game's allocations, in all {steady} steady frames: {made}")
    }
}

impl Display for Scaling {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        for Crowd { count, fewest_alert, mean_ms, step_ms, .. } in &self.guards {
            write!(out, "\n{count:>4} guards: a step takes {mean_ms:.3} ms on average, ")?;
            write!(out, "and {:.3} at 99%, with {fewest_alert} alert", step_ms.p99)?;
        }
        for (what, sizes) in [("lamps", &self.lamps), ("rooms", &self.rooms)] {
            for Size { count, encode_ms, whole_ms, draw_calls, triangles } in sizes.iter().flatten()
            {
                write!(out, "\n{count:>4} {what}:  encode {encode_ms:.3} ms, whole frame ")?;
                write!(out, "{whole_ms:.1} ms, {draw_calls} draw calls, {triangles} triangles")?;
            }
        }
        Ok(())
    }
}

impl Display for Loading {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let [start, mission] = [&self.start, &self.mission].map(|it| it.first_frame_seconds);
        write!(out, "{start:.2} s to the title's first frame, and {mission:.2} s to the mission's")
    }
}

impl Display for Memory {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let minutes = self.mb_by_minute.len();
        for minute in [1, minutes.div_ceil(2), minutes] {
            let (all, own) = (self.mb_by_minute[minute - 1], self.heap_mb_by_minute[minute - 1]);
            write!(out, "{all:.0} MB at minute {minute} (the game's heap, {own:.0}), ")?;
        }
        write!(out, "besides {:.0} MB for a software GPU", self.software_gpu_mb)
    }
}

impl Display for Guests {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Self { guards, players, kbit_per_second_down: Spread { median, worst, .. }, .. } = self;
        write!(out, "with {players} players and {guards} guards, a guest is sent ")?;
        write!(out, "{median:.0} kbit/s, and {worst:.0} at worst")
    }
}
