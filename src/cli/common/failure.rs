//! Why a command ended early: the message, and the exit status.

use std::io;
use std::path::{Path, PathBuf};

use super::words;
use crate::base::disk::system_text;
use crate::messages::{Message, say};
use crate::{Error, ErrorKind, Language};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub enum Failure {
    Engine(#[from] Error),
    Io(#[from] io::Error),
    /// Bad input.
    Refused(#[from] Message),
    /// A failure that concerns this file.
    InFile(PathBuf, Box<Failure>),
    /// The answer is no, and the command has said so.
    No,
}

/// Lets a message be the source of a [`Failure`], and the reason of a flag's parser.
impl std::error::Error for Message {}

impl Failure {
    /// For `map_err`: names the file that a failure concerns.
    pub fn in_file<E: Into<Self>>(path: &Path) -> impl Fn(E) -> Self {
        move |cause| Self::InFile(path.into(), Box::new(cause.into()))
    }

    pub fn message(&self, language: Language) -> String {
        match self {
            Self::Engine(error) => error.message(language),
            Self::Io(error) => system_error(error).text(language),
            Self::Refused(cause) => cause.text(language),
            Self::InFile(path, cause) if path == Path::new("-") => cause.message(language),
            Self::InFile(path, cause) => {
                format!("{}: {}", words::path(path), cause.message(language))
            }
            Self::No => say::answer_no().text(language),
        }
    }

    pub fn engine_error(&self) -> Option<&Error> {
        match self {
            Self::Engine(error) => Some(error),
            Self::InFile(_, cause) => cause.engine_error(),
            _ => None,
        }
    }

    pub fn status(&self) -> u8 {
        match self.engine_error().map(Error::kind) {
            Some(ErrorKind::Contradiction | ErrorKind::NoStrategy | ErrorKind::StrategyFails) => 1,
            Some(ErrorKind::Undecided) => 3,
            Some(ErrorKind::Cancelled) => 130,
            _ if matches!(self, Self::No) => 1,
            _ => 2,
        }
    }
}

/// The system's own text is English, so a cause that the catalog lacks goes by its number.
fn system_error(error: &io::Error) -> Message {
    match (error.kind(), error.raw_os_error()) {
        (io::ErrorKind::NotFound, _) => say::io_not_found(),
        (io::ErrorKind::PermissionDenied, _) => say::io_denied(),
        (io::ErrorKind::IsADirectory, _) => say::io_is_folder(),
        (io::ErrorKind::NotADirectory, _) => say::io_not_folder(),
        (io::ErrorKind::AlreadyExists, _) => say::io_exists(),
        (io::ErrorKind::InvalidFilename, _) => say::io_bad_name(),
        (io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded, _) => say::io_disk_full(),
        (io::ErrorKind::ReadOnlyFilesystem, _) => say::io_read_only(),
        (io::ErrorKind::FileTooLarge, _) => say::io_file_too_large(),
        (io::ErrorKind::OutOfMemory, _) => say::io_no_memory(),
        (io::ErrorKind::BrokenPipe, _) => say::io_pipe_closed(),
        (_, Some(libc::ELOOP)) if cfg!(unix) => say::io_link_circle(),
        (_, Some(number)) => say::io_numbered(system_text(error), number),
        (_, None) => say::io_other(error),
    }
}
