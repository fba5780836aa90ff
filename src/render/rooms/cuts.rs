//! The tree of planes that tells which cells a box is in.

use std::ops::ControlFlow;

use crate::math::Bounds;

/// Small and in one piece, since each frame goes down it hundreds of times.
#[derive(Default)]
pub struct Cuts(Vec<Cut>);

#[derive(Clone, Copy)]
pub enum Node {
    Cell(u16),
    Cut(u16),
}

struct Cut {
    axis: u8,
    at: f32,
    low_and_high: [Node; 2],
}

impl Cuts {
    pub fn add(&mut self, axis: usize, at: f32, low_and_high: [Node; 2]) -> Node {
        self.0.push(Cut { axis: axis as u8, at, low_and_high });
        Node::Cut(self.0.len() as u16 - 1)
    }

    /// Goes through the cells under a node that a box meets or touches.
    pub fn visit<T>(
        &self,
        mut node: Node,
        bounds: &Bounds,
        visit: &mut impl FnMut(usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        loop {
            let &Cut { axis, at, low_and_high } = match node {
                Node::Cell(cell) => return visit(cell.into()),
                Node::Cut(cut) => &self.0[usize::from(cut)],
            };
            let [min, max] = [&bounds.min, &bounds.max].map(|it| it.as_ref()[usize::from(axis)]);
            if (min <= at) & (max >= at) {
                self.visit(low_and_high[0], bounds, visit)?;
            }
            node = low_and_high[usize::from(max >= at)];
        }
    }

    pub fn each(&self, node: Node, bounds: Bounds, mut visit: impl FnMut(usize)) {
        _ = self.visit::<()>(node, &bounds, &mut |cell| {
            visit(cell);
            ControlFlow::Continue(())
        });
    }
}
