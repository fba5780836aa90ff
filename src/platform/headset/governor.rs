//! Draws fewer pixels when the GPU is near to missing a frame, and more when it has time again.

const LEAST_RESOLUTION: f32 = 0.5;
/// Shares of a frame. The compositor needs the rest, and between the two nothing changes.
const HIGH_LOAD: f32 = 0.85;
const LOW_LOAD: f32 = 0.7;
const AIM: f32 = 0.78;
/// So that one slow frame, such as the first, costs little.
const SHARPEST_DROP: f32 = 0.85;
const RISE: f32 = 0.005;
/// Of any display, in seconds.
const SHORTEST_PERIOD: f32 = 1.0 / 240.0;
const LONGEST_PERIOD: f32 = 1.0 / 60.0;

pub struct Governor {
    period: f32,
}

impl Default for Governor {
    fn default() -> Self {
        Self { period: LONGEST_PERIOD }
    }
}

impl Governor {
    /// A runtime tells a game that falls behind of a longer period, so the shortest is the display's.
    pub fn note_period(&mut self, seconds: f32) {
        if (SHORTEST_PERIOD..self.period).contains(&seconds) {
            self.period = seconds;
        }
    }

    /// After a frame that took `gpu_seconds` at `resolution`.
    pub fn next(&self, resolution: f32, gpu_seconds: f32) -> f32 {
        let wanted = match gpu_seconds / self.period {
            load if load > HIGH_LOAD => resolution * (AIM / load).sqrt().max(SHARPEST_DROP),
            load if load < LOW_LOAD => resolution + RISE,
            _ => resolution,
        };
        wanted.clamp(LEAST_RESOLUTION, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: f32 = 1.0 / 90.0;

    /// The resolution after each frame, where one in full takes 1 ms and `pixel_seconds`.
    fn run(mut resolution: f32, pixel_seconds: f32) -> Vec<f32> {
        let mut governor = Governor::default();
        [0.0, PERIOD, 2.0 * PERIOD].into_iter().for_each(|period| governor.note_period(period));
        let frame = |_| {
            resolution = governor.next(resolution, 0.001 + pixel_seconds * resolution.powi(2));
            resolution
        };
        (0..300).map(frame).collect()
    }

    #[test]
    fn a_slow_gpu_keeps_pace_within_four_frames_and_the_resolution_then_stays_still() {
        let resolutions = run(1.0, 0.02);
        let seconds = 0.001 + 0.02 * resolutions[3].powi(2);
        assert!((LOW_LOAD..HIGH_LOAD).contains(&(seconds / PERIOD)), "{seconds}");
        assert!(resolutions[3..].iter().all(|&later| later == resolutions[3]));
    }

    #[test]
    fn it_comes_back_in_full_when_there_is_time_and_never_goes_under_half() {
        assert_eq!([run(0.5, 0.005)[299], run(1.0, 1.0)[299]], [1.0, 0.5]);
    }
}
