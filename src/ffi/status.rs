//! Statuses, and the last error of each thread.

use std::cell::Cell;
use std::ffi::{CStr, c_char};

use super::call::{Failure, Result};
use super::memory::{Out, Record, put_text, records};
use super::resident::stay_loaded;
use crate::Error;

/// Success. Any other status is a failure, and later releases may add more. The names in
/// backquotes below are fields of ThinkerErrorInfo.
pub const THINKER_OK: i32 = 0;
/// A pointer that is not optional is null.
pub const THINKER_ERROR_NULL_POINTER: i32 = 1;
/// A handle is null, freed or of another kind.
pub const THINKER_ERROR_BAD_HANDLE: i32 = 2;
/// Another call is using the solver or the game.
pub const THINKER_ERROR_BUSY: i32 = 3;
/// The result does not fit in the buffer.
pub const THINKER_ERROR_SHORT_BUFFER: i32 = 4;
/// Rules, a name, a seat, an option or a struct's size that the library does not accept.
pub const THINKER_ERROR_INVALID_ARGUMENT: i32 = 5;
/// Text that cannot be read as what was asked for.
pub const THINKER_ERROR_MALFORMED: i32 = 6;
/// Text holds `subject`, which names no color.
pub const THINKER_ERROR_NOT_A_COLOR: i32 = 7;
/// A code has `found` pegs, where the rules ask for `limit`.
pub const THINKER_ERROR_WRONG_LENGTH: i32 = 8;
/// A peg, `subject`, is not one of the rules' colors.
pub const THINKER_ERROR_COLOR_OUT_OF_RANGE: i32 = 9;
/// The color `subject` appears `found` times, and the rules forbid repeats.
pub const THINKER_ERROR_REPEATED_COLOR: i32 = 10;
/// A code starts with 0, and the rules forbid that.
pub const THINKER_ERROR_LEADING_ZERO: i32 = 11;
/// No two codes of this length give these black and white counts.
pub const THINKER_ERROR_IMPOSSIBLE_FEEDBACK: i32 = 12;
/// No code fits all the rows. thinker_solver_diagnose tells which may be wrong.
pub const THINKER_ERROR_CONTRADICTION: i32 = 13;
/// The call makes no sense at this point of the game.
pub const THINKER_ERROR_WRONG_STATE: i32 = 14;
/// A saved game or a strategy file is damaged, or is something else.
pub const THINKER_ERROR_BAD_FILE: i32 = 15;
/// A file has format version `found`, and this release reads up to `limit`.
pub const THINKER_ERROR_NEWER_FILE: i32 = 16;
/// Work or input has the size `found`, which is past `limit`.
pub const THINKER_ERROR_TOO_LARGE: i32 = 17;
/// The system refused `found` more bytes.
pub const THINKER_ERROR_OUT_OF_MEMORY: i32 = 18;
/// A callback asked to stop.
pub const THINKER_ERROR_CANCELLED: i32 = 19;
/// No strategy cracks every code within `limit` guesses.
pub const THINKER_ERROR_NO_STRATEGY: i32 = 20;
/// A strategy does not crack the secret `subject`.
pub const THINKER_ERROR_STRATEGY_FAILS: i32 = 21;
/// A search reached its limit before it found a strategy within `limit` guesses, or ruled one out.
pub const THINKER_ERROR_UNDECIDED: i32 = 22;
/// A bug in the library, which remains usable. Please report the last error's text.
pub const THINKER_ERROR_INTERNAL: i32 = 23;

/// A buffer of this many bytes holds any text from thinker_last_error.
pub const THINKER_MAX_ERROR_TEXT: u32 = 1024;

/// An error as data, for a message in your own words. Each status says which fields it sets,
/// and the others are zero.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ThinkerErrorInfo {
    pub size: u32,
    pub status: i32,
    /// The line of a log where the error stands, from 1.
    pub line: u64,
    pub found: u64,
    pub limit: u64,
    /// Text that ends with a NUL.
    pub subject: [c_char; 136],
}

records!(ThinkerErrorInfo);

/// It owns no memory: a thread-local destructor would keep the library from unloading.
#[derive(Clone, Copy)]
struct LastError {
    info: ThinkerErrorInfo,
    text: [u8; THINKER_MAX_ERROR_TEXT as usize],
}

const NO_ERROR: LastError = LastError {
    info: ThinkerErrorInfo {
        size: ThinkerErrorInfo::SIZE,
        status: THINKER_OK,
        line: 0,
        found: 0,
        limit: 0,
        subject: [0; _],
    },
    text: [0; _],
};

thread_local! {
    static LAST_ERROR: Cell<LastError> = const { Cell::new(NO_ERROR) };
}

fn last_error() -> LastError {
    stay_loaded();
    LAST_ERROR.get()
}

/// Keeps a failure as this thread's last error, and returns its status.
pub(super) fn remember(failure: &Failure) -> i32 {
    let (info, text) = (
        describe(failure),
        match failure {
            Failure::Engine(error) => terminated(&error.to_string()),
            Failure::Boundary(_, text) => terminated(text),
        },
    );
    LAST_ERROR.set(LastError { info, text });
    info.status
}

fn describe(failure: &Failure) -> ThinkerErrorInfo {
    match *failure {
        Failure::Engine(ref error) => error.into(),
        Failure::Boundary(status, _) => ThinkerErrorInfo {
            status,
            ..NO_ERROR.info
        },
    }
}

impl From<&Error> for ThinkerErrorInfo {
    fn from(error: &Error) -> Self {
        let sized = |status, found, limit| Self {
            status,
            found,
            limit,
            ..NO_ERROR.info
        };
        let plain = |status| sized(status, 0, 0);
        let about = |status, subject: &str| Self {
            subject: terminated(subject).map(|byte| byte as c_char),
            ..plain(status)
        };
        match *error {
            Error::InvalidArgument(_) => plain(THINKER_ERROR_INVALID_ARGUMENT),
            Error::Notation(_) | Error::Malformed(_) => plain(THINKER_ERROR_MALFORMED),
            Error::NotAColor { ref text } => {
                about(THINKER_ERROR_NOT_A_COLOR, &text.escape_debug().to_string())
            }
            Error::WrongLength { expected, found } => {
                sized(THINKER_ERROR_WRONG_LENGTH, found as u64, expected as u64)
            }
            Error::ColorOutOfRange { color, .. } => {
                about(THINKER_ERROR_COLOR_OUT_OF_RANGE, &color.to_string())
            }
            Error::RepeatedColor { ref color, count } => Self {
                found: count as u64,
                ..about(THINKER_ERROR_REPEATED_COLOR, color)
            },
            Error::LeadingZero => plain(THINKER_ERROR_LEADING_ZERO),
            Error::ImpossibleFeedback { .. } => plain(THINKER_ERROR_IMPOSSIBLE_FEEDBACK),
            Error::Contradiction(_) => plain(THINKER_ERROR_CONTRADICTION),
            Error::WrongState(_) => plain(THINKER_ERROR_WRONG_STATE),
            Error::BadFile(_) => plain(THINKER_ERROR_BAD_FILE),
            Error::NewerFile { found, supported } => {
                sized(THINKER_ERROR_NEWER_FILE, found, supported)
            }
            Error::TooLarge { size, limit, .. } => sized(THINKER_ERROR_TOO_LARGE, size, limit),
            Error::OutOfMemory { bytes } => sized(THINKER_ERROR_OUT_OF_MEMORY, bytes, 0),
            Error::Cancelled => plain(THINKER_ERROR_CANCELLED),
            Error::NoStrategy { max_guesses } => {
                sized(THINKER_ERROR_NO_STRATEGY, 0, max_guesses.into())
            }
            Error::Undecided { max_guesses } => {
                sized(THINKER_ERROR_UNDECIDED, 0, max_guesses.into())
            }
            Error::StrategyFails { secret, .. } => {
                about(THINKER_ERROR_STRATEGY_FAILS, &secret.to_string())
            }
            Error::AtLine { line, ref cause } => Self {
                line: line as u64,
                ..Self::from(&**cause)
            },
        }
    }
}

/// As many whole characters as leave room for a NUL.
fn terminated<const N: usize>(text: &str) -> [u8; N] {
    let end = (0..N).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let mut bytes = [0; N];
    bytes[..end].copy_from_slice(&text.as_bytes()[..end]);
    bytes
}

/// The status of a call that leaves the last error as it is.
fn unrecorded(result: Result) -> i32 {
    result.map_or_else(|failure| describe(&failure).status, |()| THINKER_OK)
}

/// A few words on any status, in English. The text is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn thinker_status_text(status: i32) -> *const c_char {
    let text = match status {
        THINKER_OK => c"success",
        THINKER_ERROR_NULL_POINTER => c"a pointer is null",
        THINKER_ERROR_BAD_HANDLE => c"the handle is null, freed or of another kind",
        THINKER_ERROR_BUSY => c"another call is using the handle",
        THINKER_ERROR_SHORT_BUFFER => c"the buffer is too short",
        THINKER_ERROR_INVALID_ARGUMENT => c"an argument is not valid",
        THINKER_ERROR_MALFORMED => c"the text cannot be read",
        THINKER_ERROR_NOT_A_COLOR => c"the text names no color",
        THINKER_ERROR_WRONG_LENGTH => c"the code has the wrong number of pegs",
        THINKER_ERROR_COLOR_OUT_OF_RANGE => c"a color is out of range",
        THINKER_ERROR_REPEATED_COLOR => c"a color is repeated",
        THINKER_ERROR_LEADING_ZERO => c"the code starts with 0",
        THINKER_ERROR_IMPOSSIBLE_FEEDBACK => c"the feedback cannot occur",
        THINKER_ERROR_CONTRADICTION => c"no code fits the rows",
        THINKER_ERROR_WRONG_STATE => c"the call makes no sense at this point",
        THINKER_ERROR_BAD_FILE => c"the file is damaged or of another kind",
        THINKER_ERROR_NEWER_FILE => c"the file is from a newer release",
        THINKER_ERROR_TOO_LARGE => c"a limit is exceeded",
        THINKER_ERROR_OUT_OF_MEMORY => c"out of memory",
        THINKER_ERROR_CANCELLED => c"cancelled",
        THINKER_ERROR_NO_STRATEGY => c"no strategy meets the conditions",
        THINKER_ERROR_STRATEGY_FAILS => c"the strategy fails on some secret",
        THINKER_ERROR_UNDECIDED => c"the search stopped before it had an answer",
        THINKER_ERROR_INTERNAL => c"a bug in the library",
        _ => c"unknown status",
    };
    text.as_ptr()
}

/// The cause of this thread's last failure, in English, such as "color 1 appears twice". It is
/// empty before the first, and only another failure replaces it. A failure of this function or
/// the next does not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_last_error(
    out: *mut c_char,
    capacity: u32,
    needed: *mut u32,
) -> i32 {
    let bytes = last_error().text;
    let text = CStr::from_bytes_until_nul(&bytes).unwrap_or_default();
    unrecorded(put_text(&text.to_string_lossy(), out, capacity, needed))
}

/// This thread's last failure as data.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thinker_last_error_info(out: *mut ThinkerErrorInfo) -> i32 {
    unrecorded(Out::record(out, "out").map(|out| out.put(last_error().info)))
}
