//! Which codes are legal, and how many tries a player has.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::code::check_range;
use super::notation::check_symbols;
use super::{Code, Codes, Feedback, MAX_COLORS, MAX_PEGS, MAX_ROWS, Row, Space, plain_score};
use crate::error::{Error, Result};
use crate::rng::Rng;

/// Rules that have not been checked yet. The default is Thinker.
///
/// ```
/// use thinker::{Rules, Setup};
///
/// let mut setup = Setup::default();
/// setup.colors = 8;
/// assert_eq!(Rules::try_from(setup)?.secret_count(), 1680);
/// # Ok::<(), thinker::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with the rules' settings")]
#[non_exhaustive]
pub struct Setup {
    /// Pegs in a code, 1 to 10.
    pub pegs: u32,
    /// Colors to choose from, 2 to 16.
    pub colors: u32,
    /// The number of the lowest color, 0 or 1.
    pub first_color: u32,
    /// Whether a secret may repeat a color. Guesses must then be allowed to.
    pub repeats: bool,
    /// Whether a guess may repeat a color.
    pub repeat_guesses: bool,
    /// Whether a secret or a guess may start with 0.
    pub leading_zero: bool,
    /// Guesses that each player has, 1 to 1000, or `None` for no limit.
    pub tries: Option<u32>,
    /// A letter or a name for each color, lowest first, or none at all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub symbols: Vec<String>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            tries: Some(6),
            ..Self::new(4, 6, false)
        }
    }
}

impl Setup {
    /// Colors from 1, repeats in both secrets and guesses or in neither, and no limit on tries.
    pub fn new(pegs: u32, colors: u32, repeats: bool) -> Self {
        Self {
            pegs,
            colors,
            first_color: 1,
            repeats,
            repeat_guesses: repeats,
            leading_zero: true,
            tries: None,
            symbols: Vec::new(),
        }
    }

    fn preset(name: &str) -> Option<Self> {
        let limited = |tries, setup| Self {
            tries: Some(tries),
            ..setup
        };
        Some(match name {
            "thinker" => Self::default(),
            "mastermind" => limited(10, Self::new(4, 6, true)),
            "super-mastermind" => limited(12, Self::new(5, 8, true)),
            "bulls-and-cows" => Self {
                first_color: 0,
                ..Self::new(4, 10, false)
            },
            _ => return None,
        })
    }

    fn check(&self) -> Result<()> {
        let refuse = |reason: String| Err(Error::InvalidArgument(reason));
        let within = |name: &str, value: u32, low: usize, high: usize| {
            if (low..=high).contains(&(value as usize)) {
                return Ok(());
            }
            refuse(format!("{name} must be {low} to {high}, not {value}"))
        };
        within("pegs", self.pegs, 1, MAX_PEGS)?;
        within("colors", self.colors, 2, MAX_COLORS)?;
        within("the first color", self.first_color, 0, 1)?;
        within("tries", self.tries.unwrap_or(1), 1, MAX_ROWS)?;
        if !self.repeats && self.pegs > self.colors {
            return refuse(format!(
                "{} pegs without repeats need at least as many colors, not {}",
                self.pegs, self.colors
            ));
        }
        if self.repeats && !self.repeat_guesses {
            return refuse("secrets with repeats cannot be cracked by guesses without".into());
        }
        check_symbols(self)
    }
}

/// Valid rules of a game. The default is Thinker. Clones are cheap.
///
/// ```
/// use thinker::Rules;
///
/// let rules = Rules::default();
/// assert_eq!(rules.secret_count(), 360);
/// assert_eq!(rules.parse_guess("1231").unwrap_err().to_string(), "color 1 appears twice");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Setup", into = "Setup")]
pub struct Rules {
    setup: Arc<Setup>,
}

impl TryFrom<Setup> for Rules {
    type Error = Error;

    fn try_from(mut setup: Setup) -> Result<Self> {
        setup.check()?;
        // Without a zero there is nothing to forbid, and equal games should compare equal.
        setup.leading_zero |= setup.first_color != 0;
        Ok(Self {
            setup: Arc::new(setup),
        })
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
            .ok_or_else(|| Error::unknown_name("game", name, Self::PRESETS))?
            .try_into()
    }

    /// The name of the preset that these rules equal, if any.
    pub fn preset_name(&self) -> Option<&'static str> {
        let equals = |name: &&str| Setup::preset(name).as_ref() == Some(self.setup());
        Self::PRESETS.iter().copied().find(equals)
    }

    /// Every setting. Clone and change it to derive other rules.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Pegs in a code.
    #[inline]
    pub fn pegs(&self) -> usize {
        self.setup.pegs as usize
    }

    /// The numbers of the colors: `1..=6` in Thinker, `0..=9` in Bulls and Cows.
    #[inline]
    pub fn colors(&self) -> RangeInclusive<u8> {
        let first = self.setup.first_color as u8;
        first..=first + self.setup.colors as u8 - 1
    }

    /// Guesses that each player has, or `None` for no limit.
    pub fn tries(&self) -> Option<usize> {
        self.setup.tries.map(|tries| tries as usize)
    }

    /// Whether both rules have the same legal secrets and guesses. Tries and symbols may differ.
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
        let pegs = self.setup.pegs;
        // With all other pegs in place, the last one has no wrong place to stand in.
        if black.saturating_add(white) > pegs || (black == pegs - 1 && white == 1) {
            return Err(Error::ImpossibleFeedback {
                black,
                white,
                pegs: self.pegs(),
            });
        }
        Ok(Feedback::new(black as u8, white as u8))
    }

    /// Scores a legal guess against a legal secret.
    pub fn score(&self, secret: Code, guess: Code) -> Result<Feedback> {
        Ok(plain_score(self.secret(&secret)?, self.guess(&guess)?))
    }

    /// Checks a row that came from outside.
    pub(crate) fn check_row(&self, row: &Row) -> Result<()> {
        self.guess(&row.guess)?;
        self.feedback(row.feedback.black.into(), row.feedback.white.into())?;
        Ok(())
    }

    pub(crate) fn random_secret(&self, rng: &mut Rng) -> Code {
        self.secret_space().draw(rng)
    }

    #[inline]
    pub(crate) fn secret_space(&self) -> Space {
        self.space(self.setup.repeats)
    }

    #[inline]
    pub(crate) fn guess_space(&self) -> Space {
        self.space(self.setup.repeat_guesses)
    }

    #[inline]
    fn space(&self, repeats: bool) -> Space {
        let (first, last) = self.colors().into_inner();
        Space {
            pegs: self.pegs(),
            first,
            last,
            lead: first + u8::from(!self.setup.leading_zero),
            repeats,
        }
    }

    fn code<T: Copy + Into<i64>>(&self, pegs: &[T], space: Space) -> Result<Code> {
        if pegs.len() != space.pegs {
            return Err(Error::WrongLength {
                expected: space.pegs,
                found: pegs.len(),
            });
        }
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
}

/// The board in words, such as "4 pegs, colors 1-6, no repeats".
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = self.colors().into_inner();
        let pegs = if self.pegs() == 1 { "peg" } else { "pegs" };
        let repeats = match (self.setup.repeats, self.setup.repeat_guesses) {
            (true, _) => "repeats",
            (false, true) => "repeats in guesses only",
            (false, false) => "no repeats",
        };
        write!(
            f,
            "{} {pegs}, colors {first}-{last}, {repeats}",
            self.pegs()
        )?;
        if !self.setup.leading_zero {
            f.write_str(", no leading zero")?;
        }
        Ok(())
    }
}
