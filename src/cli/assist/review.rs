//! `thinker review`.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::finding::Finding;
use super::sheet::Sheet;
use crate::cli::args::{RulesArgs, Threads};
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::language::tr;
use crate::cli::{files, words};
use crate::encoding::decode_unicode;
use crate::{
    Error, Game, MAX_LOG_BYTES, MAX_SAVE_BYTES, Player, Result, Row, RowReview, Rules, read_log,
};

#[derive(Args)]
pub struct ReviewArgs {
    /// A log or a saved game, or - for the standard input
    file: PathBuf,

    #[command(flatten)]
    threads: Threads,
}

enum Source {
    Log(Vec<Row>),
    Saved(Box<Game>),
}

impl Source {
    /// Only what starts as JSON may be as large as a saved game.
    fn limit(head: &[u8]) -> usize {
        // Byte-order marks and the high bytes of UTF-16 are not graphic.
        match head.iter().find(|byte| byte.is_ascii_graphic()) {
            Some(b'{') => MAX_SAVE_BYTES,
            _ => MAX_LOG_BYTES,
        }
    }

    /// A saved game is one JSON object. A log may start with one too, but then it is a row.
    fn read(rules: &Rules, bytes: &[u8]) -> Result<Self> {
        let text = decode_unicode(bytes).unwrap_or_default();
        let first = text.trim_start().lines().next().unwrap_or_default();
        if first.starts_with('{') && rules.parse_row(first).is_err() {
            Game::load(bytes).map(|game| Self::Saved(game.into()))
        } else {
            read_log(rules, bytes).map(Self::Log)
        }
    }
}

pub fn review(args: &ReviewArgs, flags: &RulesArgs, console: &Console) -> Result<(), Failure> {
    let rules = flags.rules()?;
    match files::read_by_kind(&args.file, Source::limit, |bytes| {
        Source::read(&rules, bytes)
    })? {
        Source::Log(rows) => review_sheet(&Sheet::new(rules, &rows), args.threads, console),
        Source::Saved(game) => review_game(&game, flags, args.threads, console),
    }
}

/// Reviews the rows that count. If nothing fits them, it says which may be wrong.
pub fn review_sheet(sheet: &Sheet, threads: Threads, console: &Console) -> Result<(), Failure> {
    let (rules, rows) = (&sheet.rules, sheet.rows());
    match console.watch(threads, |control| crate::review(rules, &rows, control)) {
        Ok(reviews) if console.json => console.print_json(&to_json(&reviews)),
        Ok(reviews) if rows.len() < sheet.lines.len() => {
            let table = describe(rules, &reviews, console);
            console.print(tr!(
                console.language,
                "Without the ignored rows, numbered anew:\n{table}",
                "Без пропущенных рядов, с новыми номерами:\n{table}"
            ))
        }
        Ok(reviews) => console.print(describe(rules, &reviews, console)),
        Err(Error::Contradiction(diagnosis)) => {
            super::report(sheet, &Finding::contradiction(sheet, *diagnosis), console)
        }
        Err(error) => Err(error.into()),
    }
}

fn review_game(
    game: &Game,
    flags: &RulesArgs,
    threads: Threads,
    console: &Console,
) -> Result<(), Failure> {
    let language = console.language;
    let rules = flags.applied_to(game.rules())?;
    if !rules.same_codes(game.rules()) {
        let saved = words::rules(language, game.rules());
        return Err(Failure::Usage(tr!(
            language,
            "the saved game has its own rules: {saved}",
            "у сохранённой игры свои правила: {saved}"
        )));
    }
    let (mut objects, mut texts) = (Vec::new(), Vec::new());
    for (seat, player) in game.players().iter().enumerate() {
        let reviews = console.watch(threads, |control| game.review(seat, control))?;
        let number = seat + 1;
        let heading = match player {
            Player::Computer(strategy) => tr!(
                language,
                "The computer ({strategy})",
                "Компьютер ({strategy})"
            ),
            _ => tr!(language, "Player {number}", "Игрок {number}"),
        };
        texts.push(format!(
            "{heading}\n{}",
            describe(&rules, &reviews, console)
        ));
        objects.push(to_json(&reviews));
    }
    match console.json {
        true => console.print_json(&json!({"seats": objects})),
        false => console.print(texts.join("\n\n")),
    }
}

fn describe(rules: &Rules, reviews: &[RowReview], console: &Console) -> String {
    match reviews {
        [] => tr!(console.language, "No guesses yet.", "Ходов пока нет."),
        _ => words::review(console.language, rules, reviews).join("\n"),
    }
}

fn to_json(reviews: &[RowReview]) -> Value {
    json!({
        "rows": reviews,
        "guesses_lost": reviews.iter().fold(0.0, |sum, review| sum + review.guesses_lost),
        "exact": reviews.iter().all(|review| review.exact),
    })
}
