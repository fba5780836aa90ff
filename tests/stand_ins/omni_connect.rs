//! Stands in for Omni Connect, on Windows: for a minute, it shares the memory of someone who walks
//! forward. It needs no crate, so that rustc alone can build it.

#[cfg(windows)]
fn main() {
    const NO_FILE: isize = -1;
    const PAGE_READWRITE: u32 = 4;
    const FILE_MAP_WRITE: u32 = 2;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn CreateFileMappingA(
            file: isize,
            security: usize,
            protection: u32,
            size_high: u32,
            size: u32,
            name: *const std::ffi::c_char,
        ) -> isize;
        fn MapViewOfFile(
            mapping: isize,
            access: u32,
            offset_high: u32,
            offset: u32,
            size: usize,
        ) -> *mut [f32; 3];
    }

    let (name, size) = (c"OmniOneSharedMemory", size_of::<[f32; 3]>());
    // SAFETY: the view is checked, and is of the size that is written.
    unsafe {
        let mapping = CreateFileMappingA(NO_FILE, 0, PAGE_READWRITE, 0, size as u32, name.as_ptr());
        let view = MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, size);
        assert!(!view.is_null());
        for tick in 0..6000u16 {
            view.write_volatile([0.0, 0.6, f32::from(tick) * 1e-3]);
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }
}

#[cfg(not(windows))]
fn main() {
    eprintln!("Omni Connect runs only on Windows");
}
