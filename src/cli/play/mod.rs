//! `thinker play`: one session, shown as a board or as plain lines.

mod board;
mod home;
mod lines;
mod narration;
mod session;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;

use crate::cli::common::{Console, Failure, RulesArgs, Threads, files};
use crate::messages::say;
use crate::{Game, Player, Strategy, random_seed};
use home::Home;
use session::{Session, Start};

#[derive(Args, Default, PartialEq)]
pub struct PlayArgs {
    #[arg(long, alias = "strategy", group = "opponent")]
    level: Option<String>,
    #[arg(long, group = "opponent")]
    two_people: bool,
    #[arg(long, group = "opponent")]
    solo: bool,
    #[arg(long, value_name = "FILE", group = "opponent", conflicts_with = "seed")]
    resume: Option<Option<PathBuf>>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    exact: bool,
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &PlayArgs, rules: &RulesArgs, console: &Console) -> Result<(), Failure> {
    if console.json {
        return Err(say::play_has_no_json().into());
    }
    let has_rules = *rules != RulesArgs::default();
    let has_opponent = args.level.is_some() || args.two_people || args.solo;
    let start = match args.resume {
        Some(_) if has_rules => return Err(say::resumed_game_has_rules().into()),
        Some(_) => Start::Resumed,
        None if has_rules || has_opponent || args.seed.is_some() => Start::Chosen,
        None => Start::Bare,
    };
    let is_live = io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut session = Session::new(game(args, rules)?, console.language, Home::find(), is_live);
    match &args.resume {
        Some(Some(file)) => session.open(file)?,
        Some(None) => session.resume(None)?,
        None if is_live && start == Start::Bare => session.recall_settings(),
        None => {}
    }
    if args.exact {
        session.game.set_exact(true);
    }

    let has_cursor = is_live && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let played = match has_cursor && !args.plain {
        true => board::run(&mut session, args.threads, start),
        false => lines::run(&mut session, args.threads, start, console, has_cursor),
    };
    // An interrupted game is left in order too.
    let farewell = session.farewell();
    played.and_then(|()| farewell.map_or(Ok(()), |text| console.print(text)))
}

/// The game that the flags describe.
fn game(args: &PlayArgs, rules: &RulesArgs) -> Result<Game, Failure> {
    let level = args.level.as_deref().map(files::strategy).transpose()?;
    let rules = rules.suiting(&level)?;
    let opponent = match level {
        _ if args.solo => None,
        _ if args.two_people => Some(Player::Person),
        level => Some(Player::Computer(level.unwrap_or(Strategy::Original))),
    };
    let seed = args.seed.unwrap_or_else(random_seed);
    Ok(Game::new(&rules, Player::Person, opponent, seed)?)
}
