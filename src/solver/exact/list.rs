//! The guesses to try on one set, and how far the trials have come.
//!
//! A list is all the state that a search has on a set. Threads share it, it outlasts a pause, and
//! a checkpoint or a job is little more than notes on some lists.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use super::cost::{Cost, Depth, Width, binding, deeper};
use crate::base::lock;
use crate::kernel::codebook::{Guess, Secret};

/// A position of the search.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Node {
    /// The candidates, in order.
    pub set: Vec<Secret>,
    pub depth: Depth,
    /// No guess has a greater fanout on them.
    pub fanout: u8,
}

impl Node {
    pub fn new(set: Vec<Secret>, depth: Depth, fanout: u8) -> Self {
        let depth = binding(depth, set.len());
        Self { set, depth, fanout }
    }

    /// The position that a guess leaves in one of its groups.
    pub fn group(&self, set: Vec<Secret>) -> Self {
        Self::new(set, deeper(self.depth), self.fanout)
    }
}

/// A guess on a [`GuessList`].
pub(super) struct ListedGuess {
    pub guess: Guess,
    /// The least that the set costs after it.
    pub lower: AtomicU32,
    /// Whether anyone has ever started on it.
    pub started: AtomicBool,
    /// Whether a thread has taken it up since the last pause.
    pub taken: AtomicBool,
    /// Whether a job is out with it.
    pub dealt: AtomicBool,
}

impl ListedGuess {
    pub fn new(guess: Guess, lower: Cost) -> Self {
        Self {
            guess,
            lower: lower.into(),
            started: false.into(),
            taken: false.into(),
            dealt: false.into(),
        }
    }

    pub fn note(&self) -> (Guess, Cost) {
        (self.guess, self.lower.load(Relaxed))
    }
}

/// The guesses to try on one set, and the best of them so far.
pub(super) struct GuessList {
    pub node: Node,
    pub width: Width,
    pub guesses: Vec<ListedGuess>,
    /// Only guesses that might cost less than this are on the list.
    pub below: Cost,
    /// The cost to beat in the high half, and in the low half the number, from 1, of the guess
    /// that set it. One atomic minimum then keeps the cheapest guess, and of equals the earliest.
    pub best: AtomicU64,
    /// What the groups of unfinished guesses were asked to cost, by guess and score. Whoever
    /// takes up such a guess asks the same, and so finds the answers that are already there.
    pub asked: Mutex<BTreeMap<(Guess, u8), Cost>>,
    /// How many groups each guess makes, listed or not, and the colors that no guess needs.
    pub groups: Vec<u8>,
    pub spare_colors: u32,
}

/// What is known about some guesses of a list.
#[derive(Serialize, Deserialize)]
pub(crate) struct Notes {
    pub(super) node: Node,
    pub(super) width: Width,
    pub(super) below: Cost,
    /// The least that the set costs after each.
    pub(super) lowers: Vec<(Guess, Cost)>,
    pub(super) best: Option<(Cost, Guess)>,
    pub(super) asked: Vec<((Guess, u8), Cost)>,
}

impl Notes {
    /// The unfinished guesses, and the best one.
    pub(super) fn under_way(&self) -> impl Iterator<Item = Guess> {
        let asked = self.asked.iter().map(|&((guess, _), _)| guess);
        asked.chain(self.best.map(|(_, guess)| guess))
    }
}

impl GuessList {
    /// What the guess at `index` must cost less than. A tie goes to the earlier one, whichever
    /// thread comes first.
    #[inline]
    pub fn limit(&self, index: usize) -> Cost {
        let best = self.best.load(Relaxed);
        (best >> 32) as Cost + Cost::from(index + 1 < best as u32 as usize)
    }

    pub fn offer(&self, index: usize, cost: Cost) {
        let offer = u64::from(cost) << 32 | (index as u64 + 1);
        self.best.fetch_min(offer, Relaxed);
    }

    pub fn best(&self) -> Option<(Cost, Guess)> {
        let best = self.best.load(Relaxed);
        let index = (best as u32).checked_sub(1)?;
        Some(((best >> 32) as Cost, self.guesses[index as usize].guess))
    }

    /// Notes on the guesses that have been started on.
    pub fn notes(&self) -> Notes {
        let started = self.guesses.iter().filter(|it| it.started.load(Relaxed));
        Notes {
            node: self.node.clone(),
            width: self.width,
            below: self.below,
            lowers: started.map(ListedGuess::note).collect(),
            best: self.best(),
            asked: lock(&self.asked).clone().into_iter().collect(),
        }
    }

    /// Takes in notes on the same set.
    pub fn merge(&self, notes: &Notes) {
        let lowers: BTreeMap<_, _> = notes.lowers.iter().copied().collect();
        for (index, listed) in self.guesses.iter().enumerate() {
            if let Some(&lower) = lowers.get(&listed.guess) {
                listed.lower.fetch_max(lower, Relaxed);
                listed.started.store(true, Relaxed);
                listed.dealt.store(false, Relaxed);
            }
            if let Some((cost, _)) = notes.best.filter(|&(_, guess)| guess == listed.guess) {
                self.offer(index, cost);
            }
        }
        lock(&self.asked).extend(notes.asked.iter().copied());
    }
}
