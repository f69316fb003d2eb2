//! Turns what the search has learned into a tree.
//!
//! The search itself keeps only costs. To get a tree, ask it for the best guess of a set, split the
//! set by that guess, and do the same for each group. The memo makes most of those answers quick.

use super::cost::{Cost, Depth, IMPOSSIBLE, Width};
use super::halt::all_of;
use super::list::{GuessList, Node};
use super::problem::Problem;
use super::search::Search;
use super::shared::{LASTING_SIZE, SHARED_SIZE, Shared};
use super::trial::Verdict;
use crate::base::{Control, Result};
use crate::board::MAX_GROUPS;
use crate::kernel::codebook::{Codebook, Guess, Secret};
use crate::solver::tree;

/// A tree for one set.
pub(super) struct Plan {
    pub guess: Guess,
    /// How many secrets the set has.
    size: u16,
    /// By score, in the order of [`Problem::groups`].
    pub next: Vec<(u8, Plan)>,
}

/// A group of a picked guess, and what it costs.
struct Branch {
    score: u8,
    node: Node,
    cost: Cost,
}

type Picked = (Guess, Vec<Branch>);

impl Plan {
    /// The best tree for `node` that a search of this `width` finds on all threads, if it costs
    /// less than `limit` and does not start with the guess that is `done`.
    pub fn find(
        shared: &Shared,
        node: &Node,
        limit: Cost,
        done: Option<Guess>,
        width: Width,
        control: &mut Control,
    ) -> Result<Option<Self>> {
        let pick = |search: &mut Search| search.pick(node, 0, limit);
        let is_small = node.set.len() < SHARED_SIZE;
        let picked = match is_small {
            true => shared.alone(width, control, pick)?,
            false => shared.together(width, control, pick)?,
        };
        let Some((guess, branches)) = picked.filter(|&(guess, _)| Some(guess) != done) else {
            return Ok(None);
        };
        let next = match is_small {
            true => shared.alone(width, control, |search| search.plan_all(&branches))?,
            false => {
                shared.alone(width, control, |search| search.settle(&branches))?;
                let plan = |search: &mut Search, branch: &Branch| search.plan_branch(branch);
                shared.share_out(&branches, width, control, plan, |_, _| Ok(()))?
            }
        };
        Ok(Self::below(&shared.problem, limit, guess, node, next))
    }

    /// A tree that guesses any candidate, without a search.
    pub fn arbitrary(problem: &Problem, set: &[Secret]) -> Self {
        // The lowest candidates repeat their colors, and so tell little.
        let mut any = |set: &[Secret]| Some(problem.guess_of(set[set.len() * 3 / 7]));
        Self::grow(problem, set, &mut any).expect("a candidate always splits its set")
    }

    /// The tree of [`Self::list_guesses`].
    pub fn from_guesses(
        problem: &Problem,
        set: &[Secret],
        guesses: &mut impl Iterator<Item = Guess>,
    ) -> Option<Self> {
        Self::grow(problem, set, &mut |_| guesses.next())
    }

    pub fn list_guesses(&self, guesses: &mut Vec<Guess>) {
        guesses.push(self.guess);
        for (_, plan) in &self.next {
            plan.list_guesses(guesses);
        }
    }

    /// `None` if `pick` has no guess for some set, or one that tells nothing.
    fn grow(
        problem: &Problem,
        set: &[Secret],
        pick: &mut dyn FnMut(&[Secret]) -> Option<Guess>,
    ) -> Option<Self> {
        let guess = pick(set)?;
        let (size, mut next) = (set.len() as u16, Vec::new());
        for (score, group) in problem.groups(set, guess) {
            (group.len() < set.len()).then_some(())?;
            next.push((score, Self::grow(problem, &group, pick)?));
        }
        Some(Self { guess, size, next })
    }

    /// `None` if a branch is missing, or it does not cost less than `limit`.
    fn below(
        problem: &Problem,
        limit: Cost,
        guess: Guess,
        node: &Node,
        next: Vec<Option<(u8, Self)>>,
    ) -> Option<Self> {
        let size = node.set.len() as u16;
        let next = next.into_iter().collect::<Option<_>>()?;
        Some(Self { guess, size, next }).filter(|plan| problem.price(plan.total() as usize) < limit)
    }

    /// Guesses over all secrets.
    pub fn total(&self) -> Cost {
        Cost::from(self.size) + self.next.iter().map(|(_, plan)| plan.total()).sum::<Cost>()
    }

    /// Guesses in the longest game.
    pub fn worst(&self) -> Depth {
        let later = self.next.iter().map(|(_, plan)| plan.worst());
        1 + later.max().unwrap_or(0)
    }

    pub fn to_node(&self, codebook: &Codebook) -> tree::Node {
        let feedback = |score: u8| codebook.feedbacks[usize::from(score)];
        let next =
            (self.next.iter()).map(|(score, plan)| (feedback(*score), plan.to_node(codebook)));
        tree::Node::new(codebook.guesses[self.guess as usize], next.collect())
    }

    /// Adds the games that this tree wins with each guess. `histogram` starts at its first.
    pub fn count_wins(&self, histogram: &mut [u64]) {
        let going_on: u16 = self.next.iter().map(|(_, plan)| plan.size).sum();
        histogram[0] += u64::from(self.size - going_on);
        for (_, plan) in &self.next {
            plan.count_wins(&mut histogram[1..]);
        }
    }
}

impl Search<'_, '_> {
    /// The best tree for a node that costs at least `lower`, if it costs less than `limit`.
    pub fn plan(&mut self, node: &Node, lower: Cost, limit: Cost) -> Result<Option<Plan>> {
        let Some((guess, branches)) = self.pick(node, lower, limit)? else {
            return Ok(None);
        };
        self.settle(&branches)?;
        let next = self.plan_all(&branches)?;
        Ok(Plan::below(self.problem, limit, guess, node, next))
    }

    fn plan_all(&mut self, branches: &[Branch]) -> Result<Vec<Option<(u8, Plan)>>> {
        branches.iter().map(|it| self.plan_branch(it)).collect()
    }

    fn plan_branch(&mut self, branch: &Branch) -> Result<Option<(u8, Plan)>> {
        let mut plan = self.plan(&branch.node, branch.cost, branch.cost + 1)?;
        // A narrow search may have found that cost under other labels, with other guesses listed.
        if plan.is_none() {
            plan = self.plan(&branch.node, branch.cost, IMPOSSIBLE)?;
        }
        Ok(plan.map(|plan| (branch.score, plan)))
    }

    /// Waits for all the jobs that the trees of `branches` need, before any small part is built.
    fn settle(&mut self, branches: &[Branch]) -> Result<()> {
        let deals = self.worker.dealer.is_some();
        let large = (branches.iter()).filter(|it| deals && it.node.set.len() >= LASTING_SIZE);
        let settled = large.map(|Branch { node, cost, .. }| {
            let picked = self.pick(node, *cost, cost + 1)?;
            picked.map_or(Ok(()), |(_, branches)| self.settle(&branches))
        });
        all_of(settled).map(drop)
    }

    /// The first of the best guesses for a node, and its groups.
    fn pick(&mut self, node: &Node, lower: Cost, limit: Cost) -> Result<Option<Picked>> {
        if let Some(guess) = self.perfect_member(node) {
            let cost = self.problem.price(1);
            let branch = |(score, set)| Branch {
                score,
                node: Node::new(set, 1, 2),
                cost,
            };
            let groups = self.problem.groups(&node.set, guess);
            return Ok(Some((guess, groups.into_iter().map(branch).collect())));
        }
        // The first guess on the list of a small set nearly always has the cost that is known.
        if lower + 1 == limit && node.set.len() < SHARED_SIZE && node.depth >= 2 {
            let first = self.shortlist(node.clone(), limit, 1)?;
            if let [only] = &first.guesses[..]
                && let Some(picked) = self.branches(&first, only.guess, limit)?
            {
                return Ok(Some(picked));
            }
        }
        let lower = lower.max(self.recall(node)?.lower);
        if lower >= limit || node.depth < 2 {
            return Ok(None);
        }
        let (_, list) = self.choose(node.clone(), lower, limit)?;
        // The memo has no guesses, so the list of a large set stays open until the pass ends.
        if node.set.len() < LASTING_SIZE {
            self.shared.close(&list);
        }
        match list.best().filter(|&(cost, _)| cost < limit) {
            Some((_, guess)) => self.branches(&list, guess, IMPOSSIBLE),
            None => Ok(None),
        }
    }

    /// `guess` with its groups, if it costs less than `limit`.
    fn branches(&mut self, list: &GuessList, guess: Guess, limit: Cost) -> Result<Option<Picked>> {
        self.with_trial(list, |search, trial| {
            let verdict = search.try_guess(list, guess, trial, || limit)?;
            let branches = trial.groups.iter().map(|group| Branch {
                score: group.score,
                node: trial.node(group, &list.node),
                cost: group.cost,
            });
            Ok(matches!(verdict, Verdict::Costs(_)).then(|| (guess, branches.collect())))
        })
    }

    /// The first member that tells all the others apart. No guess is better.
    fn perfect_member(&self, node: &Node) -> Option<Guess> {
        let (problem, size) = (self.problem, node.set.len());
        let is_perfect = |&guess: &Guess| {
            let mut seen = [false; MAX_GROUPS];
            let mut scores = node.set.iter().map(|&it| problem.codebook.score(it, guess));
            scores.all(|score| !std::mem::replace(&mut seen[usize::from(score)], true))
        };
        let mut members = node.set.iter().map(|&member| problem.guess_of(member));
        let possible = size < node.fanout.into() && usize::from(node.depth) >= size.min(2);
        possible.then(|| members.find(is_perfect))?
    }
}
