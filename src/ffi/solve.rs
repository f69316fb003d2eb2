//! The exact search.

use std::time::Duration;

use super::prelude::*;
use super::rules::read_rows;
use super::{ThinkerEvaluation, ThinkerRow, ThinkerRules, ThinkerTree};
use crate::{Objective, Prover, Solution, SolveOptions, solve};

/// The fewest guesses over all secrets.
pub const THINKER_OBJECTIVE_AVERAGE: u32 = 0;
/// The fewest guesses in the longest game.
pub const THINKER_OBJECTIVE_WORST: u32 = 1;

/// What thinker_solve looks for, and for how long. Zero is the default of each setting, and
/// means no limit unless it says otherwise.
#[repr(C)]
pub struct ThinkerSolveOptions {
    pub size: u32,
    /// One of THINKER_OBJECTIVE_*.
    pub objective: u32,
    /// The most guesses that any game may take from the position on.
    pub max_guesses: u32,
    /// Whether every guess must be a code that can still be the secret.
    pub consistent: u32,
    /// Stops the search after this many milliseconds.
    pub time_limit_ms: u64,
    /// Stops the search after this much work, in units of a few nanoseconds. The result is the
    /// same on every machine, and for that the search keeps to one thread.
    pub work_limit: u64,
    /// The most memory to use, in bytes. The default is 1 GB.
    pub memory_limit: u64,
}

/// What a search has shown about its tree.
#[repr(C)]
pub struct ThinkerProof {
    pub size: u32,
    /// Whether no strategy is better.
    pub proven: u32,
    /// No strategy has a smaller total or, with THINKER_OBJECTIVE_WORST, a smaller worst case.
    pub lower_bound: u64,
}

records!(ThinkerSolveOptions, ThinkerProof);

impl ThinkerSolveOptions {
    fn check(self) -> Result<SolveOptions> {
        let defaults = SolveOptions::default();
        Ok(SolveOptions {
            objective: match self.objective {
                THINKER_OBJECTIVE_AVERAGE => Objective::Average,
                THINKER_OBJECTIVE_WORST => Objective::Worst,
                other => return Err(invalid(say::unknown_constant(other, "THINKER_OBJECTIVE_"))),
            },
            max_guesses: given(self.max_guesses),
            consistent: self.consistent != 0,
            time_limit: given(self.time_limit_ms).map(Duration::from_millis),
            work_limit: given(self.work_limit),
            memory_limit: given(self.memory_limit).unwrap_or(defaults.memory_limit),
            ..defaults
        })
    }
}

impl From<&Solution> for ThinkerProof {
    fn from(solution: &Solution) -> Self {
        Self {
            size: Self::SIZE,
            proven: solution.proven.into(),
            lower_bound: solution.lower_bound,
        }
    }
}

/// Finds an optimal strategy from the position after `rows`, of which a whole game has none. The
/// limit on tries plays no part. `options`, `proof` and `evaluation` are optional.
///
/// A search that is cancelled or reaches a limit still succeeds once it has a complete tree, and
/// `proof` tells how good that is. Fails with NO_STRATEGY if none keeps within `max_guesses`,
/// with UNDECIDED if a limit stops it before it knows, at once with TOO_LARGE if the position
/// cannot fit, with WRONG_STATE if a row has won, and as thinker_solver_record does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_solve(
    rules: *const ThinkerRules,
    rows: *const ThinkerRow,
    row_count: u32,
    options: *const ThinkerSolveOptions,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerTree,
    proof: *mut ThinkerProof,
    evaluation: *mut *mut ThinkerEvaluation,
) -> i32 {
    call(|| {
        let rules = handle::get(rules)?;
        let put = solution_writer(out, proof, evaluation)?;
        let options = read_options(&rules, rows, row_count, options)?;
        put(solve(&rules, &options, &mut read_control(control)?)?)
    })
}

/// The search of thinker_solve in steps, so that it can be kept in checkpoints. A prover serves
/// one call at a time.
pub struct ThinkerProver;
handle::kind!(ThinkerProver, "prover", Exclusive<Prover>);

/// A search that has yet to start, with the arguments and refusals of thinker_solve. Its time
/// limit counts from now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_prover_new(
    rules: *const ThinkerRules,
    rows: *const ThinkerRow,
    row_count: u32,
    options: *const ThinkerSolveOptions,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerProver,
) -> i32 {
    call(|| {
        let (rules, out) = (handle::get(rules)?, Out::new(out, "out")?);
        let options = read_options(&rules, rows, row_count, options)?;
        let prover = Prover::new(&rules, &options, &mut read_control(control)?)?;
        out.finish(handle::new(prover))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn thinker_prover_free(prover: *mut ThinkerProver) -> i32 {
    handle::free(prover)
}

/// Searches until a checkpoint is due: for half a second at first, and in the end for a minute.
/// `stopped` tells whether the search has stopped, at its end, at a limit or by a cancel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_prover_advance(
    prover: *mut ThinkerProver,
    control: *const ThinkerControl,
    stopped: *mut u32,
) -> i32 {
    call(|| {
        let (mut prover, stopped) = (handle::lease(prover)?, Out::new(stopped, "stopped")?);
        stopped.finish(u32::from(prover.advance(&mut read_control(control)?)?))
    })
}

/// The finished parts of the proof and the best tree: JSON, with no NUL after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_prover_checkpoint(
    prover: *const ThinkerProver,
    out: *mut u8,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| put_list(&handle::lease(prover)?.checkpoint()?, out, capacity, needed))
}

/// Goes on from a checkpoint. Fails with NEWER_FILE, or with BAD_FILE if it is damaged or has other
/// rules or options. Tries, symbols and the limits on time, work and memory may differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_prover_resume(
    prover: *mut ThinkerProver,
    bytes: *const u8,
    byte_count: u32,
    control: *const ThinkerControl,
) -> i32 {
    call(|| {
        let mut prover = handle::lease(prover)?;
        let bytes = memory::bytes(bytes, byte_count, "bytes")?;
        Ok(prover.resume(bytes, &mut read_control(control)?)?)
    })
}

/// The best strategy so far, as thinker_solve gives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_prover_solution(
    prover: *const ThinkerProver,
    out: *mut *mut ThinkerTree,
    proof: *mut ThinkerProof,
    evaluation: *mut *mut ThinkerEvaluation,
) -> i32 {
    call(|| {
        let prover = handle::lease(prover)?;
        solution_writer(out, proof, evaluation)?(prover.solution()?)
    })
}

unsafe fn read_options(
    rules: &crate::Rules,
    rows: *const ThinkerRow,
    row_count: u32,
    options: *const ThinkerSolveOptions,
) -> Result<SolveOptions> {
    let options = memory::optional(options, || memory::record(options, "options")?.check())?;
    let rows = read_rows(rules, rows, row_count)?;
    Ok(options.unwrap_or_default().rows(rows))
}

/// Checks the places for a solution, and returns what fills them.
unsafe fn solution_writer(
    out: *mut *mut ThinkerTree,
    proof: *mut ThinkerProof,
    evaluation: *mut *mut ThinkerEvaluation,
) -> Result<impl FnOnce(Solution) -> Result> {
    let (out, proof) = (Out::new(out, "out")?, Out::optional_record(proof, "proof")?);
    Ok(move |solution: Solution| {
        proof.put(&solution);
        Out::optional(evaluation).put_with(|| handle::new(solution.evaluation));
        out.finish(handle::new(solution.tree))
    })
}
