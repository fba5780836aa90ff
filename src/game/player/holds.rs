//! Finds what a hand can climb by.

use glam::Vec3;

use crate::content::level::SurfaceKind;
use crate::content::tuning::Climb;
use crate::game::solids::{Face, Solids};
use crate::math::{level, nearest_on_segment};

/// How far above and beyond an edge the drop is sounded.
const PROBE: f32 = 0.03;
/// Flatter than 45°.
const TOP_FACE: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Purchase {
    pub point: Vec3,
    /// The level direction into the wall or over the edge, if it has one.
    pub inward: Option<Vec3>,
}

/// The nearest point within reach on a `climb` surface, or on a `ground` edge over a drop.
pub fn hold_near(hand: Vec3, solids: &Solids, tuning: &Climb) -> Option<Purchase> {
    // A hand placed at exactly the reach is within it.
    let mut within = tuning.reach + 1e-4;
    let mut nearest = None;
    solids.faces_near(hand, within, |face| {
        let mut consider = |point: Vec3, inward: Vec3, is_hold: &dyn Fn() -> bool| {
            if hand.distance(point) <= within && is_hold() {
                within = hand.distance(point);
                nearest = Some(Purchase {
                    point,
                    inward: (level(inward).length() > 0.3).then(|| level(inward).normalize()),
                });
            }
        };
        match face.surface.kind {
            SurfaceKind::Climb => {
                let point = face.nearest(hand);
                let inward = face.normal * face.normal.dot(point - hand).signum();
                consider(point, inward, &|| solids.is_clear(hand, point.move_towards(hand, 0.002)));
            }
            SurfaceKind::Ground if face.normal.y.abs() > TOP_FACE => {
                for [from, to] in face.edges() {
                    let point = nearest_on_segment(hand, from, to);
                    let out = outward(face, to - from);
                    consider(point, -out, &|| is_brink(point, out, hand, solids, tuning));
                }
            }
            _ => {}
        }
    });
    nearest
}

fn outward(face: &Face, edge: Vec3) -> Vec3 {
    level(edge.cross(face.normal)).normalize_or_zero()
}

/// Seams between floor triangles, and edges that run into a wall, are not brinks.
fn is_brink(point: Vec3, outward: Vec3, hand: Vec3, solids: &Solids, tuning: &Climb) -> bool {
    let above = point + Vec3::Y * PROBE;
    let (inside, outside) = (above - outward * PROBE, above + outward * PROBE);
    solids.is_clear(inside, outside)
        && solids.ray(outside, Vec3::NEG_Y, PROBE + tuning.least_drop - 1e-3).is_none()
        && (solids.is_clear(hand, outside) || solids.is_clear(hand, inside))
}
