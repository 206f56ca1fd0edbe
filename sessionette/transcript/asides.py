"""What is said between a transcript's entries: lost lines, and the sessions that began there."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from sessionette.formatting import one_line
from sessionette.transcript.entries import StoredEntry
from sessionette.transcript.reading import Transcript

_BEGINNINGS = {
    "subagent": "A subagent began here",
    "work_item": "A work item began here",
    "fork": "A fork began here",
    "resume": "A later session went on from here",
}


class Aside(NamedTuple):
    """A sentence about lost lines or, with a `session_id`, about another session."""

    text: str
    session_id: str | None = None
    name: str = ""  # of that session


Asides = Mapping[int | None, Sequence[Aside]]  # by the `seq` that they follow; None is the top


def placed(
    transcript: Transcript, shown: Sequence[StoredEntry], within: Container[int] | None = None
) -> Asides:
    """Return the asides of the entries numbered `within`, or of all, each after one that is shown.

    So leaving an entry out of an export does not leave out what was to follow it.
    """
    seqs = [entry.seq for entry in shown]
    has_top = within is None or not transcript.seqs or transcript.seqs[0] in within
    by_entry: dict[int | None, list[Aside]] = defaultdict(list)
    for after, aside in sorted(_all(transcript), key=lambda pair: pair[0] or 0):
        if has_top if after is None else within is None or after in within:
            earlier = 0 if after is None else bisect_right(seqs, after)
            by_entry[seqs[earlier - 1] if earlier else None].append(aside)
    return dict(by_entry)


def _all(transcript: Transcript) -> Iterator[tuple[int | None, Aside]]:
    for child in transcript.children:
        name = ": ".join(filter(None, [child["agent_type"], child["title"] or "Untitled"]))
        text = _BEGINNINGS.get(child["relation"], "Another session began here")
        yield transcript.where_began(child), Aside(text, child["id"], one_line(name))
    for after, text in transcript.gaps.notes():
        yield after, Aside(text)
