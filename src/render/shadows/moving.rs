//! A second cube of depth, drawn each frame, for the few lamps that matter most to guards and the
//! drone. It holds only them, so the lamp's own cube stays as it is.

use super::plan::{Plan, Target};
use super::{Face, Situation};
use crate::math::{Bounds, progress};
use crate::render::draw_list::ROOM;
use crate::scene::{Instance, Shadow};

pub const MOST_LAMPS: usize = 6;
pub const SIZE: u32 = 512;
/// From the eye. Between these a shadow fades away.
const FADING_METRES: [f32; 2] = [18.0, 26.0];

pub struct Moving {
    chosen: Vec<Chosen>,
    /// Whether anything may be drawn on each layer.
    is_marked: [bool; 6 * MOST_LAMPS],
    casters: Vec<(Instance, Bounds)>,
    /// Those whose shadows from one lamp may be seen.
    shading: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Chosen {
    /// Among the shaded lamps, where those with cubes come first.
    pub lamp: usize,
    pub strength: f32,
    worth: f32,
}

impl Moving {
    pub fn new() -> Self {
        Self {
            chosen: Vec::with_capacity(super::MOST_LAMPS),
            is_marked: [true; _],
            casters: Vec::with_capacity(ROOM),
            shading: Vec::with_capacity(ROOM),
        }
    }

    pub fn plan(&mut self, faces: &[Face], situation: Situation<'_>, plan: &mut Plan) -> &[Chosen] {
        self.choose(situation);
        let (Situation { vision, reaches, batches, .. }, casters) = (situation, &self.casters);
        for (cube, chosen) in self.chosen.iter().enumerate() {
            let reach = &reaches[chosen.lamp];
            let shows = |bounds| reach.touches(bounds) && reach.shows_shadow_of(bounds, vision);
            self.shading.clear();
            self.shading.extend((0..casters.len()).filter(|&caster| shows(casters[caster].1)));
            for (layer, face) in (0..6).map(|side| (6 * cube + side, 6 * chosen.lamp + side)) {
                let on_face = self.shading.iter().map(|&caster| &casters[caster]);
                let on_face = on_face.filter(|(_, bounds)| faces[face].holds(&reach.lamp, *bounds));
                let has_any = on_face.clone().next().is_some();
                if std::mem::replace(&mut self.is_marked[layer], has_any) || has_any {
                    let on_face = on_face.map(|(caster, _)| caster);
                    plan.add_pass((face, Target::Moving { layer }), &[], on_face, batches);
                }
            }
        }
        &self.chosen
    }

    /// The way that the head is turned plays no part, so that no shadow comes or goes with it.
    fn choose(&mut self, Situation { scene, reaches, batches, indirect, .. }: Situation<'_>) {
        let eye = scene.head.position;
        let casters = scene.instances.iter().filter(|instance| instance.shadow == Shadow::Moving);
        let casters = casters.filter_map(|&caster| Some((caster, batches.bounds_of(&caster)?)));
        self.casters.clear();
        self.casters
            .extend(casters.filter(|(_, bounds)| bounds.centre().distance(eye) < FADING_METRES[1]));
        self.casters.sort_unstable_by_key(|(caster, _)| caster.part);

        let with_cubes = reaches.iter().take_while(|reach| reach.sight.is_some());
        let chosen = with_cubes.enumerate().filter_map(|(index, reach)| {
            let lamp = Some(reach.lamp).filter(|lamp| !lamp.is_among(&scene.dark_lamps))?;
            let lit = self.casters.iter().filter(|(_, bounds)| reach.faces(*bounds));
            let (mut nearest, mut away) = (None, f32::MAX);
            for middle in lit.map(|(_, bounds)| bounds.centre()) {
                if middle.distance(eye) < away && indirect.is_clear(middle, lamp.position) {
                    (nearest, away) = (Some(middle), middle.distance(eye));
                }
            }
            Some(Chosen {
                lamp: index,
                strength: 1.0 - progress(away, FADING_METRES[0], FADING_METRES[1]),
                worth: lamp.strength_in(Bounds::at(nearest?))? / (away + 3.0).powi(2),
            })
        });
        self.chosen.clear();
        self.chosen.extend(chosen);
        self.chosen.sort_unstable_by(|a, b| b.worth.total_cmp(&a.worth));
        self.chosen.truncate(MOST_LAMPS);
        self.chosen.sort_unstable_by_key(|chosen| chosen.lamp);
    }
}
