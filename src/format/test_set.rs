//! A test set as a file: one code on each line.

use super::encoding::decode_unicode;
use crate::analysis::MAX_TEST_SET;
use crate::base::{Error, Result, check_limit, try_collect};
use crate::board::{Code, Rules, is_separator, same_ignoring_case};
use crate::messages::say;

/// The largest file of secrets: 64 bytes for each.
pub(crate) const MAX_TEST_SET_BYTES: usize = 64 * MAX_TEST_SET as usize;
/// What a spreadsheet or a data frame may call the column.
const HEADERS: [&str; 6] = ["secret", "secrets", "code", "codes", "секрет", "код"];

/// Reads legal secrets. It skips empty lines, comments and the column's name, and refuses any
/// other line: a test set that lost a secret unnoticed would give other figures.
pub(crate) fn read_test_set(rules: &Rules, bytes: &[u8]) -> Result<Vec<Code>> {
    let text = decode_unicode(bytes).ok_or_else(|| Error::malformed(say::test_set_encoding()))?;
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let cells = lines.filter_map(|(line, text)| Some((line, cell(rules, text)?)));
    let size = cells.clone().count() as u64;
    check_limit(size, MAX_TEST_SET, say::large_test_set)?;
    try_collect(cells.map(|(line, cell)| rules.parse_secret(cell).map_err(|it| it.at_line(line))))
}

/// A line without its comment and its quotes, or `None` if it is to be skipped.
fn cell<'t>(rules: &Rules, line: &'t str) -> Option<&'t str> {
    let is_free = |mark: char| !rules.setup().symbols.iter().any(|it| it.contains(mark));
    let text = match line.split_once('#') {
        // A spreadsheet's `#N/A` is no comment.
        Some((text, rest)) if is_free('#') && !rest.starts_with(char::is_alphanumeric) => text,
        _ => line,
    };
    let cell = text.trim_matches(|c| is_separator(c) || "\"'`=\u{feff}".contains(c) && is_free(c));
    // A name after an empty cell stands beside row numbers, which would pass for pegs.
    let is_header = HEADERS.iter().any(|name| same_ignoring_case(name, cell))
        && !text.starts_with([',', ';', '\t'])
        && rules.parse_secret(cell).is_err();
    (!cell.is_empty() && !is_header).then_some(cell)
}
