//! Finds the codes that fit some rows without looking at every code.
//!
//! The search fills places left to right. Each row still owes some black and some matched pegs,
//! which rules colors in or out of the next place, so every code that it completes fits. On a big
//! board it first chooses how often each color occurs: that alone settles the matched pegs of all
//! rows, and few choices survive.

use super::symmetry::{Colors, all_colors, colors_of, each_color};
use crate::board::{Code, MAX_COLORS, MAX_PEGS, Row, Space};
use crate::control::Control;
use crate::error::Result;

type Counts = [u8; MAX_COLORS + 1];

/// What a row still expects of the places left.
#[derive(Clone, Copy, Default)]
struct Owed {
    black: u8,
    matched: u8,
    /// Colors of the guess that still have a peg to match.
    open: Colors,
}

/// A search that calls `visit` with each fitting code, until it returns false.
pub(super) struct Search<'a, 'c, V> {
    space: Space,
    rows: &'a [Row],
    guess_counts: Vec<Counts>,
    /// For each place, what every row owes on arriving there.
    owed: Vec<Owed>,
    allowed: [Colors; MAX_PEGS],
    /// How many pegs of each color the code may have, and has so far.
    stock: Counts,
    used: Counts,
    control: &'a mut Control<'c>,
    visit: V,
}

impl<'a, 'c, V: FnMut(Code, &mut Control) -> Result<bool>> Search<'a, 'c, V> {
    pub fn new(space: Space, rows: &'a [Row], control: &'a mut Control<'c>, visit: V) -> Self {
        let mut owed = vec![Owed::default(); rows.len() * space.pegs];
        let mut allowed = [all_colors(&space); MAX_PEGS];
        allowed[0] = allowed[0] >> space.lead << space.lead;
        for (row, owed) in rows.iter().zip(&mut owed) {
            *owed = Owed {
                black: row.feedback.black,
                matched: row.feedback.matched(),
                open: colors_of(&row.guess),
            };
            if row.feedback.black == 0 {
                for (allowed, peg) in allowed.iter_mut().zip(row.guess.iter()) {
                    *allowed &= !(1 << peg);
                }
            }
        }
        Self {
            space,
            rows,
            guess_counts: rows.iter().map(|row| row.guess.color_counts()).collect(),
            owed,
            allowed,
            stock: [if space.repeats { MAX_PEGS as u8 } else { 1 }; MAX_COLORS + 1],
            used: [0; MAX_COLORS + 1],
            control,
            visit,
        }
    }

    /// Looks only at codes with `color` in `place`.
    pub fn pinned(mut self, place: usize, color: u8) -> Self {
        self.allowed[place] &= 1 << color;
        self
    }

    /// Visits codes in lexicographic order. Quick when many fit, or the board is small.
    /// Returns false if `visit` stopped it.
    pub fn in_order(mut self) -> Result<bool> {
        self.fill(
            Code::from_fn(self.space.pegs, |_| 0),
            0,
            all_colors(&self.space),
        )
    }

    /// Visits codes in no useful order. Quick even when few of very many fit.
    /// Returns false if `visit` stopped it.
    pub fn by_color_counts(mut self) -> Result<bool> {
        let colors = self.space.colors();
        let mut unmatched = vec![0; self.rows.len() * (colors + 1)];
        for (unmatched, row) in unmatched.iter_mut().zip(self.rows) {
            *unmatched = row.feedback.matched();
        }
        self.choose_count(self.space.first, self.space.pegs as u8, 0, &mut unmatched)
    }

    /// Chooses how many of the `left` pegs have `color`. `unmatched` starts with the matched pegs
    /// that each row still needs, and has room for the same at each later color.
    fn choose_count(
        &mut self,
        color: u8,
        left: u8,
        chosen: Colors,
        unmatched: &mut [u8],
    ) -> Result<bool> {
        if left == 0 {
            let fillable = self.allowed[..self.space.pegs]
                .iter()
                .all(|allowed| allowed & chosen != 0);
            return Ok(!fillable || self.fill(Code::from_fn(self.space.pegs, |_| 0), 0, chosen)?);
        }
        if color > self.space.last {
            return Ok(true);
        }
        let (now, later) = unmatched.split_at_mut(self.rows.len());
        for count in 0..=if self.space.repeats { left } else { 1 } {
            self.control.spend(4 * now.len() as u64 + 4)?;
            let mut rows = now.iter().zip(&self.guess_counts).zip(later.iter_mut());
            let feasible = rows.all(|((now, counts), next)| {
                // Too many matches wrap around, and fail the same test as too few.
                *next = now.wrapping_sub(counts[usize::from(color)].min(count));
                *next <= left - count
            });
            self.stock[usize::from(color)] = count;
            let chosen = chosen | Colors::from(count > 0) << color;
            if feasible && !self.choose_count(color + 1, left - count, chosen, later)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Fills `place` and the places after it from the colors that are still in stock.
    fn fill(&mut self, mut code: Code, place: usize, in_stock: Colors) -> Result<bool> {
        let (rows, left) = (self.rows.len(), (self.space.pegs - place) as u8);
        self.control.spend(8 * rows as u64 + 8)?;
        let mut choices = in_stock & self.allowed[place];
        for (owed, row) in self.owed[place * rows..].iter().zip(self.rows) {
            choices &= forced(owed.black, left, 1 << row.guess[place]);
            choices &= forced(owed.matched, left, owed.open);
        }
        for color in each_color(choices) {
            code.pegs_mut()[place] = color;
            let go_on = match left {
                1 => (self.visit)(code, self.control)?,
                _ => self.descend(code, place, in_stock)?,
            };
            if !go_on {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Books the peg just put in `place`, and fills the rest.
    #[inline]
    fn descend(&mut self, code: Code, place: usize, in_stock: Colors) -> Result<bool> {
        let (color, rows) = (usize::from(code[place]), self.rows.len());
        self.used[color] += 1;
        let used = self.used[color];
        let (now, next) = self.owed[place * rows..].split_at_mut(rows);
        for (((now, next), row), counts) in
            now.iter().zip(next).zip(self.rows).zip(&self.guess_counts)
        {
            *next = Owed {
                black: now.black - u8::from(row.guess[place] == code[place]),
                matched: now.matched - u8::from(used <= counts[color]),
                open: now.open & !(Colors::from(used >= counts[color]) << color),
            };
        }
        let sold_out = Colors::from(used == self.stock[color]) << color;
        let go_on = self.fill(code, place + 1, in_stock & !sold_out);
        self.used[color] -= 1;
        go_on
    }
}

/// The colors open to the next of `left` places, when `owed` of them must be among `paying`.
#[inline]
fn forced(owed: u8, left: u8, paying: Colors) -> Colors {
    let may_pay = if owed > 0 { paying } else { 0 };
    let may_not = if owed < left { !paying } else { 0 };
    may_pay | may_not
}
