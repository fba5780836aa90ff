//! A thread that paints cards, one at a time, since one can take as long as the rest of a frame.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::JoinHandle;

use wgpu::{BindGroup, BindGroupLayout, BindingResource, CommandBuffer};

use super::faces;
use crate::render::images::{Encoding, Images};
use crate::render::resources::{IMAGE_FORMAT, bind, flat_view};
use crate::render::{Canvas, Gpu};
use crate::scene::Card;

/// Freeing a card is slow too. Words that keep changing are freed here, by being held the longest.
const CARDS_KEPT: usize = 4;

pub struct Studio {
    /// `None` only as it is dropped.
    open: Option<(SyncSender<Arc<Card>>, JoinHandle<()>)>,
    done: Receiver<(BindGroup, Vec<CommandBuffer>)>,
    in_hand: Option<Arc<Card>>,
}

impl Studio {
    pub fn new(gpu: &Gpu, layout: &BindGroupLayout) -> Self {
        let ((orders, ordered), (finished, done)) = (sync_channel::<Arc<Card>>(1), sync_channel(1));
        let (gpu, layout) = (gpu.clone(), layout.clone());
        let thread = std::thread::spawn(move || {
            let (mut canvas, mut images) = (Canvas::new(&gpu, IMAGE_FORMAT), Images::new(&gpu));
            let mut recent = VecDeque::new();
            for card in ordered {
                let mut commands = Vec::new();
                let view = images.create(&gpu, card.pixels, Encoding::Srgb, |texture| {
                    let target = flat_view(texture, 0, 0);
                    commands = canvas.record(&gpu, &target, 1.0, |it| faces::paint(&card, it));
                });
                commands.extend(images.take_commands());
                let resources = [
                    BindingResource::TextureView(&view),
                    BindingResource::Sampler(&images.clamped),
                ];
                let group = bind(&gpu.device, &layout, resources);
                recent.truncate(CARDS_KEPT - 1);
                recent.push_front(group.clone());
                finished.send((group, commands)).ok();
            }
        });
        Self { open: Some((orders, thread)), done, in_hand: None }
    }

    /// It is passed over if another has not yet been collected.
    pub fn order(&mut self, card: &Arc<Card>) {
        if let (None, Some((orders, _))) = (&self.in_hand, &self.open) {
            self.in_hand = orders.send(card.clone()).ok().map(|()| card.clone());
        }
    }

    /// Only the frame's thread may call it, as it submits.
    pub fn collect(&mut self, gpu: &Gpu, waits: bool) -> Option<(Arc<Card>, BindGroup)> {
        self.in_hand.as_ref()?;
        let (group, commands) =
            if waits { self.done.recv().ok() } else { self.done.try_recv().ok() }?;
        gpu.queue.submit(commands);
        Some((self.in_hand.take()?, group))
    }
}

impl Drop for Studio {
    /// The device must not outlive its runtime in another thread's hands.
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.open.take() {
            drop(orders);
            thread.join().ok();
        }
    }
}
