//! A strategy against every secret, or against a test set.

use std::ffi::c_void;
use std::ptr::null;

use super::float::FloatMode;
use super::prelude::*;
use super::{ThinkerRow, ThinkerRules, ThinkerTree};
use crate::analysis::MAX_TEST_SET;
use crate::base::{check_limit, try_vec};
use crate::{
    Code, Error, EvaluateOptions, Evaluation, MAX_PEGS, Odds, Opening, Row, Rules, Secrets,
    Strategy, evaluate,
};

const MAX_COMPARED: u64 = 1000;

/// The strategy chooses its first guess.
pub const THINKER_OPENING_OWN: u32 = 0;
/// Every game opens with `guess`.
pub const THINKER_OPENING_GUESS: u32 = 1;
/// Each legal secret opens in turn, which gives the exact distribution for a random opening.
pub const THINKER_OPENING_ALL: u32 = 2;

/// How a strategy fared. An evaluation never changes.
pub struct ThinkerEvaluation;
handle::kind!(ThinkerEvaluation, "evaluation", Evaluation);

/// The settings of thinker_evaluate. Zero is the default of each.
#[repr(C)]
pub struct ThinkerEvaluateOptions {
    pub size: u32,
    /// One of THINKER_OPENING_*.
    pub opening: u32,
    /// Decides the draws of a strategy that makes any. Each game gets fresh ones.
    pub seed: u64,
    /// With THINKER_OPENING_GUESS, as many pegs as the rules have.
    pub guess: [u8; 16],
}

/// The figures of an evaluation.
#[repr(C)]
pub struct ThinkerEvaluationInfo {
    pub size: u32,
    /// Guesses in the longest game.
    pub worst: u32,
    /// Whether random draws shaped the games, so that another seed may give other figures.
    pub sampled: u32,
    /// 0 if some move was the best that a fixed amount of work found.
    pub exact: u32,
    /// Games played: one for each secret, or for each pair of opening and secret.
    pub secrets: u64,
    /// Guesses over all games.
    pub total: u64,
    /// Guesses in an average game.
    pub mean: f64,
}

/// The chances of one side in a duel, as counts of equally likely pairs of games.
#[repr(C)]
pub struct ThinkerOdds {
    pub size: u32,
    pub reserved: u32,
    /// Pairs in which this side cracks the code in an earlier round.
    pub win: u64,
    /// Pairs in which both crack it in the same round, or neither does.
    pub draw: u64,
    /// Pairs in which the other side is first.
    pub loss: u64,
}

/// One game of an evaluation.
#[repr(C)]
pub struct ThinkerCracked {
    pub size: u32,
    /// Pegs in `secret`.
    pub len: u32,
    pub secret: [u8; 16],
    /// The guesses that it took.
    pub guesses: u64,
}

/// A strategy of your own. It gets the rows so far and the candidates in order, which are valid
/// until it returns, and writes `len` pegs to `guess`. Return 0 to go on, and anything else to
/// cancel. It runs on the calling thread.
pub type ThinkerStrategyFn = Option<
    unsafe extern "C" fn(
        rows: *const ThinkerRow,
        row_count: u32,
        candidates: *const u8,
        candidate_count: u32,
        guess: *mut u8,
        len: u32,
        user: *mut c_void,
    ) -> i32,
>;

records!(
    ThinkerEvaluateOptions,
    ThinkerEvaluationInfo,
    ThinkerOdds,
    ThinkerCracked
);

impl ThinkerEvaluateOptions {
    fn check(self, rules: &Rules) -> Result<EvaluateOptions> {
        let opening = match self.opening {
            THINKER_OPENING_OWN => Opening::Own,
            THINKER_OPENING_GUESS => Opening::Code(rules.guess(&self.guess[..rules.pegs()])?),
            THINKER_OPENING_ALL => Opening::All,
            other => return Err(invalid(say::unknown_constant(other, "THINKER_OPENING_"))),
        };
        Ok(EvaluateOptions::default().opening(opening).seed(self.seed))
    }
}

/// The optional settings, with a test set unless `secrets` is null and `count` is 0.
unsafe fn read_options(
    rules: &Rules,
    options: *const ThinkerEvaluateOptions,
    secrets: *const u8,
    count: u32,
    len: u32,
) -> Result<EvaluateOptions> {
    let read = || memory::record(options, "options")?.check(rules);
    let options = memory::optional(options, read)?.unwrap_or_default();
    if secrets.is_null() && count == 0 {
        return Ok(options);
    }
    memory::check_len(rules, len)?;
    check_limit(count.into(), MAX_TEST_SET, say::large_test_set)?;
    let codes = memory::codes(secrets, count, len, "secrets", |it| rules.secret(it))?;
    Ok(options.secrets(Secrets::These(codes)))
}

impl From<(Code, usize)> for ThinkerCracked {
    fn from((secret, guesses): (Code, usize)) -> Self {
        Self {
            size: Self::SIZE,
            len: secret.len() as u32,
            secret: padded(secret),
            guesses: guesses as u64,
        }
    }
}

impl From<&Evaluation> for ThinkerEvaluationInfo {
    fn from(evaluation: &Evaluation) -> Self {
        Self {
            size: Self::SIZE,
            worst: evaluation.worst() as u32,
            sampled: evaluation.sampled.into(),
            exact: evaluation.exact.into(),
            secrets: evaluation.secrets(),
            total: evaluation.total(),
            mean: evaluation.mean(),
        }
    }
}

impl From<Odds> for ThinkerOdds {
    fn from(Odds { win, draw, loss }: Odds) -> Self {
        Self {
            size: Self::SIZE,
            reserved: 0,
            win,
            draw,
            loss,
        }
    }
}

/// Plays a named strategy against every secret, with no limit on tries. (thinker_tree_verify does
/// so for a tree.) `options` is optional. Fails with INVALID_ARGUMENT, a code error, or TOO_LARGE:
/// past 2^20 codes, past 10,000 with THINKER_OPENING_ALL, or past 2^17 games for a strategy that
/// draws at random.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_evaluate(
    rules: *const ThinkerRules,
    strategy: *const c_char,
    options: *const ThinkerEvaluateOptions,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerEvaluation,
) -> i32 {
    thinker_evaluate_secrets(rules, strategy, null(), options, null(), 0, 0, control, out)
}

/// As thinker_evaluate, against a test set: up to 2^20 `secrets` of `len` pegs, back to back. NULL
/// and a count of 0 stand for all. The strategy still believes that any code can be the secret,
/// and a test set works on every board that the computer plays. Where the optional `tree` is
/// given, it is the strategy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_evaluate_secrets(
    rules: *const ThinkerRules,
    strategy: *const c_char,
    tree: *const ThinkerTree,
    options: *const ThinkerEvaluateOptions,
    secrets: *const u8,
    secret_count: u32,
    len: u32,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerEvaluation,
) -> i32 {
    call(|| {
        let (rules, out) = (handle::get(rules)?, Out::new(out, "out")?);
        let strategy = match memory::optional(tree, || handle::get(tree))? {
            Some(tree) => Strategy::Tree(tree),
            None => memory::parse(strategy, "strategy")?,
        };
        let options = read_options(&rules, options, secrets, secret_count, len)?;
        let evaluation = evaluate(&rules, &strategy, &options, &mut read_control(control)?)?;
        out.finish(handle::new(evaluation))
    })
}

/// Draws a test set: `count` different secrets of `len` pegs, back to back. One seed gives one
/// list in every release. Fails with INVALID_ARGUMENT past the number of secrets, and with
/// TOO_LARGE past 2^20.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_rules_sample(
    rules: *const ThinkerRules,
    seed: u64,
    control: *const ThinkerControl,
    out: *mut u8,
    len: u32,
    count: u32,
) -> i32 {
    call(|| {
        let rules = handle::get(rules)?;
        memory::check_codes(&rules, out, len, count)?;
        let sample = rules.sample(count as usize, seed, &mut read_control(control)?)?;
        put_codes(sample, out);
        Ok(())
    })
}

/// As thinker_evaluate, for a strategy of your own, which is asked once for each position. Fails
/// with STRATEGY_FAILS if a guess is illegal, or a game passes THINKER_MAX_ROWS rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_evaluate_with(
    rules: *const ThinkerRules,
    strategy: ThinkerStrategyFn,
    user: *mut c_void,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerEvaluation,
) -> i32 {
    thinker_evaluate_secrets_with(rules, strategy, user, null(), null(), 0, 0, control, out)
}

/// As thinker_evaluate_with, with the options and the test set of thinker_evaluate_secrets. Of
/// more than 2^20 candidates the strategy gets a sample, and the evaluation is then not `exact`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_evaluate_secrets_with(
    rules: *const ThinkerRules,
    strategy: ThinkerStrategyFn,
    user: *mut c_void,
    options: *const ThinkerEvaluateOptions,
    secrets: *const u8,
    secret_count: u32,
    len: u32,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerEvaluation,
) -> i32 {
    call(|| {
        let (rules, out) = (handle::get(rules)?, Out::new(out, "out")?);
        let options = read_options(&rules, options, secrets, secret_count, len)?;
        let ask = |rows: &[Row], candidates: &[Code]| ask(strategy, user, rows, candidates);
        let evaluation = options.evaluate_with(&rules, ask, &mut read_control(control)?)?;
        out.finish(handle::new(evaluation))
    })
}

unsafe fn ask(
    strategy: ThinkerStrategyFn,
    user: *mut c_void,
    rows: &[Row],
    candidates: &[Code],
) -> Result<Code> {
    let strategy = strategy.ok_or_else(|| memory::null("strategy"))?;
    let (secret, len) = (candidates[0], candidates[0].len());
    let rows: Vec<ThinkerRow> = rows.iter().map(Into::into).collect();
    let mut pegs: Vec<u8> = try_vec(candidates.len() * len)?;
    pegs.extend(candidates.iter().flat_map(Code::pegs));
    // No color, so that a strategy which writes nothing is found out.
    let mut guess = [u8::MAX; MAX_PEGS];

    let (row_count, candidate_count) = (rows.len() as u32, candidates.len() as u32);
    let _restore = FloatMode::hosts();
    if strategy(
        rows.as_ptr(),
        row_count,
        pegs.as_ptr(),
        candidate_count,
        guess.as_mut_ptr(),
        len as u32,
        user,
    ) != 0
    {
        return Err(Error::Cancelled.into());
    }
    Code::new(&guess[..len]).map_err(|cause| {
        Error::strategy_fails(secret, say::unwritten_guess(row_count + 1, cause)).into()
    })
}

/// Evaluates `count` named strategies for a comparison: on small boards, "original" gets its exact
/// distribution over all openings. `out` has room for `count` handles. Fails as thinker_evaluate
/// does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_compare(
    rules: *const ThinkerRules,
    strategies: *const *const c_char,
    count: u32,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerEvaluation,
) -> i32 {
    thinker_compare_secrets(rules, strategies, count, null(), null(), 0, 0, control, out)
}

/// As thinker_compare, with the options and the test set of thinker_evaluate_secrets. With an
/// opening or a test set, "original" is played like any other strategy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_compare_secrets(
    rules: *const ThinkerRules,
    strategies: *const *const c_char,
    count: u32,
    options: *const ThinkerEvaluateOptions,
    secrets: *const u8,
    secret_count: u32,
    len: u32,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerEvaluation,
) -> i32 {
    call(|| {
        let rules = handle::get(rules)?;
        let out = Buffer::new(out, count, count as usize)?;
        check_limit(count.into(), MAX_COMPARED, say::many_strategies)?;
        let strategies = memory::array(strategies, count, "strategies")?
            .into_iter()
            .map(|name| memory::parse(name, "strategy"))
            .collect::<Result<Vec<Strategy>>>()?;
        let options = read_options(&rules, options, secrets, secret_count, len)?;
        let all = options.compare(&rules, &strategies, &mut read_control(control)?)?;
        out.fill(all.into_iter().map(handle::new::<ThinkerEvaluation>))
    })
}

/// Frees an evaluation.
#[unsafe(no_mangle)]
pub extern "C" fn thinker_evaluation_free(evaluation: *mut ThinkerEvaluation) -> i32 {
    handle::free(evaluation)
}

/// The total, the mean and the worst case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_evaluation_info(
    evaluation: *const ThinkerEvaluation,
    out: *mut ThinkerEvaluationInfo,
) -> i32 {
    call(|| put_record(&*handle::get(evaluation)?, out))
}

/// How many games were won with the first guess, with the second, and so on up to the worst case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_evaluation_histogram(
    evaluation: *const ThinkerEvaluation,
    out: *mut u64,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| put_list(&handle::get(evaluation)?.histogram, out, capacity, needed))
}

/// The secret of each game, lowest first, with the guesses that it took. Fails with WRONG_STATE
/// after THINKER_OPENING_ALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_evaluation_guesses(
    evaluation: *const ThinkerEvaluation,
    out: *mut ThinkerCracked,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| put_records(handle::get(evaluation)?.guesses()?, out, capacity, needed))
}

/// The strategy as a tree. Fails with WRONG_STATE for a strategy that draws at random, for a test
/// set, for all openings, and for a game of over 48 guesses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_evaluation_tree(
    evaluation: *const ThinkerEvaluation,
    control: *const ThinkerControl,
    out: *mut *mut ThinkerTree,
) -> i32 {
    call(|| {
        let (evaluation, out) = (handle::get(evaluation)?, Out::new(out, "out")?);
        out.finish(handle::new(evaluation.tree(&mut read_control(control)?)?))
    })
}

/// The figures and the rules, as `thinker evaluate --json` prints them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_evaluation_to_json(
    evaluation: *const ThinkerEvaluation,
    out: *mut c_char,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    call(|| put_text(&handle::get(evaluation)?.to_json(), out, capacity, needed))
}

/// The odds of one strategy in a duel with another, when both secrets are drawn at random and
/// each side has `tries` guesses, or any number for 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_evaluation_odds(
    evaluation: *const ThinkerEvaluation,
    other: *const ThinkerEvaluation,
    tries: u32,
    out: *mut ThinkerOdds,
) -> i32 {
    call(|| {
        let (evaluation, other) = (handle::get(evaluation)?, handle::get(other)?);
        put_record(evaluation.odds(&other, given(tries as usize)), out)
    })
}
