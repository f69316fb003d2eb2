//! The codes that fit some rows.

mod fit;
mod grid;
mod position;
mod relabeling;

pub(crate) use position::Position;
pub use position::{Group, MAX_CODES, MAX_LISTED};
pub(crate) use relabeling::Relabeling;
#[cfg(test)]
pub(super) use {fit::Search, grid::Grid};
