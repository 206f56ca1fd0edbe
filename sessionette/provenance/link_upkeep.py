"""Links the repositories of this machine again as commits and edits arrive."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, suppress
from functools import lru_cache
from pathlib import Path

from sessionette import background
from sessionette.provenance import clones, linking
from sessionette_ingest import file_states
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import locks
from sessionette_ingest.errors import SessionetteError

_TICK_SECONDS = 2
_HEARTBEAT_SECONDS = 300  # for a workspace that has become a repository, or a fault that has passed
# While an agent works there is always something new, so rest for this many times a link's length.
_REST = 5

logger = logging.getLogger(__name__)


def renew(archive: Path) -> list[str]:
    """Link what is new, and return what went wrong. Raise `BusyError` if another process writes."""
    try:
        return [linked.problem for linked in linking.link(archive, wait=False) if linked.problem]
    except locks.BusyError:
        raise
    except (SessionetteError, OSError) as error:
        return [str(error)]


def kept_current(archive: Path) -> AbstractContextManager[None]:
    """Link in a background thread for the length of the block."""
    # A long link is one transaction, and can be left unfinished.
    return background.running(lambda stop: _keep_current(archive, stop), patience=_TICK_SECONDS)


def _keep_current(archive: Path, stop: threading.Event) -> None:
    seen, due, pause, told = None, 0.0, 0.0, set[str]()
    while not stop.wait(pause):
        started, pause = time.monotonic(), _TICK_SECONDS
        try:
            state = _state(archive)
            if state == seen and started < due:
                continue
            problems = renew(archive)
        except SessionetteError:  # it is busy, or the watcher tells what is wrong with it
            continue
        for problem in set(problems) - told:
            logger.warning("Commits are not linked. %s", problem)
        seen, due, told = state, started + _HEARTBEAT_SECONDS, set(problems)
        pause += min(_REST * (time.monotonic() - started), _HEARTBEAT_SECONDS)


def _state(archive: Path) -> list[object]:
    """Return what differs after any new session, edit, commit or checkout, without running git."""
    files = (str(archive), f"{archive.resolve()}-wal")
    linked, newest = _in_archive(archive, *map(_content_state, files))
    folders = (folder for clone in linked for folder in _folders_of_refs(Path(clone.path)))
    return [newest, linked, *map(_modified, folders)]


@lru_cache(maxsize=1)
def _in_archive(archive: Path, *states: str) -> tuple[list[clones.Clone], object]:
    """Return the linked clones and the newest session. Only new `states` open the archive again."""
    with closing(archives.open_to_read(archive)) as connection:
        newest = connection.execute("select max(number) from sessions").fetchone()
        return clones.linked(connection), newest


def _content_state(path: str) -> str:
    """Return a file's state. An empty log, which every reader makes anew, counts as none."""
    state = file_states.of_path(path)
    return "-" if state.startswith("0:") else state


def _folders_of_refs(root: Path) -> Iterator[str]:
    """Git moves a branch or a HEAD by renaming a file, which marks one of these as modified."""
    git = root / ".git" if (root / ".git").exists() else root
    if git.is_file():
        with suppress(OSError):
            git = root / os.fsdecode(git.read_bytes()).removeprefix("gitdir:").strip()
    yield str(git)
    for part in ("refs", "reftable", "worktrees"):
        yield from (folder for folder, _, _ in os.walk(git / part))


def _modified(folder: str) -> int | None:
    with suppress(OSError):
        return os.stat(folder).st_mtime_ns
    return None
