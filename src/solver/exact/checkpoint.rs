//! What a search must keep to go on elsewhere: its course, its best tree and its open lists.
//!
//! The memo stays behind, but for the groups of the guesses that are being tried. All else in it
//! has either gone into the verdicts on the lists, or is quick to work out again.

use serde::{Deserialize, Serialize};

use super::cost::{Cost, EXACT, IMPOSSIBLE};
use super::list::{Node, Notes};
use super::memo::Bounds;
use super::passes::{Course, Passes};
use super::plan::Plan;
use super::problem::Problem;
use super::shared::SHARED_SIZE;
use crate::base::{Control, Error, Result};
use crate::kernel::codebook::Guess;
use crate::messages::say;

#[derive(Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    course: Course,
    openings: Vec<(Guess, Cost)>,
    /// The guesses of the best tree, each before those that follow it.
    tree: Vec<Guess>,
    lists: Vec<Notes>,
    sets: Vec<(Node, Bounds)>,
}

impl Passes {
    pub fn checkpoint(&self) -> Checkpoint {
        let (shared, lists) = (&self.shared, self.shared.notes());
        let (mut tree, mut tried) = (Vec::new(), Vec::new());
        if let Some(plan) = &self.best {
            plan.list_guesses(&mut tree);
            tried.push((&self.root, plan.guess));
        }
        for notes in &lists {
            tried.extend(notes.under_way().map(|guess| (&notes.node, guess)));
        }
        tried.dedup();
        let groups = tried.into_iter().flat_map(|(node, guess)| {
            let groups = shared.problem.groups(&node.set, guess).into_iter();
            groups.map(|(_, set)| node.group(set))
        });
        let kept = groups.filter(|group| group.set.len() >= SHARED_SIZE);
        Checkpoint {
            course: self.course.clone(),
            openings: self.openings.clone(),
            tree,
            sets: kept
                .map(|group| (group.clone(), shared.recall(&group)))
                .collect(),
            lists,
        }
    }

    /// Goes on from a checkpoint of the same problem. Nothing is lost if that fails.
    pub fn resume(&mut self, kept: Checkpoint, control: &mut Control) -> Result<()> {
        let problem = &self.shared.problem;
        let mut guesses = (kept.openings.iter().map(|(guess, _)| guess)).chain(&kept.tree);
        let sound = kept.course.width != Some(0)
            && guesses.all(|&guess| problem.has_guess(guess))
            && kept.sets.iter().all(|(node, bounds)| {
                problem.has_node(node) && bounds.lower.max(bounds.narrow_lower) <= IMPOSSIBLE
            });
        ensure(sound)?;
        problem.check(&kept.lists)?;
        let best = Plan::from_guesses(problem, &self.root.set, &mut kept.tree.iter().copied());
        let fits = |plan: &Plan| plan.worst() <= self.root.depth;
        ensure(best.as_ref().map_or(kept.tree.is_empty(), fits))?;

        self.shared.exempt(|shared| {
            shared.alone(EXACT, control, |search| {
                for (node, bounds) in &kept.sets {
                    search.remember(node, *bounds);
                }
                kept.lists.iter().try_for_each(|notes| {
                    search.width = notes.width;
                    let list = search.guess_list(notes.node.clone(), notes.below);
                    list.map(|list| list.merge(notes))
                })
            })
        })?;
        (self.course, self.openings, self.best) = (kept.course, kept.openings, best);
        Ok(())
    }
}

impl Problem {
    /// Refuses notes that no search of this problem could have made.
    pub fn check(&self, lists: &[Notes]) -> Result<()> {
        ensure(lists.iter().all(|notes| {
            let mut guesses =
                (notes.lowers.iter().map(|&(guess, _)| guess)).chain(notes.under_way());
            let fits = notes.width > 0 && notes.below <= IMPOSSIBLE && notes.node.depth > 0;
            fits && self.has_node(&notes.node) && guesses.all(|guess| self.has_guess(guess))
        }))
    }

    fn has_guess(&self, guess: Guess) -> bool {
        (guess as usize) < self.codebook.guesses.len()
    }

    fn has_node(&self, Node { set, fanout, .. }: &Node) -> bool {
        set.is_sorted_by(|one, next| one < next)
            && set
                .last()
                .is_some_and(|&last| usize::from(last) < self.size())
            && (2..=self.full_fanout()).contains(fanout)
    }
}

fn ensure(sound: bool) -> Result<()> {
    sound
        .then_some(())
        .ok_or_else(|| Error::bad_file(say::damaged(say::impossible_search())))
}
