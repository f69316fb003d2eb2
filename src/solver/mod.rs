//! Finding the secret: candidates, strategies, their evaluation and the exact search.

// The candidates.
mod colors;
mod diagnose;
mod fit;
mod position;
mod relabeling;

// Choosing a guess.
mod contest;
pub(crate) mod exact;
mod measure;
mod moves;
mod one_step;
mod sampling;
mod strategy;
mod symmetry;
mod tree;

// What callers use.
mod codebreaker;
mod evaluate;
mod evaluation;
mod rating;

#[cfg(test)]
mod tests;

pub use codebreaker::Solver;
pub use evaluate::{EvaluateOptions, Opening, compare, evaluate, evaluate_with};
pub use evaluation::{Evaluation, Odds};
pub use exact::{Objective, Solution, SolveOptions, solve};
pub use moves::Move;
pub(crate) use position::Position;
pub use position::{MAX_CODES, MAX_LISTED};
pub use rating::{Advice, Appraisal, Group, Rating, Ratings};
pub use strategy::Strategy;
pub use tree::{MAX_TREE_BYTES, Tree};
