//! Every public name that release 0.2.0 added, with its signature.

#![allow(clippy::type_complexity, reason = "the types are the test")]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::str::FromStr;
use std::time::Duration;

use thinker::{
    Code, Control, Diagnosis, Error, EvaluateOptions, Evaluation, Feedback, Game, Language, Log,
    MAX_CHECKPOINT_BYTES, Notation, NotationError, Objective, Odds, Opening, Player, Prover,
    Puzzle, Puzzles, Result, Row, Rules, Secrets, Setup, Solution, SolveOptions, Strategy, Tree,
    TreeNode, diagnose,
};

items! {
    MAX_CHECKPOINT_BYTES => usize;
    diagnose => fn(&Rules, &[Row], &mut Control) -> Result<Option<Diagnosis>>;

    Language::NAMES => &[&str];
    [Language::English, Language::Russian] => [Language; 2];
    Language::name => fn(Language) -> &'static str;
    Error::message => fn(&Error, Language) -> String;
    |white| Error::WhitePegs { white } => fn(u32) -> Error;
    |cause, remedy| Error::WithRemedy { cause, remedy } => fn(Box<Error>, NotationError) -> Error;

    [Setup::pegs, Setup::colors, Setup::first_color] => [fn(Setup, u32) -> Setup; 3];
    [Setup::repeats, Setup::repeat_guesses] => [fn(Setup, bool) -> Setup; 2];
    [Setup::leading_zero, Setup::black_only] => [fn(Setup, bool) -> Setup; 2];
    Setup::tries => fn(Setup, Option<u32>) -> Setup;
    Setup::symbols => fn(Setup, Vec<String>) -> Setup;
    Setup::suggested_tries => fn(&Setup) -> u32;

    Rules::black_only => fn(&Rules) -> bool;
    Rules::feedbacks => fn(&Rules) -> Vec<Feedback>;
    Rules::fits => fn(&Rules, &Row, Code) -> bool;
    Rules::sample => fn(&Rules, usize, u64, &mut Control) -> Result<Vec<Code>>;
    Rules::score_matrix
        => fn(&Rules, &[Code], &[Code], &mut [u8], &mut [u8], &mut Control) -> Result<()>;
    Log::read => fn(&Rules, &[u8], &Notation) -> Result<Log>;

    Strategy::Medium => Strategy;
    Player::name => fn(&Player) -> &'static str;
    Game::player => fn(&Game, usize) -> Result<&Player>;
    Game::try_save => fn(&Game) -> Result<Vec<u8>>;
    Puzzles::new => fn(&Rules, u64, Option<usize>) -> Result<Puzzles>;
    Puzzles::make => fn(&mut Puzzles, &mut Control) -> Result<Puzzle>;
    Puzzles::batch => fn(Puzzles, u32, &mut Control) -> Result<Vec<Puzzle>>;

    Secrets::All => Secrets;
    Secrets::These => fn(Vec<Code>) -> Secrets;
    Secrets::Sample => fn(usize) -> Secrets;
    EvaluateOptions::opening => fn(EvaluateOptions, Opening) -> EvaluateOptions;
    EvaluateOptions::seed => fn(EvaluateOptions, u64) -> EvaluateOptions;
    EvaluateOptions::secrets => fn(EvaluateOptions, Secrets) -> EvaluateOptions;
    EvaluateOptions::gives_tree => fn(&EvaluateOptions, &Strategy) -> bool;
    EvaluateOptions::compare
        => fn(&EvaluateOptions, &Rules, &[Strategy], &mut Control) -> Result<Vec<Evaluation>>;
    |options, rules, control| options.evaluate_with(rules, |_, codes| Ok(codes[0]), control)
        => fn(&EvaluateOptions, &Rules, &mut Control) -> Result<Evaluation>;
    Evaluation::rules => fn(&Evaluation) -> Option<&Rules>;
    Evaluation::tree => fn(&Evaluation, &mut Control) -> Result<Tree>;
    Evaluation::guesses => fn(&Evaluation) -> Result<Vec<(Code, usize)>>;

    Tree::nodes => fn(&Tree) -> Result<Vec<TreeNode>>;
    Tree::pruned => fn(&Tree, usize) -> Result<Tree>;
    Tree::try_save => fn(&Tree) -> Result<Vec<u8>>;

    SolveOptions::objective => fn(SolveOptions, Objective) -> SolveOptions;
    SolveOptions::max_guesses => fn(SolveOptions, u32) -> SolveOptions;
    SolveOptions::consistent => fn(SolveOptions, bool) -> SolveOptions;
    SolveOptions::rows => fn(SolveOptions, Vec<Row>) -> SolveOptions;
    SolveOptions::time_limit => fn(SolveOptions, Duration) -> SolveOptions;
    [SolveOptions::work_limit, SolveOptions::memory_limit]
        => [fn(SolveOptions, u64) -> SolveOptions; 2];

    Prover::new => fn(&Rules, &SolveOptions, &mut Control) -> Result<Prover>;
    Prover::advance => fn(&mut Prover, &mut Control) -> Result<bool>;
    Prover::solution => fn(&Prover) -> Result<Solution>;
    Prover::checkpoint => fn(&Prover) -> Result<Vec<u8>>;
    Prover::resume => fn(&mut Prover, &[u8], &mut Control) -> Result<()>;
    Prover::deal => fn(&mut Prover, usize, &mut Control) -> Result<Option<Vec<Vec<u8>>>>;
    Prover::for_job => fn(&[u8], u64, &mut Control) -> Result<Prover>;
    Prover::work => fn(&mut Prover, &[u8], &mut Control) -> Result<Vec<u8>>;
    Prover::merge => fn(&mut Prover, &[u8]) -> Result<()>;

    Evaluation::to_json => fn(&Evaluation) -> String;
    Solution::to_json => fn(&Solution) -> String;
    Odds::to_json => fn(&Odds) -> String;
    Puzzle::to_json => fn(&Puzzle, &Rules) -> String;
}

fields! {
    Setup { black_only: bool }
    Log { rules: Rules, rows: Vec<Row>, unanswered: Option<Code>, skipped: Vec<usize> }
    Puzzle { difficulty: u64 }
    EvaluateOptions { secrets: Secrets }
    TreeNode { feedback: Option<Feedback>, guess: Code, turn: usize, candidate: bool }
    TreeNode { count: u64, children: Range<usize> }
}

traits! {
    [Debug + Send + Sync] (Language, Log, Notation, Prover, Puzzles, Secrets, TreeNode);
    [Clone + Eq] (Language, Log, Notation, Secrets, TreeNode);
    [Clone] (Puzzles);
    [Copy] (Language);
    [Hash] (Language, TreeNode);
    [Default] (Language, Notation, Secrets);
    [Display] (Player);
    [FromStr<Err = Error>] (Language, Notation, Player);
}

#[test]
fn files_of_version_2_open_whole() -> Result<()> {
    let tree = Tree::load(include_bytes!(
        "../data/releases/0.2.0/black-only-strategy.json"
    ))?;
    assert!(tree.rules().black_only());
    assert_eq!(tree.verify(&mut Control::new())?.total(), 95);

    let game = Game::load(include_bytes!(
        "../data/releases/0.2.0/black-only-duel.json"
    ))?;
    assert!(game.rules().black_only());
    assert_eq!(game.secret(0)?, "2461".parse()?);
    assert_eq!(
        game.rows(0)?,
        [Row::new("1234".parse()?, Feedback::new(1, 0))]
    );
    Ok(())
}
