//! Telling a title from a mistyped row. A doubtful line counts as a row: a title that is refused
//! costs the user a `#`, but a row that is skipped gives wrong advice.

use super::feedback::{BarePairs, read_counts};
use super::row::{Notation, Word};
use super::table::{cells, delimiter};
use super::words::{self, Order, is_key, is_number};
use crate::board::MAX_PEGS;

/// Whether a line that does not read as a row was probably meant as one.
pub fn resembles_row(notation: &Notation<'_>, line: &str) -> bool {
    let line = without_dates(line);
    let all = notation.words(&line);
    let words = notation.skip_label(&all);
    let pegs = notation.rules.pegs();
    let is_feedback = |text: &str| {
        read_counts(text, pegs, BarePairs::USUAL)
            .is_ok_and(|(black, white)| black.max(white) as usize <= pegs)
    };
    let is_count = |word: &Word<'_>| is_number(word.text) && word.text.len() <= 2;
    let unnumbered = &words[words.iter().take(1).filter(|word| is_count(word)).count()..];

    let only_numbers = !words.is_empty() && words.iter().all(|word| is_number(word.text));
    let starts_with_code =
        starts_with_code(notation, words) || starts_with_code(notation, unnumbered);
    let holds_code_and_more = (0..words.len()).any(|at| {
        let tail = words[at].after;
        is_nearly_code(notation, words[at].text) && tail.contains(|c: char| c.is_ascii_digit())
    });
    // "Game 12" ends in two digits, but not in feedback.
    let ends_in_feedback = (1..words.len()).rev().take(MAX_PEGS).any(|at| {
        is_feedback(words[at - 1].after) && !(at + 1 == words.len() && is_count(&words[at]))
    });
    only_numbers || starts_with_code || holds_code_and_more || ends_in_feedback
}

fn starts_with_code(notation: &Notation<'_>, words: &[Word<'_>]) -> bool {
    let pegs = notation.rules.pegs();
    let colors = words
        .iter()
        .take(pegs)
        .filter(|word| notation.is_color(word.text));
    2 * colors.count() > pegs
        || words
            .first()
            .is_some_and(|word| is_nearly_code(notation, word.text))
}

/// Whether one slip of the finger, or the wrong rules, could have made `word` of a code.
pub fn is_nearly_code(notation: &Notation<'_>, word: &str) -> bool {
    let is_peg = |c: &char| c.is_ascii_digit() || notation.is_color(c.encode_utf8(&mut [0; 4]));
    let (len, pegs) = (word.chars().count(), notation.rules.pegs());
    let good = word.chars().filter(is_peg).count();
    good >= 2 && good + 1 >= len && good + 1 >= pegs && len <= pegs + 1
}

/// `line` without dates and times such as 2024-05-12, 12.05.24 and 18:30.
fn without_dates(line: &str) -> String {
    let is_date = |word: &&str| {
        let word = word.trim_matches(|c: char| !c.is_ascii_digit());
        let parts: Vec<_> = word.split(['-', '.', '/', ':', 'T', '+']).collect();
        let lengths: Vec<_> = parts.iter().map(|part| part.len()).collect();
        parts.iter().all(|part| is_number(part))
            && matches!(
                lengths[..],
                [4, 2, 2, ..] | [1..=2, 1..=2, 2 | 4] | [1..=2, 2]
            )
    };
    let words = line.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let mut line = line.to_string();
    for date in words.filter(is_date) {
        line = line.replacen(date, " ", 1);
    }
    line
}

/// Whether `title` names white pegs before black ones, as "Cows and Bulls" does.
pub fn names_white_first(title: &str) -> bool {
    let keys: Vec<_> = words::words(title).filter(|word| is_key(word)).collect();
    let mut orders = keys
        .windows(2)
        .filter_map(|pair| Order::of(&pair[0], &pair[1]));
    orders.any(|order| order == Order::WhiteFirst)
}

/// Whether `title` has a name for each cell of `row`: a header, then, in words that we lack.
pub fn heads_columns(title: &str, row: &str) -> bool {
    let filled = |line: &str| {
        let cells = cells(line, delimiter(title));
        cells.iter().filter(|cell| !cell.is_empty()).count()
    };
    delimiter(title).is_some() && filled(title) >= 3 && filled(title) == filled(row)
}
