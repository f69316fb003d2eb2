//! What stays fixed during a search: the codes, the objective, and the shortcuts in use.

use std::ops::RangeInclusive;

use super::cost::{Cost, Depth, SizeBound, binding};
use super::options::{Objective, SolveOptions};
use crate::base::{Result, check_limit, try_vec};
use crate::board::{Code, Rules};
use crate::kernel::Kernel;
use crate::kernel::codebook::{Codebook, Guess, Secret};
use crate::messages::say;

/// The most candidates in a search.
const MAX_CANDIDATES: u64 = Secret::MAX as u64;
/// The most legal guesses in a search.
const MAX_GUESSES: u64 = 1 << 21;

/// Room for a candidate's share of two trees and of the sets on the stack.
const BYTES_PER_CANDIDATE: u64 = 512;
/// Room for a guess in the lists on one thread's stack.
const LIST_BYTES_PER_GUESS: u64 = 128;

/// Refuses more candidates than a search can take.
pub(crate) fn check_size(candidates: u64) -> Result<()> {
    check_limit(candidates, MAX_CANDIDATES, say::search_candidates)
}

/// Ways to save work. None of them changes a result, and the tests hold each one to that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shortcuts {
    pub size_bounds: bool,
    pub fanout_bounds: bool,
    pub closed_forms: bool,
    pub shares: bool,
    pub symmetry: bool,
    pub needless_lines: bool,
    pub memo: bool,
    pub canonical: bool,
    pub narrow_passes: bool,
    pub kernel: Kernel,
}

impl Shortcuts {
    pub fn all() -> Self {
        Self {
            size_bounds: true,
            fanout_bounds: true,
            closed_forms: true,
            shares: true,
            symmetry: true,
            needless_lines: true,
            memo: true,
            canonical: true,
            narrow_passes: true,
            kernel: Kernel::detect(),
        }
    }
}

pub(super) struct Problem {
    pub codebook: Codebook,
    pub objective: Objective,
    pub shortcuts: Shortcuts,
    /// Each secret with a hexadecimal digit for each peg, the first peg lowest.
    pub digits: Vec<u64>,
    /// By fanout, from 2.
    size_bounds: Vec<SizeBound>,
}

impl Problem {
    /// The `candidates` must be in order, and have passed [`Self::least_memory`].
    pub fn new(
        rules: &Rules,
        candidates: &[Code],
        options: &SolveOptions,
        shortcuts: Shortcuts,
    ) -> Result<Self> {
        let (objective, consistent) = (options.objective, options.consistent);
        let mut guesses = try_vec(Self::guess_count(rules, candidates, consistent) as usize)?;
        match consistent {
            true => guesses.extend(candidates),
            false => guesses.extend(rules.guesses()),
        }
        let codebook = Codebook::new(rules, candidates, guesses, consistent, shortcuts.kernel)?;
        let first = *rules.colors().start();
        let digits = |code: &Code| {
            code.iter()
                .rfold(0, |digits, peg| digits << 4 | u64::from(peg - first))
        };
        // Checkpoints hold fanouts up to that of all feedback, even where some cannot occur.
        let (feedbacks, occurring) = (
            rules.secret_space().feedback_count() as u8,
            codebook.win() as u8,
        );
        let size_bound = |fanout: u8| match shortcuts.size_bounds {
            true => SizeBound::new(objective, fanout.min(occurring + 1), occurring),
            false => SizeBound::none(),
        };
        Ok(Self {
            codebook,
            objective,
            shortcuts,
            digits: candidates.iter().map(digits).collect(),
            size_bounds: (2..=feedbacks + 1).map(size_bound).collect(),
        })
    }

    pub fn guess_count(rules: &Rules, candidates: &[Code], consistent: bool) -> u64 {
        match consistent {
            true => candidates.len() as u64,
            false => rules.guess_count(),
        }
    }

    /// The memory that a search on one thread needs besides its caches, if it is within `limit`.
    pub fn least_memory(rules: &Rules, candidates: u64, guesses: u64, limit: u64) -> Result<u64> {
        check_size(candidates)?;
        check_limit(guesses, MAX_GUESSES, say::search_guesses)?;
        let bytes = candidates * BYTES_PER_CANDIDATE
            + guesses * (Codebook::bytes_per_guess(rules) + LIST_BYTES_PER_GUESS);
        check_limit(bytes, limit, say::search_memory)?;
        Ok(bytes)
    }

    /// The memory that the trees and so many threads need besides their caches.
    pub fn headroom(&self, threads: u64) -> u64 {
        self.size() as u64 * BYTES_PER_CANDIDATE + threads * self.thread_memory()
    }

    /// The memory that each thread needs besides its caches.
    pub fn thread_memory(&self) -> u64 {
        (self.codebook.guesses.len() as u64) * LIST_BYTES_PER_GUESS + 256 * self.size() as u64
    }

    /// How many candidates there are.
    pub fn size(&self) -> usize {
        self.codebook.cracks.len()
    }

    #[inline]
    pub fn guess_of(&self, secret: Secret) -> Guess {
        self.codebook.cracks[usize::from(secret)]
    }

    /// Whether `guess` may be played on `set`.
    #[inline]
    pub fn allows(&self, set: &[Secret], guess: Guess) -> bool {
        !self.codebook.consistent || set.binary_search(&(guess as Secret)).is_ok()
    }

    /// The groups of `guess` on `set` but the winning one, with their scores, the largest first.
    pub fn groups(&self, set: &[Secret], guess: Guess) -> Vec<(u8, Vec<Secret>)> {
        let scores = 0..self.codebook.win() as u8;
        let mut groups: Vec<_> = scores.map(|score| (score, Vec::new())).collect();
        for &secret in set {
            let score = usize::from(self.codebook.score(secret, guess));
            if let Some((_, group)) = groups.get_mut(score) {
                group.push(secret);
            }
        }
        groups.retain(|(_, group)| !group.is_empty());
        groups.sort_by_key(|(_, group)| !group.len());
        groups
    }

    /// The fanout of a guess that earns every feedback.
    pub fn full_fanout(&self) -> u8 {
        self.size_bounds.len() as u8 + 1
    }

    #[inline]
    pub fn size_bound(&self, fanout: u8) -> &SizeBound {
        &self.size_bounds[usize::from(fanout) - 2]
    }

    /// The least that a set of `size` costs within `depth`, and whether it costs just that. The
    /// greatest fanout of any guess on it lies in `fanout`.
    ///
    /// A member that tells all the others apart wins once at the first guess, and else at the
    /// second: 2n - 1, and nothing is better. With a fanout of one less, either the guess is no
    /// member or it leaves one pair together, and that costs one guess more.
    #[inline]
    pub fn bound(&self, size: u16, depth: Depth, fanout: RangeInclusive<u8>) -> (Cost, bool) {
        let (size, (found, fanout)) = (usize::from(size), fanout.into_inner());
        let depth = binding(depth, size);
        let guesses = match (size + 1).saturating_sub(found.into()) {
            _ if found < fanout || !self.shortcuts.closed_forms => None,
            0 if usize::from(depth) >= size.min(2) => Some(2 * size - 1),
            1 if depth >= 3 => Some(2 * size),
            _ => None,
        };
        match guesses {
            Some(guesses) => (self.price(guesses), true),
            None => (self.size_bound(fanout).of(size, depth), false),
        }
    }

    /// What this many guesses cost.
    #[inline]
    pub fn price(&self, guesses: usize) -> Cost {
        match self.objective {
            Objective::Average => guesses as Cost,
            Objective::Worst => 0,
        }
    }
}
