"""The `edits` table: one row for each file that a call changed."""

from typing import Any

from sessionette_ingest import edits
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived

_COPIED = "timestamp, source, workspace, branch, prompt_id, undone"
_OWN = "session_id, seq, path, name, action, via, lines_added, lines_removed, moved_from"
_CALLS = f"""
    select session_id, seq, {edits.CALL_COLUMNS}
    from tool_calls cross join sessions on sessions.id = session_id
    where (command is not null or (files is not null and category != 'read'))
"""
_PLACES = f"""
    select tool_calls.id, session_id, seq, coalesce(workdir, cwd)
    from tool_calls cross join sessions on sessions.id = session_id where tool_calls.id {AMONG}
"""
# Other derived data sets these columns of a call, so they are copied again with its session.
_COPY = f"""
    update edits set ({_COPIED}) = (
        select {_COPIED} from tool_calls where session_id = edits.session_id and seq = edits.seq)
"""


class Edits(Derived):
    """Lists the files that each call changed, by a tool or through the shell."""

    inputs = {"sessions": ("cwd",), "tool_calls": ("session_id", "seq", *edits.Call._fields)}
    outputs = {"edits": f"{_OWN}, {_COPIED}"}

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        if table == "sessions":
            calls = (
                "select tool_calls.id from sessions join tool_calls on session_id = sessions.id "
                f"where number {AMONG}"
            )
            changes.withdraw(self, "tool_calls", changes.column(calls, json_list(ids)))
        else:
            places = f"select session_id, seq from tool_calls where id {AMONG}"
            changes.connection.executemany(
                "delete from edits where session_id = ? and seq = ?",
                changes.connection.execute(places, [json_list(ids)]).fetchall(),
            )

    def refresh(self, changes: Changes) -> None:
        rows, unforeseen = [], []
        pending = json_list(changes.pending(self, "tool_calls"))
        for call_id, session_id, seq, workdir in changes.connection.execute(_PLACES, [pending]):
            known = changes.foreseen["tool_calls"].get(call_id)
            if known and known.workdir == workdir:
                rows += [(session_id, seq, *edit) for edit in known.edits]
            else:
                unforeseen.append(call_id)
        calls = f"{_CALLS} and tool_calls.id {AMONG}"
        _insert(changes, rows + _rows(changes, calls, json_list(unforeseen)))
        changes.connection.execute(
            f"{_COPY} where session_id {AMONG}", [json_list(changes.stale_sessions)]
        )

    def rebuild(self, changes: Changes) -> None:
        changes.connection.execute("delete from edits")
        _insert(changes, _rows(changes, _CALLS))
        changes.connection.execute(_COPY)


def _rows(changes: Changes, calls: str, *parameters: str) -> list[tuple[Any, ...]]:
    return [
        (session_id, seq, *edit)
        for session_id, seq, *call in changes.connection.execute(calls, parameters)
        for edit in edits.columns_of_call(edits.Call(*call))
    ]


def _insert(changes: Changes, rows: list[tuple[Any, ...]]) -> None:
    changes.connection.executemany(
        f"insert into edits ({_OWN}, source) values (?, ?, ?, ?, ?, ?, ?, ?, ?, '')", rows
    )
