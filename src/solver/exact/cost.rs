//! What cracking a set costs: the least that it can, and about what it will.

use super::Objective;
use crate::kernel::sheet::Toll;

/// Guesses over all the secrets of a set. When only the worst case matters, guesses are free,
/// and the question is whether the cost is 0 or [`IMPOSSIBLE`].
pub(super) type Cost = u32;

/// The cost of a set that cannot be cracked in the guesses left. Sums of it do not overflow.
pub(super) const IMPOSSIBLE: Cost = 1 << 24;

/// How many guesses are left.
pub(super) type Depth = u8;

pub(super) const UNLIMITED: Depth = Depth::MAX;

/// The guesses left after one more.
pub(super) fn deeper(depth: Depth) -> Depth {
    if depth == UNLIMITED { depth } else { depth - 1 }
}

/// Drops a limit that a set of `size` cannot reach, since each guess removes a candidate.
#[inline]
pub(super) fn binding(depth: Depth, size: usize) -> Depth {
    if usize::from(depth) >= size {
        UNLIMITED
    } else {
        depth
    }
}

/// The cost of a group by its size, in sixteenths of a guess, as fitted to the best trees for four
/// and five pegs. It steers the search and proves nothing.
pub(super) const ESTIMATE: [Toll; 10] = {
    const fn toll(free: u16, price: u16) -> Toll {
        Toll { free, price }
    }
    [
        toll(0, 16),
        toll(1, 17),
        toll(3, 1),
        toll(7, 6),
        toll(14, 5),
        toll(32, 5),
        toll(80, 6),
        toll(200, 7),
        toll(600, 9),
        toll(2000, 7),
    ]
};

/// About how far the cost of a set lies above `lower`, in the same unit. Never zero.
#[inline]
pub(super) fn slack(size: u16, lower: Cost) -> u32 {
    let estimate = Toll::charge(&ESTIMATE, size.into());
    estimate.saturating_sub(16 * lower).max(size.into())
}

/// Lower bounds from the size of a set alone, given the greatest reach of any guess on it or on
/// a set that contains it. The reach of a guess counts its groups, and the winning one twice.
///
/// The first guess cracks at most one secret. The first two crack at most one for each group,
/// the first three at most that for each group, and so on. Each secret pays for every guess that
/// leaves it uncracked.
#[derive(Clone, Debug)]
pub(super) struct Floor {
    tolls: Vec<Toll>,
    /// The most secrets that 0, 1, 2... guesses can crack, while that is a size a set can have.
    capacities: Vec<u16>,
}

impl Floor {
    /// `replies` counts the feedback that can occur, the win included.
    pub fn new(objective: Objective, reach: u8, replies: u8) -> Self {
        let branches = u16::from(reach.min(replies - 1));
        let grow = |&cracked: &u16| cracked.checked_mul(branches)?.checked_add(1);
        let mut capacities = vec![0, 1];
        capacities.extend(std::iter::successors(Some(reach.min(replies).into()), grow).take(6));
        let mut tolls = Vec::new();
        if objective == Objective::Average {
            tolls.extend(capacities.iter().map(|&free| Toll { free, price: 1 }));
            // Reach counts a first-guess win twice, so it caps the first two guesses together.
            tolls[2].free = u16::from(reach - 1).max(1);
        }
        Self { tolls, capacities }
    }

    /// Knows only that a set cannot be cracked without a guess.
    pub fn none() -> Self {
        Self {
            tolls: Vec::new(),
            capacities: vec![0],
        }
    }

    /// The most secrets that `depth` guesses can crack.
    #[inline]
    fn capacity(&self, depth: Depth) -> u16 {
        *self.capacities.get(usize::from(depth)).unwrap_or(&u16::MAX)
    }

    /// The least that a set of `size` costs.
    #[inline]
    pub fn of(&self, size: usize, depth: Depth) -> Cost {
        match size > self.capacity(depth).into() {
            true => IMPOSSIBLE,
            false => Toll::charge(&self.tolls, size),
        }
    }

    /// The same for the groups of a set of `size`, as tolls. A group that is too large for
    /// `depth` pays more than any tree of ordinary size costs.
    pub fn tolls(&self, size: usize, depth: Depth) -> Vec<Toll> {
        let overflow = Toll {
            free: self.capacity(depth),
            price: 1 << 14,
        };
        let tolls = self.tolls.iter().copied().chain([overflow]);
        tolls.filter(|toll| usize::from(toll.free) < size).collect()
    }
}
