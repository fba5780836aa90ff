//! Where a round that is not a beam strays to.

use std::f32::consts::TAU;

use glam::Vec3;
use rand::RngExt;
use rand_pcg::Pcg32;

/// A direction near -Z: toward a point in a ball `distance` ahead. The point is a uniform direction
/// times a uniform length, so that shots crowd the centre.
pub fn scatter(distance: f32, radius: f32, random: &mut Pcg32) -> Vec3 {
    let [height, turn, length]: [f32; 3] = random.random();
    let height = 2.0 * height - 1.0;
    let (sine, cosine) = libm::sincosf(TAU * turn);
    let ring = (1.0 - height * height).sqrt();
    let offset = Vec3::new(ring * cosine, ring * sine, height) * radius * length;
    (Vec3::NEG_Z * distance + offset).normalize_or(Vec3::NEG_Z)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_worked_figures() {
        let mut random = Pcg32::new(1, 2);
        let stray = |_| scatter(8.0, 0.75, &mut random).angle_between(Vec3::NEG_Z).to_degrees();
        let mut angles: Vec<f32> = (0..100_000).map(stray).collect();
        angles.sort_by(f32::total_cmp);
        let mean = angles.iter().sum::<f32>() / 100_000.0;
        let found = [angles[99_999], mean, angles[50_000], angles[90_000]];
        for (found, expected) in found.into_iter().zip([5.38, 2.11, 1.93, 4.18]) {
            assert!((found / expected - 1.0).abs() < 0.02, "{found} for {expected}");
        }
    }
}
