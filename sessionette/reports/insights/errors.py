"""Findings about errors that come back in session after session."""

import math
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from sessionette.db.sql import Row
from sessionette.formatting import one_line, plural
from sessionette.reports import fixes
from sessionette.reports.insights import extensions
from sessionette.reports.insights.finding import MOST_EVIDENCE, Evidence, Finding
from sessionette.reports.insights.rows import grouped, rows_of
from sessionette_ingest import paths
from sessionette_ingest.archive.programs import program
from sessionette_ingest.checks import signatures

_LEAST_SESSIONS = 3
_MOST_FINDINGS = 10
_STEPS_SHOWN = 2
_COMMAND_LENGTH = 80
_SESSIONS_FOLLOWED = 12  # the latest, in which to look for what worked next
# A wrong guess at a path has a new cause each time, though its signature stays the same.
_LOOKING_AROUND = re.compile(
    r"(?i)no such file or directory$|^(?:file|path) does not exist|^EISDIR"
)
# Causes that are the same in every project, each with the habit that avoids it.
_HABITS = {
    r"has not been read|modified since read": "Read a file just before you edit or overwrite it.",
    r"String to replace not found|Failed to find expected lines": (
        "Before editing a file that may have changed, read those lines again and copy them exactly."
    ),
    r"matches of the string to replace": (
        "Give an edit enough surrounding lines to match one place, or ask it to replace all."
    ),
    r"exceeds maximum allowed": "Search a large file, or read it in parts.",
    r"^no matches found": "Quote globs in commands: zsh stops at one that matches no file.",
    r"stdin is closed": "Start a command with a terminal if you will need to type into it.",
    r"exec format error": "Code for another platform cannot run here, so only compile it.",
    r"(?:listen|bind).*not permitted": (
        "Tests that open a port fail in a sandbox, so ask to run them outside it."
    ),
}
_METHOD = (
    "Failed calls with one signature. A failing test or a fault that a check finds in the code "
    "does not count. The cost is each call's share of the output and cached context of the "
    "request that made it, without the work of recovering. What worked next is taken "
    f"from the latest {_SESSIONS_FOLLOWED} sessions."
)


def find(connection: sqlite3.Connection, values: Mapping[str, str]) -> Iterator[Finding]:
    """Yield a finding for each of the avoidable errors that hit the most sessions."""
    errors = filter(_is_avoidable, rows_of(connection, "recurring_errors", values))
    # The failures of a broken skill or server are a finding of their own.
    told = {_place(row) for rows, _ in extensions.failing(connection, values) for row in rows}
    reported = 0
    for error in errors:
        parameters = {**values, "signature": error["signature"]}
        rows = rows_of(connection, "error_occurrences", parameters)
        if not told.issuperset(map(_place, rows)):
            yield _finding(connection, error["signature"], rows)
            reported += 1
        if reported == _MOST_FINDINGS:
            return


def _place(row: Row) -> tuple[str, int]:
    return row["session_id"], row["seq"]


def _is_avoidable(error: Row) -> bool:
    signature = error["signature"]
    is_ordinary_work = signature.startswith(signatures.FAILED_TEST) or (
        error["failed_checks"] and not signatures.SURROUNDINGS.search(signature)
    )
    return bool(
        error["sessions"] >= _LEAST_SESSIONS
        and signatures.is_specific(signature)
        and not (is_ordinary_work or _LOOKING_AROUND.search(signature))
    )


def _finding(connection: sqlite3.Connection, signature: str, rows: Sequence[Row]) -> Finding:
    lasts = [own[0] for own in grouped(rows, "session_id").values()]
    followed = [
        (row, fixes.what_worked(connection, *_place(row))) for row in lasts[:_SESSIONS_FOLLOWED]
    ]
    advice, rule = _advice(signature, rows, [fix for _, fix in followed])
    costs = [row["cost_usd"] for row in rows if row["cost_usd"] is not None]
    followed.sort(key=lambda pair: pair[1] is None or bool(pair[1].edits))
    return Finding(
        kind="recurring_error",
        title=f"{plural(len(rows), 'call')} failed with: {signature}",
        advice=advice,
        count=len(rows),
        unit="call",
        sessions=len(lasts),
        cost_usd=round(math.fsum(costs), 6) if costs else None,
        evidence=[_evidence(*pair) for pair in followed[:MOST_EVIDENCE]],
        query="error_occurrences",
        parameters={"signature": signature},
        method=_METHOD,
        rule=rule,
    )


def _advice(
    signature: str, rows: Sequence[Row], followed: Sequence[fixes.Fix | None]
) -> tuple[str, str]:
    """Return what to tell the person, and a line to tell the agent."""
    for pattern, habit in _HABITS.items():
        if re.search(pattern, signature):
            return f"Tell the agent: {habit}", habit
    found = [fix for fix in followed if fix]
    remedies = Counter(remedy for fix in found for remedy in _remedies(fix))
    for remedy, count in remedies.most_common(1):
        if count >= max(2, len(found) / 2):
            advice = (
                f"What worked next, in {count} of the latest {plural(len(followed), 'session')}, "
                f"was to {remedy}. Do that as a session starts, or tell the agent to."
            )
            return advice, f'To avoid "{signature}", {remedy}.'
    names = Counter(program(row["command"] or "") or row["tool"] for row in rows)
    chief = names.most_common(1)[0][0]
    sequel = "No one remedy stands out" if found else "No retry is seen to succeed"
    advice = (
        f"It came most often from `{chief}`. {sequel} in the latest "
        f"{plural(len(followed), 'session')}. Remove the cause, or tell the agent what to run."
    )
    return advice, f'`{chief}` can fail here with "{signature}". Say so, and do not just retry it.'


def _remedies(fix: fixes.Fix) -> list[str]:
    """List what was done between a failure and its success, unless an edit could explain it."""
    if fix.edits:
        return []
    ran = (program(call.command) for call in fix.between if call.command)
    remedies = [f"run `{name}` first" for name in ran]
    before, after = (program(call.command or "") for call in (fix.failure, fix.success))
    if before != after:
        remedies.append(f"use `{after}` instead of `{before}`")
    return list(dict.fromkeys(remedies))


def _evidence(row: Row, fix: fixes.Fix | None) -> Evidence:
    """Describe a failure, with what worked next unless an edit could explain that."""
    text = _from_program(row["command"] or f"{row['tool']} {paths.name(row['file_path'] or '')}")
    if fix and fix.success.command and not fix.edits:
        steps = [one_line(call.command, 50) for call in fix.between if call.command]
        after = f"after {'; '.join(steps[:_STEPS_SHOWN])}" if steps else "next"
        more = f" and {len(steps) - _STEPS_SHOWN} more" if len(steps) > _STEPS_SHOWN else ""
        is_same = fix.success.command == fix.failure.command
        text += f"; {'it' if is_same else _from_program(fix.success.command)} worked {after}{more}"
    return Evidence(row["session_id"], row["seq"], text)


def _from_program(command: str) -> str:
    """Shorten a command. Its start is dropped if its main program would not fit otherwise."""
    name = program(command) or ""
    start = command.find(name)
    is_cut_off = start + len(name) >= _COMMAND_LENGTH
    return one_line(f"… {command[start:]}" if is_cut_off else command, _COMMAND_LENGTH)
