//! Single moves and small evaluations, timed by criterion.

#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use thinker::{Control, EvaluateOptions, Feedback, Rules, Solver, Strategy, evaluate};

/// Records a row and answers it. The row is the one that leaves the most candidates.
fn second_move(c: &mut Criterion) {
    let opening = "1234".parse().unwrap();
    for strategy in [Strategy::Original, Strategy::Knuth, Strategy::Entropy] {
        let fresh = Solver::new(&Rules::default(), strategy.clone(), 0).unwrap();
        c.bench_function(&format!("Thinker, slowest move of {strategy}"), |b| {
            b.iter(|| {
                let mut solver = fresh.clone();
                solver
                    .record(black_box(opening), Feedback::new(0, 3))
                    .unwrap();
                solver.next_guess().unwrap()
            });
        });
    }
}

fn record_and_count(c: &mut Criterion) {
    let rules = Rules::preset("super-mastermind").unwrap();
    let opening = "11223".parse().unwrap();
    c.bench_function("5 pegs and 8 colors, record and count", |b| {
        b.iter(|| {
            let mut solver = Solver::new(&rules, Strategy::Knuth, 0).unwrap();
            solver
                .record(black_box(opening), Feedback::new(0, 1))
                .unwrap();
            solver.count()
        });
    });
}

fn all_secrets(c: &mut Criterion) {
    let (rules, options) = (
        Rules::preset("bulls-and-cows").unwrap(),
        EvaluateOptions::default(),
    );
    c.bench_function("Bulls and Cows, knuth over all secrets", |b| {
        b.iter(|| evaluate(&rules, &Strategy::Knuth, &options, &mut Control::new()).unwrap());
    });
}

criterion_group!(benches, second_move, record_and_count, all_secrets);
criterion_main!(benches);
