//! Scores many codes against one guess, where they are too few to be worth transposing.

use crate::base::{Control, Result, try_push};
use crate::board::{Code, Feedback, Rules};

/// A guess, prepared so that scoring against it stays in registers.
#[derive(Clone, Copy)]
pub(crate) struct Scorer {
    /// For each color, a bit for each place where the guess has it. A power of two in length,
    /// so that a mask can stand in for the bounds check.
    places: [u16; 32],
    /// All ones, or zero where there are no white pegs.
    white_mask: u8,
}

impl Scorer {
    pub fn new(rules: &Rules, guess: Code) -> Self {
        let mut places = [0; 32];
        for (place, &peg) in guess.iter().enumerate() {
            places[usize::from(peg)] |= 1 << place;
        }
        let white_mask = if rules.black_only() { 0 } else { u8::MAX };
        Self { places, white_mask }
    }

    #[inline(always)]
    pub fn score(&self, secret: &Code) -> Feedback {
        let (black, matched, _) = self.compare(secret, 0);
        Feedback::new(black, (matched - black) & self.white_mask)
    }

    /// For a part of a secret, which begins in the place `start`: its black and its matched pegs,
    /// and a bit for each peg of the guess that it leaves unmatched.
    #[inline(always)]
    pub fn compare(&self, pegs: &[u8], start: usize) -> (u8, u8, u32) {
        let (mut black, mut matched, mut unmatched) = (0, 0, u32::MAX);
        for (&peg, place) in pegs.iter().zip(start..) {
            let same_color = u32::from(self.places[usize::from(peg) % 32]);
            let partners = same_color & unmatched;
            black += (same_color >> place & 1) as u8;
            matched += u8::from(partners != 0);
            unmatched ^= partners & partners.wrapping_neg();
        }
        (black, matched, unmatched)
    }

    /// `codes`, which are not empty, by their feedback. The winning group, if any, comes last.
    pub fn groups(
        &self,
        codes: &[Code],
        control: &mut Control,
    ) -> Result<impl Iterator<Item = (Feedback, Vec<Code>)> + use<>> {
        let mut groups = vec![Vec::new(); Feedback::indexes(codes[0].len())];
        for code in codes {
            try_push(&mut groups[self.score(code).index()], *code)?;
            control.spend(8)?;
        }
        let filled = groups
            .into_iter()
            .enumerate()
            .filter(|(_, group)| !group.is_empty());
        Ok(filled.map(|(index, group)| (Feedback::from_index(index), group)))
    }

    /// Keeps the codes that give `feedback`, without a branch that would be hard to predict.
    pub fn retain(&self, codes: &mut Vec<Code>, feedback: Feedback) {
        let mut kept = 0;
        for index in 0..codes.len() {
            let fits = self.score(&codes[index]).index() == feedback.index();
            codes[kept] = codes[index];
            kept += usize::from(fits);
        }
        codes.truncate(kept);
    }
}
