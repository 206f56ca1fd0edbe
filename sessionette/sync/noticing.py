"""Notices which paths change under some roots: from the system's reports, or else by polling."""

import logging
import os
import re
import stat
import threading
from collections.abc import Iterator, Sequence

import watchfiles

from sessionette.sync.pacing import Chore
from sessionette_ingest import file_states

_TICK_SECONDS = 2
_QUIET_MILLISECONDS = 100  # changes are reported once none has come for this long
_POLL_SECONDS = 10  # where the system cannot report changes
_DATABASE_LOG = re.compile(r"-(?:wal|shm|journal)\Z")

logger = logging.getLogger(__name__)


def changes(roots: Sequence[str], ignored: str, stop: threading.Event) -> Iterator[set[str] | None]:
    """Yield the paths that changed, at every tick and sooner on a change. None stands for any.

    This ends when a root becomes another folder, since a watch stays with the folder and not with
    its name. Paths that begin with `ignored` are left out.
    """
    states, polling = _states(roots), Chore(shortest_rest=0, longest_rest=15)
    folders = {root for root, state in states.items() if isinstance(state, tuple)}
    yield None
    for changed in _reported(folders, ignored, stop):
        polled: set[str] = set()
        # Single files, and stores that do not exist yet, have no watch.
        if polling.is_due or (changed and not folders.isdisjoint(changed)):
            with polling.timed():
                before, states = states, _states(roots)
            polled = {root for root in roots if states[root] != before[root]}
            if any(root in folders or os.path.isdir(root) for root in polled):
                return
        yield None if changed is None else changed | polled


def _reported(folders: set[str], ignored: str, stop: threading.Event) -> Iterator[set[str] | None]:
    """Yield what the system reports. This ends if a folder is deleted, as its watch is too.

    The caller could not tell otherwise, because a new folder may get the same inode.
    """
    try:
        if folders:
            events = watchfiles.watch(
                *folders,
                watch_filter=lambda _, path: not path.startswith(ignored),
                step=_QUIET_MILLISECONDS,
                stop_event=stop,
                rust_timeout=_TICK_SECONDS * 1000,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            )
            for tick, batch in enumerate(events):
                if any(how is watchfiles.Change.deleted and path in folders for how, path in batch):
                    return
                # The first tick also stands for what changed before the watch was in place.
                yield {_DATABASE_LOG.sub("", path) for _, path in batch} if tick else None
    except (OSError, RuntimeError) as error:
        logger.warning("Cannot watch for changes (%s); checking now and then instead.", error)
    while not stop.wait(_POLL_SECONDS if folders else _TICK_SECONDS):
        yield None if folders else set()


def _states(roots: Sequence[str]) -> dict[str, tuple[int, int] | str | None]:
    """Return each folder's device and inode, each file's state, and None for what is absent."""
    states: dict[str, tuple[int, int] | str | None] = dict.fromkeys(roots)
    for root in roots:
        try:
            status = os.stat(root)
        except OSError:
            continue
        if stat.S_ISDIR(status.st_mode):
            states[root] = status.st_dev, status.st_ino
        else:
            states[root] = f"{file_states.of(status)} {file_states.of_path(f'{root}-wal')}"
    return states
