//! The exact search one move at a time, for opponents and for the coach.

use std::collections::BTreeMap;

use super::problem::Shortcuts;
use super::{Outcome, SolveOptions, solve_among, solve_by_members};
use crate::board::{Code, Rules, plain_score};
use crate::control::Control;
use crate::error::{Error, Result};

/// The work that one move may take, chosen to keep it under a second.
const MOVE_WORK: u64 = 150_000_000;
/// With more scores than this, that work would not even finish the narrowest pass.
const MAX_MOVE_SCORES: u64 = 80_000_000;
/// With more guesses than this, laying them out would take much of it.
const MAX_MOVE_GUESSES: u64 = 300_000;
/// So few candidates often tell each other apart, which spares laying out all guesses.
const FEW: u64 = 8;

/// How a guess compares with perfect play, in guesses over all candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    pub best: Code,
    pub best_total: u64,
    pub played_total: u64,
}

/// The best guess for these `candidates`, which are in order, and whether it is proven. Of equal
/// guesses it prefers the smaller worst case. `None` if the position is too large for the work
/// that a move may take.
pub(crate) fn best_move(
    rules: &Rules,
    candidates: &[Code],
    unlimited: bool,
    control: &mut Control,
) -> Result<Option<(Code, bool)>> {
    let outcome = match unlimited {
        true => {
            let options = SolveOptions::default();
            uncancelled(Some(solve_among(
                rules,
                candidates,
                &options,
                Shortcuts::all(),
                control,
            )?))?
        }
        false => quickly(rules, candidates, MOVE_WORK, control)?,
    };
    Ok(outcome.map(|outcome| (outcome.opening, outcome.solution.proven)))
}

/// What `guess` loses against the best one. `None` if a quick search cannot prove it.
pub(crate) fn loss(
    rules: &Rules,
    candidates: &[Code],
    guess: Code,
    control: &mut Control,
) -> Result<Option<Loss>> {
    let mut proven = |set: &[Code]| -> Result<Option<Outcome>> {
        // The groups share one move's work between them.
        let work = MOVE_WORK * (set.len() as u64 + 8) / (candidates.len() as u64 + 8);
        Ok(quickly(rules, set, work, control)?.filter(|outcome| outcome.solution.proven))
    };
    let Some(best) = proven(candidates)? else {
        return Ok(None);
    };
    let mut groups: BTreeMap<_, Vec<Code>> = BTreeMap::new();
    for &secret in candidates.iter().filter(|&&secret| secret != guess) {
        groups
            .entry(plain_score(secret, guess))
            .or_default()
            .push(secret);
    }
    let mut played_total = candidates.len() as u64;
    for group in groups.values() {
        let Some(outcome) = proven(group)? else {
            return Ok(None);
        };
        played_total += outcome.solution.evaluation.total();
    }
    Ok(Some(Loss {
        best: best.opening,
        best_total: best.solution.evaluation.total(),
        played_total,
    }))
}

/// The best that `work` can find, if that is enough to be of use.
fn quickly(
    rules: &Rules,
    candidates: &[Code],
    work: u64,
    control: &mut Control,
) -> Result<Option<Outcome>> {
    let options = SolveOptions {
        work_limit: Some(work),
        ..SolveOptions::default()
    };
    let (size, guesses) = (candidates.len() as u64, rules.guess_count());
    let too_large = guesses > MAX_MOVE_GUESSES || size * guesses > MAX_MOVE_SCORES;
    control.step(|control| {
        if too_large || size <= FEW {
            let outcome = uncancelled(solve_by_members(rules, candidates, &options, control)?)?;
            // Short of perfect, another guess may match the total with a shorter worst case.
            let is_perfect = |outcome: &Outcome| outcome.solution.evaluation.worst() <= 2;
            if too_large || outcome.as_ref().is_some_and(is_perfect) {
                return Ok(outcome);
            }
        }
        let outcome = solve_among(rules, candidates, &options, Shortcuts::all(), control)?;
        Ok(uncancelled(Some(outcome))?.filter(|outcome| outcome.searched))
    })
}

/// A move must not depend on when the caller cancelled.
fn uncancelled(outcome: Option<Outcome>) -> Result<Option<Outcome>> {
    match outcome {
        Some(Outcome {
            cancelled: true, ..
        }) => Err(Error::Cancelled),
        _ => Ok(outcome),
    }
}
