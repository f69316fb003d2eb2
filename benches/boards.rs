//! Big boards: whole evaluations, whole games and cancellation. Checks each known result too.
//!
//! Arguments choose sections: `cargo bench --bench boards -- growth games`.

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../tests/engine/known.rs"]
mod known;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use thinker::{
    Control, Error, EvaluateOptions, Evaluation, Game, Opening, Player, Rules, Setup, Solver,
    Strategy, evaluate, kernel_name, score,
};

const SECTIONS: [(&str, fn()); 7] = [
    ("rules", one_step_rules),
    ("growth", growth),
    ("known", known_results),
    ("black", black_only),
    ("games", games),
    ("hard", hard),
    ("cancel", cancel),
];

fn main() {
    let chosen: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    println!("kernel: {}", kernel_name());
    for (name, section) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|arg| arg == name) {
            println!("\n{name}");
            section();
        }
    }
}

fn board(pegs: u32, colors: u32) -> Rules {
    Rules::new(pegs, colors, true).unwrap()
}

/// The best time of up to five runs, in seconds.
fn timed(rules: &Rules, strategy: &str, opening: Opening, threads: usize) -> (Evaluation, f64) {
    let mut options = EvaluateOptions::default();
    options.opening = opening;
    let (began, mut best) = (Instant::now(), f64::MAX);
    for run in 1.. {
        let (start, mut control) = (Instant::now(), Control::new().threads(threads));
        let evaluation =
            evaluate(rules, &strategy.parse().unwrap(), &options, &mut control).unwrap();
        best = best.min(start.elapsed().as_secs_f64());
        if run == 5 || began.elapsed() > Duration::from_secs(3) {
            return (evaluation, best);
        }
    }
    unreachable!()
}

fn one_step_rules() {
    for rules in [board(5, 8), board(6, 6), board(5, 10)] {
        let (_, knuth) = timed(&rules, "knuth", Opening::Own, 1);
        let (_, two_threads) = timed(&rules, "knuth", Opening::Own, 2);
        println!(
            "{rules}: knuth {knuth:.3} s, two threads {:.2} times as fast",
            knuth / two_threads
        );
        for strategy in ["most-parts", "expected-size", "entropy"] {
            let (_, seconds) = timed(&rules, strategy, Opening::Own, 1);
            println!(
                "  {strategy} {seconds:.3} s, {:.2} of knuth's time",
                seconds / knuth
            );
        }
    }
}

fn growth() {
    for rules in [
        board(4, 6),
        board(4, 8),
        board(5, 6),
        board(5, 8),
        board(5, 10),
        board(6, 8),
    ] {
        let (evaluation, seconds) = timed(&rules, "knuth", Opening::Own, 1);
        println!(
            "{rules}: {} codes, mean {:.4}, {seconds:.4} s",
            rules.secret_count(),
            evaluation.mean()
        );
    }
}

fn known_results() {
    // The optima have a benchmark of their own.
    let one_step = known::results().filter(|known| known.strategy != "optimal");
    for known in one_step.filter(|known| known.rules.secret_count() > 5040) {
        let (evaluation, seconds) = timed(&known.rules, known.strategy, known.opening(), 1);
        known.check(&evaluation);
        let total = evaluation.total();
        println!(
            "{}: {}, {}: {total} as published, {seconds:.3} s",
            known.rules, known.strategy, known.condition
        );
    }
    print_peak_memory();
}

/// Rating every guess scores each against each secret, whatever the feedback.
fn black_only() {
    for (pegs, colors) in [(4, 10), (5, 8), (6, 6), (9, 3)] {
        let [with_white, without] = [false, true].map(|black_only| {
            let setup = Setup::new(pegs, colors, true).black_only(black_only);
            let solver = Solver::new(&setup.try_into().unwrap(), Strategy::Knuth, 0).unwrap();
            let runs = (0..3).map(|_| {
                let start = Instant::now();
                let guesses = solver.rate_all(&mut Control::new()).unwrap().guesses.len();
                start.elapsed().as_secs_f64() * 1e12 / guesses.pow(2) as f64
            });
            runs.fold(f64::MAX, f64::min)
        });
        let rules = board(pegs, colors);
        println!("{rules}: {with_white:.1} ps a pair, and {without:.1} ps with black pegs only");
    }
}

fn games() {
    let distinct = |pegs, colors| Rules::new(pegs, colors, false).unwrap();
    for (rules, games) in [
        (board(9, 9), 100),
        (board(9, 10), 10),
        (board(7, 16), 10),
        (distinct(9, 14), 10),
        (distinct(10, 12), 10),
    ] {
        let (mut guesses, mut slowest_move, mut slowest_game) = (0, Duration::ZERO, Duration::ZERO);
        let began = Instant::now();
        for seed in 0..games {
            let secret = Solver::new(&rules, Strategy::Random, !seed)
                .unwrap()
                .next_guess()
                .unwrap();
            let (start, mut solver) = (
                Instant::now(),
                Solver::new(&rules, Strategy::Knuth, seed).unwrap(),
            );
            while !solver.is_solved() {
                let (start, guess) = (Instant::now(), solver.next_guess().unwrap());
                solver.record(guess, score(secret, guess).unwrap()).unwrap();
                slowest_move = slowest_move.max(start.elapsed());
                guesses += 1;
            }
            slowest_game = slowest_game.max(start.elapsed());
        }
        println!(
            "{rules}: {games} games, mean {:.2} guesses and {:.2?}, slowest game {slowest_game:.2?}, slowest move {slowest_move:.2?}",
            f64::from(guesses) / games as f64,
            began.elapsed() / games as u32,
        );
    }
    print_peak_memory();
}

/// Where `hard` cannot prove a move, its work limit must keep the move under a second.
fn hard() {
    let distinct = |pegs, colors| Rules::new(pegs, colors, false).unwrap();
    let repeating = [
        (4, 16),
        (5, 8),
        (5, 10),
        (6, 6),
        (6, 8),
        (7, 5),
        (9, 4),
        (9, 9),
        (10, 3),
    ];
    let boards = repeating.map(|(pegs, colors)| board(pegs, colors));
    for rules in [distinct(4, 10), distinct(8, 8)].into_iter().chain(boards) {
        let mut slowest_move = Duration::ZERO;
        for seed in 0..5 {
            let mut game = Game::solo(&rules, Player::Computer(Strategy::Hard), seed).unwrap();
            while !game.is_over() {
                let start = Instant::now();
                game.play_computer(&mut Control::new()).unwrap();
                slowest_move = slowest_move.max(start.elapsed());
            }
        }
        println!("{rules}: slowest move {slowest_move:.2?}");
    }
}

/// A cancel can come at any time, so it waits at most the longest gap between two callbacks.
fn cancel() {
    type Job = fn(&mut Control) -> thinker::Result<()>;
    let evaluation: Job = |control| {
        evaluate(
            &board(7, 7),
            &Strategy::Entropy,
            &EvaluateOptions::default(),
            control,
        )
        .map(drop)
    };
    let exact_move: Job = |control| {
        let mut solver = Solver::new(&board(9, 10), Strategy::Entropy, 0)?;
        solver.set_exact(true);
        solver.next_move(control).map(drop)
    };
    for (name, job, threads) in [
        ("evaluate", evaluation, 1),
        ("evaluate", evaluation, 2),
        ("exact move", exact_move, 1),
    ] {
        let start = Instant::now();
        let (mut last, mut gap) = (start, Duration::ZERO);
        let result = job(&mut Control::new().threads(threads).on_progress(|_| {
            gap = gap.max(std::mem::replace(&mut last, Instant::now()).elapsed());
            if start.elapsed() < Duration::from_secs(2) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        }));
        assert_eq!(result, Err(Error::Cancelled));
        println!(
            "{name} on {threads} threads: stops within {:.0?}",
            gap + last.elapsed()
        );
    }
}

/// For the whole process so far, where the system tells it.
fn print_peak_memory() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
}
