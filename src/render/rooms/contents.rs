//! Numbered boxes, as a tree for each cell, in which four are tested at once.

#[cfg(target_arch = "x86_64")]
use safe_arch::prefetch_t0 as prefetch;

use crate::math::{Bounds, Quartet};

/// A frame's cull would mostly wait for memory, so it asks for this many branches before it needs them.
const FETCHED_AHEAD: usize = 12;

#[derive(Default)]
pub struct Contents {
    roots: Vec<Option<u32>>,
    branches: Vec<Branch>,
}

/// It fills two lines of cache.
#[derive(Default)]
#[repr(C, align(128))]
struct Branch {
    boxes: Quartet,
    /// Under each box: a member's number, or another branch's.
    numbers: [u32; 4],
    /// A bit for each box that is a member, and for each that is a branch.
    members: u32,
    branches: u32,
}

/// The branches that a search has come to, each with its cell.
#[derive(Default)]
pub struct Queue(Vec<(u32, u32)>);

impl Contents {
    /// Each cell's members, in the cells' order.
    pub fn new(cells: impl IntoIterator<Item = Vec<(u32, Bounds)>>) -> Self {
        let mut contents = Self::default();
        for mut members in cells {
            let root = (!members.is_empty()).then(|| contents.add(&mut members));
            contents.roots.push(root);
        }
        contents
    }

    /// With room for any search.
    pub fn queue(&self) -> Queue {
        Queue(Vec::with_capacity(self.branches.len()))
    }

    /// Visits the members of some cells that pass a test. What holds a box that passes must pass too.
    pub fn search(
        &self,
        cells: &[usize],
        Queue(queue): &mut Queue,
        test: impl Fn(usize, &Quartet) -> u32,
        mut visit: impl FnMut(u32, Bounds),
    ) {
        queue.clear();
        queue.extend(cells.iter().filter_map(|&cell| Some((self.roots[cell]?, cell as u32))));
        let (mut tested, mut fetched) = (0, 0);
        while let Some(&(branch, cell)) = queue.get(tested) {
            let ahead = fetched..queue.len().min(tested + FETCHED_AHEAD);
            (tested, fetched) = (tested + 1, ahead.end);
            queue[ahead].iter().for_each(|&(branch, _)| self.fetch(branch));
            let Branch { boxes, numbers, members, branches } = &self.branches[branch as usize];
            let passed = test(cell as usize, boxes);
            lanes(passed & members).for_each(|lane| visit(numbers[lane], boxes.get(lane)));
            lanes(passed & branches).for_each(|lane| queue.push((numbers[lane], cell)));
        }
    }

    /// Brings the start of a cell's search into the cache.
    pub fn expect(&self, cell: usize) {
        self.roots[cell].into_iter().for_each(|root| self.fetch(root));
    }

    fn fetch(&self, branch: u32) {
        let Branch { boxes, members, .. } = &self.branches[branch as usize];
        prefetch(boxes);
        prefetch(members);
    }

    fn add(&mut self, members: &mut [(u32, Bounds)]) -> u32 {
        let (number, whole) = (self.branches.len(), bounds_of(members));
        self.branches.push(Branch::default());
        let axis = whole.size().max_position();
        let along = |(_, bounds): &(u32, Bounds)| bounds.min[axis] + bounds.max[axis];
        members.sort_unstable_by(|a, b| along(a).total_cmp(&along(b)));
        let mut group_size = 1;
        while 4 * group_size < members.len() {
            group_size *= 4;
        }
        let (mut branch, mut boxes) = (Branch::default(), [whole; 4]);
        for (lane, group) in members.chunks_mut(group_size).enumerate() {
            boxes[lane] = bounds_of(group);
            let (kind, under) = match group {
                [(only, _)] => (&mut branch.members, *only),
                _ => (&mut branch.branches, self.add(group)),
            };
            *kind |= 1 << lane;
            branch.numbers[lane] = under;
        }
        self.branches[number] = Branch { boxes: Quartet::of(boxes), ..branch };
        number as u32
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn prefetch<T>(_: &T) {}

fn bounds_of(members: &[(u32, Bounds)]) -> Bounds {
    members.iter().fold(members[0].1, |all, member| all.joined(member.1))
}

fn lanes(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize % 4)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use glam::Vec3;
    use proptest::collection::vec;

    use super::*;
    use crate::testing::check;

    #[test]
    fn a_search_finds_once_each_member_that_passes() {
        let place = || [-9.0f32..9.0, -9.0..9.0, -9.0..9.0];
        check(200, (vec(place(), 0..90), place()), |(places, middle)| {
            let boxes = places.into_iter().map(|place| Bounds::at(place.into()).grown(1.0));
            let (members, near): (Vec<_>, _) =
                ((0..).zip(boxes).collect(), Bounds::at(Vec3::from(middle)).grown(5.0));
            let mut found = Vec::new();
            Contents::new([vec![(0, near)], members.clone()]).search(
                &[1],
                &mut Queue::default(),
                |_, boxes| boxes.each(|bounds| bounds.meets(near)),
                |number, bounds| found.push((number, bounds)),
            );
            found.sort_by_key(|member| member.0);
            let passing = members.iter().filter(|member| member.1.meets(near));
            assert_eq!(found, passing.copied().collect::<Vec<_>>());
        });
    }
}
