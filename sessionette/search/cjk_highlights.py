"""Finds what the index of Chinese, Japanese and Korean matched, in the text as written."""

from collections.abc import Iterator

from sessionette.search.excerpts import Span, spans_between
from sessionette.search.spelling import MARK
from sessionette_ingest import cjk


def spans(text: str, marked: str) -> Iterator[Span]:
    """Yield the spans of `text` that are between marks in `marked`, its spaced form."""
    if not marked:
        return
    for stretch, spaced in zip(cjk.stretches(text), marked.split(cjk.GAP), strict=False):
        if MARK not in spaced:
            continue
        squeezed = spaced.replace(" ", "")
        if len(squeezed) - squeezed.count(MARK) != len(stretch[0]):  # folding has moved them
            yield stretch.span()
        else:
            for start, end in spans_between(squeezed, MARK):
                yield stretch.start() + start, stretch.start() + end
