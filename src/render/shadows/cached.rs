//! Each face of a lamp's own cube is drawn once, and again only when something on it has moved, and
//! the change could be seen.

use std::collections::VecDeque;
use std::ops::Range;

use super::plan::{Plan, Target};
use super::{Face, Situation};
use crate::math::Bounds;
use crate::render::batches::Batches;
use crate::render::draw_list::ROOM;
use crate::render::reach::Reach;
use crate::render::scenery::bridge;
use crate::scene::{Instance, Shadow};

const FACES_IN_A_FRAME: usize = 3;
const MOST_SCENERY_DRAWS: usize = 4;

pub struct Cached {
    /// For each face, the indices of the scenery on it.
    scenery: Vec<Vec<Range<u32>>>,
    /// In the order of their parts: as they are now, and as they were a frame ago.
    casters: [Vec<(Instance, Bounds)>; 2],
    /// Faces, each with where things have moved since it was drawn.
    stale: VecDeque<(usize, Bounds)>,
    /// The lamps whose faces have yet to be drawn at all. None of their light could be seen.
    pub undrawn: Vec<usize>,
    has_drawn: bool,
    /// Whether the next frame may draw as many faces as it needs.
    pub is_unhurried: bool,
}

impl Cached {
    pub fn new(faces: &[Face], reaches: &[Reach], batches: &Batches) -> Self {
        let scenery = faces.iter().map(|face| {
            let (reach, scenery) = (&reaches[face.lamp], &batches.scenery_shadows);
            let may_shade = |bounds| face.holds(&reach.lamp, bounds) && reach.faces(bounds);
            let mut runs = scenery.no_runs();
            if let Some(sight) = &reach.sight {
                scenery.seen(sight, |boxes| boxes.each(may_shade), &mut runs);
                bridge(&mut runs.list, MOST_SCENERY_DRAWS);
            } else {
                runs.list.clone_from(&scenery.batches);
                bridge(&mut runs.list, 1);
            }
            runs.list.iter().map(|run| run.indices.clone()).collect()
        });
        let lamps = faces.chunk_by(|a, b| a.lamp == b.lamp).map(|cube| cube[0].lamp);
        Self {
            undrawn: lamps.collect(),
            scenery: scenery.collect(),
            casters: [(); 2].map(|()| Vec::with_capacity(ROOM)),
            stale: VecDeque::with_capacity(faces.len()),
            has_drawn: false,
            is_unhurried: false,
        }
    }

    /// At first only the lamps whose light could be seen; then one more lamp, and a few stale faces, a frame.
    pub fn plan(&mut self, faces: &[Face], situation: Situation<'_>, plan: &mut Plan) {
        let Situation { vision, reaches, batches, .. } = situation;
        self.list_casters(situation);
        let is_first = !std::mem::replace(&mut self.has_drawn, true);
        let is_unhurried = std::mem::take(&mut self.is_unhurried);
        let mut left = if is_unhurried { faces.len() } else { FACES_IN_A_FRAME };
        if !is_first {
            self.note_moves(faces, reaches);
        }
        let mut draw = |number: usize| {
            let (face, casters) = (faces[number], self.casters[0].iter());
            let casters = casters.filter(|(_, bounds)| is_lit(face, reaches, *bounds));
            let casters = casters.map(|(caster, _)| caster);
            plan.add_pass((number, Target::Cached), &self.scenery[number], casters, batches);
        };
        let mut has_time = !is_first;
        self.undrawn.retain(|&lamp| {
            let is_due =
                is_unhurried || reaches[lamp].shows(vision) || std::mem::take(&mut has_time);
            if is_due {
                (0..faces.len()).filter(|&face| faces[face].lamp == lamp).for_each(&mut draw);
            }
            !is_due
        });
        self.stale.retain(|&(face, moved)| {
            let is_due = left > 0 && reaches[faces[face].lamp].shows_shadow_of(moved, vision);
            if is_due {
                draw(face);
                left -= 1;
            }
            !is_due
        });
    }

    fn list_casters(&mut self, Situation { scene, batches, .. }: Situation<'_>) {
        self.casters.swap(0, 1);
        let casters = scene.instances.iter().filter(|it| it.shadow == Shadow::Cached);
        self.casters[0].clear();
        self.casters[0].extend(casters.filter_map(|&it| Some((it, batches.bounds_of(&it)?))));
        self.casters[0].sort_unstable_by_key(|(caster, _)| caster.part);
    }

    fn note_moves(&mut self, faces: &[Face], reaches: &[Reach]) {
        let [now, before] = &self.casters;
        for bounds in only_in(before, now).chain(only_in(now, before)) {
            for face in (0..faces.len()).filter(|&face| is_lit(faces[face], reaches, bounds)) {
                match self.stale.iter_mut().find(|(stale, _)| *stale == face) {
                    Some((_, moved)) => *moved = moved.joined(bounds),
                    None => self.stale.push_back((face, bounds)),
                }
            }
        }
    }
}

fn is_lit(face: Face, reaches: &[Reach], bounds: Bounds) -> bool {
    let reach = &reaches[face.lamp];
    face.holds(&reach.lamp, bounds) && reach.touches(bounds)
}

/// The bounds of those casters that the other list lacks, or has elsewhere.
fn only_in<'a>(
    list: &'a [(Instance, Bounds)],
    other: &'a [(Instance, Bounds)],
) -> impl Iterator<Item = Bounds> {
    let is_in_other = |caster: &Instance| {
        let found = other.binary_search_by_key(&caster.part, |(it, _)| it.part);
        found.is_ok_and(|at| other[at].0.world_from_model == caster.world_from_model)
    };
    list.iter().filter(move |(caster, _)| !is_in_other(caster)).map(|(_, bounds)| *bounds)
}
