//! Makes sense of the runtime's times, which are in nanoseconds and cannot be trusted.

const LONGEST_FRAME_SECONDS: f64 = 0.1;
/// Events this close together are about one recentre.
const ONE_RECENTRE_NANOSECONDS: u64 = 500_000_000;

/// Seconds of play, which only ever creep forward.
#[derive(Default)]
pub struct Clock {
    last: Option<i64>,
    seconds: f64,
}

impl Clock {
    pub fn advance(&mut self, display_time: i64) -> f64 {
        let elapsed =
            self.last.replace(display_time).map_or(0, |last| display_time.saturating_sub(last));
        self.seconds += (elapsed as f64 / 1e9).clamp(0.0, LONGEST_FRAME_SECONDS);
        self.seconds
    }
}

/// Merges the several events of one recentre into one reaction.
#[derive(Default)]
pub struct Recentre {
    /// When, and whether that is the time for the space that the game uses.
    pending: Option<(i64, bool)>,
    last: Option<i64>,
}

impl Recentre {
    pub fn announce(&mut self, change_time: i64, is_our_space: bool) {
        let is_echo =
            self.last.is_some_and(|last| last.abs_diff(change_time) < ONE_RECENTRE_NANOSECONDS);
        let improves = match self.pending {
            None => is_our_space || !is_echo,
            Some((_, was_ours)) => is_our_space && !was_ours,
        };
        if improves {
            self.pending = Some((change_time, is_our_space));
        }
    }

    /// True once, in the first frame whose poses are in the new space.
    pub fn takes_effect(&mut self, display_time: i64) -> bool {
        let due = self.pending.take_if(|&mut (change_time, _)| display_time >= change_time);
        self.last = due.map(|(change_time, _)| change_time).or(self.last);
        due.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: i64 = 11_000_000;

    #[test]
    fn time_that_repeats_leaps_or_goes_negative_makes_no_leap() {
        let mut clock = Clock::default();
        let times = [
            5 * FRAME,
            6 * FRAME,
            6 * FRAME,
            60_000_000_000_000_000,
            i64::MIN,
            i64::MIN + FRAME,
            i64::MAX,
        ];
        let seconds = times.map(|time| (clock.advance(time) * 1000.0).round());
        assert_eq!(seconds, [0.0, 11.0, 11.0, 111.0, 111.0, 122.0, 222.0]);
    }

    #[test]
    fn three_events_for_one_recentre_make_one_reaction_at_the_change_time() {
        let mut recentre = Recentre::default();
        for (frame, is_our_space) in [(3, false), (5, true), (6, false)] {
            recentre.announce(frame * FRAME, is_our_space);
        }
        let reactions: Vec<_> =
            (0..10).filter(|frame| recentre.takes_effect(frame * FRAME)).collect();
        assert_eq!(reactions, [5]);
        recentre.announce(7 * FRAME, false);
        assert!(!recentre.takes_effect(11 * FRAME), "a late echo is the same recentre");
        recentre.announce(500 * FRAME, false);
        assert!(recentre.takes_effect(500 * FRAME));
    }
}
