"""File access for the compiled module, with Python's own paths and errors."""

import os
import shutil
from pathlib import Path

_CHUNK = 1 << 20


def read(path: str | os.PathLike[str], limit: int) -> bytes:
    """Read at most `limit` bytes, without first reserving that many."""
    chunks = []
    with Path(path).open("rb") as file:
        while chunk := file.read(min(limit, _CHUNK)):
            chunks.append(chunk)
            limit -= len(chunk)
    return b"".join(chunks)


def write(path: str | os.PathLike[str], content: bytes) -> None:
    """Replace a file whole, so that a failure leaves the old one as it was."""
    target = Path(path)
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        # A pipe must not be replaced, and a folder or a read-only file must refuse.
        target.write_bytes(content)
        return
    target = target.resolve()
    draft = target.with_name(f".thinker-{os.urandom(8).hex()}")
    try:
        draft.write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
