//! What the search has learned about the sets that it met.
//!
//! A key lists the members of a set, and is compared in full, so that no collision of hashes can
//! ever pass for a proof.

use serde::{Deserialize, Serialize};

use super::canonical::write_canonical;
use super::cost::{Cost, Depth, EXACT, IMPOSSIBLE, UNLIMITED, Width};
use super::list::Node;
use super::problem::Problem;
use crate::base::is_available;

/// A memo of less than this grows without asking whether memory is short.
const SMALL_BYTES: u64 = 1 << 14;

/// Bounds on the cost of one set within one depth.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Bounds {
    /// No tree costs less.
    pub lower: Cost,
    /// No tree costs less that takes its guesses from the best `width` of each position.
    pub narrow_lower: Cost,
    pub width: Width,
    /// Some tree costs this much.
    pub upper: Cost,
}

impl Bounds {
    const UNKNOWN: Self = Self {
        lower: 0,
        narrow_lower: 0,
        width: 0,
        upper: IMPOSSIBLE,
    };

    /// What a search of `width` has shown. An exact one leaves the narrow bound alone, which is
    /// often higher, and which a paused narrow pass needs to find its way back in.
    pub fn found(least: Cost, upper: Cost, width: Width) -> Self {
        let (lower, narrow_lower, width) = match width {
            EXACT => (least, 0, 0),
            _ => (0, least, width),
        };
        Self {
            lower,
            narrow_lower,
            width,
            upper,
        }
    }

    /// The least that a search of `width` can return.
    #[inline]
    pub fn lower_at(&self, width: Width) -> Cost {
        match self.width >= width {
            true => self.lower.max(self.narrow_lower).min(self.upper),
            false => self.lower,
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.lower = self.lower.max(other.lower);
        if (other.width, other.narrow_lower) > (self.width, self.narrow_lower) {
            (self.width, self.narrow_lower) = (other.width, other.narrow_lower);
        }
        self.upper = self.upper.min(other.upper);
    }
}

/// A set and the guesses left for it.
#[derive(Clone, Copy)]
pub(super) struct Key<'a> {
    pub set: &'a [u32],
    pub depth: Depth,
    pub hash: u32,
}

impl<'a> Key<'a> {
    /// The key of `node`, written in `members`.
    pub fn of(problem: &Problem, node: &Node, members: &'a mut Vec<u32>) -> Self {
        write_canonical(problem, &node.set, members);
        let mix = |hash: u64, &member: &u32| {
            (hash.rotate_left(23) ^ u64::from(member)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash = (members.iter().fold(0, mix) >> 32) as u32;
        Self {
            set: members,
            depth: node.depth,
            hash,
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    bounds: Bounds,
    hash: u32,
    /// Where the set starts in `members`.
    start: u32,
    size: u16,
    depth: Depth,
}

/// A place in the index: a hash, and the number of its entry, from 1.
#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    number: u32,
}

/// A hash table that grows on demand. When it is full, or the system has no more memory to give,
/// it forgets its smaller sets, which are the quickest to work out again.
pub(super) struct Memo {
    /// A power of two, at most half full.
    slots: Vec<Slot>,
    entries: Vec<Entry>,
    members: Vec<u32>,
    max_bytes: u64,
    /// Memory to leave for the rest of the search.
    headroom: u64,
}

impl Memo {
    pub fn new(max_bytes: u64, headroom: u64) -> Self {
        Self {
            slots: Vec::new(),
            entries: Vec::new(),
            members: Vec::new(),
            // Offsets have 32 bits.
            max_bytes: max_bytes.min(u32::MAX.into()),
            headroom,
        }
    }

    #[inline]
    pub fn get(&self, key: Key<'_>) -> Bounds {
        let found = |depth| Some(self.entries[self.find(Key { depth, ..key })?].bounds);
        let mut bounds = found(key.depth).unwrap_or(Bounds::UNKNOWN);
        // A limit on guesses never makes a set cheaper.
        if key.depth != UNLIMITED
            && let Some(unlimited) = found(UNLIMITED)
        {
            bounds.lower = bounds.lower.max(unlimited.lower);
        }
        bounds
    }

    /// Adds to what is known about a set.
    pub fn learn(&mut self, key: Key<'_>, bounds: Bounds) {
        if let Some(index) = self.find(key) {
            return self.entries[index].bounds.merge(&bounds);
        }
        if !self.make_room(key.set.len()) {
            self.forget();
            if !self.make_room(key.set.len()) {
                return;
            }
        }
        self.entries.push(Entry {
            bounds,
            hash: key.hash,
            start: self.members.len() as u32,
            size: key.set.len() as u16,
            depth: key.depth,
        });
        self.members.extend_from_slice(key.set);
        self.link(self.entries.len() - 1);
    }

    #[inline]
    fn find(&self, key: Key<'_>) -> Option<usize> {
        let mask = self.slots.len().checked_sub(1)?;
        let mut place = key.hash as usize;
        loop {
            let slot = self.slots[place & mask];
            let index = slot.number.checked_sub(1)? as usize;
            if slot.hash == key.hash {
                let entry = &self.entries[index];
                let set = &self.members[entry.start as usize..][..entry.size.into()];
                if entry.depth == key.depth && set == key.set {
                    return Some(index);
                }
            }
            place = place.wrapping_add(1);
        }
    }

    fn link(&mut self, index: usize) {
        let (hash, mask) = (self.entries[index].hash, self.slots.len() - 1);
        let mut place = hash as usize & mask;
        while self.slots[place].number != 0 {
            place = (place + 1) & mask;
        }
        let number = index as u32 + 1;
        self.slots[place] = Slot { hash, number };
    }

    fn relink(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots, Slot::default());
        (0..self.entries.len()).for_each(|index| self.link(index));
    }

    /// Whether one more set of `size` fits, after growing if need be.
    fn make_room(&mut self, size: usize) -> bool {
        let (mut slots, mut members) = (self.slots.len(), self.members.capacity());
        if 2 * self.entries.len() < slots && self.members.len() + size <= members {
            return true;
        }
        if 2 * self.entries.len() >= slots {
            slots = (2 * slots).max(16);
        }
        if self.members.len() + size > members {
            members += members / 2 + size;
        }
        let bytes = slots as u64 * (size_of::<Slot>() + size_of::<Entry>() / 2) as u64
            + members as u64 * size_of::<u32>() as u64;
        let grown = bytes <= self.max_bytes
            && (bytes < SMALL_BYTES || is_available(bytes + self.headroom))
            && reserve(&mut self.members, members)
            && reserve(&mut self.entries, slots / 2)
            && reserve(&mut self.slots, slots);
        if grown && slots != self.slots.len() {
            self.relink(slots);
        }
        grown
    }

    /// Drops the sets up to the mean size.
    fn forget(&mut self) {
        let mean = self.members.len() / self.entries.len().max(1);
        let mut end = 0;
        self.entries.retain_mut(|entry| {
            let (start, size) = (entry.start as usize, usize::from(entry.size));
            if size > mean {
                self.members.copy_within(start..start + size, end);
                entry.start = end as u32;
                end += size;
            }
            size > mean
        });
        self.members.truncate(end);
        self.relink(self.slots.len());
    }
}

fn reserve<T>(vec: &mut Vec<T>, capacity: usize) -> bool {
    vec.try_reserve_exact(capacity - vec.len()).is_ok()
}
