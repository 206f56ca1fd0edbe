"""Lets a search for `path:line` find the calls that wrote those lines.

Few searches need git, so the modules that run it are imported late.
"""

import os
import sqlite3
from collections.abc import Callable
from pathlib import Path

from sessionette.search.plan import Plan
from sessionette.search.references import LINES, WrittenLine
from sessionette_ingest.errors import SessionetteError


def top_up(connection: sqlite3.Connection, plan: Plan, tell: Callable[[str], None]) -> None:
    """If the query names lines of a file here, link the file's repository as `blame` does."""
    if (named := LINES.fullmatch(plan.text)) and os.path.isfile(os.path.expanduser(named[1])):
        from sessionette.provenance.places import Place

        try:
            Place(Path(named[1]).expanduser()).link(connection, tell)
        except SessionetteError as error:
            tell(str(error))


def in_any_file(
    connection: sqlite3.Connection, path: str, lines: range
) -> list[WrittenLine] | None:
    """Trace lines of the file at this path or, if there is none, of a linked repository's."""
    if os.path.isfile(place := os.path.expanduser(path)):
        return _trace(connection, Path(place), lines)
    return in_tracked_file(connection, path, lines)


def in_tracked_file(
    connection: sqlite3.Connection, path: str, lines: range
) -> list[WrittenLine] | None:
    """Trace lines of the one tracked file that a path names. It reads only what a server may."""
    from sessionette.provenance import tracked_files

    files = tracked_files.find(connection, path)
    # Clones of one repository hold the same file, and the first that was linked speaks for them.
    is_one = len({(file.clone.repository, file.path) for file in files}) == 1
    place = files[0].on_disk() if is_one else None
    return _trace(connection, place, lines) if place else None


def _trace(connection: sqlite3.Connection, path: Path, lines: range) -> list[WrittenLine] | None:
    from sessionette.provenance import blame

    try:
        found = blame.of_file(connection, path)
    except (SessionetteError, OSError):
        return None
    return [
        WrittenLine(line.session_id, line.seq, line.text)
        for line in found.lines
        if line.line in lines and line.session_id and line.seq is not None
    ]
