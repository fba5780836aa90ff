//! Where the buttons of the menus and the panel are, when they hang before a level gaze along -Z.

use glam::{Quat, Vec3};

/// Each board's pitch, distance and width.
pub const TITLE: [f32; 3] = [-0.15, 1.6, 1.1];
pub const MENU: [f32; 3] = [-0.15, 1.2, 1.05];
/// On a monitor the pause menu is centred on the gaze.
pub const MENU_ON_A_MONITOR: [f32; 3] = [0.0, MENU[1], MENU[2]];
pub const PANEL: [f32; 3] = [-0.08, 0.55, 0.55];

/// From the eyes to a place on a board's grid.
pub fn button([pitch, distance, width]: [f32; 3], [x, y]: [f32; 2]) -> Vec3 {
    Quat::from_rotation_x(pitch)
        * Vec3::new((x - 50.0) * width / 100.0, (37.5 - y) * width / 100.0, -distance)
}
