//! The course of a search.
//!
//! Branch and bound is only as quick as the tree that it has to beat is good. So it starts with a
//! tree of arbitrary guesses, and improves it in *narrow* passes, which try only the few most
//! promising guesses on each set: one at first, then twice as many each time. A last pass tries
//! all guesses, and only that one proves anything. A stop at any point leaves a whole tree, and a
//! course to go on with.

use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use super::cost::{Cost, Depth, EXACT, IMPOSSIBLE, Width};
use super::list::Node;
use super::options::Objective;
use super::plan::Plan;
use super::search::Search;
use super::shared::Shared;
use crate::base::{Control, Result, lock};
use crate::kernel::codebook::Guess;

/// The widest narrow pass is the cube of a board's scores over this.
const SCORES_PER_WIDTH: f64 = 50e6;
const MAX_NARROW: f64 = 1024.0;
/// With fewer candidates, the exact pass alone is quickest.
const MIN_NARROWED: usize = 24;
/// On more candidates, some guess earns nearly every feedback.
const MAX_MEASURED: usize = 255;
/// Up to this many candidates, a search is over so soon that it can go on to look for a shorter
/// worst case, and need not tell its progress at first.
const MAX_SHORTENED: usize = 1000;

/// How far a search has come.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Course {
    /// Of the pass under way. `None` once the best value is proven.
    pub width: Option<Width>,
    /// The branches of the best tree that this pass is through with. Checkpoints keep them, so they
    /// go by the index of their feedback, which unlike a score is the same in every release.
    improved: Vec<u8>,
    /// No tree has a smaller [`Passes::value`]. [`IMPOSSIBLE`] if there is no tree at all.
    pub lower: Cost,
    /// Whether a pass has ended, so that the best tree is more than arbitrary.
    pub searched: bool,
    pub finished: bool,
}

/// A search of all candidates, and what it has found.
pub(super) struct Passes {
    pub shared: Shared,
    pub root: Node,
    pub course: Course,
    pub best: Option<Plan>,
    /// The first guesses of each kind, and the least that they cost by the sizes of their groups.
    pub openings: Vec<(Guess, Cost)>,
    /// Whether the fanout of the root is yet to be measured.
    measures_fanout: bool,
}

impl Passes {
    pub fn new(shared: Shared, depth: Depth) -> Self {
        let (problem, size) = (&shared.problem, shared.problem.size());
        let size_bound = |depth| problem.size_bound(problem.full_fanout()).of(size, depth);
        let lower = match problem.objective {
            Objective::Worst if size_bound(depth) < IMPOSSIBLE => (0..depth)
                .take_while(|&depth| size_bound(depth) == IMPOSSIBLE)
                .count() as Cost,
            _ => size_bound(depth),
        };
        let root = Node::new((0..size as u16).collect(), depth, problem.full_fanout());
        let narrows = problem.shortcuts.narrow_passes && size >= MIN_NARROWED;
        let course = Course {
            width: Some(if narrows { 1 } else { EXACT }),
            improved: Vec::new(),
            lower,
            searched: false,
            finished: lower == IMPOSSIBLE,
        };
        Self {
            best: Some(Plan::arbitrary(problem, &root.set)).filter(|plan| plan.worst() <= depth),
            measures_fanout: problem.shortcuts.fanout_bounds && size <= MAX_MEASURED,
            shared,
            root,
            course,
            openings: Vec::new(),
        }
    }

    /// Goes on until the best tree is proven, or something stops it.
    pub fn run(&mut self, control: &mut Control) -> Result<()> {
        while !self.course.finished {
            if self.course.width == Some(EXACT) {
                self.bound_the_fanout(control)?;
            }
            match (self.course.width, self.shared.problem.objective) {
                (None, _) => self.break_ties(control)?,
                (Some(width), Objective::Average) => self.lower_the_total(width, control)?,
                (Some(width), Objective::Worst) => self.lower_the_worst(width, control)?,
            }
            self.shared.close_all();
            self.course.improved.clear();
            self.course.searched = true;
            self.course.width = self.course.width.and_then(|width| self.wider(width));
            if self.course.width.is_none() {
                self.course.lower = self.value().unwrap_or(IMPOSSIBLE);
            }
            self.update_bound(control);
        }
        Ok(())
    }

    /// Few candidates may be much alike, and then no guess earns nearly every feedback. Knowing
    /// that keeps most guesses off the first list.
    fn bound_the_fanout(&mut self, control: &mut Control) -> Result<()> {
        if self.measures_fanout {
            let codebook = &self.shared.problem.codebook;
            let measure = |search: &mut Search| codebook.root_fanout(|work| search.spend(work));
            self.root.fanout = self.shared.alone(EXACT, control, measure)?;
            self.measures_fanout = false;
        }
        Ok(())
    }

    /// The total or the worst case of the best tree, whichever is the objective.
    pub fn value(&self) -> Option<Cost> {
        let plan = self.best.as_ref()?;
        Some(match self.shared.problem.objective {
            Objective::Average => plan.total(),
            Objective::Worst => plan.worst().into(),
        })
    }

    /// The width of the pass after one of `width`. The larger the board, the further off the
    /// proof, and the more narrow passes come before it.
    fn wider(&self, width: Width) -> Option<Width> {
        let problem = &self.shared.problem;
        let scores =
            problem.size() as f64 * problem.codebook.guesses.len() as f64 / SCORES_PER_WIDTH;
        let widest = (1.0 + scores * scores * scores).min(MAX_NARROW) as Width;
        match width {
            EXACT => None,
            _ if width <= widest / 2 => Some(2 * width),
            _ => Some(EXACT),
        }
    }

    /// Improves the branches of the best tree, and then looks for a better opening.
    fn lower_the_total(&mut self, width: Width, control: &mut Control) -> Result<()> {
        let improves = self.course.searched && self.best.is_some();
        if improves {
            self.improve_branches(width, control)?;
        }
        let (shared, best) = (&self.shared, self.best.as_ref());
        let limit = best.map_or(IMPOSSIBLE, |plan| to_beat(plan, width));
        let done = best
            .filter(|_| improves && width == EXACT)
            .map(|plan| plan.guess);
        if let Some(better) = Plan::find(shared, &self.root, limit, done, width, control)? {
            self.best = Some(better);
        }
        if self.root.set.len() > MAX_SHORTENED {
            self.list_openings(control)?;
        }
        Ok(())
    }

    /// Takes the smallest branches first, and keeps each gain at once, so that a stop loses little.
    fn improve_branches(&mut self, width: Width, control: &mut Control) -> Result<()> {
        let (shared, root, course) = (&self.shared, &self.root, &mut self.course);
        let plan = self.best.as_mut().expect("there is a tree to improve");
        let mut branches = Vec::new();
        let groups = shared.problem.groups(&root.set, plan.guess).into_iter();
        for (index, (score, set)) in groups.enumerate().rev() {
            let feedback = shared.problem.codebook.feedbacks[usize::from(score)].index() as u8;
            if !course.improved.contains(&feedback) {
                let limit = to_beat(&plan.next[index].1, width);
                branches.push((root.group(set), limit, index, feedback));
            }
        }

        let found = Mutex::new((plan, course));
        let improve =
            |search: &mut Search, (node, limit, index, feedback): &(Node, Cost, usize, u8)| {
                let better = search.plan(node, 0, *limit)?;
                let (plan, course) = &mut *lock(&found);
                course.improved.push(*feedback);
                if let Some(better) = better {
                    plan.next[*index].1 = better;
                    (search.control).set_bounds(plan.total().into(), course.lower.into());
                }
                Ok(())
            };
        let help = |search: &mut Search, (node, limit, ..): &(Node, Cost, usize, u8)| {
            search.search(node.clone(), 0, *limit).map(drop)
        };
        shared.share_out(&branches, width, control, improve, help)?;
        Ok(())
    }

    /// Looks for a tree that is one guess shorter than the best, for as long as there is one.
    fn lower_the_worst(&mut self, width: Width, control: &mut Control) -> Result<()> {
        loop {
            let shorter = self.best.as_ref().map(|plan| plan.worst() - 1);
            let depth = shorter.unwrap_or(self.root.depth);
            if !self.find_within(depth, 1, width, control)? {
                return Ok(());
            }
            self.update_bound(control);
        }
    }

    /// Chooses among the optimal trees.
    fn break_ties(&mut self, control: &mut Control) -> Result<()> {
        let again = match (&self.best, self.shared.problem.objective) {
            // The tree at hand depends on how the passes went. This one does not.
            (Some(plan), Objective::Worst) => self
                .find_within(plan.worst(), 1, EXACT, control)
                .map(|_| false)?,
            (Some(plan), _) if self.root.set.len() <= MAX_SHORTENED => {
                self.find_within(plan.worst() - 1, plan.total() + 1, EXACT, control)?
            }
            _ => false,
        };
        self.course.finished = !again;
        Ok(())
    }

    /// Whether there is a tree within `depth` that costs less than `limit`. It becomes the best.
    fn find_within(
        &mut self,
        depth: Depth,
        limit: Cost,
        width: Width,
        control: &mut Control,
    ) -> Result<bool> {
        let node = Node::new(self.root.set.clone(), depth, self.root.fanout);
        let found = Plan::find(&self.shared, &node, limit, None, width, control)?;
        Ok(found.map(|plan| self.best = Some(plan)).is_some())
    }
}

/// What a tree must cost less than, to replace `plan`. The exact pass also replaces a tree that
/// it only equals, so that the last tree does not depend on the passes before it.
fn to_beat(plan: &Plan, width: Width) -> Cost {
    plan.total() + Cost::from(width == EXACT)
}
