//! Saved games: the rules, the seats and the moves. Loading plays the moves again.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::envelope::{Envelope, damaged};
use super::strategy_file::MAX_TREE_BYTES;
use crate::base::Result;
use crate::board::{Code, Row, Rules};
use crate::messages::{Message, excerpt, say};
use crate::play::{Game, Player, Turn};
use crate::solver::Tree;
use crate::strategy::Strategy;

/// The largest saved game that loads: the moves, and a tree for each seat.
pub const MAX_SAVE_BYTES: usize = (1 << 20) + 2 * MAX_TREE_BYTES;

const SAVE: Envelope = Envelope {
    format: "thinker-game",
    noun: say::saved_game,
    max_bytes: MAX_SAVE_BYTES,
};

#[derive(Serialize, Deserialize)]
struct SavedGame<'a> {
    rules: Rules,
    /// Text, because JavaScript rounds numbers above 2^53.
    seed: String,
    exact: bool,
    seats: Vec<SavedSeat<'a>>,
    moves: Vec<SavedMove>,
    /// Always written, so that a misspelled key cannot bring a finished game back to life.
    #[serde(deserialize_with = "Option::deserialize")]
    resigned: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSeat<'a> {
    /// [`Player::name`].
    player: String,
    secret: Option<Code>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<Cow<'a, Tree>>,
}

/// The seat and the feedback follow from the rest. They are kept to expose a damaged file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMove {
    seat: usize,
    guess: Code,
    black: u8,
    white: u8,
}

impl Game {
    /// The game as JSON. It holds the secrets in plain sight. Panics if memory runs out.
    pub fn save(&self) -> Vec<u8> {
        self.save_within(usize::MAX).expect("memory for the file")
    }

    /// As [`Game::save`], but fails if memory runs out, or if the file would be too large to load.
    pub fn try_save(&self) -> Result<Vec<u8>> {
        self.save_within(MAX_SAVE_BYTES)
    }

    fn save_within(&self, limit: usize) -> Result<Vec<u8>> {
        let seats = self.players().iter().zip(&self.secrets);
        let rounds = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let round = |round: usize| {
            let rows = self.rows.iter().enumerate();
            rows.filter_map(move |(seat, rows)| Some(SavedMove::new(seat, rows.get(round)?)))
        };
        let saved = SavedGame {
            rules: self.rules().clone(),
            seed: self.seed().to_string(),
            exact: self.is_exact(),
            seats: seats
                .map(|(p, &secret)| SavedSeat::new(p, secret))
                .collect(),
            moves: (0..rounds).flat_map(round).collect(),
            resigned: self.resigned,
        };
        SAVE.write(self.rules(), &saved, limit)
    }

    /// Reads what [`Game::save`] wrote. Every move is checked, and none is searched for again.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        SAVE.read::<SavedGame<'_>>(bytes)?.replay().map_err(damaged)
    }
}

impl SavedGame<'_> {
    fn replay(self) -> Result<Game, Message> {
        let bad_seed = |_| say::bad_seed(excerpt(&self.seed, 40));
        let seed = self.seed.parse().map_err(bad_seed)?;
        let secrets: Vec<_> = self.seats.iter().map(|seat| seat.secret).collect();
        let mut players = self.seats.into_iter().map(SavedSeat::into_player);
        let (Some(first), second, None) = (players.next(), players.next(), players.next()) else {
            return Err(say::seat_count(secrets.len()));
        };
        let mut game = Game::new(&self.rules, first?, second.transpose()?, seed)?;
        game.set_exact(self.exact);

        for (seat, secret) in secrets.into_iter().enumerate() {
            let in_secret = |error| say::in_secret(seat, error);
            match secret {
                Some(secret) => game.hide(seat, secret).map_err(in_secret)?,
                None if game.chooses_secret(seat) => {}
                None => return Err(say::seat_without_secret(seat)),
            }
        }
        for (number, saved) in (1..).zip(&self.moves) {
            let in_move = |cause| say::in_move(number, cause);
            saved.replay(&mut game).map_err(in_move)?;
        }
        if let Some(seat) = self.resigned {
            game.resign(seat).map_err(say::in_resignation)?;
        }
        Ok(game)
    }
}

impl<'a> SavedSeat<'a> {
    fn new(player: &'a Player, secret: Option<Code>) -> Self {
        let tree = match player {
            Player::Computer(Strategy::Tree(tree)) => Some(Cow::Borrowed(&**tree)),
            _ => None,
        };
        Self {
            player: player.name().into(),
            secret,
            tree,
        }
    }

    fn into_player(self) -> Result<Player, Message> {
        match (self.player.as_str(), self.tree) {
            ("tree", Some(tree)) => Ok(Player::Computer(tree.into_owned().into())),
            ("tree", None) | (_, Some(_)) => Err(say::tree_and_player()),
            (name, None) => name
                .parse()
                .map_err(|_| say::not_a_player(excerpt(name, 40))),
        }
    }
}

impl SavedMove {
    fn new(seat: usize, row: &Row) -> Self {
        Self {
            seat,
            guess: row.guess,
            black: row.feedback.black,
            white: row.feedback.white,
        }
    }

    fn replay(&self, game: &mut Game) -> Result<(), Message> {
        if matches!(game.turn(), Turn::Guess(seat) if seat != self.seat) {
            return Err(say::out_of_turn(self.seat));
        }
        let row = game.play(self.guess)?;
        if (row.feedback.black, row.feedback.white) != (self.black, self.white) {
            // The true feedback would tell a player about the secret.
            return Err(say::false_feedback());
        }
        Ok(())
    }
}
