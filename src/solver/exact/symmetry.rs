//! Guesses that are alike on a set, of which the search needs only the lowest.
//!
//! The symmetries are read from the set and not from the rows that led to it. That finds more of
//! them, and makes all that the search does a function of the set.

use crate::board::{Code, Colors, MAX_COLORS, MAX_PEGS, Rules};
use crate::kernel::codebook::Needless;
use crate::solver::candidates::Relabeling;

/// The reorderings of the places to look at: this many, or one for each member of a larger set,
/// where a symmetry saves more. Missing one only costs time.
const MIN_ORDERS: usize = 120;
/// The most members to check for all reorderings that work, which keeps a cancel quick.
const MAX_CHECKS: usize = 200_000;

/// The ways to relabel the board that turn a set into itself and legal guesses into legal ones.
pub(super) struct Symmetry {
    /// One relabeling for each reordering of the places that works.
    relabelings: Vec<Relabeling>,
    /// For each color, the colors that it can trade names with, itself included.
    peers: [Colors; MAX_COLORS + 1],
    /// The colors that no member has, if a guess may use one of them in place of all the others.
    dead: Colors,
}

impl Symmetry {
    /// The symmetry of the set with these `members`, which are in order. `None` if it has none.
    pub fn of(rules: &Rules, members: impl Iterator<Item = Code>) -> Option<Self> {
        let set = Shape::new(rules, members);
        let mut symmetry = Self {
            relabelings: Vec::new(),
            peers: Relabeling::IDENTITY.colors.map(|color| 1 << color),
            dead: 0,
        };
        for color in set.movable_colors() {
            let is_dead = set.counts[color] == [0; MAX_PEGS];
            let mut swap = Relabeling::IDENTITY;
            let peer = set
                .movable_colors()
                .take_while(|&peer| peer < color)
                .find(|&peer| {
                    swap.colors = Relabeling::IDENTITY.colors;
                    swap.colors.swap(color, peer);
                    set.counts[peer] == set.counts[color] && (is_dead || set.is_kept_by(&swap))
                });
            if let Some(peer) = peer {
                let class = symmetry.peers[peer] | 1 << color;
                for member in (0..=color).filter(|member| class >> member & 1 == 1) {
                    symmetry.peers[member] = class;
                }
            }
            if rules.setup().repeat_guesses && is_dead {
                symmetry.dead |= 1 << color;
            }
        }
        let mut orders = MIN_ORDERS.max(set.members.len());
        set.each_order(
            Relabeling::IDENTITY.places,
            set.fixed,
            &mut orders,
            &mut |places| {
                if set.is_whole() || symmetry.relabelings.len() < MAX_CHECKS / set.members.len() {
                    symmetry.relabelings.extend(set.relabeling_with(places));
                }
            },
        );
        let has_peers = symmetry.peers.iter().any(|peers| peers.count_ones() > 1);
        (has_peers || symmetry.relabelings.len() > 1).then_some(symmetry)
    }

    /// The part of it that whole lines of guesses can be skipped for.
    pub fn needless(&self, rules: &Rules) -> Needless {
        let last = *rules.colors().end();
        let alike = self.peers[usize::from(last)] << (31 - last);
        Needless {
            spare_colors: self.dead & self.dead.wrapping_sub(1),
            alike_from: last + 1 - alike.leading_ones() as u8,
        }
    }

    /// False if some lower guess is like this one.
    pub fn is_lowest(&self, guess: Code) -> bool {
        self.relabelings
            .iter()
            .all(|relabeling| !self.lowers(relabeling, &guess))
    }

    /// Whether `relabeling` lowers `guess`, once each color has taken the lowest name open to it.
    #[inline]
    fn lowers(&self, relabeling: &Relabeling, guess: &[u8]) -> bool {
        let mut names = [u8::MAX; MAX_COLORS + 1];
        let mut taken = 0;
        for (place, &peg) in guess.iter().enumerate() {
            let color = usize::from(relabeling.peg(guess, place));
            if names[color] == u8::MAX {
                names[color] = (self.peers[color] & !taken).trailing_zeros() as u8;
                taken |= 1 << names[color] & !self.dead;
            }
            if names[color] != peg {
                return names[color] < peg;
            }
        }
        false
    }
}

/// A set, and how often it has each color in each place: a relabeling must keep those counts.
struct Shape<'a> {
    rules: &'a Rules,
    members: Vec<u64>,
    counts: [[u16; MAX_PEGS]; MAX_COLORS + 1],
    /// A digest of each place's counts that does not depend on the names of the colors.
    profiles: [u64; MAX_PEGS],
    /// 1 if a leading zero is forbidden, which pins the first place and the first color.
    fixed: usize,
}

impl<'a> Shape<'a> {
    fn new(rules: &'a Rules, members: impl Iterator<Item = Code>) -> Self {
        let mut counts = [[0; MAX_PEGS]; MAX_COLORS + 1];
        let members = members.map(|code| {
            for (place, &peg) in code.iter().enumerate() {
                counts[usize::from(peg)][place] += 1;
            }
            code.iter()
                .fold(0, |packed, &peg| packed << 5 | u64::from(peg))
        });
        let members = members.collect();
        let profile = |place: usize| {
            counts
                .iter()
                .map(|color| u64::from(color[place]).pow(3))
                .sum()
        };
        Self {
            rules,
            members,
            profiles: std::array::from_fn(profile),
            counts,
            fixed: usize::from(!rules.setup().leading_zero),
        }
    }

    /// Whether the set has every secret, so that any relabeling that keeps codes legal keeps it.
    fn is_whole(&self) -> bool {
        self.members.len() as u64 == self.rules.secret_count()
    }

    fn movable_colors(&self) -> impl Iterator<Item = usize> + use<> {
        self.rules.colors().skip(self.fixed).map(usize::from)
    }

    /// Shows `visit` the orders that differ from `places` from `from` on and keep the profiles.
    /// The first is `places` itself.
    fn each_order(
        &self,
        mut places: [u8; MAX_PEGS],
        from: usize,
        left: &mut usize,
        visit: &mut impl FnMut([u8; MAX_PEGS]),
    ) {
        if from == self.rules.pegs() {
            *left -= 1;
            return visit(places);
        }
        for other in from..self.rules.pegs() {
            places.swap(from, other);
            if *left > 0 && self.profiles[usize::from(places[from])] == self.profiles[from] {
                self.each_order(places, from + 1, left, visit);
            }
        }
    }

    /// A relabeling that keeps the set and reorders the places in this way, if the counts point to one.
    fn relabeling_with(&self, places: [u8; MAX_PEGS]) -> Option<Relabeling> {
        if places == Relabeling::IDENTITY.places {
            return Some(Relabeling::IDENTITY);
        }
        let mut colors = Relabeling::IDENTITY.colors;
        let mut taken = 0_u32;
        for color in self.movable_colors() {
            let moved = places.map(|place| self.counts[color][usize::from(place)]);
            let fits = |&name: &usize| taken >> name & 1 == 0 && self.counts[name] == moved;
            let name = self.movable_colors().find(fits)?;
            taken |= 1 << name;
            colors[color] = name as u8;
        }
        Some(Relabeling { places, colors }).filter(|relabeling| self.is_kept_by(relabeling))
    }

    fn is_kept_by(&self, relabeling: &Relabeling) -> bool {
        let pegs = self.rules.pegs();
        let image = |packed: u64| {
            relabeling.places[..pegs].iter().fold(0, |image, &place| {
                let peg = packed >> (5 * (pegs - 1 - usize::from(place))) & 31;
                image << 5 | u64::from(relabeling.colors[peg as usize])
            })
        };
        let stays =
            |packed: u64, image: u64| image == packed || self.members.binary_search(&image).is_ok();
        self.is_whole()
            || self
                .members
                .iter()
                .all(|&packed| stays(packed, image(packed)))
    }
}
