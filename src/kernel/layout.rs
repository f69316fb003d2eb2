//! Guesses and candidates, transposed for the kernels.
//!
//! Both sides describe a code by *features*: "has color c at least k times". Two codes match in
//! as many pegs as they share features. Feature `(k - 1) * colors + c` belongs to the peg that is
//! the kth of its color, so a code has one feature for each peg.

use crate::base::{Control, Result, try_vec};
use crate::board::{Code, MAX_COLORS, Space};

/// Guesses in a block.
pub(crate) const LANES: usize = 64;
/// Candidates in a pack: one for each bit of a byte.
pub(super) const PACK: usize = 8;
/// Entries in a table that one byte shuffle can look up.
pub(super) const PAGE: usize = 16;
/// Work to find the features of one code.
const CODE_WORK: u64 = 8;

/// One byte for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Column(pub [u8; LANES]);

/// Each peg's color, counted from 0, and its feature.
#[inline(always)]
fn features<'a>(space: &Space, code: &'a Code) -> impl Iterator<Item = (u8, u8)> + 'a {
    let (first, colors) = (space.first, space.colors() as u8);
    // Four bits for each color count its pegs so far.
    let mut seen = 0_u64;
    code.iter().map(move |&peg| {
        let color = peg - first;
        let earlier = (seen >> (4 * color)) as u8 & 15;
        seen += 1 << (4 * color);
        (color, earlier * colors + color)
    })
}

/// A list of guesses in blocks. A block is a column of colors for each place, then a column of
/// features for each place. The last block's spare lanes repeat its first guess.
pub(crate) struct Guesses {
    space: Space,
    len: usize,
    columns: Vec<Column>,
}

impl Guesses {
    pub fn new(space: Space) -> Self {
        Self {
            space,
            len: 0,
            columns: Vec::new(),
        }
    }

    pub fn from_codes(space: Space, len: usize, codes: impl Iterator<Item = Code>) -> Result<Self> {
        let mut guesses = Self::with_capacity(space, len)?;
        codes.for_each(|code| guesses.push(code));
        Ok(guesses)
    }

    pub fn with_capacity(space: Space, len: usize) -> Result<Self> {
        let mut guesses = Self::new(space);
        guesses.columns = try_vec(len.div_ceil(LANES) * 2 * space.pegs)?;
        Ok(guesses)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn blocks(&self) -> usize {
        self.len.div_ceil(LANES)
    }

    /// How many guesses `block` holds.
    pub fn lanes(&self, block: usize) -> usize {
        (self.len - block * LANES).min(LANES)
    }

    pub fn clear(&mut self) {
        self.len = 0;
        self.columns.clear();
    }

    #[inline]
    pub fn push(&mut self, code: Code) {
        let (pegs, lane) = (self.space.pegs, self.len % LANES);
        let start = self.len / LANES * 2 * pegs;
        if lane == 0 {
            let colors = features(&self.space, &code).map(|(color, _)| color);
            let bytes = colors.chain(features(&self.space, &code).map(|(_, feature)| feature));
            self.columns.extend(bytes.map(|byte| Column([byte; LANES])));
        }
        let (colors, rest) = self.columns[start..].split_at_mut(pegs);
        for ((color, feature), (colors, features)) in
            features(&self.space, &code).zip(colors.iter_mut().zip(rest))
        {
            colors.0[lane] = color;
            features.0[lane] = feature;
        }
        self.len += 1;
    }

    pub fn get(&self, block: usize, lane: usize) -> Code {
        let columns = self.block(block);
        Code::from_fn(self.space.pegs, |place| {
            columns[place].0[lane] + self.space.first
        })
    }

    /// [`Self::get`] one peg at a time, which makes comparing quicker.
    pub fn pegs(&self, block: usize, lane: usize) -> impl Iterator<Item = u8> {
        let colors = self.block(block)[..self.space.pegs].iter();
        colors.map(move |column| column.0[lane] + self.space.first)
    }

    pub fn space(&self) -> &Space {
        &self.space
    }

    #[inline(always)]
    pub(super) fn block(&self, block: usize) -> &[Column] {
        let width = 2 * self.space.pegs;
        &self.columns[block * width..][..width]
    }
}

/// A set of candidates in packs of eight. A pack is a few 16-byte tables, whose entries have one
/// bit for each of its candidates: a table for each place, that says by color who has it there,
/// then pages that say by feature who has it. With black pegs only there are no pages.
#[derive(Default)]
pub(crate) struct Packs {
    len: usize,
    /// Tables in a pack. Pages past the last feature that any candidate has are left out.
    stride: usize,
    tables: Vec<[u8; PAGE]>,
}

const _: () = assert!(MAX_COLORS <= PAGE);

impl Packs {
    /// Replaces the contents, and keeps the memory.
    pub fn fill(
        &mut self,
        space: &Space,
        candidates: &[Code],
        control: &mut Control,
    ) -> Result<()> {
        let mut pages = 0;
        for code in candidates.iter().filter(|_| !space.black_only) {
            let last = features(space, code).fold(0, |last, (_, feature)| feature.max(last));
            pages = pages.max(usize::from(last) / PAGE + 1);
            control.spend(CODE_WORK)?;
        }
        (self.len, self.stride) = (candidates.len(), space.pegs + pages);
        let tables = self.len.div_ceil(PACK) * self.stride;
        if tables > self.tables.capacity() {
            self.tables = try_vec(tables)?;
        }
        self.tables.clear();
        self.tables.resize(tables, [0; PAGE]);

        let packs = self.tables.chunks_mut(self.stride);
        for (pack, codes) in packs.zip(candidates.chunks(PACK)) {
            control.spend(CODE_WORK * PACK as u64)?;
            let (places, pages) = pack.split_at_mut(space.pegs);
            for (bit, code) in codes.iter().enumerate() {
                for (place, (color, feature)) in places.iter_mut().zip(features(space, code)) {
                    place[usize::from(color)] |= 1 << bit;
                    if let Some(entry) = pages.as_flattened_mut().get_mut(usize::from(feature)) {
                        *entry |= 1 << bit;
                    }
                }
            }
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The candidates, in runs short enough for group sizes to fit a byte.
    pub(super) fn runs(&self) -> impl Iterator<Item = Run<'_>> {
        let tables = self.tables.chunks(Self::RUN / PACK * self.stride);
        tables.enumerate().map(|(index, tables)| Run {
            tables,
            stride: self.stride,
            len: (self.len - index * Self::RUN).min(Self::RUN),
        })
    }

    /// The most candidates in a run.
    pub const RUN: usize = u8::MAX as usize / PACK * PACK;
}

/// At most [`Packs::RUN`] candidates.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub tables: &'a [[u8; PAGE]],
    pub stride: usize,
    pub len: usize,
}
