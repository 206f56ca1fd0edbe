"""Tells which lines of a session's files could not be read, and where in the session they were."""

import json
import sqlite3
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence

from sessionette.db import sql
from sessionette.formatting import plural

Run = tuple[int, int | None]  # a first and a last line, which is None for the rest of the file

_ENTRIES = """
    select file_id, line, seq from messages where session_id = :id
    union all select file_id, line, seq from tool_calls where session_id = :id
"""
_PARTLY_READ = f"""
    select id, bad_lines, problem, gaps from source_files where bad_lines and (
        path = (select path from sessions where id = :id)
        or id in (select file_id from ({_ENTRIES})))
    order by id
"""
_MOST_RUNS_NAMED = 4


class Gaps:
    """What is missing from one session."""

    def __init__(self, connection: sqlite3.Connection, session_id: str) -> None:
        self._connection = connection
        self._id = session_id
        self._files = sql.select(connection, _PARTLY_READ, {"id": session_id})

    @property
    def warning(self) -> str | None:
        """A sentence for the session's heading, or None if all of it was read."""
        if not self._files:
            return None
        lines = plural(sum(file["bad_lines"] for file in self._files), "line")
        if any(last is None for file in self._files for _, last in _runs(file)):
            lines = "The end"
        causes = "; ".join(file["problem"] for file in self._files if file["problem"])
        return f"{lines} of its file could not be read, so entries may be missing ({causes})."

    def notes(self) -> Iterator[tuple[int | None, str]]:
        """Yield a sentence for each gap, with the `seq` of the entry before it, if any is."""
        for file in self._files:
            query = f"select line, seq from ({_ENTRIES}) where file_id = :file and line order by 1"
            rows = self._connection.execute(query, {"id": self._id, "file": file["id"]})
            places = sorted(map(tuple, rows))
            by_entry: dict[int | None, list[Run]] = defaultdict(list)
            for run in _runs(file):
                earlier = bisect_left(places, run[:1])
                by_entry[places[earlier - 1][1] if earlier else None].append(run)
            yield from ((seq, _sentence(runs)) for seq, runs in by_entry.items())


def _runs(file: sql.Row) -> list[Run]:
    return [(first, last) for first, last in json.loads(file["gaps"] or "[]")]


def _sentence(runs: Sequence[Run]) -> str:
    if runs[-1][1] is None:
        return f"The rest of the file, from line {runs[0][0]}, could not be read"
    count = sum((last or first) - first + 1 for first, last in runs)
    named = [str(first) if first == last else f"{first} to {last}" for first, last in runs]
    more = ", …" if len(named) > _MOST_RUNS_NAMED else ""
    where = ", ".join(named[:_MOST_RUNS_NAMED]) + more
    return f"{plural(count, 'line')} of the file could not be read here ({where})"
