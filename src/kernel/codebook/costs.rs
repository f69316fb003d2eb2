//! What the groups of each guess would cost, judging by their sizes.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::lanes::{Lane, Needless};
use super::layout::{Codebook, Guess, LINE, Secret, score, table};
use crate::base::Result;
use crate::board::{MAX_GROUPS, each_bit};

/// The most that a byte can count.
const BATCH: usize = 255;
/// The most that half a byte can count.
const NIBBLE: usize = 15;

/// A cost that is zero for a group of up to `free` members, and rises by `price` for each further
/// one. Any convex cost of a group's size is a sum of ramps, and each is one saturating subtraction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ramp {
    pub free: u16,
    pub price: u16,
}

impl Ramp {
    /// What `ramps` charge a group of `size`.
    #[inline]
    pub fn charge(ramps: &[Self], size: usize) -> u32 {
        let past = |ramp: &Self| size.saturating_sub(ramp.free.into()) as u32;
        ramps
            .iter()
            .map(|ramp| past(ramp) * u32::from(ramp.price))
            .sum()
    }
}

/// Which guesses are of interest.
pub(crate) struct Cutoffs<'a> {
    /// Two costs for the groups of a guess, the winning one aside, and what each must stay below.
    pub bound: &'a [Ramp],
    pub bound_below: u32,
    pub estimate: &'a [Ramp],
    pub estimate_below: u32,
    pub needless: Needless,
}

/// A guess and what its groups cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Costed {
    pub estimate: u32,
    pub guess: Guess,
    pub bound: u32,
}

/// Takes a guess, and returns the estimate that later guesses must stay below.
type Visitor<'a> = dyn FnMut(Costed) -> u32 + 'a;

/// The sizes of the groups for one vector of guesses.
struct Sizes<S: Simd> {
    groups: usize,
    /// Within the latest batch of secrets. Most sets have only one, and bytes are twice as quick.
    bytes: [S::u8s; MAX_GROUPS + 4],
    /// Over all batches, if there are several.
    words: Option<[[S::u16s; 2]; MAX_GROUPS]>,
}

impl Codebook {
    /// Shows `visit` the guesses of these `lines` that pass the cutoffs on `set`, and writes to
    /// each lane of `groups` how many groups its guess makes, the winning one aside. Returns the
    /// work that it took.
    pub fn cost_guesses(
        &self,
        set: &[Secret],
        lines: Range<usize>,
        cutoffs: &mut Cutoffs<'_>,
        groups: &mut [u8],
        visit: &mut Visitor<'_>,
    ) -> usize {
        let needless = cutoffs.needless;
        let lines = lines.filter(|&line| !self.lanes.is_spare(line, needless));
        let work =
            lines.clone().count() * (set.len() + 16) * (5 * self.rules.pegs() + 2 * self.win()) / 7;
        dispatch!(self.level, simd => cost_guesses(simd, self, set, lines, cutoffs, groups, visit));
        work
    }

    /// The greatest fanout of any guess on all the secrets. It tells `spend` of its work.
    pub fn root_fanout(&self, mut spend: impl FnMut(usize) -> Result<()>) -> Result<u8> {
        const LINES_PER_POLL: usize = 128;
        let cutoffs = &mut Cutoffs {
            bound: &[],
            bound_below: 0,
            estimate: &[],
            estimate_below: 0,
            needless: Needless::NONE,
        };
        let set = Vec::from_iter(0..self.cracks.len() as Secret);
        let lines = self.lines(Needless::NONE);
        let mut groups = vec![0; lines * LINE];
        for start in (0..lines).step_by(LINES_PER_POLL) {
            let lines = start..lines.min(start + LINES_PER_POLL);
            spend(self.cost_guesses(&set, lines, cutoffs, &mut groups, &mut |_| 0))?;
        }
        let lanes = self.lanes.all.iter().zip(groups);
        Ok(lanes.fold(2, |most, (lane, groups)| {
            let wins = groups + 2 > most && self.cracks.binary_search(&lane.guess).is_ok();
            most.max(groups + 2 * u8::from(wins))
        }))
    }
}

#[inline(always)]
fn cost_guesses<S: Simd>(
    simd: S,
    codebook: &Codebook,
    set: &[Secret],
    lines: impl Iterator<Item = usize>,
    cutoffs: &mut Cutoffs<'_>,
    group_counts: &mut [u8],
    visit: &mut Visitor<'_>,
) {
    let features_of = |&secret: &Secret| codebook.features(codebook.cracks[usize::from(secret)]);
    let features: Vec<_> = set.iter().map(features_of).collect();
    let mut halves = [(); 2].map(|()| Sizes::<S> {
        groups: codebook.win() - 1,
        bytes: [S::u8s::splat(simd, 0); _],
        words: (set.len() > BATCH).then_some([[S::u16s::splat(simd, 0); 2]; _]),
    });
    let mut scores = [[S::u8s::splat(simd, 0); 2]; BATCH];
    for line in lines {
        let columns = codebook.columns(line);
        for lane in (0..LINE).step_by(2 * S::u8s::LEN) {
            for (batch, features) in features.chunks(BATCH).enumerate() {
                let scores = &mut scores[..features.len()];
                for (pair, features) in scores.iter_mut().zip(features) {
                    *pair = score(simd, codebook, columns, features, lane);
                }
                for (half, sizes) in halves.iter_mut().enumerate() {
                    sizes.add(simd, scores, half, batch == 0);
                }
            }
            for (half, sizes) in halves.iter().enumerate() {
                let first = line * LINE + lane + half * S::u8s::LEN;
                let counts = &mut group_counts[first..][..S::u8s::LEN];
                sizes.filled(simd).store_slice(counts);
                let guesses = codebook.lanes.all.get(first..).unwrap_or_default();
                sift(simd, sizes, guesses, cutoffs, visit);
            }
        }
    }
}

impl<S: Simd> Sizes<S> {
    /// Adds one `half` of a batch of `scores`, or starts `afresh` with it.
    #[inline(always)]
    fn add(&mut self, simd: S, scores: &[[S::u8s; 2]], half: usize, afresh: bool) {
        match self.groups {
            11..=14 => count::<S, 7>(simd, scores, half, &mut self.bytes[..14]),
            groups => count::<S, 5>(
                simd,
                scores,
                half,
                &mut self.bytes[..groups.next_multiple_of(10)],
            ),
        }
        for (words, bytes) in self
            .words
            .iter_mut()
            .flatten()
            .zip(&self.bytes[..self.groups])
        {
            let (low, high) = bytes.widen();
            *words = match afresh {
                true => [low, high],
                false => [words[0] + low, words[1] + high],
            };
        }
    }

    /// The members that all groups have past their first `free`.
    #[inline(always)]
    fn past(&self, simd: S, free: u16) -> [S::u16s; 2] {
        let Some(words) = &self.words else {
            let (mut past, free) = (S::u8s::splat(simd, 0), free.min(255) as u8);
            for size in &self.bytes[..self.groups] {
                past += size.saturating_sub(free);
            }
            return past.widen().into();
        };
        let mut past = [S::u16s::splat(simd, 0); 2];
        for size in &words[..self.groups] {
            past[0] += size[0].saturating_sub(free);
            past[1] += size[1].saturating_sub(free);
        }
        past
    }

    /// How many groups are not empty.
    #[inline(always)]
    fn filled(&self, simd: S) -> S::u8s {
        let (all, others) = (self.past(simd, 0), self.past(simd, 1));
        (all[0] - others[0]).narrow(all[1] - others[1])
    }
}

/// Counts the groups in one `half` of `scores`.
///
/// A table turns a score into a 1 in the low or the high half of a byte, so that one addition
/// counts two groups. The halves spill into bytes before they overflow.
#[inline(always)]
fn count<S: Simd, const PAIRS: usize>(
    simd: S,
    scores: &[[S::u8s; 2]],
    half: usize,
    sizes: &mut [S::u8s],
) {
    let zero = S::u8s::splat(simd, 0);
    let mut tables = [zero; PAIRS];
    for (pair, ones) in tables.iter_mut().enumerate() {
        *ones = table(simd, (0x10_01_u128 << (16 * pair)).to_le_bytes());
    }
    for (window, sizes) in sizes.chunks_exact_mut(2 * PAIRS).enumerate() {
        let base = (window * 2 * PAIRS) as u8;
        let mut bytes = [[zero; 2]; PAIRS];
        for run in scores.chunks(NIBBLE) {
            let mut nibbles = [zero; PAIRS];
            for scores in run {
                let index = (scores[half % 2] - base).min(15);
                for pair in 0..PAIRS {
                    nibbles[pair] += tables[pair].swizzle_dyn_within_blocks(index);
                }
            }
            for pair in 0..PAIRS {
                bytes[pair][0] += nibbles[pair] & 15;
                bytes[pair][1] += nibbles[pair] >> 4;
            }
        }
        sizes.copy_from_slice(bytes.as_flattened());
    }
}

/// Visits those of the first vector of `guesses` that pass the cutoffs, by their groups' `sizes`.
#[inline(always)]
fn sift<S: Simd>(
    simd: S,
    sizes: &Sizes<S>,
    guesses: &[Lane],
    cutoffs: &mut Cutoffs<'_>,
    visit: &mut Visitor<'_>,
) {
    let bounds = charge(simd, sizes, cutoffs.bound);
    let passing = below::<S>(&bounds, cutoffs.bound_below);
    if passing == 0 {
        return;
    }
    let estimates = charge(simd, sizes, cutoffs.estimate);
    for lane in each_bit(passing & below::<S>(&estimates, cutoffs.estimate_below)) {
        let (quarter, index) = (lane / S::u32s::LEN, lane % S::u32s::LEN);
        let estimate = estimates[quarter][index];
        if estimate < cutoffs.estimate_below
            && let Some(&Lane { guess, .. }) = guesses.get(lane)
        {
            let bound = bounds[quarter][index];
            cutoffs.estimate_below = visit(Costed {
                estimate,
                guess,
                bound,
            });
        }
    }
}

/// What `ramps` charge each guess for all its groups.
#[inline(always)]
fn charge<S: Simd>(simd: S, sizes: &Sizes<S>, ramps: &[Ramp]) -> [S::u32s; 4] {
    let mut charges = [S::u32s::splat(simd, 0); 4];
    for ramp in ramps {
        let past = sizes.past(simd, ramp.free);
        for half in 0..2 {
            let (low, high) = past[half].widen();
            charges[2 * half] += low * u32::from(ramp.price);
            charges[2 * half + 1] += high * u32::from(ramp.price);
        }
    }
    charges
}

/// A bit for each lane that is below `limit`.
#[inline(always)]
fn below<S: Simd>(costs: &[S::u32s; 4], limit: u32) -> u64 {
    let mut lanes = 0;
    for (quarter, costs) in costs.iter().enumerate() {
        lanes |= costs.simd_lt(limit).to_bitmask() << (quarter * S::u32s::LEN);
    }
    lanes
}
