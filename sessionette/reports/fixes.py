"""What put a failure right: checks that failed and then passed, and what worked after an error."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from sessionette.db.filters import CANNED_KEYS
from sessionette.db.macros import expand
from sessionette_ingest import shell, times
from sessionette_ingest.archive.binding import json_list
from sessionette_ingest.checks import signatures
from sessionette_ingest.checks.commands import LOOKING_AROUND, Check, read

# How far apart a failure and a success may be, and still be one piece of work.
_NEAR_ENTRIES = 100
_NEAR_MILLISECONDS = 60 * 60 * 1000
_RETRY_ENTRIES = 25  # a call that is no check is tried again at once, or not at all
_ONLY_FOR_DISPLAY = frozenset("-v -vv -q --verbose --quiet --no-color -count=1".split())
_CALLS = """
    select session_id, seq, timestamp, tool, command, file_path, status, outcome, signature,
        iif(command is null, null, input), coalesce(workdir, cwd)
    from tool_calls cross join sessions on sessions.id = session_id
"""


@dataclass(frozen=True)
class Call:
    """A tool call, with what became of it."""

    session_id: str
    seq: int
    timestamp: str | None
    tool: str
    command: str | None
    file_path: str | None
    status: str
    outcome: str | None
    signature: str | None
    input: str | None
    workdir: str | None

    @cached_property
    def _reading(self) -> tuple[list[shell.Step], list[Check]]:
        folder = shell.folder_of(self.input, self.workdir)
        return read(self.command, folder) if self.command else ([], [])

    @property
    def steps(self) -> list[shell.Step]:
        """The simple commands that it ran."""
        return self._reading[0]

    @cached_property
    def checks(self) -> frozenset[tuple[str, ...]]:
        """The checks that it ran, each as its folder and its words."""
        return frozenset(
            (check.step.folder, *(word for word in check.words if word not in _ONLY_FOR_DISPLAY))
            for check in self._reading[1]
        )

    @cached_property
    def check_names(self) -> list[str]:
        """The names of its checks, such as `go test`."""
        return list(dict.fromkeys(check.name for check in self._reading[1]))

    @cached_property
    def actions(self) -> frozenset[tuple[str, ...]]:
        """What it ran to do something, and not just to look: each program with its operands."""
        return frozenset(
            (step.program, *(word for word in step.arguments if not word.startswith("-")))
            for step in self.steps
            if step.program not in LOOKING_AROUND
        )


@dataclass(frozen=True)
class Fix:
    """A failure, the later call that succeeded in its place, and what was done between them."""

    failure: Call
    success: Call
    edits: Mapping[str, int]  # each changed path, with the `seq` of its last edit
    between: tuple[Call, ...] = ()  # the other calls that may have helped


@dataclass(frozen=True)
class Occurrence:
    """An earlier failure, with what worked next if anything did."""

    failure: Call
    fix: Fix | None


def fixes_in(connection: sqlite3.Connection, session_id: str) -> list[Fix]:
    """List the checks that failed and soon passed, with edits between, oldest first.

    Of several failures in a row, `failure` is the last.
    """
    fixes = (
        _fix(connection, failure, success)
        for failure, success in _failures_and_passes(connection, session_id)
        if is_near(failure, success, _NEAR_ENTRIES)
    )
    return list({fix.success.seq: fix for fix in fixes if fix.edits}.values())


def left_failing(runs: Iterable[Call]) -> list[Call]:
    """List the failures among some runs, in order, whose tool did not run again."""
    failing: list[Call] = []
    for run in runs:
        failing = [old for old in failing if set(old.check_names).isdisjoint(run.check_names)]
        failing += [run] if run.outcome == "failed" else []
    return failing


def what_worked(connection: sqlite3.Connection, session_id: str, seq: int) -> Fix | None:
    """Return the call that soon did what a failed call had tried, or None if there was none."""
    (failure,) = _calls(connection, "session_id = ? and seq = ?", session_id, seq)
    reach = _NEAR_ENTRIES if failure.outcome == "failed" else _RETRY_ENTRIES
    later = "session_id = ? and seq > ? and seq <= ? and not undone order by seq"
    for call in _calls(connection, later, session_id, seq, seq + reach):
        if is_near(failure, call, reach) and _succeeds_in_place_of(call, failure):
            return _fix(connection, failure, call)
    return None


def occurrences(
    connection: sqlite3.Connection, error: str, values: Mapping[str, str] | None = None
) -> Iterator[Occurrence]:
    """Yield earlier failures with the cause that some error text shows, the newest first.

    Each session gives its last. `values` holds any of the common filters.
    """
    filters = {key: (values or {}).get(key, "") for key in CANNED_KEYS}
    # A run has one signature, but may have printed this error after another.
    text = error.strip() if signatures.is_specific(error) else None
    places = connection.execute(
        expand(
            "select session_id, max(seq) from tool_calls "
            "where signature is not null and (instr(output, :text) "
            "or signature in (select value from json_each(:signatures))) "
            "and {{ filters(tool_calls) }} group by session_id order by max(timestamp) desc"
        ),
        filters | {"signatures": json_list(signatures_like(connection, error)), "text": text},
    )
    for place in places.fetchall():
        (failure,) = _calls(connection, "session_id = ? and seq = ?", *place)
        yield Occurrence(failure, what_worked(connection, *place))


def signatures_like(connection: sqlite3.Connection, error: str) -> list[str]:
    """List the stored signatures that some error text has, or else those that hold its words."""
    wanted = signatures.of_text(error)
    stored = "select distinct signature from tool_calls where signature is not null"
    for signature in wanted:
        if connection.execute(f"{stored} and signature = ?", [signature]).fetchone():
            return [signature]
    parts = [part.casefold() for part in wanted if signatures.is_specific(part)]
    return [
        signature
        for (signature,) in connection.execute(stored)
        if signatures.is_specific(folded := signature.casefold())
        and any(part in folded or folded in part for part in parts)
    ]


def _calls(connection: sqlite3.Connection, condition: str, *parameters: object) -> list[Call]:
    return [Call(*row) for row in connection.execute(f"{_CALLS} where {condition}", parameters)]


def runs_in(connection: sqlite3.Connection, session_id: str) -> list[Call]:
    """List a session's checks that passed or failed, in order."""
    condition = "session_id = ? and outcome in ('passed', 'failed') and not undone order by seq"
    return _calls(connection, condition, session_id)


def _failures_and_passes(
    connection: sqlite3.Connection, session_id: str
) -> Iterator[tuple[Call, Call]]:
    """Pair the last failure of each check with the first run after it in which it passed."""
    failures: dict[frozenset[tuple[str, ...]], Call] = {}
    for run in runs_in(connection, session_id):
        if run.outcome == "failed":
            failures[run.checks] = run
        else:
            for checks in [checks for checks in failures if checks <= run.checks]:
                yield failures.pop(checks), run


def is_near(failure: Call, success: Call, entries: int = _NEAR_ENTRIES) -> bool:
    """Tell whether two calls are close enough to be one piece of work."""
    elapsed = times.milliseconds_between(failure.timestamp, success.timestamp) or 0
    return success.seq - failure.seq <= entries and elapsed <= _NEAR_MILLISECONDS


def _succeeds_in_place_of(call: Call, failure: Call) -> bool:
    if failure.outcome == "failed":
        tried = {check[1:] for check in failure.checks}
        return call.outcome == "passed" and tried <= {check[1:] for check in call.checks}
    if call.status != "ok" or call.signature or call.tool != failure.tool:
        return False
    if failure.command:
        return bool(failure.actions) and failure.actions <= call.actions
    return failure.file_path is not None and call.file_path == failure.file_path


def _fix(connection: sqlite3.Connection, failure: Call, success: Call) -> Fix:
    span = "session_id = ? and seq > ? and seq <= ? and not undone"
    place = (failure.session_id, failure.seq, success.seq)
    edits = connection.execute(
        f"select path, max(seq) from edits where {span} group by path order by min(seq)", place
    )
    between = tuple(
        call
        for call in _calls(connection, f"{span} and status = 'ok' order by seq", *place)
        if call.seq < success.seq and not call.signature and _may_help(call, failure)
    )
    return Fix(failure, success, dict(edits.fetchall()) if failure.command else {}, between)


def _may_help(call: Call, failure: Call) -> bool:
    if failure.command:
        return bool(call.actions)
    return call.file_path == failure.file_path
