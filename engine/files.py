"""Atomic file writes: whole or not at all."""

import errno
import os
import re
import secrets
import shutil
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from naqhara.engine.errors import Message, NaqharaError

_DRAFT = re.compile(r"\.naqhara-[0-9a-f]{12}(?![0-9a-z])")
_UNCLAIMED = 60
"""The seconds after which a draft with no lock file, such as a new project's, counts as abandoned."""


@contextmanager
def atomic_write(target: Path, protect: Iterable[Path] = ()) -> Iterator[Path]:
    """Yield an empty file beside `target`, which takes its place once the block has ended without an error.

    A target that is one of the `protect` files, under any name, is refused.
    """
    try:
        destination = Path(os.path.realpath(target))
        _refuse_unwritable(destination, protect)
        remove_abandoned_drafts(destination.parent)
        stem = f".naqhara-{secrets.token_hex(6)}"
        draft = destination.with_name(stem + target.suffix)
        with _claimed(destination.with_name(stem)):
            draft.touch(exist_ok=False)
            try:
                if destination.exists():
                    shutil.copymode(destination, draft)
                yield draft
                with draft.open("r+b") as written:
                    os.fsync(written.fileno())
                draft.replace(destination)
            finally:
                with suppress(OSError):
                    draft.unlink(missing_ok=True)
    except OSError as error:
        raise NaqharaError("Cannot write {}: {}.", target.name, _reason(error)) from error


def remove_abandoned_drafts(folder: Path) -> None:
    """Delete the hidden drafts that killed programs left in a folder. Live ones stay, and it never fails."""
    drafts = defaultdict(list)
    with suppress(OSError):
        for path in folder.glob(".naqhara-*"):
            if stem := _DRAFT.match(path.name):
                drafts[stem[0]].append(path)
    for name, paths in drafts.items():
        with suppress(OSError):
            if _release(folder / name) or all(time.time() - path.stat().st_mtime > _UNCLAIMED for path in paths):
                for path in paths:
                    if path.is_dir():
                        shutil.rmtree(path)
                    else:
                        path.unlink(missing_ok=True)


@contextmanager
def _claimed(stem: Path) -> Iterator[None]:
    """Hold a lock on the drafts that start with this name. The system lifts it when the program dies."""
    lock = stem.with_name(f"{stem.name}-lock")
    try:
        with lock.open("xb") as held:
            # A drive that has no locks refuses them to `_release` too, and so keeps its drafts.
            with suppress(OSError):
                _lock(held.fileno())
            yield
    finally:
        with suppress(OSError):
            lock.unlink()


def _release(stem: Path) -> bool:
    """Delete a draft's lock file and say whether it had one, or raise `OSError` if its writer is alive."""
    lock = stem.with_name(f"{stem.name}-lock")
    if not lock.exists():
        return False
    with lock.open("r+b") as held:
        _lock(held.fileno())
    lock.unlink()
    return True


def _lock(descriptor: int) -> None:
    """Windows needs none: it deletes no file that is open."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _refuse_unwritable(target: Path, protect: Iterable[Path]) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise NaqharaError("Cannot write {}: it is a folder or a device. Give a file name.", target.name)
    if any(path.exists() and path.samefile(target) for path in protect):
        raise NaqharaError(
            "{} is one of this work's own files and is never replaced. Choose another name.", target.name
        )
    # Renaming would succeed over both of these on some systems, and the user means neither to be replaced.
    if not target.stat().st_mode & 0o222 or not os.access(target, os.W_OK):
        raise NaqharaError("Cannot write {}: it is read-only. Choose another name.", target.name)
    for lock in (f"~${target.name}", f".~lock.{target.name}#"):
        if target.with_name(lock).exists():
            raise NaqharaError(
                "Cannot write {}: it is locked by another program ({}). Close it there, or choose another name.",
                target.name,
                lock,
            )


def _reason(error: OSError) -> Message | str:
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return Message("the disk is full")
        case errno.ENOENT | errno.ENOTDIR:
            return Message("its folder does not exist, or its drive is no longer connected")
        case errno.EROFS:
            return Message("its drive is read-only")
        case errno.EACCES | errno.EPERM | errno.EBUSY:
            return Message("its folder is read-only, or the file is locked by another program")
    return error.strerror or str(error)
