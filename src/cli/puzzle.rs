//! `thinker puzzle`.

use clap::{Args, value_parser};
use serde_json::json;

use super::common::rules::{flags, quoted};
use super::common::table::table;
use super::common::{Console, Failure, RulesArgs, Threads, words};
use crate::messages::say;
use crate::{Code, Language, Puzzle, Puzzles, Rules, random_seed};

#[derive(Args)]
pub struct PuzzleArgs {
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    count: u32,
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    #[arg(long)]
    solution: bool,
    #[arg(long, value_name = "CODE", requires = "seed", conflicts_with_all = ["count", "solution"])]
    answer: Option<String>,
}

pub fn run(args: &PuzzleArgs, rules: &RulesArgs, console: &Console) -> Result<(), Failure> {
    let rules = rules.rules()?;
    let answer = args.answer.as_ref().map(|text| rules.parse_secret(text));
    let answer = answer.transpose()?;
    let mut puzzles = Puzzles::new(&rules, args.seed.unwrap_or_else(random_seed), args.rows)?;
    for index in (0..args.count).take_while(|_| !console.is_unread()) {
        let puzzle = console.watch(Threads::default(), |c| puzzles.make(c))?;
        if let Some(answer) = answer {
            check(&rules, &puzzle, answer, console)?;
        } else if console.json {
            console.print(puzzle.to_json(&rules))?;
        } else {
            let gap = if index == 0 { "" } else { "\n" };
            let text = describe(console.language, &rules, &puzzle, args);
            console.print(format!("{gap}{text}"))?;
        }
    }
    Ok(())
}

fn describe(language: Language, rules: &Rules, puzzle: &Puzzle, args: &PuzzleArgs) -> String {
    let seed = puzzle.seed;
    let mut lines = vec![say::puzzle_title(seed, words::board(rules)).text(language)];
    let cells = puzzle.rows.iter().map(|row| {
        let feedback = rules.describe_feedback(row.feedback).text(language);
        vec![rules.format(row.guess), feedback]
    });
    lines.extend(table(&cells.collect::<Vec<_>>(), "<<"));
    let solution = rules.format(puzzle.solution);
    let mut flags = flags(rules);
    flags.extend(args.rows.map(|rows| format!("--rows {rows}")));
    flags.push(format!("--seed {seed}"));
    lines.push(say::puzzle_difficulty(puzzle.difficulty).text(language));
    lines.push(match args.solution {
        true => say::puzzle_solution(solution).text(language),
        false => say::puzzle_check(quoted(&flags)).text(language),
    });
    lines.join("\n")
}

fn check(rules: &Rules, puzzle: &Puzzle, answer: Code, console: &Console) -> Result<(), Failure> {
    let misfit = rules.ruled_out_by(&puzzle.rows, answer);
    match misfit {
        _ if console.json => {
            console.print_json(&json!({"correct": misfit.is_none(), "ruled_out_by": misfit}))?;
        }
        Some(row) => console.print(say::answer_misfit(row))?,
        None => console.print(say::answer_correct())?,
    }
    misfit.map_or(Ok(()), |_| Err(Failure::No))
}
