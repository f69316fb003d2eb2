//! The game's nouns: rules, codes, feedback and rows, and their text.

mod code;
mod diagnosis;
mod feedback;
mod log;
mod notation;
mod rules;
mod space;

pub use code::{Code, MAX_COLORS, MAX_PEGS};
pub use diagnosis::{Correction, Count, Diagnosis, Suspect};
pub use feedback::{Feedback, MAX_ROWS, Row, score};
pub(crate) use feedback::{MAX_GROUPS, plain_score};
#[cfg(feature = "cli")]
pub(crate) use log::Fault;
pub use log::{MAX_LOG_BYTES, NotationError, read_log};
pub use rules::{Rules, Setup};
pub use space::Codes;
pub(crate) use space::Space;
