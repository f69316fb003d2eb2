//! The commands, and the options that they share. Each command keeps its own beside its code.

use std::num::NonZero;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser};
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;

use super::language::Language;
use super::{analysis, assist, play, puzzle};
use crate::{Error, MAX_THREADS, Result, Rules, Setup, Strategy};

/// Play and solve Thinker, Mastermind and Bulls and Cows
///
/// Without a command, it starts a duel against the computer.
#[derive(Parser)]
#[command(name = "thinker", bin_name = "thinker", version, max_term_width = 100)]
#[command(after_long_help = "\
    Exit status: 0 done; 1 the answer is no; 2 bad input; 3 no answer within the limit; \
    130 interrupted.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub play: play::PlayArgs,

    /// Print JSON instead of text for people
    #[arg(long, global = true, help_heading = "Output")]
    pub json: bool,

    /// The language of messages [default: by locale]
    #[arg(long, global = true, ignore_case = true, help_heading = "Output")]
    pub lang: Option<Language>,

    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play against the computer, against a person or alone (the default)
    Play(play::PlayArgs),
    /// Suggest guesses in a game played elsewhere, and find rows that were scored wrongly
    Assist(assist::AssistArgs),
    /// Judge each guess in a log or a saved game
    Review(assist::ReviewArgs),
    /// Make a puzzle: a few scored rows with exactly one solution
    Puzzle(puzzle::PuzzleArgs),
    /// Score a guess against a secret
    Score(analysis::ScoreArgs),
    /// Play a strategy against every secret
    Evaluate(analysis::EvaluateArgs),
    /// Set strategies side by side, with their odds in a duel
    Compare(analysis::CompareArgs),
    /// Search for the best strategy
    Solve(analysis::SolveArgs),
    /// Check a strategy file against every secret, or export it
    Verify(analysis::VerifyArgs),
    /// Print the manual page
    Man,
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read the script
        shell: Shell,
    },
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// The rules to start from [default: thinker]
    #[arg(long, global = true, value_name = "PRESET")]
    #[arg(value_parser = PossibleValuesParser::new(Rules::PRESETS))]
    game: Option<String>,

    /// Pegs in a code, 1 to 10
    #[arg(long, global = true, value_name = "N")]
    pegs: Option<u32>,

    /// Colors to choose from, 2 to 16
    #[arg(long, global = true, value_name = "N")]
    colors: Option<u32>,

    /// Allow repeated colors in secrets and guesses
    #[arg(long, global = true, conflicts_with = "no_repeats")]
    repeats: bool,

    /// Forbid repeated colors
    #[arg(long, global = true)]
    no_repeats: bool,

    /// Allow repeated colors in guesses, even if secrets have none
    #[arg(long, global = true)]
    repeat_guesses: bool,

    /// Forbid codes that start with 0, in Bulls and Cows
    #[arg(long, global = true)]
    no_leading_zero: bool,

    /// A letter for each color (RGBYOP), or names with commas
    #[arg(long, global = true)]
    symbols: Option<String>,

    /// Guesses that each player has, or 0 for no limit
    #[arg(long, global = true, value_name = "N")]
    tries: Option<u32>,
}

impl RulesArgs {
    /// The rules that the flags describe.
    pub fn rules(&self) -> Result<Rules> {
        self.applied_to(&Rules::default())
    }

    /// As [`Self::rules`], but starting from the rules of the first tree among `strategies`.
    pub fn suiting<'a>(&self, strategies: impl IntoIterator<Item = &'a Strategy>) -> Result<Rules> {
        let base = strategies.into_iter().find_map(|strategy| match strategy {
            Strategy::Tree(tree) => Some(tree.rules().clone()),
            _ => None,
        });
        self.applied_to(&base.unwrap_or_default())
    }

    /// As [`Self::rules`], but starting from `base` unless a preset is named.
    pub fn applied_to(&self, base: &Rules) -> Result<Rules> {
        let mut setup = Setup::from(match &self.game {
            Some(name) => Rules::preset(name)?,
            None => base.clone(),
        });
        if let Some(symbols) = &self.symbols {
            setup.symbols = Setup::split_symbols(symbols);
            setup.colors = setup.symbols.len() as u32;
        }
        setup.pegs = self.pegs.unwrap_or(setup.pegs);
        setup.colors = self.colors.unwrap_or(setup.colors);
        // The parser misses this conflict when the command's name stands between the two.
        if self.repeats && self.no_repeats {
            let conflict = "--repeats cannot be used with --no-repeats";
            return Err(Error::InvalidArgument(conflict.into()));
        }
        if self.no_leading_zero && setup.first_color != 0 {
            let cause = "--no-leading-zero needs colors that start at 0: add --game bulls-and-cows";
            return Err(Error::InvalidArgument(cause.into()));
        }
        if self.repeats || self.no_repeats {
            (setup.repeats, setup.repeat_guesses) = (self.repeats, self.repeats);
        }
        setup.repeat_guesses |= self.repeat_guesses;
        setup.leading_zero &= !self.no_leading_zero;
        if let Some(tries) = self.tries {
            setup.tries = (tries != 0).then_some(tries);
        }
        setup.try_into()
    }
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct Threads {
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_THREADS as u64))]
    threads: Option<usize>,
}

impl Threads {
    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.unwrap_or_else(cores)
    }
}
