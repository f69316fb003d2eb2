//! Plays a strategy against every secret, or against a test set.
//!
//! Games that have had the same feedback are in the same position, so each position is solved once
//! for all its games. Only strategies that draw at random play each game by itself.

use std::cmp::Reverse;
use std::sync::Mutex;

use super::evaluation::Evaluation;
use super::tally::{Branch, TO_THE_END, Tally};
use super::test_set::Secrets;
use crate::base::{Control, Error, Result, check_limit, setters};
use crate::board::{Code, MAX_ROWS, Row, Rules};
use crate::messages::say;
use crate::solver::one_step::GuessTable;
use crate::solver::{Position, Tree};
use crate::strategy::{Mover, Strategy};

/// The most legal guesses on a board where every secret is played. On a larger one, the moves for
/// a test set are those that a solver finds within its budget.
const MAX_EVALUATED: u64 = 1 << 20;
/// The most games that are played one by one.
const MAX_TRIALS: u64 = 1 << 17;
/// The most openings that [`Opening::All`] tries.
const MAX_OPENINGS: u64 = 10_000;
/// Up to this many secrets, [`compare`] tries all openings of `original`.
const QUICK_OPENINGS: u64 = 1296;
/// Up to this many secrets, `optimal` is evaluated with exact moves whatever the cost.
const SOLVABLE: u64 = 5040;

/// The first guess of the games in an evaluation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opening {
    /// The strategy chooses.
    #[default]
    Own,
    /// This guess.
    Code(Code),
    /// Each legal secret in turn, which gives the exact distribution for a random opening.
    All,
}

/// The settings of [`evaluate`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EvaluateOptions {
    /// The first guess.
    pub opening: Opening,
    /// Decides a sample of secrets, and the draws of a strategy that makes any. Each game gets
    /// fresh ones.
    pub seed: u64,
    /// The secrets to play against.
    pub secrets: Secrets,
}

setters!(EvaluateOptions: opening: Opening, seed: u64, secrets: Secrets);

/// Plays a strategy with no limit on tries: against every secret on boards of up to 2^20 codes, or
/// against a test set on any board that the computer plays.
///
/// ```
/// use thinker::{Control, EvaluateOptions, Rules, Strategy, evaluate};
///
/// let rules = Rules::preset("mastermind")?;
/// let knuth = evaluate(&rules, &Strategy::Knuth, &EvaluateOptions::default(), &mut Control::new())?;
/// assert_eq!((knuth.total(), knuth.worst()), (5801, 5));
/// assert_eq!(knuth.tree(&mut Control::new())?.guess_after(&[]), Some("1122".parse()?));
/// # Ok::<(), thinker::Error>(())
/// ```
pub fn evaluate(
    rules: &Rules,
    strategy: &Strategy,
    options: &EvaluateOptions,
    control: &mut Control,
) -> Result<Evaluation> {
    strategy.check_whole_games(rules)?;
    if let Strategy::Tree(tree) = strategy {
        return options.follow(rules, tree, control);
    }
    let (mut root, openings) = options.start(rules, control)?;
    root.plays_last = true;
    let games = root.games() * openings.len() as u64;
    let draws = options.draws(strategy);
    if draws {
        check_limit(games, MAX_TRIALS, say::many_trials)?;
    }
    control.begin(games)?;
    let small = rules.guess_count() <= MAX_EVALUATED;
    let table = strategy.measure().filter(|_| small);
    let table = table
        .map(|measure| GuessTable::new(rules.guess_space(), measure, control))
        .transpose()?;
    let unlimited = match strategy {
        Strategy::Hard => false,
        Strategy::Optimal => rules.secret_count() <= SOLVABLE,
        _ => small,
    };

    let mut branches: Box<dyn Iterator<Item = Branch> + Send> = match draws {
        true => Box::new(root.each_game(&openings, control)?),
        false => Box::new(openings.iter().map(|&opening| root.opened(opening))),
    };
    // From a single position, the threads share out the games anew after each of the first moves,
    // until there are enough to keep them busy. On a large board, the positions after two moves
    // would not all fit in memory.
    let stops: &[usize] = match small {
        _ if draws || openings.len() > 1 => &[TO_THE_END],
        true => &[1, 2, TO_THE_END],
        false => &[1, TO_THE_END],
    };
    let mut tally = options.tally();
    for &stop in stops {
        let queue = Mutex::new(branches);
        let take = || queue.lock().ok()?.next();
        let shares = control.parallel(|control| {
            let mut mover = Mover::new(rules, table.as_ref(), unlimited);
            let mut choose = |branch: &Branch, control: &mut Control| {
                control.step(|c| mover.guess(strategy, branch.seed, &branch.position, c))
            };
            let mut share = options.tally();
            while let Some(branch) = take() {
                share.play(branch, stop, &mut choose, control)?;
            }
            Ok(share)
        })?;
        let mut pending = tally.merge(shares)?;
        // The largest first, so that no thread is left alone with one at the end.
        pending.sort_by_key(|branch| Reverse(branch.games()));
        branches = Box::new(pending.into_iter());
    }
    Ok(tally.finish(rules, &options.secrets, draws))
}

/// [`EvaluateOptions::compare`] with the default options.
pub fn compare(
    rules: &Rules,
    strategies: &[Strategy],
    control: &mut Control,
) -> Result<Vec<Evaluation>> {
    EvaluateOptions::default().compare(rules, strategies, control)
}

/// [`EvaluateOptions::evaluate_with`] with the default options.
///
/// ```
/// use thinker::{Control, Error, Rules, evaluate_with};
///
/// let first = |_: &[_], candidates: &[_]| Ok::<_, Error>(candidates[0]);
/// assert_eq!(evaluate_with(&Rules::default(), first, &mut Control::new())?.total(), 1493);
/// # Ok::<(), Error>(())
/// ```
pub fn evaluate_with<E: From<Error>>(
    rules: &Rules,
    strategy: impl FnMut(&[Row], &[Code]) -> Result<Code, E>,
    control: &mut Control,
) -> Result<Evaluation, E> {
    EvaluateOptions::default().evaluate_with(rules, strategy, control)
}

impl EvaluateOptions {
    /// Evaluates strategies for a comparison. Against every secret of a small board, `original`
    /// gets its exact distribution over all openings, unless it is given one.
    pub fn compare(
        &self,
        rules: &Rules,
        strategies: &[Strategy],
        control: &mut Control,
    ) -> Result<Vec<Evaluation>> {
        let plain = self.opening == Opening::Own && self.secrets == Secrets::All;
        let evaluations = strategies.iter().map(|strategy| match strategy {
            Strategy::Original if plain && rules.secret_count() <= QUICK_OPENINGS => {
                let options = self.clone().opening(Opening::All);
                evaluate(rules, strategy, &options, control)
            }
            _ => evaluate(rules, strategy, self, control),
        });
        evaluations.collect()
    }

    /// Evaluates a strategy of your own. It is asked once for each position, with the rows so far
    /// and the candidates in order. Of more than 2^20 candidates it gets a sample, and the
    /// evaluation is then not `exact`. An illegal guess, or a game that passes
    /// [`MAX_ROWS`](crate::MAX_ROWS) rows, gives [`Error::StrategyFails`].
    pub fn evaluate_with<E: From<Error>>(
        &self,
        rules: &Rules,
        mut strategy: impl FnMut(&[Row], &[Code]) -> Result<Code, E>,
        control: &mut Control,
    ) -> Result<Evaluation, E> {
        let (root, openings) = self.start(rules, control)?;
        control.begin(root.games() * openings.len() as u64)?;
        let mut tally = self.tally();
        let mut ask = |Branch { position, .. }: &Branch, control: &mut Control| -> Result<_, E> {
            let (mut candidates, mut sample) = (position.codes(control)?, Vec::new());
            if !position.is_listed() {
                sample.extend_from_slice(candidates);
                sample.sort_unstable();
                sample.dedup();
                candidates = &sample;
            }
            let fails = |reason| Error::strategy_fails(candidates[0], reason);
            if position.rows().len() == MAX_ROWS {
                return Err(fails(say::never_wins(MAX_ROWS)).into());
            }
            let guess = strategy(position.rows(), candidates)?;
            let turn = position.rows().len() + 1;
            let illegal = |cause| fails(say::illegal_guess(turn, guess, cause));
            rules.guess(&guess).map_err(illegal)?;
            // The strategy's own time is unknown, so look at the clock after each call.
            control.poll()?;
            Ok((guess, position.is_listed()))
        };
        for opening in openings {
            tally.play(root.opened(opening), TO_THE_END, &mut ask, control)?;
        }
        Ok(tally.finish(rules, &self.secrets, false))
    }

    /// Whether the evaluation of `strategy` will have a [tree](Evaluation::tree).
    pub fn gives_tree(&self, strategy: &Strategy) -> bool {
        self.secrets == Secrets::All && self.opening != Opening::All && !self.draws(strategy)
    }

    fn draws(&self, strategy: &Strategy) -> bool {
        strategy.draws_at_random(usize::from(self.opening != Opening::Own))
    }

    /// Evaluates a tree, which takes no search.
    fn follow(&self, rules: &Rules, tree: &Tree, control: &mut Control) -> Result<Evaluation> {
        if self.opening != Opening::Own {
            return Err(Error::invalid(say::tree_has_opening()));
        }
        let Some(secrets) = self.secrets.list(rules, self.seed, control)? else {
            let mut evaluation = tree.verify(control)?;
            evaluation.record.rules = Some(rules.clone());
            return Ok(evaluation);
        };
        control.begin(secrets.len() as u64)?;
        let mut tally = self.tally();
        for secret in secrets {
            tally.note(secret, tree.crack(secret)?, secret, control)?;
        }
        Ok(tally.finish(rules, &self.secrets, false))
    }

    /// All games before their first guess, and each guess that is to open them.
    fn start(&self, rules: &Rules, control: &mut Control) -> Result<(Branch, Vec<Option<Code>>)> {
        if self.secrets == Secrets::All {
            check_limit(rules.guess_count(), MAX_EVALUATED, say::large_evaluation)?;
        }
        let root = Branch {
            position: Position::new(rules, &[], control)?,
            secrets: self.secrets.list(rules, self.seed, control)?,
            opening: None,
            seed: self.seed,
            plays_last: false,
        };
        let openings = match self.opening {
            Opening::Own => vec![None],
            Opening::Code(guess) => vec![Some(rules.guess(&guess)?)],
            Opening::All => {
                check_limit(rules.secret_count(), MAX_OPENINGS, say::many_openings)?;
                rules.secrets().map(Some).collect()
            }
        };
        Ok((root, openings))
    }

    /// Over all openings, there are too many games to keep.
    fn tally(&self) -> Tally {
        Tally::new(self.opening != Opening::All)
    }
}
