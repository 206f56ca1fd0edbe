"""Saves sessions in their agents' stores, and counts what was saved."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from sessionette.demo.conversation import Session
from sessionette.demo.totals import Totals
from sessionette.demo.writers import claude, codex, dsh

WRITERS = {"claude": claude.files, "codex": codex.files, "dsh": dsh.files}


@dataclass
class Stores:
    """The agents' stores under one home folder, with the totals of what they were given."""

    home: Path
    totals: Totals = field(default_factory=Totals)
    # Sessions share the files at the top of a store, so one process writes those, in order.
    index_entries: list[tuple[Path, bytes, int]] = field(default_factory=list)

    def save(self, source: str, session: Session) -> None:
        """Write a session's files. Its lines for shared index files wait for `finish`."""
        self.totals.add(session)
        for name, content in WRITERS[source](session):
            path = self.home / f".{source}" / name
            self.totals.bytes_written += len(content)
            if "/" in name:
                _append(path, content, session.ended)
            else:
                self.index_entries.append((path, content, session.ended))

    def finish(self) -> Totals:
        """Write the shared index files, and return the totals."""
        for entry in self.index_entries:
            _append(*entry)
        return self.totals


def _append(path: Path, content: bytes, modified: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.write(content)
    os.utime(path, (modified / 1000, modified / 1000))
