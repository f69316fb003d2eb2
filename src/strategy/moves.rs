//! Turns a strategy and a position into a move.

use super::levels::{EASY, MEDIUM, disguise, from_memory};
use super::names::Strategy;
use crate::base::{Control, Error, Result, Rng, Stream};
use crate::board::{Code, Row, Rules};
use crate::kernel::Kernel;
use crate::messages::say;
use crate::solver::budget::{ONE_STEP_WORK, SEARCH_WORK};
use crate::solver::one_step::{Chooser, GuessTable, Measure, Rule, good_guess};
use crate::solver::{Openings, Position, exact};

/// A guess that a strategy chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The code to play.
    pub guess: Code,
    /// Whether the guess can be the secret.
    pub candidate: bool,
    /// False if the strategy's own choice was out of reach, and this is the best that a fixed
    /// amount of work found.
    pub exact: bool,
}

/// Makes moves on one board. A move depends only on the strategy, the seed and the position.
pub(crate) struct Mover<'a> {
    chooser: Chooser<'a>,
    /// Whether to find exact moves whatever the cost.
    unlimited: bool,
}

impl<'a> Mover<'a> {
    pub fn new(rules: &Rules, table: Option<&'a GuessTable>, unlimited: bool) -> Self {
        Self {
            chooser: Chooser::new(Kernel::detect(), rules.guess_space(), table),
            unlimited,
        }
    }

    /// The guess, and whether it is exact. The position must not be empty.
    pub fn guess(
        &mut self,
        strategy: &Strategy,
        seed: u64,
        position: &Position,
        control: &mut Control,
    ) -> Result<(Code, bool)> {
        let rows = position.rows();
        let guess = match strategy {
            Strategy::Knuth | Strategy::MostParts | Strategy::ExpectedSize | Strategy::Entropy => {
                let measure = strategy.measure().expect("a one-step rule has a measure");
                return self.one_step(Rule::any_guess(measure), seed, position, control);
            }
            Strategy::Original if !rows.is_empty() => {
                return self.one_step(Rule::candidate(Measure::Largest), seed, position, control);
            }
            Strategy::Optimal => return self.optimal(seed, position, control),
            // The optimal guess as seen through a relabeling, which decides among equally good ones.
            Strategy::Hard => {
                let relabeling = disguise(position.rules(), seed);
                let (guess, exact) =
                    self.optimal(seed, &position.relabeled(&relabeling)?, control)?;
                return Ok((relabeling.inverse().apply(guess), exact));
            }
            Strategy::Original | Strategy::Random => position.draw(&mut draws(seed, rows)),
            Strategy::First => position.lowest(1, control)?[0],
            Strategy::Easy => from_memory(&EASY, position, &mut draws(seed, rows), control)?,
            Strategy::Medium => from_memory(&MEDIUM, position, &mut draws(seed, rows), control)?,
            Strategy::Tree(tree) => {
                let guess = tree.guess_after(rows);
                guess.ok_or_else(|| Error::wrong_state(say::off_the_tree()))?
            }
        };
        Ok((guess, true))
    }

    /// The best guess by `rule`, and whether it is exact.
    pub fn one_step(
        &mut self,
        rule: Rule,
        seed: u64,
        position: &Position,
        control: &mut Control,
    ) -> Result<(Code, bool)> {
        static KNOWN: Openings<(Rule, bool), Option<Code>> = Openings::new();
        let (chooser, unlimited) = (&mut self.chooser, self.unlimited);
        let exact = KNOWN.answer(position, (rule, unlimited), || {
            if position.is_listed() {
                let pairs = ONE_STEP_WORK / position.rules().pegs().pow(2) as u64;
                let (codes, budget) = (position.codes(control)?, (!unlimited).then_some(pairs));
                chooser.choose(rule, position.rows(), codes, budget, control)
            } else if unlimited {
                chooser.choose_streaming(rule, position, control).map(Some)
            } else {
                Ok(None)
            }
        })?;
        if let Some(guess) = exact {
            return Ok((guess, true));
        }
        let rng = &mut draws(seed, position.rows());
        let guess = good_guess(&mut self.chooser, rule, position, rng, control)?;
        Ok((guess, false))
    }

    fn optimal(
        &mut self,
        seed: u64,
        position: &Position,
        control: &mut Control,
    ) -> Result<(Code, bool)> {
        static KNOWN: Openings<bool, Option<(Code, bool)>> = Openings::new();
        let fits = exact::check_size(position.count().value);
        if self.unlimited {
            fits.clone()?;
        }
        let search = || {
            let codes = position.codes(control)?;
            let work = (!self.unlimited).then_some(SEARCH_WORK);
            exact::best_move(position.rules(), codes, work, control)
        };
        if fits.is_ok()
            && let Some(best) = KNOWN.answer(position, self.unlimited, search)?
        {
            return Ok(best);
        }
        let (guess, _) =
            self.one_step(Rule::any_guess(Measure::Entropy), seed, position, control)?;
        Ok((guess, false))
    }
}

/// Each move has its own draws, so that asking twice or undoing a row changes nothing.
fn draws(seed: u64, rows: &[Row]) -> Rng {
    Rng::new(seed, Stream::Move, rows.len() as u64)
}
