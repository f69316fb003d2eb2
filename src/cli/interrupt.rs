//! Ctrl-C and `kill` end the program at once, unless it has something to finish first.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

#[derive(Default)]
struct Flags {
    fatal: Arc<AtomicBool>,
    raised: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags::default();
    flags.fatal.store(true, SeqCst);
    for signal in [SIGINT, SIGTERM] {
        // If the system refuses a handler, the signal simply stays fatal.
        let _ = flag::register_conditional_default(signal, flags.fatal.clone())
            .and_then(|_| flag::register(signal, flags.raised.clone()));
    }
    flags
});

/// While this lives, an interrupt is only noted, for its holder to act on.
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
        FLAGS.raised.load(SeqCst)
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        if self.outermost {
            FLAGS.fatal.store(true, SeqCst);
            FLAGS.raised.store(false, SeqCst);
        }
    }
}
