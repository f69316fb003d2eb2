//! The game's nouns: rules, codes, feedback and rows.

mod bits;
mod rules;
mod score;
mod setup;
mod space;
mod symbols;

pub(crate) use bits::{Colors, all_colors, colors_of, each_bit, each_color};
pub use rules::Rules;
pub(crate) use score::plain_score;
pub use score::{MAX_ROWS, Row, score};
pub use setup::Setup;
pub use space::Codes;
pub(crate) use space::Space;
pub(crate) use symbols::{is_separator, number, same_ignoring_case};

// An error can carry these, so they are defined beside the errors.
pub(crate) use crate::base::{Code, Count, Feedback, MAX_COLORS, MAX_GROUPS, MAX_PEGS};
