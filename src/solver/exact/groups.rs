//! The groups of the guess that is being tried, and their bounds by size and by fanout.

use super::cost::{Cost, Depth, deeper, slack};
use super::list::Node;
use super::problem::Problem;
use crate::kernel::codebook::{Guess, Screen, Split};

/// A group, and how far the trial has come with it.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub score: u8,
    pub size: u16,
    /// The least that it costs.
    pub cost: Cost,
    /// Whether it costs just that.
    pub settled: bool,
    /// No guess has a greater fanout on it.
    fanout: u8,
    /// The greatest fanout in the lines of the screen that were `scanned` for it.
    found: u8,
    scanned: u16,
}

/// What one thread needs to try the guesses of one list.
#[derive(Default)]
pub(super) struct Trial {
    pub screen: Screen,
    split: Split,
    pub groups: Vec<Group>,
    /// The least that the guess at hand costs.
    pub total: Cost,
}

impl Trial {
    /// The position that the guess at hand leaves in `group`.
    pub fn node(&self, group: &Group, parent: &Node) -> Node {
        let set = self.split.members(group.score, &parent.set);
        Node::new(set, deeper(parent.depth), group.fanout)
    }

    pub fn start(&mut self, problem: &Problem, node: &Node, guess: Guess) {
        self.split.by(&problem.codebook, &self.screen, guess);
        self.groups.clear();
        self.total = problem.price(node.set.len());
        for (score, &size) in (0..).zip(&self.split.sizes).filter(|&(_, &size)| size > 0) {
            let fanout = size.saturating_add(1).min(node.fanout.into()) as u8;
            // Either of a pair tells it apart.
            let found = if size <= 2 { fanout } else { 0 };
            let (cost, settled) = problem.bound(size, deeper(node.depth), found..=fanout);
            self.groups.push(Group {
                score,
                size,
                cost,
                settled,
                fanout,
                found,
                scanned: 0,
            });
            self.total += cost;
        }
    }

    /// Scans the screen up to `lines` for each group that can gain by it, while the total is
    /// below `limit`. No guess past them makes more groups than `later`. Returns the work done.
    pub fn scan(
        &mut self,
        problem: &Problem,
        depth: Depth,
        lines: usize,
        later: u8,
        limit: Cost,
    ) -> usize {
        let mut work = 0;
        for group in &mut self.groups {
            // Only a member can have a fanout above the size of the group.
            let later = group.size.min(later.into()) as u8;
            if group.settled || group.found.max(later) >= group.fanout {
                continue;
            }
            let (codebook, unscanned) = (&problem.codebook, group.scanned.into()..lines);
            let (found, spent) = (self.screen).best_fanout(
                codebook,
                &self.split,
                group.score,
                unscanned,
                group.fanout,
            );
            (group.scanned, work) = (lines as u16, work + spent);
            group.found = group.found.max(found);
            group.fanout = group.found.max(later);
            let (cost, settled) = problem.bound(group.size, depth, group.found..=group.fanout);
            self.total += group.raise(cost, settled);
            if self.total >= limit {
                break;
            }
        }
        work
    }
}

impl Group {
    /// Whether further lines of the screen may tell more.
    pub fn is_open(&self) -> bool {
        !self.settled && self.found < self.fanout
    }

    /// About how far it can still rise, in sixteenths of a guess.
    pub fn slack(&self) -> u64 {
        u64::from(!self.settled) * u64::from(slack(self.size, self.cost))
    }

    /// Notes that it costs at least `cost`, or just that, and returns by how much it rose.
    #[inline]
    pub fn raise(&mut self, cost: Cost, settled: bool) -> Cost {
        let rise = cost.saturating_sub(self.cost);
        (self.cost, self.settled) = (self.cost + rise, settled);
        rise
    }
}
