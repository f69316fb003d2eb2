//! Keeps the best of the guesses that it is shown.

use super::measure::Measure;
use crate::base::{Control, Result};
use crate::board::{Code, Feedback, Space};
use crate::kernel::{ByteSizes, Guesses, Kernel, LANES, Packs, Sieve, Sizes};

/// Pairs that the kernels score in one unit of work.
const PAIRS_PER_WORK: usize = 32;

/// Of equally good guesses the first one shown wins, except that a candidate beats any other. Over
/// at most [`Packs::RUN`] candidates, the candidates must come first.
pub(super) struct BestGuess {
    pub kernel: Kernel,
    pub measure: Measure,
    pegs: usize,
    least_cost: u64,
    /// The leader's cost, and whether it cannot be the secret.
    rank: (u64, bool),
    leader: Option<Code>,
    /// Passes the guesses that may cost less than the leader.
    sieve: Sieve,
    /// Set when the guesses come out of order.
    lowest_wins: bool,
}

impl BestGuess {
    pub fn new(kernel: Kernel, measure: Measure, space: &Space, candidates: usize) -> Self {
        Self {
            kernel,
            measure,
            pegs: space.pegs,
            least_cost: measure.least_cost(space, candidates),
            rank: (u64::MAX, true),
            leader: None,
            sieve: Sieve::OPEN,
            lowest_wins: false,
        }
    }

    pub fn guess(&self) -> Code {
        self.leader.expect("a guess was considered")
    }

    pub fn cost(&self) -> u64 {
        self.rank.0
    }

    /// Whether no guess can cost less than the leader.
    pub fn is_unbeatable(&self) -> bool {
        self.rank.0 == self.least_cost
    }

    /// Considers the guesses in `block`.
    pub fn consider(
        &mut self,
        guesses: &Guesses,
        block: usize,
        packs: &Packs,
        scratch: &mut ByteSizes,
        control: &mut Control,
    ) -> Result<()> {
        if packs.len() > Packs::RUN {
            let mut sizes = vec![[0; LANES]; Feedback::indexes(self.pegs)];
            self.kernel
                .tally(guesses, block, packs, scratch, &mut sizes);
            self.consider_counted(guesses, block, &sizes);
        } else if !self.is_unbeatable() {
            // With few candidates, costing each guess would take longer than counting its groups.
            // So the kernel sifts out those that cannot beat the leader.
            let before = self.rank.0;
            for lane in self
                .kernel
                .sift(guesses, block, packs, &self.sieve, scratch)
            {
                let cost = self.measure.cost(scratch.lane(self.pegs, lane));
                if cost < self.rank.0 {
                    (self.rank.0, self.leader) = (cost, Some(guesses.get(block, lane)));
                    if self.is_unbeatable() {
                        return Ok(());
                    }
                }
            }
            if self.rank.0 < before {
                self.sieve = self.measure.sieve(self.rank.0.saturating_sub(1));
            }
        }
        control.spend(((packs.len() + 8) * LANES / PAIRS_PER_WORK) as u64)
    }

    /// Considers blocks of sorted guesses as if all came in order, each given after a cost
    /// that it cannot beat. It takes the most promising first, which spares it most others.
    pub fn consider_bounded(
        &mut self,
        guesses: &Guesses,
        mut blocks: Vec<(u64, usize)>,
        packs: &Packs,
        scratch: &mut ByteSizes,
        control: &mut Control,
    ) -> Result<()> {
        let (before, sifts) = (self.rank.0, packs.len() <= Packs::RUN);
        blocks.sort_unstable_by_key(|&(bound, _)| bound);
        self.lowest_wins = true;
        for &(bound, block) in &blocks {
            if bound > self.rank.0 || (sifts && bound == self.rank.0) {
                break;
            }
            self.consider(guesses, block, packs, scratch, control)?;
        }
        if !sifts || self.rank.0 == before {
            return Ok(());
        }
        // The sieve dropped what only ties with the leader, and some of that may be lower.
        let (cost, sieve) = (self.rank.0, self.measure.sieve(self.rank.0));
        for &(_, block) in blocks.iter().take_while(|&&(bound, _)| bound <= cost) {
            let is_lower =
                |lane: &usize| guesses.pegs(block, *lane).lt(self.guess().iter().copied());
            if is_lower(&0) {
                let lanes = self.kernel.sift(guesses, block, packs, &sieve, scratch);
                let ties = |&lane: &usize| self.measure.cost(scratch.lane(self.pegs, lane)) == cost;
                if let Some(lane) = lanes.take_while(is_lower).find(ties) {
                    self.leader = Some(guesses.get(block, lane));
                }
            }
        }
        Ok(())
    }

    /// Considers a block of guesses whose groups are counted.
    pub fn consider_counted(&mut self, guesses: &Guesses, block: usize, sizes: &Sizes) {
        let costs = self.measure.costs(self.kernel, sizes);
        let winning = &sizes[sizes.len() - 1];
        for lane in 0..guesses.lanes(block) {
            let rank = (costs[lane], winning[lane] == 0);
            let guess = || Some(guesses.get(block, lane));
            if rank < self.rank || (self.lowest_wins && rank == self.rank && guess() < self.leader)
            {
                (self.rank, self.leader) = (rank, guess());
            }
        }
    }
}
