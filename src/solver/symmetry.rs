//! Guesses that split the candidates alike, so that only one of each kind needs a look.
//!
//! The tests here only ever drop a guess when a lexicographically lower one is just as good. The
//! first of each class survives, and ties fall as they would without symmetry.

use std::cmp::Ordering;

use super::candidates::Relabeling;
use crate::base::{Control, Result};
use crate::board::{
    Code, Colors, MAX_COLORS, MAX_PEGS, Row, Space, all_colors, colors_of, each_color,
};

/// Any subset of the symmetries is sound, and more than this cost more than they save.
const MAX_RELABELINGS: usize = 127;
/// Work to try each color in one place of a guess.
const PLACE_WORK: u64 = 128;
/// The most work that a move within a budget may spend on finding the guesses to try.
const QUICK_WALK: u64 = 100_000_000;
/// Stands for any color that no candidate has.
const DEAD: u8 = u8::MAX;

fn lowest(colors: Colors) -> Colors {
    colors & colors.wrapping_neg()
}

/// A first guess that is as good as `guess`, and the same for all that differ from it only in the
/// names of their places and colors. Where a zero may not lead, those names matter.
pub(crate) fn lowest_opening(space: &Space, guess: Code) -> Code {
    if space.lead != space.first {
        return guess;
    }
    let (mut counts, mut color) = (guess.color_counts(), 0);
    counts.sort_unstable_by(|a, b| b.cmp(a));
    Code::from_fn(guess.len(), |_| {
        color += usize::from(counts[color] == 0);
        counts[color] -= 1;
        space.first + color as u8
    })
}

/// The relabelings that may turn a guess into a lower one, with a bit for each.
type Rivals = u128;

#[inline]
fn each_rival(mut rivals: Rivals) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let rival = (rivals != 0).then(|| rivals.trailing_zeros() as usize)?;
        rivals &= rivals - 1;
        Some(rival)
    })
}

/// The colors that a position cannot tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    space: Space,
    /// Colors that no guess has tried.
    unused: Colors,
    /// Colors that no candidate has.
    dead: Colors,
}

impl Palette {
    /// `live` must hold every color that some candidate has.
    pub fn new(space: Space, rows: &[Row], live: Colors) -> Self {
        // A zero that may not lead is unlike any other color.
        let plain = (2 << space.last) - (1 << space.lead);
        let tried = rows
            .iter()
            .fold(0, |tried, row| tried | colors_of(&row.guess));
        Self {
            space,
            unused: plain & live & !tried,
            dead: plain & !live,
        }
    }

    /// The colors worth trying after `used`: interchangeable ones enter lowest first, and where
    /// guesses may repeat, one dead color does for all.
    #[inline]
    fn choices(&self, used: Colors) -> Colors {
        let distinct = all_colors(&self.space) & !self.unused & !self.dead;
        let next = distinct | lowest(self.unused & !used);
        match self.space.repeats {
            true => next | self.unused & used | lowest(self.dead),
            false => (next | lowest(self.dead & !used)) & !used,
        }
    }

    /// Whether guesses are worth trying that have exactly these colors, or start with them.
    #[inline]
    pub fn allows(&self, colors: Colors) -> bool {
        let lowest_first = |kind: Colors| kind & colors <= lowest(kind & !colors).wrapping_sub(1);
        let dead_allowed = match self.space.repeats {
            true => self.dead & colors <= lowest(self.dead),
            false => lowest_first(self.dead),
        };
        dead_allowed && lowest_first(self.unused)
    }
}

/// Ways to rewrite a guess without changing how it splits the candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    palette: Palette,
    /// For each place, the nearest earlier one that every row treats the same.
    twins: [Option<u8>; MAX_PEGS],
    /// How many places come before the first that has a twin.
    single_places: usize,
    /// Further relabelings that leave every row as it is.
    relabelings: Vec<Relabeling>,
}

impl Symmetry {
    pub fn new(palette: Palette, rows: &[Row]) -> Self {
        let space = palette.space;
        // A place is known by the colors that the rows put there.
        let mut columns: Vec<Vec<u8>> = (0..space.pegs)
            .map(|place| {
                let pegs = rows.iter().map(|row| row.guess[place]);
                pegs.map(|peg| {
                    if palette.dead >> peg & 1 == 1 {
                        DEAD
                    } else {
                        peg
                    }
                })
                .collect()
            })
            .collect();
        if space.lead != space.first {
            // The ban on a leading zero acts as one more row, with a zero in the first place.
            for (place, column) in columns.iter_mut().enumerate() {
                column.push(if place == 0 { 0 } else { DEAD });
            }
        }
        let mut symmetry = Self {
            palette,
            twins: std::array::from_fn(|place| {
                let column = columns.get(place)?;
                columns[..place]
                    .iter()
                    .rposition(|other| other == column)
                    .map(|twin| twin as u8)
            }),
            single_places: (0..space.pegs)
                .take_while(|&place| !columns[place + 1..].contains(&columns[place]))
                .count(),
            relabelings: Vec::new(),
        };
        symmetry.find_relabelings(&columns, 0, Relabeling::IDENTITY, [0; 3]);
        symmetry
    }

    /// Extends a relabeling that is settled before `place`. `taken` holds the places that it has
    /// drawn from, the colors that it maps, and their images.
    fn find_relabelings(
        &mut self,
        columns: &[Vec<u8>],
        place: usize,
        so_far: Relabeling,
        taken: [u32; 3],
    ) {
        if place == columns.len() {
            if so_far != Relabeling::IDENTITY {
                self.relabelings.push(so_far);
            }
            return;
        }
        for source in 0..columns.len() {
            let [places, mut mapped, mut images] = taken;
            // Twins keep their order: swapping them is covered already.
            let waits = self.twins[source].is_some_and(|twin| places >> twin & 1 == 0);
            if places >> source & 1 == 1 || waits || self.relabelings.len() == MAX_RELABELINGS {
                continue;
            }
            let mut next = so_far;
            next.places[place] = source as u8;
            let fits = columns[source]
                .iter()
                .zip(&columns[place])
                .all(|(&from, &to)| {
                    if from == DEAD || to == DEAD {
                        return from == to;
                    }
                    if mapped >> from & 1 == 0 && images >> to & 1 == 0 {
                        next.colors[usize::from(from)] = to;
                        (mapped, images) = (mapped | 1 << from, images | 1 << to);
                    }
                    mapped >> from & 1 == 1 && next.colors[usize::from(from)] == to
                });
            if fits {
                self.find_relabelings(
                    columns,
                    place + 1,
                    next,
                    [places | 1 << source, mapped, images],
                );
            }
        }
    }

    /// A number that [`Self::for_each_guess`] visits at least.
    pub fn fewest_guesses(&self) -> u64 {
        let Palette {
            space,
            unused,
            dead,
        } = self.palette;
        let factorial = |n: u32| (1..=u64::from(n)).product::<u64>();
        let (space, dead_orders) = match (space.repeats, dead.count_ones()) {
            (true, dead) => (
                Space {
                    last: space.last - dead.saturating_sub(1) as u8,
                    ..space
                },
                1,
            ),
            (false, dead) => (space, factorial(dead)),
        };
        let twin_orders: u64 = (0..space.pegs as u8)
            .map(|place| {
                std::iter::successors(Some(place), |&p| self.twins[usize::from(p)]).count() as u64
            })
            .product();
        let relabelings = self.relabelings.len() as u64 + 1;
        space.len() / dead_orders / factorial(unused.count_ones()) / twin_orders / relabelings
    }

    /// Whether [`Self::for_each_guess`] visits at most `limit` guesses, and finds them quickly.
    pub fn leaves_at_most(&self, limit: u64, control: &mut Control) -> Result<bool> {
        if self.palette.space.len() <= limit || self.fewest_guesses() > limit {
            return Ok(self.palette.space.len() <= limit);
        }
        let (mut count, most_spent) = (0, control.spent() + QUICK_WALK);
        self.for_each_guess(control, &mut |_, control| {
            count += 1;
            Ok(count <= limit && control.spent() <= most_spent)
        })
    }

    /// Visits, in lexicographic order, the first guess of each class and few others. Stops early
    /// when `visit` returns false, and then returns false too.
    pub fn for_each_guess(
        &self,
        control: &mut Control,
        visit: &mut impl FnMut(Code, &mut Control) -> Result<bool>,
    ) -> Result<bool> {
        let blank = Code::from_fn(self.palette.space.pegs, |_| 0);
        self.extend(blank, 0, 0, self.all_rivals(), control, visit)
    }

    fn extend(
        &self,
        mut guess: Code,
        place: usize,
        used: Colors,
        rivals: Rivals,
        control: &mut Control,
        visit: &mut impl FnMut(Code, &mut Control) -> Result<bool>,
    ) -> Result<bool> {
        // Many guesses in a row may have lower images, so `visit` alone would miss a cancel.
        control.spend(PLACE_WORK * u64::from(1 + rivals.count_ones()))?;
        let space = &self.palette.space;
        let floor = self.twins[place].map_or(space.lowest(place), |twin| guess[usize::from(twin)]);
        for color in each_color(self.palette.choices(used) >> floor << floor) {
            guess.pegs_mut()[place] = color;
            let go_on = if place + 1 == space.pegs {
                self.has_lower_image(guess, rivals) || visit(guess, control)?
            } else if let Some(rivals) = self.undecided(&guess[..=place], rivals) {
                self.extend(guess, place + 1, used | 1 << color, rivals, control, visit)?
            } else {
                true
            };
            if !go_on {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn all_rivals(&self) -> Rivals {
        (1 << self.relabelings.len()) - 1
    }

    #[inline]
    fn has_lower_image(&self, guess: Code, rivals: Rivals) -> bool {
        each_rival(rivals).any(|rival| self.tidy(self.relabelings[rival].apply(guess)) < guess)
    }

    /// The rivals that may yet lower a guess that starts with `prefix`. `None` if one lowers all.
    #[inline]
    fn undecided(&self, prefix: &[u8], mut rivals: Rivals) -> Option<Rivals> {
        for rival in each_rival(rivals) {
            match self.compare_image(&self.relabelings[rival], prefix) {
                Ordering::Less => return None,
                Ordering::Equal => {}
                Ordering::Greater => rivals &= !(1 << rival),
            }
        }
        Some(rivals)
    }

    /// How the [tidy](Self::tidy) image of a guess compares with it, as far as `prefix` tells.
    #[inline]
    fn compare_image(&self, relabeling: &Relabeling, prefix: &[u8]) -> Ordering {
        let mut rename = self.renamer();
        for (&peg, &source) in prefix.iter().zip(&relabeling.places[..self.single_places]) {
            let Some(&color) = prefix.get(usize::from(source)) else {
                break;
            };
            let image = rename(relabeling.colors[usize::from(color)]);
            if image != peg {
                return image.cmp(&peg);
            }
        }
        Ordering::Equal
    }

    /// An equivalent guess, usually lower: twins sorted, and unused colors entering in order.
    fn tidy(&self, mut guess: Code) -> Code {
        let pegs = guess.pegs_mut();
        for mut place in 0..pegs.len() {
            while let Some(twin) = self.twins[place].map(usize::from)
                && pegs[twin] > pegs[place]
            {
                pegs.swap(twin, place);
                place = twin;
            }
        }
        let mut rename = self.renamer();
        pegs.iter_mut().for_each(|peg| *peg = rename(*peg));
        guess
    }

    /// Given pegs from left to right, makes the unused colors among them enter in order.
    #[inline]
    fn renamer(&self) -> impl FnMut(u8) -> u8 {
        let unused = self.palette.unused;
        let (mut names, mut free) = ([None; MAX_COLORS + 1], each_color(unused));
        move |peg| {
            if unused >> peg & 1 == 0 {
                return peg;
            }
            let name = &mut names[usize::from(peg)];
            *name = name.or_else(|| free.next());
            name.unwrap_or(peg)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::base::{Rng, Stream};
    use crate::{Error, Rules, Setup};

    #[test]
    fn a_cancel_needs_no_help_from_the_visitor() {
        let space = Rules::default().guess_space();
        let symmetry = Symmetry::new(Palette::new(space, &[], all_colors(&space)), &[]);
        let control = &mut Control::new().on_progress(|_| ControlFlow::Break(()));
        let visited = symmetry.for_each_guess(control, &mut |_, _| Ok(true));
        assert_eq!(visited, Err(Error::Cancelled));
    }

    #[test]
    fn deciding_by_prefixes_keeps_the_same_guesses() {
        let mut rng = Rng::new(1, Stream::Trial, 0);
        let mut with_relabelings = 0;
        for case in 0..120 {
            let mut setup = Setup::new(3 + case % 3, 5 + case / 3 % 2, case / 6 % 2 == 0);
            (setup.first_color, setup.leading_zero) = (0, case % 5 != 0);
            let rules = Rules::try_from(setup).unwrap();
            let (space, secret) = (rules.guess_space(), rules.random_secret(&mut rng));
            let rows: Vec<_> = (0..=rng.below(2))
                .map(|_| rules.row(secret, space.draw(&mut rng)))
                .collect();
            let live = all_colors(&space) & !(rng.below(2) as Colors * 0b110);
            let symmetry = Symmetry::new(Palette::new(space, &rows, live), &rows);
            let guesses = |symmetry: &Symmetry| {
                let mut all = Vec::new();
                let mut note = |guess, _: &mut Control| {
                    all.push(guess);
                    Ok(true)
                };
                symmetry
                    .for_each_guess(&mut Control::new(), &mut note)
                    .unwrap();
                all
            };
            let whole_guesses_only = Symmetry {
                single_places: 0,
                ..symmetry.clone()
            };
            assert_eq!(guesses(&symmetry), guesses(&whole_guesses_only), "{rows:?}");
            with_relabelings += usize::from(!symmetry.relabelings.is_empty());
        }
        assert!(with_relabelings > 30);
    }
}
