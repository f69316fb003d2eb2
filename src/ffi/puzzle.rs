//! Puzzles: a few rows with one solution.

use super::call::call;
use super::control::read_control;
use super::handle::{self, Kind};
use super::memory::{Out, put_code, put_records};
use super::{ThinkerControl, ThinkerRow, ThinkerRules};
use crate::Puzzle;

/// Scored rows with exactly one solution, and no row to spare. A puzzle never changes.
pub struct ThinkerPuzzle;

impl Kind for ThinkerPuzzle {
    const NOUN: &str = "puzzle";
    type Object = Puzzle;
}

/// Makes the puzzle for these rules and this seed. Free it with thinker_puzzle_free. Fails with
/// TOO_LARGE past 10^9 codes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_puzzle_new(
    rules: *const ThinkerRules,
    seed: u64,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerPuzzle,
) -> i32 {
    call(|| {
        let (rules, out) = (handle::get(rules)?, Out::new(out, "out")?);
        out.put(handle::new(Puzzle::new(
            &rules,
            seed,
            &mut read_control(control)?,
        )?));
        Ok(())
    })
}

/// Frees a puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn thinker_puzzle_free(puzzle: *mut ThinkerPuzzle) -> i32 {
    handle::free(puzzle)
}

/// The clues.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_puzzle_rows(
    puzzle: *const ThinkerPuzzle,
    out: *mut ThinkerRow,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| put_records(&handle::get(puzzle)?.rows, out, capacity, needed))
}

/// The one code that fits the clues.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_puzzle_solution(
    puzzle: *const ThinkerPuzzle,
    out: *mut u8,
    len: u32,
) -> i32 {
    call(|| put_code(handle::get(puzzle)?.solution, out, len))
}
