//! The groups into which one guess splits a set.

use fearless_simd::{dispatch, prelude::*};

use super::layout::{Codebook, Guess, LINE, score};
use super::screen::Screen;
use crate::board::each_bit;

/// The members of each group, as a bit for each member of the set.
#[derive(Default)]
pub(crate) struct Split {
    /// Some words for each score.
    bits: Vec<u64>,
    words: usize,
    /// By score, the winning one aside.
    pub sizes: Vec<u16>,
}

impl Split {
    /// Splits the set of `screen`.
    #[inline]
    pub fn by(&mut self, codebook: &Codebook, screen: &Screen, guess: Guess) {
        self.words = screen.member_lines() * LINE / 64;
        self.sizes.resize(codebook.win() - 1, 0);
        self.bits.resize(self.sizes.len() * self.words, 0);
        dispatch!(codebook.level, simd => self.fill(simd, codebook, screen, guess));
    }

    #[inline]
    pub(super) fn group(&self, score: u8) -> &[u64] {
        &self.bits[usize::from(score) * self.words..][..self.words]
    }

    /// The members of one group, in the order of `set`.
    pub fn members<T: Copy>(&self, score: u8, set: &[T]) -> Vec<T> {
        let mut members = Vec::with_capacity(self.sizes[usize::from(score)].into());
        for (&word, set) in self.group(score).iter().zip(set.chunks(64)) {
            members.extend(each_bit(word).map(|place| set[place]));
        }
        members
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, codebook: &Codebook, screen: &Screen, guess: Guess) {
        self.sizes.fill(0);
        for line in 0..screen.member_lines() {
            let mut scores = [[S::u8s::splat(simd, 0); 2]; LINE / 32];
            let scores = &mut scores[..LINE / 2 / S::u8s::LEN];
            let (columns, features) = (screen.columns(codebook, line), codebook.features(guess));
            for (index, pair) in scores.iter_mut().enumerate() {
                *pair = score(simd, codebook, columns, features, 2 * S::u8s::LEN * index);
            }
            let members = u128::MAX >> (LINE * (line + 1)).saturating_sub(screen.size());
            let groups = self.bits.chunks_exact_mut(self.words).zip(&mut self.sizes);
            for (score, (words, size)) in groups.enumerate() {
                let mut bits = 0;
                for (index, scores) in scores.as_flattened().iter().enumerate() {
                    bits |= u128::from(scores.simd_eq(score as u8).to_bitmask())
                        << (index * S::u8s::LEN);
                }
                bits &= members;
                words[2 * line..][..2].copy_from_slice(&[bits as u64, (bits >> 64) as u64]);
                *size += bits.count_ones() as u16;
            }
        }
    }
}
