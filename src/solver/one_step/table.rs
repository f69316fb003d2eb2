//! Every legal guess, laid out so that most of them need no scoring.
//!
//! Guesses that hold the same pegs in another order are a *family*. A candidate matches as many
//! pegs of one as of any other, so they differ only in how many of those pegs are black. At best,
//! a guess spreads the candidates that match `m` pegs evenly over the `m + 1` counts of black ones.
//! That bounds the cost of a whole family from scoring one member, and rules out nine in ten.
//! A small board does without: its guesses stand in order, and only symmetry skips some.

use std::collections::BTreeMap;
use std::ops::Range;

use super::best_guess::BestGuess;
use super::measure::Measure;
use crate::base::{Control, Result, ensure_available};
use crate::board::{Code, Colors, Space, colors_of, each_bit};
use crate::kernel::{ByteSizes, Guesses, LANES, Packs};
use crate::solver::symmetry::Palette;

/// Room for a code in its family and in its block, while both still grow.
const BYTES_TO_SORT: u64 = 4 * size_of::<Code>() as u64;

/// Fewer guesses are scored more quickly than their families are bounded.
const MIN_BOUNDED: u64 = 4500;

/// The guesses of a board, for one measure. It pays when many positions share it.
pub(crate) struct GuessTable {
    pub(super) measure: Measure,
    guesses: Guesses,
    order: Order,
}

enum Order {
    /// For each block, the colors of the leading pegs that all its guesses share.
    Lexicographic(Vec<Colors>),
    /// Family by family, but in order within each block.
    Families(Families),
}

struct Families {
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
        // Without white pegs, nothing tells one family from another.
        match space.black_only || space.len() < MIN_BOUNDED {
            true => Self::in_order(space, measure, control),
            false => Self::by_family(space, measure, control),
        }
    }

    pub fn in_order(space: Space, measure: Measure, control: &mut Control) -> Result<Self> {
        let mut guesses = Guesses::with_capacity(space, space.len() as usize)?;
        for code in space.codes() {
            guesses.push(code);
            control.spend(16)?;
        }
        let prefix = |block| {
            let ends = guesses
                .pegs(block, 0)
                .zip(guesses.pegs(block, guesses.lanes(block) - 1));
            let shared = ends.take_while(|(first, last)| first == last);
            shared.fold(0, |colors, (peg, _)| colors | 1 << peg)
        };
        let order = Order::Lexicographic((0..guesses.blocks()).map(prefix).collect());
        Ok(Self {
            measure,
            guesses,
            order,
        })
    }

    pub fn by_family(space: Space, measure: Measure, control: &mut Control) -> Result<Self> {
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
                control.spend(4 * LANES as u64)?;
            }
            blocks.push(contents.len() - family.len().div_ceil(LANES)..contents.len());
        }
        let mut guesses = Guesses::with_capacity(space, contents.len() * LANES)?;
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
        let order = Order::Families(Families {
            blocks,
            members: Guesses::from_codes(space, families.len(), members.clone())?,
            colors: members.map(|member| colors_of(&member)).collect(),
            even_costs: even_costs.collect(),
        });
        Ok(Self {
            measure,
            guesses,
            order,
        })
    }

    /// About how many times as quick it is to go through this table as to make the same guesses.
    pub(super) fn gain(&self) -> u64 {
        match self.order {
            Order::Lexicographic(_) => 1,
            Order::Families(_) => 16,
        }
    }

    /// Shows `best` the guesses that may beat it on the candidates in `packs`.
    pub(super) fn show(
        &self,
        best: &mut BestGuess,
        palette: Palette,
        packs: &Packs,
        scratch: &mut ByteSizes,
        control: &mut Control,
    ) -> Result<()> {
        match &self.order {
            Order::Lexicographic(prefixes) => (0..prefixes.len())
                .filter(|&block| palette.allows(prefixes[block]))
                .try_for_each(|block| best.consider(&self.guesses, block, packs, scratch, control)),
            Order::Families(families) => {
                let blocks = families.promising(palette, best, packs, scratch, control)?;
                best.consider_bounded(&self.guesses, blocks, packs, scratch, control)
            }
        }
    }
}

impl Families {
    /// The blocks where a guess may cost less than `best` on the candidates in `packs`, each
    /// after a cost that it cannot beat. The `palette` rules out more of them.
    fn promising(
        &self,
        palette: Palette,
        best: &BestGuess,
        packs: &Packs,
        scratch: &mut ByteSizes,
        control: &mut Control,
    ) -> Result<Vec<(u64, usize)>> {
        let (space, kernel, measure) = (self.members.space(), best.kernel, best.measure);
        // One index of feedback never has a group.
        let base = measure.even_cost(0, 1);
        let mut promising: Vec<(u64, usize)> = Vec::with_capacity(self.blocks.len());
        let mut totals = vec![[0; LANES]; self.even_costs.len()];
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
                let classes = totals.iter().zip(&self.even_costs).enumerate();
                let bound = classes.fold(base, |bound, (matched, (totals, even_costs))| {
                    let total = totals[lane] as usize;
                    let rare = || measure.even_cost(total, ways(space, matched));
                    measure.join(bound, even_costs.get(total).copied().unwrap_or_else(rare))
                });
                if bound >= best.cost() {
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
