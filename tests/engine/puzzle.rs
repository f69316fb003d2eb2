//! Puzzles, checked by brute force.

use std::ops::ControlFlow;

use thinker::{Control, Error, ErrorKind, Puzzle, Rules, Setup};

fn check(rules: &Rules, seed: u64) {
    let Puzzle { rows, solution, .. } = Puzzle::new(rules, seed, &mut Control::new()).unwrap();
    let mut solutions = Vec::new();
    let mut needed = vec![false; rows.len()];
    for code in rules.secrets() {
        let mut misfits = (0..rows.len()).filter(|&index| !rows[index].fits(code));
        match (misfits.next(), misfits.next()) {
            (None, _) => solutions.push(code),
            (Some(only), None) => needed[only] = true,
            _ => {}
        }
    }
    assert_eq!(solutions, [solution], "{rules}, seed {seed}");
    assert!(!needed.contains(&false), "{rules}, seed {seed}");
    assert!(
        rows.iter()
            .all(|row| !row.wins() && rules.guess(&row.guess).is_ok())
    );
}

#[test]
fn presets_have_one_solution_and_no_redundant_row() {
    for name in Rules::PRESETS {
        (0..25).for_each(|seed| check(&Rules::preset(name).unwrap(), seed));
    }
}

#[test]
fn odd_boards_have_them_too() {
    let boards = [(1, 2), (1, 16), (2, 2), (3, 3), (3, 5), (5, 5)];
    for ((pegs, colors), variant) in boards.into_iter().flat_map(|b| [0, 1, 2].map(|v| (b, v))) {
        let mut setup = Setup::new(pegs, colors, variant == 0);
        setup.repeat_guesses = variant < 2;
        (setup.first_color, setup.leading_zero) = (0, variant < 2);
        let rules = Rules::try_from(setup).unwrap();
        (0..5).for_each(|seed| check(&rules, seed));
    }
}

#[test]
fn a_large_board_has_them_too() {
    check(&Rules::new(7, 9, true).unwrap(), 1);
}

/// These values are part of what a seed means, in every release.
#[test]
fn a_seed_gives_one_puzzle() {
    let puzzle = Puzzle::new(&Rules::default(), 7, &mut Control::new()).unwrap();
    let rows = puzzle
        .rows
        .iter()
        .map(|row| format!("{} {}", row.guess, row.feedback));
    assert_eq!(
        rows.collect::<Vec<_>>().join("; "),
        "1425 2 black, 1 white; 5621 0 black, 3 white; 1256 1 black, 2 white"
    );
}

#[test]
fn it_can_be_cancelled_or_refused() {
    let mut cancel = Control::new().on_progress(|_| ControlFlow::Break(()));
    assert_eq!(
        Puzzle::new(&Rules::default(), 1, &mut cancel),
        Err(Error::Cancelled)
    );
    let huge = Puzzle::new(&Rules::new(10, 16, true).unwrap(), 1, &mut Control::new());
    assert_eq!(huge.unwrap_err().kind(), ErrorKind::TooLarge);
}
