//! Explains rows that no code fits: which of them may be wrong, and what they could have scored.

mod misfit;

use std::cmp::Reverse;
use std::collections::HashSet;

use self::misfit::smallest_sets;
use super::position::Position;
use crate::board::{Correction, Count, Diagnosis, Feedback, Row, Rules, Suspect, plain_score};
use crate::control::Control;
use crate::error::Result;

/// The work for finding the rows, about half a second. It is fixed, so that equal rows always get an
/// equal diagnosis.
const SEARCH_WORK: u64 = 1 << 30;
/// The work for counting what each suspect leaves, as [`Counter::position`] reckons it.
const COUNT_WORK: u64 = 1 << 31;

/// Diagnoses legal rows that no code fits.
pub(crate) fn diagnose(rules: &Rules, rows: &[Row]) -> Diagnosis {
    let mut counter = Counter {
        rules,
        rows,
        work: 0,
    };
    // Where two rows clash, no other can be a suspect. A search would be slow to see that.
    if let Some(pair) = find_clash(rows) {
        let diagnosis = counter.diagnose(&pair);
        if !diagnosis.suspects.is_empty() {
            return diagnosis;
        }
    }
    let misfits = smallest_sets(rules.secret_space(), rows, SEARCH_WORK);
    let (singles, sets): (Vec<_>, Vec<_>) = misfits.sets.into_iter().partition(|set| set.len() < 2);
    let numbered = |set: &Vec<usize>| set.iter().map(|index| index + 1).collect();
    let mut diagnosis = counter.diagnose(&singles.concat());
    diagnosis.sets = sets.iter().map(numbered).collect();
    diagnosis.complete &= misfits.complete;
    diagnosis
}

/// The indexes of two rows that [`clash`].
fn find_clash(rows: &[Row]) -> Option<[usize; 2]> {
    (0..rows.len()).find_map(|second| {
        let first = rows[..second]
            .iter()
            .position(|row| clash(row, &rows[second]))?;
        Some([first, second])
    })
}

/// Whether two rows plainly cannot both be right. Alike guesses earn alike feedback, and unlike
/// ones cannot both come close. That holds for black pegs, and for matched ones.
fn clash(a: &Row, b: &Row) -> bool {
    let (pegs, shared) = (a.guess.len() as u8, plain_score(a.guess, b.guess));
    let apart = |a: u8, b: u8, shared: u8| a.abs_diff(b) > pegs - shared || a + b > pegs + shared;
    apart(a.feedback.black, b.feedback.black, shared.black)
        || apart(a.feedback.matched(), b.feedback.matched(), shared.matched())
}

/// Counts the codes that are left without a row.
struct Counter<'a> {
    rules: &'a Rules,
    rows: &'a [Row],
    work: u64,
}

impl Counter<'_> {
    /// The suspects among the rows at `indexes`.
    fn diagnose(&mut self, indexes: &[usize]) -> Diagnosis {
        let mut diagnosis = Diagnosis {
            complete: true,
            ..Diagnosis::default()
        };
        for &index in indexes {
            match (self.work <= COUNT_WORK).then(|| self.suspect(index)) {
                Some(Ok(suspect)) => diagnosis.suspects.extend(suspect),
                // Work or memory ran out. The contradiction is still the error to report.
                _ => diagnosis.complete = false,
            }
        }
        diagnosis
    }

    /// `None` if nothing fits even without this row.
    fn suspect(&mut self, index: usize) -> Result<Option<Suspect>> {
        let mut seen = HashSet::new();
        let mut others = [&self.rows[..index], &self.rows[index + 1..]].concat();
        others.retain(|&row| seen.insert(row));
        if find_clash(&others).is_some() {
            return Ok(None);
        }
        let position = self.position(&others)?;
        if position.is_empty() {
            return Ok(None);
        }
        Ok(Some(Suspect {
            row: index + 1,
            candidates: position.count(),
            corrections: self.corrections(self.rows[index], &position)?,
        }))
    }

    fn corrections(&mut self, given: Row, position: &Position) -> Result<Vec<Correction>> {
        let (groups, exact) = position.groups(given.guess, &mut Control::new())?;
        let mut corrections = Vec::new();
        for feedback in (0..Feedback::indexes(given.guess.len())).map(Feedback::from_index) {
            let row = Row::new(given.guess, feedback);
            let candidates = match groups.iter().find(|group| group.feedback == feedback) {
                Some(group) => Count {
                    value: group.size,
                    exact,
                },
                None if exact || row == given || self.rules.check_row(&row).is_err() => continue,
                None if position.rows().iter().any(|other| clash(other, &row)) => continue,
                // A sample misses rare feedback, which may well be the true one.
                None => self.position(&[position.rows(), &[row]].concat())?.count(),
            };
            if candidates.value > 0 {
                corrections.push(Correction {
                    feedback,
                    candidates,
                });
            }
        }
        corrections.sort_by_key(|fix| {
            (
                slip(given.feedback, fix.feedback),
                Reverse(fix.candidates.value),
            )
        });
        Ok(corrections)
    }

    /// A position costs more on a bigger board, and with more candidates and rows.
    fn position(&mut self, rows: &[Row]) -> Result<Position> {
        let position = Position::new(self.rules, rows, &mut Control::new())?;
        let codes = self.rules.secret_count().min(1 << 16) + position.count().value.min(1 << 20);
        self.work += codes * (32 + rows.len() as u64);
        Ok(position)
    }
}

/// How far apart two replies are: first the key pegs to add, remove or swap for the other color,
/// then the change in the two counts.
fn slip(a: Feedback, b: Feedback) -> (u8, u8) {
    let (black, white) = (a.black.abs_diff(b.black), a.white.abs_diff(b.white));
    (
        black.max(white).max(a.matched().abs_diff(b.matched())),
        black + white,
    )
}
