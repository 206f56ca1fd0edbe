"""The `outcome` and `signature` columns of `tool_calls`."""

import re

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.checks.verdicts import Call, judge, running_handle

# A call that asks for more of a running command's output.
_IS_POLL = "command is null and (category = 'shell' or tool in ('TaskOutput', 'BashOutput'))"


class Outcomes(Derived):
    """Judges each check that a call ran, and names the cause of each failure."""

    inputs = {
        "tool_calls": (
            *("session_id", "seq", "tool", "category", "status", "exit_code"),
            *("command", "input", "output"),
        )
    }
    outputs = {"tool_calls": "id, outcome, signature"}

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        changes.withdraw(self, table, _polled_with(changes, ids))

    def refresh(self, changes: Changes) -> None:
        if ids := changes.pending(self, "tool_calls"):
            foreseen = changes.foreseen["tool_calls"].items()
            judged = {call_id for call_id, known in foreseen if known and known.verdict}
            wanted = {*ids, *_polled_with(changes, ids)} - judged
            _judge(changes, f"id {AMONG}", json_list(wanted))

    def rebuild(self, changes: Changes) -> None:
        _judge(changes, "true")


def _polled_with(changes: Changes, ids: list[int]) -> list[int]:
    """List the commands that any polls among these calls could be about."""
    sessions = f"select session_id from tool_calls where id {AMONG} and {_IS_POLL}"
    return changes.column(
        f"select id from tool_calls where session_id in ({sessions}) and command is not null",
        json_list(ids),
    )


def _judge(changes: Changes, condition: str, *parameters: str) -> None:
    calls = changes.connection.execute(
        "select id, session_id, seq, outcome, signature, status, exit_code, command, "
        "iif(command is not null or status = 'error', output, null) "
        f"from tool_calls where {condition}",
        parameters,
    )
    polls: dict[str, list[tuple[int, set[str], str]]] = {}
    changed = []
    for call_id, session_id, seq, outcome, signature, status, code, command, output in calls:
        later = []
        if handle := running_handle(command, output):
            if session_id not in polls:
                polls[session_id] = _polls(changes, session_id)
            later = [text for at, words, text in polls[session_id] if at > seq and handle in words]
        verdict = judge(Call(status, code, command, output, later))
        if verdict != (outcome, signature):
            changed.append((*verdict, call_id))
    changes.updating("tool_calls", [call_id for *_, call_id in changed], ("outcome", "signature"))
    changes.connection.executemany(
        "update tool_calls set outcome = ?, signature = ? where id = ?", changed
    )


def _polls(changes: Changes, session_id: str) -> list[tuple[int, set[str], str]]:
    """List a session's polls: the `seq` of each, the ids in its input, and its output."""
    rows = changes.connection.execute(
        "select seq, input, output from tool_calls "
        f"where session_id = ? and {_IS_POLL} order by seq",
        [session_id],
    )
    return [
        (seq, set(re.findall(r'_id":"?(\w+)', arguments or "")), output or "")
        for seq, arguments, output in rows
    ]
