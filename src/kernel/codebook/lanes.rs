//! The order of the guesses in their lanes, which lets a scan skip those that add nothing.
//!
//! Colors that no row has tried yet are all alike, and in a search they are the highest ones. Of
//! the guesses that differ only in those, it is enough to score the one that brings them in in
//! order. Such guesses come first here, whichever color the untried ones start from. Otherwise
//! guesses with the same colors stand together, so that whole lines can be skipped for a color.

use super::layout::{Guess, LINE};
use crate::base::{Result, try_vec};
use crate::board::{Code, MAX_COLORS, colors_of};

/// What makes some guesses needless on a set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Needless {
    /// No guess needs these colors, which are bits.
    pub spare_colors: u32,
    /// The colors from this one on can trade names.
    pub alike_from: u8,
}

impl Needless {
    pub const NONE: Self = Self {
        spare_colors: 0,
        alike_from: u8::MAX,
    };
}

/// A guess in its lane.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    /// From this color on, it brings in each color before the next one.
    orderly_from: u8,
    pub colors: u32,
    pub guess: Guess,
}

pub(super) struct Lanes {
    pub all: Vec<Lane>,
    /// The colors that all guesses of a line have.
    common_colors: Vec<u32>,
    /// For each lane, an earlier one whose guess is the same but orderly from one color lower.
    twins: Vec<u32>,
}

impl Lanes {
    /// The `guesses` are in order, and stay so unless `sorted`.
    pub fn new(guesses: &[Code], sorted: bool) -> Result<Self> {
        let mut all = try_vec(guesses.len())?;
        all.extend((0..).zip(guesses).map(|(guess, code)| Lane {
            orderly_from: if sorted { orderly_from(code) } else { 0 },
            colors: colors_of(code),
            guess,
        }));
        let mut twins = Vec::new();
        if sorted {
            all.sort_unstable_by_key(|lane| (lane.orderly_from, lane.colors, lane.guess));
            twins = Self::twins(guesses, &all)?;
        }
        let in_common = |line: &[Lane]| line.iter().fold(!0, |all, lane| all & lane.colors);
        let common_colors = all.chunks(LINE).map(in_common).collect();
        Ok(Self {
            all,
            common_colors,
            twins,
        })
    }

    fn twins(guesses: &[Code], lanes: &[Lane]) -> Result<Vec<u32>> {
        let (mut places, mut twins) = (try_vec(lanes.len())?, try_vec(lanes.len())?);
        places.resize(lanes.len(), 0);
        for (place, lane) in (0..).zip(lanes) {
            places[lane.guess as usize] = place;
            let twin = in_order(
                guesses[lane.guess as usize],
                lane.orderly_from.saturating_sub(1),
            );
            twins.push(
                guesses
                    .binary_search(&twin)
                    .map_or(place, |twin| places[twin]),
            );
        }
        Ok(twins)
    }

    /// How many lines hold the guesses that are orderly enough to be needed.
    pub fn orderly_lines(&self, needless: Needless) -> usize {
        let orderly = self
            .all
            .partition_point(|lane| lane.orderly_from <= needless.alike_from);
        orderly.div_ceil(LINE)
    }

    pub fn is_spare(&self, line: usize, needless: Needless) -> bool {
        self.common_colors[line] & needless.spare_colors != 0
    }

    /// Extends what is known of each lane of the orderly lines to all the others.
    pub fn extend_to_all(&self, values: &mut Vec<u8>) {
        let known = values.len();
        values.resize(self.all.len().next_multiple_of(LINE), 0);
        for (lane, &twin) in self.twins.iter().enumerate().skip(known) {
            values[lane] = values[twin as usize];
        }
    }
}

fn orderly_from(code: &Code) -> u8 {
    let mut seen = 0_u32;
    let early = code.iter().filter(|&&peg| {
        seen |= 1 << peg;
        peg > 0 && seen >> (peg - 1) & 1 == 0
    });
    early.copied().max().unwrap_or(0)
}

/// `code` with the colors from `first` on renamed in the order in which they come.
fn in_order(code: Code, first: u8) -> Code {
    let (mut names, mut next) = ([None; MAX_COLORS + 1], first..);
    Code::from_fn(code.len(), |place| match code[place] {
        peg if peg < first => peg,
        peg => *names[usize::from(peg)].get_or_insert_with(|| next.next().unwrap_or(peg)),
    })
}
