//! Handles: ids in one registry, dressed as pointers so that C compilers tell their kinds apart.

#![deny(unsafe_op_in_unsafe_fn)]

use std::any::Any;
use std::cell::UnsafeCell;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Arc, Mutex};

use super::call::call;
use super::memory::Out;
use super::status::{Failure, Result, THINKER_ERROR_BAD_HANDLE, THINKER_ERROR_BUSY};
use crate::base::lock;
use crate::messages::say;

/// Garbage is often a small number, and some runtimes refuse pointers into the first pages.
const FIRST_ID: usize = 0x0100_0000;

/// An opaque type of the header. No two kinds have the same `Object`.
pub(super) trait Kind {
    const NOUN: &str;
    type Object: Any + Send + Sync;
}

/// Gives an opaque type of the header its noun in messages, and the object behind it.
macro_rules! kind {
    ($kind:ty, $noun:literal, $object:ty) => {
        impl $crate::ffi::handle::Kind for $kind {
            const NOUN: &str = $noun;
            type Object = $object;
        }
    };
}
pub(super) use kind;

struct Entry {
    noun: &'static str,
    object: Arc<dyn Any + Send + Sync>,
}

struct Registry {
    entries: BTreeMap<usize, Entry>,
    next_id: usize,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry::EMPTY);

impl Registry {
    const EMPTY: Self = Self {
        entries: BTreeMap::new(),
        next_id: FIRST_ID,
    };

    /// An id comes back only when the counter wraps, which takes 4 billion objects on 32 bits.
    fn insert(&mut self, entry: Entry) -> usize {
        loop {
            let id = self.next_id;
            self.next_id = id.checked_add(1).unwrap_or(FIRST_ID);
            if let std::collections::btree_map::Entry::Vacant(vacant) = self.entries.entry(id) {
                vacant.insert(entry);
                return id;
            }
        }
    }

    fn find<K: Kind>(&self, id: usize) -> Result<Arc<K::Object>> {
        let fault = match self.entries.get(&id) {
            Some(entry) => match entry.object.clone().downcast() {
                Ok(object) => return Ok(object),
                Err(_) => say::other_handle(K::NOUN, entry.noun),
            },
            None if id == 0 => say::null_handle(K::NOUN),
            None => say::stale_handle(K::NOUN),
        };
        Err(Failure::Boundary(THINKER_ERROR_BAD_HANDLE, fault))
    }
}

pub(super) fn new<K: Kind>(object: impl Into<K::Object>) -> *mut K {
    let (noun, object) = (K::NOUN, Arc::<K::Object>::new(object.into()));
    std::ptr::without_provenance_mut(lock(&REGISTRY).insert(Entry { noun, object }))
}

/// Writes out a new handle. A long call checks `out` before its work instead.
pub(super) unsafe fn put<K: Kind>(object: impl Into<K::Object>, out: *mut *mut K) -> Result {
    // SAFETY: passed on from the caller.
    unsafe { Out::new(out, "out") }?.finish(new(object))
}

/// The object behind a handle. It lives on until the call ends, even if the handle is freed.
pub(super) fn get<K: Kind>(handle: *const K) -> Result<Arc<K::Object>> {
    lock(&REGISTRY).find::<K>(handle.addr())
}

/// The whole body of a `_free` function.
pub(super) fn free<K: Kind>(handle: *mut K) -> i32 {
    call(|| {
        if handle.is_null() {
            return Ok(());
        }
        let mut registry = lock(&REGISTRY);
        let object = registry.find::<K>(handle.addr())?;
        registry.entries.remove(&handle.addr());
        if registry.entries.is_empty() {
            // An emptied map keeps a node, which unloading the library would leak.
            registry.entries = BTreeMap::new();
        }
        // A large object takes long to drop, and other threads should not wait for that.
        drop(registry);
        drop(object);
        Ok(())
    })
}

/// An object that changes, and so serves one call at a time. A `Mutex` would do, but its
/// guard cannot own the `Arc` that keeps the object alive.
pub(super) struct Exclusive<T> {
    busy: AtomicBool,
    value: UnsafeCell<T>,
}

// SAFETY: only a `Lease` reaches the value, and `busy` admits one lease at a time.
unsafe impl<T: Send> Sync for Exclusive<T> {}

impl<T> From<T> for Exclusive<T> {
    fn from(value: T) -> Self {
        Self {
            busy: AtomicBool::new(false),
            value: UnsafeCell::new(value),
        }
    }
}

pub(super) struct Lease<T>(Arc<Exclusive<T>>);

/// The object behind a handle, for this call alone. It never waits.
pub(super) fn lease<K: Kind<Object = Exclusive<T>>, T>(handle: *const K) -> Result<Lease<T>> {
    let object = get(handle)?;
    if object.busy.swap(true, Acquire) {
        return Err(Failure::Boundary(THINKER_ERROR_BUSY, say::busy(K::NOUN)));
    }
    Ok(Lease(object))
}

impl<T> Deref for Lease<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: this is the only lease.
        unsafe { &*self.0.value.get() }
    }
}

impl<T> DerefMut for Lease<T> {
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: this is the only lease.
        unsafe { &mut *self.0.value.get() }
    }
}

impl<T> Drop for Lease<T> {
    fn drop(&mut self) {
        self.0.busy.store(false, Release);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrapping_counter_skips_null_and_live_ids() {
        let mut registry = Registry::EMPTY;
        let entry = || Entry {
            noun: "test",
            object: Arc::new(()),
        };
        assert_eq!(registry.insert(entry()), FIRST_ID);
        registry.next_id = usize::MAX;
        assert_eq!(registry.insert(entry()), usize::MAX);
        assert_eq!(registry.insert(entry()), FIRST_ID + 1);
    }
}
