//! What the engine says about rows that no code fits.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use thinker::{
    Code, Diagnosis, Error, Feedback, Row, Rules, Setup, Solver, Strategy as Play, score,
};

/// The diagnosis, or `None` if some code fits. A refused solver must stay as it was.
fn diagnose(rules: &Rules, rows: &[Row]) -> Option<Diagnosis> {
    let mut solver = Solver::new(rules, Play::First, 0).unwrap();
    match solver.record_all(rows, &mut thinker::Control::new()) {
        Ok(()) => None,
        Err(Error::Contradiction(diagnosis)) => {
            assert_eq!(solver.count().value, rules.secret_count());
            Some(*diagnosis)
        }
        Err(error) => panic!("{error}"),
    }
}

fn parse(rules: &Rules, log: &str) -> Vec<Row> {
    log.split(';')
        .map(|row| rules.parse_row(row).unwrap())
        .collect()
}

fn board(pegs: u32, colors: u32, change: fn(&mut Setup)) -> Rules {
    let mut setup = Setup::new(pegs, colors, false);
    change(&mut setup);
    setup.try_into().unwrap()
}

fn small_boards() -> Vec<Rules> {
    vec![
        Rules::default(),
        Rules::preset("mastermind").unwrap(),
        Rules::preset("bulls-and-cows").unwrap(),
        Rules::new(2, 16, true).unwrap(),
        Rules::new(7, 2, true).unwrap(),
        board(5, 5, |_| {}),
        board(3, 6, |setup| setup.repeat_guesses = true),
        board(3, 5, |setup| {
            (setup.first_color, setup.leading_zero) = (0, false)
        }),
    ]
}

/// A legal secret, the same for the same seed.
fn code(rules: &Rules, seed: u64) -> Code {
    Solver::new(rules, Play::Random, seed)
        .unwrap()
        .next_guess()
        .unwrap()
}

/// A game of random guesses without the winning one.
fn game(rules: &Rules, seed: u64, rows: u64) -> Vec<Row> {
    let secret = code(rules, seed);
    let guesses = (1..)
        .map(|n| code(rules, seed.wrapping_add(n)))
        .filter(|&guess| guess != secret);
    let row = |guess| Row::new(guess, score(secret, guess).unwrap());
    guesses.take(rows as usize).map(row).collect()
}

/// Gives `row` some other feedback that is legal and does not win.
fn corrupt(rules: &Rules, row: &mut Row, choice: usize) {
    let pegs = rules.pegs() as u32;
    let pairs = (0..pegs).flat_map(|black| (0..=pegs).map(move |white| (black, white)));
    let legal = pairs.filter_map(|(black, white)| rules.feedback(black, white).ok());
    let wrong: Vec<_> = legal.filter(|&feedback| feedback != row.feedback).collect();
    row.feedback = wrong[choice % wrong.len()];
}

#[track_caller]
fn assert_blames(diagnosis: &Diagnosis, row: usize, truth: Feedback) {
    let suspect = diagnosis.suspects.iter().find(|suspect| suspect.row == row);
    let corrected = suspect.is_some_and(|s| s.corrections.iter().any(|fix| fix.feedback == truth));
    assert!(
        corrected && diagnosis.complete,
        "row {row}, {truth}: {diagnosis:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_corrupted_row_is_a_suspect_with_its_true_feedback(
        rules in prop::sample::select(small_boards()), seed: u64, len in 3..9_u64, at: prop::sample::Index, choice: usize,
    ) {
        let mut rows = game(&rules, seed, len);
        let index = at.index(rows.len());
        let truth = rows[index].feedback;
        corrupt(&rules, &mut rows[index], choice);
        let diagnosis = diagnose(&rules, &rows);
        prop_assume!(diagnosis.is_some());
        assert_blames(&diagnosis.unwrap(), index + 1, truth);
    }

    #[test]
    fn the_diagnosis_equals_brute_force(
        rules in prop::sample::select(small_boards()), seed: u64, len in 2..24_u64,
        slips in prop::collection::vec(any::<(prop::sample::Index, usize)>(), 1..14),
    ) {
        let mut rows = game(&rules, seed, len);
        for (at, choice) in slips {
            corrupt(&rules, at.get_mut(&mut rows), choice);
        }
        let mut missed: BTreeMap<Vec<usize>, Vec<Code>> = BTreeMap::new();
        for secret in rules.secrets() {
            let set = (1..=rows.len()).filter(|row| !rows[row - 1].fits(secret));
            missed.entry(set.collect()).or_default().push(secret);
        }
        let fewest = missed.keys().map(Vec::len).min().unwrap();
        missed.retain(|set, _| set.len() == fewest);

        let diagnosis = diagnose(&rules, &rows);
        prop_assert_eq!(diagnosis.is_none(), fewest == 0);
        let Some(diagnosis) = diagnosis else { return Ok(()) };
        prop_assert!(diagnosis.complete);
        let singles = diagnosis.suspects.iter().map(|suspect| vec![suspect.row]);
        let sets: Vec<_> = singles.chain(diagnosis.sets).collect();
        prop_assert_eq!(sets, missed.keys().cloned().collect::<Vec<_>>());
        for (suspect, codes) in diagnosis.suspects.iter().zip(missed.values()) {
            prop_assert_eq!(suspect.candidates.value, codes.len() as u64);
            let guess = rows[suspect.row - 1].guess;
            let replies: Vec<_> = codes.iter().map(|&code| score(code, guess).unwrap()).collect();
            let size = |reply| replies.iter().filter(|&&other| other == reply).count() as u64;
            let groups: BTreeSet<_> = replies.iter().map(|&reply| (reply, size(reply))).collect();
            let fixes = suspect.corrections.iter().map(|fix| (fix.feedback, fix.candidates.value));
            prop_assert_eq!(fixes.collect::<BTreeSet<_>>(), groups);
        }
    }
}

#[test]
fn corrections_start_with_the_smallest_slip() {
    let rules = Rules::default();
    let diagnosis = diagnose(&rules, &parse(&rules, "1234 1 3; 1342 2 2")).unwrap();
    let suspects: Vec<_> = diagnosis
        .suspects
        .iter()
        .map(|s| (s.row, s.candidates.value))
        .collect();
    assert_eq!(suspects, [(1, 6), (2, 8)]);
    let fixes = diagnosis.suspects[1].corrections.iter();
    let fixes: Vec<_> = fixes
        .map(|fix| (fix.feedback.black, fix.candidates.value))
        .collect();
    assert_eq!(fixes, [(1, 4), (0, 3), (4, 1)]);
}

#[test]
fn a_slip_is_found_on_a_board_of_a_billion_codes() {
    let rules = Rules::new(9, 10, true).unwrap();
    for len in [12, 1000] {
        let mut rows = game(&rules, len, len);
        let truth = rows[0].feedback;
        corrupt(&rules, &mut rows[0], 30);
        assert_blames(&diagnose(&rules, &rows).unwrap(), 1, truth);
    }
}

#[test]
fn rare_feedback_is_offered_even_when_counts_are_estimates() {
    let rules = Rules::new(7, 12, true).unwrap();
    let rows = parse(&rules, "1 1 1 1 1 1 1: 0 0; 1 2 3 4 5 6 7: 0 7");
    let diagnosis = diagnose(&rules, &rows).unwrap();
    assert!(!diagnosis.suspects[1].candidates.exact);
    // Six black pegs leave only the first place open, to any color but 1.
    let six = diagnosis.suspects[1]
        .corrections
        .iter()
        .find(|fix| fix.feedback.black == 6);
    assert_eq!(
        six.map(|fix| (fix.candidates.value, fix.candidates.exact)),
        Some((11, true))
    );
}

#[test]
fn one_guess_with_two_replies_is_diagnosed_in_full_on_a_big_board() {
    let rules = Rules::new(7, 12, false).unwrap();
    let rows = parse(
        &rules,
        "1 2 3 4 5 6 7: 1 3; 3 9 1 12 5 8 2: 0 4; 1 2 3 4 5 6 7: 2 2",
    );
    let diagnosis = diagnose(&rules, &rows).unwrap();
    assert_blames(&diagnosis, 1, Feedback::new(2, 2));
    assert_blames(&diagnosis, 3, Feedback::new(1, 3));
    assert_eq!(diagnosis.suspects.len(), 2);
}
