//! The heap, and what a thread has used: its time on a processor, and its calls to the heap.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use mimalloc::MiMalloc;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

static HEAP_BYTES: AtomicUsize = AtomicUsize::new(0);

/// wgpu and rapier allocate hundreds of times in a frame, which mimalloc does much faster than the system.
struct Counting;

#[global_allocator]
static HEAP: Counting = Counting;

fn count(more_bytes: usize) {
    HEAP_BYTES.fetch_add(more_bytes, Ordering::Relaxed);
    ALLOCATIONS.set(ALLOCATIONS.get().wrapping_add(1));
}

// SAFETY: each call is passed to mimalloc as it is. The counter needs no heap.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size());
        unsafe { MiMalloc.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size());
        unsafe { MiMalloc.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size.wrapping_sub(layout.size()));
        unsafe { MiMalloc.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HEAP_BYTES.fetch_sub(layout.size(), Ordering::Relaxed);
        unsafe { MiMalloc.dealloc(block, layout) }
    }
}

/// Growing a block counts as one.
pub fn allocations() -> u64 {
    ALLOCATIONS.get()
}

/// What all threads' Rust code holds now, and so nothing of a driver's.
pub fn heap_bytes() -> usize {
    HEAP_BYTES.load(Ordering::Relaxed)
}

/// Left to itself, glibc learns from a driver's work to hoard up to 64 MB for each thread.
pub fn limit_hoarding() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: these only choose when memory is given back.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 4 << 20);
    }
}

/// Both heaps keep what a level's loading has freed, which is more than the level itself needs.
pub fn give_back_free_memory() {
    mimalloc::collect(true);
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes any padding, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}

#[cfg(target_os = "linux")]
pub fn thread_time() -> Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: it only writes to `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Windows counts a thread's time in steps that are longer than a frame, so the clock stands in.
#[cfg(not(target_os = "linux"))]
pub fn thread_time() -> Duration {
    static START: std::sync::LazyLock<std::time::Instant> =
        std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed()
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    #[test]
    fn a_new_block_and_its_growth_are_counted_and_nothing_else() {
        let before = allocations();
        let mut list = black_box(Vec::with_capacity(1));
        list.push(1u64);
        black_box(&mut list).push(2);
        drop(list);
        assert_eq!(allocations() - before, 2);
    }
}
