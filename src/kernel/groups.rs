//! Counts how each guess of a block splits the candidates into groups.
//!
//! A vector holds one byte for each guess, and each bit of that byte stands for one candidate of
//! a pack, so one instruction works on up to 512 pairs. For each place, a byte shuffle looks up
//! which candidates have the guess's color there, and another which have its feature. Plain logic
//! adds these bits up into "exactly b black" and "exactly m matched", and a population count of
//! their intersection is the pack's share of that group.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16};

use super::Kernel;
use super::layout::{Column, Guesses, LANES, PACK, PAGE, Packs, Run};
use crate::board::{Feedback, MAX_GROUPS, MAX_PEGS, each_bit};

/// Group sizes for a block of guesses, by [`Feedback::index`] and then by lane.
pub(crate) type Sizes = [[u32; LANES]];

/// [`Sizes`] for at most [`Packs::RUN`] candidates.
pub(crate) struct ByteSizes([Column; MAX_GROUPS]);

impl ByteSizes {
    pub fn new() -> Self {
        Self([Column([0; LANES]); MAX_GROUPS])
    }

    /// The sizes of one guess's groups.
    #[inline]
    pub fn lane(&self, pegs: usize, lane: usize) -> impl Iterator<Item = u32> {
        let groups = &self.0[..Feedback::indexes(pegs)];
        groups.iter().map(move |sizes| sizes.0[lane].into())
    }
}

/// A quick test of group sizes, which lets through only the guesses worth a closer look.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sieve {
    /// Passes if no group is larger than this.
    Largest(u8),
    /// Passes if the groups' weights add up to at most `limit`, which is below 255. A group past
    /// the table's end weighs its last entry, and `slope` for each further member.
    Sum {
        weights: [u8; PAGE],
        slope: u8,
        limit: u8,
    },
}

impl Sieve {
    pub const OPEN: Self = Self::Largest(u8::MAX);
}

impl Kernel {
    /// The lanes of `block` whose guesses pass the sieve. It leaves their group sizes in `sizes`.
    /// `packs` must hold at most [`Packs::RUN`] candidates.
    pub fn sift(
        self,
        guesses: &Guesses,
        block: usize,
        packs: &Packs,
        sieve: &Sieve,
        sizes: &mut ByteSizes,
    ) -> impl Iterator<Item = usize> + use<> {
        debug_assert!(packs.len() <= Packs::RUN);
        let sift = |run| self.sift_run(guesses.block(block), run, sieve, sizes);
        let passed = packs.runs().next().map_or(0, sift);
        each_bit(passed & u64::MAX >> (LANES - guesses.lanes(block)))
    }

    /// Adds to `sizes` the groups into which each guess of `block` splits any number of candidates.
    pub fn tally(
        self,
        guesses: &Guesses,
        block: usize,
        packs: &Packs,
        scratch: &mut ByteSizes,
        sizes: &mut Sizes,
    ) {
        for run in packs.runs() {
            self.sift_run(guesses.block(block), run, &Sieve::OPEN, scratch);
            self.vectorize(
                #[inline(always)]
                || {
                    for (sums, bytes) in sizes.iter_mut().zip(&scratch.0) {
                        *sums = std::array::from_fn(|lane| sums[lane] + u32::from(bytes.0[lane]));
                    }
                },
            );
        }
    }

    /// Sets `totals` to how many candidates match 0, 1 and more pegs of each guess of `block`.
    pub fn tally_matched(
        self,
        guesses: &Guesses,
        block: usize,
        packs: &Packs,
        scratch: &mut ByteSizes,
        totals: &mut [[u32; LANES]],
    ) {
        totals.fill([0; LANES]);
        for run in packs.runs() {
            self.sift_run(guesses.block(block), run, &Sieve::OPEN, scratch);
            self.vectorize(
                #[inline(always)]
                || {
                    for (matched, totals) in totals.iter_mut().enumerate() {
                        let mut bytes = [0; LANES];
                        for sizes in &scratch.0[matched * (matched + 1) / 2..][..=matched] {
                            bytes = std::array::from_fn(|lane| bytes[lane] + sizes.0[lane]);
                        }
                        *totals = std::array::from_fn(|lane| totals[lane] + u32::from(bytes[lane]));
                    }
                },
            );
        }
    }

    /// A bit for each lane that passes.
    fn sift_run(self, block: &[Column], run: Run<'_>, sieve: &Sieve, sizes: &mut ByteSizes) -> u64 {
        let Self::Vector(level) = self else {
            return scalar(block, run, sieve, sizes);
        };
        // With the pegs a constant, every loop over places and groups unrolls into registers.
        macro_rules! by_pegs {
            ($($pegs:literal)*) => {
                match block.len() / 2 {
                    $($pegs => dispatch!(level, simd => {
                        vector::<_, $pegs, { Feedback::indexes($pegs) }>(simd, block, run, sieve, sizes)
                    }),)*
                    _ => unreachable!("rules have 1 to {MAX_PEGS} pegs"),
                }
            };
        }
        by_pegs!(1 2 3 4 5 6 7 8 9 10)
    }
}

fn scalar(block: &[Column], run: Run<'_>, sieve: &Sieve, sizes: &mut ByteSizes) -> u64 {
    let pegs = block.len() / 2;
    let sizes = &mut sizes.0[..Feedback::indexes(pegs)];
    sizes.fill(Column([0; LANES]));
    let mut passed = 0;
    for lane in 0..LANES {
        for candidate in 0..run.len {
            let pack = &run.tables[candidate / PACK * run.stride..][..run.stride];
            let has = |table: &[u8], column: &Column| {
                let entry = table.get(usize::from(column.0[lane]));
                entry.map_or(0, |bits| bits >> (candidate % PACK) & 1)
            };
            let black: u8 = (0..pegs)
                .map(|place| has(&pack[place], &block[place]))
                .sum();
            let pages = pack[pegs..].as_flattened();
            let matched: u8 = block[pegs..].iter().map(|column| has(pages, column)).sum();
            let white = if pages.is_empty() { 0 } else { matched - black };
            sizes[Feedback::new(black, white).index()].0[lane] += 1;
        }
        let mut groups = sizes.iter().map(|sizes| usize::from(sizes.0[lane]));
        let passes = match *sieve {
            Sieve::Largest(limit) => groups.all(|size| size <= limit.into()),
            Sieve::Sum {
                weights,
                slope,
                limit,
            } => {
                let weight = |size: usize| {
                    let entry = size.min(PAGE - 1);
                    usize::from(weights[entry]) + usize::from(slope) * (size - entry)
                };
                groups.map(weight).sum::<usize>() <= limit.into()
            }
        };
        passed |= u64::from(passes) << lane;
    }
    passed
}

#[inline(always)]
fn vector<S: Simd, const PEGS: usize, const GROUPS: usize>(
    simd: S,
    block: &[Column],
    run: Run<'_>,
    sieve: &Sieve,
    sizes: &mut ByteSizes,
) -> u64 {
    let mut passed = 0;
    for start in (0..LANES).step_by(S::u8s::LEN) {
        let mut groups = match run.stride == PEGS {
            true => count_black::<S, PEGS, GROUPS>(simd, block, start, run),
            false => count::<S, PEGS, GROUPS>(simd, block, start, run),
        };
        // The spare bits of the last pack match nothing, so they were counted in the first group.
        groups[0] -= (run.len.next_multiple_of(PACK) - run.len) as u8;
        passed |= passing(simd, &groups, sieve) << start;
        // Most blocks fail as a whole, and then nobody reads their sizes.
        if passed != 0 {
            for (group, sizes) in groups.iter().zip(&mut sizes.0) {
                group.store_slice(&mut sizes.0[start..][..S::u8s::LEN]);
            }
        }
    }
    passed
}

/// Repeats `$body` for each number of pegs from 0 up. The compiler finds the loop over all groups
/// too long to unroll, and would keep their counters in memory at three times the cost.
macro_rules! unroll {
    ($name:ident => $body:expr) => {
        unroll!($name in [0 1 2 3 4 5 6 7 8 9 10] => $body)
    };
    ($name:ident in [$($value:literal)*] => $body:expr) => {{
        $({
            const $name: usize = $value;
            $body
        })*
    }};
}

/// The group sizes for one vector of guesses, which starts at lane `start` of the block.
#[inline(always)]
fn count<S: Simd, const PEGS: usize, const GROUPS: usize>(
    simd: S,
    block: &[Column],
    start: usize,
    run: Run<'_>,
) -> [S::u8s; GROUPS] {
    let zero = S::u8s::splat(simd, 0);
    let (mut colors, mut pages, mut entries) = ([zero; PEGS], [zero; PEGS], [zero; PEGS]);
    for place in 0..PEGS {
        colors[place] = load(simd, &block[place], start);
        let features = load(simd, &block[PEGS + place], start);
        (pages[place], entries[place]) = (features & 0xf0, features & 0x0f);
    }

    let mut groups = [zero; GROUPS];
    for pack in run.tables.chunks(run.stride) {
        let (places, features) = pack.split_at(PEGS);
        let (mut in_place, mut shared) = ([zero; PEGS], [zero; PEGS]);
        for place in 0..PEGS {
            in_place[place] = look_up(simd, &places[place], colors[place]);
        }
        for (page, table) in features.iter().enumerate() {
            for place in 0..PEGS {
                let here = pages[place].simd_eq((page * PAGE) as u8);
                shared[place] = here.select(look_up(simd, table, entries[place]), shared[place]);
            }
        }
        let (by_black, by_matched) = (exactly(simd, in_place), exactly(simd, shared));
        unroll!(MATCHED => unroll!(BLACK => if const { can_occur(PEGS, BLACK, MATCHED) } {
            let index = Feedback::new(0, MATCHED as u8).index() + BLACK;
            groups[index] += (by_black[BLACK] & by_matched[MATCHED]).count_ones();
        }));
    }
    groups
}

/// [`count`] with black pegs only, where a pack has no pages of features.
#[inline(always)]
fn count_black<S: Simd, const PEGS: usize, const GROUPS: usize>(
    simd: S,
    block: &[Column],
    start: usize,
    run: Run<'_>,
) -> [S::u8s; GROUPS] {
    let zero = S::u8s::splat(simd, 0);
    let mut groups = [zero; GROUPS];
    for places in run.tables.chunks_exact(PEGS) {
        let mut in_place = [zero; PEGS];
        for place in 0..PEGS {
            in_place[place] = look_up(simd, &places[place], load(simd, &block[place], start));
        }
        let by_black = exactly(simd, in_place);
        unroll!(BLACK => if const { can_occur(PEGS, BLACK, BLACK) } {
            groups[Feedback::new(BLACK as u8, 0).index()] += by_black[BLACK].count_ones();
        });
    }
    groups
}

const fn can_occur(pegs: usize, black: usize, matched: usize) -> bool {
    black <= matched && matched <= pegs && !(black + 1 == pegs && matched == pegs)
}

/// For each n, the bits that are set in exactly n of the inputs.
#[inline(always)]
fn exactly<S: Simd, const PEGS: usize>(simd: S, inputs: [S::u8s; PEGS]) -> [S::u8s; MAX_PEGS + 1] {
    let mut at_least = [S::u8s::splat(simd, 0); MAX_PEGS + 1];
    at_least[0] = !at_least[0];
    for input in inputs {
        for n in (0..PEGS).rev() {
            at_least[n + 1] |= at_least[n] & input;
        }
    }
    let mut exactly = at_least;
    for n in 0..PEGS {
        exactly[n] ^= at_least[n + 1];
    }
    exactly
}

/// A bit for each lane that passes the sieve.
#[inline(always)]
fn passing<S: Simd, const GROUPS: usize>(simd: S, groups: &[S::u8s; GROUPS], sieve: &Sieve) -> u64 {
    let zero = S::u8s::splat(simd, 0);
    match *sieve {
        Sieve::Largest(limit) => {
            let mut largest = zero;
            for &sizes in groups {
                largest = largest.max(sizes);
            }
            largest.simd_le(limit).to_bitmask()
        }
        Sieve::Sum {
            ref weights,
            slope,
            limit,
        } => {
            let (mut sum, mut excess) = (zero, zero);
            for &sizes in groups {
                let entry = sizes.min(PAGE as u8 - 1);
                sum = sum.saturating_add(look_up(simd, weights, entry));
                excess += sizes - entry;
            }
            // Where the product would overflow a byte, the lane fails anyway.
            let fits = excess.simd_le(limit.checked_div(slope).unwrap_or(u8::MAX));
            (fits & sum.saturating_add(excess * slope).simd_le(limit)).to_bitmask()
        }
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, column: &Column, start: usize) -> S::u8s {
    S::u8s::from_slice(simd, &column.0[start..][..S::u8s::LEN])
}

/// `table[entry]` in every lane.
#[inline(always)]
pub(super) fn look_up<S: Simd>(simd: S, table: &[u8; PAGE], entries: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::load_array_ref(simd, table)).swizzle_dyn_within_blocks(entries)
}
