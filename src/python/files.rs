//! Files, with Python's own paths and exceptions.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use pyo3::exceptions::{PyMemoryError, PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::base::disk::{self, Destination};

/// The bytes of a file that has at most `limit` of them.
pub fn read_file(path: &Bound<'_, PyAny>, limit: usize) -> PyResult<Vec<u8>> {
    Ok(with_path(path, |path| {
        let size = path.metadata().map_or(0, |found| found.len());
        disk::read(Interruptible(File::open(path)?), size, |_| limit)
    })??)
}

/// Replaces a file whole, or not at all.
pub fn write_file(path: &Bound<'_, PyAny>, bytes: &[u8]) -> PyResult<()> {
    with_path(path, |path| Destination::find(path)?.write(bytes))
}

/// A file whose reader Ctrl-C stops, while it waits for a terminal or a pipe.
struct Interruptible(File);

impl Read for Interruptible {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer);
        if read.is_err() {
            Python::attach(|py| py.check_signals()).map_err(io::Error::other)?;
        }
        read
    }
}

/// Runs `call` without the GIL, and raises what `open` would.
fn with_path<T: Send>(
    path: &Bound<'_, PyAny>,
    call: impl FnOnce(&Path) -> io::Result<T> + Send,
) -> PyResult<T> {
    let (py, path): (_, PathBuf) = (path.py(), path.extract()?);
    let error = match py.detach(|| call(&path)) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };
    let errno = match (error.raw_os_error(), error.kind()) {
        (Some(errno), _) => errno,
        (None, ErrorKind::IsADirectory) => libc::EISDIR,
        (None, ErrorKind::PermissionDenied) => libc::EACCES,
        (None, ErrorKind::InvalidInput) => return Err(PyValueError::new_err(error.to_string())),
        (None, ErrorKind::OutOfMemory) => return Err(PyMemoryError::new_err(())),
        (None, _) => return Err(error.into()),
    };
    let (text, path) = (disk::system_text(&error), path.into_os_string());
    // `OSError` picks its subclass by the number, or on Windows by the fourth argument.
    let windows_code = error.raw_os_error().filter(|_| cfg!(windows));
    Err(PyOSError::new_err((errno, text, path, windows_code)))
}
