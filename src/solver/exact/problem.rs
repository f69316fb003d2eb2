//! What stays fixed during a search: the codes, the objective, and the shortcuts in use.

use super::Objective;
use super::cost::{Cost, Floor};
use crate::board::{Code, Rules};
use crate::error::{Result, check_limit, try_vec};
use crate::kernel::Kernel;
use crate::kernel::sheet::{Deck, Guess, Secret};

/// The most candidates in a search.
const MAX_CANDIDATES: u64 = Secret::MAX as u64;
/// The most legal guesses in a search.
const MAX_GUESSES: u64 = 1 << 21;

/// Room for a candidate's share of two trees and of the sets on the stack.
const BYTES_PER_CANDIDATE: u64 = 512;
/// Room for a guess in the lists on one thread's stack.
const LIST_BYTES_PER_GUESS: u64 = 128;

const TOO_LARGE: &str = "too large for an exact search";

/// Refuses more candidates than a search can take.
pub(crate) fn check_size(candidates: u64) -> Result<()> {
    check_limit(TOO_LARGE, candidates, MAX_CANDIDATES, "candidates")
}

/// Ways to save work. None of them changes a result, and the tests hold each one to that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shortcuts {
    pub size_bounds: bool,
    pub reach_bounds: bool,
    pub closed_forms: bool,
    pub shares: bool,
    pub symmetry: bool,
    pub table: bool,
    pub narrow_passes: bool,
    pub kernel: Kernel,
}

impl Shortcuts {
    pub fn all() -> Self {
        Self {
            size_bounds: true,
            reach_bounds: true,
            closed_forms: true,
            shares: true,
            symmetry: true,
            table: true,
            narrow_passes: true,
            kernel: Kernel::detect(),
        }
    }
}

pub(super) struct Problem {
    pub rules: Rules,
    pub deck: Deck,
    pub objective: Objective,
    /// Whether a guess must be a member of its set. The guesses are then the secrets.
    pub consistent: bool,
    pub shortcuts: Shortcuts,
    /// The guess that cracks each secret.
    cracks: Vec<Guess>,
    /// By reach, from 2.
    floors: Vec<Floor>,
}

impl Problem {
    /// The `candidates` must be in order, and have passed [`Self::least_memory`].
    pub fn new(
        rules: &Rules,
        candidates: &[Code],
        objective: Objective,
        consistent: bool,
        shortcuts: Shortcuts,
    ) -> Result<Self> {
        let mut guesses = try_vec(Self::guess_count(rules, candidates, consistent) as usize)?;
        match consistent {
            true => guesses.extend(candidates),
            false => guesses.extend(rules.guesses()),
        }
        let index = |secret: &Code| guesses.partition_point(|guess| guess < secret) as Guess;
        let cracks = candidates.iter().map(index).collect();
        let deck = Deck::new(rules, candidates.to_vec(), guesses, shortcuts.kernel)?;
        // Of all the indexes of feedback, one cannot occur.
        let replies = deck.win() as u8;
        let floor = |reach| match shortcuts.size_bounds {
            true => Floor::new(objective, reach, replies),
            false => Floor::none(),
        };
        Ok(Self {
            rules: rules.clone(),
            deck,
            objective,
            consistent,
            shortcuts,
            cracks,
            floors: (2..=replies + 1).map(floor).collect(),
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
        check_limit(TOO_LARGE, guesses, MAX_GUESSES, "legal guesses")?;
        let bytes = candidates * BYTES_PER_CANDIDATE
            + guesses * (Deck::bytes_per_guess(rules) + LIST_BYTES_PER_GUESS);
        check_limit(TOO_LARGE, bytes, limit, "bytes of memory")?;
        Ok(bytes)
    }

    /// The memory that the trees need.
    pub fn tree_memory(&self) -> u64 {
        self.size() as u64 * BYTES_PER_CANDIDATE
    }

    /// The memory that each thread needs besides its caches.
    pub fn thread_memory(&self) -> u64 {
        (self.deck.guesses.len() as u64) * LIST_BYTES_PER_GUESS + 64 * self.size() as u64
    }

    /// How many candidates there are.
    pub fn size(&self) -> usize {
        self.deck.secrets.len()
    }

    #[inline]
    pub fn guess_of(&self, secret: Secret) -> Guess {
        self.cracks[usize::from(secret)]
    }

    /// Whether `guess` may be played on `set`.
    #[inline]
    pub fn allows(&self, set: &[Secret], guess: Guess) -> bool {
        !self.consistent || set.binary_search(&(guess as Secret)).is_ok()
    }

    /// The reach of a guess that earns every feedback.
    pub fn full_reach(&self) -> u8 {
        self.floors.len() as u8 + 1
    }

    #[inline]
    pub fn floor(&self, reach: u8) -> &Floor {
        &self.floors[usize::from(reach) - 2]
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
