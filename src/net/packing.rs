//! Makes input, snapshots and events small. Nothing unpacks to more than a stated size.

use zstd::bulk::{Compressor, Decompressor};

use super::link::Parting;
use super::message::{self, LARGEST_ORDER};
use super::sanity;
use crate::game::event::Event;
use crate::input::InputFrame;
use crate::input::channels::{self, COUNT};

/// Lower levels pass over the short matches that a delta is made of.
const EFFORT: i32 = 12;
pub const MOST_FRAMES: usize = 30;
/// With the step, and at five bytes to a number.
const LARGEST_FRAMES: usize = 8 + MOST_FRAMES * (COUNT + 1) * 5;

/// A guest's input for one step, with the host's step that it was looking at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub input: InputFrame,
    pub shown: u32,
}

/// Only what differs from `base` costs much. The other side must have that too.
pub fn pack(bytes: &[u8], base: &[u8]) -> Vec<u8> {
    let packed = Compressor::with_dictionary(EFFORT, base).and_then(|mut it| it.compress(bytes));
    packed.unwrap_or_default()
}

pub fn unpack(packed: &[u8], base: &[u8], largest: usize) -> Result<Vec<u8>, Parting> {
    let size = zstd::zstd_safe::get_frame_content_size(packed).ok().flatten();
    let size = size.ok_or(Parting::Malformed)?;
    if size > largest as u64 {
        return Err(Parting::Oversized);
    }
    let bytes =
        Decompressor::with_dictionary(base).and_then(|mut it| it.decompress(packed, size as usize));
    bytes.map_err(|_| Parting::Malformed)
}

/// Channel by channel, each as its change from frame to frame. No bit is lost, or the host would
/// not do as the guest predicted.
pub fn pack_frames<'a>(frames: impl Iterator<Item = &'a Frame>) -> Vec<u8> {
    let rows: Vec<_> = frames.map(|it| (channels::to_quanta(&it.input), it.shown as i32)).collect();
    let mut changes = Vec::with_capacity(rows.len() * (COUNT + 1));
    for channel in 0..=COUNT {
        let mut before = 0;
        for (quanta, shown) in &rows {
            let value = *quanta.get(channel).unwrap_or(shown);
            changes.push(value.wrapping_sub(std::mem::replace(&mut before, value)));
        }
    }
    pack(&message::encode(&changes), &[])
}

pub fn unpack_frames(packed: &[u8]) -> Result<Vec<Frame>, Parting> {
    let mut values: Vec<i32> = message::decode(&unpack(packed, &[], LARGEST_FRAMES)?, usize::MAX)?;
    let count = values.len() / (COUNT + 1);
    if count > MOST_FRAMES || !values.len().is_multiple_of(COUNT + 1) {
        return Err(Parting::Malformed);
    }
    // Each channel is a run of `count` changes, summed from its first.
    for index in (0..values.len()).filter(|index| index % count > 0) {
        values[index] = values[index].wrapping_add(values[index - 1]);
    }
    let frame = |row: usize| {
        let quanta = std::array::from_fn(|channel| values[channel * count + row]);
        // Once more, so that whatever was sent is played as it will be recorded.
        let input = channels::quantise(&channels::from_quanta(&quanta));
        Frame { input, shown: values[COUNT * count + row] as u32 }
    };
    Ok((0..count).map(frame).collect())
}

/// By field name, since an event's kind is tagged as the event log has it.
pub fn pack_events(events: &[Event]) -> Vec<u8> {
    pack(&rmp_serde::to_vec_named(events).expect("events are plain data"), &[])
}

pub fn unpack_events(packed: &[u8]) -> Result<Vec<Event>, Parting> {
    const DEEPEST: usize = 12;
    let bytes = unpack(packed, &[], LARGEST_ORDER)?;
    let mut reader = rmp_serde::Deserializer::from_read_ref(&bytes);
    reader.set_max_depth(DEEPEST);
    sanity::checked(serde::Deserialize::deserialize(&mut reader).map_err(|_| Parting::Malformed)?)
}
