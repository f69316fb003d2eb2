//! How much work one move may take.
//!
//! Budgets count work, not time, so that a seed plays the same game on every machine. They keep a
//! move under a second on one core. Changing one changes the moves that are not exact, and which
//! moves those are.

// Counting the candidates.

/// The most candidates that a position holds, in 11 MB. Up to here, counts are exact.
pub const MAX_HELD: u64 = 1 << 20;
/// Candidates that stand for all where they are too many. That puts an estimate within a few percent.
pub const SAMPLE_SIZE: usize = 8192;
/// Draws for a sample. Over [`MAX_HELD`] candidates on the largest board still give some 1000.
pub const MAX_DRAWS: u64 = 1 << 20;
/// Draws that are enough to see that the candidates are few, and had better be listed.
pub const PROBE_DRAWS: u64 = 1 << 16;

// Looking one step ahead.

/// The most that an exact move may cost, where scoring one pair costs the square of the pegs.
pub const ONE_STEP_WORK: u64 = 1 << 36;
/// Making a guess ready for the kernel costs as much as scoring it against this many candidates.
pub const PAIRS_PER_GUESS: u64 = 1024;

// Past that budget, guesses are rated on a sample: some 11,000 of them in all.

/// Candidates to try as guesses first, since only they can win at once.
pub const CANDIDATES_TRIED: usize = 2048;
/// Variations that each round tries: enough to change every peg in every way several times over.
pub const GUESSES_PER_ROUND: usize = 1024;
/// Rounds that vary the best guess so far, each of which can move it by up to three changes.
pub const LATER_ROUNDS: usize = 8;

// Searching for the optimal move.

/// The work of one search, in units of a few nanoseconds. It proves every move of Mastermind. The
/// hardest moves that release 0.1.0 proves take four fifths of it, and with less they could change.
pub const SEARCH_WORK: u64 = 100_000_000;
/// Laying out one guess takes this much of it.
pub const LAYOUT_WORK: u64 = 100;
/// A search that has proven its total gets so many percent more, to choose among equals.
pub const TIE_PERCENT: u64 = 25;
/// With more pairs of candidate and guess, that work would not even finish the narrowest pass.
pub const MAX_SEARCHED_SCORES: u64 = 80_000_000;
/// With more guesses than this, laying them out would take much of it.
pub const MAX_SEARCHED_GUESSES: u64 = 300_000;
/// So few candidates often tell each other apart, which spares laying out all guesses.
pub const FEW_CANDIDATES: u64 = 8;
