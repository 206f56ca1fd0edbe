"""Finds text in a session as its page shows it: with Markdown rendered, and no hidden argument."""

import re
from collections.abc import Iterator

from sessionette.output.html import prose
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette.transcript.reading import Transcript


def entries_showing(transcript: Transcript, text: str) -> list[int]:
    """Return the `seq` of each entry that shows the text, in any letter case and spacing."""
    sought = _flattened(text)
    longest_word = max(re.findall(r"[^\W_]+", text), key=len, default=text.strip())
    return [
        entry.seq
        for entry in transcript.entries(transcript.find(longest_word))
        if any(sought in _flattened(shown) for shown in _texts(entry, transcript.session["cwd"]))
    ]


def _texts(entry: StoredMessage | StoredCall, cwd: str | None) -> Iterator[str]:
    """Yield the texts of an entry that `entries.html` shows. A message is also given as stored."""
    if isinstance(entry, StoredMessage):
        yield entry.text
        shown = entry.shown_text
        yield prose.render(shown).striptags() if entry.kind in prose.KINDS else shown
        return
    yield entry.output or ""
    yield entry.shown_input or ""
    yield entry.script or ""
    yield prose.render(entry.plan).striptags() if entry.plan else ""
    yield entry.subject(cwd)
    for change in entry.diffs:
        yield entry.caption(change, cwd) or ""
        yield "\n".join(line[1:] for line in change.lines)


def _flattened(text: str) -> str:
    return " ".join(text.lower().split())
