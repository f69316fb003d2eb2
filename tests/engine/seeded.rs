//! One seed gives one game in every release. The other languages replay the same file.

use thinker::{Control, Game, Player, Rules, Solver, Strategy, read_log};

#[test]
fn seeded_games_replay() {
    for line in include_str!("../data/seeded-games.txt").lines() {
        let words: Vec<_> = line.split(' ').collect();
        let rules = Rules::preset(words[0]).unwrap();
        let player = Player::Computer(words[1].parse().unwrap());
        let mut game = Game::solo(&rules, player, words[2].parse().unwrap()).unwrap();
        let mut guesses = Vec::new();
        while !game.is_over() {
            let row = game.play_computer(&mut Control::new()).unwrap().row;
            guesses.push(row.guess.to_string());
        }
        assert_eq!(game.secret(0).unwrap().to_string(), words[3], "{line}");
        assert_eq!(guesses, words[4..], "{line}");
    }
}

/// Of some 15,000 positions that were put to release 0.1.0, these are the hardest that it proves.
#[test]
fn a_move_that_a_release_has_proven_stays_proven() {
    for (pegs, colors, repeats, seed, log, guess) in [
        (4, 10, true, 141, "5 1 2 7: 0 1\n8 7 8 3: 1 1", "3 7 10 4"),
        (
            4,
            16,
            true,
            35,
            "4 9 12 7: 1 0\n13 1 12 6: 1 0\n13 4 5 2: 2 0",
            "16 10 9 11",
        ),
        (6, 7, false, 8, "357642: 1 5\n273654: 0 6", "765432"),
        (
            6,
            10,
            false,
            43,
            "4 5 7 10 2 6: 1 1\n9 1 8 10 6 3: 0 6",
            "8 10 9 3 1 6",
        ),
    ] {
        let (rules, control) = (
            Rules::new(pegs, colors, repeats).unwrap(),
            &mut Control::new(),
        );
        let mut solver = Solver::new(&rules, Strategy::Hard, seed).unwrap();
        solver
            .record_all(&read_log(&rules, log.as_bytes()).unwrap(), control)
            .unwrap();
        let next = solver.next_move(control).unwrap();
        assert_eq!(
            (next.guess, next.exact),
            (guess.parse().unwrap(), true),
            "{rules}"
        );
    }
}
