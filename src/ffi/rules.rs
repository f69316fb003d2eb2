//! Rules, rows and scoring.

use super::prelude::*;
use crate::base::check_limit;
use crate::{Codes, MAX_ROWS, Row, Rules, Setup};

/// Which codes are legal, and how many tries a player has. Rules never change.
pub struct ThinkerRules;
handle::kind!(ThinkerRules, "rules", Rules);

/// The settings that make rules.
#[repr(C)]
pub struct ThinkerSetup {
    pub size: u32,
    /// Pegs in a code, 1 to 10.
    pub pegs: u32,
    /// Colors to choose from, 2 to 16.
    pub colors: u32,
    /// The number of the lowest color, 0 or 1.
    pub first_color: u32,
    /// Whether a secret may repeat a color. Guesses must then be allowed to.
    pub repeats: u32,
    /// Whether a guess may repeat a color.
    pub repeat_guesses: u32,
    /// Whether a code may start with 0.
    pub leading_zero: u32,
    /// Guesses that each player has, up to 1000, or 0 for no limit.
    pub tries: u32,
    /// Whether a guess earns only black pegs. Every count of white pegs is then 0.
    pub black_only: u32,
}

/// A guess and the feedback that it earned. This struct will never grow.
#[repr(C)]
pub struct ThinkerRow {
    pub size: u32,
    /// Pegs in `guess`.
    pub len: u32,
    pub guess: [u8; 16],
    /// Pegs of the right color in the right place.
    pub black: u32,
    /// Pegs of the right color in a wrong place.
    pub white: u32,
}

records!(ThinkerSetup + black_only, ThinkerRow);

impl From<&Setup> for ThinkerSetup {
    fn from(setup: &Setup) -> Self {
        Self {
            size: Self::SIZE,
            pegs: setup.pegs,
            colors: setup.colors,
            first_color: setup.first_color,
            repeats: setup.repeats.into(),
            repeat_guesses: setup.repeat_guesses.into(),
            leading_zero: setup.leading_zero.into(),
            tries: setup.tries.unwrap_or(0),
            black_only: setup.black_only.into(),
        }
    }
}

impl From<&Row> for ThinkerRow {
    fn from(row: &Row) -> Self {
        Self {
            size: Self::SIZE,
            len: row.guess.len() as u32,
            guess: padded(row.guess),
            black: row.feedback.black.into(),
            white: row.feedback.white.into(),
        }
    }
}

pub(super) unsafe fn read_rows(
    rules: &Rules,
    rows: *const ThinkerRow,
    count: u32,
) -> Result<Vec<Row>> {
    check_limit(count.into(), MAX_ROWS as u64, say::many_rows)?;
    let check = |row: &ThinkerRow| {
        let guess = memory::guess(rules, row.guess.as_ptr(), row.len)?;
        Ok(Row::new(guess, rules.feedback(row.black, row.white)?))
    };
    let rows = memory::record_array(rows, count, "rows")?;
    rows.iter().map(check).collect()
}

/// Makes the rules named "thinker", "mastermind", "super-mastermind" or "bulls-and-cows". Fails
/// with INVALID_ARGUMENT for another name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_preset(
    name: *const c_char,
    out: *mut *mut ThinkerRules,
) -> i32 {
    call(|| handle::put(Rules::preset(memory::text(name, "name")?)?, out))
}

/// Makes custom rules. The optional `symbols` name the colors in text, lowest first: one character
/// each ("RGBYOP"), or names with commas. Fails with INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_new(
    setup: *const ThinkerSetup,
    symbols: *const c_char,
    out: *mut *mut ThinkerRules,
) -> i32 {
    call(|| {
        let (setup, out) = (memory::record(setup, "setup")?, Out::new(out, "out")?);
        let symbols = memory::optional(symbols, || memory::text(symbols, "symbols"))?;
        let rules = Rules::try_from(Setup {
            pegs: setup.pegs,
            colors: setup.colors,
            first_color: setup.first_color,
            repeats: setup.repeats != 0,
            repeat_guesses: setup.repeat_guesses != 0,
            leading_zero: setup.leading_zero != 0,
            tries: given(setup.tries),
            symbols: symbols.map(Setup::split_symbols).unwrap_or_default(),
            // A program from before this field may leave it unset when it is compiled again.
            black_only: match setup.black_only {
                flag @ 0..=1 => flag == 1,
                other => return Err(invalid(say::not_a_flag("setup->black_only", other))),
            },
        })?;
        out.finish(handle::new(rules))
    })
}

/// Frees rules. What was made from them lives on.
#[unsafe(no_mangle)]
pub extern "C" fn thinker_rules_free(rules: *mut ThinkerRules) -> i32 {
    handle::free(rules)
}

/// The settings of these rules. Change them for thinker_rules_new to derive other rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_setup(
    rules: *const ThinkerRules,
    out: *mut ThinkerSetup,
) -> i32 {
    call(|| put_record(handle::get(rules)?.setup(), out))
}

/// The name of the preset that these rules equal, or empty text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_preset_name(
    rules: *const ThinkerRules,
    out: *mut c_char,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| {
        let name = handle::get(rules)?.preset_name().unwrap_or_default();
        put_text(name, out, capacity, needed)
    })
}

/// How many secrets are legal, and how many guesses. Both are optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_count(
    rules: *const ThinkerRules,
    secrets: *mut u64,
    guesses: *mut u64,
) -> i32 {
    call(|| {
        let rules = handle::get(rules)?;
        Out::optional(secrets).put(rules.secret_count());
        Out::optional(guesses).finish(rules.guess_count())
    })
}

/// As many tries as are fair to a person on this board, whatever its own limit is: a number to
/// propose in a menu.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_suggested_tries(
    rules: *const ThinkerRules,
    tries: *mut u32,
) -> i32 {
    call(|| {
        let suggested = handle::get(rules)?.setup().suggested_tries();
        Out::new(tries, "tries")?.finish(suggested)
    })
}

/// Writes the lowest `limit` legal secrets in order, or all if they are fewer, and their `count`.
/// `out` has room for `limit` codes of `len` pegs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_secrets(
    rules: *const ThinkerRules,
    out: *mut u8,
    len: u32,
    limit: u32,
    count: *mut u32,
) -> i32 {
    call(|| list_codes(Rules::secrets, rules, out, len, limit, count))
}

/// As thinker_rules_secrets, for the legal guesses. They include every secret.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_guesses(
    rules: *const ThinkerRules,
    out: *mut u8,
    len: u32,
    limit: u32,
    count: *mut u32,
) -> i32 {
    call(|| list_codes(Rules::guesses, rules, out, len, limit, count))
}

unsafe fn list_codes(
    codes: fn(&Rules) -> Codes,
    rules: *const ThinkerRules,
    out: *mut u8,
    len: u32,
    limit: u32,
    count: *mut u32,
) -> Result {
    let (rules, count) = (handle::get(rules)?, Out::new(count, "count")?);
    memory::check_codes(&rules, out, len, limit)?;
    count.finish(put_codes(codes(&rules).take(limit as usize), out))
}

/// Succeeds if the secret is legal, and otherwise fails with a code error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_check_secret(
    rules: *const ThinkerRules,
    secret: *const u8,
    len: u32,
) -> i32 {
    call(|| memory::secret(&*handle::get(rules)?, secret, len).map(drop))
}

/// Succeeds if the guess is legal, and otherwise fails with a code error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_check_guess(
    rules: *const ThinkerRules,
    guess: *const u8,
    len: u32,
) -> i32 {
    call(|| memory::guess(&*handle::get(rules)?, guess, len).map(drop))
}

/// Scores a guess against a secret. With repeats, each peg of the secret is matched at most
/// once, blacks first. `black` and `white` are optional. Fails with a code error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_score(
    rules: *const ThinkerRules,
    secret: *const u8,
    guess: *const u8,
    len: u32,
    black: *mut u32,
    white: *mut u32,
) -> i32 {
    call(|| {
        let rules = handle::get(rules)?;
        let secret = memory::secret(&rules, secret, len)?;
        let guess = memory::guess(&rules, guess, len)?;
        put_feedback(rules.row(secret, guess).feedback, black, white)
    })
}

/// Scores every guess against every secret. `black` and `white` each have room for `capacity`
/// counts, do not overlap, and receive a line of `guess_count` counts for each secret. Fails with
/// a code error, or with TOO_LARGE from 2^31 counts on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_score_matrix(
    rules: *const ThinkerRules,
    secrets: *const u8,
    secret_count: u32,
    guesses: *const u8,
    guess_count: u32,
    len: u32,
    black: *mut u8,
    white: *mut u8,
    capacity: u32,
) -> i32 {
    let control = std::ptr::null();
    thinker_score_matrix_with(
        rules,
        secrets,
        secret_count,
        guesses,
        guess_count,
        len,
        control,
        black,
        white,
        capacity,
    )
}

/// As thinker_score_matrix, with a way to cancel. After CANCELLED, the counts are partly written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_score_matrix_with(
    rules: *const ThinkerRules,
    secrets: *const u8,
    secret_count: u32,
    guesses: *const u8,
    guess_count: u32,
    len: u32,
    control: *const ThinkerControl,
    black: *mut u8,
    white: *mut u8,
    capacity: u32,
) -> i32 {
    call(|| {
        let (rules, mut control) = (handle::get(rules)?, read_control(control)?);
        memory::check_len(&rules, len)?;
        let cells = memory::extent(secret_count, guess_count)?;
        memory::check_room(cells as u64, capacity)?;
        let secrets = memory::codes(secrets, secret_count, len, "secrets", |it| rules.secret(it))?;
        let guesses = memory::codes(guesses, guess_count, len, "guesses", |it| rules.guess(it))?;
        if !black.is_null() && black.addr().abs_diff(white.addr()) < cells {
            return Err(invalid(say::overlap()));
        }
        let black = memory::bytes_mut(black, cells, "black")?;
        let white = memory::bytes_mut(white, cells, "white")?;
        Ok(rules.score_matrix(&secrets, &guesses, black, white, &mut control)?)
    })
}
