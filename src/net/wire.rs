//! A connection within one process, as slow and lossy as it is asked to be: for the benchmark and
//! for tests.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::link::{Link, Packet};

/// Of IPv6 and UDP, QUIC's header and seal, and an acknowledgement.
const OVERHEAD_BYTES: u64 = 48 + 30 + 12;
/// A reliable packet that is lost arrives this many round trips late.
const RESENDING: f64 = 1.25;

#[derive(Clone, Copy)]
pub struct Weather {
    /// In seconds. The jitter is the spread of each way's delay.
    pub round_trip: f64,
    pub jitter: f64,
    pub loss: f64,
}

impl Weather {
    pub const ROUGH: Self = Self { round_trip: 0.15, jitter: 0.03, loss: 0.05 };
}

pub struct Wire {
    pub weather: Weather,
    /// Facing the host, and facing the guest.
    ends: [Link; 2],
    /// What has come from each, with when it arrives.
    flying: [Vec<(f64, Packet)>; 2],
    dice: Pcg32,
    /// All that the guest would be sent on a real network.
    pub bytes_down: u64,
}

impl Wire {
    /// With the host's link, and the guest's.
    pub fn new(weather: Weather, seed: u64) -> (Self, [Link; 2]) {
        let ([host, to_host], [guest, to_guest]) = (Link::pair(), Link::pair());
        let (ends, dice) = ([to_host, to_guest], Pcg32::new(seed, 0));
        (Self { weather, ends, flying: Default::default(), dice, bytes_down: 0 }, [host, guest])
    }

    pub fn carry(&mut self, now: f64) {
        for from in 0..2 {
            let parting = loop {
                match self.ends[from].receive() {
                    Ok(Some(packet)) => self.launch(packet, from, now),
                    Ok(None) => break None,
                    Err(parting) => break Some(parting),
                }
            };
            let (flying, far) = (&mut self.flying[from], &self.ends[1 - from]);
            flying.extract_if(.., |(due, _)| *due <= now).for_each(|(_, packet)| far.send(packet));
            if let Some(parting) = parting.filter(|_| flying.is_empty()) {
                far.close(parting);
            }
        }
    }

    fn launch(&mut self, packet: Packet, from: usize, now: f64) {
        let Weather { round_trip, jitter, loss } = self.weather;
        // Every second packet from the guest is acknowledged by one from the host.
        let cost = [packet.bytes.len() as u64 + OVERHEAD_BYTES, OVERHEAD_BYTES / 2][from];
        let mut due = now + round_trip / 2.0 + jitter * (self.dice.random::<f64>() - 0.5);
        self.bytes_down += cost;
        let is_lost = self.dice.random_bool(loss);
        if packet.is_reliable {
            if is_lost {
                (due, self.bytes_down) = (due + RESENDING * round_trip, self.bytes_down + cost);
            }
            let before = self.flying[from].iter().rfind(|(_, earlier)| earlier.is_reliable);
            due = before.map_or(due, |&(earlier, _)| earlier.max(due));
        } else if is_lost {
            return;
        }
        self.flying[from].push((due, packet));
    }
}
