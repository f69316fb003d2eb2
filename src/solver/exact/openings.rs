//! The lower bound of an unfinished search, and how much of its proof is done.
//!
//! A proof has to show of every opening that it costs no less than the best tree. So the bound is
//! that of the most hopeful opening, and the steps of the proof are the guesses by which the
//! bounds of all openings have to rise.

use std::collections::BTreeMap;

use super::cost::{BOUNDING, Cost, EXACT, IMPOSSIBLE};
use super::list::ListedGuess;
use super::options::Objective;
use super::passes::Passes;
use super::search::Search;
use crate::base::{Control, Result};
use crate::kernel::codebook::Guess;

/// The most openings whose groups are each looked up.
const MAX_OPENINGS: usize = 64;
/// A search for a higher bound aims at this part of the way to the best tree.
const STEPS: Cost = 64;

impl Passes {
    pub fn list_openings(&mut self, control: &mut Control) -> Result<()> {
        if !self.openings.is_empty() || self.shared.problem.objective != Objective::Average {
            return Ok(());
        }
        let list = |search: &mut Search| search.shortlist(self.root.clone(), IMPOSSIBLE, EXACT);
        let list = self.shared.alone(EXACT, control, list)?;
        self.openings = list.guesses.iter().map(ListedGuess::note).collect();
        Ok(())
    }

    /// Brings the bound up to date, and publishes it.
    pub fn update_bound(&mut self, control: &Control) {
        let best = self.value().unwrap_or(IMPOSSIBLE);
        let list = self.shared.find(&self.root, EXACT);
        let tried = list.iter().flat_map(|list| &list.guesses);
        let tried: BTreeMap<_, _> = tried.map(ListedGuess::note).collect();
        let (mut done, mut total, mut least) = (0, 0, None::<Cost>);
        for &(guess, start) in &self.openings {
            let known = [
                start,
                self.course.lower,
                *tried.get(&guess).unwrap_or(&0),
                self.by_groups(guess),
            ];
            let lower = known.into_iter().fold(0, Cost::max).min(best);
            done += u64::from(lower.saturating_sub(start));
            total += u64::from(best.saturating_sub(start));
            least = Some(least.map_or(lower, |least| least.min(lower)));
        }
        self.course.lower = self.course.lower.max(least.unwrap_or(0));
        if self.course.lower < IMPOSSIBLE {
            control.set_steps(done, if best < IMPOSSIBLE { total } else { 0 });
            control.set_bounds(self.value().unwrap_or(0).into(), self.course.lower.into());
        }
    }

    /// The least that an opening costs, by what is known about its groups.
    fn by_groups(&self, guess: Guess) -> Cost {
        let (problem, root) = (&self.shared.problem, &self.root);
        if self.openings.len() > MAX_OPENINGS || self.course.width.is_none() {
            return 0;
        }
        let lowers = problem
            .groups(&root.set, guess)
            .into_iter()
            .map(|(_, set)| {
                let node = root.group(set);
                let by_size = problem
                    .size_bound(node.fanout)
                    .of(node.set.len(), node.depth);
                self.shared.recall(&node).lower.max(by_size)
            });
        problem.price(root.set.len()) + lowers.sum::<Cost>()
    }

    /// Proves ever higher bounds, which is far quicker than proving the best tree.
    pub fn raise_the_bound(&mut self, control: &mut Control) -> Result<()> {
        while let Some(best) = self.value().filter(|&best| best > self.course.lower) {
            let (root, lower) = (&self.root, self.course.lower);
            let unreached = self
                .shared
                .find(root, BOUNDING)
                .filter(|it| it.below > lower);
            let goal = unreached.map_or(lower + (best - lower).div_ceil(STEPS), |list| list.below);
            let bounds = self.shared.together(BOUNDING, control, |search| {
                search.search(root.clone(), lower, goal)
            })?;
            self.course.lower = bounds.lower.max(lower);
            if bounds.lower < goal {
                break;
            }
        }
        Ok(())
    }
}
