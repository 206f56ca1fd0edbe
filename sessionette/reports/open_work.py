"""Tells where a session's work stands: its last reply and recap, and what was left open."""

from collections.abc import Iterable
from dataclasses import dataclass

from sessionette.reports import todos
from sessionette.reports.todos import Todo
from sessionette.transcript.entries import StoredCall, StoredMessage

_SHORTEST_RECAP = 40  # anything shorter only marks that a compaction happened


@dataclass
class OpenWork:
    """Where the work stood at the end of some entries."""

    last_reply: StoredMessage | None
    later: list[StoredMessage | StoredCall]  # the entries after the last reply
    recap: StoredMessage | None  # the latest compaction summary or recap
    todos: list[Todo]


def after(entries: Iterable[StoredMessage | StoredCall], summary: str | None = None) -> OpenWork:
    """Return where the work stood after a session's entries. Those rolled back do not count.

    `summary` is the session's own, by which a recap is told from other text of the agent's.
    """
    kept = [entry for entry in entries if not entry.undone]
    latest_first = [entry for entry in reversed(kept) if isinstance(entry, StoredMessage)]
    reply = next((message for message in latest_first if message.kind == "reply"), None)
    recaps = (
        message
        for message in latest_first
        if (message.kind == "summary" or (message.kind, message.text) == ("context", summary))
        and len(message.text) >= _SHORTEST_RECAP
    )
    calls = [entry for entry in kept if isinstance(entry, StoredCall)]
    return OpenWork(
        last_reply=reply,
        later=[entry for entry in kept if reply is None or entry.seq > reply.seq],
        recap=next(recaps, None),
        todos=todos.still_open(calls),
    )
