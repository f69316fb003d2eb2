//! Scores of one set of secrets against every guess at once, for the exact search.
//!
//! Each lane of a vector is one guess, so that a set of any size fills the vectors. The search
//! asks two questions: how finely can any guess split this set, and what do the groups of each
//! guess weigh?

mod scalar;
#[cfg(test)]
mod tests;
mod vector;

use std::ops::Range;

use fearless_simd::dispatch;

use super::Kernel;
use crate::board::{Code, Feedback, MAX_COLORS, MAX_PEGS, Rules, plain_score};
use crate::error::{Result, try_vec};

/// The index of a secret in a [`Deck`].
pub(crate) type Secret = u16;
/// The index of a guess in a [`Deck`].
pub(crate) type Guess = u32;

/// Guesses in a [`Line`].
const LINE: usize = 128;
/// The most secrets that a byte can count.
const BATCH: usize = u8::MAX as usize;
const ABSENT: u32 = u32::MAX;

/// One byte for each of a run of guesses.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([u8; LINE]);

/// The secrets and guesses of a search, laid out so that a score is a sum of table entries.
///
/// A guess is described by marks: "has this color in this place", and "has at least this many
/// pegs of this color". A secret picks one mark of each kind for each peg. Their sums are the
/// black pegs and the matched pegs.
pub(crate) struct Deck {
    pub secrets: Vec<Code>,
    pub guesses: Vec<Code>,
    pegs: usize,
    /// `marks_per_line` marks for the first line of guesses, then for the second, and so on.
    marks: Vec<Line>,
    marks_per_line: usize,
    /// For each peg of each secret, its two marks.
    picks: Vec<[u16; 2]>,
    kernel: Kernel,
}

impl Deck {
    pub fn new(
        rules: &Rules,
        secrets: Vec<Code>,
        guesses: Vec<Code>,
        kernel: Kernel,
    ) -> Result<Self> {
        let (pegs, marks_per_line) = (rules.pegs(), Self::marks_per_line(rules));
        let first = *rules.colors().start();
        let marks_of = |code: Code| {
            let mut seen = [0; MAX_COLORS];
            (0..pegs).map(move |place| {
                let color = usize::from(code[place] - first);
                seen[color] += 1;
                let base = 2 * pegs * color;
                [base + place, base + pegs + seen[color] - 1].map(|mark| mark as u16)
            })
        };

        let mut picks = try_vec(secrets.len() * pegs)?;
        picks.extend(secrets.iter().copied().flat_map(marks_of));

        // The lanes past the last guess have no marks, so they split nothing.
        let mut marks = try_vec(guesses.len().div_ceil(LINE) * marks_per_line)?;
        for run in guesses.chunks(LINE) {
            let start = marks.len();
            marks.resize(start + marks_per_line, Line([0; LINE]));
            for (lane, &guess) in run.iter().enumerate() {
                for mark in marks_of(guess).flatten() {
                    marks[start + usize::from(mark)].0[lane] = 1;
                }
            }
        }
        Ok(Self {
            secrets,
            guesses,
            pegs,
            marks,
            marks_per_line,
            picks,
            kernel,
        })
    }

    /// The memory that each guess takes.
    pub fn bytes_per_guess(rules: &Rules) -> u64 {
        (Self::marks_per_line(rules) + MAX_PEGS + 1) as u64
    }

    /// The memory that the scores of one secret take.
    pub fn row_bytes(&self) -> u64 {
        (self.lines() * LINE) as u64
    }

    /// The [`Feedback::index`] of the winning reply. All others are lower.
    pub fn win(&self) -> usize {
        Feedback::indexes(self.pegs) - 1
    }

    fn marks_per_line(rules: &Rules) -> usize {
        2 * rules.pegs() * rules.colors().len()
    }

    fn lines(&self) -> usize {
        self.guesses.len().div_ceil(LINE)
    }

    #[inline(always)]
    fn marks(&self, line: usize) -> &[Line] {
        &self.marks[line * self.marks_per_line..][..self.marks_per_line]
    }

    #[inline(always)]
    fn picks(&self, secret: Secret) -> &[[u16; 2]] {
        &self.picks[usize::from(secret) * self.pegs..][..self.pegs]
    }

    fn score(&self, secret: Secret, guess: Guess) -> usize {
        let (secret, guess) = (usize::from(secret), guess as usize);
        plain_score(self.secrets[secret], self.guesses[guess]).index()
    }
}

/// A charge of `price` for each member that a group has past its first `free`. Any convex cost
/// of a group's size is a sum of tolls.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Toll {
    pub free: u16,
    pub price: u16,
}

impl Toll {
    /// What `tolls` charge a group of `size`.
    #[inline]
    pub fn charge(tolls: &[Self], size: usize) -> u32 {
        let past = |toll: &Self| size.saturating_sub(toll.free.into()) as u32;
        tolls
            .iter()
            .map(|toll| past(toll) * u32::from(toll.price))
            .sum()
    }
}

/// Two ways to weigh the groups of a guess, the winning one aside, and the weights to stay below.
pub(crate) struct Scales<'a> {
    pub bound: &'a [Toll],
    pub bound_below: u32,
    pub estimate: &'a [Toll],
}

/// A guess and what its groups weigh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Weighed {
    pub estimate: u32,
    pub guess: Guess,
    pub bound: u32,
}

/// Takes a guess, and returns the estimate that later guesses must stay below.
pub(crate) type Visitor<'a> = dyn FnMut(Weighed) -> u32 + 'a;

/// One thread's cache of scores: a row of [`Feedback::index`] for each secret used lately.
pub(crate) struct Sheet<'a> {
    deck: &'a Deck,
    rows: Vec<Line>,
    /// The most rows that fit.
    room: usize,
    /// Where each secret's row starts in `rows`.
    starts: Vec<u32>,
    /// The same for the set at hand.
    loaded: Vec<u32>,
    /// Rows computed since [`Self::take_fills`].
    fills: u64,
}

impl<'a> Sheet<'a> {
    /// A sheet that holds up to `bytes` of scores. It touches only the memory that it fills.
    pub fn new(deck: &'a Deck, bytes: u64) -> Result<Self> {
        let room = (bytes / deck.row_bytes()).min(deck.secrets.len() as u64) as usize;
        let mut starts = try_vec(deck.secrets.len())?;
        starts.resize(deck.secrets.len(), ABSENT);
        Ok(Self {
            deck,
            rows: try_vec(room * deck.lines())?,
            room,
            starts,
            loaded: Vec::new(),
            fills: 0,
        })
    }

    /// The [`Feedback::index`] that `guess` earns against `secret`.
    #[inline]
    pub fn score(&self, secret: Secret, guess: Guess) -> usize {
        match self.starts[usize::from(secret)] {
            ABSENT => self.deck.score(secret, guess),
            start => {
                let (line, lane) = (guess as usize / LINE, guess as usize % LINE);
                self.rows[start as usize + line].0[lane].into()
            }
        }
    }

    /// The first guess with the greatest reach on `set`, and that reach: the number of its
    /// groups, with the winning one counted twice. No guess may reach more than `most`.
    pub fn widest(&mut self, set: &[Secret], most: u8) -> (Guess, u8) {
        let cached = self.load(set);
        match self.deck.kernel {
            Kernel::Vector(level) => {
                dispatch!(level, simd => vector::widest(simd, self, set, cached, most))
            }
            Kernel::Scalar => scalar::widest(self, set),
        }
    }

    /// Shows `visit`, in order, the guesses among `guesses` that are light enough on both scales.
    /// The range must start at a multiple of [`Self::STRIDE`].
    pub fn weigh(
        &mut self,
        set: &[Secret],
        guesses: Range<usize>,
        scales: &Scales<'_>,
        estimate_below: u32,
        visit: &mut Visitor<'_>,
    ) {
        let cached = self.load(set);
        match self.deck.kernel {
            Kernel::Vector(level) => dispatch!(level, simd =>
                vector::weigh(simd, self, set, cached, guesses, scales, estimate_below, visit)),
            Kernel::Scalar => scalar::weigh(self, set, guesses, scales, estimate_below, visit),
        }
    }

    pub const STRIDE: usize = LINE;

    /// How many rows were computed since the last call.
    pub fn take_fills(&mut self) -> u64 {
        std::mem::take(&mut self.fills)
    }

    /// Brings in the rows of `set`, unless it is too large to be worth keeping.
    fn load(&mut self, set: &[Secret]) -> bool {
        let lines = self.deck.lines();
        let holds_all = self.room == self.starts.len();
        if !holds_all && set.len() > self.room / 2 {
            return false;
        }
        let absent = |secret: &&Secret| self.starts[usize::from(**secret)] == ABSENT;
        if !holds_all
            && self.rows.len() + set.iter().filter(absent).count() * lines > self.room * lines
        {
            self.rows.clear();
            self.starts.fill(ABSENT);
        }
        self.loaded.clear();
        for &secret in set {
            if self.starts[usize::from(secret)] == ABSENT {
                self.starts[usize::from(secret)] = self.rows.len() as u32;
                self.fills += 1;
                match self.deck.kernel {
                    Kernel::Vector(level) => {
                        dispatch!(level, simd => vector::fill(simd, self.deck, secret, &mut self.rows))
                    }
                    Kernel::Scalar => scalar::fill(self.deck, secret, &mut self.rows),
                }
            }
            self.loaded.push(self.starts[usize::from(secret)]);
        }
        true
    }
}
