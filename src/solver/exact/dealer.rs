//! Packs the guesses that are dealt out into jobs of about even size.

use super::cost::Cost;
use super::halt::PAUSED;
use super::list::{GuessList, Notes};
use crate::base::Result;

/// A job is worth sending once its guesses weigh this much. One weighs the square of the size of
/// its set, and up to [`EARLY`] times more near the top of its list: the best are hardest to refute.
const JOB_WEIGHT: usize = 40_000_000;
const EARLY: usize = 100;

/// Guesses to try on some sets, or what came of them.
pub(crate) type Job = Vec<Notes>;

/// The jobs that one run from the top has written down.
pub(super) struct Dealer {
    pub jobs: Vec<Job>,
    /// The most jobs to write.
    room: usize,
    /// The weight that the last job can still take.
    spare: usize,
}

impl Dealer {
    pub fn new(room: usize) -> Self {
        let (jobs, spare) = (Vec::new(), 0);
        Self { jobs, room, spare }
    }

    /// Asks whether the guess at `index` costs less than `below`.
    pub fn add(&mut self, list: &GuessList, index: usize, below: Cost) -> Result<()> {
        if self.spare == 0 {
            if self.jobs.len() >= self.room {
                return Err(PAUSED);
            }
            self.jobs.push(Job::new());
            self.spare = JOB_WEIGHT;
        }
        let job = self.jobs.last_mut().expect("one has room");
        let lower = list.guesses[index].note();
        match job.last_mut() {
            Some(notes) if notes.node == list.node && notes.below == below => {
                notes.lowers.push(lower)
            }
            _ => job.push(Notes {
                node: list.node.clone(),
                width: list.width,
                below,
                lowers: vec![lower],
                best: None,
                asked: Vec::new(),
            }),
        }
        let weight = list.node.set.len().pow(2) * (1 + EARLY / (index + 1));
        self.spare = self.spare.saturating_sub(weight);
        Ok(())
    }
}
