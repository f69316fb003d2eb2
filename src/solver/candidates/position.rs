//! The candidates that some rows leave: all of them when they are few, a sample when not.

use std::fmt;
use std::sync::Arc;

use super::fit::Search;
use super::grid::Grid;
use super::relabeling::Relabeling;
use crate::base::{Control, Result, Rng, Stream, check_limit, try_push, try_vec};
use crate::board::{Code, Colors, Count, Feedback, MAX_GROUPS, Row, Rules, all_colors, each_color};
use crate::kernel::Scorer;
use crate::messages::say;
use crate::solver::budget::{MAX_DRAWS, MAX_HELD, PROBE_DRAWS, SAMPLE_SIZE};

/// The most codes on a board that the computer plays.
pub const MAX_CODES: u64 = 1_000_000_000;
/// The most codes that one call returns.
pub const MAX_LISTED: u64 = 1 << 24;

/// Up to this many codes, searching in order beats choosing the colors first, and a grid.
const SMALL_BOARD: u64 = 1 << 17;
/// Work to draw or score one code.
const CODE_WORK: u64 = 16;

/// The candidates that would answer a guess with the same feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    /// Their answer.
    pub feedback: Feedback,
    /// How many they are.
    pub size: u64,
}

/// Some rows and the codes that fit them. It depends on nothing else, not even on the order in
/// which it learned of the rows, so that undo and loading never change a move.
#[derive(Clone)]
pub(crate) struct Position {
    rules: Rules,
    rows: Vec<Row>,
    count: Count,
    /// Every candidate in order, or a uniform sample. While there are no rows, the rules hold it.
    codes: Arc<Vec<Code>>,
    /// Stands in for `codes` while the first rows of a game leave too many to list quickly.
    grid: Option<Arc<Grid>>,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (&self.rules, &self.rows) == (&other.rules, &other.rows)
    }
}

impl Eq for Position {}

/// Leaves out the candidates, which may be a million.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (&self.rules, &self.rows).fmt(f)
    }
}

impl Position {
    /// Refuses a board that is too large for the computer.
    pub fn check_size(rules: &Rules) -> Result<()> {
        check_limit(rules.secret_count(), MAX_CODES, say::large_board)
    }

    /// The position after any legal rows. It may be empty.
    pub fn new(rules: &Rules, rows: &[Row], control: &mut Control) -> Result<Self> {
        Self::check_size(rules)?;
        let mut position = Self {
            rules: rules.clone(),
            rows: distinct(rows, 0).collect(),
            count: Count::exactly(rules.secret_count()),
            codes: Arc::default(),
            grid: None,
        };
        if !rows.is_empty() {
            let (count, codes) = position.list_or_sample(control)?;
            (position.count, position.codes) = (count, Arc::new(codes));
        }
        if position.rows.len() < rows.len() {
            position.rows = rows.to_vec();
        }
        Ok(position)
    }

    /// The position after further legal rows.
    pub fn after(&self, more: &[Row], control: &mut Control) -> Result<Self> {
        let rows = [&self.rows, more].concat();
        let news: Vec<_> = distinct(&rows, self.rows.len()).collect();
        if news.is_empty() {
            return Ok(Self {
                rows,
                ..self.clone()
            });
        }
        if let [row] = news[..]
            && let Some(grid) = self.grid_after(row)?
            && grid.len() <= MAX_HELD
        {
            return Ok(match grid.is_dense() {
                true => Self {
                    count: Count::exactly(grid.len()),
                    grid: Some(Arc::new(grid)),
                    ..self.narrowed(rows, Vec::new())
                },
                false => self.narrowed(rows, grid.list()?),
            });
        }
        if self.rows.is_empty() || !self.is_listed() {
            return Self::new(&self.rules, &rows, control);
        }
        let mut codes = self.lowest(usize::MAX, control)?;
        for row in news {
            control.spend(codes.len() as u64 * CODE_WORK)?;
            Scorer::new(&self.rules, row.guess).retain(&mut codes, row.feedback);
        }
        codes.shrink_to_fit();
        Ok(self.narrowed(rows, codes))
    }

    /// The candidates after one more row, where a grid is the quickest way to them.
    fn grid_after(&self, row: Row) -> Result<Option<Grid>> {
        let narrow = |grid: &Grid| grid.after(&self.rules, row);
        if self.rows.is_empty() && self.count.value > SMALL_BOARD {
            let all = Grid::new(self.rules.secret_space())?;
            return all.as_ref().map(narrow).transpose();
        }
        self.grid.as_deref().map(narrow).transpose()
    }

    /// The position after `row`, given the `candidates` that it leaves, in order.
    pub fn narrowed_by(&self, row: Row, candidates: Vec<Code>) -> Self {
        self.narrowed([self.rows(), &[row]].concat(), candidates)
    }

    /// The same position with its places and colors renamed, in a way that keeps codes legal.
    pub fn relabeled(&self, relabeling: &Relabeling) -> Result<Self> {
        let mut codes = try_vec(self.held()?.len())?;
        codes.extend(self.held()?.iter().map(|&code| relabeling.apply(code)));
        codes.sort_unstable();
        let relabel = |row: &Row| Row::new(relabeling.apply(row.guess), row.feedback);
        Ok(Self {
            count: self.count,
            ..self.narrowed(self.rows.iter().map(relabel).collect(), codes)
        })
    }

    fn narrowed(&self, rows: Vec<Row>, candidates: Vec<Code>) -> Self {
        Self {
            rules: self.rules.clone(),
            rows,
            count: Count::exactly(candidates.len() as u64),
            codes: Arc::new(candidates),
            grid: None,
        }
    }

    /// [`Self::codes`], once there are rows.
    fn held(&self) -> Result<&[Code]> {
        self.grid.as_deref().map_or(Ok(&self.codes), Grid::codes)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn count(&self) -> Count {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count.value == 0
    }

    /// Whether [`Self::codes`] gives every candidate.
    pub fn is_listed(&self) -> bool {
        self.count.exact && self.count.value <= MAX_HELD
    }

    /// Every candidate in order if they are few enough to hold, and otherwise a uniform sample.
    pub fn codes(&self, control: &mut Control) -> Result<&[Code]> {
        match (self.rows.is_empty(), self.is_listed()) {
            (false, _) => self.held(),
            (true, true) => self.rules.opening(|| self.lowest(usize::MAX, control)),
            (true, false) => self.rules.opening(|| Ok(self.sample(control)?.1)),
        }
    }

    /// Whether `code` can be the secret.
    pub fn contains(&self, code: Code) -> bool {
        self.rules.ruled_out_by(&self.rows, code).is_none() && self.rules.secret(&code).is_ok()
    }

    /// The lowest `limit` candidates, in order.
    pub fn lowest(&self, limit: usize, control: &mut Control) -> Result<Vec<Code>> {
        let expected = self.count.value.min(limit as u64);
        check_limit(expected, MAX_LISTED, say::long_list)?;
        let mut codes = try_vec(expected as usize)?;
        if self.rows.is_empty() {
            codes.extend(self.rules.secrets().take(limit));
        } else if self.is_listed() {
            codes.extend_from_slice(&self.held()?[..expected as usize]);
        } else if limit > 0 {
            self.search(control, gather(&mut codes, limit)).in_order()?;
        }
        Ok(codes)
    }

    /// Visits every candidate in order and in batches, however many there are.
    pub fn for_each_batch(
        &self,
        control: &mut Control,
        mut visit: impl FnMut(&[Code], &mut Control) -> Result<()>,
    ) -> Result<()> {
        const BATCH: usize = 1 << 14;
        if self.is_listed() {
            return self
                .codes(control)?
                .chunks(BATCH)
                .try_for_each(|batch| visit(batch, control));
        }
        let mut batch = Vec::new();
        let search = self.search(control, |code, control| {
            if batch.len() == BATCH {
                visit(&batch, control)?;
                batch.clear();
            }
            batch.push(code);
            Ok(true)
        });
        search.in_order()?;
        visit(&batch, control)
    }

    /// Counts the candidates one by one if need be.
    pub fn exact_count(&self, control: &mut Control) -> Result<u64> {
        if self.count.exact {
            return Ok(self.count.value);
        }
        let mut count = 0;
        self.for_each_batch(control, |batch, control| {
            count += batch.len() as u64;
            control.advance(batch.len() as u64);
            Ok(())
        })?;
        Ok(count)
    }

    /// The groups into which `guess` splits the candidates, sorted by feedback, and whether their
    /// sizes are exact. Unless told to `count_all`, it estimates them from the sample where the
    /// candidates are not listed, and may then miss a small group.
    pub fn groups(
        &self,
        guess: Code,
        count_all: bool,
        control: &mut Control,
    ) -> Result<(Vec<Group>, bool)> {
        let (scorer, mut sizes) = (Scorer::new(&self.rules, guess), [0; MAX_GROUPS]);
        let mut add = |codes: &[Code], control: &mut Control| {
            codes
                .iter()
                .for_each(|code| sizes[scorer.score(code).index()] += 1);
            control.spend(codes.len() as u64 * CODE_WORK)
        };
        if count_all && !self.is_listed() {
            self.for_each_batch(control, add)?;
        } else {
            let codes = self.codes(control)?;
            add(codes, control)?;
            sizes = sizes.map(|size| size * self.count.value / codes.len().max(1) as u64);
            // Only the guess itself wins. A sample would miss it, or take it for thousands of codes.
            sizes[Feedback::indexes(guess.len()) - 1] = self.contains(guess).into();
        }
        let filled = sizes.into_iter().enumerate().filter(|&(_, size)| size > 0);
        let group = |(index, size)| Group {
            feedback: Feedback::from_index(index),
            size,
        };
        let mut groups: Vec<_> = filled.map(group).collect();
        groups.sort_by_key(|group| group.feedback);
        Ok((groups, count_all || self.is_listed()))
    }

    /// For each place, the colors that some candidate has there.
    pub fn possible_colors(&self, control: &mut Control) -> Result<Vec<Colors>> {
        let space = self.rules.secret_space();
        let mut places = vec![0; space.pegs];
        let note = |places: &mut [Colors], code: Code| {
            for (colors, peg) in places.iter_mut().zip(code.iter()) {
                *colors |= 1 << peg;
            }
        };
        for &code in self.codes(control)? {
            note(&mut places, code);
        }
        // What a sample lacks may only be rare, so search for it.
        for place in (0..space.pegs).filter(|_| !self.is_listed()) {
            for color in each_color(all_colors(&space) & !places[place]) {
                let search = self.search(control, |code, _| {
                    note(&mut places, code);
                    Ok(false)
                });
                search.pinned(place, color).by_color_counts()?;
            }
        }
        Ok(places)
    }

    /// A candidate drawn at random. The position must not be empty.
    pub fn draw(&self, rng: &mut Rng) -> Code {
        match &self.grid {
            Some(grid) => grid.get(rng.index(grid.len() as usize)),
            None if self.rows.is_empty() => self.rules.random_secret(rng),
            None => self.codes[rng.index(self.codes.len())],
        }
    }

    fn search<'a, 'c, V>(&'a self, control: &'a mut Control<'c>, visit: V) -> Search<'a, 'c, V>
    where
        V: FnMut(Code, &mut Control) -> Result<bool>,
    {
        Search::new(self.rules.secret_space(), &self.rows, control, visit)
    }

    /// Lists the candidates if they are few enough, and otherwise samples them.
    fn list_or_sample(&self, control: &mut Control) -> Result<(Count, Vec<Code>)> {
        let board = self.rules.secret_count();
        let (estimate, sample) = match board <= MAX_HELD {
            true => (0, Vec::new()),
            false => self.sample(control)?,
        };
        // The margin is many times the estimate's error.
        if estimate <= MAX_HELD + MAX_HELD / 4 {
            let mut codes = Vec::new();
            let search = self.search(control, gather(&mut codes, MAX_HELD as usize + 1));
            let complete = match board <= SMALL_BOARD {
                true => search.in_order()?,
                false => search.by_color_counts()?,
            };
            if complete {
                if board > SMALL_BOARD {
                    codes.sort_unstable();
                }
                return Ok((Count::exactly(codes.len() as u64), codes));
            }
        }
        let value = estimate.max(MAX_HELD + 1);
        Ok((
            Count {
                value,
                exact: false,
            },
            sample,
        ))
    }

    /// Draws codes and keeps those that fit. Returns their estimated number, and the sample.
    fn sample(&self, control: &mut Control) -> Result<(u64, Vec<Code>)> {
        let space = self.rules.secret_space();
        let mut rng = Rng::new(0, Stream::Sample, 0);
        let scorers: Vec<_> = self
            .rows
            .iter()
            .map(|row| Scorer::new(&self.rules, row.guess))
            .collect();
        let (mut sample, mut draws) = (Vec::new(), 0);
        let estimate = |hits: usize, draws: u64| hits as u64 * space.len() / draws;
        while sample.len() < SAMPLE_SIZE && draws < MAX_DRAWS {
            control.spend(CODE_WORK)?;
            let code = space.draw(&mut rng);
            let mut rows = scorers.iter().zip(&self.rows);
            if rows.all(|(scorer, row)| scorer.score(&code) == row.feedback) {
                sample.push(code);
            }
            draws += 1;
            if draws == PROBE_DRAWS && estimate(sample.len(), draws) < MAX_HELD / 4 {
                break;
            }
        }
        Ok((estimate(sample.len(), draws), sample))
    }
}

/// The rows from `start` on that repeat no earlier one. Only they can rule a code out.
fn distinct(rows: &[Row], start: usize) -> impl Iterator<Item = Row> {
    (start..rows.len())
        .filter_map(|index| Some(rows[index]).filter(|row| !rows[..index].contains(row)))
}

/// A visitor that stops once `codes` holds `limit` of them.
fn gather(codes: &mut Vec<Code>, limit: usize) -> impl FnMut(Code, &mut Control) -> Result<bool> {
    move |code, _| {
        try_push(codes, code)?;
        Ok(codes.len() < limit)
    }
}
