"""Gathers the conversation around the edit that wrote some lines."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from sessionette.db import sql
from sessionette.provenance.blame import Line
from sessionette.provenance.matching import essence
from sessionette.provenance.prompts import Said, prompt_continued_by, requests_behind
from sessionette.transcript import resuming
from sessionette.transcript.entries import StoredCall
from sessionette.transcript.reading import Transcript
from sessionette_ingest.edits import Edit

_BARE_PROMPT = 60  # characters; "yes, do that" means nothing without what it answers
_DIFF_CONTEXT = 4

# What the agent last thought and said in this turn, with no call in between.
_REASONING = """
    with spoken as (
        select session_id, seq, kind, text from messages
        where session_id = :id and seq < :seq and kind in ('thinking', 'reply') and text != ''
            and seq > coalesce((
                select prompt.seq from tool_calls join messages as prompt on prompt.id = prompt_id
                where tool_calls.session_id = :id and tool_calls.seq = :seq), -1)
        order by seq desc limit 2)
    select * from spoken where not exists (
        select 1 from tool_calls
        where session_id = :id and seq between spoken.seq and (select max(seq) from spoken))
    order by seq
"""
_REPLY_BEFORE = """
    select session_id, seq, kind, text from messages
    where session_id = ? and seq < ? and kind = 'reply' and not undone order by seq desc limit 1
"""
_COMMIT = """
    select hash, subject, authored_at, pull_request, made.session_id, made.seq, made.evidence
    from commits left join (select * from commit_calls where hash = :hash and path is null) as made
        using (hash)
    where hash = :hash order by made.evidence desc, made.id desc limit 1
"""


@dataclass
class Explanation:
    """Why some lines were written."""

    title: str | None
    call: StoredCall
    continued: Said | None  # what was asked before a prompt that only says to go ahead
    answered: Said | None  # what a bare prompt replied to
    requests: list[Said]
    reasoning: list[Said]
    diff: list[str]  # the part of it that is around the lines
    diff_length: int
    resume: resuming.Offer


def of_edit(connection: sqlite3.Connection, lines: Sequence[Line]) -> Explanation | None:
    """Explain lines that one call wrote. Returns None if no call is known."""
    session_id, seq = lines[0].session_id, lines[0].seq
    if session_id is None or seq is None:
        return None
    transcript = Transcript(connection, session_id)
    (call,) = transcript.entries([seq])
    assert isinstance(call, StoredCall)
    requests = requests_behind(connection, session_id, seq)
    answered = None
    if requests and len(requests[0].text) < _BARE_PROMPT:
        answered = connection.execute(_REPLY_BEFORE, requests[0][:2]).fetchone()
    reasoning = connection.execute(_REASONING, {"id": session_id, "seq": seq})
    offers = resuming.offers(connection, {session_id: transcript.session["resume_command"]})
    return Explanation(
        transcript.session["title"],
        call,
        prompt_continued_by(connection, requests[0]) if requests else None,
        answered and Said(*answered),
        requests,
        list(map(Said._make, reasoning)),
        *_diff_around(call.changes, [essence(line.text) for line in lines]),
        offers[session_id],
    )


def of_commit(connection: sqlite3.Connection, commit: str | None) -> sql.Row | None:
    """Return a linked commit, with the call that made it if that is known."""
    return next(iter(sql.select(connection, _COMMIT, {"hash": commit})), None)


def _diff_around(edits: Sequence[Edit], wanted: Sequence[str]) -> tuple[list[str], int]:
    """Return the stretch of a call's diffs that holds some lines, and that diff's length."""
    found = []
    for diff in (edit.lines for edit in edits):
        added = [essence(line[1:]) if line[0] == "+" else None for line in diff]
        match = SequenceMatcher(None, added, wanted, autojunk=False).find_longest_match()
        start = match.a - match.b
        if not match.size:  # a formatter has joined or split the lines
            overlaps = (text and (text in wanted[0] or wanted[0] in text) for text in added)
            lengths = [len(added[n] or "") if fits else 0 for n, fits in enumerate(overlaps)]
            start = lengths.index(max(lengths)) if lengths else 0
        stretch = diff[max(start - _DIFF_CONTEXT, 0) : start + len(wanted) + _DIFF_CONTEXT]
        found.append((len("".join(wanted[match.b :][: match.size])), list(stretch), len(diff)))
    return max(found, key=lambda fit: fit[0], default=(0, [], 0))[1:]
