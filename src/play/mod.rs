//! Games between people and the computer, saved games, reviews and puzzles.

mod game;
mod puzzle;
mod review;
mod save;

pub use game::{ComputerMove, Game, Outcome, Player, Turn};
pub use puzzle::Puzzle;
pub use review::{RowReview, review};
pub use save::MAX_SAVE_BYTES;
