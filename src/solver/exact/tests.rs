//! The search against plain brute force, with each shortcut on and off.

use std::collections::{BTreeMap, HashMap};

use super::cost::{BOUNDING, EXACT};
use super::passes::Passes;
use super::problem::Shortcuts;
use super::run::Run;
use super::symmetry::Symmetry;
use super::{Objective, SolveOptions, best_move, loss};
use crate::analysis::Solution;
use crate::base::{Control, Error, Result};
use crate::board::{Code, Row, Rules, Setup};
use crate::kernel::Kernel;
use crate::solver::budget::SEARCH_WORK;

/// Tries every guess on every set.
struct BruteForce {
    rules: Rules,
    guesses: Vec<Code>,
    consistent: bool,
    totals: HashMap<(Vec<Code>, usize), Option<u64>>,
}

impl BruteForce {
    fn new(rules: &Rules, consistent: bool) -> Self {
        Self {
            rules: rules.clone(),
            guesses: rules.guesses().collect(),
            consistent,
            totals: HashMap::new(),
        }
    }

    fn total(&mut self, set: &[Code], depth: usize) -> Option<u64> {
        let key = (set.to_vec(), depth.min(set.len()));
        if key.1 == 0 || set.len() == 1 {
            return (key.1 > 0).then_some(1);
        }
        if let Some(&total) = self.totals.get(&key) {
            return total;
        }
        let guesses = if self.consistent { set } else { &self.guesses }.to_vec();
        let rules = self.rules.clone();
        let splits = guesses.into_iter().map(|guess| groups(&rules, set, guess));
        let useful = splits.filter(|groups| groups.iter().all(|group| group.len() < set.len()));
        let total = useful
            .filter_map(|groups| self.after(set, &groups, key.1))
            .min();
        self.totals.insert(key, total);
        total
    }

    fn after(&mut self, set: &[Code], groups: &[Vec<Code>], depth: usize) -> Option<u64> {
        let totals = groups.iter().map(|group| self.total(group, depth - 1));
        Some(set.len() as u64 + totals.sum::<Option<u64>>()?)
    }

    fn worst(&mut self, set: &[Code]) -> usize {
        (1..)
            .find(|&depth| self.total(set, depth).is_some())
            .unwrap()
    }
}

/// The groups of `guess` but the winning one.
fn groups(rules: &Rules, set: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut groups: BTreeMap<_, Vec<Code>> = BTreeMap::new();
    for &secret in set.iter().filter(|&&secret| secret != guess) {
        groups
            .entry(rules.row(secret, guess).feedback)
            .or_default()
            .push(secret);
    }
    groups.into_values().collect()
}

/// Small boards with every kind of symmetry, whole and partial.
fn boards() -> Vec<Rules> {
    let mut boards = Vec::new();
    for (pegs, colors) in [
        (1, 5),
        (2, 3),
        (2, 5),
        (3, 3),
        (3, 4),
        (3, 5),
        (4, 2),
        (4, 4),
        (5, 2),
        (6, 2),
    ] {
        for (repeats, repeat_guesses) in [(true, true), (false, true), (false, false)] {
            for leading_zero in [true, false] {
                let setup = Setup {
                    first_color: 0,
                    repeat_guesses,
                    leading_zero,
                    ..Setup::new(pegs, colors, repeats)
                };
                boards.extend(
                    Rules::try_from(setup)
                        .ok()
                        .filter(|rules| rules.guess_count() <= 125),
                );
            }
        }
    }
    boards
}

/// The rows and candidates of a board's start and of some positions in it, if they are few.
fn positions(rules: &Rules) -> Vec<(Vec<Row>, Vec<Code>)> {
    let guesses: Vec<Code> = rules.guesses().collect();
    let secrets: Vec<Code> = rules.secrets().collect();
    let mut positions = vec![(Vec::new(), secrets.clone())];
    for step in 1..=4 {
        let row = rules.row(
            secrets[step * 37 % secrets.len()],
            guesses[step * 11 % guesses.len()],
        );
        let candidates = secrets
            .iter()
            .copied()
            .filter(|&secret| rules.fits(&row, secret));
        positions.push((vec![row], candidates.collect()));
    }
    positions.retain(|(rows, set)| set.len() <= 40 && !rows.iter().any(Row::wins));
    positions
}

/// All shortcuts, none, and each one missing and alone.
fn selections() -> Vec<Shortcuts> {
    let with = |on: u32| Shortcuts {
        size_bounds: on & 1 != 0,
        fanout_bounds: on & 2 != 0,
        closed_forms: on & 4 != 0,
        shares: on & 8 != 0,
        symmetry: on & 16 != 0,
        memo: on & 32 != 0,
        narrow_passes: on & 64 != 0,
        needless_lines: on & 128 != 0,
        canonical: on & 256 != 0,
        kernel: Kernel::detect(),
    };
    // Without the memo, only the bounds keep a search short.
    let one_apart = (0..9).flat_map(|bit| [!(1 << bit), 1 << bit | 32]);
    let kernels = Kernel::all()
        .into_iter()
        .map(|kernel| Shortcuts { kernel, ..with(!0) });
    one_apart.map(with).chain(kernels).collect()
}

/// Solves with each selection of shortcuts, checks that all give one sound tree, and returns it.
fn solve_every_way(rules: &Rules, set: &[Code], options: &SolveOptions) -> Result<Solution> {
    let control = &mut Control::new();
    let mut solve = |shortcuts| {
        let outcome = Run::new(rules, set, options, shortcuts, control)?.finish(control)?;
        Ok(Solution::new(rules, options, outcome))
    };
    let solution = solve(Shortcuts::all());
    for shortcuts in selections() {
        assert_eq!(
            solve(shortcuts),
            solution,
            "{rules}: {options:?} {shortcuts:?}"
        );
    }
    if let Ok(solution) = &solution {
        assert!(solution.proven, "{rules}: {options:?}");
        assert_eq!(
            solution.tree.verify(control).as_ref(),
            Ok(&solution.evaluation)
        );
    }
    solution
}

fn equals_brute_force(boards: Vec<Rules>, consistent: bool) {
    let mut checked = 0;
    for rules in boards {
        let mut brute = BruteForce::new(&rules, consistent);
        for (rows, set) in positions(&rules) {
            let mut options = SolveOptions {
                rows,
                consistent,
                ..SolveOptions::default()
            };
            let worst = brute.worst(&set);
            for depth in [worst - 1, worst, 100] {
                options.max_guesses = Some(depth as u32);
                let impossible = Error::NoStrategy {
                    max_guesses: depth as u32,
                };
                let found = solve_every_way(&rules, &set, &options);
                let total = found.clone().map(|solution| solution.evaluation.total());
                assert_eq!(
                    total,
                    brute.total(&set, depth).ok_or(impossible),
                    "{rules}: {options:?}"
                );
                if let Ok(Solution { evaluation, .. }) = found {
                    let shorter = brute.total(&set, evaluation.worst() - 1);
                    assert!(evaluation.worst() <= depth && shorter != Some(evaluation.total()));
                }
            }
            options.objective = Objective::Worst;
            let solution = solve_every_way(&rules, &set, &options).unwrap();
            assert_eq!(solution.evaluation.worst(), worst, "{rules}: {options:?}");
            checked += 1;
        }
    }
    assert!(checked > 100, "only {checked} positions");
}

#[test]
fn equals_brute_force_with_any_guess() {
    equals_brute_force(boards(), false);
}

#[test]
fn equals_brute_force_with_consistent_guesses() {
    equals_brute_force(boards(), true);
}

/// Fewer groups make deeper trees, so brute force takes only the smaller boards.
#[test]
fn equals_brute_force_with_black_pegs_only() {
    let small = boards()
        .into_iter()
        .filter(|rules| rules.guess_count() <= 32);
    let setups = small.map(|rules| Setup::from(rules).black_only(true));
    equals_brute_force(
        setups.map(|setup| setup.try_into().unwrap()).collect(),
        false,
    );
}

/// Brute force cannot reach boards with many lines of guesses, where whole lines are skipped and a
/// screen ends early. There the search without those shortcuts stands in for it.
#[test]
fn skipping_lines_changes_no_tree() {
    let plain = Shortcuts {
        fanout_bounds: false,
        needless_lines: false,
        canonical: false,
        ..Shortcuts::all()
    };
    let no_zero = Setup {
        first_color: 0,
        leading_zero: false,
        ..Setup::new(3, 8, true)
    };
    let black_only = Setup::new(3, 6, true).black_only(true);
    for setup in [
        Setup::new(4, 5, true),
        Setup::new(4, 7, false),
        Setup::new(5, 3, true),
        no_zero,
        black_only,
    ] {
        let (rules, control) = (Rules::try_from(setup).unwrap(), &mut Control::new());
        let (set, options): (Vec<_>, _) = (rules.secrets().collect(), SolveOptions::default());
        let [with, without] = [Shortcuts::all(), plain].map(|shortcuts| {
            let mut run = Run::new(&rules, &set, &options, shortcuts, control).unwrap();
            run.finish(control).unwrap().root
        });
        assert_eq!(with, without, "{rules}");
    }
}

/// Openings are alike if they split the pegs among the colors alike: 6 = 3 + 2 + 1, say.
#[test]
fn one_opening_of_each_kind_is_left() {
    for (pegs, colors, kinds) in [(4, 6, 5), (5, 7, 7), (6, 5, 10)] {
        let rules = Rules::new(pegs, colors, true).unwrap();
        let symmetry = Symmetry::of(&rules, rules.secrets()).unwrap();
        let openings = rules.guesses().filter(|&guess| symmetry.is_lowest(guess));
        assert_eq!(openings.count(), kinds, "{rules}");
    }
}

fn four_by_seven() -> Run {
    let rules = Rules::new(4, 7, true).unwrap();
    let (set, options): (Vec<_>, _) = (rules.secrets().collect(), SolveOptions::default());
    Run::new(
        &rules,
        &set,
        &options,
        Shortcuts::all(),
        &mut Control::new(),
    )
    .unwrap()
}

/// One thread does the work of two here, so that every run is the same.
#[test]
fn threads_go_on_after_a_pause_with_the_guesses_that_they_had_begun() {
    let (Passes { shared, root, .. }, control) = (&mut four_by_seven().passes, &mut Control::new());
    let stretch = || {
        shared.prepare(2, 1 << 21).unwrap();
        let found = shared.alone(EXACT, control, |it| it.search(root.clone(), 0, 11228));
        assert!(shared.notes().len() <= 3, "more lists than lead down");
        found.err()
    };
    assert!(std::iter::from_fn(stretch).count() > 10);
}

#[test]
fn raising_the_bound_keeps_what_a_narrow_pass_has_found() {
    let (Passes { shared, root, .. }, control) = (&mut four_by_seven().passes, &mut Control::new());
    let [narrow, exact] = [(2, 12000), (BOUNDING, 10500)].map(|(width, limit)| {
        let found = shared.alone(width, control, |it| it.search(root.clone(), 0, limit));
        found.unwrap()
    });
    assert_eq!(exact.lower, 10500);
    assert_eq!(shared.recall(root).lower_at(2), narrow.upper);
}

#[test]
fn a_deal_that_is_stopped_loses_no_job() {
    let (mut dealer, mut worker, control) = (four_by_seven(), four_by_seven(), &mut Control::new());
    let mut allowances = (16..32).map(|bits| 1 << bits).cycle();
    while !dealer.passes.course.finished {
        dealer.passes.shared.allow(allowances.next().unwrap());
        let Some(jobs) = dealer.deal(1000, control).unwrap() else {
            continue;
        };
        assert!(!jobs.is_empty(), "it waits for jobs that nobody has");
        for job in jobs {
            dealer.merge(&worker.work(&job, control).unwrap()).unwrap();
        }
    }
    assert_eq!(dealer.outcome().unwrap().total, 11228);
}

#[test]
fn loss_equals_brute_force() {
    let rules = Rules::new(3, 4, false).unwrap();
    let mut brute = BruteForce::new(&rules, false);
    for (_, set) in positions(&rules) {
        for guess in rules.guesses() {
            let loss = loss(&rules, &set, guess, &mut Control::new())
                .unwrap()
                .unwrap();
            let mut after = |guess| brute.after(&set, &groups(&rules, &set, guess), 100);
            assert_eq!(Some(loss.played_total), after(guess));
            assert_eq!(Some(loss.best_total), after(loss.best));
            assert_eq!(Some(loss.best_total), brute.total(&set, 100));
        }
    }
}

/// The total and the worst case of following [`best_move`], which must be exact throughout.
fn follow(rules: &Rules, set: &[Code]) -> (usize, usize) {
    let (guess, exact) = best_move(rules, set, Some(SEARCH_WORK), &mut Control::new())
        .unwrap()
        .unwrap();
    assert!(exact);
    let games = groups(rules, set, guess)
        .into_iter()
        .map(|group| follow(rules, &group));
    games.fold((set.len(), 1), |(total, worst), group| {
        (total + group.0, worst.max(group.1 + 1))
    })
}

#[test]
fn best_moves_add_up_to_the_optimum() {
    let play = |rules: Rules| follow(&rules, &rules.secrets().collect::<Vec<_>>());
    assert_eq!(play(Rules::default()), (1446, 5));
    assert_eq!(play(Rules::preset("mastermind").unwrap()), (5625, 6));
}

#[test]
fn a_move_is_exact_only_once_its_ties_are_broken() {
    let rules = Rules::new(4, 16, true).unwrap();
    let code = |pegs| Code::new::<u8>(pegs).unwrap();
    let secret = code(&[1, 1, 2, 16]);
    let guesses = [
        [10, 8, 6, 3],
        [15, 13, 9, 5],
        [2, 14, 12, 1],
        [11, 12, 16, 2],
    ];
    let rows = guesses.each_ref().map(|pegs| rules.row(secret, code(pegs)));
    let fits = |code: &Code| rows.iter().all(|row| *row == rules.row(*code, row.guess));
    let set: Vec<_> = rules.secrets().filter(fits).collect();
    // The first optimal tree that it finds takes five guesses, where four will do.
    let moves = (1..).map(|work| best_move(&rules, &set, Some(work << 21), &mut Control::new()));
    let exact = moves.filter_map(Result::unwrap).find(|&(_, exact)| exact);
    assert_eq!(
        (set.len(), exact),
        (196, Some((code(&[1, 16, 2, 4]), true)))
    );
}
