//! Explains rows that no code fits: which of them may be wrong, and what they could have scored.

mod misfit;

use std::cmp::Reverse;
use std::collections::HashSet;

use self::misfit::smallest_sets;
use super::position::Position;
use crate::board::{Correction, Count, Diagnosis, Feedback, Row, Rules, Suspect};
use crate::control::Control;
use crate::error::Result;

/// The work for finding the rows, about a second. It is fixed, so that equal rows always get an
/// equal diagnosis.
const SEARCH_WORK: u64 = 1 << 30;
/// The work for counting what each suspect leaves, as [`Counter::position`] reckons it.
const COUNT_WORK: u64 = 1 << 31;

/// Diagnoses legal rows that no code fits.
pub(crate) fn diagnose(rules: &Rules, rows: &[Row]) -> Diagnosis {
    let misfits = smallest_sets(rules.secret_space(), rows, SEARCH_WORK);
    let mut diagnosis = Diagnosis {
        complete: misfits.complete,
        ..Diagnosis::default()
    };
    let mut counter = Counter { rules, work: 0 };
    for set in misfits.sets {
        match set[..] {
            [] => {}
            [_] if counter.work > COUNT_WORK => diagnosis.complete = false,
            [index] => match counter.suspect(rows, index) {
                Ok(suspect) => diagnosis.suspects.push(suspect),
                // Memory ran out. The contradiction is still the error to report.
                Err(_) => diagnosis.complete = false,
            },
            _ => diagnosis
                .sets
                .push(set.iter().map(|index| index + 1).collect()),
        }
    }
    diagnosis
}

struct Counter<'a> {
    rules: &'a Rules,
    work: u64,
}

impl Counter<'_> {
    fn suspect(&mut self, rows: &[Row], index: usize) -> Result<Suspect> {
        let Row {
            guess,
            feedback: given,
        } = rows[index];
        let mut seen = HashSet::from([rows[index]]);
        let others: Vec<Row> = rows
            .iter()
            .copied()
            .filter(|&row| seen.insert(row))
            .collect();
        let position = self.position(&others)?;
        let (groups, exact) = position.groups(guess, &mut Control::new())?;

        let mut corrections = Vec::new();
        for feedback in (0..Feedback::indexes(guess.len())).map(Feedback::from_index) {
            let row = Row::new(guess, feedback);
            let candidates = match groups.iter().find(|group| group.feedback == feedback) {
                Some(group) => Count {
                    value: group.size,
                    exact,
                },
                None if exact || feedback == given || self.rules.check_row(&row).is_err() => {
                    continue;
                }
                // A sample misses rare feedback, which may well be the true one.
                None => self.position(&[&others[..], &[row]].concat())?.count(),
            };
            if candidates.value > 0 {
                corrections.push(Correction {
                    feedback,
                    candidates,
                });
            }
        }
        corrections.sort_by_key(|fix| (slip(given, fix.feedback), Reverse(fix.candidates.value)));
        Ok(Suspect {
            row: index + 1,
            candidates: position.count(),
            corrections,
        })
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
