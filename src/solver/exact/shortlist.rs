//! Collects the guesses worth trying on a set.
//!
//! The kernel offers each guess whose lower bound leaves it a chance, with an estimate of its cost.
//! The list keeps one of each kind of guess, and in a narrow pass only those with the best estimates.

use super::cost::{Cost, ESTIMATE, EXACT, Width, deeper};
use super::list::{GuessList, ListedGuess, Node};
use super::search::Search;
use super::symmetry::Symmetry;
use crate::base::Result;
use crate::kernel::codebook::{Costed, Cutoffs, Guess, LINE, Needless, Ramp};

/// The most scores to count between two chances to stop.
const SCORES_AT_ONCE: usize = 1 << 23;
/// On sets of this size and more, two guesses of one estimate are nearly always alike.
const TELLING_SIZE: usize = 150;

impl Search<'_, '_> {
    /// The guesses whose group sizes leave room for a cost below `limit`, one of each kind and
    /// the most promising first, up to `width` of them.
    pub fn shortlist(&mut self, node: Node, limit: Cost, width: Width) -> Result<GuessList> {
        let (problem, set, size) = (self.problem, &node.set[..], node.set.len());
        let (codebook, own_cost) = (&problem.codebook, problem.price(size));
        let members = set.iter().map(|&secret| codebook.secret(secret));
        let symmetry = (problem.shortcuts.symmetry)
            .then(|| Symmetry::of(&codebook.rules, members))
            .flatten();
        self.spend(500 + 20 * size)?;
        let needless = symmetry
            .as_ref()
            .filter(|_| problem.shortcuts.needless_lines)
            .map_or(Needless::NONE, |symmetry| {
                symmetry.needless(&codebook.rules)
            });
        let ramps = ESTIMATE.partition_point(|ramp| usize::from(ramp.free) < size);
        // Only a guess that leaves the whole set in one group has a higher estimate.
        let mut last = Costed {
            estimate: Ramp::charge(&ESTIMATE, size) - 1,
            guess: Guess::MAX,
            bound: 0,
        };
        let cutoffs = &mut Cutoffs {
            bound: &problem
                .size_bound(node.fanout)
                .ramps(size, deeper(node.depth)),
            bound_below: limit.saturating_sub(own_cost),
            estimate: &ESTIMATE[..ramps],
            estimate_below: last.estimate + 1,
            needless,
        };

        // Only a narrow list may go by appearances.
        let by_estimate = width != EXACT && size >= TELLING_SIZE;
        let width = if width == EXACT {
            usize::MAX / 2
        } else {
            width.into()
        };
        let is_new = |costed: Costed, kept: &[Costed]| match by_estimate {
            true => kept.iter().all(|other| other.estimate != costed.estimate),
            false => (symmetry.as_ref())
                .is_none_or(|symmetry| symmetry.is_lowest(codebook.guesses[costed.guess as usize])),
        };
        let (mut kept, mut groups) = (Vec::new(), vec![0; codebook.lines(needless) * LINE]);
        let step = SCORES_AT_ONCE / LINE / size;
        for start in (0..codebook.lines(needless)).step_by(step) {
            let (lines, mut offers) = (start..codebook.lines(needless).min(start + step), 0);
            let work = codebook.cost_guesses(set, lines, cutoffs, &mut groups, &mut |costed| {
                offers += 1;
                if costed < last && problem.allows(set, costed.guess) && is_new(costed, &kept) {
                    kept.push(costed);
                    if kept.len() >= 2 * width {
                        last = *kept.select_nth_unstable(width - 1).1;
                        kept.truncate(width);
                    }
                }
                last.estimate + 1
            });
            self.spend(work + 12 * offers)?;
        }
        kept.sort_unstable();
        let listed = |costed: &Costed| ListedGuess::new(costed.guess, own_cost + costed.bound);
        Ok(GuessList {
            guesses: kept.iter().take(width).map(listed).collect(),
            width: self.width,
            asked: Default::default(),
            node,
            below: limit,
            best: (u64::from(limit) << 32).into(),
            groups,
            spare_colors: needless.spare_colors,
        })
    }
}
