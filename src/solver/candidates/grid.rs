//! Many candidates as a bit for each code, so that a row rules out 64 codes at a time.
//!
//! A code is a head and a tail. The grid has a line for each head, with a bit for each tail, so
//! its bits are in lexicographic order. Halves that earn the same black pegs and match the same
//! pegs of a guess are of one kind, and one code for each pair of kinds tells what all others earn.

use std::collections::BTreeMap;
use std::sync::Arc;

use once_cell::race::OnceBox;

use crate::base::{Result, try_vec};
use crate::board::{Code, Row, Rules, Space, colors_of, each_bit};
use crate::kernel::Scorer;

/// The most bits in a grid. On a larger board, one row seldom leaves few enough codes to hold.
const MAX_BITS: u64 = 1 << 24;

pub(crate) struct Grid {
    heads: Arc<[Code]>,
    tails: Arc<[Code]>,
    words: Vec<u64>,
    len: u64,
    codes: OnceBox<Vec<Code>>,
}

impl Grid {
    /// Every code of `space`, which has two pegs or more. `None` if they are too many.
    pub fn new(space: Space) -> Result<Option<Self>> {
        let (mut heads, mut tails) = (space, space);
        heads.pegs /= 2;
        (tails.pegs, tails.lead) = (space.pegs - heads.pegs, space.first);
        if heads.len() * tails.len() > MAX_BITS {
            return Ok(None);
        }
        let unchecked = Self {
            heads: heads.codes().collect(),
            tails: tails.codes().collect(),
            words: Vec::new(),
            len: 0,
            codes: OnceBox::new(),
        };
        let taken = |half: &Code, _| if space.repeats { 0 } else { colors_of(half) };
        let legal = |head: &Code, tail: &Code| taken(head, 0) & taken(tail, 0) == 0;
        unchecked.keep(taken, legal, |_| u64::MAX).map(Some)
    }

    /// The codes of this grid that fit `row`.
    pub fn after(&self, rules: &Rules, row: Row) -> Result<Self> {
        let scorer = Scorer::new(rules, row.guess);
        self.keep(
            |half, start| scorer.compare(half, start),
            |head, tail| scorer.score(&join(head, tail)) == row.feedback,
            |index| self.words[index],
        )
    }

    /// The codes in the words `before` whose halves `fit`. That must depend only on the `kind`
    /// of each half, given the place where it starts.
    fn keep<K: Ord>(
        &self,
        kind: impl Fn(&Code, usize) -> K,
        fit: impl Fn(&Code, &Code) -> bool,
        before: impl Fn(usize) -> u64,
    ) -> Result<Self> {
        let blank = || vec![0_u64; self.width()];
        let mut tail_kinds = BTreeMap::new();
        for (index, tail) in self.tails.iter().enumerate() {
            let entry = tail_kinds.entry(kind(tail, self.heads[0].len()));
            entry.or_insert_with(|| (tail, blank())).1[index / 64] |= 1 << (index % 64);
        }
        let mut lines = BTreeMap::new();
        let mut words = try_vec(self.heads.len() * self.width())?;
        for head in self.heads.iter() {
            let line = lines.entry(kind(head, 0)).or_insert_with(|| {
                let mut line = blank();
                for (_, bits) in tail_kinds.values().filter(|(tail, _)| fit(head, tail)) {
                    line.iter_mut().zip(bits).for_each(|(a, b)| *a |= b);
                }
                line
            });
            let line = line.iter().zip(words.len()..);
            words.extend(line.map(|(bits, index)| bits & before(index)));
        }
        Ok(Self {
            heads: self.heads.clone(),
            tails: self.tails.clone(),
            len: words.iter().map(|word| u64::from(word.count_ones())).sum(),
            words,
            codes: OnceBox::new(),
        })
    }

    /// Words in a line.
    fn width(&self) -> usize {
        self.tails.len().div_ceil(64)
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// Whether a row narrows this grid more quickly than it would a list.
    pub fn is_dense(&self) -> bool {
        self.len > self.words.len() as u64
    }

    /// The codes in order. They are listed when first asked for.
    pub fn codes(&self) -> Result<&[Code]> {
        Ok(self.codes.get_or_try_init(|| self.list().map(Box::new))?)
    }

    pub fn list(&self) -> Result<Vec<Code>> {
        let mut codes = try_vec(self.len as usize)?;
        self.lines().for_each(|(_, line)| codes.extend(line));
        Ok(codes)
    }

    /// The code that [`Self::codes`] has at `index`, without listing them.
    pub fn get(&self, mut index: usize) -> Code {
        for (words, mut line) in self.lines() {
            let len: u32 = words.iter().map(|word| word.count_ones()).sum();
            match index.checked_sub(len as usize) {
                Some(later) => index = later,
                None => return line.nth(index).expect("the line has `len` codes"),
            }
        }
        panic!("the index is past the last code")
    }

    /// The words and the codes of each line.
    fn lines(&self) -> impl Iterator<Item = (&[u64], impl Iterator<Item = Code>)> {
        let lines = self.words.chunks(self.width()).zip(self.heads.iter());
        lines.map(|(words, head)| {
            let tails = words.iter().zip(self.tails.chunks(64));
            let tails = tails.flat_map(|(&word, tails)| each_bit(word).map(|bit| &tails[bit]));
            (words, tails.map(|tail| join(head, tail)))
        })
    }
}

#[inline(always)]
fn join(head: &Code, tail: &Code) -> Code {
    let bytes = head.to_le_bytes() | tail.to_le_bytes() << (8 * head.len());
    Code::from_le_bytes(head.len() + tail.len(), bytes)
}
