//! The course of a search: a first tree at once, wider and wider passes that improve it, and a
//! last pass over all guesses that proves it. A stop at any point leaves a whole tree.

use super::Objective;
use super::cost::{Cost, Depth, IMPOSSIBLE, UNLIMITED, binding, deeper};
use super::plan::{Pick, Plan};
use super::search::{EXACT, Width};
use super::table::Key;
use super::team::{SHARED_SIZE, Team};
use crate::control::Control;
use crate::error::Result;
use crate::kernel::sheet::Secret;

/// The most openings that get a glance at each of their groups for the lower bound.
const MAX_OPENINGS: usize = 64;
/// Up to this many candidates, a proven total is followed by a search for a shorter worst case.
const MAX_SHORTENED: usize = 1000;

/// A search of all candidates, and what it has found.
pub(super) struct Passes<'t, 'a> {
    team: &'t Team<'a>,
    set: Vec<Secret>,
    depth: Depth,
    pub best: Option<Plan>,
    /// No tree has a smaller total or worst case, whichever is the objective. [`IMPOSSIBLE`] if
    /// there is no tree at all.
    pub lower: Cost,
}

impl<'t, 'a> Passes<'t, 'a> {
    pub fn new(team: &'t Team<'a>, depth: Depth) -> Self {
        let (problem, size) = (team.problem, team.problem.size());
        let floor = problem.floor(problem.full_reach());
        let lower = match problem.objective {
            _ if floor.of(size, depth) == IMPOSSIBLE => IMPOSSIBLE,
            Objective::Average => floor.of(size, depth),
            Objective::Worst => {
                (0..).take_while(|&depth| floor.of(size, depth) > 0).count() as Cost
            }
        };
        Self {
            team,
            set: (0..size).map(|secret| secret as Secret).collect(),
            depth,
            best: None,
            lower,
        }
    }

    /// Searches until the best tree is proven. A limit or the caller stops it with `Cancelled`.
    pub fn run(&mut self, control: &mut Control) -> Result<()> {
        let first = self.team.alone(EXACT, control, |search| {
            search.plan(&self.set, UNLIMITED, Pick::Any)
        })?;
        self.best = first.filter(|plan| plan.worst() <= self.depth);
        control.begin(0)?;
        self.widen(control)
    }

    /// The total or the worst case of the best tree, whichever is the objective.
    pub fn value(&self) -> Option<Cost> {
        self.best
            .as_ref()
            .map(|plan| match self.team.problem.objective {
                Objective::Average => plan.total(),
                Objective::Worst => plan.worst().into(),
            })
    }

    fn widen(&mut self, control: &mut Control) -> Result<()> {
        self.report(control);
        let problem = self.team.problem;
        for width in self.widths() {
            match problem.objective {
                _ if self.lower == IMPOSSIBLE => break,
                Objective::Average => self.lower_the_total(width, control)?,
                Objective::Worst => self.lower_the_worst(width, control)?,
            }
        }
        if problem.objective == Objective::Average && problem.size() <= MAX_SHORTENED {
            self.shorten(control)?;
        }
        Ok(())
    }

    /// The more scores a board has, the further off its proof is, and the more narrow passes
    /// come before it.
    fn widths(&self) -> impl Iterator<Item = Width> + use<> {
        let problem = self.team.problem;
        let scores = problem.size() as u64 * problem.deck.guesses.len() as u64;
        let widest = match scores {
            _ if !problem.shortcuts.narrow_passes => 0,
            ..4_000_000 => 1,
            4_000_000..32_000_000 => 4,
            _ => 1024,
        };
        let widths = std::iter::successors(Some(1), |width| Some(width * 2));
        widths
            .take_while(move |&width| width <= widest)
            .chain([EXACT])
    }

    /// Improves the branches of the best tree one by one, so that a stop loses little, and then
    /// looks for a better opening.
    fn lower_the_total(&mut self, width: Width, control: &mut Control) -> Result<()> {
        if width > 1
            && let Some(plan) = &self.best
        {
            let split = self.team.alone(width, control, |search| {
                Ok(search.split(&self.set, plan.guess))
            })?;
            for index in (0..split.groups.len()).rev() {
                let Some(plan) = &mut self.best else { break };
                let (set, branch) = (split.set(index), &mut plan.next[index].1);
                let total = Some(branch.total());
                if let Some(better) =
                    improve(self.team, set, deeper(self.depth), total, width, control)?
                {
                    *branch = better;
                }
                self.report(control);
            }
        }
        self.raise_the_bound(control)?;
        let better = improve(
            self.team,
            &self.set,
            self.depth,
            self.value(),
            width,
            control,
        )?;
        self.best = better.or(self.best.take());
        if width == EXACT {
            self.lower = self.value().unwrap_or(IMPOSSIBLE);
        }
        self.report(control);
        Ok(())
    }

    /// Raises the lower bound on the total to that of the most hopeful opening.
    fn raise_the_bound(&mut self, control: &mut Control) -> Result<()> {
        let (problem, set) = (self.team.problem, &self.set);
        let (key, reach) = (
            Key::new(set, binding(self.depth, set.len())),
            problem.full_reach(),
        );
        let limit = self.value().unwrap_or(IMPOSSIBLE);
        let lower = self.team.alone(EXACT, control, |search| {
            let openings = search.shortlist(key, reach, limit)?;
            let (few, mut least) = (openings.len() <= MAX_OPENINGS, limit);
            for opening in openings {
                let mut lower = opening.lower.into_inner();
                if few {
                    let split = search.split(set, opening.guess);
                    lower = problem.price(set.len());
                    for index in 0..split.groups.len() {
                        lower += search
                            .glance(split.set(index), deeper(key.depth), reach)?
                            .lower;
                    }
                }
                least = least.min(lower);
            }
            Ok(least)
        })?;
        self.lower = self.lower.max(lower);
        self.report(control);
        Ok(())
    }

    /// Looks for a tree that is one guess shorter than the best, for as long as there is one.
    fn lower_the_worst(&mut self, width: Width, control: &mut Control) -> Result<()> {
        let (team, set) = (self.team, &self.set);
        loop {
            let depth = self
                .best
                .as_ref()
                .map_or(self.depth, |plan| plan.worst() - 1);
            match cheaper(team, set, depth, 1, width, control)? {
                Some(plan) => self.best = Some(plan),
                None => break,
            }
            self.report(control);
        }
        if width == EXACT {
            self.lower = self.value().unwrap_or(IMPOSSIBLE);
            self.report(control);
            // The tree at hand depends on how the passes went. This one does not.
            if let Some(depth) = self.best.as_ref().map(Plan::worst) {
                self.best = cheaper(team, set, depth, 1, EXACT, control)?;
            }
        }
        Ok(())
    }

    /// Of the trees with the least total, finds one with the smallest worst case.
    fn shorten(&mut self, control: &mut Control) -> Result<()> {
        while let Some(plan) = &self.best {
            let (depth, limit) = (plan.worst() - 1, plan.total() + 1);
            match cheaper(self.team, &self.set, depth, limit, EXACT, control)? {
                Some(shorter) => self.best = Some(shorter),
                None => break,
            }
        }
        Ok(())
    }

    fn report(&self, control: &Control) {
        if self.lower < IMPOSSIBLE {
            control.set_bounds(self.value().unwrap_or(0).into(), self.lower.into());
        }
    }
}

/// A tree for `set` that should replace one with this `total`. An exact pass replaces a tree that
/// it only equals, so that the last tree does not depend on the passes before it.
fn improve(
    team: &Team<'_>,
    set: &[Secret],
    depth: Depth,
    total: Option<Cost>,
    width: Width,
    control: &mut Control,
) -> Result<Option<Plan>> {
    let limit = total.map_or(IMPOSSIBLE, |total| total + Cost::from(width == EXACT));
    cheaper(team, set, depth, limit, width, control)
}

/// The best tree for `set` that a search of this `width` finds, if it costs less than `limit`.
fn cheaper(
    team: &Team<'_>,
    set: &[Secret],
    depth: Depth,
    limit: Cost,
    width: Width,
    control: &mut Control,
) -> Result<Option<Plan>> {
    let reach = team.problem.full_reach();
    let job =
        |search: &mut super::search::Search<'_, '_, '_>| search.settle(set, depth, reach, limit);
    let found = match set.len() {
        ..SHARED_SIZE => team.alone(width, control, job),
        _ => team.together(width, control, job),
    };
    if !found? {
        return Ok(None);
    }
    let pick = if width == EXACT {
        Pick::First
    } else {
        Pick::Found
    };
    let plan = team.alone(width, control, |search| search.plan(set, depth, pick))?;
    Ok(plan.filter(|plan| team.problem.price(plan.total() as usize) < limit))
}
