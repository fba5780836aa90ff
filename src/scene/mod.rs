//! Plain data: what to draw, hear and feel.

mod card;
mod cue;
mod eye;
mod miniature;
mod press;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};

use crate::math::Pose;

pub use card::{Card, Face, GRID, Panel, Style, Tile};
pub use cue::{Cue, Mood, Pulse, Sound, Soundscape};
pub use eye::{Eye, Fov, Frustum, NEAR_METRES};
pub use miniature::{Corner, Miniature};
pub use press::Press;

/// A scene holds no more than this.
pub const MOST_BONES: usize = 4096;
const EYE_LIGHT: f32 = 0.22;

/// One frame's worth of everything that is not fixed scenery. Colours are linear.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub world_from_play: Pose,
    pub head: Pose,
    pub instances: Vec<Instance>,
    /// For skinned instances: how each bone has moved from rest, in its model's space.
    pub bones: Vec<Mat4>,
    /// The level's lamps that are out, by their order.
    pub dark_lamps: Vec<usize>,
    pub blots: Vec<Blot>,
    pub glows: Vec<Glow>,
    /// Shown through walls and fades.
    pub glows_on_top: Vec<Glow>,
    pub panels: Vec<Panel>,
    pub press: Press,
    /// While there is one, neither the scenery nor the sky is drawn.
    pub miniature: Option<Miniature>,
    /// A brief light that casts no shadow.
    pub flash: Option<Flash>,
    /// In stops: each doubles the light.
    pub exposure: f32,
    /// Laid over the whole view, by its alpha.
    pub fade: Vec4,
    /// How far darkness closes in from the edge of the view, 0 to 1.
    pub vignette: f32,
}

/// A part of one of the two models.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Level(usize),
    Kit(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Instance {
    pub part: Part,
    pub world_from_model: Mat4,
    /// Multiplies the light that it gives off.
    pub glow_tint: Vec3,
    /// Light added round its outline.
    pub highlight: Vec3,
    pub shadow: Shadow,
    pub presence: Presence,
    /// Light from the eye, which keeps it readable in the dark. Scenery has none.
    pub eye_light: f32,
    /// Where its bones start among the scene's, if it is skinned.
    pub first_bone: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    Solid,
    /// Only its outline is drawn, in the colour of its highlight, and only where it is hidden.
    Outline,
    /// It is made of its highlight alone, and seen through.
    Hologram,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shadow {
    None,
    /// For what is seldom moved, such as a door.
    Cached,
    Moving,
}

/// A disc with a soft edge: a puff of smoke or fire, or a mark on a surface.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Blot {
    pub middle: Vec3,
    pub radius: f32,
    /// Zero for one that hangs in the air, and faces the eye.
    pub normal: Vec3,
    /// Any number. It chooses the outline.
    pub seed: f32,
    pub colour: Vec3,
    pub alpha: f32,
    /// Light that its middle gives off.
    pub heat: Vec3,
    /// 0 is round.
    pub raggedness: f32,
}

/// A soft line of light, or a dot where its ends meet.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Glow {
    pub from: Vec3,
    pub radius: f32,
    pub to: Vec3,
    pub alpha: f32,
    pub colour: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub struct Flash {
    pub position: Vec3,
    /// Colour times candela.
    pub light: Vec3,
}

impl Instance {
    /// A copy that shows where this one is hidden.
    pub fn outline(self, highlight: Vec3) -> Self {
        Self { presence: Presence::Outline, shadow: Shadow::None, highlight, ..self }
    }
}

impl Scene {
    /// With room for more than play is likely to put in it.
    pub fn roomy() -> Self {
        Self {
            instances: Vec::with_capacity(1024),
            bones: Vec::with_capacity(MOST_BONES),
            dark_lamps: Vec::with_capacity(256),
            blots: Vec::with_capacity(1024),
            glows: Vec::with_capacity(4096),
            glows_on_top: Vec::with_capacity(4096),
            panels: Vec::with_capacity(256),
            ..Self::default()
        }
    }

    /// Empties the lists, and keeps their room.
    pub fn clear(&mut self) {
        self.instances.clear();
        self.bones.clear();
        self.dark_lamps.clear();
        self.blots.clear();
        self.glows.clear();
        self.glows_on_top.clear();
        self.panels.clear();
        self.press.next_frame();
        self.miniature = None;
        (self.flash, self.fade, self.vignette) = (None, Vec4::ZERO, 0.0);
    }

    pub fn has_room_for_bones(&self, count: usize) -> bool {
        self.bones.len() + count <= MOST_BONES
    }

    /// Returns the instance, for tinting.
    pub fn place(&mut self, part: Part, world_from_model: Mat4) -> &mut Instance {
        let (glow_tint, highlight) = (Vec3::ONE, Vec3::ZERO);
        self.instances.push_mut(Instance {
            part,
            world_from_model,
            glow_tint,
            highlight,
            shadow: Shadow::None,
            presence: Presence::Solid,
            eye_light: EYE_LIGHT,
            first_bone: None,
        })
    }

    /// A part of the level that has moved, lit as the rest of it is.
    pub fn place_scenery(&mut self, part: usize, shift: Pose) -> &mut Instance {
        let instance = self.place(Part::Level(part), shift.matrix());
        (instance.shadow, instance.eye_light) = (Shadow::Cached, 0.0);
        instance
    }

    pub fn line(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Vec4) {
        self.glows.push(Glow { from, radius, to, alpha: colour.w, colour: colour.truncate() });
    }

    /// Whatever lines and dots `draw` adds show through walls.
    pub fn on_top(&mut self, draw: impl FnOnce(&mut Self)) {
        let first = self.glows.len();
        draw(self);
        self.glows_on_top.extend(self.glows.drain(first..));
    }

    pub fn dot(&mut self, at: Vec3, radius: f32, colour: Vec4) {
        self.line(at, at, radius, colour);
    }
}
