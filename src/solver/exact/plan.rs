//! Trees as the search builds and compares them.

use super::cost::{Cost, Depth, IMPOSSIBLE, binding, deeper};
use super::search::{EXACT, Search, Width};
use super::split::Split;
use super::table::Key;
use super::team::Team;
use crate::board::Feedback;
use crate::control::Control;
use crate::error::Result;
use crate::kernel::sheet::{Deck, Guess, Secret};
use crate::solver::Evaluation;
use crate::solver::tree::Node;

/// The tree of a smaller set takes less time to build than threads take to start.
const MIN_DEALT: usize = 200;

/// A tree for one set.
pub(super) struct Plan {
    pub guess: Guess,
    /// How many secrets the set has.
    size: u16,
    /// By the index of the feedback, in the order of [`Split::groups`].
    pub next: Vec<(u8, Plan)>,
}

impl Plan {
    /// A tree for `set`, with the branches of a large one built on all threads.
    pub fn build(
        team: &Team<'_>,
        set: &[Secret],
        depth: Depth,
        width: Width,
        control: &mut Control,
    ) -> Result<Option<Self>> {
        let pick = Pick::at(width);
        if set.len() < MIN_DEALT {
            return team.alone(width, control, |search| search.plan(set, depth, pick));
        }
        let Some(guess) = team.alone(width, control, |search| search.pick(set, depth, pick))?
        else {
            return Ok(None);
        };
        let split = team.alone(width, control, |search| Ok(search.split(set, guess)))?;
        let groups: Vec<_> = (0..split.groups.len())
            .map(|index| split.set(index))
            .collect();
        let plan = |search: &mut Search<'_, '_, '_>, set: &&[Secret]| {
            search.plan(set, deeper(depth), pick)
        };
        let branches = team.deal(&groups, width, control, plan, |_, _| Ok(()))?;
        Ok(Self::new(guess, set, &split, branches))
    }

    /// `None` if a branch is missing.
    fn new(
        guess: Guess,
        set: &[Secret],
        split: &Split,
        branches: Vec<Option<Self>>,
    ) -> Option<Self> {
        let next = split.groups.iter().zip(branches);
        let next = next.map(|(group, branch)| Some((group.feedback, branch?)));
        Some(Self {
            guess,
            size: set.len() as u16,
            next: next.collect::<Option<_>>()?,
        })
    }

    /// Guesses over all secrets.
    pub fn total(&self) -> Cost {
        Cost::from(self.size) + self.next.iter().map(|(_, plan)| plan.total()).sum::<Cost>()
    }

    /// Guesses in the longest game.
    pub fn worst(&self) -> Depth {
        1 + self
            .next
            .iter()
            .map(|(_, plan)| plan.worst())
            .max()
            .unwrap_or(0)
    }

    pub fn to_node(&self, deck: &Deck) -> Node {
        let branch = |(feedback, plan): &(u8, Self)| {
            (
                Feedback::from_index(usize::from(*feedback)),
                plan.to_node(deck),
            )
        };
        Node::new(
            deck.guesses[self.guess as usize],
            self.next.iter().map(branch).collect(),
        )
    }

    /// Adds the games of this tree, whose first guess has this `number`.
    pub fn tally(&self, number: usize, evaluation: &mut Evaluation) {
        let going_on: u16 = self.next.iter().map(|(_, plan)| plan.size).sum();
        evaluation.add(number, (self.size - going_on).into());
        for (_, plan) in &self.next {
            plan.tally(number + 1, evaluation);
        }
    }
}

/// How a plan picks its guesses.
#[derive(Clone, Copy)]
pub(super) enum Pick {
    /// Any candidate, without a search and without regard to depth.
    Any,
    /// The best guess that the search has found.
    Found,
    /// The first optimal guess on the shortlist, which is the same however the search went.
    First,
}

impl Pick {
    /// What suits a search of this `width`.
    pub fn at(width: Width) -> Self {
        match width {
            EXACT => Self::First,
            _ => Self::Found,
        }
    }
}

impl Search<'_, '_, '_> {
    /// A tree for `set`. `None` if a narrow search has lost its way to one within `depth`.
    pub fn plan(&mut self, set: &[Secret], depth: Depth, pick: Pick) -> Result<Option<Plan>> {
        let Some(guess) = self.pick(set, depth, pick)? else {
            return Ok(None);
        };
        let split = self.split(set, guess);
        let branch = |index| self.plan(split.set(index), deeper(depth), pick);
        let branches = (0..split.groups.len()).map(branch).collect::<Result<_>>()?;
        Ok(Plan::new(guess, set, &split, branches))
    }

    pub fn split(&self, set: &[Secret], guess: Guess) -> Split {
        let mut split = Split::default();
        split.by(guess, set, &self.desk.sheet, self.problem.deck.win());
        split
    }

    fn pick(&mut self, set: &[Secret], depth: Depth, pick: Pick) -> Result<Option<Guess>> {
        let size = set.len();
        if size <= 2 {
            return Ok(Some(self.problem.guess_of(set[0])));
        }
        if let Pick::Any = pick {
            // The lowest candidates repeat their colors, and so tell little.
            return Ok(Some(self.problem.guess_of(set[size * 3 / 7])));
        }
        let known = self.search(set, depth, self.problem.full_reach(), IMPOSSIBLE)?;
        if let Pick::Found = pick {
            return Ok((known.upper < IMPOSSIBLE).then_some(known.guess));
        }
        if size < known.reach.into() {
            let (guess, reach) = self.widest_member(set, known.reach)?;
            if size < reach.into() {
                return Ok(Some(guess));
            }
        }
        let key = Key::new(set, binding(depth, size));
        let first = self.choose(key, known.reach, known.upper, known.upper + 1)?;
        Ok(first.map(|(_, guess)| guess))
    }
}
