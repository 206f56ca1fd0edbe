"""Cuts an excerpt out of a matching text. A span is the start and end of one match."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, islice

Span = tuple[int, int]

_MOST_SPANS = 300
_NEARBY = 200  # characters within which matches count as being together
_LEAD = 60
_COMPACT_LENGTH = 260
_LINE_LENGTH = 200  # for each line of context


def spans_of(pattern: re.Pattern[str], text: str) -> list[Span]:
    return [match.span() for match in islice(pattern.finditer(text), _MOST_SPANS)]


def spans_between(marked: str, mark: str) -> list[Span]:
    """Return the spans between pairs of `mark`, as positions in the text without the marks."""
    edges = list(accumulate(map(len, marked.split(mark, 2 * _MOST_SPANS))))
    return list(zip(edges[::2], edges[1::2], strict=False))


def merged(spans: Sequence[Span]) -> list[Span]:
    """Sort spans, and join those that overlap or touch."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def focus(text: str, spans: Sequence[Span]) -> tuple[int, Span]:
    """Find the match that has the most distinct matched text in and just after it.

    Returns the length of that text, and the match's span.
    """

    def richness(index: int) -> int:
        stop = bisect_left(spans, (spans[index][0] + _NEARBY,))
        return sum(map(len, {text[start:end].lower() for start, end in spans[index:stop]}))

    best = max(range(len(spans)), key=richness, default=None)
    return (0, (0, 0)) if best is None else (richness(best), spans[best])


def around(text: str, spans: Sequence[Span], lines: int | None) -> tuple[str, list[Span]]:
    """Return an excerpt around the best match, and the spans within it.

    It has `lines` lines on each side or, if that is None, is one short run of text.
    """
    start, end = focus(text, spans)[1]
    if lines is None:
        left, right = start - _LEAD, start - _LEAD + _COMPACT_LENGTH
    else:
        left, right = start, end - 1
        for _ in range(min(lines, 10_000) + 1):
            left = text.rfind("\n", 0, max(left, 0))
            right = text.find("\n", right + 1) % (len(text) + 1)
        left = max(left + 1, start - _LEAD - lines * _LINE_LENGTH // 2)
        right = min(right, end + _LINE_LENGTH + lines * _LINE_LENGTH // 2)
    left, right = max(left, 0), min(right, len(text))
    if left and text[left - 1] != "\n" and (space := text.find(" ", left, start)) >= 0:
        left = space + 1
    left += len(text[left:start]) - len(text[left:start].lstrip("\r\n"))
    return _cut(text, spans, left, right)


def part(text: str, spans: Sequence[Span], span: Span) -> tuple[str, list[Span]]:
    """Return an excerpt of the start of `span`, and the spans within it."""
    left = span[1] - len(text[span[0] : span[1]].lstrip())
    return _cut(text, spans, left, min(span[1], left + _COMPACT_LENGTH + _LEAD))


def _cut(text: str, spans: Sequence[Span], left: int, right: int) -> tuple[str, list[Span]]:
    """Return `text[left:right]`, with `…` where a line is cut, and the spans moved to fit."""
    opening = "…" if left and text[left - 1] != "\n" else ""
    closing = "…" if right < len(text) and text[right] not in "\r\n" else ""
    body = text[left:right].rstrip()
    shift, stop = len(opening) - left, left + len(body)
    inside = [(a + shift, min(b, stop) + shift) for a, b in spans if left <= a < stop]
    return opening + body + closing, inside
