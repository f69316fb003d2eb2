//! The proof that a tree works. It shares nothing with the searches that make trees: no kernel,
//! no symmetry, only the plain scorer. The one exception is on a board too large to scan, where
//! the search for candidates finds the secrets that fit the rows at which the tree starts.

use super::evaluation::{Evaluation, SCORE_WORK};
use crate::base::{Control, Error, Result, check_limit};
use crate::board::{Code, Row};
use crate::messages::say;
use crate::solver::Tree;
use crate::solver::candidates::{MAX_CODES, Position};

/// The most secrets that are scanned one by one for those that fit, which takes a tenth of a second.
const MAX_SCANNED: u64 = 1 << 22;

impl Tree {
    /// Plays the tree against every secret that fits its [rows](Tree::rows), counting guesses
    /// from its root. The limit on tries does not apply.
    ///
    /// Fails with [`Error::StrategyFails`], naming the lowest secret that it does not crack.
    pub fn verify(&self, control: &mut Control<'_>) -> Result<Evaluation> {
        let (rules, rows) = (self.rules(), self.rows());
        check_limit(rules.secret_count(), MAX_CODES, say::large_verification)?;
        let mut evaluation = Evaluation::of_tree(self);
        let mut play = |secret: Code, control: &mut Control| {
            let scored = match rules.ruled_out_by(rows, secret) {
                Some(row) => row,
                None => {
                    let guesses = self.crack(secret)?;
                    evaluation.add(guesses, 1);
                    rows.len() + guesses
                }
            };
            control.advance(1);
            control.spend(scored as u64 * SCORE_WORK)
        };
        if rows.is_empty() || rules.secret_count() <= MAX_SCANNED {
            control.begin(rules.secret_count())?;
            rules.secrets().try_for_each(|code| play(code, control))?;
        } else {
            control.begin(0)?;
            Position::new(rules, rows, control)?.for_each_batch(control, |batch, control| {
                batch.iter().try_for_each(|&secret| play(secret, control))
            })?;
        }
        if evaluation.secrets() == 0 {
            return Err(Error::bad_file(say::tree_without_secrets()));
        }
        Ok(evaluation)
    }

    /// How many guesses the tree takes to crack `secret`.
    pub(super) fn crack(&self, secret: Code) -> Result<usize> {
        let (mut node, mut guesses) = (self.root(), 1);
        while node.guess != secret {
            let Row { guess, feedback } = self.rules().row(secret, node.guess);
            node = node.after(feedback).ok_or_else(|| {
                let feedback = self.rules().describe_feedback(feedback);
                Error::strategy_fails(secret, say::dead_end(guesses, guess, feedback))
            })?;
            guesses += 1;
        }
        Ok(guesses)
    }
}
