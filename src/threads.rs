use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::ScopedJoinHandle;

/// A thread for work that may as well be left undone. It starts with the first that it is offered.
pub struct Spare<T> {
    work: fn(T),
    offers: Option<SyncSender<T>>,
}

impl<T: Send + 'static> Spare<T> {
    pub fn new(work: fn(T)) -> Self {
        Self { work, offers: None }
    }

    /// It never waits.
    pub fn offer(&mut self, job: T) {
        let offers = self.offers.get_or_insert_with(|| {
            let (work, (offers, offered)) = (self.work, sync_channel(1));
            _ = std::thread::Builder::new().spawn(move || offered.into_iter().for_each(work));
            offers
        });
        _ = offers.try_send(job);
    }
}

/// What a thread returns. If it has panicked, so does this one.
pub fn joined<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
