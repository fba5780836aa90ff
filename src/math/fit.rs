//! Least-squares derivatives of evenly spaced samples. Differences of neighbours would mostly
//! measure the jitter of their timestamps.

use glam::Vec3;

/// The slope of the best straight line. Needs two samples.
pub fn slope(samples: impl ExactSizeIterator<Item = Vec3>, spacing: f32) -> Vec3 {
    project(samples, |offset| offset) / spacing
}

/// The second derivative of the best parabola. Needs three samples.
pub fn curvature(samples: impl ExactSizeIterator<Item = Vec3>, spacing: f32) -> Vec3 {
    let count = samples.len() as f32;
    let mean_square = (count * count - 1.0) / 12.0;
    2.0 * project(samples, |offset| offset * offset - mean_square) / (spacing * spacing)
}

/// The coefficient of one orthogonal polynomial of the offset from the middle sample.
fn project(samples: impl ExactSizeIterator<Item = Vec3>, basis: impl Fn(f32) -> f32) -> Vec3 {
    let middle = (samples.len() as f32 - 1.0) / 2.0;
    let (mut sum, mut norm, mut first) = (Vec3::ZERO, 0.0, None);
    for (index, sample) in samples.enumerate() {
        let weight = basis(index as f32 - middle);
        // Measuring from the first sample makes a still hand read exactly zero.
        sum += (sample - *first.get_or_insert(sample)) * weight;
        norm += weight * weight;
    }
    if norm > 0.0 { sum / norm } else { Vec3::ZERO }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_constant_acceleration_of_20_reads_as_20_for_any_count() {
        for count in 3..15 {
            let samples = (0..count).map(|i| Vec3::X * (1.0 + 10.0 * (i as f32 / 90.0).powi(2)));
            assert!((curvature(samples, 1.0 / 90.0).x - 20.0).abs() < 0.01, "{count} samples");
        }
    }

    #[test]
    fn a_constant_speed_reads_as_itself() {
        let samples = (0..6).map(|i| Vec3::Y * (3.9 * i as f32 / 90.0));
        assert!((slope(samples, 1.0 / 90.0).y - 3.9).abs() < 1e-4);
    }
}
