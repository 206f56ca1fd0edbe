"""A session as a page of plain text, for an agent: its outline, or its entries from one on."""

import re
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from sessionette.agents import token_budget
from sessionette.formatting import local_time, one_line, plural, safe
from sessionette.transcript import session_ids
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette.transcript.reading import Transcript

Entry = StoredMessage | StoredCall

_REQUESTS = ("prompt", "task", "feedback")
_MOST_ENTRIES = 60
_LEAD_CHARACTERS = 400
_GLIMPSE_TOKENS = 80
_LATER_TOKENS = 350
_FOLLOWING_TOKENS = 600
_SPOKEN = """
    select seq, kind from messages
    where session_id = ? and kind in ('prompt', 'task', 'feedback', 'reply', 'summary')
    order by seq
"""


def outline(connection: Connection, transcript: Transcript, offset: int, tokens: int) -> str:
    """Return the start of each request and of the last reply to it, from `offset` on."""
    spoken = connection.execute(_SPOKEN, [transcript.id]).fetchall()
    kinds_after = [kind for _, kind in spoken[1:]] + [None] * bool(spoken)
    seqs = [
        seq
        for (seq, kind), after in zip(spoken, kinds_after, strict=True)
        if not kind == after == "reply"
    ] or transcript.seqs
    entries = transcript.entries(seqs[offset : offset + _MOST_ENTRIES])
    each = max(tokens // (len(entries) + 1), _GLIMPSE_TOKENS)
    lines = token_budget.take((_glimpse(entry, transcript, each) for entry in entries), tokens)
    left = len(seqs) - offset - len(lines)
    more = f"[{left:,} more: offset={offset + len(lines)}]" if left > 0 else "[End]"
    return "\n".join([_heading(transcript), *lines, more])


def onwards(
    connection: Connection, transcript: Transcript, seq: int, offset: int, tokens: int
) -> str:
    """Return an entry from character `offset` on, the request before it, and what came next."""
    seqs = transcript.window(seq=seq, most=_MOST_ENTRIES)
    if not seqs:
        return f"{_heading(transcript)}\n[End]"
    first, *later = transcript.entries(seqs)
    lines = [f"[From character {offset:,} on]"]
    if not offset:
        lines = [_heading(transcript), *_request_before(connection, transcript, first)]
    text = _whole_text(first, transcript)[offset:]
    length = token_budget.fitting_length(text, tokens)
    lines.append(f"{_label(first)} {text[:length]}")
    if length < len(text):
        rest = plural(len(text) - length, "more character")
        return "\n".join([*lines, f"[{rest}: seq={first.seq} offset={offset + length}]"])
    room = min(tokens - token_budget.cost(text), _FOLLOWING_TOKENS)
    following = token_budget.take(_briefly(later, transcript), room) if room > 50 else []
    upcoming = transcript.window(seq=first.seq, most=len(following) + 2)[len(following) + 1 :]
    return "\n".join([*lines, *following, f"[Next: seq={upcoming[0]}]" if upcoming else "[End]"])


def offset_near(transcript: Transcript, seq: int, match: str) -> int:
    """Return the offset in an entry from which to read a text with what leads up to it."""
    (entry,) = transcript.entries([seq])
    text = _whole_text(entry, transcript)
    found = re.search(re.escape(match), text, re.IGNORECASE)
    start = max(found.start() - _LEAD_CHARACTERS, 0) if found else 0
    return text.rfind("\n", max(start - _LEAD_CHARACTERS, 0), start) + 1 or start


def hidden_match(transcript: Transcript, seq: int, match: str) -> list[str]:
    """Return a line for the argument that holds a text, if the entry as it is read does not."""
    (entry,) = transcript.entries([seq])
    if isinstance(entry, StoredMessage):
        return []
    lines = entry.hidden_lines(match, _whole_text(entry, transcript))[:1]
    return [f"[In an argument: {token_budget.cut(one_line(line), 60)}]" for line in lines]


def _heading(transcript: Transcript) -> str:
    session = transcript.session
    facts = [
        session_ids.shortened(transcript.id),
        local_time(session["started_at"], "%Y-%m-%d"),
        session["source"],
        session["workspace"],
        session["branch"],
    ]
    if parent := transcript.parent:
        facts.append(f"({session['relation']} of {session_ids.shortened(parent['id'])})")
    heading = f"{' '.join(filter(None, facts))}: {session['title'] or 'Untitled'}"
    return token_budget.cut(one_line(heading), 100)


def _request_before(connection: Connection, transcript: Transcript, entry: Entry) -> list[str]:
    spoken = connection.execute(_SPOKEN, [transcript.id])
    requests = [seq for seq, kind in spoken if kind in _REQUESTS and seq <= entry.seq]
    earlier = transcript.entries(set(requests[-1:]) - {entry.seq})
    return [_glimpse(request, transcript) for request in earlier]


def _briefly(entries: Sequence[Entry], transcript: Transcript) -> Iterator[str]:
    """Yield what was said at some length, and a line for anything else."""
    for entry in entries:
        is_spoken = entry.kind in (*_REQUESTS, "reply")
        yield _glimpse(entry, transcript, _LATER_TOKENS if is_spoken else _GLIMPSE_TOKENS // 2)


def _glimpse(entry: Entry, transcript: Transcript, tokens: int = _GLIMPSE_TOKENS) -> str:
    cwd = transcript.session["cwd"]
    text = entry.headline(cwd) if isinstance(entry, StoredCall) else entry.text
    return f"{_label(entry)} {token_budget.cut(one_line(text), tokens)}"


def _label(entry: Entry) -> str:
    kind = "call" if isinstance(entry, StoredCall) else entry.kind
    return f"#{entry.seq} {kind}{' (rolled back)' * entry.undone}:"


def _whole_text(entry: Entry, transcript: Transcript) -> str:
    if isinstance(entry, StoredMessage):
        return safe(entry.text)
    lines = [", ".join(filter(None, [entry.tool, entry.outcome]))]
    lines += [entry.command or entry.readable_input, "Output:", entry.output or "(none)"]
    lines += [
        f"It started the session {session_ids.shortened(child['id'])}."
        for child in transcript.children
        if child["parent_seq"] == entry.seq
    ]
    return safe("\n".join(lines))
