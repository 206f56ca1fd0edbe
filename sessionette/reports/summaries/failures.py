"""Sorts a session's failed commands into those that were fixed, those left failing, and others."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sessionette.reports import fixes
from sessionette.transcript.entries import StoredCall
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.checks import signatures
from sessionette_ingest.checks.output import Output

_SIGNATURES = f"""
    select session_id, seq, signature from tool_calls
    where session_id {AMONG} and signature is not null
"""


@dataclass
class Repair:
    """A check that failed, was edited for, and passed."""

    failures: list[StoredCall]  # its failures in a row
    success: StoredCall
    edits: dict[str, StoredCall]  # by path, the last since the last failure


class Failures:
    """What failed among the calls of a session and its subagents. Every list is oldest first."""

    def __init__(self, connection: sqlite3.Connection, calls: Sequence[StoredCall]) -> None:
        self._connection = connection
        self._calls = {(call.session_id, call.seq): call for call in calls}
        self._family = list(dict.fromkeys(call.session_id for call in calls))
        rows = connection.execute(_SIGNATURES, [json_list(self._family)])
        self._signatures = {(owner, seq): signature for owner, seq, signature in rows}

    @cached_property
    def runs(self) -> dict[tuple[str, int], fixes.Call]:
        """The checks that passed or failed, by their session and `seq`."""
        found = {
            (run.session_id, run.seq): run
            for member in self._family
            for run in fixes.runs_in(self._connection, member)
        }
        return {place: found[place] for place in self._calls if place in found}

    @cached_property
    def repairs(self) -> list[Repair]:
        by_success = {
            (member, fix.success.seq): self._repair(fix)
            for member in self._family
            for fix in fixes.fixes_in(self._connection, member)
        }
        return [by_success[place] for place in self._calls if place in by_success]

    @cached_property
    def still_failing(self) -> list[StoredCall]:
        """The checks whose last run failed, whichever member of the family ran it."""
        return [self._stored(run) for run in fixes.left_failing(self.runs.values())]

    @cached_property
    def passes(self) -> list[StoredCall]:
        return [self._stored(run) for run in self.runs.values() if run.outcome == "passed"]

    @cached_property
    def others(self) -> list[StoredCall]:
        """The failed commands that are in neither of those lists."""
        repaired = (failure for repair in self.repairs for failure in repair.failures)
        told = {(call.session_id, call.seq) for call in (*repaired, *self.still_failing)}
        return [
            call
            for place, call in self._calls.items()
            if call.command and place in self._signatures and place not in told
        ]

    def cause(self, call: StoredCall) -> str:
        """Return the line of a failed call's output that names the cause, or nothing."""
        signature = self._signatures.get((call.session_id, call.seq), signatures.UNEXPLAINED)
        if signature.startswith(signatures.FAILED_TEST):
            return str(signature)
        lines = Output(call.output or "").lines
        return next((line for line in lines if signatures.generalised(line) == signature), "")

    def _stored(self, call: fixes.Call) -> StoredCall:
        return self._calls[call.session_id, call.seq]

    def _repair(self, fix: fixes.Fix) -> Repair:
        owner, streak = fix.failure.session_id, [fix.failure]
        for run in reversed(self.runs.values()):
            if run.session_id != owner or run.seq >= fix.failure.seq:
                continue
            if run.checks == fix.failure.checks and run.outcome == "failed":
                if not fixes.is_near(run, streak[0]):
                    break
                streak.insert(0, run)
            elif run.checks >= fix.failure.checks and run.outcome == "passed":
                break
        edits = {path: self._calls[owner, seq] for path, seq in fix.edits.items()}
        return Repair(list(map(self._stored, streak)), self._stored(fix.success), edits)
