//! Puts snapshots together from their pieces. One that lacks a piece is left for the next.

use std::collections::BTreeMap;

use crate::net::link::Parting;
use crate::net::message::{self, LARGEST_PIECE, Update};
use crate::net::{KEPT_SNAPSHOTS, packing, sanity};

const MOST_UNFINISHED: usize = 8;
const LARGEST_UPDATE: usize = 1 << 20;

/// Both are by step.
#[derive(Default)]
pub struct Unpacker {
    pieces: BTreeMap<u32, BTreeMap<u8, Vec<u8>>>,
    whole: BTreeMap<u32, Vec<u8>>,
}

impl Unpacker {
    pub fn newest(&self) -> Option<u32> {
        self.whole.keys().next_back().copied()
    }

    pub fn add(
        &mut self,
        step: u32,
        base: Option<u32>,
        [index, count]: [u8; 2],
        piece: Vec<u8>,
    ) -> Result<Option<Update>, Parting> {
        if index >= count || piece.len() > LARGEST_PIECE {
            return Err(Parting::Malformed);
        }
        if self.pieces.len() > MOST_UNFINISHED {
            self.pieces.pop_first();
        }
        let pieces = self.pieces.entry(step).or_default();
        pieces.insert(index, piece);
        if pieces.len() < count.into() {
            return Ok(None);
        }
        let packed: Vec<_> =
            self.pieces.remove(&step).into_iter().flatten().flat_map(|it| it.1).collect();
        let base = match base.map(|base| self.whole.get(&base)) {
            None => &[][..],
            Some(Some(known)) => known.as_slice(),
            // It was packed against one that is no longer kept.
            Some(None) => return Ok(None),
        };
        let bytes = packing::unpack(&packed, base, LARGEST_UPDATE)?;
        let update = sanity::checked(message::decode(&bytes, LARGEST_UPDATE)?)?;
        self.whole.insert(step, bytes);
        if self.whole.len() > KEPT_SNAPSHOTS {
            self.whole.pop_first();
        }
        Ok(Some(update))
    }
}
