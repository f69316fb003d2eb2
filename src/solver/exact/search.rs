//! Branch and bound: the cost of a set is its size plus the costs of its groups, under the best
//! guess.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::cost::{Cost, Depth, ESTIMATE, IMPOSSIBLE, UNLIMITED, binding, deeper};
use super::problem::Problem;
use super::split::Split;
use super::table::{Key, Known};
use super::team::{Desk, Ply, SHARED_SIZE, Team};
use crate::control::Control;
use crate::error::Result;
use crate::kernel::sheet::{Guess, Secret, Toll};

/// How many guesses a search tries on each set, the most promising first.
pub(super) type Width = u16;

/// The width of a search that proves its result.
pub(super) const EXACT: Width = Width::MAX;

/// Sets up to this size get an exact search at any width.
const ALWAYS_EXACT: usize = 8;
/// On sets up to this size, the guess with the greatest reach is often the best.
const WIDEST_FIRST: usize = 24;

/// One thread's search.
pub(super) struct Search<'s, 'a, 'c> {
    pub problem: &'a Problem,
    pub team: &'s Team<'a>,
    pub desk: &'s mut Desk<'a>,
    control: &'s mut Control<'c>,
    width: Width,
}

/// What came of trying a guess.
pub(super) enum Attempt {
    Costs(Cost),
    AtLeast(Cost),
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

    #[inline]
    pub fn width(&self, set: &[Secret]) -> Width {
        if set.len() <= ALWAYS_EXACT {
            EXACT
        } else {
            self.width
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
        let width = self.width(set);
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

        if known.upper == IMPOSSIBLE && set.len() <= WIDEST_FIRST && self.is_open(set, known.guess)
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
    pub fn settle(&mut self, set: &[Secret], depth: Depth, reach: u8, limit: Cost) -> Result<bool> {
        let mut known = self.glance(set, depth, reach)?;
        if self.width == EXACT && known.lower < known.upper && known.upper < limit {
            let key = Key::new(set, binding(depth, set.len()));
            if let Some((cost, guess)) =
                self.choose(key, known.reach, known.lower, known.upper + 1)?
            {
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

    /// The cost of a set after `guess`, if it is below `limit`, which other threads may lower.
    ///
    /// Nearly all guesses fail, so the work goes in rounds over all groups, each dearer than the
    /// last: their sizes, a glance at each, and only then a search.
    pub fn attempt(
        &mut self,
        key: Key<'_>,
        reach: u8,
        guess: Guess,
        split: &mut Split,
        limit: impl Fn() -> Cost,
    ) -> Result<Attempt> {
        let (size, depth) = (key.set.len(), deeper(key.depth));
        self.spend(40 + 3 * size)?;
        split.by(guess, key.set, &self.desk.sheet, self.problem.deck.win());
        if split
            .groups
            .first()
            .is_some_and(|group| usize::from(group.size) == size)
        {
            return Ok(Attempt::AtLeast(IMPOSSIBLE));
        }

        let floor = self.problem.floor(reach);
        let mut total = self.problem.price(size);
        for group in &mut split.groups {
            group.cost = floor.of(group.size.into(), depth);
            total += group.cost;
        }

        for index in 0..split.groups.len() {
            if total >= limit() {
                return Ok(Attempt::AtLeast(total));
            }
            let known = self.glance(split.set(index), depth, reach)?;
            self.update(split, index, &known, &mut total);
        }

        // It is far cheaper to show that each group costs somewhat more than to settle one. So
        // each gets a share of the gap, and those that fall short pass theirs on.
        loop {
            let slack = |split: &Split, index: usize| {
                let group = &split.groups[index];
                let estimate =
                    Toll::charge(&ESTIMATE, group.size.into()) + 2 * u32::from(group.size);
                let slack = estimate
                    .saturating_sub(16 * group.cost)
                    .max(group.size.into());
                if group.settled { 0 } else { u64::from(slack) }
            };
            let mut slack_left: u64 = (0..split.groups.len())
                .map(|index| slack(split, index))
                .sum();
            if total >= limit() {
                return Ok(Attempt::AtLeast(total));
            }
            if slack_left == 0 {
                return Ok(Attempt::Costs(total));
            }
            for index in (0..split.groups.len()).rev() {
                let (slack, gap) = (slack(split, index), limit().saturating_sub(total));
                if slack == 0 || gap == 0 {
                    continue;
                }
                let share = match self.problem.shortcuts.shares {
                    true => (u64::from(gap) * slack).div_ceil(slack_left) as Cost,
                    false => gap,
                };
                slack_left -= slack;
                let target = split.groups[index].cost + share;
                let known = self.search(split.set(index), depth, reach, target)?;
                self.update(split, index, &known, &mut total);
            }
        }
    }

    /// Notes what is known about a group, in the group and in the `total` of its guess.
    #[inline]
    fn update(&self, split: &mut Split, index: usize, known: &Known, total: &mut Cost) {
        let lower = known.lower_at(self.width(split.set(index)));
        let group = &mut split.groups[index];
        group.settled = lower == known.upper;
        *total = *total - group.cost + lower;
        group.cost = lower;
    }

    /// Whether `guess` may be played on `set`.
    #[inline]
    pub fn is_open(&self, set: &[Secret], guess: Guess) -> bool {
        !self.problem.consistent || set.binary_search(&(guess as Secret)).is_ok()
    }

    #[inline]
    pub fn recall(&self, key: Key<'_>) -> Option<Known> {
        match key.set.len() {
            ..SHARED_SIZE => self.desk.table.get(key),
            _ => self.team.table().get(key),
        }
    }

    #[inline]
    pub fn remember(&mut self, key: Key<'_>, known: Known) {
        match key.set.len() {
            _ if !self.problem.shortcuts.table => {}
            ..SHARED_SIZE => self.desk.table.learn(key, known),
            _ => self.team.table().learn(key, known),
        }
    }
}
