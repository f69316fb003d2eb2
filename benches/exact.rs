//! Times the exact search and checks its results.
//!
//! With no arguments, proves every `optimal` row of the known results on one thread and on two.
//! `BOARD [THREADS [SECONDS]]` runs one search, where a board is `4x7`, or `4x10n` without repeats.

#[allow(dead_code, reason = "other benchmarks use the rest")]
#[path = "../tests/engine/known.rs"]
mod known;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use thinker::{Control, Rules, Solution, SolveOptions, solve};

fn main() {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let number = |index: usize| {
        arguments
            .get(index)
            .map(|word| word.parse().expect("a number"))
    };
    let Some(board) = arguments.first() else {
        return known_results();
    };
    let mut options = SolveOptions::default();
    options.time_limit = number(2).map(Duration::from_secs);
    let rules = parse_board(board).expect("a board such as 4x7");
    run(&rules, "", &options, number(1).unwrap_or(1) as usize);
}

fn known_results() {
    for known in known::results().filter(|known| known.strategy == "optimal") {
        let options = known.solve_options();
        let [one, two] =
            [1, 2].map(|threads| run(&known.rules, known.condition, &options, threads));
        assert!(one.proven && one == two, "{}", known.line);
        known.check(&one.evaluation);
    }
}

fn parse_board(board: &str) -> Option<Rules> {
    let (pegs, colors) = board.trim_end_matches('n').split_once('x')?;
    Rules::new(
        pegs.parse().ok()?,
        colors.parse().ok()?,
        !board.ends_with('n'),
    )
    .ok()
}

/// Solves, replays the tree with the plain scorer, and prints a line.
fn run(rules: &Rules, condition: &str, options: &SolveOptions, threads: usize) -> Solution {
    let (started, mut shown) = (Instant::now(), None);
    let control = &mut Control::new().threads(threads).on_progress(|progress| {
        if options.time_limit.is_some()
            && let Some(best) = progress.best
            && shown.replace(best) != Some(best)
        {
            eprintln!("{:9.1} s  total {best}", started.elapsed().as_secs_f64());
        }
        ControlFlow::Continue(())
    });
    let solution = solve(rules, options, control).unwrap();
    let seconds = started.elapsed().as_secs_f64();

    let games = solution.tree.verify(control).unwrap();
    assert_eq!(games, solution.evaluation);
    let status = match solution.proven {
        true => "proven".into(),
        false => format!("at least {}", solution.lower_bound),
    };
    let (total, worst) = (games.total(), games.worst());
    let board = format!("{rules}  {condition}");
    println!(
        "{board:48} threads {threads} {seconds:9.3} s  total {total:6}  worst {worst}  {status}"
    );
    solution
}
