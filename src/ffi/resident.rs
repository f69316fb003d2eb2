//! Keeps the MinGW DLL in memory from its first call on.
//!
//! There the standard library takes a slot of the process for each thread-local, and never gives
//! it back. Windows has 1,088 slots, so a host that loads the DLL afresh for each move would be
//! aborted after some hundreds of them.

#![deny(unsafe_op_in_unsafe_fn)]

/// Must come before any use of a thread-local.
#[cfg(all(windows, target_env = "gnu"))]
pub(super) fn stay_loaded() {
    use std::ffi::c_void;
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetModuleHandleExW(flags: u32, address: *const c_void, module: *mut *mut c_void) -> i32;
    }
    const PIN: u32 = 1;
    const FROM_ADDRESS: u32 = 4;
    static PINNED: AtomicBool = AtomicBool::new(false);

    if !PINNED.load(Relaxed) {
        let mut module = std::ptr::null_mut();
        // SAFETY: the address lies in this module and is not read, and `module` is a live local.
        unsafe { GetModuleHandleExW(PIN | FROM_ADDRESS, PINNED.as_ptr().cast(), &mut module) };
        PINNED.store(true, Relaxed);
    }
}

#[cfg(not(all(windows, target_env = "gnu")))]
pub(super) fn stay_loaded() {}
