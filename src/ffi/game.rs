//! Duels and solo games.

use super::prelude::*;
use super::rating::put_advice;
use super::{
    ThinkerRating, ThinkerRow, ThinkerRowReview, ThinkerRules, ThinkerSolver, ThinkerTree,
};
use crate::messages::excerpt;
use crate::{Game, Outcome, Player, Strategy, Turn};

/// The person in `turn_seat` has yet to hide a secret.
pub const THINKER_TURN_HIDE: u32 = 1;
/// The person in `turn_seat` guesses next.
pub const THINKER_TURN_PERSON: u32 = 2;
/// The computer in `turn_seat` guesses next.
pub const THINKER_TURN_COMPUTER: u32 = 3;
/// No move is left, and the secrets are shown.
pub const THINKER_TURN_OVER: u32 = 4;

/// The game is not decided yet.
pub const THINKER_OUTCOME_OPEN: u32 = 0;
/// `winner` cracked its code in an earlier round than the other seat, or alone, or the other
/// seat resigned.
pub const THINKER_OUTCOME_WON: u32 = 1;
/// Both seats cracked their codes in the same round, or neither did.
pub const THINKER_OUTCOME_DRAW: u32 = 2;
/// The only player ran out of tries or resigned.
pub const THINKER_OUTCOME_LOST: u32 = 3;

/// A duel between seats 0 and 1, or a solo game in seat 0. A round is one guess by each seat,
/// seat 0 first. A game serves one call at a time.
pub struct ThinkerGame;
handle::kind!(ThinkerGame, "game", Exclusive<Game>);

/// Where a game stands.
#[repr(C)]
pub struct ThinkerGameInfo {
    pub size: u32,
    /// 2 in a duel, 1 in a solo game.
    pub seats: u32,
    /// One of THINKER_TURN_*.
    pub turn: u32,
    pub turn_seat: u32,
    /// One of THINKER_OUTCOME_*. A person who has lost may play out the remaining rows, so it can
    /// be known before the game is over.
    pub outcome: u32,
    /// The seat that won, with THINKER_OUTCOME_WON.
    pub winner: u32,
    /// What thinker_game_set_exact has set.
    pub exact: u32,
    pub reserved: u32,
    /// The seed that replays the game. It gives away every secret that was drawn from it.
    pub seed: u64,
}

records!(ThinkerGameInfo);

impl From<&Game> for ThinkerGameInfo {
    fn from(game: &Game) -> Self {
        let (turn, turn_seat) = match game.turn() {
            Turn::Hide(seat) => (THINKER_TURN_HIDE, seat),
            Turn::Guess(seat) => match game.players()[seat] {
                Player::Person => (THINKER_TURN_PERSON, seat),
                Player::Computer(_) => (THINKER_TURN_COMPUTER, seat),
            },
            Turn::Over => (THINKER_TURN_OVER, 0),
        };
        let (outcome, winner) = match game.outcome() {
            None => (THINKER_OUTCOME_OPEN, 0),
            Some(Outcome::Won(seat)) => (THINKER_OUTCOME_WON, seat),
            Some(Outcome::Draw) => (THINKER_OUTCOME_DRAW, 0),
            Some(Outcome::Lost) => (THINKER_OUTCOME_LOST, 0),
        };
        Self {
            size: Self::SIZE,
            seats: game.players().len() as u32,
            turn,
            turn_seat: turn_seat as u32,
            outcome,
            winner: winner as u32,
            exact: game.is_exact().into(),
            reserved: 0,
            seed: game.seed(),
        }
    }
}

/// Starts a game. `first` and `second` say who sits in seats 0 and 1: "person", or the name of a
/// strategy, such as the levels "easy", "medium", "original" and "hard". Without the optional
/// `second`, the game is solo. The seed decides the computer's secrets and guesses. Fails with
/// INVALID_ARGUMENT for another name, or with TOO_LARGE if the computer would play a board of more
/// than 10^9 codes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_new(
    rules: *const ThinkerRules,
    first: *const c_char,
    second: *const c_char,
    seed: u64,
    out: *mut *mut ThinkerGame,
) -> i32 {
    let no_tree = std::ptr::null();
    thinker_game_new_with_trees(rules, first, no_tree, second, no_tree, seed, out)
}

/// As thinker_game_new, where a player may also be "tree", and then follows the tree given after
/// it. Any other player's tree is null. Fails with INVALID_ARGUMENT if a tree is for another
/// board or starts in the middle of a game, and as thinker_tree_verify does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_new_with_trees(
    rules: *const ThinkerRules,
    first: *const c_char,
    first_tree: *const ThinkerTree,
    second: *const c_char,
    second_tree: *const ThinkerTree,
    seed: u64,
    out: *mut *mut ThinkerGame,
) -> i32 {
    call(|| {
        let (rules, out) = (handle::get(rules)?, Out::new(out, "out")?);
        let first = player(memory::text(first, "first")?, first_tree)?;
        let second = (!second.is_null() || !second_tree.is_null())
            .then(|| player(memory::text(second, "second")?, second_tree));
        let game = Game::new(&rules, first, second.transpose()?, seed)?;
        out.finish(handle::new(game))
    })
}

fn player(name: &str, tree: *const ThinkerTree) -> Result<Player> {
    match name {
        "tree" => Ok(Player::Computer(Strategy::Tree(handle::get(tree)?))),
        _ if !tree.is_null() => Err(invalid(say::needless_tree(excerpt(name, 40)))),
        _ => Ok(name.parse()?),
    }
}

/// Makes an independent copy, say for another thread to think on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_clone(
    game: *const ThinkerGame,
    out: *mut *mut ThinkerGame,
) -> i32 {
    call(|| handle::put(handle::lease(game)?.clone(), out))
}

/// Reads what thinker_game_save wrote, in this release or an earlier one. Fails with BAD_FILE,
/// NEWER_FILE or TOO_LARGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_load(
    bytes: *const u8,
    byte_count: u32,
    out: *mut *mut ThinkerGame,
) -> i32 {
    call(|| handle::put(Game::load(memory::bytes(bytes, byte_count, "bytes")?)?, out))
}

/// The game as JSON, with no NUL after it. It holds the secrets in plain sight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_save(
    game: *const ThinkerGame,
    out: *mut u8,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| put_list(&handle::lease(game)?.try_save()?, out, capacity, needed))
}

/// Frees a game.
#[unsafe(no_mangle)]
pub extern "C" fn thinker_game_free(game: *mut ThinkerGame) -> i32 {
    handle::free(game)
}

/// Whose turn it is, and who has won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_info(
    game: *const ThinkerGame,
    out: *mut ThinkerGameInfo,
) -> i32 {
    call(|| put_record(&*handle::lease(game)?, out))
}

/// A new handle to the game's rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_rules(
    game: *const ThinkerGame,
    out: *mut *mut ThinkerRules,
) -> i32 {
    call(|| handle::put(handle::lease(game)?.rules().clone(), out))
}

/// Who sits in a seat: "person", the name of a strategy, or "tree". Here and below, a seat that
/// the game lacks gives INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_player(
    game: *const ThinkerGame,
    seat: u32,
    out: *mut c_char,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| {
        let name = handle::lease(game)?.player(seat as usize)?.name();
        put_text(name, out, capacity, needed)
    })
}

/// The guesses that a seat has made, with their feedback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_rows(
    game: *const ThinkerGame,
    seat: u32,
    out: *mut ThinkerRow,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| {
        let game = handle::lease(game)?;
        put_records(game.rows(seat as usize)?, out, capacity, needed)
    })
}

/// The code that a seat hid; in a solo game, the one secret. Until the game is over, only a
/// person who faces the computer may see their own, and any other gives WRONG_STATE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_secret(
    game: *const ThinkerGame,
    seat: u32,
    out: *mut u8,
    len: u32,
) -> i32 {
    call(|| put_code(handle::lease(game)?.secret(seat as usize)?, out, len))
}

/// The code that a seat guesses at, when thinker_game_secret would show it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_target(
    game: *const ThinkerGame,
    seat: u32,
    out: *mut u8,
    len: u32,
) -> i32 {
    call(|| put_code(handle::lease(game)?.target(seat as usize)?, out, len))
}

/// Asks for exact computer moves and hints whatever they cost, as thinker_solver_set_exact does.
/// A hint is a move of "optimal".
#[unsafe(no_mangle)]
pub extern "C" fn thinker_game_set_exact(game: *mut ThinkerGame, exact: u32) -> i32 {
    call(|| handle::lease(game).map(|mut game| game.set_exact(exact != 0)))
}

/// Hides a seat's secret, or replaces it, even one drawn from the seed. Fails with a code error,
/// or with WRONG_STATE after the first guess.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_hide(
    game: *mut ThinkerGame,
    seat: u32,
    secret: *const u8,
    len: u32,
) -> i32 {
    call(|| {
        let mut game = handle::lease(game)?;
        let secret = memory::secret(game.rules(), secret, len)?;
        Ok(game.hide(seat as usize, secret)?)
    })
}

/// As thinker_game_hide, with a secret drawn from the seed.
#[unsafe(no_mangle)]
pub extern "C" fn thinker_game_hide_random(game: *mut ThinkerGame, seat: u32) -> i32 {
    call(|| Ok(handle::lease(game)?.hide_random(seat as usize)?))
}

/// Plays and scores a guess for the person whose turn it is. `black` and `white` are optional.
/// Fails with a code error, which costs no try, or with WRONG_STATE unless the turn is
/// THINKER_TURN_PERSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_guess(
    game: *mut ThinkerGame,
    guess: *const u8,
    len: u32,
    black: *mut u32,
    white: *mut u32,
) -> i32 {
    call(|| {
        let mut game = handle::lease(game)?;
        let guess = memory::guess(game.rules(), guess, len)?;
        put_feedback(game.guess(guess)?, black, white)
    })
}

/// Plays and scores the computer's guess. The optional `exact` tells whether the move is the
/// strategy's own, rather than the best that a fixed amount of work found. Fails with
/// WRONG_STATE unless the turn is THINKER_TURN_COMPUTER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_play_computer(
    game: *mut ThinkerGame,
    control: *const ThinkerControl,
    out: *mut ThinkerRow,
    exact: *mut u32,
) -> i32 {
    call(|| {
        let (mut game, out) = (handle::lease(game)?, Out::record(out, "out")?);
        let played = game.play_computer(&mut read_control(control)?)?;
        out.put(&played.row);
        Out::optional(exact).finish(played.exact)
    })
}

/// Ends the game. The seat loses it, unless it was already decided. Fails with WRONG_STATE when
/// it is over.
#[unsafe(no_mangle)]
pub extern "C" fn thinker_game_resign(game: *mut ThinkerGame, seat: u32) -> i32 {
    call(|| Ok(handle::lease(game)?.resign(seat as usize)?))
}

/// Takes back a person's last decision (a resignation, a guess or a secret) and the computer's
/// guesses since. Fails with WRONG_STATE when there is none.
#[unsafe(no_mangle)]
pub extern "C" fn thinker_game_undo(game: *mut ThinkerGame) -> i32 {
    call(|| Ok(handle::lease(game)?.undo()?))
}

/// The best guess for the seat whose turn it is, from its rows alone, as thinker_solver_advise
/// gives it. Fails with WRONG_STATE when no guess is due, or with TOO_LARGE past 10^9 codes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_hint(
    game: *const ThinkerGame,
    control: *const ThinkerControl,
    out: *mut ThinkerRating,
    best_candidate: *mut ThinkerRating,
    exact: *mut u32,
) -> i32 {
    call(|| {
        let game = handle::lease(game)?;
        put_advice(|c| game.hint(c), control, out, best_candidate, exact)
    })
}

/// Makes a solver that knows what a seat knows: its rows, and no secret. Fails as
/// thinker_solver_new does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_solver(
    game: *const ThinkerGame,
    seat: u32,
    strategy: *const c_char,
    out: *mut *mut ThinkerSolver,
) -> i32 {
    call(|| {
        let (game, out) = (handle::lease(game)?, Out::new(out, "out")?);
        let strategy = memory::parse(strategy, "strategy")?;
        out.finish(handle::new(game.solver(seat as usize, strategy)?))
    })
}

/// As thinker_review, for the guesses that a seat has made so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_game_review(
    game: *const ThinkerGame,
    seat: u32,
    control: *const ThinkerControl,
    out: *mut ThinkerRowReview,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| {
        let (game, mut control) = (handle::lease(game)?, read_control(control)?);
        let len = game.rows(seat as usize)?.len() as u64;
        Buffer::records(out, capacity, needed, len)?
            .fill_with(|| game.review(seat as usize, &mut control))
    })
}
