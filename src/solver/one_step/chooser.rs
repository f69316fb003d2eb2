//! The exact choice of a guess that looks one step ahead.

use super::best_guess::BestGuess;
use super::measure::Measure;
use super::table::GuessTable;
use crate::base::{Control, Result};
use crate::board::{Code, Feedback, Row, Space, all_colors, colors_of};
use crate::kernel::{ByteSizes, Guesses, Kernel, LANES, Packs};
use crate::solver::budget::PAIRS_PER_GUESS;
use crate::solver::candidates::Position;
use crate::solver::symmetry::{Palette, Symmetry};

/// Blocks of guesses that are laid out together.
const BATCH_BLOCKS: usize = 64;
/// Up to this many guesses, trying all is quicker than working out their symmetry.
const FEW_GUESSES: u64 = 512;

/// What to minimize, and over which guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub measure: Measure,
    pub candidates_only: bool,
}

impl Rule {
    /// Chooses among all legal guesses.
    pub const fn any_guess(measure: Measure) -> Self {
        Self {
            measure,
            candidates_only: false,
        }
    }

    /// Chooses among the codes that can be the secret.
    pub const fn candidate(measure: Measure) -> Self {
        Self {
            measure,
            candidates_only: true,
        }
    }
}

/// Chooses guesses, and keeps its buffers from one position to the next.
pub(crate) struct Chooser<'a> {
    kernel: Kernel,
    space: Space,
    table: Option<&'a GuessTable>,
    packs: Packs,
    batch: Guesses,
    scratch: ByteSizes,
}

impl<'a> Chooser<'a> {
    /// `space` holds the legal guesses, and so does `table`.
    pub fn new(kernel: Kernel, space: Space, table: Option<&'a GuessTable>) -> Self {
        Self {
            kernel,
            space,
            table,
            packs: Packs::default(),
            batch: Guesses::new(space),
            scratch: ByteSizes::new(),
        }
    }

    /// The best guess for `candidates`, which are all that `rows` leave, in order. `None` if
    /// finding it means scoring more than `budget` pairs.
    pub fn choose(
        &mut self,
        rule: Rule,
        rows: &[Row],
        candidates: &[Code],
        budget: Option<u64>,
        control: &mut Control,
    ) -> Result<Option<Code>> {
        if candidates.len() <= 2 {
            return Ok(Some(candidates[0]));
        }
        let affordable = budget.map(|pairs| pairs / (candidates.len() as u64 + PAIRS_PER_GUESS));
        if rule.candidates_only
            && affordable.is_some_and(|guesses| candidates.len() as u64 > guesses)
        {
            return Ok(None);
        }
        let mut best = self.open(rule.measure, candidates, control)?;
        if rule.candidates_only || candidates.len() <= Packs::RUN {
            self.consider(&mut best, candidates.iter().copied(), control)?;
            if rule.candidates_only || best.is_unbeatable() {
                return Ok(Some(best.guess()));
            }
        }

        let live = candidates
            .iter()
            .fold(0, |live, code| live | colors_of(code));
        let palette = Palette::new(self.space, rows, live);
        let symmetry = || Symmetry::new(palette, rows);
        match self.table.filter(|table| table.measure == rule.measure) {
            Some(table) if !self.pays_to_generate(table, candidates.len(), symmetry) => {
                table.show(&mut best, palette, &self.packs, &mut self.scratch, control)?;
            }
            None if self.space.len() <= FEW_GUESSES => {
                self.consider(&mut best, self.space.codes(), control)?;
            }
            _ => {
                let symmetry = symmetry();
                if let Some(guesses) = affordable
                    && !symmetry.leaves_at_most(guesses, control)?
                {
                    return Ok(None);
                }
                symmetry.for_each_guess(control, &mut |guess, control| {
                    self.offer(&mut best, guess, control)
                })?;
                self.flush(&mut best, control)?;
            }
        }
        Ok(Some(best.guess()))
    }

    /// [`Self::choose`] for candidates too many to hold: it finds them anew for each batch of
    /// guesses.
    pub fn choose_streaming(
        &mut self,
        rule: Rule,
        position: &Position,
        control: &mut Control,
    ) -> Result<Code> {
        const BATCH: usize = 1 << 14;
        let palette = Palette::new(self.space, position.rows(), all_colors(&self.space));
        let mut best = BestGuess::new(self.kernel, rule.measure, &self.space, 0);
        self.batch.clear();
        Symmetry::new(palette, position.rows()).for_each_guess(
            control,
            &mut |guess, control| {
                if self.batch.len() == BATCH {
                    self.consider_streaming(&mut best, position, control)?;
                }
                if !rule.candidates_only || position.contains(guess) {
                    self.batch.push(guess);
                }
                Ok(true)
            },
        )?;
        self.consider_streaming(&mut best, position, control)?;
        Ok(best.guess())
    }

    fn consider_streaming(
        &mut self,
        best: &mut BestGuess,
        position: &Position,
        control: &mut Control,
    ) -> Result<()> {
        let groups = Feedback::indexes(self.space.pegs);
        let mut sizes = vec![[0; LANES]; groups * self.batch.blocks()];
        position.for_each_batch(control, |candidates, control| {
            self.packs.fill(&self.space, candidates, control)?;
            for (block, sizes) in sizes.chunks_mut(groups).enumerate() {
                self.kernel
                    .tally(&self.batch, block, &self.packs, &mut self.scratch, sizes);
                control.spend(2 * candidates.len() as u64)?;
            }
            Ok(())
        })?;
        for (block, sizes) in sizes.chunks(groups).enumerate() {
            best.consider_counted(&self.batch, block, sizes);
        }
        self.batch.clear();
        Ok(())
    }

    /// Starts looking for the guess that splits `candidates` best.
    pub(super) fn open(
        &mut self,
        measure: Measure,
        candidates: &[Code],
        control: &mut Control,
    ) -> Result<BestGuess> {
        self.packs.fill(&self.space, candidates, control)?;
        self.batch.clear();
        Ok(BestGuess::new(
            self.kernel,
            measure,
            &self.space,
            candidates.len(),
        ))
    }

    /// Shows `guesses` to `best`, which must be what [`Self::open`] returned last.
    pub(super) fn consider(
        &mut self,
        best: &mut BestGuess,
        guesses: impl Iterator<Item = Code>,
        control: &mut Control,
    ) -> Result<()> {
        for guess in guesses {
            self.offer(best, guess, control)?;
        }
        self.flush(best, control)
    }

    /// Queues a guess for the kernel. Returns whether it is worth going on.
    #[inline]
    fn offer(&mut self, best: &mut BestGuess, guess: Code, control: &mut Control) -> Result<bool> {
        self.batch.push(guess);
        if self.batch.len() < BATCH_BLOCKS * LANES {
            return Ok(true);
        }
        self.flush(best, control)?;
        Ok(!best.is_unbeatable() || self.packs.len() > Packs::RUN)
    }

    fn flush(&mut self, best: &mut BestGuess, control: &mut Control) -> Result<()> {
        for block in 0..self.batch.blocks() {
            best.consider(&self.batch, block, &self.packs, &mut self.scratch, control)?;
        }
        control.spend(16 * self.batch.len() as u64)?;
        self.batch.clear();
        Ok(())
    }

    /// Whether making the few guesses that symmetry leaves beats going through the whole table.
    fn pays_to_generate(
        &self,
        table: &GuessTable,
        candidates: usize,
        symmetry: impl Fn() -> Symmetry,
    ) -> bool {
        let candidates = candidates as u64;
        candidates > 64
            && symmetry().fewest_guesses() * (candidates + PAIRS_PER_GUESS) * table.gain()
                < self.space.len() * candidates
    }
}
