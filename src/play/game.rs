//! A duel or a solo game: whose turn it is, who has won, and who may see what.

use std::cmp::Ordering;
use std::fmt;

use super::player::Player;
use crate::analysis::{Advice, RowReview, Solver, review};
use crate::base::{Control, Error, Result, Rng, Stream};
use crate::board::{Code, Feedback, MAX_ROWS, Row, Rules};
use crate::messages::say;
use crate::solver::Position;
use crate::strategy::Strategy;

/// What a game waits for. Seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The person in this seat has yet to hide a secret.
    Hide(usize),
    /// The player in this seat guesses next.
    Guess(usize),
    /// No move is left, and the secrets are shown.
    Over,
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This seat cracked its code in an earlier round than the other, or alone, or the other
    /// seat resigned.
    Won(usize),
    /// Both seats cracked their codes in the same round, or neither did.
    Draw,
    /// The only player ran out of tries or resigned.
    Lost,
}

/// What the computer played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ComputerMove {
    /// Its guess, and the feedback.
    pub row: Row,
    /// False if the guess is the best that a fixed amount of work found.
    pub exact: bool,
}

/// A duel between two seats, or a solo game in seat 0.
///
/// A round is one guess by each seat, seat 0 first. A person who has lost may play out the
/// remaining rows, so [`Game::outcome`] can be known before [`Game::is_over`].
///
/// ```
/// use thinker::{Control, Game, Player, Rules, Strategy, Turn};
///
/// let rules = Rules::default();
/// let mut game = Game::duel(&rules, [Player::Person, Player::Computer(Strategy::Original)], 7)?;
/// game.hide(0, rules.parse_secret("2461")?)?;
/// game.guess(rules.parse_guess("1234")?)?;
/// game.play_computer(&mut Control::new())?;
/// assert_eq!(game.turn(), Turn::Guess(0));
/// assert!(game.secret(1).is_err());
/// # Ok::<(), thinker::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seed: u64,
    exact: bool,
    players: Vec<Player>,
    /// The code that each seat hid. Alone, a seat is its own opponent.
    pub(crate) secrets: Vec<Option<Code>>,
    /// The guesses that each seat made.
    pub(crate) rows: Vec<Vec<Row>>,
    pub(crate) resigned: Option<usize>,
}

impl Game {
    /// A duel. The seed decides the computer's secrets and guesses, so it replays the game.
    pub fn duel(rules: &Rules, players: [Player; 2], seed: u64) -> Result<Self> {
        let [first, second] = players;
        Self::new(rules, first, Some(second), seed)
    }

    /// One player against a secret drawn from the seed.
    pub fn solo(rules: &Rules, player: Player, seed: u64) -> Result<Self> {
        Self::new(rules, player, None, seed)
    }

    /// A duel, or without a `second` player a solo game.
    pub(crate) fn new(
        rules: &Rules,
        first: Player,
        second: Option<Player>,
        seed: u64,
    ) -> Result<Self> {
        let players = Vec::from_iter([first].into_iter().chain(second));
        let mut game = Self {
            rules: rules.clone(),
            seed,
            exact: false,
            secrets: vec![None; players.len()],
            rows: vec![Vec::new(); players.len()],
            resigned: None,
            players,
        };
        for seat in game.seats() {
            if let Player::Computer(strategy) = &game.players[seat] {
                game.check_opponent(strategy)?;
            }
            if !game.chooses_secret(seat) {
                game.secrets[seat] = Some(game.drawn_secret(seat));
            }
        }
        Ok(game)
    }

    /// Refuses now what would otherwise fail in the middle of the game.
    fn check_opponent(&self, strategy: &Strategy) -> Result<()> {
        strategy.check_whole_games(&self.rules)?;
        Position::check_size(&self.rules)?;
        match strategy {
            // Each secret needs a node of its own, so this takes no longer than loading did.
            Strategy::Tree(tree) => tree.verify(&mut Control::new()).map(drop),
            _ => Ok(()),
        }
    }

    /// The rules of this game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seed that replays this game. It gives away every secret that was drawn from it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The player in each seat: two in a duel, one in a solo game.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Asks for exact computer moves and hints whatever they cost, as [`Solver::set_exact`] does.
    pub fn set_exact(&mut self, exact: bool) {
        self.exact = exact;
    }

    /// Whether exact moves were asked for.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The player in `seat`.
    pub fn player(&self, seat: usize) -> Result<&Player> {
        self.check_seat(seat)?;
        Ok(&self.players[seat])
    }

    /// The guesses that `seat` has made, with their feedback.
    pub fn rows(&self, seat: usize) -> Result<&[Row]> {
        self.check_seat(seat)?;
        Ok(&self.rows[seat])
    }

    /// What the game waits for.
    pub fn turn(&self) -> Turn {
        if self.resigned.is_some() {
            return Turn::Over;
        }
        if let Some(seat) = self.secrets.iter().position(Option::is_none) {
            return Turn::Hide(seat);
        }
        let next = match self.verdict() {
            None => self.seats().min_by_key(|&seat| self.rows[seat].len()),
            Some(_) => self.seats().find(|&seat| self.may_play_on(seat)),
        };
        next.map_or(Turn::Over, Turn::Guess)
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.turn() == Turn::Over
    }

    /// How the game was decided, once it is.
    pub fn outcome(&self) -> Option<Outcome> {
        let forfeit = |seat| match self.is_solo() {
            true => Outcome::Lost,
            false => Outcome::Won(self.opponent(seat)),
        };
        self.verdict().or(self.resigned.map(forfeit))
    }

    /// The code that `seat` hid. Until the game is over, only a person who faces the computer
    /// may see their own. In a solo game, this is the one secret.
    pub fn secret(&self, seat: usize) -> Result<Code> {
        self.check_seat(seat)?;
        let own = self.is_person(seat) && !self.is_person(self.opponent(seat));
        match self.secrets[seat] {
            None => Err(Error::wrong_state(say::no_secret_yet())),
            Some(secret) if own || self.is_over() => Ok(secret),
            Some(_) => Err(Error::wrong_state(say::secret_stays_hidden())),
        }
    }

    /// The code that `seat` guesses at, when [`Game::secret`] would show it.
    pub fn target(&self, seat: usize) -> Result<Code> {
        self.check_seat(seat)?;
        self.secret(self.opponent(seat))
    }

    /// Hides the secret of `seat`. Until the first guess, this can also replace a secret, even
    /// one that was drawn from the seed.
    pub fn hide(&mut self, seat: usize, secret: Code) -> Result<()> {
        self.check_seat(seat)?;
        self.check_running()?;
        if self.last_guesser().is_some() {
            return Err(Error::wrong_state(say::secret_is_fixed()));
        }
        self.secrets[seat] = Some(self.rules.secret(&secret)?);
        Ok(())
    }

    /// Hides a secret drawn from the seed.
    pub fn hide_random(&mut self, seat: usize) -> Result<()> {
        self.check_seat(seat)?;
        self.hide(seat, self.drawn_secret(seat))
    }

    /// Plays a guess for the person whose turn it is. A refused guess costs no try.
    pub fn guess(&mut self, guess: Code) -> Result<Feedback> {
        if !self.is_person(self.guesser()?) {
            return Err(Error::wrong_state(say::computers_turn()));
        }
        Ok(self.play(guess)?.feedback)
    }

    /// Plays the computer's guess.
    pub fn play_computer(&mut self, control: &mut Control<'_>) -> Result<ComputerMove> {
        let seat = self.guesser()?;
        let Player::Computer(strategy) = &self.players[seat] else {
            return Err(Error::wrong_state(say::persons_turn()));
        };
        let solver = self.solver_with(seat, strategy.clone(), control)?;
        let next = solver.next_move(control)?;
        Ok(ComputerMove {
            row: self.play(next.guess)?,
            exact: next.exact,
        })
    }

    /// Scores a guess for the seat whose turn it is, whoever sits there.
    pub(crate) fn play(&mut self, guess: Code) -> Result<Row> {
        let seat = self.guesser()?;
        let target = self.secrets[self.opponent(seat)].expect("guesses follow both secrets");
        let row = self.rules.row(target, self.rules.guess(&guess)?);
        self.rows[seat].push(row);
        Ok(row)
    }

    /// Ends the game. `seat` loses it, unless it was already decided.
    pub fn resign(&mut self, seat: usize) -> Result<()> {
        self.check_seat(seat)?;
        self.check_running()?;
        self.resigned = Some(seat);
        Ok(())
    }

    /// The seat that resigns unless one is named: a person's, and of two, the one to move.
    #[cfg(feature = "cli")]
    pub(crate) fn resigning_seat(&self) -> usize {
        match self.turn() {
            Turn::Hide(seat) | Turn::Guess(seat) if self.is_person(seat) => seat,
            _ => self.seats().find(|&seat| self.is_person(seat)).unwrap_or(0),
        }
    }

    /// Takes back a person's last decision (a resignation, a guess or a secret) and the computer's
    /// guesses since. The computer will play those same guesses again.
    pub fn undo(&mut self) -> Result<()> {
        if self.resigned.take().is_some() {
            return Ok(());
        }
        let guessed = |seat| self.is_person(seat) && !self.rows[seat].is_empty();
        if self.seats().any(guessed) {
            while let Some(seat) = self.last_guesser() {
                self.rows[seat].pop();
                if self.is_person(seat) {
                    break;
                }
            }
            return Ok(());
        }
        let hid = |&seat: &usize| self.chooses_secret(seat) && self.secrets[seat].is_some();
        let seat = self.seats().rfind(hid);
        self.secrets[seat.ok_or_else(|| Error::wrong_state(say::no_move_to_undo()))?] = None;
        self.rows.iter_mut().for_each(Vec::clear);
        Ok(())
    }

    /// The best guess for the seat whose turn it is, from its rows alone.
    pub fn hint(&self, control: &mut Control<'_>) -> Result<Advice> {
        self.solver_with(self.guesser()?, Strategy::Optimal, control)?
            .advise(control)
    }

    /// The [`review()`] of the guesses that `seat` has made so far.
    pub fn review(&self, seat: usize, control: &mut Control<'_>) -> Result<Vec<RowReview>> {
        review(self.rules(), self.rows(seat)?, control)
    }

    /// A solver that knows what `seat` knows: its rows, and no secret.
    pub fn solver(&self, seat: usize, strategy: Strategy) -> Result<Solver> {
        self.solver_with(seat, strategy, &mut Control::new())
    }

    fn solver_with(
        &self,
        seat: usize,
        strategy: Strategy,
        control: &mut Control<'_>,
    ) -> Result<Solver> {
        let rows = self.rows(seat)?;
        let seed = Rng::new(self.seed, Stream::Seat, seat as u64).next_u64();
        let mut solver = Solver::new(&self.rules, strategy, seed)?;
        solver.set_exact(self.exact);
        solver.record_all(rows, control)?;
        Ok(solver)
    }

    /// What the rows decide. Only whole rounds count.
    fn verdict(&self) -> Option<Outcome> {
        let rounds = self.rows.iter().map(Vec::len).min()?;
        let cracked = |seat: usize| self.rows[seat][..rounds].last().is_some_and(Row::wins);
        let out_of_tries = rounds == self.tries();
        if self.is_solo() {
            let lost = out_of_tries.then_some(Outcome::Lost);
            return cracked(0).then_some(Outcome::Won(0)).or(lost);
        }
        match cracked(0).cmp(&cracked(1)) {
            Ordering::Greater => Some(Outcome::Won(0)),
            Ordering::Less => Some(Outcome::Won(1)),
            Ordering::Equal => (cracked(0) || out_of_tries).then_some(Outcome::Draw),
        }
    }

    fn may_play_on(&self, seat: usize) -> bool {
        let rows = &self.rows[seat];
        self.is_person(seat) && rows.len() < self.tries() && !rows.last().is_some_and(Row::wins)
    }

    fn guesser(&self) -> Result<usize> {
        match self.turn() {
            Turn::Guess(seat) => Ok(seat),
            Turn::Hide(_) => Err(Error::wrong_state(say::secret_due())),
            Turn::Over => Err(Error::wrong_state(say::game_over())),
        }
    }

    /// The seat with more rows moved last, and of two with as many, the later one.
    fn last_guesser(&self) -> Option<usize> {
        self.seats()
            .filter(|&seat| !self.rows[seat].is_empty())
            .max_by_key(|&seat| self.rows[seat].len())
    }

    /// Drawn for the seat that guesses at it, so that a seed sets seat 0 the same task in a duel
    /// and alone.
    fn drawn_secret(&self, seat: usize) -> Code {
        let mut rng = Rng::new(self.seed, Stream::Secret, self.opponent(seat) as u64);
        self.rules.random_secret(&mut rng)
    }

    fn tries(&self) -> usize {
        self.rules.tries().unwrap_or(MAX_ROWS)
    }

    pub(crate) fn seats(&self) -> std::ops::Range<usize> {
        0..self.players.len()
    }

    pub(crate) fn opponent(&self, seat: usize) -> usize {
        self.players.len() - 1 - seat
    }

    fn is_solo(&self) -> bool {
        self.players.len() == 1
    }

    pub(crate) fn is_person(&self, seat: usize) -> bool {
        self.players[seat] == Player::Person
    }

    pub(crate) fn chooses_secret(&self, seat: usize) -> bool {
        self.is_person(seat) && !self.is_solo()
    }

    fn check_seat(&self, seat: usize) -> Result<()> {
        if self.seats().contains(&seat) {
            return Ok(());
        }
        Err(Error::invalid(match self.is_solo() {
            true => say::no_solo_seat(seat),
            false => say::no_duel_seat(seat),
        }))
    }

    fn check_running(&self) -> Result<()> {
        match self.is_over() {
            true => Err(Error::wrong_state(say::game_over())),
            false => Ok(()),
        }
    }
}

/// Leaves out the secrets, and the seed that they may come from.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules)
            .field("players", &self.players)
            .field("rows", &self.rows)
            .field("turn", &self.turn())
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}
