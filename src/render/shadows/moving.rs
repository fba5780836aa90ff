//! A second cube of depth, drawn each frame, for the few lamps that matter most to guards and the
//! drone. It holds only them, so the lamp's own cube stays as it is.

use glam::Vec3;
use wgpu::CommandEncoder;

use super::{Face, Shadows, cube_array, depth_layers, is_on_face};
use crate::math::{Bounds, progress};
use crate::render::Gpu;
use crate::render::batches::{Batches, Placement, runs};
use crate::render::indirect::Indirect;
use crate::render::resources::{Stream, flat_view};
use crate::scene::{Instance, Shadow};

const MOST_LAMPS: usize = 6;
const SIZE: u32 = 512;
/// From the eye. Between these a shadow fades away.
const FADING_METRES: [f32; 2] = [18.0, 26.0];

pub struct MovingShadows {
    pub cubes: wgpu::TextureView,
    /// Each lamp that has a cube this frame, in the cubes' order.
    pub chosen: Vec<Chosen>,
    /// Each face, and whether anything is drawn on it.
    faces: Vec<(wgpu::TextureView, bool)>,
    casters: Vec<(Instance, Bounds)>,
    placements: Stream,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Chosen {
    /// Among the shaded lamps, where those with shadows come first.
    pub lamp: usize,
    pub strength: f32,
    worth: f32,
}

impl MovingShadows {
    pub fn new(gpu: &Gpu, fixed: &Shadows) -> Self {
        let count = fixed.lamps.len().min(MOST_LAMPS);
        let texture = depth_layers(gpu, SIZE, count, 6);
        Self {
            cubes: cube_array(&texture),
            chosen: Vec::new(),
            faces: (0..6 * count as u32)
                .map(|layer| (flat_view(&texture, layer, 0), true))
                .collect(),
            casters: Vec::new(),
            placements: Stream::new(&gpu.device),
        }
    }

    pub fn choose(
        &mut self,
        (fixed, batches, indirect): (&Shadows, &Batches, &Indirect),
        instances: &[Instance],
        dark_lamps: &[usize],
        eye: Vec3,
    ) {
        let casters = instances.iter().filter(|instance| instance.shadow == Shadow::Moving);
        let casters = casters.filter_map(|&caster| Some((caster, batches.bounds_of(&caster)?)));
        self.casters.clear();
        self.casters
            .extend(casters.filter(|(_, bounds)| bounds.centre().distance(eye) < FADING_METRES[1]));
        self.casters.sort_by_key(|(caster, _)| caster.part);

        let chosen = fixed.lamps.iter().enumerate().filter_map(|(index, (lamp, _))| {
            let middles = self.casters.iter().map(|(_, bounds)| bounds.centre());
            let lit = middles.filter(|middle| {
                middle.distance(lamp.position) < lamp.range
                    && indirect.is_clear(*middle, lamp.position)
            });
            let nearest = lit.min_by(|a, b| a.distance(eye).total_cmp(&b.distance(eye)))?;
            let away = nearest.distance(eye);
            let light = lamp.strength_in(Bounds { min: nearest, max: nearest })?;
            (!lamp.is_among(dark_lamps)).then(|| Chosen {
                lamp: index,
                strength: 1.0 - progress(away, FADING_METRES[0], FADING_METRES[1]),
                worth: light / (away + 3.0).powi(2),
            })
        });
        self.chosen.clear();
        self.chosen.extend(chosen);
        self.chosen.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        self.chosen.truncate(MOST_LAMPS);
        self.chosen.sort_by_key(|chosen| chosen.lamp);
    }

    /// Returns the number of draw calls.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut CommandEncoder,
        fixed: &Shadows,
        batches: &Batches,
    ) -> u32 {
        let lamps = self.chosen.iter().map(|chosen| &fixed.lamps[chosen.lamp]);
        let faces = lamps.flat_map(|(lamp, faces)| faces.iter().map(move |face| (lamp, face)));
        let mut placed: Vec<&Instance> = Vec::new();
        let fill = |(lamp, face): (_, &'_ Face)| {
            let first = placed.len();
            let casters =
                self.casters.iter().filter(|(_, bounds)| is_on_face(lamp, face.forward, *bounds));
            placed.extend(casters.map(|(caster, _)| caster));
            first..placed.len()
        };
        let lists: Vec<_> = faces.clone().map(fill).collect();
        self.placements.write(gpu, &placed.iter().copied().map(Placement::of).collect::<Vec<_>>());

        let mut draws = 0;
        for (((_, face), list), (depth, is_marked)) in faces.zip(lists).zip(&mut self.faces) {
            let was_marked = std::mem::replace(is_marked, !list.is_empty());
            if !was_marked && list.is_empty() {
                continue;
            }
            let mut pass = fixed.begin_pass(encoder, depth, face);
            batches.bind(&mut pass, self.placements.slice());
            let mut first = list.start as u32;
            for alike in placed[list].chunk_by(|a, b| a.part == b.part) {
                let end = first + alike.len() as u32;
                for run in runs(batches.of(Some(alike[0].part))) {
                    pass.draw_indexed(run, 0, first..end);
                    draws += 1;
                }
                first = end;
            }
        }
        draws
    }
}
