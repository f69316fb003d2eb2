//! Files for the command line and Python: read up to a limit, and replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Component, Path, PathBuf, Prefix};

use tempfile::NamedTempFile;

use super::{Result, check_limit};
use crate::messages::say;

/// Enough of a file to tell its kind.
const HEAD_BYTES: u64 = 4096;

/// All of `source`, unless it is past the limit, which may depend on how it starts. `size` is what
/// the system says of it, or 0. The outer error is the system's, and the inner one the limit's.
pub fn read(
    source: impl Read,
    size: u64,
    limit: impl FnOnce(&[u8]) -> usize,
) -> io::Result<Result<Vec<u8>>> {
    let (mut source, mut bytes) = (source.take(HEAD_BYTES), Vec::new());
    let head = source.read_to_end(&mut bytes)? as u64;
    let limit = limit(&bytes) as u64;
    // A terminal reports the end of its input only once.
    if head == HEAD_BYTES && size <= limit {
        bytes.try_reserve_exact(size as usize)?;
        source.set_limit((limit + 1).saturating_sub(head));
        source.read_to_end(&mut bytes)?;
    }
    Ok(check_limit(size, limit, say::large_file)
        .and(check_limit(bytes.len() as u64, limit, say::large_input))
        .map(|()| bytes))
}

/// What the system says of `error`, without its number.
pub fn system_text(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().into()
}

/// What a path leads to.
pub enum Destination {
    /// A regular file, which need not exist yet.
    File(PathBuf),
    /// A pipe, a device, or a file that a process holds open. It is added to, and never replaced.
    Stream(PathBuf),
    /// A stream of this process, such as `/dev/stdout`, at the place where it writes next.
    #[cfg(unix)]
    Descriptor(File),
}

impl Destination {
    /// Follows links, also to a file that is yet to be made.
    pub fn find(path: &Path) -> io::Result<Self> {
        // Windows has no metadata for `NUL` and its like.
        let absolute = path::absolute(path);
        if let Ok(absolute) = &absolute
            && let Some(Component::Prefix(prefix)) = absolute.components().next()
            && matches!(prefix.kind(), Prefix::DeviceNS(_))
        {
            return Ok(Self::Stream(path.into()));
        }
        // Only a folder's path goes on after its name, as `new/` and `new/.` do.
        let name = path.file_name().map(|name| name.as_encoded_bytes());
        let names_file =
            name.is_some_and(|name| path.as_os_str().as_encoded_bytes().ends_with(name));
        if !names_file {
            return Err(ErrorKind::IsADirectory.into());
        }
        let absolute = absolute?;
        // This also refuses a circle of links, so the recursion below ends.
        let found = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        if found.as_ref().is_some_and(fs::Metadata::is_dir) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let folder = absolute.parent().unwrap_or(&absolute);
        #[cfg(unix)]
        if found.is_some()
            && let Some(open) = Self::open_file(folder, path)
        {
            return open;
        }
        match (fs::read_link(path), found) {
            (Ok(target), _) => Self::find(&folder.join(target)),
            (_, Some(found)) if !found.is_file() => Ok(Self::Stream(path.into())),
            (_, Some(found)) if found.permissions().readonly() => {
                Err(ErrorKind::PermissionDenied.into())
            }
            // Renaming asks only for the folder's permission, so ask for the file's here.
            (_, Some(_)) => File::options()
                .write(true)
                .open(path)
                .map(|_| Self::File(path.into())),
            (_, None) => Ok(Self::File(path.into())),
        }
    }

    /// `Some` if `path`, which exists in `folder`, is the number of a process's open file.
    #[cfg(unix)]
    #[allow(unsafe_code, reason = "only the number of the descriptor is known")]
    fn open_file(folder: &Path, path: &Path) -> Option<io::Result<Self>> {
        let number = path.file_name()?.to_str()?.parse().ok()?;
        let folder = fs::canonicalize(folder).ok()?;
        if fs::canonicalize("/dev/fd").is_ok_and(|ours| ours == folder) {
            // SAFETY: the system has just listed it as open, and it is borrowed only to be copied.
            let descriptor = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) };
            let copy = descriptor.try_clone_to_owned();
            return Some(copy.map(|copy| Self::Descriptor(copy.into())));
        }
        let is_anothers = folder.starts_with("/proc") && folder.ends_with("fd");
        is_anothers.then(|| Ok(Self::Stream(path.into())))
    }

    /// Fails now if [`Self::write`] would fail later, as far as can be told without writing.
    pub fn check(&self) -> io::Result<()> {
        match self {
            Self::File(path) => draft_beside(path).map(drop),
            _ => Ok(()),
        }
    }

    /// A file is replaced in one step, so that no reader or crash ever meets half of it.
    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::File(path) => {
                let draft = draft_beside(&path)?;
                draft.as_file().write_all(bytes)?;
                draft.as_file().sync_all()?;
                Ok(draft.persist(path).map(drop)?)
            }
            // Windows opens no device for appending.
            Self::Stream(path) => {
                let mut stream = File::options().write(true).append(cfg!(unix)).open(path)?;
                stream.write_all(bytes)
            }
            #[cfg(unix)]
            Self::Descriptor(mut stream) => stream.write_all(bytes),
        }
    }
}

/// A temporary file with the permissions that `path` has, or would get.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let draft = tempfile::Builder::new()
        .prefix(".thinker-")
        .make_in(path.parent().unwrap_or(path), |draft| {
            File::create_new(draft)
        })?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}
