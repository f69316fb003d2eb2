//! Finds the codes that fit some rows without looking at every code.
//!
//! The search fills places left to right. Each row still owes some black and some matched pegs,
//! which rules colors in or out of the next place, so every code that it completes fits. On a big
//! board it first chooses how often each color occurs: that alone settles the matched pegs of all
//! rows, and few choices survive. With black pegs only, each row acts as if its guess had no color
//! to match.

use crate::base::{Control, Result};
use crate::board::{
    Code, Colors, MAX_COLORS, MAX_PEGS, Row, Space, all_colors, colors_of, each_color,
};

type Counts = [u8; MAX_COLORS + 1];

/// One row as seen from one place, and what it still expects on arriving there.
#[derive(Clone, Copy)]
struct Demand {
    /// The guess's peg in this place.
    peg: u8,
    /// The guess's pegs by color: all of them, and those after this place.
    counts: Counts,
    ahead: Counts,
    owed: Owed,
}

#[derive(Clone, Copy, Default)]
struct Owed {
    black: u8,
    /// How many more places could still give a black peg than must. Below zero, no code fits.
    spare: i8,
    matched: u8,
    /// Colors of the guess that still have a peg to match.
    open: Colors,
}

impl Demand {
    /// The colors that this row allows in its place, which is the first of `left`.
    #[inline(always)]
    fn choices(&self, left: u8, in_stock: Colors) -> Colors {
        let Owed {
            black,
            spare,
            matched,
            open,
        } = self.owed;
        let when = |condition: bool, colors: Colors| if condition { colors } else { 0 };
        let own = 1 << self.peg;
        let by_black =
            when(black > 0 && spare >= 0, own) | when(spare >= i8::from(own & in_stock != 0), !own);
        let by_matched = when(matched > 0, open) | when(matched < left, !open);
        by_black & by_matched
    }
}

/// A search that calls `visit` with each fitting code, until it returns false.
pub(crate) struct Search<'a, 'c, V> {
    space: Space,
    rows: &'a [Row],
    /// By place, then by row.
    demands: Vec<Demand>,
    allowed: [Colors; MAX_PEGS],
    /// How many pegs of each color the code may have, and has so far.
    stock: Counts,
    used: Counts,
    control: &'a mut Control<'c>,
    visit: V,
}

impl<'a, 'c, V: FnMut(Code, &mut Control) -> Result<bool>> Search<'a, 'c, V> {
    pub fn new(space: Space, rows: &'a [Row], control: &'a mut Control<'c>, visit: V) -> Self {
        let mut demands = Vec::with_capacity(rows.len() * space.pegs);
        let mut allowed = [all_colors(&space); MAX_PEGS];
        allowed[0] = allowed[0] >> space.lead << space.lead;
        for (place, allowed) in allowed[..space.pegs].iter_mut().enumerate() {
            for row in rows {
                let (peg, counts) = (row.guess[place], row.guess.color_counts());
                let mut ahead = counts;
                row.guess[..=place]
                    .iter()
                    .for_each(|&peg| ahead[usize::from(peg)] -= 1);
                demands.push(Demand {
                    peg,
                    counts: if space.black_only {
                        Counts::default()
                    } else {
                        counts
                    },
                    ahead,
                    owed: Owed::default(),
                });
                *allowed &= !(Colors::from(row.feedback.black == 0) << peg);
            }
        }
        Self {
            space,
            rows,
            demands,
            allowed,
            stock: [if space.repeats { u8::MAX } else { 1 }; MAX_COLORS + 1],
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
        self.start(all_colors(&self.space))
    }

    /// Visits codes in no useful order. Quick even when few of very many fit.
    /// Returns false if `visit` stopped it.
    pub fn by_color_counts(mut self) -> Result<bool> {
        if self.space.black_only {
            return self.in_order();
        }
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
            return Ok(!fillable || self.start(chosen)?);
        }
        if color > self.space.last {
            return Ok(true);
        }
        let (now, later) = unmatched.split_at_mut(self.rows.len());
        for count in 0..=if self.space.repeats { left } else { 1 } {
            self.control.spend(4 * now.len() as u64 + 4)?;
            let mut rows = now.iter().zip(&self.demands).zip(later.iter_mut());
            let feasible = rows.all(|((now, demand), next)| {
                // Too many matches wrap around, and fail the same test as too few.
                *next = now.wrapping_sub(demand.counts[usize::from(color)].min(count));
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

    /// Visits the codes that can be made from the colors in stock.
    fn start(&mut self, in_stock: Colors) -> Result<bool> {
        let mut choices = in_stock & self.allowed[0];
        for (demand, row) in self.demands.iter_mut().zip(self.rows) {
            let reachable = row
                .guess
                .iter()
                .filter(|&&peg| in_stock >> peg & 1 == 1)
                .count();
            demand.owed = Owed {
                black: row.feedback.black,
                spare: reachable as i8 - row.feedback.black as i8,
                ..Owed::default()
            };
            if !self.space.black_only {
                (demand.owed.matched, demand.owed.open) =
                    (row.feedback.matched(), colors_of(&row.guess));
            }
            choices &= demand.choices(self.space.pegs as u8, in_stock);
        }
        match self.space.pegs {
            1 => self.finish(0, choices),
            _ => self.fill(0, 0, choices, in_stock),
        }
    }

    /// Tries each of `choices` in `place`, which is not the last, and fills the places after it.
    /// `prefix` has a byte for each earlier peg.
    fn fill(
        &mut self,
        prefix: u128,
        place: usize,
        choices: Colors,
        in_stock: Colors,
    ) -> Result<bool> {
        let (rows, left) = (self.rows.len(), (self.space.pegs - place - 1) as u8);
        self.control.spend(16 * rows as u64 + 16)?;
        for peg in each_color(choices) {
            let color = usize::from(peg);
            let used = self.used[color] + 1;
            let sold_out = used == self.stock[color];
            let next_stock = in_stock & !(Colors::from(sold_out) << peg);
            let mut next_choices = next_stock & self.allowed[place + 1];
            let (here, later) = self.demands[place * rows..].split_at_mut(rows);
            for (here, next) in here.iter().zip(later) {
                let missed = peg != here.peg && in_stock >> here.peg & 1 == 1;
                let lost = u8::from(missed) + u8::from(sold_out) * here.ahead[color];
                next.owed = Owed {
                    black: here.owed.black - u8::from(peg == here.peg),
                    spare: here.owed.spare - lost as i8,
                    matched: here.owed.matched - u8::from(used <= here.counts[color]),
                    open: here.owed.open & !(Colors::from(used >= here.counts[color]) << peg),
                };
                next_choices &= next.choices(left, next_stock);
            }

            let code = prefix | u128::from(peg) << (8 * place);
            self.used[color] = used;
            let go_on = match left {
                _ if next_choices == 0 => true,
                1 => self.finish(code, next_choices)?,
                _ => self.fill(code, place + 1, next_choices, next_stock)?,
            };
            self.used[color] = used - 1;
            if !go_on {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Visits `prefix` with each of `choices` in its last place.
    #[inline(always)]
    fn finish(&mut self, prefix: u128, choices: Colors) -> Result<bool> {
        let pegs = self.space.pegs;
        for peg in each_color(choices) {
            let code = Code::from_le_bytes(pegs, prefix | u128::from(peg) << (8 * (pegs - 1)));
            if !(self.visit)(code, self.control)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
