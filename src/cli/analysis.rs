//! `thinker score`, `evaluate`, `compare`, `solve` and `verify`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::args::{RulesArgs, Threads};
use super::console::Console;
use super::failure::Failure;
use super::language::{Language, tr};
use super::report::{caveats, evaluation_json, evaluation_text, table};
use super::{files, words};
use crate::encoding::excerpt;
use crate::{EvaluateOptions, Evaluation, MAX_TREE_BYTES, Opening, Rules, Strategy, Tree};

#[derive(Args)]
pub struct ScoreArgs {
    /// The hidden code
    secret: String,
    /// The code that was tried
    guess: String,
}

pub fn score(args: &ScoreArgs, rules: &RulesArgs, console: &Console) -> Result<(), Failure> {
    let rules = rules.rules()?;
    let (secret, guess) = (
        rules.parse_secret(&args.secret)?,
        rules.parse_guess(&args.guess)?,
    );
    let feedback = rules.score(secret, guess)?;
    match console.json {
        true => console.print_json(&feedback),
        false => console.print(words::feedback(console.language, feedback)),
    }
}

#[derive(Args)]
pub struct EvaluateArgs {
    #[arg(long, default_value = "original", help = strategy_help("The strategy"))]
    strategy: String,

    /// Open every game with this guess, or try all openings
    #[arg(long, value_name = "CODE|all")]
    opening: Option<String>,

    /// Draw the strategy's random choices afresh for each secret, from this seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    threads: Threads,
}

pub fn strategy_help(what: &str) -> String {
    format!("{what}: {}, or a strategy file", Strategy::NAMES.join(", "))
}

pub fn evaluate(args: &EvaluateArgs, rules: &RulesArgs, console: &Console) -> Result<(), Failure> {
    let strategy = files::strategy(&args.strategy)?;
    let rules = rules.suiting([&strategy])?;
    let options = EvaluateOptions {
        opening: match args.opening.as_deref() {
            None => Opening::Own,
            Some("all") => Opening::All,
            Some(code) => Opening::Code(rules.parse_guess(code)?),
        },
        seed: args.seed,
    };
    let evaluation = console.watch(args.threads, |control| {
        crate::evaluate(&rules, &strategy, &options, control)
    })?;
    print_evaluation(console, &args.strategy, &rules, &evaluation)
}

fn print_evaluation(
    console: &Console,
    name: &str,
    rules: &Rules,
    evaluation: &Evaluation,
) -> Result<(), Failure> {
    if console.json {
        return console.print_json(&evaluation_json(evaluation));
    }
    let board = words::rules(console.language, rules);
    console.print(format!("{}: {board}", excerpt(name, 200)))?;
    console.print(evaluation_text(console.language, evaluation))
}

#[derive(Args)]
pub struct CompareArgs {
    #[arg(value_name = "STRATEGY", default_values = Strategy::LEVELS)]
    #[arg(help = strategy_help("Each strategy"))]
    strategies: Vec<String>,

    #[command(flatten)]
    threads: Threads,
}

pub fn compare(args: &CompareArgs, rules: &RulesArgs, console: &Console) -> Result<(), Failure> {
    let strategies = args.strategies.iter().map(|name| files::strategy(name));
    let strategies = strategies.collect::<Result<Vec<_>, _>>()?;
    let rules = rules.suiting(&strategies)?;
    let evaluations = console.watch(args.threads, |c| crate::compare(&rules, &strategies, c))?;
    let names = args.strategies.iter().map(|name| excerpt(name, 200));
    let entries: Vec<_> = names.zip(evaluations).collect();
    match console.json {
        true => console.print_json(&comparison_json(&rules, &entries)),
        false => console.print(comparison_text(console.language, &rules, &entries)),
    }
}

fn comparison_json(rules: &Rules, entries: &[(String, Evaluation)]) -> Value {
    let entry = |(name, ours): &(String, Evaluation)| {
        let odds = entries.iter().map(|(against, theirs)| {
            let odds = ours.odds(theirs, rules.tries());
            json!({"against": against, "win": odds.win, "draw": odds.draw, "loss": odds.loss})
        });
        let mut object = evaluation_json(ours);
        object["strategy"] = json!(name);
        object["odds"] = odds.collect();
        object
    };
    json!({"strategies": entries.iter().map(entry).collect::<Value>()})
}

fn comparison_text(language: Language, rules: &Rules, entries: &[(String, Evaluation)]) -> String {
    let row = |label: String, cell: &dyn Fn(&Evaluation) -> String| {
        let cells = entries.iter().map(|(_, evaluation)| cell(evaluation));
        [label].into_iter().chain(cells).collect::<Vec<_>>()
    };
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let header = |label: String| {
        let names = entries.iter().map(|(name, _)| name.clone());
        [label].into_iter().chain(names).collect::<Vec<_>>()
    };

    let mut figures = vec![
        header(String::new()),
        row(tr!(language, "mean", "в среднем"), &|e| {
            format!("{:.4}", e.mean())
        }),
        row(tr!(language, "worst", "худший случай"), &|e| {
            e.worst().to_string()
        }),
    ];
    let longest = entries.iter().map(|(_, e)| e.worst()).max().unwrap_or(0);
    for index in 0..longest {
        figures.push(row(words::guesses(language, index as u64 + 1), &|e| {
            let games = e.histogram.get(index);
            games.map_or("-".into(), |&games| {
                percent(games as f64 / e.secrets() as f64)
            })
        }));
    }

    let duel_header = tr!(
        language,
        "duel|against|win|draw|loss",
        "дуэль|против|победа|ничья|поражение"
    );
    let mut duels = vec![duel_header.split('|').map(String::from).collect::<Vec<_>>()];
    for (index, (name, ours)) in entries.iter().enumerate() {
        for (against, theirs) in &entries[..index] {
            let chances = ours.odds(theirs, rules.tries()).chances().map(percent);
            duels.push(
                [name.clone(), against.clone()]
                    .into_iter()
                    .chain(chances)
                    .collect(),
            );
        }
    }

    let mut lines = vec![words::rules(language, rules)];
    lines.extend(table(&figures, "<"));
    if duels.len() > 1 {
        lines.push(String::new());
        lines.extend(table(&duels, "<<"));
    }
    for (name, evaluation) in entries {
        let caveats = caveats(language, evaluation);
        lines.extend(caveats.iter().map(|caveat| format!("{name}: {caveat}.")));
    }
    lines.join("\n")
}

#[derive(Args)]
pub struct VerifyArgs {
    /// The strategy file, or - for the standard input
    file: PathBuf,

    /// Print the checked tree in this form, in place of its figures
    #[arg(long, value_name = "FORM", conflicts_with = "json")]
    export: Option<Export>,

    /// Write the export to this file
    #[arg(long, short, value_name = "FILE", requires = "export")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Export {
    /// A graph for Graphviz
    Dot,
    /// An indented list for people
    Text,
}

pub fn verify(args: &VerifyArgs, rules: &RulesArgs, console: &Console) -> Result<(), Failure> {
    let tree = files::read(&args.file, MAX_TREE_BYTES, Tree::load)?;
    let asked = rules.applied_to(tree.rules())?;
    if !asked.same_codes(tree.rules()) {
        let found = words::rules(console.language, tree.rules());
        let asked = words::rules(console.language, &asked);
        return Err(Failure::Usage(tr!(
            console.language,
            "the strategy is for {found}, not for {asked}",
            "стратегия сделана для правил «{found}», а не «{asked}»"
        )));
    }
    let evaluation = console.watch(Threads::default(), |control| tree.verify(control))?;
    let export = match args.export {
        Some(Export::Dot) => tree.to_dot(),
        Some(Export::Text) => tree.to_text(),
        None => {
            let name = tr!(console.language, "Cracks every code", "Отгадывает все коды");
            return print_evaluation(console, &name, tree.rules(), &evaluation);
        }
    };
    match &args.output {
        Some(path) => files::write(path, export.as_bytes()),
        None => console.write(export.as_bytes()),
    }
}
