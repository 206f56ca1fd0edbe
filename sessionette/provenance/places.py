"""Blames a place that a person or an agent names, such as `src/app.py:10-20`."""

import re
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from sessionette.db import sql
from sessionette.formatting import plural
from sessionette.provenance import blame, clones, linking
from sessionette.provenance.git.repository import Repository
from sessionette.search.references import LINE_NUMBERS
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive.locks import BusyError
from sessionette_ingest.errors import SessionetteError, UsageError

_PLACE = re.compile(rf"(.+?){LINE_NUMBERS}:?", re.DOTALL)
_MAY_LACK = "so lines of commits that are not linked yet have no session."


class Place(NamedTuple):
    """A file, or some of its lines."""

    path: Path
    lines: range | None = None  # from 1

    @classmethod
    def parse(cls, text: str) -> "Place":
        """Read `PATH`, `PATH:LINE` or `PATH:FIRST-LAST`."""
        if Path(text).exists() or not (named := _PLACE.fullmatch(text)):
            return cls(Path(text).expanduser())
        first, last = int(named[2]), int(named[3] or named[2])
        if not 0 < first <= last:
            raise UsageError(f"`{text}` names no lines. Count from 1, and put the first first.")
        return cls(Path(named[1]).expanduser(), range(first, last + 1))

    def blame(self, connection: sqlite3.Connection) -> blame.Blame:
        """Blame these lines. A range may run past the end of the file, but not begin there."""
        found = blame.of_file(connection, self.path)
        if self.lines and self.lines.start > len(found.lines):
            raise SessionetteError(f"{self.path} has only {plural(len(found.lines), 'line')}.")
        found.lines = [line for line in found.lines if line.line in (self.lines or [line.line])]
        return found

    def link(
        self, connection: sqlite3.Connection, tell: Callable[[str], None], may_write: bool = True
    ) -> None:
        """Bring the links of the file's repository up to date, or tell why that cannot be done."""
        if not (self.path.is_file() and (repository := Repository.around(self.path))):
            return
        archive = sql.path_of(connection)
        if not (may_write and archives.is_writable(archive)):
            if not linking.is_current(connection, repository):
                tell(f"The archive is open only for reading, {_MAY_LACK}")
            return
        if not clones.at(connection, repository.worktrees()[0]):
            tell(f"Linking the history of {repository.root}, which takes longer the first time.")
        try:
            linking.update(archive, connection, repository, wait=False)
        except BusyError:
            tell(f"Another process is writing to the archive, {_MAY_LACK}")
