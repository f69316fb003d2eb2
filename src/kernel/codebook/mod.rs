//! Scores of a set of secrets against many guesses at once, for the exact search.
//!
//! Each lane of a vector is one guess, so that a set of any size fills the vectors. The search
//! asks two questions. What would the groups of each guess cost, judging by their sizes
//! (`costs.rs`)? And how many groups can a further guess make of one of them (`screen.rs`)?

mod costs;
mod fanout;
mod lanes;
mod layout;
mod screen;
mod split;
#[cfg(test)]
mod tests;

pub(crate) use costs::{Costed, Cutoffs, Ramp};
pub(crate) use lanes::Needless;
pub(crate) use layout::{Codebook, Guess, LINE, Secret};
pub(crate) use screen::Screen;
pub(crate) use split::Split;
