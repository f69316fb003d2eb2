//! The games of an evaluation while they are played.

use std::sync::Arc;

use super::evaluation::{Evaluation, Record, SCORE_WORK, Step};
use super::test_set::Secrets;
use crate::base::{Control, Error, Result, Rng, Stream, try_extend, try_push};
use crate::board::{Code, Row, Rules};
use crate::kernel::Scorer;
use crate::solver::Position;

/// More rows than any game has.
pub(super) const TO_THE_END: usize = usize::MAX;

/// Games that have had the same rows so far.
#[derive(Clone)]
pub(super) struct Branch {
    pub position: Position,
    /// Their secrets, or `None` if every candidate has its game.
    pub secrets: Option<Vec<Code>>,
    /// Their next guess, where the strategy has no say in it.
    pub opening: Option<Code>,
    /// Decides the strategy's draws.
    pub seed: u64,
    /// Whether the strategy is known to play the last candidate, and need not be asked.
    pub plays_last: bool,
}

impl Branch {
    pub fn games(&self) -> u64 {
        let listed = self.secrets.as_ref().map(|secrets| secrets.len() as u64);
        listed.unwrap_or(self.position.count().value)
    }

    fn secrets(&self, control: &mut Control) -> Result<&[Code]> {
        (self.secrets.as_deref()).map_or_else(|| self.position.codes(control), Ok)
    }

    pub fn opened(&self, opening: Option<Code>) -> Self {
        Self {
            opening,
            ..self.clone()
        }
    }

    /// Each game after each opening by itself, with fresh draws.
    pub fn each_game<'a>(
        &'a self,
        openings: &'a [Option<Code>],
        control: &mut Control,
    ) -> Result<impl Iterator<Item = Self> + use<'a>> {
        let secrets = self.secrets(control)?;
        Ok((0..openings.len() * secrets.len()).map(|game| Self {
            position: self.position.clone(),
            secrets: Some(vec![secrets[game % secrets.len()]]),
            opening: openings[game / secrets.len()],
            seed: Rng::new(self.seed, Stream::Trial, game as u64).next_u64(),
            plays_last: self.plays_last,
        }))
    }
}

/// The games that have been won, and those that wait to go on.
pub(super) struct Tally {
    evaluation: Evaluation,
    steps: Option<Vec<Step>>,
    pending: Vec<Branch>,
}

impl Tally {
    pub fn new(keeps_steps: bool) -> Self {
        Self {
            evaluation: Evaluation::new(),
            steps: keeps_steps.then(Vec::new),
            pending: Vec::new(),
        }
    }

    /// Plays the games of `branch` until they are won, or have `stop` rows and are left pending.
    /// `choose` gives the strategy's guess, and whether it is exact.
    pub fn play<E: From<Error>>(
        &mut self,
        branch: Branch,
        stop: usize,
        choose: &mut impl FnMut(&Branch, &mut Control) -> Result<(Code, bool), E>,
        control: &mut Control,
    ) -> Result<(), E> {
        let mut stack = vec![branch];
        while let Some(branch) = stack.pop() {
            let (position, turn) = (&branch.position, branch.position.rows().len() + 1);
            if turn > stop {
                self.pending.push(branch);
                continue;
            }
            let (guess, exact) = match branch.opening {
                Some(guess) => (guess, true),
                None => choose(&branch, control)?,
            };
            self.evaluation.exact &= exact;
            let next = |position, secrets| Branch {
                position,
                secrets,
                opening: None,
                ..branch
            };
            let (secrets, all) = (branch.secrets(control)?, branch.secrets.is_none());
            // A tree needs this step even if it wins no game.
            if all && secrets.binary_search(&guess).is_err() {
                self.note(secrets[0], turn, guess, control)?;
            }
            let scorer = Scorer::new(position.rules(), guess);
            for (feedback, group) in scorer.groups(secrets, control)? {
                let row = Row::new(guess, feedback);
                match group[..] {
                    _ if row.wins() => {
                        (group.iter()).try_for_each(|_| self.note(guess, turn, guess, control))?
                    }
                    [last] if all && branch.plays_last => {
                        self.note(last, turn + 1, last, control)?
                    }
                    _ if all => stack.push(next(position.narrowed_by(row, group), None)),
                    _ => stack.push(next(position.after(&[row], control)?, Some(group))),
                }
            }
        }
        Ok(())
    }

    /// Keeps a step of the game against `secret`, and counts the game if the step wins it.
    pub fn note(
        &mut self,
        secret: Code,
        turn: usize,
        guess: Code,
        control: &mut Control,
    ) -> Result<()> {
        if guess == secret {
            self.evaluation.add(turn, 1);
            control.advance(1);
        }
        if let Some(steps) = &mut self.steps {
            let turn = turn as u16;
            try_push(
                steps,
                Step {
                    secret,
                    turn,
                    guess,
                },
            )?;
        }
        control.spend(SCORE_WORK)
    }

    /// Adds the games that the threads have won, and returns those that they left pending.
    pub fn merge(&mut self, shares: Vec<Self>) -> Result<Vec<Branch>> {
        let mut pending = Vec::new();
        for share in shares {
            for (guesses, games) in (1..).zip(share.evaluation.histogram) {
                self.evaluation.add(guesses, games);
            }
            self.evaluation.exact &= share.evaluation.exact;
            if let (Some(steps), Some(more)) = (&mut self.steps, share.steps) {
                try_extend(steps, &more)?;
            }
            pending.extend(share.pending);
        }
        Ok(pending)
    }

    /// `draws` is whether the strategy drew at random.
    pub fn finish(self, rules: &Rules, secrets: &Secrets, draws: bool) -> Evaluation {
        let record = Record {
            rules: Some(rules.clone()),
            tree: None,
            steps: self.steps.map(Arc::new),
            has_every_move: !draws && *secrets == Secrets::All,
        };
        Evaluation {
            sampled: draws || matches!(secrets, Secrets::Sample(_)),
            record,
            ..self.evaluation
        }
    }
}
