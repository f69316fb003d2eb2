//! The vector loops. Everything here is inlined into one function for each instruction set.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x16};

use super::{BATCH, Deck, Guess, LINE, Line, Scales, Secret, Sheet, Toll, Visitor, Weighed};
use crate::board::MAX_GROUPS;

/// The index of the first feedback with each number of matched pegs.
const TRIANGLE: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 0, 0, 0, 0, 0];
/// The most that half a byte can count.
const NIBBLE: usize = 15;

/// A table that `swizzle_dyn_within_blocks` can look up.
#[inline(always)]
fn table<S: Simd>(simd: S, entries: [u8; 16]) -> S::u8s {
    S::u8s::block_splat(u8x16::load_array(simd, entries))
}

/// The part of `line` that starts at `lane`.
#[inline(always)]
fn load<S: Simd>(simd: S, line: &Line, lane: usize) -> S::u8s {
    S::u8s::from_slice(simd, &line.0[lane % LINE..][..S::u8s::LEN])
}

/// Scores a secret against a vector of guesses by adding up the marks that it picks.
#[inline(always)]
fn score<S: Simd>(simd: S, marks: &[Line], picks: &[[u16; 2]], lane: usize) -> S::u8s {
    let (mut black, mut matched) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, 0));
    for &[place, color] in picks {
        black += load(simd, &marks[usize::from(place)], lane);
        matched += load(simd, &marks[usize::from(color)], lane);
    }
    table(simd, TRIANGLE).swizzle_dyn_within_blocks(matched) + black
}

#[inline(always)]
pub fn fill<S: Simd>(simd: S, deck: &Deck, secret: Secret, rows: &mut Vec<Line>) {
    for line in 0..deck.lines() {
        let mut scores = Line([0; LINE]);
        for lane in (0..LINE).step_by(S::u8s::LEN) {
            score(simd, deck.marks(line), deck.picks(secret), lane)
                .store_slice(&mut scores.0[lane..][..S::u8s::LEN]);
        }
        rows.push(scores);
    }
}

/// Where the scores of a set come from.
trait Source: Copy {
    type Member: Copy;
    fn members(&self) -> &[Self::Member];
    fn scores<S: Simd>(&self, simd: S, member: Self::Member, line: usize, lane: usize) -> S::u8s;
}

/// The rows that the sheet has loaded.
#[derive(Clone, Copy)]
struct Cached<'a>(&'a [Line], &'a [u32]);

impl Source for Cached<'_> {
    type Member = u32;

    #[inline(always)]
    fn members(&self) -> &[u32] {
        self.1
    }

    #[inline(always)]
    fn scores<S: Simd>(&self, simd: S, start: u32, line: usize, lane: usize) -> S::u8s {
        load(simd, &self.0[start as usize + line], lane)
    }
}

/// The marks, for a set that is too large to load.
#[derive(Clone, Copy)]
struct Fresh<'a>(&'a Deck, &'a [Secret]);

impl Source for Fresh<'_> {
    type Member = Secret;

    #[inline(always)]
    fn members(&self) -> &[Secret] {
        self.1
    }

    #[inline(always)]
    fn scores<S: Simd>(&self, simd: S, secret: Secret, line: usize, lane: usize) -> S::u8s {
        score(simd, self.0.marks(line), self.0.picks(secret), lane)
    }
}

#[inline(always)]
pub fn widest<S: Simd>(
    simd: S,
    sheet: &Sheet<'_>,
    set: &[Secret],
    cached: bool,
    most: u8,
) -> (Guess, u8) {
    let (deck, rows) = (sheet.deck, Cached(&sheet.rows, &sheet.loaded));
    match (cached, deck.win() / 8) {
        (true, ..2) => widest_in::<S, 2>(simd, deck, rows, most),
        (true, 2) => widest_in::<S, 3>(simd, deck, rows, most),
        (true, 3) => widest_in::<S, 4>(simd, deck, rows, most),
        (true, _) => widest_in::<S, 9>(simd, deck, rows, most),
        (false, _) => widest_in::<S, 9>(simd, deck, Fresh(deck, set), most),
    }
}

/// Each guess keeps one bit for each feedback that it has met, in `BYTES` bytes. A win also sets
/// the bit below its own, whose feedback cannot occur, and so counts twice.
#[inline(always)]
fn widest_in<S: Simd, const BYTES: usize>(
    simd: S,
    deck: &Deck,
    source: impl Source,
    most: u8,
) -> (Guess, u8) {
    let zero = S::u8s::splat(simd, 0);
    // With two bytes a score indexes the tables as it is. With more, each byte sees a window.
    let base = |byte: usize| if BYTES == 2 { 0 } else { 8 * byte };
    let mut tables = [zero; BYTES];
    for (byte, bits) in tables.iter_mut().enumerate() {
        let mut entries = [0; 16];
        for bit in 0..8 {
            entries[8 * byte + bit - base(byte)] = 1 << bit;
        }
        let spare = deck.win() - 1;
        if spare / 8 == byte {
            entries[deck.win() - base(byte)] |= 1 << (spare % 8);
        }
        *bits = table(simd, entries);
    }

    let mut best = (0, 0);
    for line in 0..deck.lines() {
        for lane in (0..LINE).step_by(2 * S::u8s::LEN) {
            let mut seen = [[zero; BYTES]; 2];
            for &member in source.members() {
                for (half, seen) in seen.iter_mut().enumerate() {
                    let scores = source.scores(simd, member, line, lane + half * S::u8s::LEN);
                    for byte in 0..BYTES {
                        let index = match BYTES {
                            2 => scores,
                            _ => (scores - base(byte) as u8).min(15),
                        };
                        seen[byte] |= tables[byte].swizzle_dyn_within_blocks(index);
                    }
                }
            }
            for (half, seen) in seen.iter().enumerate() {
                let mut reach = zero;
                for byte in seen {
                    reach += byte.count_ones();
                }
                if reach.simd_gt(best.1).any_true() {
                    let top = reach.reduce_max();
                    let first = reach.simd_eq(top).to_bitmask().trailing_zeros();
                    best = (
                        (line * LINE + lane + half * S::u8s::LEN) as Guess + first,
                        top,
                    );
                    if top >= most {
                        return best;
                    }
                }
            }
        }
    }
    best
}

#[inline(always)]
#[allow(clippy::too_many_arguments)]
pub fn weigh<S: Simd>(
    simd: S,
    sheet: &Sheet<'_>,
    set: &[Secret],
    cached: bool,
    guesses: Range<usize>,
    scales: &Scales<'_>,
    mut estimate_below: u32,
    visit: &mut Visitor<'_>,
) {
    let (deck, rows) = (sheet.deck, Cached(&sheet.rows, &sheet.loaded));
    // The feedback just below the win cannot occur.
    let groups = deck.win() - 1;
    let mut sizes = [[S::u16s::splat(simd, 0); 2]; MAX_GROUPS + 4];
    for first in guesses.clone().step_by(S::u8s::LEN) {
        let (line, lane) = (first / LINE, first % LINE);
        match (cached, groups) {
            (true, ..=14) => count::<S, 7>(simd, rows, line, lane, &mut sizes, groups),
            (true, _) => count::<S, 5>(simd, rows, line, lane, &mut sizes, groups),
            (false, _) => count::<S, 7>(simd, Fresh(deck, set), line, lane, &mut sizes, groups),
        }
        let sizes = &sizes[..groups];

        let bounds = charge(simd, sizes, scales.bound);
        let mut light = below::<S>(&bounds, scales.bound_below);
        if light == 0 {
            continue;
        }
        let estimates = charge(simd, sizes, scales.estimate);
        light &= below::<S>(&estimates, estimate_below);
        while light != 0 {
            let lane = light.trailing_zeros() as usize;
            light &= light - 1;
            let (quarter, index) = (lane / S::u32s::LEN, lane % S::u32s::LEN);
            let estimate = estimates[quarter][index];
            if estimate < estimate_below && first + lane < guesses.end {
                estimate_below = visit(Weighed {
                    estimate,
                    guess: (first + lane) as Guess,
                    bound: bounds[quarter][index],
                });
            }
        }
    }
}

/// The sizes of the first `groups` groups, for one vector of guesses.
///
/// A table turns a score into a 1 in the low or the high half of a byte, so that one addition
/// counts two groups. The halves spill into bytes before they overflow, and the bytes into words.
#[inline(always)]
fn count<S: Simd, const PAIRS: usize>(
    simd: S,
    source: impl Source,
    line: usize,
    lane: usize,
    sizes: &mut [[S::u16s; 2]],
    groups: usize,
) {
    let zero = S::u8s::splat(simd, 0);
    let mut tables = [zero; PAIRS];
    for (pair, ones) in tables.iter_mut().enumerate() {
        *ones = table(simd, (0x10_01_u128 << (16 * pair)).to_le_bytes());
    }
    for base in (0..groups).step_by(2 * PAIRS) {
        let sizes = &mut sizes[base..][..2 * PAIRS];
        for (number, batch) in source.members().chunks(BATCH).enumerate() {
            let mut bytes = [[zero; 2]; PAIRS];
            for run in batch.chunks(NIBBLE) {
                let mut nibbles = [zero; PAIRS];
                for &member in run {
                    let index = (source.scores(simd, member, line, lane) - base as u8).min(15);
                    for pair in 0..PAIRS {
                        nibbles[pair] += tables[pair].swizzle_dyn_within_blocks(index);
                    }
                }
                for pair in 0..PAIRS {
                    bytes[pair][0] += nibbles[pair] & 15;
                    bytes[pair][1] += nibbles[pair] >> 4;
                }
            }
            for group in 0..2 * PAIRS {
                let (low, high) = bytes[group / 2][group % 2].widen();
                sizes[group] = match number {
                    0 => [low, high],
                    _ => [sizes[group][0] + low, sizes[group][1] + high],
                };
            }
        }
    }
}

/// What `tolls` charge each guess for all its groups.
#[inline(always)]
fn charge<S: Simd>(simd: S, sizes: &[[S::u16s; 2]], tolls: &[Toll]) -> [S::u32s; 4] {
    let mut charges = [S::u32s::splat(simd, 0); 4];
    for toll in tolls {
        let mut past = [S::u16s::splat(simd, 0); 2];
        for size in sizes {
            past[0] += size[0].saturating_sub(toll.free);
            past[1] += size[1].saturating_sub(toll.free);
        }
        for half in 0..2 {
            let (low, high) = past[half].widen();
            charges[2 * half] += low * u32::from(toll.price);
            charges[2 * half + 1] += high * u32::from(toll.price);
        }
    }
    charges
}

/// A bit for each lane that is below `limit`.
#[inline(always)]
fn below<S: Simd>(weights: &[S::u32s; 4], limit: u32) -> u64 {
    let mut lanes = 0;
    for (quarter, weights) in weights.iter().enumerate() {
        lanes |= weights.simd_lt(limit).to_bitmask() << (quarter * S::u32s::LEN);
    }
    lanes
}
