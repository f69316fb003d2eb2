//! Collects the guesses worth trying on a set, as the kernel weighs them in order.

use super::cost::ESTIMATE;
use super::problem::Problem;
use super::search::{EXACT, Width};
use super::symmetry::Symmetry;
use crate::kernel::sheet::{Secret, Toll, Weighed};

/// How many guesses a list takes before it pays to look for symmetry.
const SYMMETRY_AFTER: usize = 8;
/// On sets of this size and more, two guesses of one estimate are nearly always alike.
const TELLING_SIZE: usize = 150;

pub(super) struct Shortlist<'a> {
    problem: &'a Problem,
    set: &'a [Secret],
    /// How many guesses to keep, unless all.
    width: Option<usize>,
    guesses: Vec<Weighed>,
    /// Whether the symmetry has yet to be looked for.
    pending: bool,
    symmetry: Option<Symmetry>,
    /// A guess that is no lighter than this has no chance.
    pub estimate_below: u32,
    /// Work done and not yet accounted for.
    pub work: usize,
}

impl<'a> Shortlist<'a> {
    pub fn new(problem: &'a Problem, set: &'a [Secret], width: Width) -> Self {
        Self {
            problem,
            set,
            width: (width != EXACT).then_some(width.into()),
            guesses: Vec::new(),
            pending: problem.shortcuts.symmetry,
            symmetry: None,
            // Only a guess that leaves the whole set in one group weighs this much.
            estimate_below: Toll::charge(&ESTIMATE, set.len()),
            work: 0,
        }
    }

    /// Takes the next guess if it is of use, and returns [`Self::estimate_below`].
    pub fn offer(&mut self, weighed: Weighed) -> u32 {
        self.work += 30;
        if self.problem.allows(self.set, weighed.guess) && self.is_new(weighed) {
            self.guesses.push(weighed);
            if let Some(width) = self.width
                && self.guesses.len() >= 2 * width
            {
                self.estimate_below = self.guesses.select_nth_unstable(width - 1).1.estimate;
                self.guesses.truncate(width);
            }
        }
        self.estimate_below
    }

    /// The lightest guesses, the lightest first.
    pub fn into_sorted(mut self) -> Vec<Weighed> {
        self.guesses.sort_unstable();
        self.guesses.truncate(self.width.unwrap_or(usize::MAX));
        self.guesses
    }

    /// False if an earlier guess is like this one. Only a narrow list may go by appearances.
    fn is_new(&mut self, weighed: Weighed) -> bool {
        if self.width.is_some() && self.set.len() >= TELLING_SIZE {
            return self
                .guesses
                .iter()
                .all(|other| other.estimate != weighed.estimate);
        }
        let deck = &self.problem.deck;
        let is_lowest = |symmetry: &Option<Symmetry>, weighed: &Weighed| {
            let guess = deck.guesses[weighed.guess as usize];
            symmetry
                .as_ref()
                .is_none_or(|symmetry| symmetry.is_lowest(guess))
        };
        if self.pending
            && self.guesses.len() >= SYMMETRY_AFTER.min(self.width.unwrap_or(usize::MAX))
        {
            let members = self
                .set
                .iter()
                .map(|&secret| deck.secrets[usize::from(secret)]);
            (self.symmetry, self.pending) = (Symmetry::of(&self.problem.rules, members), false);
            self.guesses
                .retain(|weighed| is_lowest(&self.symmetry, weighed));
            self.work += 500 + 100 * self.set.len();
        }
        is_lowest(&self.symmetry, &weighed)
    }
}
