//! One search from start to end: it checks the limits, runs the passes a stretch at a time, and
//! reports what they found.

use std::time::Duration;

use super::checkpoint::Checkpoint;
use super::cost::{Depth, EXACT, IMPOSSIBLE, UNLIMITED};
use super::dealer::{Dealer, Job};
use super::halt::{PAUSED, WAITING};
use super::list::{Node, Notes};
use super::options::{Objective, SolveOptions};
use super::passes::Passes;
use super::problem::{Problem, Shortcuts};
use super::shared::{Limits, Shared};
use crate::base::{Control, Error, Instant, Result, ensure_available, lock};
use crate::board::{Code, MAX_GROUPS, Rules};
use crate::kernel::codebook::Guess;
use crate::solver::tree::{self, MAX_DEPTH};

/// The work of a stretch for each candidate, since the way back in from the top grows with them,
/// and at least. That is some tenths of a second.
const WORK_PER_CANDIDATE: u64 = 1 << 14;
const MIN_STRETCH: u64 = 200_000_000;
/// One stretch in this many goes to the lower bound, unless the exact pass may end soon.
const BOUND_EVERY: u64 = 8;
const SOON: u64 = 256;

/// The best tree that a search found, and how the search ended.
pub(crate) struct Outcome {
    pub root: tree::Node,
    /// How many games the tree wins with its first guess, with its second, and so on.
    pub histogram: Vec<u64>,
    /// Guesses over all those games.
    pub total: u64,
    pub proven: bool,
    pub lower_bound: u64,
    /// Whether the caller stopped it, as against a limit.
    pub cancelled: bool,
    /// Whether it came far enough to do better than a tree of arbitrary guesses.
    pub searched: bool,
}

/// A search that can stop and go on.
pub(crate) struct Run {
    pub(super) passes: Passes,
    depth: Depth,
    stretches: u64,
    /// Whether the caller stopped the last stretch.
    cancelled: bool,
}

impl Run {
    /// A search for the best tree for `candidates`, which are all that `options.rows` leave, in order.
    pub fn new(
        rules: &Rules,
        candidates: &[Code],
        options: &SolveOptions,
        shortcuts: Shortcuts,
        control: &mut Control,
    ) -> Result<Self> {
        let size = candidates.len() as u64;
        let guesses = Problem::guess_count(rules, candidates, options.consistent);
        let least_memory = match Problem::least_memory(rules, size, guesses, options.memory_limit) {
            Ok(bytes) => bytes,
            Err(error) if options.consistent => return Err(error),
            Err(error) => {
                return Self::of_members(rules, candidates, options, control)?.ok_or(error);
            }
        };
        ensure_available(least_memory)?;
        let limits = Limits {
            deadline: (options.time_limit).and_then(|limit| Instant::now().checked_add(limit)),
            work: options.work_limit,
            bytes: options.memory_limit - least_memory,
        };
        let depth = match options.max_guesses {
            Some(guesses) if guesses as usize <= MAX_DEPTH => guesses as Depth,
            _ => UNLIMITED,
        };
        let problem = Problem::new(rules, candidates, options, shortcuts)?;
        let mut passes = Passes::new(Shared::new(problem, limits), depth);
        passes.shared.prepare(control.workers(), u64::MAX)?;
        Ok(Self {
            passes,
            depth,
            stretches: 0,
            cancelled: false,
        })
    }

    /// A finished search with only the candidates as guesses, for a board with too many to list.
    ///
    /// Any other first guess cannot win, so every secret then takes two guesses at least. A tree that
    /// does no worse than that is optimal among all guesses. `None` if there is no such tree.
    pub(super) fn of_members(
        rules: &Rules,
        candidates: &[Code],
        options: &SolveOptions,
        control: &mut Control,
    ) -> Result<Option<Self>> {
        if candidates.len() > MAX_GROUPS {
            return Ok(None);
        }
        let options = options.clone().consistent(true);
        let mut run = Self::new(rules, candidates, &options, Shortcuts::all(), control)?;
        let unbeatable = match run.finish(control) {
            Err(Error::NoStrategy { .. }) => false,
            outcome => match options.objective {
                Objective::Average => outcome?.total <= 2 * candidates.len() as u64,
                Objective::Worst => outcome?.histogram.len() <= 2,
            },
        };
        match (unbeatable, run.cancelled) {
            (false, true) => Err(Error::Cancelled),
            _ => Ok(unbeatable.then_some(run)),
        }
    }

    pub fn finish(&mut self, control: &mut Control) -> Result<Outcome> {
        self.advance(Duration::MAX, control)?;
        self.outcome()
    }

    /// Searches for about so long. Returns whether it has stopped: at its end, at a limit, or
    /// because the caller cancelled.
    pub fn advance(&mut self, duration: Duration, control: &mut Control) -> Result<bool> {
        let (started, size) = (Instant::now(), self.passes.root.set.len() as u64);
        let work = MIN_STRETCH.max(size * WORK_PER_CANDIDATE);
        if self.begin(control) {
            return Ok(true);
        }
        loop {
            self.passes.shared.prepare(control.workers(), work)?;
            let is_narrow = self.passes.course.width.is_some_and(|width| width != EXACT);
            let raises = (is_narrow || self.stretches > SOON)
                && (self.stretches + 1).is_multiple_of(BOUND_EVERY)
                && !self.passes.openings.is_empty();
            let stopped = self.stretch(control, |passes, control| {
                if raises {
                    passes.raise_the_bound(control)?;
                }
                passes.run(control)
            })?;
            if stopped || started.elapsed() >= duration {
                return Ok(stopped);
            }
        }
    }

    /// The least total after `guess`, if this search has all guesses and `work` more proves it.
    pub(super) fn total_after(
        &mut self,
        guess: Code,
        work: u64,
        control: &mut Control,
    ) -> Result<Option<u64>> {
        let Passes { shared, root, .. } = &mut self.passes;
        let codebook = &shared.problem.codebook;
        let (Ok(guess), false) = (codebook.guesses.binary_search(&guess), codebook.consistent)
        else {
            return Ok(None);
        };
        shared.allow(work);
        let groups = shared.problem.groups(&root.set, guess as Guess);
        let totals = groups.into_iter().map(|(_, set)| {
            if set.len() <= 2 {
                return Ok(2 * set.len() as u64 - 1);
            }
            let group = Node::new(set, UNLIMITED, root.fanout);
            let bounds = shared.alone(EXACT, control, |it| it.search(group, 0, IMPOSSIBLE))?;
            Ok(bounds.upper.into())
        });
        match totals.sum::<Result<u64>>() {
            Err(Error::Cancelled) if shared.has_expired() => Ok(None),
            total => Ok(Some(root.set.len() as u64 + total?)),
        }
    }

    /// Up to `most` jobs that are not out yet, or `None` once the search has stopped.
    pub fn deal(&mut self, most: usize, control: &mut Control) -> Result<Option<Vec<Job>>> {
        if self.begin(control) {
            return Ok(None);
        }
        self.passes.shared.prepare(1, MIN_STRETCH)?;
        lock(&self.passes.shared.workers)[0].dealer = Some(Dealer::new(most));
        let stopped = self.stretch(control, Passes::run);
        let dealer = lock(&self.passes.shared.workers)[0].dealer.take();
        let jobs = dealer.expect("it was just put there").jobs;
        if stopped == Ok(false) {
            return Ok(Some(jobs));
        }
        // Nobody will answer these, so take them back for the next deal.
        jobs.iter().try_for_each(|job| self.merge(job))?;
        stopped.map(|_| None)
    }

    /// Does a job that a search of the same problem has dealt out.
    pub fn work(&mut self, job: &Job, control: &mut Control) -> Result<Job> {
        let shared = &mut self.passes.shared;
        shared.problem.check(job)?;
        shared.prepare(1, u64::MAX)?;
        let answer =
            |notes: &Notes| shared.alone(notes.width, control, |search| search.answer(notes));
        job.iter().map(answer).collect()
    }

    /// Takes in what [`Self::work`] returned.
    pub fn merge(&mut self, answer: &Job) -> Result<()> {
        let shared = &self.passes.shared;
        shared.problem.check(answer)?;
        for notes in answer {
            if let Some(list) = shared.find(&notes.node, notes.width) {
                list.merge(notes);
            }
        }
        Ok(())
    }

    pub fn checkpoint(&self) -> Checkpoint {
        self.passes.checkpoint()
    }

    pub fn resume(&mut self, checkpoint: Checkpoint, control: &mut Control) -> Result<()> {
        self.passes.resume(checkpoint, control)
    }

    /// Shows the caller where the search stands. Returns whether the caller stops it there.
    fn begin(&mut self, control: &mut Control) -> bool {
        self.passes.update_bound(control);
        self.cancelled = control.report().is_err();
        self.cancelled
    }

    /// Runs `job` from the top, and returns whether the search has stopped.
    fn stretch(
        &mut self,
        control: &mut Control,
        job: impl FnOnce(&mut Passes, &mut Control) -> Result<()>,
    ) -> Result<bool> {
        let passes = &mut self.passes;
        self.stretches += 1;
        // A search that takes more than one stretch has progress to tell.
        let listed = match self.stretches {
            1 => Ok(()),
            _ => passes.list_openings(control),
        };
        let result = listed.and_then(|()| job(passes, control));
        passes.update_bound(control);
        self.cancelled = result == Err(Error::Cancelled) && !passes.shared.has_expired();
        match result {
            Ok(()) | Err(Error::Cancelled) => Ok(true),
            Err(halt) if halt == PAUSED || halt == WAITING => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// What it has found so far.
    pub fn outcome(&self) -> Result<Outcome> {
        let (problem, course) = (&self.passes.shared.problem, &self.passes.course);
        let Some(plan) = &self.passes.best else {
            let max_guesses = self.depth.into();
            return Err(match course.lower {
                IMPOSSIBLE => Error::NoStrategy { max_guesses },
                _ if self.cancelled => Error::Cancelled,
                _ => Error::Undecided { max_guesses },
            });
        };
        let proven = self.passes.value() == Some(course.lower);
        let mut histogram = vec![0; plan.worst().into()];
        plan.count_wins(&mut histogram);
        Ok(Outcome {
            root: plan.to_node(&problem.codebook),
            histogram,
            total: plan.total().into(),
            proven,
            lower_bound: course.lower.into(),
            cancelled: self.cancelled,
            searched: course.searched || proven,
        })
    }
}
