//! The codes of a search, laid out so that a score is a sum of table entries.
//!
//! A code has two features for each peg: "has this color in this place", and "has at least this
//! many pegs of this color". For every feature there is a byte for each guess, which is 1 if the
//! guess has it. Adding up those bytes for a secret's features of the first kind gives the black
//! pegs of all guesses at once, and those of the second kind give the matched pegs. With black
//! pegs only, the first kind stands in for the second.
//!
//! A score is the number of a feedback among those that the board can give. The loops take time
//! for each number, and without repeats or without white pegs there are far fewer.

use fearless_simd::{Level, prelude::*, u8x16};

use super::lanes::{Lanes, Needless};
use crate::base::{Result, try_vec};
use crate::board::{Code, Feedback, MAX_COLORS, Rules};
use crate::kernel::Kernel;

/// The index of a secret in a [`Codebook`].
pub(crate) type Secret = u16;
/// The index of a guess in a [`Codebook`].
pub(crate) type Guess = u32;

/// How many guesses the loops take at a time.
pub(crate) const LINE: usize = 128;
/// A search of fewer secrets saves less by skipping lines than it takes to sort the guesses.
const MIN_SORTED: usize = 100;

/// One byte for each of a run of guesses.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Line(pub [u8; LINE]);

pub(super) const ZEROS: Line = Line([0; LINE]);

/// The secrets and the guesses of a search.
pub(crate) struct Codebook {
    pub rules: Rules,
    pub guesses: Vec<Code>,
    /// The guess that cracks each secret.
    pub cracks: Vec<Guess>,
    /// Whether a guess must be a member of its set.
    pub consistent: bool,
    /// The feedback for each score. The winning one is last, and the one before it cannot occur.
    pub feedbacks: Vec<Feedback>,
    /// For each number of matched pegs, the score that it has without black ones.
    bases: [u8; 16],
    pub(super) lanes: Lanes,
    /// The two features of each peg of each guess.
    features: Vec<[u16; 2]>,
    /// A line for each feature of the first lanes, then of the next ones, and so on.
    columns: Vec<Line>,
    pub(super) feature_count: usize,
    pub(super) level: Level,
}

impl Codebook {
    /// The `guesses` are in order, and the `secrets` are among them.
    pub fn new(
        rules: &Rules,
        secrets: &[Code],
        guesses: Vec<Code>,
        consistent: bool,
        kernel: Kernel,
    ) -> Result<Self> {
        let (pegs, first) = (rules.pegs(), *rules.colors().start());
        let mut features = try_vec(guesses.len() * pegs)?;
        for guess in &guesses {
            let mut seen = [0; MAX_COLORS];
            features.extend(guess.iter().enumerate().map(|(place, peg)| {
                let color = usize::from(peg - first);
                seen[color] += 1;
                let matched = match rules.black_only() {
                    true => place,
                    false => pegs + seen[color] - 1,
                };
                [place, matched].map(|feature| (2 * pegs * color + feature) as u16)
            }));
        }
        let lanes = Lanes::new(&guesses, secrets.len() >= MIN_SORTED)?;
        let index = |secret: &Code| guesses.partition_point(|guess| guess < secret) as Guess;

        let (feedbacks, mut bases) = (Self::feedbacks(rules), [0; 16]);
        for (score, feedback) in (0..).zip(&feedbacks) {
            bases[usize::from(feedback.matched())] = score - feedback.black;
        }

        let feature_count = Self::feature_count(rules);
        let mut columns = try_vec(guesses.len().div_ceil(LINE) * feature_count)?;
        let mut codebook = Self {
            rules: rules.clone(),
            cracks: secrets.iter().map(index).collect(),
            guesses,
            consistent,
            feedbacks,
            bases,
            lanes,
            features,
            columns: Vec::new(),
            feature_count,
            level: match kernel {
                Kernel::Vector(level) => level,
                Kernel::Scalar => Level::baseline(),
            },
        };
        for line in codebook.lanes.all.chunks(LINE) {
            codebook.lay_out(line.iter().map(|lane| lane.guess), &mut columns);
        }
        codebook.columns = columns;
        Ok(codebook)
    }

    /// The memory that each guess takes.
    pub fn bytes_per_guess(rules: &Rules) -> u64 {
        (Self::feature_count(rules) + size_of::<Code>() + 4 * rules.pegs() + 20) as u64
    }

    #[inline]
    pub fn secret(&self, secret: Secret) -> Code {
        self.guesses[self.cracks[usize::from(secret)] as usize]
    }

    /// The score that `guess` earns against `secret`, from the plain scorer.
    pub fn score(&self, secret: Secret, guess: Guess) -> u8 {
        let guess = self.guesses[guess as usize];
        let feedback = self.rules.row(self.secret(secret), guess).feedback;
        self.bases[usize::from(feedback.matched())] + feedback.black
    }

    /// The winning score.
    #[inline]
    pub fn win(&self) -> usize {
        self.feedbacks.len() - 1
    }

    /// How many lines of guesses a scan has to look at.
    pub fn lines(&self, needless: Needless) -> usize {
        self.lanes.orderly_lines(needless)
    }

    fn feedbacks(rules: &Rules) -> Vec<Feedback> {
        let space = rules.guess_space();
        let can_occur = |feedback: &Feedback| match space.black_only {
            // The one before the win stays, as on other boards.
            true => feedback.white == 0 || usize::from(feedback.black) + 1 == space.pegs,
            // Two codes without repeats have at least so many colors in common.
            false => {
                space.repeats || usize::from(feedback.matched()) + space.colors() >= 2 * space.pegs
            }
        };
        let all = (0..Feedback::indexes(space.pegs)).map(Feedback::from_index);
        all.filter(can_occur).collect()
    }

    fn feature_count(rules: &Rules) -> usize {
        2 * rules.pegs() * rules.colors().len()
    }

    /// Appends the columns for one line of guesses. Spare lanes have no features, and split nothing.
    pub(super) fn lay_out(&self, line: impl Iterator<Item = Guess>, columns: &mut Vec<Line>) {
        let start = columns.len();
        columns.resize(start + self.feature_count, ZEROS);
        let columns = &mut columns[start..];
        for (lane, guess) in (0..LINE).zip(line) {
            for &feature in self.features(guess).as_flattened() {
                columns[usize::from(feature)].0[lane] = 1;
            }
        }
    }

    #[inline(always)]
    pub(super) fn columns(&self, line: usize) -> &[Line] {
        &self.columns[line * self.feature_count..][..self.feature_count]
    }

    #[inline(always)]
    pub(super) fn features(&self, guess: Guess) -> &[[u16; 2]] {
        let pegs = self.rules.pegs();
        &self.features[guess as usize * pegs..][..pegs]
    }
}

/// A table that `swizzle_dyn_within_blocks` can look up.
#[inline(always)]
pub(super) fn table<S: Simd>(simd: S, entries: [u8; 16]) -> S::u8s {
    S::u8s::block_splat(u8x16::load_array(simd, entries))
}

/// Two vectors of `line`, from `lane` on. Taking two at a time halves the work on indexes.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, line: &Line, lane: usize) -> [S::u8s; 2] {
    let pair = &line.0[lane % LINE..][..2 * S::u8s::LEN];
    let (low, high) = pair.split_at(S::u8s::LEN);
    [
        S::u8s::from_slice(simd, low),
        S::u8s::from_slice(simd, high),
    ]
}

#[inline(always)]
pub(super) fn store<S: Simd>(pair: [S::u8s; 2], line: &mut Line, lane: usize) {
    let (low, high) = line.0[lane % LINE..][..2 * S::u8s::LEN].split_at_mut(S::u8s::LEN);
    pair[0].store_slice(low);
    pair[1].store_slice(high);
}

/// Scores the code with these `features` against two vectors of codes.
#[inline(always)]
pub(super) fn score<S: Simd>(
    simd: S,
    codebook: &Codebook,
    columns: &[Line],
    features: &[[u16; 2]],
    lane: usize,
) -> [S::u8s; 2] {
    let mut black = [S::u8s::splat(simd, 0); 2];
    let mut matched = black;
    for &[place, color] in features {
        let place = load(simd, &columns[usize::from(place)], lane);
        let color = load(simd, &columns[usize::from(color)], lane);
        black = [black[0] + place[0], black[1] + place[1]];
        matched = [matched[0] + color[0], matched[1] + color[1]];
    }
    let bases = table(simd, codebook.bases);
    [
        bases.swizzle_dyn_within_blocks(matched[0]) + black[0],
        bases.swizzle_dyn_within_blocks(matched[1]) + black[1],
    ]
}
