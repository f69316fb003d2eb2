//! The recursion at the heart of the search.
//!
//! The question is never "what does this set cost?" but "does it cost less than this limit?",
//! because a no is far cheaper to prove than an exact figure. Unless the memo has the answer, list
//! the guesses that still have a chance (`shortlist.rs`), and try each (`trial.rs`), which asks the
//! same question of its groups. Whatever comes of it goes in the memo, as a higher lower bound or
//! as a tree's cost.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::cost::{BOUNDING, Cost, EXACT, IMPOSSIBLE, UNLIMITED, Width};
use super::groups::Trial;
use super::halt::{PAUSED, WAITING, unless_waiting};
use super::list::{GuessList, Node};
use super::memo::{Bounds, Key};
use super::problem::Problem;
use super::shared::{LASTING_SIZE, SHARED_SIZE, Shared, Worker};
use super::trial::Verdict;
use crate::base::{Control, Result, lock};

/// Sets up to this size get an exact search at any width.
const ALWAYS_EXACT: usize = 8;
/// From this size on, a set is most likely a whole board, with few openings worth a look.
const HUGE: usize = 12_000;

/// One thread's search.
pub(super) struct Search<'s, 'c> {
    pub problem: &'s Problem,
    pub shared: &'s Shared,
    pub worker: &'s mut Worker,
    pub control: &'s mut Control<'c>,
    pub width: Width,
}

impl Search<'_, '_> {
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<()> {
        self.shared.spend(self.worker, work as u64, self.control)
    }

    /// How many guesses this search tries on a set of `size`. On a small set a further guess is
    /// cheap and the estimate is rough, and on a huge one the opposite holds.
    #[inline]
    pub fn width(&self, size: usize) -> Width {
        let width = usize::from(self.width);
        match size {
            _ if self.width >= BOUNDING => EXACT,
            ..=ALWAYS_EXACT => EXACT,
            HUGE.. => width.min(2 + width / 16) as Width,
            _ => (width + (1600 * (width - 1) / size).min(64 + width)) as Width,
        }
    }

    /// Finds the cost of `node`, which is at least `lower`, or shows that it is `limit` or more.
    pub fn search(&mut self, node: Node, lower: Cost, limit: Cost) -> Result<Bounds> {
        let mut bounds = self.recall(&node)?;
        let lower = lower.max(bounds.lower_at(self.width(node.set.len())));
        let limit = limit.min(bounds.upper);
        if lower < limit {
            let (learned, list) = self.choose(node, lower, limit)?;
            bounds.merge(&learned);
            self.shared.close(&list);
        }
        Ok(bounds)
    }

    /// Tries the guesses for a node that costs at least `lower`. Returns what that shows, and the
    /// list, which has the cheapest guess below `limit`. Of equals that is the first on the list,
    /// so neither caches nor threads affect the choice.
    pub fn choose(
        &mut self,
        node: Node,
        lower: Cost,
        limit: Cost,
    ) -> Result<(Bounds, Arc<GuessList>)> {
        // Past this, some secret would take too many guesses.
        let ceiling = match node.depth {
            UNLIMITED => IMPOSSIBLE,
            depth => self.problem.price(node.set.len() * usize::from(depth)) + 1,
        };
        let limit = limit.min(ceiling);
        let list = self.guess_list(node, limit)?;
        if self.deals(&list) {
            self.deal_out(&list, lower, limit)?;
        } else if !list.guesses.is_empty() {
            self.with_trial(&list, |search, trial| {
                search.try_all(&list, trial, lower, limit)
            })?;
        }

        let upper = list.best().map_or(IMPOSSIBLE, |(cost, _)| cost);
        let least = Some(upper.min(limit))
            .filter(|&least| least < ceiling)
            .unwrap_or(IMPOSSIBLE);
        let bounds = Bounds::found(least, upper, self.width(list.node.set.len()));
        self.remember(&list.node, bounds);
        Ok((bounds, list))
    }

    pub fn try_all(
        &mut self,
        list: &GuessList,
        trial: &mut Trial,
        lower: Cost,
        limit: Cost,
    ) -> Result<()> {
        // First the guesses that no other thread has taken, then those that are still unfinished.
        for helping in [false, true] {
            let mut waiting = false;
            for (index, next) in list.guesses.iter().enumerate() {
                let limit = || list.limit(index).min(limit);
                if limit() <= lower {
                    break;
                }
                // All threads work on the first guess, since the others need its cost to beat.
                let is_taken = || {
                    next.taken.swap(true, Relaxed)
                        && index > 0
                        && !helping
                        && self.shared.threads > 1
                };
                if next.lower.load(Relaxed) >= limit() || is_taken() {
                    continue;
                }
                next.started.store(true, Relaxed);
                let least = match unless_waiting(self.try_guess(list, next.guess, trial, limit))? {
                    None if index == 0 => return Err(WAITING),
                    None => {
                        waiting = true;
                        continue;
                    }
                    Some(Verdict::AtLeast(cost)) => cost,
                    Some(Verdict::Costs(cost)) => {
                        list.offer(index, cost);
                        cost
                    }
                };
                next.lower.fetch_max(least, Relaxed);
                if list.node.set.len() >= LASTING_SIZE {
                    lock(&list.asked).retain(|&(guess, _), _| guess != next.guess);
                    // Pausing only here makes sure that the search gets somewhere in between.
                    if self.worker.work >= self.worker.pause_at {
                        return Err(PAUSED);
                    }
                }
            }
            if waiting {
                return Err(WAITING);
            }
        }
        Ok(())
    }

    /// Lends `job` the buffers for trying the guesses of `list`.
    pub fn with_trial<T>(
        &mut self,
        list: &GuessList,
        job: impl FnOnce(&mut Self, &mut Trial) -> Result<T>,
    ) -> Result<T> {
        self.spend(600 + self.problem.codebook.guesses.len() / 8)?;
        let mut trial = self.worker.trials.pop().unwrap_or_default();
        let codebook = &self.problem.codebook;
        (trial.screen).start(codebook, &list.node.set, &list.groups, list.spare_colors)?;
        let result = job(self, &mut trial);
        self.worker.trials.push(trial);
        result
    }

    /// The list of guesses for a node: an open one, or else a new one.
    pub fn guess_list(&mut self, node: Node, limit: Cost) -> Result<Arc<GuessList>> {
        let width = self.width(node.set.len());
        match self.shared.find(&node, self.width) {
            Some(list) if list.below >= limit => Ok(list),
            _ => Ok(self.shared.open(self.shortlist(node, limit, width)?)),
        }
    }

    /// What the memo holds about `node`, which may be nothing.
    pub fn recall(&mut self, node: &Node) -> Result<Bounds> {
        self.spend(200 + 10 * node.set.len())?;
        let key = Key::of(self.problem, node, &mut self.worker.key);
        Ok(match node.set.len() {
            ..SHARED_SIZE => self.worker.memo.get(key),
            _ => self.shared.memo(key).get(key),
        })
    }

    pub fn remember(&mut self, node: &Node, bounds: Bounds) {
        let key = Key::of(self.problem, node, &mut self.worker.key);
        match node.set.len() {
            _ if !self.problem.shortcuts.memo => {}
            ..SHARED_SIZE => self.worker.memo.learn(key, bounds),
            _ => self.shared.memo(key).learn(key, bounds),
        }
    }
}
