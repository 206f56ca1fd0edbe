"""Reads what one session asked and answered in a period, and what it had left open by the end."""

import re
from collections.abc import Container, Iterator, Sequence

from sessionette.reports import fixes, open_work
from sessionette.reports.periods.model import Quote, Request, SessionWork, Unfinished
from sessionette.reports.periods.selection import Selection
from sessionette.reports.turns import Turn, requests_among, turns_of
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette.transcript.reading import Transcript

Entry = StoredMessage | StoredCall

_IN_PERIOD = """
    select seq from messages where session_id = :id and {{ filters(messages) }}
    union all select seq from tool_calls where session_id = :id and {{ filters(tool_calls) }}
"""
_ENDING = """
    select iif(ended_at >= until_time(:until), 'running', ending) as ending
    from turns where session_id = :id and seq = :seq
"""
_STEPS = ("reply", "thinking", "tool_call")
# For each ending of a turn: our name for it, and the kind of message that records it.
_CUT_SHORT = {
    "interrupted": ("interrupted", "context"),
    "error": ("error", "error"),
    "unknown": ("unanswered", None),
    "running": ("running", None),
}


def describe(selection: Selection, work: SessionWork) -> None:
    """Fill in a session's requests, last reply and unfinished work. What came later is ignored."""
    within = {row["seq"] for row in selection.rows(_IN_PERIOD, id=work.session_id)}
    transcript, last = Transcript(selection.connection, work.session_id), max(within, default=-1)
    so_far = transcript.entries(seq for seq in transcript.seqs if seq <= last)
    entries = [entry for entry in so_far if not entry.undone]
    turns = turns_of(entries, ("prompt", "task"))
    turns = [t for t in turns if t.is_substantial or t.closing or t.calls]
    work.requests = _requests(turns, entries, within)
    state = open_work.after(entries)
    if state.last_reply and state.last_reply.seq in within:
        work.last_reply = _quote(state.last_reply)
    if work.last_reply:
        work.unfinished += _question(work.last_reply, state.later)
    if not work.requests:
        return
    prompt = work.requests[-1].prompt
    work.unfinished += _cut_short(selection, turns[-1], entries, prompt.text)
    runs = fixes.runs_in(selection.connection, work.session_id)
    # What was open before the last request is mostly stale: the person saw it and moved on.
    work.unfinished += (
        Unfinished("failing", run.session_id, run.seq, ", ".join(run.check_names))
        for run in fixes.left_failing(run for run in runs if prompt.seq < run.seq <= last)
    )
    work.unfinished += (
        Unfinished("todo", todo.call.session_id, todo.call.seq, todo.text)
        for todo in state.todos
        if todo.call.seq > prompt.seq
    )


def _requests(turns: list[Turn], entries: Sequence[Entry], within: Container[int]) -> list[Request]:
    """List the requests that were made or worked on in the period.

    A mere `yes` or `continue` belongs to the request before it.
    """
    asked = {turn.request.seq for turn in requests_among(turns)}
    requests: dict[int, Request] = {}
    current = None
    for entry in entries:
        if isinstance(entry, StoredMessage) and entry.seq in asked:
            current = Request(_quote(entry), is_earlier=entry.seq not in within)
        is_work = entry.seq in asked or entry.kind in ("reply", "tool_call")
        if current and is_work and entry.seq in within:
            requests[current.prompt.seq] = current
            if isinstance(entry, StoredMessage) and entry.kind == "reply":
                current.reply = _quote(entry)
    return list(requests.values())


def _cut_short(
    selection: Selection, turn: Turn, entries: Sequence[Entry], asked: str
) -> Iterator[Unfinished]:
    """Yield how the last turn stopped, citing where, unless it was done within the period."""
    start = turn.request
    for row in selection.rows(_ENDING, id=start.session_id, seq=start.seq):
        if row["ending"] == "done":
            continue
        steps = [entry for entry in entries if entry.seq > start.seq and entry.kind in _STEPS]
        last = steps[-1] if steps else start
        kind, marked_by = _CUT_SHORT[row["ending"]]
        mark = next((e for e in entries if e.seq > last.seq and e.kind == marked_by), last)
        yield Unfinished(kind, mark.session_id, mark.seq, asked)


def _question(reply: Quote, later: Sequence[Entry]) -> Iterator[Unfinished]:
    """Yield the closing sentence of the last reply, if it is a question that nobody took up."""
    closing = re.split(r"\n|(?<=[a-z`)]\.) (?=[A-Z])", reply.text.strip())[-1]
    is_taken_up = any(entry.kind in ("prompt", "feedback", "tool_call") for entry in later)
    if closing.rstrip("*_").endswith(("?", "\N{FULLWIDTH QUESTION MARK}")) and not is_taken_up:
        yield Unfinished("question", reply.session_id, reply.seq, closing)


def _quote(message: StoredMessage) -> Quote:
    return Quote(message.session_id, message.seq, message.text)
