"""Tells what became of a plan whose call Claude Code logged as refused.

Accepting a plan into a fresh session is logged exactly as refusing it and interrupting is. So it
counts as refused only if the person said why, or the planning went on.
"""

import sqlite3
from collections.abc import Sequence

from sessionette.transcript.entries import ACCEPTED, StoredCall, StoredMessage
from sessionette_ingest.readers.claude import feedback

_LAST_REFUSED = """
    select max(seq) from tool_calls
    where session_id = :id and seq <= :seq and tool = 'ExitPlanMode' and status = 'denied'
"""
_WENT_ON = """
    select 1 from messages where session_id = :id and seq > :seq and seq < :until
        and kind in ('prompt', 'feedback')
"""
_PLANNED_AGAIN = """
    select 1 from (
        select tool from tool_calls where session_id = :id and seq > :seq
            and tool in ('EnterPlanMode', 'ExitPlanMode') order by seq limit 1)
    where tool = 'ExitPlanMode'
"""
# Whether a later session opens with a brief that holds this plan, and no later plan came first.
_CARRIED_OUT = """
    select 1 from tool_calls as plan
    join sessions as later on later.parent_id = plan.session_id and later.relation = 'resume'
    join messages as brief on brief.session_id = later.id and brief.kind = 'task'
    where plan.session_id = :id and plan.seq = :seq
        and instr(brief.text, coalesce(trim(json_extract(plan.input, '$.plan'), char(10, 32)), ''))
        and plan.seq = (
            select max(seq) from tool_calls
            where session_id = :id and tool = plan.tool and timestamp <= brief.timestamp)
"""


def settle(connection: sqlite3.Connection, entries: Sequence[StoredMessage | StoredCall]) -> None:
    """Correct how refused plans among the entries ended, and the interruptions that follow them."""

    def holds(query: str, entry: StoredMessage | StoredCall, seq: int, until: int = 2**62) -> bool:
        values = {"id": entry.session_id, "seq": seq, "until": until}
        return connection.execute(query, values).fetchone() is not None

    for entry in entries:
        if isinstance(entry, StoredMessage):
            if entry.shown_kind == "interruption":
                place = {"id": entry.session_id, "seq": entry.seq}
                (plan,) = connection.execute(_LAST_REFUSED, place).fetchone()
                is_its_end = plan is not None and not holds(_WENT_ON, entry, plan, entry.seq)
                if is_its_end and holds(_CARRIED_OUT, entry, plan):
                    entry.shown_kind = entry.kind
        elif entry.tool == "ExitPlanMode" and entry.status == "denied":
            if holds(_CARRIED_OUT, entry, entry.seq):
                entry.verdict = ACCEPTED
            elif not (
                feedback.reason_in(entry.output or "") or holds(_PLANNED_AGAIN, entry, entry.seq)
            ):
                entry.verdict = "answer not recorded"
