//! Which codes are legal, and how many tries a player has.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use once_cell::race::OnceBox;
use serde::{Deserialize, Serialize};

use super::{Codes, MAX_ROWS, Row, Setup, Space, plain_score};
use crate::base::{Code, Error, Feedback, Result, Rng, check_length, check_limit, check_range};
use crate::messages::{Message, say};

/// Valid rules of a game. The default is Thinker. Clones are cheap.
///
/// ```
/// use thinker::Rules;
///
/// let rules = Rules::default();
/// assert_eq!(rules.secret_count(), 360);
/// assert_eq!(rules.parse_guess("1231").unwrap_err().to_string(), "color 1 appears twice");
/// ```
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Setup", into = "Setup")]
pub struct Rules(Arc<Shared>);

#[derive(Default)]
struct Shared {
    setup: Setup,
    opening: OnceBox<Vec<Code>>,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.setup() == other.setup()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.setup().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("setup", self.setup())
            .finish()
    }
}

impl TryFrom<Setup> for Rules {
    type Error = Error;

    fn try_from(mut setup: Setup) -> Result<Self> {
        setup.check()?;
        // Without a zero there is nothing to forbid, and equal games should compare equal.
        setup.leading_zero |= setup.first_color != 0;
        let opening = OnceBox::new();
        Ok(Self(Arc::new(Shared { setup, opening })))
    }
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        rules.setup().clone()
    }
}

impl Rules {
    /// The names that [`Rules::preset`] knows.
    pub const PRESETS: &[&str] = &[
        "thinker",
        "mastermind",
        "super-mastermind",
        "bulls-and-cows",
    ];

    /// Checks [`Setup::new`].
    pub fn new(pegs: u32, colors: u32, repeats: bool) -> Result<Self> {
        Setup::new(pegs, colors, repeats).try_into()
    }

    /// One of [`Rules::PRESETS`].
    pub fn preset(name: &str) -> Result<Self> {
        Setup::preset(name)
            .ok_or_else(|| Error::unknown_name(say::game(), name, Self::PRESETS))?
            .try_into()
    }

    /// The name of the preset that these rules equal, if any.
    pub fn preset_name(&self) -> Option<&'static str> {
        let equals = |name: &&str| Setup::preset(name).as_ref() == Some(self.setup());
        Self::PRESETS.iter().copied().find(equals)
    }

    /// Every setting. Clone and change it to derive other rules.
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.0.setup
    }

    /// Pegs in a code.
    #[inline]
    pub fn pegs(&self) -> usize {
        self.setup().pegs as usize
    }

    /// The numbers of the colors: `1..=6` in Thinker, `0..=9` in Bulls and Cows.
    #[inline]
    pub fn colors(&self) -> RangeInclusive<u8> {
        let first = self.setup().first_color as u8;
        first..=first + self.setup().colors as u8 - 1
    }

    /// A color's symbol, or its number when it has none.
    pub fn symbol(&self, color: u8) -> String {
        color
            .checked_sub(*self.colors().start())
            .and_then(|index| self.setup().symbols.get(usize::from(index)).cloned())
            .unwrap_or_else(|| color.to_string())
    }

    /// Guesses that each player has, or `None` for no limit.
    pub fn tries(&self) -> Option<usize> {
        self.setup().tries.map(|tries| tries as usize)
    }

    /// Whether a guess earns only black pegs.
    #[inline]
    pub fn black_only(&self) -> bool {
        self.setup().black_only
    }

    /// Whether both rules have the same legal secrets and guesses, and score them alike. Tries
    /// and symbols may differ.
    pub fn same_codes(&self, other: &Self) -> bool {
        self.secret_space() == other.secret_space() && self.guess_space() == other.guess_space()
    }

    /// How many secrets are legal.
    pub fn secret_count(&self) -> u64 {
        self.secret_space().len()
    }

    /// How many guesses are legal.
    pub fn guess_count(&self) -> u64 {
        self.guess_space().len()
    }

    /// The legal secrets, in lexicographic order.
    pub fn secrets(&self) -> Codes {
        self.secret_space().codes()
    }

    /// The legal guesses, in lexicographic order. They include every secret.
    pub fn guesses(&self) -> Codes {
        self.guess_space().codes()
    }

    /// The secret with these pegs, if it is legal.
    pub fn secret<T: Copy + Into<i64>>(&self, pegs: &[T]) -> Result<Code> {
        self.code(pegs, self.secret_space())
    }

    /// The guess with these pegs, if it is legal.
    pub fn guess<T: Copy + Into<i64>>(&self, pegs: &[T]) -> Result<Code> {
        self.code(pegs, self.guess_space())
    }

    /// The feedback with these counts, if codes of this length can give it.
    pub fn feedback(&self, black: u32, white: u32) -> Result<Feedback> {
        let pegs = self.setup().pegs;
        if self.black_only() && white > 0 {
            return Err(Error::WhitePegs { white });
        }
        // With all other pegs in place, the last one has no wrong place to stand in.
        if black.saturating_add(white) > pegs || (black == pegs - 1 && white == 1) {
            let pegs = self.pegs();
            return Err(Error::ImpossibleFeedback { black, white, pegs });
        }
        Ok(Feedback::new(black as u8, white as u8))
    }

    /// All that [`Rules::feedback`] accepts, sorted. The winning feedback comes last.
    pub fn feedbacks(&self) -> Vec<Feedback> {
        let counts = || 0..=self.setup().pegs;
        let pairs = counts().flat_map(|black| counts().map(move |white| (black, white)));
        pairs
            .filter_map(|(black, white)| self.feedback(black, white).ok())
            .collect()
    }

    /// Scores a legal guess against a legal secret.
    pub fn score(&self, secret: Code, guess: Code) -> Result<Feedback> {
        let row = self.row(self.secret(&secret)?, self.guess(&guess)?);
        Ok(row.feedback)
    }

    /// Whether `secret` would have given the row's feedback by these rules.
    #[inline]
    pub fn fits(&self, row: &Row, secret: Code) -> bool {
        secret.len() == row.guess.len() && self.row(secret, row.guess) == *row
    }

    /// The number, from 1, of the first of `rows` that `secret` does not fit.
    pub(crate) fn ruled_out_by(&self, rows: &[Row], secret: Code) -> Option<usize> {
        Some(1 + rows.iter().position(|row| !self.fits(row, secret))?)
    }

    /// The row that `guess` earns against `secret`, from the plain scorer.
    #[inline]
    pub(crate) fn row(&self, secret: Code, guess: Code) -> Row {
        let mut feedback = plain_score(secret, guess);
        feedback.white *= u8::from(!self.black_only());
        Row::new(guess, feedback)
    }

    /// Feedback in words, without white pegs where there are none.
    pub(crate) fn describe_feedback(&self, feedback: Feedback) -> Message {
        match self.black_only() {
            true => say::black_pegs(feedback.black),
            false => feedback.into(),
        }
    }

    /// Checks a row that came from outside.
    pub(crate) fn check_row(&self, row: &Row) -> Result<()> {
        self.guess(&row.guess)?;
        self.feedback(row.feedback.black.into(), row.feedback.white.into())?;
        Ok(())
    }

    /// Checks rows that are to follow `earlier` others.
    pub(crate) fn check_rows(&self, earlier: usize, rows: &[Row]) -> Result<()> {
        let count = earlier + rows.len();
        check_limit(count as u64, MAX_ROWS as u64, say::many_rows)?;
        rows.iter().try_for_each(|row| self.check_row(row))
    }

    /// The candidates that a game starts with. `make` runs for the first game that needs them, and
    /// they live as long as these rules and their clones. No lock is taken: threads that come at
    /// once each make them, and one list is kept.
    pub(crate) fn opening(&self, make: impl FnOnce() -> Result<Vec<Code>>) -> Result<&[Code]> {
        Ok(self.0.opening.get_or_try_init(|| make().map(Box::new))?)
    }

    pub(crate) fn random_secret(&self, rng: &mut Rng) -> Code {
        self.secret_space().draw(rng)
    }

    #[inline]
    pub(crate) fn secret_space(&self) -> Space {
        self.space(self.setup().repeats)
    }

    #[inline]
    pub(crate) fn guess_space(&self) -> Space {
        self.space(self.setup().repeat_guesses)
    }

    #[inline]
    fn space(&self, repeats: bool) -> Space {
        let (first, last) = self.colors().into_inner();
        Space {
            pegs: self.pegs(),
            first,
            last,
            lead: first + u8::from(!self.setup().leading_zero),
            repeats,
            black_only: self.black_only(),
        }
    }

    fn code<T: Copy + Into<i64>>(&self, pegs: &[T], space: Space) -> Result<Code> {
        check_length(space.pegs, pegs.len())?;
        check_range(pegs, space.first, space.last)?;
        let code = Code::from_fn(space.pegs, |place| pegs[place].into() as u8);
        if code[0] < space.lead {
            return Err(Error::LeadingZero);
        }
        if !space.repeats {
            let counts = code.color_counts();
            if let Some(&color) = code.iter().find(|&&peg| counts[usize::from(peg)] > 1) {
                return Err(Error::RepeatedColor {
                    color: self.symbol(color),
                    count: counts[usize::from(color)].into(),
                });
            }
        }
        Ok(code)
    }

    /// The board in words, with `colors` in the place of its colors.
    pub(crate) fn describe(&self, colors: impl fmt::Display) -> Message {
        let repeats = match (self.setup().repeats, self.setup().repeat_guesses) {
            (true, _) => say::with_repeats(),
            (false, true) => say::with_repeats_in_guesses(),
            (false, false) => say::without_repeats(),
        };
        let mut board = say::board(self.pegs(), colors, repeats);
        if !self.setup().leading_zero {
            board = say::without_leading_zero(board);
        }
        if self.black_only() {
            board = say::without_white(board);
        }
        board
    }
}

impl From<&Rules> for Message {
    fn from(rules: &Rules) -> Self {
        let (first, last) = rules.colors().into_inner();
        rules.describe(format_args!("{first}-{last}"))
    }
}

/// The board in words, such as "4 pegs, colors 1-6, no repeats".
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self).fmt(f)
    }
}
