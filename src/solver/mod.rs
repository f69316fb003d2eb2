//! Finding the secret: candidates, strategies, their evaluation and the exact search.

mod evaluation;
mod strategy;
mod tree;

pub use evaluation::{Evaluation, Odds};
pub use strategy::Strategy;
pub use tree::{MAX_TREE_BYTES, Tree};
