//! An engine for the Soviet board game Thinker («Мыслитель») and its family: Mastermind and
//! Bulls and Cows.
//!
//! | to | use |
//! |---|---|
//! | describe a board, read codes and score them | [`Rules`], [`Code`], [`score`], [`read_log`] |
//! | play a duel or a solo game | [`Game`], [`review`], [`Puzzle`] |
//! | work out a secret from any rows | [`Solver`], [`Strategy`] |
//! | measure strategies, or find the best | [`evaluate`], [`compare`], [`solve`], [`Tree`] |
//! | use threads, show progress or cancel | [`Control`] |
//!
//! ```
//! use thinker::{Rules, Solver, Strategy};
//!
//! let rules = Rules::preset("mastermind")?;
//! let secret = rules.parse_secret("3632")?;
//! let mut solver = Solver::new(&rules, Strategy::Knuth, 0)?;
//! while !solver.is_solved() {
//!     let guess = solver.next_guess()?;
//!     solver.record(guess, rules.score(secret, guess)?)?;
//! }
//! assert_eq!(solver.rows().len(), 5);
//! # Ok::<(), thinker::Error>(())
//! ```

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
