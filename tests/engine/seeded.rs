//! One seed gives one game in every release. The other languages replay the same file.

use thinker::{Control, Game, Player, Rules};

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
