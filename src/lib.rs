//! An engine for the Soviet board game Thinker («Мыслитель») and its family: Mastermind and
//! Bulls and Cows.

mod control;
mod encoding;
mod envelope;
mod error;
mod rng;
#[cfg(any(thinker_xp, test))]
mod xp;

mod board;

mod kernel;

mod solver;

mod play;

#[doc(hidden)]
pub mod ffi;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "python")]
mod python;

pub use board::*;
pub use control::{Control, MAX_THREADS, Progress};
pub use error::{Error, ErrorKind, Result};
pub use kernel::{kernel_name, score_matrix};
pub use play::*;
pub use rng::random_seed;
pub use solver::*;
