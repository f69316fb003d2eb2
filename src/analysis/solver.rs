//! The solver: it takes rows, and gives the candidates and the next guess.

use super::diagnosis::contradiction;
use super::rating::{Advice, Appraisal, Rating, Ratings};
use crate::base::{Control, Error, Result};
use crate::board::{Code, Count, Feedback, Row, Rules, each_color};
use crate::messages::say;
use crate::solver::candidates::Position;
use crate::solver::one_step::{Measure, Rule};
use crate::strategy::{Move, Mover, Strategy};

/// Works out a secret from rows, whether they hold its own guesses or someone else's.
///
/// Its answers depend only on its rules, strategy, seed, rows and [`Solver::is_exact`]. Asking
/// twice gives the same guess.
///
/// ```
/// use thinker::{Feedback, Rules, Solver, Strategy};
///
/// let mut solver = Solver::new(&Rules::preset("mastermind")?, Strategy::Knuth, 0)?;
/// solver.record("1122".parse()?, Feedback::new(1, 1))?;
/// assert_eq!(solver.count().value, 208);
/// assert_eq!(solver.next_guess()?.pegs(), [1, 1, 3, 4]);
/// # Ok::<(), thinker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solver {
    strategy: Strategy,
    seed: u64,
    exact: bool,
    /// Never empty.
    position: Position,
}

impl Solver {
    /// A solver with no rows, on a board of up to [`MAX_CODES`](crate::MAX_CODES) secrets. The
    /// seed decides every random choice.
    pub fn new(rules: &Rules, strategy: Strategy, seed: u64) -> Result<Self> {
        strategy.check(rules)?;
        Ok(Self {
            strategy,
            seed,
            exact: false,
            position: Position::new(rules, &[], &mut Control::new())?,
        })
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> &Rules {
        self.position.rules()
    }

    /// How it chooses guesses.
    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    /// The seed of its random choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether moves and ratings are exact whatever the cost.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Asks for exact moves and ratings whatever the cost. Without this, a move that would take
    /// more than a fraction of a second is the best that a fixed amount of work finds, and says so.
    ///
    /// With it, [`Strategy::Optimal`] and [`Strategy::Hard`] fail with [`Error::TooLarge`] in a
    /// position that [`solve`](crate::solve) would refuse.
    pub fn set_exact(&mut self, exact: bool) {
        self.exact = exact;
    }

    /// The rows so far.
    pub fn rows(&self) -> &[Row] {
        self.position.rows()
    }

    /// Whether some row cracked the code.
    pub fn is_solved(&self) -> bool {
        self.rows().iter().any(Row::wins)
    }

    /// Adds a row. If no code would fit, it fails with [`Error::Contradiction`] instead.
    pub fn record(&mut self, guess: Code, feedback: Feedback) -> Result<()> {
        self.record_all(&[Row::new(guess, feedback)], &mut Control::new())
    }

    /// Adds all these rows or none. A contradiction is diagnosed over all rows together.
    pub fn record_all(&mut self, rows: &[Row], control: &mut Control) -> Result<()> {
        self.rules().check_rows(self.rows().len(), rows)?;
        control.begin(0)?;
        let position = self.position.after(rows, control)?;
        if position.is_empty() {
            return Err(contradiction(self.rules(), position.rows(), control));
        }
        self.position = position;
        Ok(())
    }

    /// Takes back the last row, and returns it.
    pub fn undo(&mut self) -> Result<Row> {
        let Some((&last, earlier)) = self.rows().split_last() else {
            return Err(Error::wrong_state(say::no_row_to_undo()));
        };
        self.position = Position::new(self.rules(), earlier, &mut Control::new())?;
        Ok(last)
    }

    /// How many codes can still be the secret. Above 2^20 it may be an estimate.
    pub fn count(&self) -> Count {
        self.position.count()
    }

    /// [`Solver::count`] without estimates, which can take seconds on the largest boards.
    pub fn exact_count(&self, control: &mut Control) -> Result<u64> {
        control.begin(self.count().value)?;
        self.position.exact_count(control)
    }

    /// The lowest `limit` candidates in order, or all if they are fewer. A list longer than
    /// [`MAX_LISTED`](crate::MAX_LISTED) is refused.
    pub fn candidates(&self, limit: usize, control: &mut Control) -> Result<Vec<Code>> {
        control.begin(0)?;
        self.position.lowest(limit, control)
    }

    /// The number, from 1, of the first row that `code` does not fit.
    pub fn ruled_out_by(&self, code: Code) -> Option<usize> {
        self.rules().ruled_out_by(self.rows(), code)
    }

    /// For each place, the colors that it can still hold.
    pub fn possible_colors(&self, control: &mut Control) -> Result<Vec<Vec<u8>>> {
        control.begin(0)?;
        let places = self.position.possible_colors(control)?.into_iter();
        Ok(places.map(|colors| each_color(colors).collect()).collect())
    }

    /// The guess that the strategy plays now.
    pub fn next_guess(&self) -> Result<Code> {
        Ok(self.next_move(&mut Control::new())?.guess)
    }

    /// [`Solver::next_guess`], with a way to cancel and with what is known about the guess.
    pub fn next_move(&self, control: &mut Control) -> Result<Move> {
        self.choose(self.strategy == Strategy::Hard, control)
    }

    /// How any legal guess would split the candidates.
    pub fn rate(&self, guess: Code, control: &mut Control) -> Result<Rating> {
        let guess = self.rules().guess(&guess)?;
        control.begin(0)?;
        let (groups, exact) = self.position.groups(guess, self.exact, control)?;
        let candidate = self.position.contains(guess);
        Ok(Rating {
            guess,
            groups,
            candidate,
            exact,
        })
    }

    /// Rates a guess beside the legal guess that tells the most.
    pub fn appraise(&self, guess: Code, control: &mut Control) -> Result<Appraisal> {
        let rating = self.rate(guess, control)?;
        let (best, exact) = self.best_by(Rule::any_guess(Measure::Entropy), control)?;
        // The best that a budget found may be worse than the guess in hand.
        let beaten = rating.bits() > best.bits();
        Ok(Appraisal {
            best: if beaten { rating.clone() } else { best },
            rating,
            exact,
        })
    }

    /// The next move, and the best candidate to hold against it if it cannot be the secret. For
    /// the last of the rules' tries, it advises a candidate whatever the strategy would play.
    pub fn advise(&self, control: &mut Control) -> Result<Advice> {
        let next = self.choose(true, control)?;
        let rival = (!next.candidate).then(|| self.best_candidate(control));
        Ok(Advice {
            best_candidate: rival.transpose()?,
            rating: self.rate(next.guess, control)?,
            exact: next.exact,
        })
    }

    /// Rates every legal guess, on boards with up to 2^20 of them.
    pub fn rate_all(&self, control: &mut Control) -> Result<Ratings> {
        Ratings::new(&self.position, control)
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The strategy's move. One who `plays_to_win` never spends the last try on a guess that
    /// cannot be the secret.
    fn choose(&self, plays_to_win: bool, control: &mut Control) -> Result<Move> {
        control.begin(0)?;
        let (mut mover, position) = (self.mover(), &self.position);
        let (mut guess, mut exact) = mover.guess(&self.strategy, self.seed, position, control)?;
        let is_last_try = self.rules().tries() == Some(self.rows().len() + 1);
        if plays_to_win && is_last_try && !position.contains(guess) {
            // All candidates have the same chance, and nothing else counts any more.
            (guess, exact) = (self.best_candidate(control)?.guess, true);
        }
        Ok(Move {
            guess,
            candidate: position.contains(guess),
            exact,
        })
    }

    fn best_candidate(&self, control: &mut Control) -> Result<Rating> {
        let rule = Rule::candidate(self.strategy.measure().unwrap_or(Measure::Entropy));
        Ok(self.best_by(rule, control)?.0)
    }

    fn best_by(&self, rule: Rule, control: &mut Control) -> Result<(Rating, bool)> {
        let mut mover = self.mover();
        let (guess, exact) = mover.one_step(rule, self.seed, &self.position, control)?;
        Ok((self.rate(guess, control)?, exact))
    }

    fn mover(&self) -> Mover<'static> {
        Mover::new(self.rules(), None, self.exact)
    }
}
