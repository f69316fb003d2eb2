//! The legal secrets or guesses of a board, as an ordered set that is never stored.

use super::colors_of;
use crate::base::{Code, Feedback, Rng};

/// All codes of one shape, in lexicographic order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Space {
    pub pegs: usize,
    pub first: u8,
    pub last: u8,
    /// The lowest color of the first peg: above `first` when a leading zero is forbidden.
    pub lead: u8,
    pub repeats: bool,
    /// Whether these codes earn no white pegs. It rides along to whatever scores them.
    pub black_only: bool,
}

impl Space {
    pub fn colors(&self) -> usize {
        usize::from(self.last - self.first) + 1
    }

    /// How many kinds of feedback codes of this length can earn.
    pub fn feedback_count(&self) -> usize {
        match self.black_only {
            true => self.pegs + 1,
            // Of all the indexes of feedback, one cannot occur.
            false => Feedback::indexes(self.pegs) - 1,
        }
    }

    /// The lowest color that `place` may hold.
    #[inline]
    pub fn lowest(&self, place: usize) -> u8 {
        if place == 0 { self.lead } else { self.first }
    }

    /// How many colors are open to `place` once the places before it are filled.
    fn choices(&self, place: usize) -> u64 {
        let taken = if self.repeats { 0 } else { place as u8 };
        u64::from(self.last + 1 - self.lowest(place) - taken)
    }

    pub fn len(&self) -> u64 {
        (0..self.pegs).map(|place| self.choices(place)).product()
    }

    /// Builds a code from left to right. `pick` is told how many colors are open to a place, and
    /// says which of them to take.
    #[inline]
    fn build(&self, mut pick: impl FnMut(u64) -> u64) -> Code {
        let mut used = 0_u32;
        Code::from_fn(self.pegs, |place| {
            let (lowest, rank) = (self.lowest(place), pick(self.choices(place)) as u8);
            if self.repeats {
                return lowest + rank;
            }
            let open = (0..rank).fold(!used >> lowest << lowest, |open, _| open & (open - 1));
            used |= 1 << open.trailing_zeros();
            open.trailing_zeros() as u8
        })
    }

    /// A code drawn at random.
    #[inline]
    pub fn draw(&self, rng: &mut Rng) -> Code {
        // Read as a fraction, one draw has digits enough for every place.
        let mut fraction = rng.next_u64();
        self.build(|choices| {
            let product = u128::from(fraction) * u128::from(choices);
            fraction = product as u64;
            (product >> 64) as u64
        })
    }

    pub fn codes(&self) -> Codes {
        Codes {
            space: *self,
            next: self.build(|_| 0),
            left: self.len(),
        }
    }

    /// Turns `code` into the one after it, like an odometer. The last code has none.
    #[inline]
    fn advance(&self, code: &mut Code) {
        let pegs = code.pegs_mut();
        let mut used = match self.repeats {
            true => 0,
            false => colors_of(pegs),
        };
        let free_from = |used: u32, color: u8| color + (used >> color).trailing_ones() as u8;
        for place in (0..pegs.len()).rev() {
            used &= !(1 << pegs[place]);
            let mut color = free_from(used, pegs[place] + 1);
            if color <= self.last {
                for peg in &mut pegs[place..] {
                    *peg = color;
                    used |= u32::from(!self.repeats) << color;
                    color = free_from(used, self.first);
                }
                return;
            }
        }
    }
}

/// The legal secrets or guesses of a board, in lexicographic order.
#[derive(Clone, Debug)]
pub struct Codes {
    space: Space,
    next: Code,
    left: u64,
}

impl Iterator for Codes {
    type Item = Code;

    #[inline]
    fn next(&mut self) -> Option<Code> {
        self.left = self.left.checked_sub(1)?;
        let code = self.next;
        self.space.advance(&mut self.next);
        Some(code)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.left).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}
