//! What can be learned about a set without looking past its first guess.

use super::cost::{Cost, Depth, ESTIMATE, IMPOSSIBLE, binding, deeper};
use super::search::{EXACT, Search};
use super::symmetry::Symmetry;
use super::table::{Key, Known};
use super::team::Try;
use crate::error::Result;
use crate::kernel::sheet::{Guess, Scales, Secret, Sheet, Weighed};

/// Sets up to this size try their own members before all guesses.
const MEMBERS_FIRST: usize = 6;
/// Larger sets nearly always have the reach of the set that they came from.
const MAX_SCANNED: usize = 200;
/// How many guesses make a shortlist before it pays to look for symmetry.
const SYMMETRY_AFTER: usize = 8;
/// The most scores to weigh between two chances to stop.
const SCORES_AT_ONCE: usize = 1 << 23;

impl Search<'_, '_, '_> {
    /// What the table holds about `set`, or else the bound that its reach gives.
    #[inline]
    pub fn glance(&mut self, set: &[Secret], depth: Depth, reach: u8) -> Result<Known> {
        let (size, problem) = (set.len(), self.problem);
        let depth = binding(depth, size);
        let floor = problem.floor(reach).of(size, depth);
        if floor == IMPOSSIBLE {
            return Ok(Known::at_least(IMPOSSIBLE, reach));
        }
        if size <= 2
            && let Some(known) =
                self.closed_form(size, depth, problem.guess_of(set[0]), size as u8 + 1)
        {
            return Ok(known);
        }

        let key = Key::new(set, depth);
        self.spend(20 + size)?;
        if let Some(known) = self.recall(key) {
            return Ok(known);
        }
        let mut known = Known::at_least(floor, reach);
        if problem.shortcuts.reach_bounds && size <= MAX_SCANNED {
            let (guess, reach) = self.widest(set, reach)?;
            known = self
                .closed_form(size, depth, guess, reach)
                .unwrap_or(Known {
                    guess,
                    ..Known::at_least(problem.floor(reach).of(size, depth), reach)
                });
            self.remember(key, known);
        }
        Ok(known)
    }

    /// The cost of a set whose widest guess leaves one pair at most. A member that tells all the
    /// others apart is the best there can be, and one guess more is the next best.
    #[inline]
    fn closed_form(&self, size: usize, depth: Depth, guess: Guess, reach: u8) -> Option<Known> {
        let guesses = match (size + 1).checked_sub(reach.into())? {
            0 if depth >= 2 => 2 * size - 1,
            1 if depth >= 3 => 2 * size,
            _ => return None,
        };
        let known = Known::exactly(self.problem.price(guesses), guess, reach);
        self.problem.shortcuts.closed_forms.then_some(known)
    }

    /// A guess with the greatest reach on `set`, which is no more than `most`, and that reach.
    fn widest(&mut self, set: &[Secret], most: u8) -> Result<(Guess, u8)> {
        let size = set.len();
        let mut most = most.min(size as u8 + 1);
        if size <= MEMBERS_FIRST || self.problem.consistent {
            let (guess, reach) = self.widest_member(set, most)?;
            // Only a member can reach past the size of the set.
            most = most.min(size as u8);
            if reach >= most || self.problem.consistent {
                return Ok((guess, reach));
            }
        }
        let (guess, reach) = self.desk.sheet.widest(set, most);
        let scanned = match reach < most {
            true => self.problem.deck.guesses.len(),
            false => guess as usize + 1,
        };
        self.spend_on_sheet(scanned * (size + 4) / 128)?;
        Ok((guess, reach))
    }

    /// The same among the members of `set`: the lowest of the widest.
    pub fn widest_member(&mut self, set: &[Secret], most: u8) -> Result<(Guess, u8)> {
        self.spend(set.len() * set.len())?;
        let mut best = (0, 0);
        for guess in set.iter().map(|&member| self.problem.guess_of(member)) {
            let scores = set
                .iter()
                .map(|&secret| self.desk.sheet.score(secret, guess));
            let seen = scores.fold(0_u128, |seen, score| seen | 1 << score);
            let reach = seen.count_ones() as u8 + 1;
            if reach > best.1 {
                best = (guess, reach);
                if reach >= most {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// The guesses whose group sizes leave room for a cost below `limit`, one of each kind and
    /// the most promising first, as many as the width allows.
    pub fn shortlist(&mut self, key: Key<'_>, reach: u8, limit: Cost) -> Result<Vec<Try>> {
        let (problem, set) = (self.problem, key.set);
        let (deck, own_cost) = (&problem.deck, problem.price(set.len()));
        let tolls = ESTIMATE.partition_point(|toll| usize::from(toll.free) < set.len());
        let scales = Scales {
            bound: &problem.floor(reach).tolls(set.len(), deeper(key.depth)),
            bound_below: limit.saturating_sub(own_cost),
            estimate: &ESTIMATE[..tolls],
        };
        let width = match self.width(set) {
            EXACT => deck.guesses.len(),
            width => width.into(),
        };
        // A guess that leaves the whole set in one group weighs this much, and all others less.
        let mut estimate_below = crate::kernel::sheet::Toll::charge(&ESTIMATE, set.len());

        let mut list: Vec<Weighed> = Vec::new();
        let mut symmetry = None;
        let step = (SCORES_AT_ONCE / set.len()).next_multiple_of(Sheet::STRIDE);
        for start in (0..deck.guesses.len()).step_by(step) {
            let guesses = start..deck.guesses.len().min(start + step);
            let mut work = guesses.len() * (set.len() + 16) * deck.win().div_ceil(14) / 40;
            self.desk
                .sheet
                .weigh(set, guesses, &scales, estimate_below, &mut |weighed| {
                    work += 20;
                    if problem.consistent && set.binary_search(&(weighed.guess as Secret)).is_err()
                    {
                        return estimate_below;
                    }
                    if problem.shortcuts.symmetry
                        && symmetry.is_none()
                        && list.len() >= SYMMETRY_AFTER.min(width)
                    {
                        let members = set.iter().map(|&secret| deck.secrets[usize::from(secret)]);
                        symmetry = Some(Symmetry::of(&problem.rules, members));
                        work += 500 + 50 * set.len();
                        if let Some(Some(symmetry)) = &symmetry {
                            list.retain(|weighed| {
                                symmetry.is_lowest(deck.guesses[weighed.guess as usize])
                            });
                        }
                    }
                    if let Some(Some(symmetry)) = &symmetry
                        && !symmetry.is_lowest(deck.guesses[weighed.guess as usize])
                    {
                        return estimate_below;
                    }
                    list.push(weighed);
                    if list.len() >= 2 * width {
                        estimate_below = list.select_nth_unstable(width - 1).1.estimate;
                        list.truncate(width);
                    }
                    estimate_below
                });
            self.spend_on_sheet(work)?;
        }
        list.sort_unstable();
        let tries = list.iter().take(width).map(|weighed| Try {
            guess: weighed.guess,
            lower: (own_cost + weighed.bound).into(),
            taken: false.into(),
        });
        Ok(tries.collect())
    }

    /// Accounts for `work`, and for the rows that the sheet had to compute for it.
    fn spend_on_sheet(&mut self, work: usize) -> Result<()> {
        let fills = self.desk.sheet.take_fills() * self.problem.deck.row_bytes();
        self.spend(work + (fills / 8) as usize)
    }
}
