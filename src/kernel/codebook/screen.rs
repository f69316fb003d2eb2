//! The greatest fanout on each of many subsets of one set, mostly without a look at all guesses.
//!
//! A guess never makes more groups of a subset than of the whole set. So the guesses are lined up
//! by how many groups they make of the set, after its members, and a subset is scanned from the
//! front. After any line, no guess further on can beat the count of the next one in line. The few
//! first lines stay in the processor's cache, and are nearly always all that the search needs.

use std::collections::BTreeMap;
use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::fanout::{greatest_fanout, work_to_scan};
use super::layout::{Codebook, Guess, LINE, Line, Secret, ZEROS, score, store};
use super::split::Split;
use crate::base::{Result, reserve};
use crate::board::each_bit;

/// A scan of less work is quicker to repeat than to look up.
const MIN_REMEMBERED: usize = 150;

/// The scores of one set against its best guesses, worked out line by line as they are asked for.
#[derive(Default)]
pub(crate) struct Screen {
    /// The members of the set, and then the other guesses that are lined up so far.
    queue: Vec<Guess>,
    /// How many groups each of those others makes.
    counts: Vec<u8>,
    /// The guesses that make this many groups or more are lined up.
    level: u8,
    size: usize,
    /// How many groups the guess in each lane of the codebook makes.
    groups: Vec<u8>,
    spare_colors: u32,
    /// The columns of the lines with members.
    columns: Vec<Line>,
    /// For each line and member, the score in each lane.
    rows: Vec<Line>,
    /// How many lines have their rows.
    lines: usize,
    /// What long scans found, by their group and their lines. Many guesses split a small set alike.
    scans: BTreeMap<([u64; 2], usize, usize), u8>,
}

impl Screen {
    /// Starts on `set`. `groups` and `spare_colors` are those of [`Codebook::cost_guesses`].
    pub fn start(
        &mut self,
        codebook: &Codebook,
        set: &[Secret],
        groups: &[u8],
        spare_colors: u32,
    ) -> Result<()> {
        (self.size, self.spare_colors, self.lines) = (set.len(), spare_colors, 0);
        self.level = match codebook.consistent {
            true => 0,
            false => groups.iter().fold(0, |most, &count| count.max(most)) + 1,
        };
        self.groups.clear();
        self.groups.extend(groups);
        codebook.lanes.extend_to_all(&mut self.groups);
        self.counts.clear();
        self.scans.clear();
        self.columns.clear();
        self.queue.clear();
        let guess_of = |&secret: &Secret| codebook.cracks[usize::from(secret)];
        self.queue.extend(set.iter().map(guess_of));
        let lanes = self.member_lines() * LINE;
        self.line_up(codebook, lanes);
        let columns = (self.member_lines() + 1) * codebook.feature_count;
        reserve(&mut self.columns, columns)?;
        for line in self.queue.chunks(LINE).take(lanes / LINE) {
            codebook.lay_out(line.iter().copied(), &mut self.columns);
        }
        Ok(())
    }

    /// How many lines hold members.
    pub fn member_lines(&self) -> usize {
        self.size.div_ceil(LINE)
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// The columns of a line with members.
    #[inline(always)]
    pub(super) fn columns(&self, codebook: &Codebook, line: usize) -> &[Line] {
        &self.columns[line * codebook.feature_count..]
    }

    /// Works out the first `lines`, which include those with members, and returns the most groups
    /// that any later guess makes, 0 if there is none, and the work that it took. `None` if the
    /// rows would take over `max_bytes`.
    #[inline]
    pub fn extend(
        &mut self,
        codebook: &Codebook,
        lines: usize,
        max_bytes: usize,
    ) -> Option<(u8, usize)> {
        let work = lines.saturating_sub(self.lines) * (200 + self.size) * codebook.rules.pegs();
        let rows = lines * self.size;
        if work > 0 {
            let more = rows.saturating_sub(self.rows.len());
            if rows * LINE > max_bytes || self.rows.try_reserve(more).is_err() {
                return None;
            }
            self.rows.resize(self.rows.len() + more, ZEROS);
            self.line_up(codebook, lines * LINE);
            (self.lines..lines).for_each(|line| self.work_out(codebook, line));
            self.lines = lines;
        }
        let later = self.counts.get(lines * LINE - self.size);
        Some((*later.unwrap_or(&0), work))
    }

    /// How many lines hold the members, and all guesses that make at least the `groups` that
    /// [`Self::extend`] gave.
    #[inline]
    pub fn lines_with(&self, groups: Option<u8>) -> usize {
        let others = groups.map_or(0, |least| self.counts.partition_point(|&it| it >= least));
        (self.size + others).div_ceil(LINE)
    }

    fn work_out(&mut self, codebook: &Codebook, line: usize) {
        // The lines past those with members take turns in one more set of columns.
        let start = line.min(self.member_lines()) * codebook.feature_count;
        if line >= self.member_lines() {
            self.columns.truncate(start);
            let guesses = self.queue.iter().skip(line * LINE).copied();
            codebook.lay_out(guesses, &mut self.columns);
        }
        let (members, columns) = (&self.queue[..self.size], &self.columns[start..]);
        let rows = &mut self.rows[line * self.size..];
        dispatch!(codebook.level, simd => fill(simd, codebook, members, columns, rows));
    }

    /// The greatest fanout of the guesses in `lines` on one group of `split`, and the work that it
    /// took. No guess has a greater one than `most`.
    #[inline]
    pub fn best_fanout(
        &mut self,
        codebook: &Codebook,
        split: &Split,
        score: u8,
        lines: Range<usize>,
        most: u8,
    ) -> (u8, usize) {
        let (subset, size) = (split.group(score), split.sizes[usize::from(score)]);
        let work = work_to_scan(codebook, lines.len(), size);
        let key = subset.try_into().ok().filter(|_| work >= MIN_REMEMBERED);
        let key = key.map(|subset| (subset, lines.start, lines.end));
        if let Some(&found) = key.and_then(|key| self.scans.get(&key)) {
            return (found, MIN_REMEMBERED / 4);
        }
        let rows =
            self.rows[lines.start * self.size..lines.end * self.size].chunks_exact(self.size);
        let found = greatest_fanout(codebook, rows, subset, size, most);
        // Keep fewer scans than rows, so that the limit on rows bounds them too.
        if let Some(key) = key.filter(|_| self.scans.len() < self.rows.len()) {
            self.scans.insert(key, found);
        }
        (found, work)
    }

    /// Lines up guesses, a level at a time, until there are more than `lanes` or none is left.
    fn line_up(&mut self, codebook: &Codebook, lanes: usize) {
        while self.queue.len() <= lanes && self.level > 1 {
            self.level -= 1;
            dispatch!(codebook.level, simd => self.line_up_level(simd, codebook));
            self.counts.resize(self.queue.len() - self.size, self.level);
        }
    }

    #[inline(always)]
    fn line_up_level<S: Simd>(&mut self, simd: S, codebook: &Codebook) {
        let counts = self.groups.chunks_exact(S::u8s::LEN);
        for (counts, lanes) in counts.zip(codebook.lanes.all.chunks(S::u8s::LEN)) {
            let counts = S::u8s::from_slice(simd, counts);
            let at_level = counts.simd_eq(self.level).to_bitmask();
            for lane in each_bit(at_level).filter_map(|place| lanes.get(place)) {
                if lane.colors & self.spare_colors == 0 {
                    self.queue.push(lane.guess);
                }
            }
        }
    }
}

#[inline(always)]
fn fill<S: Simd>(
    simd: S,
    codebook: &Codebook,
    members: &[Guess],
    columns: &[Line],
    rows: &mut [Line],
) {
    for (&member, row) in members.iter().zip(rows) {
        for lane in (0..LINE).step_by(2 * S::u8s::LEN) {
            let scores = score(simd, codebook, columns, codebook.features(member), lane);
            store::<S>(scores, row, lane);
        }
    }
}
