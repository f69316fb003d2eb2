//! The interactive assistant: it takes a row or a command, and says what follows.

use std::path::Path;

use serde_json::json;

use super::finding::{Finding, list};
use super::keyboard::Keyboard;
use super::review::review_transcript;
use super::transcript::Transcript;
use crate::cli::common::console::Printable;
use crate::cli::common::{Console, Failure, Threads, files, words};
use crate::format::{Dialect, holds_only_rows, write_log};
use crate::messages::{Language, Message, say};
use crate::{Code, Control, ErrorKind, Feedback, MAX_LOG_BYTES, Notation, Row, Solver};

const MAX_LISTED: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Edit,
    Drop,
    Ignore,
    Undo,
    Rows,
    List,
    Review,
    Save,
    New,
    Help,
    Quit,
}

impl Command {
    /// The command that starts `line`, and what follows it.
    fn split(line: &str) -> Option<(Self, &str)> {
        let (word, rest) = split_word(line);
        let command = match word.to_lowercase().as_str() {
            "edit" | "исправить" => Self::Edit,
            "drop" | "удалить" => Self::Drop,
            "ignore" | "пропустить" => Self::Ignore,
            "undo" | "отменить" | "отмена" => Self::Undo,
            "rows" | "ряды" => Self::Rows,
            "list" | "коды" => Self::List,
            "review" | "разбор" => Self::Review,
            "save" | "сохранить" => Self::Save,
            "new" | "заново" => Self::New,
            "help" | "?" | "помощь" => Self::Help,
            "quit" | "q" | "exit" | "выход" => Self::Quit,
            _ => return None,
        };
        Some((command, rest))
    }

    fn takes_arguments(self) -> bool {
        matches!(self, Self::Edit | Self::Drop | Self::Ignore | Self::Save)
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

pub struct Session<'a> {
    console: &'a Console,
    language: Language,
    threads: Threads,
    /// A solver without rows.
    blank: &'a Solver,
    notation: Notation,
    transcript: Transcript,
    /// The transcript before each change.
    history: Vec<Transcript>,
    /// The guess that feedback alone is for.
    guess: Option<Code>,
    /// The last line, if it gave one count and the next may give the other. It is empty after a
    /// guess whose feedback is yet to come.
    half: Option<String>,
}

impl<'a> Session<'a> {
    pub fn new(
        transcript: Transcript,
        blank: &'a Solver,
        notation: Notation,
        threads: Threads,
        console: &'a Console,
    ) -> Self {
        Self {
            console,
            language: console.language,
            threads,
            blank,
            notation,
            transcript,
            history: Vec::new(),
            guess: None,
            half: None,
        }
    }

    /// Asks for lines until the user leaves, and first for the feedback of an `unanswered` guess.
    pub fn run(mut self, unanswered: Option<Code>) -> Result<(), Failure> {
        self.greet()?;
        self.show_all(self.transcript.clone())?;
        unanswered.map_or(Ok(()), |guess| self.ask(guess))?;
        let mut keyboard = Keyboard::new(self.console);
        while let Some(line) = keyboard.read_line()? {
            if line.is_empty() {
                continue;
            }
            // Under some symbols, a row may start with the name of a command.
            let (rules, word) = (&self.transcript.rules, split_word(&line).0);
            let is_row = rules.parse_color(word).is_some() || rules.parse_guess(word).is_ok();
            let is_row = is_row && rules.parse_row(&line).is_ok();
            let half = self.half.take();
            let outcome = match Command::split(&line).filter(|_| !is_row) {
                Some((Command::Quit, "")) => return Ok(()),
                Some((command, rest)) => self.obey(command, rest),
                None => self.enter(&line, half),
            };
            match outcome {
                Ok(()) | Err(Failure::No) => {}
                Err(Failure::Io(error)) => return Err(error.into()),
                Err(failure) => self.refuse(&failure)?,
            }
        }
        Ok(())
    }

    /// Prints text that is no finding.
    fn say(&self, text: impl Printable) -> Result<(), Failure> {
        let text = text.into_text(self.language);
        if self.console.json {
            return self.console.print_json(&json!({"message": text}));
        }
        self.console.print(text)
    }

    fn refuse(&self, failure: &Failure) -> Result<(), Failure> {
        let cause = failure.message(self.language);
        match self.console.json {
            true => self.console.print_json(&json!({"error": cause})),
            false => self.console.print(say::line_not_taken(cause)),
        }
    }

    fn greet(&self) -> Result<(), Failure> {
        if self.console.json {
            return Ok(());
        }
        let (board, row) = (words::board(&self.transcript.rules), self.example());
        self.console
            .print(say::assist_greeting(board, row, self.counts()))
    }

    /// A row that is legal under these rules.
    fn example(&self) -> String {
        let rules = &self.transcript.rules;
        let rising: Vec<u8> = (1..=rules.pegs() as u8).collect();
        let guess = rules.guess(&rising).ok().or_else(|| rules.guesses().next());
        let guess = guess.map(|guess| rules.format(guess)).unwrap_or_default();
        let black = u8::from(rules.pegs() > 2 || rules.black_only());
        format!("{guess} {}", self.typed(Feedback::new(black, 2 * black)))
    }

    /// Feedback as the user would type it.
    fn typed(&self, Feedback { black, white }: Feedback) -> String {
        match self.transcript.rules.black_only() {
            true => black.to_string(),
            false => format!("{black} {white}"),
        }
    }

    fn counts(&self) -> Message {
        match self.transcript.rules.black_only() {
            true => say::only_black(),
            false => say::black_then_white(),
        }
    }

    /// Adopts `transcript` and says what follows from it, below `echo`. A failure changes nothing.
    fn show(&mut self, mut echo: Vec<String>, transcript: Transcript) -> Result<(), Failure> {
        let finding = self.console.watch(self.threads, |control| {
            Finding::new(&transcript, self.blank, control)
        })?;
        (self.transcript, self.guess) = (transcript, finding.guess());
        if self.console.json {
            return self.console.print_json(&finding.to_json(&self.transcript));
        }
        echo.extend(finding.describe(&self.transcript, self.language));
        echo.extend(self.prompt(&finding));
        self.console.print(echo.join("\n"))
    }

    /// What the user can do next, where that is not plain.
    fn prompt(&self, finding: &Finding) -> Option<String> {
        Some(match finding {
            Finding::Open(_) if self.transcript.entries.is_empty() => {
                say::type_only_feedback().text(self.language)
            }
            Finding::Open(_) => return None,
            Finding::Cracked(_) => say::type_review().text(self.language),
            Finding::Contradiction(diagnosis) => {
                let fix = diagnosis
                    .suspects
                    .first()
                    .and_then(|suspect| Some((suspect.row, suspect.corrections.first()?.feedback)));
                let (row, feedback) = fix.unwrap_or_else(|| {
                    let row = diagnosis.sets.first().map_or(1, |set| set[0]);
                    (row, Feedback::new(0, 0))
                });
                say::type_a_correction(row, self.typed(feedback)).text(self.language)
            }
        })
    }

    /// Like [`Self::show`], and `undo` can take it back.
    fn change(&mut self, echo: Vec<String>, transcript: Transcript) -> Result<(), Failure> {
        let before = self.transcript.clone();
        self.show(echo, transcript)?;
        self.history.push(before);
        Ok(())
    }

    fn show_all(&mut self, transcript: Transcript) -> Result<(), Failure> {
        self.show(transcript.describe_all(self.language), transcript)
    }

    fn ask(&mut self, guess: Code) -> Result<(), Failure> {
        (self.guess, self.half) = (Some(guess), Some(String::new()));
        let rules = &self.transcript.rules;
        self.say(say::what_did_it_earn(rules.format(guess), self.counts()))
    }

    /// Takes a row, a guess whose feedback comes next, or that feedback.
    fn enter(&mut self, text: &str, half: Option<String>) -> Result<(), Failure> {
        let mut transcript = self.transcript.clone();
        // "Bulls: 1" and then "Cows: 2" are for one guess.
        let has_one_count = text.matches(|c: char| c.is_ascii_digit()).count() == 1;
        let first = half.as_ref().filter(|it| has_one_count && !it.is_empty());
        let dialect = Dialect::new(&transcript.rules, &self.notation);
        let whole = first.and_then(|first| dialect.lone_feedback(&format!("{first} {text}")).ok());
        match whole.zip(transcript.entries.last_mut()) {
            Some((feedback, entry)) => entry.row.feedback = feedback,
            None => match self.read(text)? {
                (Some(guess), None) => return self.ask(guess),
                (guess, feedback) => {
                    let row = guess.or(self.guess).zip(feedback);
                    let (guess, feedback) = row.ok_or_else(say::type_the_guess_too)?;
                    transcript.entries.push(Row::new(guess, feedback).into());
                }
            },
        }
        let echo = transcript.describe(transcript.entries.len(), self.language);
        self.change(vec![echo], transcript)?;
        // "1 bull" for a suggested guess is complete: "2 cows" would be for the next one.
        let is_pasted =
            half.is_some_and(|it| it.is_empty()) || text.starts_with(char::is_alphabetic);
        self.half = (has_one_count && is_pasted).then(|| text.into());
        Ok(())
    }

    /// A guess, its feedback or both. After a refused guess, feedback alone is for no guess at all.
    fn read(&mut self, text: &str) -> Result<(Option<Code>, Option<Feedback>), Failure> {
        let (rules, len) = (&self.transcript.rules, text.chars().count());
        let dialect = Dialect::new(rules, &self.notation);
        let not_a_row = match dialect.lone_row(text) {
            Ok((guess, feedback)) => return Ok((Some(guess), feedback)),
            Err(error) => error,
        };
        let error = match dialect.lone_feedback(text) {
            Ok(feedback) => return Ok((None, Some(feedback))),
            Err(error) => error,
        };
        let is_feedback = error.kind() == ErrorKind::Illegal || len <= 2;
        self.guess.take_if(|_| !is_feedback || rules.pegs() <= 2);
        Err(
            match text.chars().all(char::is_alphabetic) && rules.setup().symbols.is_empty() {
                _ if is_feedback => error.into(),
                true => say::no_assist_command().into(),
                false => not_a_row.into(),
            },
        )
    }

    fn obey(&mut self, command: Command, rest: &str) -> Result<(), Failure> {
        if !command.takes_arguments() && !rest.is_empty() {
            // It may be a line such as "New guess: 1234".
            self.guess = None;
            return Err(say::command_takes_nothing().into());
        }
        match command {
            Command::Edit | Command::Drop | Command::Ignore => self.alter(command, rest),
            Command::Undo => {
                let nothing = || Failure::from(say::no_change_to_undo());
                let transcript = self.history.last().ok_or_else(nothing)?.clone();
                self.show_all(transcript)?;
                self.history.pop();
                Ok(())
            }
            Command::Rows => self.show_all(self.transcript.clone()),
            Command::New => self.change(
                Vec::new(),
                Transcript::new(self.transcript.rules.clone(), &[]),
            ),
            Command::List => self.list(),
            Command::Review => review_transcript(&self.transcript, self.threads, self.console),
            Command::Save => self.save(rest),
            Command::Help | Command::Quit => self.help(),
        }
    }

    /// Edits, drops or ignores the row whose number starts `text`.
    fn alter(&mut self, command: Command, text: &str) -> Result<(), Failure> {
        let (number, rest) = split_word(text);
        let number = number.trim_end_matches(['.', ':']).parse().ok();
        let Some(number) = number.filter(|_| rest.is_empty() != (command == Command::Edit)) else {
            return Err(match command {
                Command::Edit => Failure::from(say::edit_takes_a_row()),
                _ => Failure::from(say::command_takes_a_row()),
            });
        };
        let mut transcript = self.transcript.clone();
        let line = transcript.entry_mut(number)?;
        match command {
            Command::Edit => {
                let (guess, feedback) = self.read(rest)?;
                let guess = guess.unwrap_or(line.row.guess);
                *line = Row::new(guess, feedback.unwrap_or(line.row.feedback)).into();
            }
            Command::Ignore => line.ignored = !line.ignored,
            _ => drop(transcript.entries.remove(number - 1)),
        }
        self.change(transcript.describe_all(self.language), transcript)
    }

    fn list(&self) -> Result<(), Failure> {
        let mut solver = self.blank.clone();
        if solver
            .record_all(&self.transcript.rows(), &mut Control::new())
            .is_err()
        {
            return Err(say::nothing_to_list().into());
        }
        let codes = self.console.watch(self.threads, |control| {
            solver.candidates(MAX_LISTED, control)
        })?;
        if self.console.json {
            return self.console.print_json(&json!({"codes": codes}));
        }
        let mut lines = list(&self.transcript.rules, &codes);
        if solver.count().value > MAX_LISTED as u64 {
            let all = words::count(solver.count());
            lines.push(say::first_of_the_codes(MAX_LISTED, all).text(self.language));
        }
        self.say(lines.join("\n"))
    }

    fn save(&self, name: &str) -> Result<(), Failure> {
        if name.is_empty() {
            return Err(say::save_takes_a_file().into());
        }
        let file = Path::new(name.trim_matches('"'));
        let (path, Transcript { rules, entries }) = (words::path(file), &self.transcript);
        if files::holds_other(file, MAX_LOG_BYTES, |bytes| holds_only_rows(rules, bytes)) {
            return Err(say::file_holds_more_than_rows(path).into());
        }
        let rows = entries.iter().map(|entry| (entry.row, !entry.ignored));
        files::write(file, write_log(rules, rows).as_bytes())?;
        self.say(say::log_saved(path))
    }

    fn help(&self) -> Result<(), Failure> {
        let row = self.example();
        self.say(say::assist_commands(row, self.counts()))
    }
}
