"""A lock between processes. It is a SQLite lock, so it is portable and dies with its holder."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sessionette_ingest.errors import SessionetteError

POLL_SECONDS = 0.05


class BusyError(SessionetteError):
    """Another process holds the lock."""


@contextmanager
def held(path: Path, on_wait: Callable[[], None] | None, wait: bool) -> Iterator[None]:
    """Hold the lock at `path` for the length of the block.

    If another process has it, raise `BusyError` or, with `wait`, call `on_wait` once and wait.
    """
    with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as lock:
        while not _try_lock(lock):
            if not wait:
                raise BusyError("Another process is writing to the archive.")
            if on_wait:
                on_wait()
                on_wait = None
            time.sleep(POLL_SECONDS)
        yield


def _try_lock(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("pragma journal_mode = off")
        lock.execute("begin immediate")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
