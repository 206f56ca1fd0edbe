"""Finds which edit wrote each new line of a file, by content alone.

A common line proves nothing by itself. So an edit is credited only for a run of lines that it
shares with the file, that is long enough to be no accident, and that the file did not hold before.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

# What formatters add, drop and exchange.
_IGNORED = b" \t\r\f\v'\"`,;()"
_GAP = "\n"  # equals no line
_SHORTEST_RUN = 12  # characters, after those above are dropped
_MOST_PLACES = 40  # a line that was added more often than this starts no run


def essence(line: str) -> str:
    """Return a line without the white space and punctuation that formatters change."""
    # Deleting bytes is many times faster than deleting characters.
    return line.replace("\ufeff", "").encode(errors="replace").translate(None, _IGNORED).decode()


class Lines:
    """The essence of each line of a text, searchable across its line breaks."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.each = list(lines)

    @cached_property
    def joined(self) -> str:
        return "".join(self.each)

    @cached_property
    def _line_at(self) -> dict[int, int]:
        return {offset: n for n, offset in enumerate(accumulate(map(len, self.each), initial=0))}

    def wrapped(self, text: str) -> Iterator[range]:
        """Yield each stretch of whole lines that spells the text."""
        start = self.joined.find(text)
        while start >= 0:
            if start in self._line_at and start + len(text) in self._line_at:
                yield range(self._line_at[start], self._line_at[start + len(text)])
            start = self.joined.find(text, start + 1)


@dataclass(eq=False)
class Candidate:
    """An edit that may have written some of a file's lines."""

    key: int  # of its call
    session_id: str
    timestamp: str
    name: str  # of its file
    diff: Sequence[str]
    # Whether it replaced a file that it says nothing of, so that its lines may have been there.
    is_blind: bool = False
    seen_before: str = ""  # the essence of what its session had read of the file by then
    added: set[int] = field(init=False)  # among `lines`

    def __post_init__(self) -> None:
        kept = [line for line in self.diff if line[0] != "-"]
        self.lines = Lines(_GAP if line[0] == "@" else essence(line[1:]) for line in kept)
        self.added = {
            index
            for index, text in enumerate(self.lines.each)
            if kept[index][0] == "+" and not (len(text) > 3 and text in self.seen_before)
        }
        self.written = {self.lines.each[index] for index in self.added}
        self.removed = {essence(line[1:]) for line in self.diff if line[0] == "-"}


@dataclass
class Change:
    """A file before and after a commit, or what has changed since the last one."""

    before: Lines
    after: Lines
    added: Collection[int]  # among `after`
    removed: Collection[str] = ()  # the essence of the lines that went

    def is_telling(self, text: str) -> bool:
        """Tell whether an edit that holds this text must have had a part in the change."""
        return len(text) >= _SHORTEST_RUN and text not in self.before.joined


def authors(
    change: Change, candidates: Sequence[Candidate], favoured: Collection[str] = ()
) -> dict[int, Candidate]:
    """Return the edit behind each added line that can be traced.

    `candidates` are oldest first. Where two fit, one from a `favoured` session wins.
    """
    places: dict[str, list[int]] = defaultdict(list)
    for number in change.added:
        places[change.after.each[number]].append(number)
    best: dict[int, tuple[tuple[int, ...], Candidate]] = {}

    def claim(age: int, candidate: Candidate, numbers: Iterable[int], strength: int) -> None:
        for number in numbers:
            is_new = not candidate.is_blind and change.after.each[number] not in candidate.removed
            # An edit that may only have kept a line yields to any earlier one that holds it.
            rank = (1, candidate.session_id in favoured, strength, age) if is_new else (0, -age)
            if number in change.added and (number not in best or rank > best[number][0]):
                best[number] = rank, candidate

    for age, candidate in enumerate(candidates):
        for numbers, strength in _runs(change, places, candidate):
            claim(age, candidate, numbers, strength)
    if left := {text: numbers for text, numbers in places.items() if {*numbers} - best.keys()}:
        for age, candidate in enumerate(candidates):
            claim(age, candidate, _rewrapped(change, places, left, candidate), 0)
            claim(age, candidate, _substituted(change, left, candidate), 0)
    found = {number: candidate for number, (_, candidate) in best.items()}
    _fill_gaps(change, found)
    return found


def _runs(
    change: Change, places: dict[str, list[int]], candidate: Candidate
) -> Iterator[tuple[list[int], int]]:
    """Yield the added lines and the length of each telling run that the edit and file share."""
    if candidate.written.isdisjoint(places):
        return
    ours, theirs = change.after.each, candidate.lines.each
    covered: dict[int, int] = {}  # by the offset between the two, where the last run ended
    for index in sorted(candidate.added):
        numbers = places.get(theirs[index], ())
        for number in numbers if theirs[index] and len(numbers) <= _MOST_PLACES else ():
            shift, start, end = number - index, index, index
            if index < covered.get(shift, 0):
                continue
            while min(start, start + shift) > 0 and theirs[start - 1] == ours[start + shift - 1]:
                start -= 1
            while end < min(len(theirs), len(ours) - shift) and theirs[end] == ours[end + shift]:
                end += 1
            covered[shift] = end
            if change.is_telling(text := "".join(theirs[start:end])):
                yield [n + shift for n in range(start, end) if n in candidate.added], len(text)


def _rewrapped(
    change: Change, places: Collection[str], left: dict[str, list[int]], candidate: Candidate
) -> Iterator[int]:
    """Yield the lines that a formatter made by joining an edit's lines, or by splitting one."""
    has_a_part = False
    for text, numbers in left.items():
        if len(text) >= 4 and text in candidate.lines.joined:
            has_a_part = True
            spans = candidate.lines.wrapped(text)
            if any(len(s) > 1 and candidate.added & {*s} for s in spans) and change.is_telling(
                text
            ):
                yield from numbers
    for text in candidate.written.difference(places) if has_a_part else ():
        if change.is_telling(text):
            yield from (number for span in change.after.wrapped(text) for number in span)


def _substituted(change: Change, left: dict[str, list[int]], candidate: Candidate) -> Iterator[int]:
    """Yield the lines that a replacement within a line made of a removed one."""
    if len(candidate.diff) == 2 and len(candidate.written) == len(candidate.removed) == 1:
        (old,), (new,) = candidate.removed, candidate.written
        if old and old != new:
            for text in {line.replace(old, new) for line in change.removed if old in line}:
                yield from left.get(text, ())


def _fill_gaps(change: Change, found: dict[int, Candidate]) -> None:
    """Give a line outside any run to the edit of the line beside it, if that wrote one like it."""
    for step in (1, -1):
        for number in sorted(change.added)[::step]:
            neighbour = found.get(number - step)
            if number not in found and neighbour and change.after.each[number] in neighbour.written:
                found[number] = neighbour
