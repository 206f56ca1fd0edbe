"""Looks up the edits that could have written a file, under any name that it has had."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from sessionette.provenance.matching import Candidate, essence
from sessionette_ingest import edits, paths
from sessionette_ingest.archive.binding import among, json_list

_CALLS = f"""
    select distinct key, tool_calls.session_id, tool_calls.seq,
        coalesce(tool_calls.timestamp, started_at, ''), {edits.CALL_COLUMNS}
    from edits cross join tool_calls using (session_id, seq)
        cross join sessions on sessions.id = edits.session_id
    where name = :name and edits.path {among(":paths")} and lines_added is not 0
"""
_READ_BEFORE = """
    select output from tool_calls
    where session_id = :session_id and seq < :seq and output is not null and category != 'edit'
        and (file_path = :path or instr(command, :name))
"""


class EditIndex:
    """The archive's edits by path. Paths are written with `/`, whatever system they come from."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._loaded: dict[str, list[Candidate]] = {}

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """Each edited path, with the ways in which it is stored."""
        found = defaultdict(list)
        for (path,) in self._connection.execute("select distinct path from edits"):
            found[_slashed(path)].append(path)
        return dict(found)

    @cached_property
    def _moves(self) -> dict[str, set[str]]:
        """By each path that a file or folder was moved to, where it came from."""
        found = defaultdict(set)
        moves = "select path, moved_from from edits where moved_from is not null"
        for path, source in self._connection.execute(moves):
            found[_slashed(path)].add(_slashed(source))
        return dict(found)

    @cached_property
    def _move_targets(self) -> tuple[str, ...]:
        return tuple(self._moves)

    def of_file(self, roots: Collection[str], *names: str | None) -> list[Candidate]:
        """List the edits of a file that lies at these names below these folders, oldest first."""
        starts = {root + name for root in roots for name in names if name}
        found = [
            candidate
            for path in self._with_former(starts)
            if path in self.spellings
            for candidate in self._of_path(path)
        ]
        return sorted(found, key=lambda candidate: (candidate.timestamp, candidate.key))

    def _with_former(self, full_paths: Iterable[str]) -> set[str]:
        found = set(full_paths)
        latest = found
        for _ in self._moves:  # a folder moved into itself would otherwise lead on for ever
            if not (latest := {old for path in latest for old in self._former(path)} - found):
                break
            found = found | latest
        return found

    def _former(self, path: str) -> Iterator[str]:
        moved = path if path.startswith(self._move_targets) else ""
        while moved:
            yield from (source + path[len(moved) :] for source in self._moves.get(moved, ()))
            moved = moved.rpartition("/")[0]

    def _of_path(self, path: str) -> list[Candidate]:
        if path not in self._loaded:
            self._loaded[path] = list(self._load(self.spellings[path]))
        return self._loaded[path]

    def _load(self, spellings: list[str]) -> Iterator[Candidate]:
        name = paths.name(spellings[0])
        calls = self._connection.execute(_CALLS, {"name": name, "paths": json_list(spellings)})
        for key, session_id, seq, timestamp, *call in calls.fetchall():
            for edit in edits.of_call(edits.Call(*call)):
                if edit.path in spellings and edit.lines:
                    is_blind = edit.action == "write" and edit.lines_removed is None
                    place = {"session_id": session_id, "seq": seq, "path": edit.path, "name": name}
                    read = self._connection.execute(_READ_BEFORE, place) if is_blind else ()
                    seen = essence("".join(output for (output,) in read))
                    yield Candidate(key, session_id, timestamp, name, edit.lines, is_blind, seen)


def _slashed(path: str) -> str:
    return path.replace("\\", "/") if paths.is_windows(path) else path
