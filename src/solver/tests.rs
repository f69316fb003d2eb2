//! The fast paths against plain programs, on random small boards and positions.

use super::Openings;
use super::candidates::{Grid, Position, Search};
use super::one_step::{Chooser, GuessTable, Measure, Rule};
use super::symmetry::lowest_opening;
use crate::base::{Control, Error, Rng, Stream};
use crate::board::{Code, Feedback, Row, Rules, Setup};
use crate::kernel::Kernel;

const MEASURES: [Measure; 4] = [
    Measure::Largest,
    Measure::Empty,
    Measure::Pairs,
    Measure::Entropy,
];

/// Positions on boards of every kind, among them those whose symmetry is only partial.
fn positions(count: u64) -> impl Iterator<Item = (Rules, Vec<Row>, Vec<Code>)> {
    (0..).filter_map(position).take(count as usize)
}

fn position(seed: u64) -> Option<(Rules, Vec<Row>, Vec<Code>)> {
    let mut rng = Rng::new(seed, Stream::Trial, 0);
    let mut setup = Setup::new(
        1 + rng.below(6) as u32,
        2 + rng.below(8) as u32,
        rng.below(2) == 0,
    );
    setup.repeat_guesses |= rng.below(2) == 0;
    setup.first_color = rng.below(2) as u32;
    setup.leading_zero = rng.below(2) == 0;
    setup.black_only = seed % 4 == 3;
    let rules = Rules::try_from(setup)
        .ok()
        .filter(|rules| rules.guess_count() <= 1400)?;
    let secret = rules.random_secret(&mut rng);
    let rows: Vec<_> = (0..rng.below(4))
        .map(|_| rules.row(secret, rules.guess_space().draw(&mut rng)))
        .collect();
    let candidates = rules
        .secrets()
        .filter(|&code| rows.iter().all(|row| rules.fits(row, code)))
        .collect();
    Some((rules, rows, candidates))
}

#[test]
fn both_searches_find_what_a_filter_finds() {
    for (rules, rows, candidates) in positions(670) {
        for in_order in [true, false] {
            let (mut found, mut control) = (Vec::new(), Control::new());
            let search = Search::new(
                rules.secret_space(),
                &rows,
                &mut control,
                |code, _: &mut Control| {
                    found.push(code);
                    Ok(true)
                },
            );
            if in_order {
                search.in_order().unwrap();
            } else {
                search.by_color_counts().unwrap();
                found.sort();
            }
            assert_eq!(found, candidates, "{rules}: {rows:?}");
        }
    }
}

#[test]
fn a_grid_holds_what_a_filter_finds() {
    for (rules, rows, candidates) in positions(670).filter(|(rules, ..)| rules.pegs() > 1) {
        let all = Grid::new(rules.secret_space()).unwrap().unwrap();
        let grid = (rows.iter()).fold(all, |grid, &row| grid.after(&rules, row).unwrap());
        assert_eq!(grid.codes().unwrap(), candidates, "{rules}: {rows:?}");
        let one_by_one = (0..grid.len() as usize).map(|index| grid.get(index));
        assert!(one_by_one.eq(candidates), "{rules}: {rows:?}");
    }
}

/// Rows that come one at a time go through a grid, and those that come together through a search.
#[test]
fn a_large_position_is_the_same_however_its_rows_came() {
    let boards = [
        Setup::new(6, 12, true),
        Setup::new(5, 16, false),
        Setup::new(10, 4, true),
        Setup::new(7, 6, true).black_only(true),
        Setup::new(6, 10, false).first_color(0).leading_zero(false),
    ];
    let (control, mut rng) = (&mut Control::new(), Rng::new(1, Stream::Trial, 0));
    for rules in boards.map(|setup| Rules::try_from(setup).unwrap()) {
        let secret = rules.random_secret(&mut rng);
        let mut position = Position::new(&rules, &[], control).unwrap();
        for seed in 0..4 {
            let row = rules.row(secret, rules.random_secret(&mut rng));
            position = position.after(&[row], control).unwrap();
            let searched = Position::new(&rules, position.rows(), control).unwrap();
            let [narrowed, searched] = [&position, &searched].map(|position| {
                let drawn = position.draw(&mut Rng::new(seed, Stream::Move, 0));
                (position.count(), drawn, position.codes(control).unwrap())
            });
            assert!(narrowed == searched, "{position:?}");
        }
    }
}

#[test]
fn an_opening_is_searched_once_for_each_board_and_question() {
    let (known, mut searches) = (Openings::new(), 0);
    let control = &mut Control::new();
    let mut ask = |setup: &Setup, rows: &[Row], question: u32| {
        let position = Position::new(&setup.clone().try_into().unwrap(), rows, control).unwrap();
        let _ = known.answer(&position, question, || Err(Error::Cancelled));
        let search = || {
            searches += 1;
            Ok(searches)
        };
        known.answer(&position, question, search).unwrap()
    };
    let plain = Setup::new(4, 6, false).first_color(0);
    let boards = [
        plain.clone(),
        plain.clone().repeat_guesses(true),
        plain.clone().leading_zero(false),
        plain.clone().black_only(true),
        plain.clone().first_color(1),
    ];
    for _ in 0..2 {
        assert_eq!(boards.each_ref().map(|b| ask(b, &[], 0)), [1, 2, 3, 4, 5]);
    }
    let row = Row::new("1234".parse().unwrap(), Feedback::new(1, 1));
    assert_eq!([0, 0].map(|question| ask(&plain, &[row], question)), [6, 7]);
    for question in 1..=100 {
        assert_eq!(ask(&plain, &[], question), 7 + question);
    }
    assert_eq!(ask(&plain, &[], 0), 108, "old answers make room");
}

#[test]
fn openings_that_are_taken_for_alike_split_the_secrets_alike() {
    for (rules, ..) in positions(40) {
        let (space, control) = (rules.guess_space(), &mut Control::new());
        let opening = Position::new(&rules, &[], control).unwrap();
        for guess in rules.guesses() {
            let lowest = rules.guess(&lowest_opening(&space, guess)).unwrap();
            let [own, alike] = [guess, lowest].map(|guess| opening.groups(guess, true, control));
            assert_eq!(own, alike, "{rules}: {guess}");
        }
    }
    let rules = Rules::preset("mastermind").unwrap();
    let kinds = rules
        .guesses()
        .filter(|&guess| lowest_opening(&rules.guess_space(), guess) == guess);
    assert!(kinds.eq(["1111", "1112", "1122", "1123", "1234"].map(|text| text.parse().unwrap())));
}

/// The plain scan below is too slow for boards whose families fill several blocks.
#[test]
fn a_table_changes_no_choice_on_larger_boards() {
    let (control, mut rng) = (&mut Control::new(), Rng::new(2, Stream::Trial, 0));
    for (pegs, colors, repeats) in [(5, 6, true), (7, 4, true), (5, 8, false)] {
        let rules = Rules::new(pegs, colors, repeats).unwrap();
        let space = rules.guess_space();
        for measure in MEASURES {
            let (rule, table) = (
                Rule::any_guess(measure),
                GuessTable::new(space, measure, control).unwrap(),
            );
            for count in [1, 1, 2, 2, 2, 3, 3, 3] {
                let secret = rules.random_secret(&mut rng);
                let rows: Vec<_> = (0..count)
                    .map(|_| rules.row(secret, space.draw(&mut rng)))
                    .collect();
                let position = Position::new(&rules, &rows, control).unwrap();
                let codes = position.codes(control).unwrap();
                let [with, without] = [Some(&table), None].map(|table| {
                    Chooser::new(Kernel::detect(), space, table)
                        .choose(rule, &rows, codes, None, control)
                });
                assert_eq!(with, without, "{rule:?} in {position:?}");
            }
        }
    }
}

#[test]
fn every_path_and_kernel_chooses_what_a_plain_scan_chooses() {
    for (rules, rows, candidates) in positions(400) {
        let space = rules.guess_space();
        let splits: Vec<_> = rules
            .guesses()
            .map(|guess| {
                let mut sizes = vec![0; Feedback::indexes(space.pegs)];
                candidates
                    .iter()
                    .for_each(|&code| sizes[rules.row(code, guess).feedback.index()] += 1);
                (sizes, candidates.binary_search(&guess).is_err(), guess)
            })
            .collect();
        let control = &mut Control::new();
        let position = Position::new(&rules, &rows, control).unwrap();
        for measure in MEASURES {
            let in_order = GuessTable::in_order(space, measure, control).unwrap();
            let by_family = GuessTable::by_family(space, measure, control).unwrap();
            let by_family = (!space.black_only).then_some(&by_family);
            for candidates_only in [false, true] {
                let rule = Rule {
                    measure,
                    candidates_only,
                };
                let allowed = splits
                    .iter()
                    .filter(|(_, outsider, _)| !(candidates_only && *outsider));
                let ranks = allowed.map(|(sizes, outsider, guess)| {
                    (measure.cost(sizes.iter().copied()), outsider, *guess)
                });
                let expected = ranks.min().unwrap().2;
                let case = format!("{rules}: {rule:?} after {rows:?}");

                // The scalar kernel is slow, and the kernels have tests of their own.
                let quick =
                    |kernel: &Kernel| candidates.len() < 30 || matches!(kernel, Kernel::Vector(_));
                for kernel in Kernel::all().into_iter().filter(quick) {
                    for table in [None, Some(&in_order), by_family] {
                        let chosen = Chooser::new(kernel, space, table).choose(
                            rule,
                            &rows,
                            &candidates,
                            None,
                            control,
                        );
                        assert_eq!(chosen, Ok(Some(expected)), "{case} on {kernel:?}");
                    }
                }
                let streamed = Chooser::new(Kernel::detect(), space, None)
                    .choose_streaming(rule, &position, control);
                assert_eq!(streamed, Ok(expected), "{case}");
            }
        }
    }
}
