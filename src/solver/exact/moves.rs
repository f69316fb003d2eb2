//! The exact search one move at a time, for opponents, hints and reviews.

use std::time::Duration;

use super::options::SolveOptions;
use super::problem::Shortcuts;
use super::run::{Outcome, Run};
use crate::base::{Control, Error, Result};
use crate::board::{Code, Rules};
use crate::kernel::Scorer;
use crate::solver::budget::{
    FEW_CANDIDATES, LAYOUT_WORK, MAX_SEARCHED_GUESSES, MAX_SEARCHED_SCORES, SEARCH_WORK,
    TIE_PERCENT,
};

/// How a guess compares with perfect play, in guesses over all candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    pub best: Code,
    pub best_total: u64,
    pub played_total: u64,
}

/// The best guess for these `candidates`, which are in order, and whether `work` was enough to
/// settle it. Of equal guesses it prefers the smaller worst case. `None` if the position is too
/// large for that work.
pub(crate) fn best_move(
    rules: &Rules,
    candidates: &[Code],
    work: Option<u64>,
    control: &mut Control,
) -> Result<Option<(Code, bool)>> {
    let Some(work) = work else {
        let (_, outcome) = finish(rules, candidates, &SolveOptions::default(), control)?;
        return Ok(Some((outcome.root.guess, true)));
    };
    let layout = LAYOUT_WORK * rules.guess_count().min(MAX_SEARCHED_GUESSES);
    let found = quickly(rules, candidates, work.saturating_sub(layout), control)?;
    let Some((mut run, mut outcome)) = found else {
        return Ok(None);
    };
    if outcome.proven && !run.passes.course.finished {
        run.passes.shared.allow(work / 100 * TIE_PERCENT);
        control.step(|control| run.advance(Duration::MAX, control))?;
        (run, outcome) = uncancelled(run)?;
    }
    Ok(Some((outcome.root.guess, run.passes.course.finished)))
}

/// What `guess` loses against the best one. `None` if a quick search cannot prove it.
pub(crate) fn loss(
    rules: &Rules,
    candidates: &[Code],
    guess: Code,
    control: &mut Control,
) -> Result<Option<Loss>> {
    let proven = |set: &[Code], control: &mut Control| -> Result<_> {
        // The groups share one move's work between them.
        let work = SEARCH_WORK * (set.len() as u64 + 8) / (candidates.len() as u64 + 8);
        Ok(quickly(rules, set, work, control)?.filter(|(_, outcome)| outcome.proven))
    };
    let Some((mut run, best)) = proven(candidates, control)? else {
        return Ok(None);
    };
    if let Some(played_total) = run.total_after(guess, SEARCH_WORK, control)? {
        return Ok(Some(Loss {
            best: best.root.guess,
            best_total: best.total,
            played_total,
        }));
    }
    // That search knew only the candidates as guesses, or ran out of work.
    let mut played_total = candidates.len() as u64;
    let groups = Scorer::new(rules, guess).groups(candidates, control)?;
    for (_, group) in groups.filter(|(_, group)| *group != [guess]) {
        let Some((_, outcome)) = proven(&group, control)? else {
            return Ok(None);
        };
        played_total += outcome.total;
    }
    Ok(Some(Loss {
        best: best.root.guess,
        best_total: best.total,
        played_total,
    }))
}

/// The best that `work` can find, if that is enough to be of use.
fn quickly(
    rules: &Rules,
    candidates: &[Code],
    work: u64,
    control: &mut Control,
) -> Result<Option<(Run, Outcome)>> {
    let options = SolveOptions::default().work_limit(work);
    let (size, guesses) = (candidates.len() as u64, rules.guess_count());
    let too_large = guesses > MAX_SEARCHED_GUESSES || size * guesses > MAX_SEARCHED_SCORES;
    control.step(|control| {
        if too_large || size <= FEW_CANDIDATES {
            let found = Run::of_members(rules, candidates, &options, control)?;
            let found = found.map(uncancelled).transpose()?;
            // Short of perfect, another guess may match the total with a shorter worst case.
            if too_large
                || found
                    .as_ref()
                    .is_some_and(|(_, outcome)| outcome.histogram.len() <= 2)
            {
                return Ok(found);
            }
        }
        Ok(Some(finish(rules, candidates, &options, control)?)
            .filter(|(_, outcome)| outcome.searched))
    })
}

fn finish(
    rules: &Rules,
    candidates: &[Code],
    options: &SolveOptions,
    control: &mut Control,
) -> Result<(Run, Outcome)> {
    let mut run = Run::new(rules, candidates, options, Shortcuts::all(), control)?;
    run.advance(Duration::MAX, control)?;
    uncancelled(run)
}

/// A move must not depend on when the caller cancelled.
fn uncancelled(run: Run) -> Result<(Run, Outcome)> {
    let outcome = run.outcome()?;
    match outcome.cancelled {
        true => Err(Error::Cancelled),
        false => Ok((run, outcome)),
    }
}
