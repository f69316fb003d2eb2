//! `thinker.Game`.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};

use super::calls::{json_text, lookup, watch, watch_threads};
use super::class::properties;
use super::files::{read_file, write_file};
use super::input::{self, Object, Progress};
use super::output::convert;
use super::solver::PySolver;
use crate::messages::say;
use crate::{
    Advice, Code, ComputerMove, Feedback, Game, MAX_SAVE_BYTES, Outcome, Player, Row, RowReview,
    Rules, Strategy, Turn,
};

/// A solo game against a secret drawn from the seed or, with an `opponent`, a duel.
///
/// `player` takes seat 0 and `opponent` seat 1. Each is "person" (your program moves), or a
/// strategy that the computer plays: a name or a `Tree`. One `seed` gives one game in every
/// language; without it, a fresh one is drawn. `exact` is as in `Solver`.
///
/// `str(game)` and the picture in a notebook keep the secrets. `repr(game)` rebuilds the
/// game, and so gives them away.
#[pyclass(name = "Game", module = "thinker", eq)]
#[derive(Clone, PartialEq)]
pub struct PyGame(Game);

properties! { PyGame(game):
    /// The rules of this game.
    rules: Rules = game.rules().clone();
    /// The seed that replays this game.
    seed: u64 = game.seed();
    /// What the game waits for: "hide", "guess", or nothing when it is "over".
    phase: &'static str = match game.turn() {
        Turn::Hide(_) => "hide",
        Turn::Guess(_) => "guess",
        Turn::Over => "over",
    };
    /// The seat that hides or guesses next, or None when the game is over.
    turn: Option<usize> = match game.turn() {
        Turn::Hide(seat) | Turn::Guess(seat) => Some(seat),
        Turn::Over => None,
    };
    /// Whether no move is left.
    is_over: bool = game.is_over();
    /// The result for seat 0: "won", "lost" or "draw", or None while it is open.
    ///
    /// A person who has lost a duel may play on, so this can be known before `is_over`.
    outcome: Option<&'static str> = Some(match game.outcome()? {
        Outcome::Won(0) => "won",
        Outcome::Won(_) | Outcome::Lost => "lost",
        Outcome::Draw => "draw",
    });
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(
        signature = (
            rules=Rules::default(), *, player=Player::Person, opponent=None, seed=None, exact=false
        ),
        text_signature = "(rules='thinker', *, player='person', opponent=None, seed=None, exact=False)"
    )]
    fn new(
        rules: Rules,
        player: Player,
        opponent: Option<Player>,
        seed: Option<i128>,
        exact: bool,
    ) -> PyResult<Self> {
        let mut game = Game::new(&rules, player, opponent, input::seed_or_fresh(seed)?)?;
        game.set_exact(exact);
        Ok(Self(game))
    }

    /// Read a saved game, from any language or from the command line.
    #[classmethod]
    fn load(_class: &Bound<'_, PyType>, path: &Object) -> PyResult<Self> {
        let bytes = read_file(path, MAX_SAVE_BYTES)?;
        Ok(Self(path.py().detach(|| Game::load(&bytes))?))
    }

    /// Read the content of a saved game.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, text: &Object) -> PyResult<Self> {
        let bytes = input::document(text)?;
        Ok(Self(text.py().detach(|| Game::load(bytes))?))
    }

    /// Write the game to a file, with the secrets in plain sight.
    fn save(&self, path: &Object) -> PyResult<()> {
        write_file(path, &self.0.try_save()?)
    }

    /// The content of a saved game.
    fn to_json<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        json_text(py, &self.0.try_save()?)
    }

    /// Who sits in each seat: "person", the name of a strategy or a `Tree`.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.players())
    }

    /// Whether the computer's moves and hints are exact whatever they cost. Can be set.
    #[getter]
    fn exact(&self) -> bool {
        self.0.is_exact()
    }

    #[setter]
    fn set_exact(&mut self, exact: bool) {
        self.0.set_exact(exact);
    }

    /// The guesses that a seat has made, with their feedback.
    #[pyo3(signature = (seat=0))]
    fn rows(&self, seat: i64) -> PyResult<Vec<Row>> {
        Ok(self.0.rows(to_seat(seat)?)?.to_vec())
    }

    /// The code that a seat hid. In a solo game, the code to crack.
    ///
    /// Until the game is over, only a person who faces the computer may see their own.
    #[pyo3(signature = (seat=0))]
    fn secret(&self, seat: i64) -> PyResult<Code> {
        Ok(self.0.secret(to_seat(seat)?)?)
    }

    /// The code that a seat guesses at, when `secret` would show it.
    #[pyo3(signature = (seat=0))]
    fn target(&self, seat: i64) -> PyResult<Code> {
        Ok(self.0.target(to_seat(seat)?)?)
    }

    /// Hide a secret, or one drawn from the seed, for the seat that has yet to.
    ///
    /// Until the first guess this can also replace a secret: that of `seat`, which two
    /// people must name, or else of seat 0. So it sets the code to crack in a solo game.
    #[pyo3(signature = (secret=None, *, seat=None))]
    fn hide(&mut self, secret: Option<&Object>, seat: Option<i64>) -> PyResult<()> {
        let seat = match (seat, self.0.turn()) {
            (Some(seat), _) => to_seat(seat)?,
            (None, Turn::Hide(seat)) => seat,
            (None, Turn::Guess(_)) if self.0.players() == [Player::Person, Player::Person] => {
                return Err(crate::Error::wrong_state(say::which_secret()).into());
            }
            (None, _) => 0,
        };
        match secret {
            Some(secret) => self.0.hide(seat, input::secret(self.0.rules(), secret)?)?,
            None => self.0.hide_random(seat)?,
        }
        Ok(())
    }

    /// Play a guess for the person whose turn it is. A refused guess costs no try.
    fn guess(&mut self, code: &Object) -> PyResult<Feedback> {
        Ok(self.0.guess(input::guess(self.0.rules(), code)?)?)
    }

    /// Let the computer make its guess.
    #[pyo3(signature = (*, threads=1, progress=None))]
    fn play_computer(
        this: &Bound<'_, Self>,
        threads: i64,
        progress: Option<Progress>,
    ) -> PyResult<ComputerMove> {
        // A copy does the thinking. Until it is done, others may look at the game but not change it.
        let before = this.try_borrow()?;
        let mut game = before.0.clone();
        let played = watch_threads(this.py(), threads, progress, |c| game.play_computer(c))?;
        drop(before);
        this.try_borrow_mut()?.0 = game;
        Ok(played)
    }

    /// Take back a person's last decision, and the computer's guesses since.
    fn undo(&mut self) -> PyResult<()> {
        Ok(self.0.undo()?)
    }

    /// End the game. The seat loses it, unless it was already decided.
    ///
    /// Without a `seat` the person resigns, and of two people the one to move.
    #[pyo3(signature = (seat=None))]
    fn resign(&mut self, seat: Option<i64>) -> PyResult<()> {
        let seat = seat.map_or(Ok(self.0.resigning_seat()), to_seat)?;
        Ok(self.0.resign(seat)?)
    }

    /// The best guess for the seat whose turn it is, from its rows alone.
    #[pyo3(signature = (*, threads=1, progress=None))]
    fn hint(&self, py: Python<'_>, threads: i64, progress: Option<Progress>) -> PyResult<Advice> {
        watch_threads(py, threads, progress, |control| self.0.hint(control))
    }

    /// A solver that knows what a seat knows: its rows, and no secret.
    #[pyo3(
        signature = (seat=0, *, strategy=Strategy::Optimal),
        text_signature = "($self, seat=0, *, strategy='optimal')"
    )]
    fn solver(&self, py: Python<'_>, seat: i64, strategy: Strategy) -> PyResult<PySolver> {
        let seat = to_seat(seat)?;
        Ok(PySolver(py.detach(|| self.0.solver(seat, strategy))?))
    }

    /// Judge each guess that a seat has made so far.
    #[pyo3(signature = (seat=0, *, progress=None))]
    fn review(
        &self,
        py: Python<'_>,
        seat: i64,
        progress: Option<Progress>,
    ) -> PyResult<Vec<RowReview>> {
        let seat = to_seat(seat)?;
        watch(py, progress, |control| self.0.review(seat, control))
    }

    /// An independent game in the same state.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// The board as an SVG picture.
    fn to_svg<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        lookup!(this.py(), "_board", "game_svg")?.call1((this,))
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        Self::to_svg(this)
    }

    /// Keeps the repr, and so the secrets, out of IPython's output and out of saved notebooks.
    #[pyo3(signature = (printer, _cycle, /))]
    fn _repr_pretty_(this: &Bound<Self>, printer: &Object, _cycle: bool) -> PyResult<()> {
        printer.call_method1("text", (this.str()?,)).map(drop)
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object) -> Self {
        self.clone()
    }

    fn __str__<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        lookup!(this.py(), "_board", "game_text")?.call1((this,))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Game.from_json({})", self.to_json(py)?.repr()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let from_json = PyType::new::<Self>(py).getattr("from_json")?;
        (from_json, (self.to_json(py)?,)).into_pyobject(py)
    }
}

fn to_seat(seat: i64) -> crate::Result<usize> {
    input::natural("seat", seat)
}

impl FromPyObject<'_, '_> for Player {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match input::text(&object)? {
            Some(name) => Ok(name.parse()?),
            None => Ok(Self::Computer(object.extract()?)),
        }
    }
}

convert! {
    Player: |player, py| match player {
        Player::Person => player.name().into_bound_py_any(py),
        Player::Computer(strategy) => strategy.into_pyobject(py),
    };
}
