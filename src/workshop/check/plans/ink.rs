//! The plans' colours, in sRGB with opacity. Holds and mirrors are as they are in the game.

pub type Ink = [u8; 4];

pub const PAPER: Ink = [13, 17, 26, 255];
pub const VOID: Ink = [19, 24, 36, 255];
/// A floor of a lower storey.
pub const BELOW: Ink = [26, 33, 48, 255];
pub const WALL: Ink = [214, 222, 236, 255];
/// The inside of a solid that the plan cuts through.
pub const FILLING: Ink = [128, 139, 162, 255];
pub const TEXT: Ink = [236, 240, 248, 255];
pub const FAINT_TEXT: Ink = [150, 162, 186, 255];
/// From darkness to full light.
pub const LIGHT: [Ink; 6] = [
    [38, 48, 72, 255],
    [54, 62, 81, 255],
    [73, 77, 88, 255],
    [95, 93, 92, 255],
    [118, 110, 95, 255],
    [143, 129, 98, 255],
];
pub const UNREACHED: Ink = [150, 62, 78, 255];

pub const HOLD: Ink = [255, 184, 48, 255];
pub const MIRROR: Ink = [40, 225, 255, 255];
pub const GLASS: Ink = [110, 160, 255, 255];
pub const DOOR: Ink = [240, 226, 190, 255];
pub const LOCKED: Ink = [255, 84, 84, 255];
pub const GATE: Ink = [178, 140, 255, 255];
pub const LAMP: Ink = [255, 240, 170, 255];
pub const GUARD: Ink = [255, 128, 96, 255];
pub const CAMERA: Ink = [255, 120, 200, 255];
pub const WAY: Ink = [96, 240, 150, 255];
pub const WAY_OUT: Ink = [214, 255, 110, 255];
pub const SIDE_WAY: Ink = [84, 178, 132, 255];
pub const SITE: Ink = [255, 226, 60, 255];
pub const THING: Ink = [190, 214, 255, 255];
pub const FAULT: Ink = [255, 48, 72, 255];

pub fn faded([red, green, blue, _]: Ink, opacity: u8) -> Ink {
    [red, green, blue, opacity]
}
