"""Finds the thread that a line of forks began with, by the headers of their rollouts."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.building import argument

_PLAIN_NAME = re.compile(r"[0-9a-f-]{36}")


def first_thread(fork: Path, parent_id: str) -> str:
    """Return the oldest thread whose history the fork holds, as far back as the files go."""
    line = [parent_id]
    while (earlier := _copied_from(fork, line[-1])) and earlier not in line:
        line.append(earlier)
    return line[-1]


def _copied_from(fork: Path, thread_id: str) -> str | None:
    if _PLAIN_NAME.fullmatch(thread_id):
        with suppress(OSError, UnreadableError):  # reported when that file is read for itself
            for path in _rollouts(fork, f"rollout-*-{thread_id}.jsonl*"):
                header = next(jsonl.head(path, ReadLog()), {}).get("payload")
                if isinstance(header, dict) and not header.get("history_base"):
                    return argument(header, "forked_from_id")
    return None


def _rollouts(fork: Path, pattern: str) -> Iterator[Path]:
    yield from fork.parent.glob(pattern)
    for store in fork.parents[:4]:
        if store.name in ("sessions", "archived_sessions"):
            yield from store.parent.glob(f"sessions/*/*/*/{pattern}")
            yield from store.parent.glob(f"archived_sessions/{pattern}")
