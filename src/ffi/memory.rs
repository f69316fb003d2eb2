//! The caller's memory. Only here are its pointers followed, and none is taken to be aligned.
//!
//! # Safety
//!
//! Each `unsafe fn` here needs what the header asks of callers: until the call ends, a pointer
//! is null or valid for the length that comes with it.

#![deny(unsafe_op_in_unsafe_fn)]

use std::ffi::{CStr, c_char};
use std::str::FromStr;
use std::{mem, ptr, slice};

use super::status::{
    Failure, Result, THINKER_ERROR_NULL_POINTER, THINKER_ERROR_SHORT_BUFFER, invalid,
};
use crate::base::{check_length, check_limit, try_vec};
use crate::messages::say;
use crate::{Code, Error, Feedback, MAX_LOG_BYTES, Rules};

/// A struct of the header.
///
/// # Safety
///
/// It starts with its size as a `u32`, and any bytes make a valid one.
pub(super) unsafe trait Record: Sized {
    const NAME: &str;
    const SIZE: u32 = size_of::<Self>() as u32;
    /// Its sizes in earlier releases. To a caller with one of those, the later fields read as
    /// zero, and are not written.
    const EARLIER_SIZES: &[usize];
}

/// Names structs of the header. Where one has grown, `Name + field` names the first field that
/// each release added.
macro_rules! records {
    ($($record:ident $(+ $added:ident)*),+) => {$(
        const _: () = assert!(std::mem::offset_of!($record, size) == 0);
        // SAFETY: the size comes first, and the other fields are numbers and nullable pointers.
        unsafe impl $crate::ffi::memory::Record for $record {
            const NAME: &str = stringify!($record);
            const EARLIER_SIZES: &[usize] = &[$(std::mem::offset_of!($record, $added)),*];
        }
    )+};
}
pub(super) use records;

pub(super) fn null(name: &str) -> Failure {
    Failure::Boundary(THINKER_ERROR_NULL_POINTER, say::null_pointer(name))
}

fn check_null<T>(pointer: *const T, name: &str) -> Result {
    match pointer.is_null() {
        true => Err(null(name)),
        false => Ok(()),
    }
}

pub(super) fn check_room(needed: u64, capacity: u32) -> Result {
    if needed <= capacity.into() {
        return Ok(());
    }
    let cause = say::short_buffer(capacity, needed);
    Err(Failure::Boundary(THINKER_ERROR_SHORT_BUFFER, cause))
}

/// The size of the caller's struct, which must be that of some release.
unsafe fn size_of_record<T: Record>(record: *const T, name: &str) -> Result<usize> {
    check_null(record, name)?;
    // SAFETY: a record starts with its size.
    let size = unsafe { record.cast::<u32>().read_unaligned() };
    match size == T::SIZE || T::EARLIER_SIZES.contains(&(size as usize)) {
        true => Ok(size as usize),
        false => Err(invalid(say::struct_size(name, size, T::NAME, T::SIZE))),
    }
}

pub(super) fn check_len(rules: &Rules, len: u32) -> Result {
    Ok(check_length(rules.pegs(), len as usize)?)
}

/// `count` items of `size` bytes as a length, if so many can exist.
pub(super) fn extent(count: u32, size: u32) -> Result<usize> {
    let bytes = u64::from(count) * u64::from(size);
    check_limit(bytes, i32::MAX as u64, say::large_buffer)?;
    Ok(bytes as usize)
}

pub(super) unsafe fn bytes<'a>(bytes: *const u8, len: u32, name: &str) -> Result<&'a [u8]> {
    if len == 0 {
        return Ok(&[]);
    }
    check_null(bytes, name)?;
    // SAFETY: the caller vouches for the length, and `extent` keeps it within a slice's.
    Ok(unsafe { slice::from_raw_parts(bytes, extent(len, 1)?) })
}

/// Bytes for the engine to write to, which must overlap no other argument.
pub(super) unsafe fn bytes_mut<'a>(bytes: *mut u8, len: usize, name: &str) -> Result<&'a mut [u8]> {
    if len == 0 {
        return Ok(&mut []);
    }
    check_null(bytes, name)?;
    // SAFETY: the caller vouches for the length, and that nothing else refers to these bytes.
    Ok(unsafe { slice::from_raw_parts_mut(bytes, len) })
}

pub(super) unsafe fn text<'a>(text: *const c_char, name: &str) -> Result<&'a str> {
    check_null(text, name)?;
    // SAFETY: the caller's text ends with a NUL.
    let text = unsafe { CStr::from_ptr(text) };
    let (len, limit) = (text.count_bytes() as u64, MAX_LOG_BYTES as u64);
    check_limit(len, limit, say::long_text)?;
    let malformed = |_| Error::malformed(say::not_utf8(name)).into();
    text.to_str().map_err(malformed)
}

pub(super) unsafe fn secret(rules: &Rules, pegs: *const u8, len: u32) -> Result<Code> {
    check_len(rules, len)?;
    // SAFETY: passed on from the caller.
    Ok(rules.secret(unsafe { bytes(pegs, len, "secret") }?)?)
}

pub(super) unsafe fn guess(rules: &Rules, pegs: *const u8, len: u32) -> Result<Code> {
    check_len(rules, len)?;
    // SAFETY: passed on from the caller.
    Ok(rules.guess(unsafe { bytes(pegs, len, "guess") }?)?)
}

pub(super) unsafe fn record<T: Record>(record: *const T, name: &str) -> Result<T> {
    // SAFETY: passed on from the caller.
    unsafe { size_of_record(record, name).map(|size| read_record(record, size)) }
}

unsafe fn read_record<T: Record>(record: *const T, size: usize) -> T {
    // SAFETY: any bytes make a record, and the caller's has `size` of them, which is no more than ours.
    unsafe {
        let mut whole: T = mem::zeroed();
        ptr::copy(record.cast::<u8>(), (&raw mut whole).cast(), size);
        whole
    }
}

/// Checks `count` codes of `len` pegs that stand back to back.
pub(super) unsafe fn codes(
    first: *const u8,
    count: u32,
    len: u32,
    name: &str,
    check: impl Fn(&[u8]) -> crate::Result<Code>,
) -> Result<Vec<Code>> {
    // SAFETY: passed on from the caller.
    let pegs = unsafe { bytes(first, extent(count, len)? as u32, name) }?;
    let mut codes = try_vec(count as usize)?;
    for pegs in pegs.chunks(len as usize) {
        codes.push(check(pegs)?);
    }
    Ok(codes)
}

/// Copies an array. Check `count` against a limit first.
pub(super) unsafe fn array<T: Copy>(first: *const T, count: u32, name: &str) -> Result<Vec<T>> {
    if count > 0 {
        check_null(first, name)?;
    }
    // SAFETY: the caller vouches for the count.
    let item = |index: usize| unsafe { first.add(index).read_unaligned() };
    Ok((0..count as usize).map(item).collect())
}

/// [`array`] for structs, of which the first tells the size of all.
pub(super) unsafe fn record_array<T: Record>(
    first: *const T,
    count: u32,
    name: &str,
) -> Result<Vec<T>> {
    if count == 0 {
        return Ok(Vec::new());
    }
    // SAFETY: passed on from the caller.
    let size = unsafe { size_of_record(first, name) }?;
    // SAFETY: the caller vouches for the count.
    let item = |index: usize| unsafe { read_record(first.byte_add(index * size), size) };
    Ok((0..count as usize).map(item).collect())
}

/// Reads a name, such as a strategy's.
pub(super) unsafe fn parse<T: FromStr<Err = Error>>(word: *const c_char, name: &str) -> Result<T> {
    // SAFETY: passed on from the caller.
    Ok(unsafe { text(word, name) }?.parse()?)
}

/// Reads an argument that may be null.
pub(super) fn optional<T, U>(
    pointer: *const T,
    read: impl FnOnce() -> Result<U>,
) -> Result<Option<U>> {
    (!pointer.is_null()).then(read).transpose()
}

/// Reads a number for which 0 means none.
pub(super) fn given<T: Default + PartialEq>(number: T) -> Option<T> {
    (number != T::default()).then_some(number)
}

/// A checked place for one result.
pub(super) struct Out<T> {
    place: *mut T,
    /// Its bytes. They are fewer than `T` has only for a record of an earlier release.
    size: usize,
}

impl<T> Out<T> {
    pub unsafe fn new(out: *mut T, name: &str) -> Result<Self> {
        // SAFETY: passed on from the caller.
        check_null(out, name).map(|()| unsafe { Self::optional(out) })
    }

    pub unsafe fn optional(place: *mut T) -> Self {
        let size = size_of::<T>();
        Self { place, size }
    }

    pub fn put(self, value: impl Into<T>) {
        self.put_with(|| value.into());
    }

    /// [`Out::put`] as the last step of a call.
    pub fn finish(self, value: impl Into<T>) -> Result {
        self.put(value);
        Ok(())
    }

    /// Makes the value only if the caller asked for it.
    pub fn put_with(self, value: impl FnOnce() -> T) {
        if self.place.is_null() {
            return;
        }
        let value = value();
        // SAFETY: the constructor's caller vouched for `size` bytes, which a record starts by telling.
        unsafe {
            if self.size == size_of::<T>() {
                return self.place.write_unaligned(value);
            }
            ptr::copy(
                (&raw const value).cast::<u8>(),
                self.place.cast(),
                self.size,
            );
            self.place.cast::<u32>().write_unaligned(self.size as u32);
        }
    }
}

impl<T: Record> Out<T> {
    pub unsafe fn record(place: *mut T, name: &str) -> Result<Self> {
        // SAFETY: passed on from the caller.
        unsafe { size_of_record(place, name) }.map(|size| Self { place, size })
    }

    pub unsafe fn optional_record(out: *mut T, name: &str) -> Result<Self> {
        // SAFETY: passed on from the caller.
        unsafe { Ok(optional(out, || Self::record(out, name))?.unwrap_or(Self::optional(out))) }
    }
}

/// A checked place for a list of results.
pub(super) struct Buffer<T> {
    first: Out<T>,
    len: usize,
    /// Whether the caller asks for the length alone.
    only_asks: bool,
}

impl<T> Buffer<T> {
    /// For a list whose length the caller knows.
    pub unsafe fn new(out: *mut T, capacity: u32, len: usize) -> Result<Self> {
        if len > 0 {
            check_null(out, "out")?;
        }
        check_room(len as u64, capacity)?;
        // SAFETY: passed on from the caller.
        let first = unsafe { Out::optional(out) };
        Ok(Self {
            first,
            len,
            only_asks: false,
        })
    }

    /// Tells the caller the length.
    pub unsafe fn measured(out: *mut T, capacity: u32, needed: *mut u32, len: u64) -> Result<Self> {
        check_limit(len, u32::MAX.into(), say::long_result)?;
        let only_asks = out.is_null() && capacity == 0 && !needed.is_null();
        if !only_asks && (len > 0 || capacity > 0) {
            check_null(out, "out")?;
        }
        // SAFETY: passed on from the caller.
        unsafe { Out::optional(needed) }.put(len as u32);
        // SAFETY: the same.
        let buffer = unsafe { Self::new(out, capacity, if only_asks { 0 } else { len as usize }) }?;
        Ok(Self {
            only_asks,
            ..buffer
        })
    }

    /// The last step of a call.
    pub fn fill(self, items: impl IntoIterator<Item: Into<T>>) -> Result {
        let Out { place, size } = self.first;
        for (index, item) in (0..self.len).zip(items) {
            let place = place.wrapping_byte_add(index * size);
            Out { place, size }.put(item);
        }
        Ok(())
    }

    /// Searches for the items only if the caller asked for them.
    pub fn fill_with<U: Into<T>>(self, search: impl FnOnce() -> crate::Result<Vec<U>>) -> Result {
        match self.only_asks {
            true => Ok(()),
            false => self.fill(search()?),
        }
    }
}

impl<T: Record> Buffer<T> {
    /// [`Buffer::measured`] for structs, of which the first tells the size of all.
    pub unsafe fn records(out: *mut T, capacity: u32, needed: *mut u32, len: u64) -> Result<Self> {
        // SAFETY: passed on from the caller.
        unsafe {
            let first = match capacity {
                0 => Out::optional(out),
                _ => Out::record(out, "out")?,
            };
            let buffer = Self::measured(out, capacity, needed, len)?;
            Ok(Self { first, ..buffer })
        }
    }
}

pub(super) unsafe fn put_code(code: Code, out: *mut u8, len: u32) -> Result {
    // SAFETY: passed on from the caller.
    unsafe { Buffer::new(out, len, code.len()) }?.fill(code.iter().copied())
}

pub(super) unsafe fn put_record<T: Record>(value: impl Into<T>, out: *mut T) -> Result {
    // SAFETY: passed on from the caller.
    unsafe { Out::record(out, "out") }?.finish(value)
}

/// Both counts are optional.
pub(super) unsafe fn put_feedback(feedback: Feedback, black: *mut u32, white: *mut u32) -> Result {
    // SAFETY: passed on from the caller.
    let (black, white) = unsafe { (Out::optional(black), Out::optional(white)) };
    black.put(feedback.black);
    white.finish(feedback.white)
}

/// Writes codes of `len` pegs back to back. The caller has room for as many as there are.
pub(super) unsafe fn put_codes(codes: impl IntoIterator<Item = Code>, out: *mut u8) -> u32 {
    let mut count = 0;
    for code in codes {
        // SAFETY: passed on from the caller.
        unsafe { ptr::copy(code.as_ptr(), out.add(count * code.len()), code.len()) };
        count += 1;
    }
    count as u32
}

/// Checks the place for [`put_codes`].
pub(super) fn check_codes(rules: &Rules, out: *mut u8, len: u32, limit: u32) -> Result {
    check_len(rules, len)?;
    match extent(limit, len)? {
        0 => Ok(()),
        _ => check_null(out, "out"),
    }
}

pub(super) unsafe fn put_list<T: Copy>(
    items: &[T],
    out: *mut T,
    capacity: u32,
    needed: *mut u32,
) -> Result {
    // SAFETY: passed on from the caller.
    unsafe { Buffer::measured(out, capacity, needed, items.len() as u64) }?
        .fill(items.iter().copied())
}

pub(super) unsafe fn put_records<T: Record>(
    items: impl IntoIterator<Item: Into<T>, IntoIter: ExactSizeIterator>,
    out: *mut T,
    capacity: u32,
    needed: *mut u32,
) -> Result {
    let items = items.into_iter();
    // SAFETY: passed on from the caller.
    unsafe { Buffer::records(out, capacity, needed, items.len() as u64) }?.fill(items)
}

pub(super) unsafe fn put_text(
    text: &str,
    out: *mut c_char,
    capacity: u32,
    needed: *mut u32,
) -> Result {
    let (out, len) = (out.cast::<u8>(), text.len() as u64 + 1);
    // SAFETY: passed on from the caller.
    unsafe { Buffer::measured(out, capacity, needed, len) }?.fill(text.bytes().chain([0]))
}

/// A code as the header's structs hold it.
pub(super) fn padded(code: Code) -> [u8; 16] {
    std::array::from_fn(|place| code.get(place).copied().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[repr(C)]
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Grown {
        size: u32,
        old: u32,
        added: u32,
    }

    records!(Grown + added);

    #[test]
    fn an_array_of_an_earlier_release_keeps_its_stride() {
        let grown = |size, old, added| Grown { size, old, added };
        let mut words = [8, 1, 0, 2, 77_u32];
        let array = words.as_mut_ptr().cast::<Grown>();
        // SAFETY: the array holds two structs of 8 bytes, and a guard.
        unsafe {
            let read = record_array(array, 2, "").ok();
            assert_eq!(read, Some(vec![grown(8, 1, 0), grown(0, 2, 0)]));
            let results = [grown(12, 3, 4), grown(12, 5, 6)];
            assert!(put_records(results, array, 2, ptr::null_mut()).is_ok());
        }
        assert_eq!(words, [8, 3, 8, 5, 77]);
    }
}
