//! Trying one guess on a set.
//!
//! The guess costs the size of the set plus the costs of its groups. Nearly every guess turns out
//! too costly, so the aim is to see that early. Start with a low bound for each group, and raise
//! the bounds in four rounds, each dearer than the last: by the group's size, by its fanout, by
//! what the memo holds, and by a search. Stop as soon as their sum reaches the limit.

use super::cost::{Cost, deeper};
use super::groups::{Group, Trial};
use super::halt::{WAITING, unless_waiting};
use super::list::{GuessList, Node};
use super::memo::Bounds;
use super::search::Search;
use super::shared::SHARED_SIZE;
use crate::base::{Result, lock};
use crate::kernel::codebook::Guess;

/// A smaller group is as quick to search as to look up.
const MIN_RECALLED: u16 = 12;
/// The part of a group's slack, in percent, that is hardly more work than any rise at all.
const EASY_PERCENT: u64 = 55;

/// What came of trying a guess.
pub(super) enum Verdict {
    Costs(Cost),
    AtLeast(Cost),
}

impl Search<'_, '_> {
    /// The cost of a set after `guess`, if it is below `limit`, which other threads may lower.
    pub fn try_guess(
        &mut self,
        list: &GuessList,
        guess: Guess,
        trial: &mut Trial,
        limit: impl Fn() -> Cost,
    ) -> Result<Verdict> {
        let (problem, node) = (self.problem, &list.node);
        self.spend(100 + node.set.len() / 2)?;
        trial.start(problem, node, guess);

        self.scan_groups(node, trial, limit())?;
        if trial.total >= limit() {
            return Ok(Verdict::AtLeast(trial.total));
        }
        let largest_first = |group: &Group| (!group.size, group.score);
        trial.groups.sort_unstable_by_key(largest_first);
        for index in 0..trial.groups.len() {
            let group = trial.groups[index];
            if trial.total < limit() && !group.settled && group.size >= MIN_RECALLED {
                let bounds = self.recall(&trial.node(&group, node))?;
                self.update(trial, index, &bounds);
            }
        }
        let mut afresh = false;
        while trial.total < limit() {
            if trial.groups.iter().all(|group| group.settled) {
                return Ok(Verdict::Costs(trial.total));
            }
            self.search_groups(list, guess, trial, afresh, &limit)?;
            afresh = true;
        }
        Ok(Verdict::AtLeast(trial.total))
    }

    /// Lowers the fanouts of the groups by going down the screen.
    fn scan_groups(&mut self, node: &Node, trial: &mut Trial, limit: Cost) -> Result<()> {
        let (problem, max_bytes) = (self.problem, self.worker.screen_bytes);
        let mut passed = None;
        while problem.shortcuts.fanout_bounds
            && trial.total < limit
            && trial.groups.iter().any(Group::is_open)
            && let lines = trial.screen.lines_with(passed)
            && let Some((later, work)) = trial.screen.extend(&problem.codebook, lines, max_bytes)
        {
            self.spend(work)?;
            self.spend(trial.scan(problem, deeper(node.depth), lines, later, limit))?;
            passed = Some(later);
        }
        Ok(())
    }

    /// The gap is what the total still lacks to reach the limit. Showing that each group costs a
    /// little more is far cheaper than finding the exact cost of one. So each group is asked to
    /// rise by a share of the gap, and what one cannot give is asked of those after it.
    fn search_groups(
        &mut self,
        list: &GuessList,
        guess: Guess,
        trial: &mut Trial,
        afresh: bool,
        limit: &impl Fn() -> Cost,
    ) -> Result<()> {
        let mut slack_left: u64 = trial.groups.iter().map(Group::slack).sum();
        // What the groups that wait for jobs are expected to give.
        let mut promised = 0;
        for index in 0..trial.groups.len() {
            let group = trial.groups[index];
            let gap = limit().saturating_sub(trial.total + promised);
            if group.settled || gap == 0 {
                continue;
            }
            let fair = (u64::from(gap) * group.slack()).div_ceil(slack_left);
            let share = match self.problem.shortcuts.shares {
                true => fair.max(group.slack() * EASY_PERCENT / 1600) as Cost,
                false => gap,
            };
            slack_left -= group.slack();
            let mut goal = group.cost + share.min(gap);
            if usize::from(group.size) >= SHARED_SIZE {
                let mut asked = lock(&list.asked);
                let asked = asked.entry((guess, group.score)).or_insert(goal);
                if afresh {
                    *asked = goal;
                }
                goal = (*asked).min(group.cost + gap);
            }
            match unless_waiting(self.search(trial.node(&group, &list.node), group.cost, goal))? {
                Some(bounds) => self.update(trial, index, &bounds),
                None => promised += goal - group.cost,
            }
        }
        if promised > 0 { Err(WAITING) } else { Ok(()) }
    }

    #[inline]
    fn update(&self, trial: &mut Trial, index: usize, bounds: &Bounds) {
        let group = &mut trial.groups[index];
        let lower = bounds.lower_at(self.width(group.size.into()));
        trial.total += group.raise(lower, lower.max(group.cost) >= bounds.upper);
    }
}
