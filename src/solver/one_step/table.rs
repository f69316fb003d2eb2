//! Every legal guess, laid out so that most of them need no scoring.
//!
//! Guesses that hold the same pegs in another order are a *family*. A candidate matches as many
//! pegs of one as of any other, so they differ only in how many of those pegs are black. At best,
//! a guess spreads the candidates that match `m` pegs evenly over the `m + 1` counts of black ones.
//! That bounds the cost of a whole family from scoring one member, and rules out nine in ten.

use std::collections::BTreeMap;
use std::ops::Range;

use super::measure::Measure;
use crate::base::{Control, Result, ensure_available};
use crate::board::{Code, Space};
use crate::kernel::{ByteSizes, Guesses, Kernel, LANES, Packs, each_bit};
use crate::solver::candidates::{Colors, colors_of};
use crate::solver::symmetry::Palette;

/// Room for a code in its family and in its block, while both still grow.
const BYTES_TO_SORT: u64 = 4 * size_of::<Code>() as u64;

/// The guesses of a board, for one measure. It pays when many positions share it.
pub(crate) struct GuessTable {
    space: Space,
    pub(super) measure: Measure,
    /// Family by family, but in order within each block.
    pub(super) guesses: Guesses,
    /// The blocks of each family.
    blocks: Vec<Range<usize>>,
    /// One member of each family, and its colors.
    members: Guesses,
    colors: Vec<Colors>,
    /// [`Measure::even_cost`] by matched pegs, for few candidates.
    even_costs: Vec<[u64; 256]>,
}

impl GuessTable {
    pub fn new(space: Space, measure: Measure, control: &mut Control) -> Result<Self> {
        ensure_available(space.len() * BYTES_TO_SORT)?;
        let mut by_pegs: BTreeMap<u64, Vec<Code>> = BTreeMap::new();
        for code in space.codes() {
            let digits = code.iter().map(|peg| 1 << (4 * (peg - space.first)));
            by_pegs.entry(digits.sum()).or_default().push(code);
            control.spend(16)?;
        }
        let mut families = Vec::from_iter(by_pegs.into_values());
        families.sort_by_key(Vec::len);

        // Small families share a block, and a large one has whole blocks.
        let (mut blocks, mut contents) = (Vec::new(), Vec::<Vec<Code>>::new());
        for family in &families {
            for part in family.chunks(LANES) {
                match contents.last_mut() {
                    Some(codes) if codes.len() + part.len() <= LANES => codes.extend(part),
                    _ => contents.push(part.to_vec()),
                }
            }
            blocks.push(contents.len() - family.len().div_ceil(LANES)..contents.len());
        }
        let mut guesses = Guesses::from_codes(space, contents.len() * LANES, [].into_iter())?;
        for mut codes in contents {
            codes.sort_unstable();
            codes.resize(LANES, codes[codes.len() - 1]);
            codes.into_iter().for_each(|code| guesses.push(code));
            control.spend(16 * LANES as u64)?;
        }
        let members = families.iter().map(|family| family[0]);
        let even_costs = (0..=space.pegs).map(|matched| {
            std::array::from_fn(|size| measure.even_cost(size, ways(&space, matched)))
        });
        Ok(Self {
            space,
            measure,
            guesses,
            blocks,
            members: Guesses::from_codes(space, families.len(), members.clone())?,
            colors: members.map(|member| colors_of(&member)).collect(),
            even_costs: even_costs.collect(),
        })
    }

    /// The blocks where a guess may cost less than `limit` on the candidates in `packs`, each
    /// after a cost that it cannot beat. The `palette` rules out more of them.
    pub(super) fn promising(
        &self,
        kernel: Kernel,
        palette: Palette,
        limit: u64,
        packs: &Packs,
        scratch: &mut ByteSizes,
        control: &mut Control,
    ) -> Result<Vec<(u64, usize)>> {
        let (space, measure) = (&self.space, self.measure);
        // Without white pegs, nothing tells one family from another.
        let (base, even_costs) = match space.black_only {
            true => (measure.least_cost(space, packs.len()), &[][..]),
            // One index of feedback never has a group.
            false => (measure.even_cost(0, 1), &self.even_costs[..]),
        };
        let mut promising: Vec<(u64, usize)> = Vec::with_capacity(self.guesses.blocks());
        let mut totals = vec![[0; LANES]; even_costs.len()];
        for (index, colors) in self.colors.chunks(LANES).enumerate() {
            let allowed = kernel.vectorize(
                #[inline(always)]
                || {
                    let mut allowed = 0;
                    for (lane, &colors) in colors.iter().enumerate() {
                        allowed |= u64::from(palette.allows(colors)) << lane;
                    }
                    allowed
                },
            );
            if allowed != 0 {
                kernel.tally_matched(&self.members, index, packs, scratch, &mut totals);
                control.spend(2 * packs.len() as u64 + 256)?;
            }
            for lane in each_bit(allowed) {
                let classes = totals.iter().zip(even_costs).enumerate();
                let bound = classes.fold(base, |bound, (matched, (totals, even_costs))| {
                    let total = totals[lane] as usize;
                    let rare = || measure.even_cost(total, ways(space, matched));
                    measure.join(bound, even_costs.get(total).copied().unwrap_or_else(rare))
                });
                if bound >= limit {
                    continue;
                }
                for block in self.blocks[index * LANES + lane].clone() {
                    match promising.last_mut() {
                        Some((least, last)) if *last == block => *least = bound.min(*least),
                        _ => promising.push((bound, block)),
                    }
                }
            }
        }
        Ok(promising)
    }
}

/// How many kinds of feedback have this many matched pegs.
fn ways(space: &Space, matched: usize) -> usize {
    space.pegs.min(matched + 1)
}
