"""The `edits` table: one row for each file that a call changed."""

from sessionette_ingest import edits, paths
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived

_COPIED = "timestamp, source, workspace, branch, prompt_id, undone"
_OWN = "session_id, seq, path, name, action, via, lines_added, lines_removed, moved_from"
_CALLS = f"""
    select session_id, seq, {edits.CALL_COLUMNS}
    from tool_calls cross join sessions on sessions.id = session_id
    where (command is not null or (files is not null and category != 'read'))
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
        ids = json_list(changes.pending(self, "tool_calls"))
        _insert(changes, f"{_CALLS} and tool_calls.id {AMONG}", ids)
        changes.connection.execute(
            f"{_COPY} where session_id {AMONG}", [json_list(changes.stale_sessions)]
        )

    def rebuild(self, changes: Changes) -> None:
        changes.connection.execute("delete from edits")
        _insert(changes, _CALLS)
        changes.connection.execute(_COPY)


def _insert(changes: Changes, calls: str, *parameters: str) -> None:
    rows = [
        (
            *(session_id, seq, edit.path, paths.name(edit.path), edit.action, edit.via),
            *(edit.lines_added, edit.lines_removed, edit.moved_from),
        )
        for session_id, seq, *call in changes.connection.execute(calls, parameters)
        for edit in edits.of_call(edits.Call(*call))
    ]
    changes.connection.executemany(
        f"insert into edits ({_OWN}, source) values (?, ?, ?, ?, ?, ?, ?, ?, ?, '')", rows
    )
