//! `thinker solve`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Args, value_parser};

use super::common::interrupt::{self, Deferred};
use super::common::report::print_evaluation;
use super::common::{Console, Failure, LogArgs, RulesArgs, Threads, files};
use crate::messages::{Message, say};
use crate::{Control, MAX_CHECKPOINT_BYTES, Objective, Prover, Solution, SolveOptions};

#[derive(Args)]
pub struct SolveArgs {
    #[arg(long, default_value = "average")]
    #[arg(value_parser = PossibleValuesParser::new(Objective::NAMES))]
    objective: String,
    #[arg(long, value_name = "N")]
    max_guesses: Option<u32>,
    #[arg(long)]
    consistent: bool,
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    log: LogArgs,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "UNITS")]
    work_limit: Option<u64>,
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

fn parse_seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(say::expected_seconds)
}

pub fn run(args: &SolveArgs, flags: &RulesArgs, console: &Console) -> Result<(), Failure> {
    let mut rules = flags.rules()?;
    let mut options = SolveOptions {
        objective: args.objective.parse()?,
        max_guesses: args.max_guesses,
        consistent: args.consistent,
        time_limit: args.time_limit,
        work_limit: args.work_limit,
        ..SolveOptions::default()
    };
    if let Some(megabytes) = args.memory_limit {
        options.memory_limit = megabytes.saturating_mul(1_000_000);
    }
    if let Some(path) = &args.from {
        let log = args.log.read(path, flags, &rules, console)?;
        (rules, options.rows) = (log.rules, log.rows);
    }
    let from = args.from.as_deref();
    let checkpoint = args.checkpoint.as_deref().map(files::literal);
    let file = files::output(args.output.as_deref(), from.into_iter().chain(checkpoint))?;
    files::output(checkpoint, from)?;
    interrupt::include_hangup();
    // An impatient second Ctrl-C must not lose what the first one keeps.
    let _deferred = Deferred::begin();
    let (prover, kept) = console.watch(args.threads, |control| {
        let mut prover = Prover::new(&rules, &options, control)?;
        if let Some(path) = checkpoint.filter(|path| path.exists()) {
            files::read(path, MAX_CHECKPOINT_BYTES, |kept| {
                prover.resume(kept, &mut Control::new())
            })?;
        }
        let kept = prove(&mut prover, checkpoint, control);
        Ok::<_, Failure>((prover, kept))
    })?;
    let solution = match prover.solution() {
        Ok(solution) => solution,
        Err(error) => return kept.and(Err(error.into())),
    };
    // Neither a closed pipe nor a full disk may cost the rest of a long search's result.
    let written = file.map(|path| files::write(path, &solution.tree.try_save()?));
    let printed = match args.output.as_deref().is_some_and(files::is_stream) {
        true => console.write(&solution.tree.try_save()?),
        false => print_solution(console, &solution),
    };
    kept.and(written.transpose()).and(printed)
}

fn prove(
    prover: &mut Prover,
    checkpoint: Option<&Path>,
    control: &mut Control,
) -> Result<(), Failure> {
    loop {
        let stopped = prover.advance(control)?;
        if let Some(path) = checkpoint {
            files::write(path, &prover.checkpoint()?)?;
        }
        if stopped {
            return Ok(());
        }
    }
}

fn print_solution(console: &Console, solution: &Solution) -> Result<(), Failure> {
    let (language, tree, bound) = (console.language, &solution.tree, solution.lower_bound);
    if console.json {
        return console.print(solution.to_json());
    }
    let first = tree.rules().format(tree.root().guess);
    let name = say::start_with(first).text(language);
    print_evaluation(console, &name, tree.rules(), &solution.evaluation)?;
    let measure = match solution.objective {
        Objective::Worst => say::worst_case_measure(),
        _ => say::total_measure(),
    };
    console.print(match solution.proven {
        true => say::proven(measure),
        false => say::not_proven(measure, bound),
    })
}
