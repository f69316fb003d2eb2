//! The solver, on small boards and on boards too big to list.

use thinker::{
    Code, Control, Error, ErrorKind, Feedback, Row, Rules, Setup, Solver, Strategy, score,
};

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn solver(rules: &Rules, strategy: Strategy, secret: &str, guesses: &[&str]) -> Solver {
    let mut solver = Solver::new(rules, strategy, 7).unwrap();
    for guess in guesses {
        solver
            .record(code(guess), score(code(secret), code(guess)).unwrap())
            .unwrap();
    }
    solver
}

/// Lets the solver guess until it cracks `secret`.
pub fn play(mut solver: Solver, secret: Code) -> Solver {
    while !solver.is_solved() {
        let guess = solver.next_guess().unwrap();
        solver.record(guess, score(secret, guess).unwrap()).unwrap();
    }
    solver
}

fn guesses(solver: &Solver) -> String {
    let guesses: Vec<_> = solver
        .rows()
        .iter()
        .map(|row| row.guess.to_string())
        .collect();
    guesses.join(" ")
}

#[test]
fn original_plays_the_delphi_programs_games() {
    let games: Vec<_> = include_str!("../data/original-games.txt").lines().collect();
    assert_eq!(games.len(), 360);
    for game in games {
        let (secret, expected) = game.split_once(' ').unwrap();
        let opened = solver(&Rules::default(), Strategy::Original, secret, &["1234"]);
        assert_eq!(guesses(&play(opened, code(secret))), expected);
    }
}

#[test]
fn a_refused_row_changes_nothing() {
    let mut solver = solver(&Rules::default(), Strategy::Knuth, "1243", &["1234"]);
    let before = solver.clone();
    for (guess, black, white, kind) in [
        ("1123", 1, 1, ErrorKind::Illegal),
        ("12345", 1, 1, ErrorKind::Illegal),
        ("1235", 3, 1, ErrorKind::Illegal),
        ("1256", 4, 0, ErrorKind::Contradiction),
    ] {
        let error = solver
            .record(code(guess), Feedback::new(black, white))
            .unwrap_err();
        assert_eq!(
            (error.kind(), &solver, solver.count().value),
            (kind, &before, 6)
        );
    }
}

#[test]
fn a_cancelled_row_changes_nothing() {
    let mut solver = solver(&Rules::new(9, 9, true).unwrap(), Strategy::Knuth, "", &[]);
    let cancel = &mut Control::new().on_progress(|_| std::ops::ControlFlow::Break(()));
    let row = Row::new(code("112233445"), Feedback::new(1, 3));
    assert_eq!(solver.record_all(&[row], cancel), Err(Error::Cancelled));
    assert_eq!(solver.rows(), []);
}

#[test]
fn undo_and_asking_twice_change_no_move() {
    for name in Strategy::NAMES {
        let mut solver = solver(
            &Rules::default(),
            name.parse().unwrap(),
            "6152",
            &["1234", "2546"],
        );
        let guess = solver.next_guess().unwrap();
        let row = Row::new(guess, score(code("6152"), guess).unwrap());
        solver.record_all(&[row], &mut Control::new()).unwrap();
        assert_eq!(solver.undo(), Ok(row));
        assert_eq!(solver.next_guess(), Ok(guess), "{name}");
    }
    let mut fresh = Solver::new(&Rules::default(), Strategy::First, 0).unwrap();
    assert_eq!(fresh.undo().unwrap_err().kind(), ErrorKind::WrongState);
}

#[test]
fn ratings_of_knuths_opening() {
    let solver = solver(
        &Rules::preset("mastermind").unwrap(),
        Strategy::Knuth,
        "",
        &[],
    );
    let control = &mut Control::new();
    let appraisal = solver.appraise(code("1122"), control).unwrap();
    let sizes: Vec<_> = appraisal
        .rating
        .groups
        .iter()
        .map(|group| group.size)
        .collect();
    assert_eq!(
        sizes,
        [256, 256, 96, 16, 1, 256, 208, 36, 114, 32, 4, 20, 1]
    );
    assert_eq!(
        (appraisal.rating.worst(), appraisal.rating.parts()),
        (256, 13)
    );
    assert!((appraisal.rating.expected_size() - 204.5355).abs() < 1e-4);
    assert_eq!(appraisal.best.guess, code("1234"));
    assert!((appraisal.best.bits() - 3.0567).abs() < 1e-4);
    assert!((appraisal.bits_lost() - 0.1716).abs() < 1e-4);
}

#[test]
fn all_ratings_at_once_equal_each_by_itself() {
    let solver = solver(
        &Rules::preset("mastermind").unwrap(),
        Strategy::Knuth,
        "3456",
        &["1122"],
    );
    let control = &mut Control::new();
    let all = solver.rate_all(control).unwrap();
    assert!(all.guesses.iter().copied().eq(solver.rules().guesses()));
    for (index, &guess) in all.guesses.iter().enumerate() {
        let one = solver.rate(guess, control).unwrap();
        assert_eq!(u64::from(all.worst[index]), one.worst());
        assert_eq!(
            (all.parts[index] as usize, all.candidate[index]),
            (one.parts(), one.candidate)
        );
        assert_eq!(all.expected_size[index], one.expected_size());
        assert_eq!(all.bits[index], one.bits());
    }
}

#[test]
fn advice_holds_a_probe_against_the_best_candidate() {
    let solver = solver(
        &Rules::preset("mastermind").unwrap(),
        Strategy::Knuth,
        "1123",
        &["1122"],
    );
    let advice = solver.advise(&mut Control::new()).unwrap();
    let rival = advice.best_candidate.unwrap();
    assert!(!advice.rating.candidate && rival.candidate);
    assert!(advice.rating.worst() < rival.worst());
    assert_eq!(solver.ruled_out_by(advice.rating.guess), Some(1));
}

#[test]
fn estimates_are_labelled_and_close() {
    let rules = Rules::new(8, 7, true).unwrap();
    let mut solver = solver(&rules, Strategy::Knuth, "23456723", &["11111111"]);
    let control = &mut Control::new();
    let (count, truth) = (solver.count(), 6_u64.pow(8));
    assert!(
        !count.exact && count.value.abs_diff(truth) < truth / 20,
        "{count}"
    );
    assert_eq!(solver.exact_count(control), Ok(truth));
    assert_eq!(
        solver.candidates(2, control),
        Ok(vec![code("22222222"), code("22222223")])
    );
    assert_eq!(
        solver.possible_colors(control),
        Ok(vec![vec![2, 3, 4, 5, 6, 7]; 8])
    );
    assert!(!solver.next_move(control).unwrap().exact);
    assert!(!solver.rate(code("22222222"), control).unwrap().exact);

    solver.set_exact(true);
    let rating = solver.rate(code("22222222"), control).unwrap();
    assert_eq!((rating.exact, rating.groups[0].size), (true, 5_u64.pow(8)));
}

#[test]
fn an_exact_move_can_be_had_on_a_board_too_big_to_list() {
    let mut solver = solver(&Rules::new(6, 11, true).unwrap(), Strategy::Knuth, "", &[]);
    solver.set_exact(true);
    let control = &mut Control::new();
    let chosen = solver.next_move(control).unwrap();
    let mut worst = |guess| solver.rate(guess, control).unwrap().worst();
    assert!(chosen.exact);
    let ours = worst(chosen.guess);
    assert!(
        ["112233", "112234", "112345", "123456"]
            .iter()
            .all(|rival| ours <= worst(code(rival)))
    );
}

#[test]
fn the_largest_boards_are_played_to_the_end() {
    let mut digits = Setup::new(9, 10, true);
    (digits.first_color, digits.leading_zero) = (0, false);
    for (setup, strategy, secret) in [
        (Setup::new(9, 9, true), Strategy::Knuth, "314159265"),
        (
            Setup::new(10, 12, false),
            Strategy::Original,
            "3 1 4 12 5 9 2 6 8 7",
        ),
        (Setup::new(7, 16, true), Strategy::First, "16 1 4 16 5 9 2"),
        (digits, Strategy::Hard, "204050607"),
    ] {
        let solver = Solver::new(&setup.try_into().unwrap(), strategy, 1).unwrap();
        let rows = play(solver, code(secret)).rows().len();
        assert!(rows <= 20, "{secret}: {rows}");
    }
}

#[test]
fn hard_is_disguised_where_it_cannot_be_exact() {
    let rules = Rules::preset("super-mastermind").unwrap();
    let opening = |seed| {
        Solver::new(&rules, Strategy::Hard, seed)
            .unwrap()
            .next_guess()
            .unwrap()
    };
    assert!(opening(1) != opening(2) && opening(2) != opening(3));
}

#[test]
fn a_position_whose_symmetry_is_slow_to_use_is_sampled() {
    let mut solver = solver(&Rules::new(10, 7, true).unwrap(), Strategy::Knuth, "", &[]);
    solver
        .record(code("1234567123"), Feedback::new(6, 4))
        .unwrap();
    assert!(!solver.next_move(&mut Control::new()).unwrap().exact);
}

#[test]
fn a_board_past_the_limit_is_refused() {
    let error = Solver::new(&Rules::new(10, 8, true).unwrap(), Strategy::First, 0).unwrap_err();
    assert!(matches!(
        error,
        Error::TooLarge {
            size: 1_073_741_824,
            limit: 1_000_000_000,
            ..
        }
    ));
}

#[test]
fn an_estimated_rating_has_one_winning_code() {
    let rules = Rules::new(7, 12, true).unwrap();
    let control = &mut Control::new();
    let solver = solver(&rules, Strategy::Random, "3141592", &["1234567"]);
    let mut winners = |guess| {
        let rating = solver.rate(guess, control).unwrap();
        assert!(!rating.exact);
        let winning = rating.groups.iter().find(|g| g.feedback.black == 7);
        winning.map(|group| group.size)
    };
    // A random move comes from the sample, and the secret is not in it.
    assert_eq!(winners(solver.next_guess().unwrap()), Some(1));
    assert_eq!(winners(code("3141592")), Some(1));
    assert_eq!(winners(code("1234567")), None);
}

#[test]
fn a_reused_control_shows_nothing_of_the_call_before() {
    let mut solver = solver(&Rules::default(), Strategy::Knuth, "", &[]);
    let mut totals = Vec::new();
    let mut control = Control::new().on_progress(|progress| {
        totals.push((progress.done, progress.total));
        std::ops::ControlFlow::Continue(())
    });
    solver.rate_all(&mut control).unwrap();
    let row = Row::new(code("1234"), Feedback::new(1, 1));
    solver.record_all(&[row], &mut control).unwrap();
    drop(control);
    assert_eq!((totals[0], totals[totals.len() - 1]), ((0, 360), (0, 0)));
}

#[test]
fn debug_output_leaves_out_the_candidates() {
    let rules = Rules::preset("super-mastermind").unwrap();
    let shown = format!("{:?}", solver(&rules, Strategy::Knuth, "12345", &["11223"]));
    assert_eq!(shown.matches("Code(").count(), 1, "{shown}");
}
