//! Branch and bound: the cost of a set is its size plus the costs of its groups, under the best
//! guess.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::attempt::Attempt;
use super::cost::{Cost, Depth, IMPOSSIBLE, UNLIMITED, binding};
use super::problem::Problem;
use super::split::Split;
use super::table::{Key, Known};
use super::team::{Desk, Ply, SHARED_SIZE, Team};
use crate::control::Control;
use crate::error::Result;
use crate::kernel::sheet::{Guess, Secret};

/// How many guesses a search tries on a set, the most promising first.
pub(super) type Width = u16;

/// The width of a search that proves its result.
pub(super) const EXACT: Width = Width::MAX;

/// Sets up to this size get an exact search at any width.
const ALWAYS_EXACT: usize = 8;
/// From this size on, a set is most likely a whole board, with few openings worth a look.
const HUGE: usize = 12_000;
/// On sets up to this size, the guess with the greatest reach is often the best.
const WIDEST_FIRST: usize = 40;

/// One thread's search.
pub(super) struct Search<'s, 'a, 'c> {
    pub problem: &'a Problem,
    pub team: &'s Team<'a>,
    pub desk: &'s mut Desk<'a>,
    pub control: &'s mut Control<'c>,
    width: Width,
}

impl<'s, 'a, 'c> Search<'s, 'a, 'c> {
    pub fn new(
        team: &'s Team<'a>,
        desk: &'s mut Desk<'a>,
        width: Width,
        control: &'s mut Control<'c>,
    ) -> Self {
        Self {
            problem: team.problem,
            team,
            desk,
            control,
            width,
        }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<()> {
        self.team.spend(self.desk, work as u64, self.control)
    }

    /// How many guesses this search tries on a set of `size`. On a small set a further guess is
    /// cheap and the estimate is rough, and on a huge one the opposite holds.
    #[inline]
    pub fn width(&self, size: usize) -> Width {
        let width = usize::from(self.width);
        match size {
            _ if self.width == EXACT => EXACT,
            ..=ALWAYS_EXACT => EXACT,
            HUGE.. => width.min(2 + width / 16) as Width,
            _ => (width + (1600 * (width - 1) / size).min(64 + width)) as Width,
        }
    }

    /// Settles the cost of `set`, or shows that it is `limit` or more. No guess reaches further
    /// than `reach` on it.
    pub fn search(
        &mut self,
        set: &[Secret],
        depth: Depth,
        reach: u8,
        limit: Cost,
    ) -> Result<Known> {
        let mut known = self.glance(set, depth, reach)?;
        let width = self.width(set.len());
        let lower = known.lower_at(width);
        if lower >= limit.min(known.upper) {
            return Ok(known);
        }
        let key = Key::new(set, binding(depth, set.len()));
        // Past this, some secret would take too many guesses.
        let ceiling = match key.depth {
            UNLIMITED => IMPOSSIBLE,
            depth => self.problem.price(set.len() * usize::from(depth)) + 1,
        };
        let mut limit = limit.min(known.upper).min(ceiling);

        if known.upper == IMPOSSIBLE
            && set.len() <= WIDEST_FIRST
            && self.problem.allows(set, known.guess)
        {
            let split = &mut Split::default();
            if let Attempt::Costs(cost) =
                self.attempt(key, known.reach, known.guess, split, || limit)?
            {
                (known.upper, limit) = (cost, cost);
            }
        }
        if lower < limit
            && let Some((cost, guess)) = self.choose(key, known.reach, lower, limit)?
        {
            (known.upper, known.guess, limit) = (cost, guess, cost);
        }

        let lower = if limit == ceiling { IMPOSSIBLE } else { limit };
        match width {
            EXACT => known.lower = lower,
            _ => (known.narrow_lower, known.width) = (lower, width),
        }
        self.remember(key, known);
        Ok(known)
    }

    /// Whether `set` costs less than `limit`, for a set that will be in the tree. An exact search
    /// then refutes each guess that precedes the best, which would else be left to one thread.
    pub fn settle(&mut self, set: &[Secret], depth: Depth, limit: Cost) -> Result<bool> {
        let reach = self.problem.full_reach();
        let mut known = self.glance(set, depth, reach)?;
        if self.width == EXACT && known.lower < known.upper && known.upper < limit {
            let key = Key::new(set, binding(depth, set.len()));
            let first = self.choose(key, known.reach, known.lower, known.upper + 1)?;
            if let Some((cost, guess)) = first {
                known = Known::exactly(cost, guess, known.reach);
                self.remember(key, known);
                return Ok(true);
            }
        }
        Ok(self.search(set, depth, reach, limit)?.upper < limit)
    }

    /// The cheapest guess for a set that costs at least `lower`, if any costs less than `limit`.
    /// Of equals it takes the first on the list, so neither caches nor threads affect the choice.
    pub fn choose(
        &mut self,
        key: Key<'_>,
        reach: u8,
        lower: Cost,
        limit: Cost,
    ) -> Result<Option<(Cost, Guess)>> {
        let ply = self.enter(key, reach, limit)?;
        let split = &mut Split::default();
        for helping in [false, true] {
            for (index, next) in ply.tries.iter().enumerate() {
                let limit = || ply.limit(index).min(limit);
                if limit() <= lower {
                    break;
                }
                // All threads work on the first guess, since the others need its cost to beat.
                let is_taken = || !helping && index > 0 && next.taken.swap(true, Relaxed);
                if next.lower.load(Relaxed) >= limit() || is_taken() {
                    continue;
                }
                let least = match self.attempt(key, reach, next.guess, split, limit)? {
                    Attempt::AtLeast(cost) => cost,
                    Attempt::Costs(cost) => {
                        ply.offer(index, cost);
                        cost
                    }
                };
                next.lower.fetch_max(least, Relaxed);
            }
        }
        if self.team.shares(key) {
            self.team.close(&ply);
        }
        Ok(ply.best().filter(|&(cost, _)| cost < limit))
    }

    fn enter(&mut self, key: Key<'_>, reach: u8, limit: Cost) -> Result<Arc<Ply>> {
        let team = Some(self.team).filter(|team| team.shares(key));
        if let Some(ply) = team.and_then(|team| team.join(key, limit, None)) {
            return Ok(ply);
        }
        let own = Arc::new(Ply::new(self.shortlist(key, reach, limit)?, limit));
        let joined = team.and_then(|team| team.join(key, limit, Some(own.clone())));
        Ok(joined.unwrap_or(own))
    }

    #[inline]
    pub fn recall(&self, key: Key<'_>) -> Option<Known> {
        match key.set.len() {
            ..SHARED_SIZE => self.desk.table.get(key),
            _ => self.team.table(key).get(key),
        }
    }

    #[inline]
    pub fn remember(&mut self, key: Key<'_>, known: Known) {
        match key.set.len() {
            _ if !self.problem.shortcuts.table => {}
            ..SHARED_SIZE => self.desk.table.learn(key, known),
            _ => self.team.table(key).learn(key, known),
        }
    }
}
