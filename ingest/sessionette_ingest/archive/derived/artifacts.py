"""The `artifacts` table: the files, links, commits and pull requests of each entry."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from sessionette_ingest import paths
from sessionette_ingest.archive import artifact_rules
from sessionette_ingest.archive.artifact_rules import Artifact
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived

Position = tuple[str, int]  # a session's id, and the `seq` of one of its entries

_SEARCHED_COLUMNS = {
    "messages": ("kind", "text"),
    "tool_calls": ("category", "status", "files", "command", "input_text", "output"),
}
_COMMITS = """
    select coalesce(hash, subject) from _commits_made where session_id = ? and seq = ? order by id
"""


class Artifacts(Derived):
    """Lists the artifacts of each entry, with relative paths resolved in its session's folder."""

    inputs = {
        "sessions": ("cwd",),
        **{table: ("session_id", "seq", *columns) for table, columns in _SEARCHED_COLUMNS.items()},
    }
    outputs = {"artifacts": "*"}

    def outdate(self, changes: Changes, call_ids: list[int]) -> None:
        """List the artifacts of these calls again, since more is known of their commits."""
        changes.withdraw(self, "tool_calls", call_ids)
        for call_id in call_ids:
            changes.foreseen["tool_calls"].pop(call_id, None)

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        if table == "sessions":
            for entries in _SEARCHED_COLUMNS:
                of_sessions = (
                    f"select entry.id from sessions join {entries} as entry "
                    f"on session_id = sessions.id where number {AMONG}"
                )
                changes.withdraw(self, entries, changes.column(of_sessions, json_list(ids)))
        else:
            places = f"select session_id, seq from {table} where id {AMONG}"
            _delete(changes, changes.connection.execute(places, [json_list(ids)]).fetchall())

    def refresh(self, changes: Changes) -> None:
        for table in _SEARCHED_COLUMNS:
            foreseen = changes.foreseen[table].items()
            without = {row_id for row_id, known in foreseen if known and not known.artifacts}
            ids = [row_id for row_id in changes.pending(self, table) if row_id not in without]
            _insert(changes, _of_entries(changes, table, ids))

    def rebuild(self, changes: Changes) -> None:
        """Replace only the artifacts that are wrong, so that the others keep their ids."""
        stored: dict[Position, list[Artifact]] = defaultdict(list)
        rows = "select session_id, seq, kind, action, value from artifacts order by id"
        for session_id, seq, kind, action, value in changes.connection.execute(rows):
            stored[session_id, seq].append((kind, action, value))
        fresh = {
            position: artifacts
            for table in _SEARCHED_COLUMNS
            for position, artifacts in _of_entries(
                changes, table, changes.column(f"select id from {table}")
            )
            if artifacts
        }
        _delete(changes, [place for place in stored if stored[place] != fresh.get(place)])
        _insert(changes, [item for item in fresh.items() if item[1] != stored.get(item[0])])


def _of_entries(
    changes: Changes, table: str, ids: list[int]
) -> Iterator[tuple[Position, list[Artifact]]]:
    entries = changes.connection.execute(
        f"select entry.id, session_id, seq, cwd from {table} as entry "
        f"cross join sessions on sessions.id = session_id where entry.id {AMONG}",
        [json_list(ids)],
    )
    for row_id, session_id, seq, cwd in entries:
        known = changes.foreseen[table].get(row_id)
        found = known.artifacts if known else _search(changes, table, row_id)
        resolved = (
            (kind, action, paths.resolve(value, cwd))
            if (kind, action) == ("file", "mention")
            else (kind, action, value)
            for kind, action, value in found
        )
        made = changes.column(_COMMITS, session_id, seq) if table == "tool_calls" else ()
        commits = (("commit", "create", commit) for commit in made)
        yield (session_id, seq), list(dict.fromkeys([*resolved, *commits]))


def _search(changes: Changes, table: str, row_id: int) -> Sequence[Artifact]:
    query = f"select {', '.join(_SEARCHED_COLUMNS[table])} from {table} where id = ?"
    row = changes.connection.execute(query, [row_id]).fetchone()
    if table == "messages":
        return artifact_rules.of_message(*row)
    category, status, files, *texts = row
    return artifact_rules.of_call(category, status, json.loads(files or "{}"), *texts)


def _delete(changes: Changes, positions: Iterable[Position]) -> None:
    changes.connection.executemany(
        "delete from artifacts where session_id = ? and seq = ?", positions
    )


def _insert(changes: Changes, entries: Iterable[tuple[Position, list[Artifact]]]) -> None:
    changes.connection.executemany(
        "insert into artifacts (session_id, seq, kind, action, value) values (?, ?, ?, ?, ?)",
        [(*position, *artifact) for position, artifacts in entries for artifact in artifacts],
    )
