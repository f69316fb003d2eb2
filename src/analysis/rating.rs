//! How good a guess is, in figures for people.

use crate::base::{Control, Result, check_limit, try_vec};
use crate::board::{Code, Feedback};
use crate::kernel::{ByteSizes, Guesses, Kernel, LANES, Packs};
use crate::messages::say;
use crate::solver::candidates::{Group, Position};

/// The most guesses that [`Solver::rate_all`](crate::Solver::rate_all) rates.
const MAX_RATED: u64 = 1 << 20;

/// How a guess splits the candidates.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rating {
    /// The guess.
    pub guess: Code,
    /// The groups that are not empty, sorted by feedback. The winning feedback is one of them.
    pub groups: Vec<Group>,
    /// Whether the guess can be the secret.
    pub candidate: bool,
    /// False if the sizes are estimates from a sample.
    pub exact: bool,
}

impl Rating {
    /// The size of the largest group.
    pub fn worst(&self) -> u64 {
        self.sizes().max().unwrap_or(0)
    }

    /// How many groups there are.
    pub fn parts(&self) -> usize {
        self.groups.len()
    }

    /// How many candidates the feedback leaves on average.
    pub fn expected_size(&self) -> f64 {
        let squares: u64 = self.sizes().map(|size| size * size).sum();
        squares as f64 / self.sizes().sum::<u64>().max(1) as f64
    }

    /// How much the feedback tells on average, in bits.
    pub fn bits(&self) -> f64 {
        // Adds in order of size, so that guesses with equal groups get equal figures.
        let mut sizes: Vec<_> = self.sizes().collect();
        sizes.sort_unstable();
        let all: u64 = sizes.iter().sum();
        let whole = log2(all);
        let told = sizes.iter().map(|&size| size as f64 * (whole - log2(size)));
        told.sum::<f64>() / all.max(1) as f64
    }

    fn sizes(&self) -> impl Iterator<Item = u64> {
        self.groups.iter().map(|group| group.size)
    }
}

/// A guess beside the legal guess that tells the most.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Appraisal {
    /// The guess that was asked about.
    pub rating: Rating,
    /// The most informative guess. It never tells less than the one asked about.
    pub best: Rating,
    /// False if a sample gave the sizes or the best guess.
    pub exact: bool,
}

impl Appraisal {
    /// How much less the guess tells than the best one, in bits.
    pub fn bits_lost(&self) -> f64 {
        (self.best.bits() - self.rating.bits()).max(0.0)
    }
}

/// A strategy's next guess, with what it takes to explain it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Advice {
    /// The guess to play.
    pub rating: Rating,
    /// When that guess cannot be the secret, the best one that can.
    pub best_candidate: Option<Rating>,
    /// False if the guess is the best that a fixed amount of work found.
    pub exact: bool,
}

impl Advice {
    /// Whether the guess splits the candidates better than [`Advice::best_candidate`] does, by
    /// its largest group, its number of groups or its bits.
    #[cfg(feature = "cli")]
    pub(crate) fn splits_better(&self) -> bool {
        let own = &self.rating;
        self.best_candidate.as_ref().is_some_and(|rival| {
            own.worst() < rival.worst() || own.parts() > rival.parts() || own.bits() > rival.bits()
        })
    }
}

/// The figures of a [`Rating`] for every legal guess, in lists of one length.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ratings {
    /// The legal guesses, in lexicographic order.
    pub guesses: Vec<Code>,
    /// [`Rating::worst`] of each.
    pub worst: Vec<u32>,
    /// [`Rating::parts`] of each.
    pub parts: Vec<u32>,
    /// [`Rating::expected_size`] of each.
    pub expected_size: Vec<f64>,
    /// [`Rating::bits`] of each.
    pub bits: Vec<f64>,
    /// Whether each can be the secret.
    pub candidate: Vec<bool>,
    /// For each guess in turn, the size of the group for each of
    /// [`Rules::feedbacks`](crate::Rules::feedbacks), even an empty one.
    pub groups: Vec<u32>,
}

impl Ratings {
    pub(crate) fn check_size(guesses: u64) -> Result<()> {
        check_limit(guesses, MAX_RATED, say::many_ratings)
    }

    pub(super) fn new(position: &Position, control: &mut Control) -> Result<Self> {
        Self::check_size(position.rules().guess_count())?;
        let len = position.rules().guess_count() as usize;
        let feedbacks = position.rules().feedbacks();
        let mut all = Self {
            guesses: try_vec(len)?,
            worst: try_vec(len)?,
            parts: try_vec(len)?,
            expected_size: try_vec(len)?,
            bits: try_vec(len)?,
            candidate: try_vec(len)?,
            groups: try_vec(len * feedbacks.len())?,
        };
        Self::visit(position, control, |rating| {
            all.guesses.push(rating.guess);
            all.worst.push(rating.worst() as u32);
            all.parts.push(rating.parts() as u32);
            all.expected_size.push(rating.expected_size());
            all.bits.push(rating.bits());
            all.candidate.push(rating.candidate);
            let mut groups = rating.groups.iter().peekable();
            all.groups.extend(feedbacks.iter().map(|&feedback| {
                let group = groups.next_if(|group| group.feedback == feedback);
                group.map_or(0, |group| group.size as u32)
            }));
        })?;
        Ok(all)
    }

    /// Shows `visit` the rating of each legal guess, in order. The board must have passed
    /// [`Self::check_size`], so that the position lists all its candidates.
    pub(crate) fn visit(
        position: &Position,
        control: &mut Control,
        mut visit: impl FnMut(&Rating),
    ) -> Result<()> {
        let (space, feedbacks) = (position.rules().guess_space(), position.rules().feedbacks());
        control.begin(space.len())?;
        let codes = position.codes(control)?;
        let guesses = Guesses::from_codes(space, space.len() as usize, space.codes())?;
        let mut packs = Packs::default();
        packs.fill(&space, codes, control)?;
        let mut rating = Rating {
            guess: codes[0],
            groups: Vec::new(),
            candidate: false,
            exact: true,
        };

        let (kernel, mut scratch, mut legal) = (Kernel::detect(), ByteSizes::new(), space.codes());
        for block in 0..guesses.blocks() {
            let mut sizes = vec![[0; LANES]; Feedback::indexes(space.pegs)];
            kernel.tally(&guesses, block, &packs, &mut scratch, &mut sizes);
            for (lane, guess) in (0..guesses.lanes(block)).zip(&mut legal) {
                let groups = feedbacks.iter().map(|&feedback| Group {
                    feedback,
                    size: sizes[feedback.index()][lane].into(),
                });
                rating.groups.clear();
                rating.groups.extend(groups.filter(|group| group.size > 0));
                (rating.guess, rating.candidate) = (guess, sizes[sizes.len() - 1][lane] == 1);
                visit(&rating);
            }
            control.advance(guesses.lanes(block) as u64);
            control.spend(2 * codes.len() as u64 + 4096)?;
        }
        Ok(())
    }
}

/// Takes 0 for 1: the log of 0 is a fault that Pascal hosts trap.
fn log2(n: u64) -> f64 {
    (n.max(1) as f64).log2()
}
