"""Earlier occurrences of an error, and what worked next, as plain text for an agent."""

import json
import math
from collections.abc import Iterator
from itertools import islice
from sqlite3 import Connection

from sessionette.agents import token_budget
from sessionette.formatting import local_time, one_line, plural
from sessionette.reports import fixes
from sessionette.transcript import session_ids
from sessionette.transcript.entries import relative
from sessionette.transcript.reading import Transcript

_MOST_EXAMINED = 50
_MOST_SHOWN = 3
_MOST_STEPS = 4
_LINE_TOKENS = 70
_SUMMARY_TOKENS = 50
_FIRST_REPLY = """
    select seq, text from messages
    where session_id = ? and kind = 'reply' and seq > ? and seq < ? order by seq limit 1
"""


def write(connection: Connection, error: str, tokens: int) -> str:
    """Return recent occurrences, leading with those that were put right most directly."""
    found = list(islice(fixes.occurrences(connection, error), _MOST_EXAMINED))
    if not found:
        return "No earlier failure is known to have this cause. Try recall with its key words."
    found.sort(key=_steps_to_success)
    blocks = (
        "\n ".join(token_budget.cut(one_line(line), _LINE_TOKENS) for line in _lines(connection, o))
        for o in found[:_MOST_SHOWN]
    )
    sessions = "at least " * (len(found) == _MOST_EXAMINED) + plural(len(found), "session")
    worked = sum(occurrence.fix is not None for occurrence in found)
    summary = f"Seen in {sessions}. In {worked}, it worked soon after."
    return "\n".join([summary, *token_budget.take(blocks, tokens - _SUMMARY_TOKENS)])


def _steps_to_success(occurrence: fixes.Occurrence) -> float:
    """Count the steps of a fix. A bare retry teaches less than a fix of a step or two."""
    fix = occurrence.fix
    return (len(fix.edits) + len(fix.between) or _MOST_STEPS) if fix else math.inf


def _lines(connection: Connection, occurrence: fixes.Occurrence) -> Iterator[str]:
    failure, fix = occurrence.failure, occurrence.fix
    session = Transcript(connection, failure.session_id).session
    day = local_time(failure.timestamp, "%Y-%m-%d")
    yield f"{session_ids.shortened(failure.session_id)} {day} {session['workspace'] or ''}"
    what = " and ".join(failure.check_names) or "call"
    yield f"#{failure.seq} {what} failed: {_subject(failure, session['cwd'])}"
    yield f"Its main error: {failure.signature}"
    if not fix:
        yield "No success of the same thing followed soon."
        return
    steps = {seq: f"edited {relative(path, session['cwd'])}" for path, seq in fix.edits.items()}
    steps |= {call.seq: f"ran {_subject(call, session['cwd'])}" for call in fix.between}
    span = (failure.session_id, failure.seq, fix.success.seq)
    steps |= {seq: f"said: {text}" for seq, text in connection.execute(_FIRST_REPLY, span)}
    steps.pop(fix.success.seq, None)
    yield from (f"#{seq} {steps[seq]}" for seq in sorted(steps)[:_MOST_STEPS])
    if len(steps) > _MOST_STEPS:
        yield f"… and {plural(len(steps) - _MOST_STEPS, 'more step')}"
    is_same = fix.success.command and fix.success.command == failure.command
    success = "the same command" if is_same else _subject(fix.success, session["cwd"])
    yield f"#{fix.success.seq} worked: {success}"
    # Such as leave to run outside the sandbox.
    tried, worked = (_arguments(call) for call in (failure, fix.success))
    if added := [f"{name}={value}" for name, value in worked.items() if name not in tried]:
        yield f"It was also given: {', '.join(sorted(added, key=len))}"


def _arguments(call: fixes.Call) -> dict[str, object]:
    arguments = json.loads(call.input or "null")
    return arguments if isinstance(arguments, dict) else {}


def _subject(call: fixes.Call, cwd: str | None) -> str:
    return call.command or f"{call.tool} {relative(call.file_path or '', cwd)}"
