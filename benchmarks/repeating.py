"""Makes a large history out of a small one, by repeating it under new ids and earlier dates."""

import os
import re
from datetime import date, timedelta
from hashlib import shake_128
from itertools import count
from pathlib import Path

from figures import MEGABYTE

DAYS_PER_COPY = 3
UUID = rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# One group, so that `split` puts what changes at the odd places.
CHANGING = re.compile(
    rb"(" + UUID + rb"|(?:msg|req|toolu)_\w*[A-Z0-9]\w{7,}"
    rb"|(?:(?<=agent-)|(?<=agentId\":\")|(?<=agentId\": \")|(?<=agentId: )|(?<=task-id>))"
    rb"(?:a[a-z_]+-)?[0-9a-f]{6,}"
    rb"|20\d\d-[01]\d-[0-3]\d(?=T\d\d:))"
)
DATE = re.compile(rb"\d{4}-\d\d-\d\d")


class Renaming(dict[bytes, bytes]):
    """What each id and date becomes in one copy. An id keeps its prefix and its length."""

    def __init__(self, copy: int) -> None:
        self.copy = copy

    def apply(self, pieces: list[bytes]) -> bytes:
        """Join the pieces from `CHANGING.split`, with each id and date replaced."""
        renamed = pieces.copy()
        renamed[1::2] = map(self.__getitem__, pieces[1::2])
        return b"".join(renamed)

    def __missing__(self, old: bytes) -> bytes:
        self[old] = self._earlier(old) if DATE.fullmatch(old) else self._new_id(old)
        return self[old]

    def _earlier(self, old: bytes) -> bytes:
        try:
            day = date.fromisoformat(old.decode())
        except ValueError:
            return old
        return (day - timedelta(DAYS_PER_COPY * self.copy)).isoformat().encode()

    def _new_id(self, old: bytes) -> bytes:
        digits = shake_128(b"%d %s" % (self.copy, old)).hexdigest(len(old)).encode()
        if re.fullmatch(UUID, old):
            return b"-".join([digits[:8], digits[8:12], old[14:18], old[19:23], digits[12:24]])
        kept = max(old.find(b"_"), old.find(b"-")) + 1
        return old[:kept] + digits[: len(old) - kept]


def repeat(source: Path, target: Path, megabytes: int) -> None:
    """Write renamed copies of `source` under `target` until they reach the size.

    The source is held in memory. The last copy stops after a whole project folder.
    """
    holders = {path.parent.relative_to(source) for path in source.rglob("*.jsonl")}
    files = [
        (_in_project(path.relative_to(source), holders), CHANGING.split(path.read_bytes()))
        for path in sorted(source.rglob("*"))
        if path.is_file()
    ]
    written, project = 0, None
    for copy in count():
        renaming = Renaming(copy)
        for path, pieces in files:
            if (copy, path.parts[0]) != project and written >= megabytes * MEGABYTE:
                return
            project = copy, path.parts[0]
            renamed = target / _new_path(path, renaming)
            renamed.parent.mkdir(parents=True, exist_ok=True)
            written += renamed.write_bytes(renaming.apply(pieces))


def _in_project(path: Path, holders: set[Path]) -> Path:
    """Return the path with its project's folders flattened into one.

    The peers look for sessions exactly one folder down, however deep the source has them.
    """
    project = next((folder for folder in reversed(path.parents) if folder in holders), path.parent)
    return Path("-".join(project.parts) or "project", path.relative_to(project))


def _new_path(path: Path, renaming: Renaming) -> Path:
    renamed = Path(os.fsdecode(renaming.apply(CHANGING.split(os.fsencode(path)))))
    # Without an id in its path, each copy would replace the one before.
    return path.with_name(f"{renaming.copy}-{path.name}") if renamed == path else renamed
