//! Small sets as bits.

use super::Space;

/// A set of colors, with a bit for each color's number.
pub(crate) type Colors = u32;

pub(crate) fn colors_of(pegs: &[u8]) -> Colors {
    pegs.iter().fold(0, |colors, peg| colors | 1 << peg)
}

pub(crate) fn all_colors(space: &Space) -> Colors {
    (2 << space.last) - (1 << space.first)
}

/// The members of a set of colors, lowest first.
#[inline]
pub(crate) fn each_color(colors: Colors) -> impl Iterator<Item = u8> {
    each_bit(colors.into()).map(|color| color as u8)
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn each_bit(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
