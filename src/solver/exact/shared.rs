//! What the threads of a search own, what they share, and when they stop.
//!
//! Small sets are many and quick, so each thread keeps its own memo of them, with no lock. Large
//! sets go in a memo that all share. Threads that reach the same large set also share its
//! [`GuessList`]: each takes guesses that no other has taken, and when none is left, helps with
//! those that the others are still trying.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use super::cost::{Depth, Width};
use super::dealer::Dealer;
use super::groups::Trial;
use super::list::{GuessList, Node, Notes};
use super::memo::{Bounds, Key, Memo};
use super::problem::Problem;
use crate::base::{Control, Error, Instant, Result, ensure_available, lock};
use crate::kernel::codebook::Secret;

/// Sets of this size and more are worth telling the other threads about.
pub(super) const SHARED_SIZE: usize = 32;
/// The work on a set of this size or more is worth a checkpoint, or a job.
pub(super) const LASTING_SIZE: usize = 100;

/// A larger screen would fall out of the processor's cache.
const MAX_SCREEN_BYTES: u64 = 8 << 20;
const MAX_PRIVATE_BYTES: u64 = 16 << 20;
/// The shared memo is in this many parts, so that threads seldom wait for each other.
const SHARDS: u32 = 32;
/// Work between two looks at the clock.
const WORK_BETWEEN_CHECKS: u64 = 1 << 16;

/// When a search must stop.
#[derive(Clone, Copy, Default)]
pub(super) struct Limits {
    pub deadline: Option<Instant>,
    pub work: Option<u64>,
    /// The memory for caches and further threads.
    pub bytes: u64,
}

/// What one thread keeps to itself.
pub(super) struct Worker {
    /// Buffers that are not in use.
    pub trials: Vec<Trial>,
    pub key: Vec<u32>,
    pub screen_bytes: usize,
    /// The sets below [`SHARED_SIZE`].
    pub memo: Memo,
    /// Set while jobs are being dealt out.
    pub dealer: Option<Dealer>,
    pub work: u64,
    pub pause_at: u64,
    next_check: u64,
}

/// A part of the shared memo, on cache lines of its own.
#[repr(align(128))]
struct Shard(Mutex<Memo>);

type ListKey = (Vec<Secret>, Depth, Width);

/// What all threads of one search share.
pub(super) struct Shared {
    pub problem: Problem,
    limits: Limits,
    pub threads: usize,
    memos: Vec<Shard>,
    /// The lists of large sets that are being worked through.
    open: Mutex<BTreeMap<ListKey, Arc<GuessList>>>,
    /// Raised when one thread has the answer, so that the others stop.
    pub answered: AtomicBool,
    /// Raised when a limit stops the search.
    expired: AtomicBool,
    pub workers: Mutex<Vec<Worker>>,
}

impl Shared {
    pub fn new(problem: Problem, limits: Limits) -> Self {
        let bytes = limits.bytes / 2 / u64::from(SHARDS);
        let shard = |_| Shard(Mutex::new(Memo::new(bytes, problem.headroom(1))));
        Self {
            memos: (0..SHARDS).map(shard).collect(),
            problem,
            limits,
            threads: 0,
            open: Mutex::default(),
            answered: false.into(),
            expired: false.into(),
            workers: Mutex::default(),
        }
    }

    /// Gets up to `threads` ready, each to pause after so much `work`.
    pub fn prepare(&mut self, threads: usize, work: u64) -> Result<()> {
        let threads = match self.limits.work {
            // How threads share the work varies from run to run, and so would what a limit allows.
            Some(_) => 1,
            None => (threads as u64).min(1 + self.limits.bytes / 4 / self.problem.thread_memory()),
        };
        let mut workers = lock(&self.workers);
        if workers.len() as u64 != threads {
            let headroom = self.problem.headroom(threads);
            let share = self.limits.bytes / 8 / threads;
            ensure_available(headroom)?;
            let worker = |_| Worker {
                trials: Vec::new(),
                key: Vec::new(),
                screen_bytes: (share / 4).min(MAX_SCREEN_BYTES) as usize,
                memo: Memo::new(share.min(MAX_PRIVATE_BYTES), headroom),
                dealer: None,
                work: 0,
                pause_at: 0,
                next_check: 0,
            };
            *workers = (0..threads).map(worker).collect();
        }
        for worker in &mut *workers {
            worker.pause_at = worker.work.saturating_add(work);
        }
        self.threads = workers.len();
        // Else each pause would leave guesses half tried, with all their lists open.
        for listed in lock(&self.open).values().flat_map(|list| &list.guesses) {
            listed.taken.store(false, Relaxed);
        }
        Ok(())
    }

    /// Lets a search with a limit on work do this much more, without a pause.
    pub fn allow(&mut self, work: u64) {
        let worker = &mut lock(&self.workers)[0];
        (self.limits.work, worker.pause_at) = (Some(worker.work + work), u64::MAX);
        self.expired = false.into();
    }

    /// Runs `job` outside the limits on time and work.
    pub fn exempt<T>(&mut self, job: impl FnOnce(&Self) -> T) -> T {
        let (limits, before) = (std::mem::take(&mut self.limits), self.work());
        let result = job(self);
        let work = limits
            .work
            .map(|work| work.saturating_add(self.work() - before));
        self.limits = Limits { work, ..limits };
        result
    }

    fn work(&self) -> u64 {
        lock(&self.workers).iter().map(|worker| worker.work).sum()
    }

    /// Accounts for work, and fails with [`Error::Cancelled`] once the thread should stop.
    #[inline]
    pub fn spend(&self, worker: &mut Worker, work: u64, control: &mut Control) -> Result<()> {
        worker.work += work;
        if worker.work >= worker.next_check {
            let Limits { deadline, work, .. } = self.limits;
            if work.is_some_and(|limit| worker.work > limit)
                || deadline.is_some_and(|deadline| Instant::now() >= deadline)
            {
                self.expired.store(true, Relaxed);
            }
            if self.has_expired() || self.answered.load(Relaxed) {
                return Err(Error::Cancelled);
            }
            worker.next_check = worker.work + WORK_BETWEEN_CHECKS;
        }
        control.spend(work)
    }

    pub fn has_expired(&self) -> bool {
        self.expired.load(Relaxed)
    }

    /// The memo for a set of [`SHARED_SIZE`] or more.
    pub fn memo(&self, key: Key<'_>) -> MutexGuard<'_, Memo> {
        // The low bits of the hash find a place within the memo.
        lock(&self.memos[((key.hash >> 26) % SHARDS) as usize].0)
    }

    /// What that memo holds about `node`.
    pub fn recall(&self, node: &Node) -> Bounds {
        let members = &mut Vec::new();
        let key = Key::of(&self.problem, node, members);
        self.memo(key).get(key)
    }

    /// The open list for this node and width.
    pub fn find(&self, node: &Node, width: Width) -> Option<Arc<GuessList>> {
        let key = self.key(node, width)?;
        lock(&self.open).get(&key).cloned()
    }

    /// Opens `list` to all, unless another thread has just opened one that serves as well.
    pub fn open(&self, list: GuessList) -> Arc<GuessList> {
        let list = Arc::new(list);
        let Some(key) = self.key(&list.node, list.width) else {
            return list;
        };
        let mut open = lock(&self.open);
        let open = open.entry(key).or_insert_with(|| list.clone());
        if open.below < list.below {
            *open = list;
        }
        open.clone()
    }

    pub fn close(&self, list: &Arc<GuessList>) {
        if let Some(key) = self.key(&list.node, list.width) {
            let mut open = lock(&self.open);
            if open.get(&key).is_some_and(|open| Arc::ptr_eq(open, list)) {
                open.remove(&key);
            }
        }
    }

    pub fn close_all(&self) {
        lock(&self.open).clear();
    }

    /// Notes on the open lists that are worth keeping.
    pub fn notes(&self) -> Vec<Notes> {
        let open = lock(&self.open);
        let lasting = open
            .values()
            .filter(|list| list.node.set.len() >= LASTING_SIZE);
        lasting.map(|list| list.notes()).collect()
    }

    /// `None` for a list that its thread keeps to itself.
    fn key(&self, node: &Node, width: Width) -> Option<ListKey> {
        let least = if self.threads > 1 {
            SHARED_SIZE
        } else {
            LASTING_SIZE
        };
        (node.set.len() >= least).then(|| (node.set.clone(), node.depth, width))
    }
}
