//! The fanout of many guesses on one group: how many different scores its members earn.

use fearless_simd::{dispatch, prelude::*};

use super::layout::{Codebook, LINE, Line, load, table};
use crate::board::{MAX_GROUPS, each_bit};

/// More members than [`prices`] ever has compared in pairs.
const FEW: usize = (4 + MAX_GROUPS) * 2 / 7;

/// What each member of a group of `size` costs if their scores are compared in pairs, and if they
/// are marked off.
fn prices(codebook: &Codebook, size: u16) -> (usize, usize) {
    (usize::from(size) * 7 / 2, 4 + codebook.win())
}

/// The work of finding the fanouts of so many `lines` of guesses on a group of `size`.
pub(super) fn work_to_scan(codebook: &Codebook, lines: usize, size: u16) -> usize {
    let (in_pairs, marked) = prices(codebook, size);
    30 + lines * (usize::from(size) + 4) * in_pairs.min(marked) / 12
}

/// The greatest fanout on the `size` members of `subset`, where each of `lines` has a row of
/// scores for each member of the whole set. It may stop at one that has `enough`.
#[inline]
pub(super) fn greatest_fanout<'a>(
    codebook: &Codebook,
    lines: impl Iterator<Item = &'a [Line]>,
    subset: &[u64],
    size: u16,
    enough: u8,
) -> u8 {
    let (in_pairs, marked) = prices(codebook, size);
    dispatch!(codebook.level, simd => match codebook.win() {
        _ if in_pairs < marked => scan::<_, 0>(simd, codebook, lines, subset, enough),
        ..15 => scan::<_, 2>(simd, codebook, lines, subset, enough),
        15..23 => scan::<_, 3>(simd, codebook, lines, subset, enough),
        23..30 => scan::<_, 4>(simd, codebook, lines, subset, enough),
        30..45 => scan::<_, 6>(simd, codebook, lines, subset, enough),
        _ => scan::<_, 9>(simd, codebook, lines, subset, enough),
    })
}

/// Marks the scores off in `BYTES` bytes, or without any compares them in pairs.
#[inline(always)]
fn scan<'a, S: Simd, const BYTES: usize>(
    simd: S,
    codebook: &Codebook,
    lines: impl Iterator<Item = &'a [Line]>,
    subset: &[u64],
    enough: u8,
) -> u8 {
    let (zero, win) = (S::u8s::splat(simd, 0), codebook.win() as u8);
    let (mut best, mut earlier) = (zero, [[zero; 2]; FEW]);
    // A lookup takes 15 scores, for two bytes.
    let (win_byte, win_bit) = (
        usize::from(win / 15 * 2 + win % 15 / 8),
        1 << (win % 15 % 8),
    );
    let bits = [0x8040_2010_0804_0201, 0x40_2010_0804_0201_u128 << 64];
    let bits = [
        table(simd, bits[0].to_le_bytes()),
        table(simd, bits[1].to_le_bytes()),
    ];
    for rows in lines {
        for lane in (0..LINE).step_by(2 * S::u8s::LEN) {
            let (mut groups, mut won, mut marks) = ([zero; 2], [zero; 2], [[zero; BYTES]; 2]);
            let mut seen = 0;
            for (&word, rows) in subset.iter().zip(rows.chunks(64)) {
                for member in each_bit(word) {
                    let (scores, mut is_new) = (load(simd, &rows[member], lane), [zero + 1; 2]);
                    if BYTES == 0 {
                        for earlier in &earlier[..seen] {
                            is_new[0] = is_new[0].min(scores[0] ^ earlier[0]);
                            is_new[1] = is_new[1].min(scores[1] ^ earlier[1]);
                        }
                        groups = [groups[0] + is_new[0], groups[1] + is_new[1]];
                        (earlier[seen], seen) = (scores, seen + 1);
                    }
                    for half in 0..2 {
                        if BYTES == 0 {
                            won[half] |= scores[half].saturating_sub(win - 1);
                        }
                        for byte in 0..BYTES {
                            let index = match BYTES {
                                2 => scores[half],
                                _ => (scores[half] - (byte / 2 * 15) as u8).min(15),
                            };
                            marks[half][byte] |= bits[byte % 2].swizzle_dyn_within_blocks(index);
                        }
                    }
                }
            }
            for half in 0..2 {
                for (byte, marks) in marks[half].iter().enumerate() {
                    groups[half] += marks.count_ones();
                    won[half] |= *marks & if byte == win_byte { win_bit } else { 0 };
                }
                let losing = if codebook.consistent {
                    zero
                } else {
                    groups[half]
                };
                best = best.max(won[half].simd_eq(0).select(losing, groups[half] + 1));
            }
        }
        if best.simd_ge(enough).any_true() {
            break;
        }
    }
    best.reduce_max()
}
