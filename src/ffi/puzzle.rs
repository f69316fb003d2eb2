//! Puzzles: a few rows with one solution.

use super::prelude::*;
use super::{ThinkerRow, ThinkerRules};
use crate::{Puzzle, Puzzles, Rules};

/// Scored rows with exactly one solution, and no row to spare. A puzzle never changes.
pub struct ThinkerPuzzle;
handle::kind!(ThinkerPuzzle, "puzzle", (Puzzle, Rules));

/// What there is to know of a puzzle besides its rows.
#[repr(C)]
pub struct ThinkerPuzzleInfo {
    pub size: u32,
    pub reserved: u32,
    /// The seed that makes this puzzle.
    pub seed: u64,
    /// The checks of a code against a row that solve it by hand: list the codes that fit the most
    /// telling row, and cross them out by the other rows, always the most telling next.
    pub difficulty: u64,
}

records!(ThinkerPuzzleInfo);

/// Makes the puzzle for these rules and this seed. Fails with TOO_LARGE past 10^9 codes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_puzzle_new(
    rules: *const ThinkerRules,
    seed: u64,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerPuzzle,
) -> i32 {
    thinker_puzzle_batch(rules, seed, 0, 1, control, out)
}

/// Makes `count` different puzzles from consecutive seeds, and skips a seed whose rows have come up
/// before. Each has `row_count` rows, or any number for 0. `out` has room for `count` handles.
/// Fails with INVALID_ARGUMENT if it cannot find that many, and as thinker_puzzle_new does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_puzzle_batch(
    rules: *const ThinkerRules,
    seed: u64,
    row_count: u32,
    count: u32,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerPuzzle,
) -> i32 {
    call(|| {
        let rules = handle::get(rules)?;
        let out = Buffer::new(out, count, count as usize)?;
        let rows = given(row_count as usize);
        let batch = Puzzles::new(&rules, seed, rows)?.batch(count, &mut read_control(control)?)?;
        let handle = |puzzle| handle::new::<ThinkerPuzzle>((puzzle, Rules::clone(&rules)));
        out.fill(batch.into_iter().map(handle))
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
    call(|| put_records(&handle::get(puzzle)?.0.rows, out, capacity, needed))
}

/// The one code that fits the clues.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_puzzle_solution(
    puzzle: *const ThinkerPuzzle,
    out: *mut u8,
    len: u32,
) -> i32 {
    call(|| put_code(handle::get(puzzle)?.0.solution, out, len))
}

/// The seed and the difficulty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_puzzle_info(
    puzzle: *const ThinkerPuzzle,
    out: *mut ThinkerPuzzleInfo,
) -> i32 {
    call(|| {
        let (puzzle, _) = &*handle::get(puzzle)?;
        Out::record(out, "out")?.finish(ThinkerPuzzleInfo {
            size: ThinkerPuzzleInfo::SIZE,
            reserved: 0,
            seed: puzzle.seed,
            difficulty: puzzle.difficulty,
        })
    })
}

/// The puzzle with its rules and its solution, as `thinker puzzle --json` prints it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_puzzle_to_json(
    puzzle: *const ThinkerPuzzle,
    out: *mut c_char,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| {
        let (puzzle, rules) = &*handle::get(puzzle)?;
        put_text(&puzzle.to_json(rules), out, capacity, needed)
    })
}
