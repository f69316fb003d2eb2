//! Ctrl-C and `kill` end the program at once, unless it has something to finish first.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

#[derive(Default)]
struct Flags {
    fatal: Arc<AtomicBool>,
    /// The signal that was put off, or 0.
    pending: Arc<AtomicUsize>,
    noticed: AtomicBool,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags::default();
    flags.fatal.store(true, SeqCst);
    for signal in [SIGINT, SIGTERM] {
        // If the system refuses a handler, the signal simply stays fatal.
        let _ = flag::register_conditional_default(signal, flags.fatal.clone())
            .and_then(|_| flag::register_usize(signal, flags.pending.clone(), signal as usize));
    }
    flags
});

/// While this lives, an interrupt waits for its holder to act on it. One that nobody asked about
/// takes effect when the outermost of these is dropped.
pub struct Deferred {
    outermost: bool,
}

impl Deferred {
    pub fn begin() -> Self {
        Self {
            outermost: FLAGS.fatal.swap(false, SeqCst),
        }
    }

    pub fn interrupted(&self) -> bool {
        let interrupted = FLAGS.pending.load(SeqCst) != 0;
        FLAGS.noticed.fetch_or(interrupted, SeqCst);
        interrupted
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        if self.outermost {
            FLAGS.fatal.store(true, SeqCst);
            let signal = FLAGS.pending.swap(0, SeqCst);
            if !FLAGS.noticed.swap(false, SeqCst) && signal != 0 {
                let _ = low_level::raise(signal as c_int);
            }
        }
    }
}
