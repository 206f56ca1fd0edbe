"""The second pass: replaces every value that was found, in whatever form it occurs."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from ahocorasick_rs import AhoCorasick, Implementation

from sessionette.sharing.redaction.findings import Finding, is_made_of_words, looks_random
from sessionette_ingest.checks.signatures import generalised

# A secret that was cut short, or wrapped over lines, is recognised by any one such piece.
_PIECE = re.compile(r"[A-Za-z0-9]{12}")
# A title can end sooner than that, but it then ends in an ellipsis.
_SHORTEST_CUT, _LONGEST_CUT = 6, 32
_PLACEHOLDER = re.compile(r"<(?:n|id|path|url)>")
_IN_A_TOKEN = "+/_-=."
_NEXT_WORD = re.compile(r"[a-z](?:[A-Z][a-z]|\d+\b)")  # annMac, ann2
_AFTER_AN_ESCAPE = re.compile(r"(?:\\[nrt]|%[0-9A-F]{2})\Z")


class _Literal(NamedTuple):
    """How to treat one searched-for form of a finding."""

    finding: Finding
    skip: int = 0  # leading characters that are only context, and stay
    keep: int = 0  # trailing ones
    bounded: bool = False  # not inside a longer word
    grows_over: str | None = None  # for a piece: what, besides letters and digits, goes with it


class _Span(NamedTuple):
    """A stretch of text to replace with a finding's marker."""

    start: int
    end: int
    finding: Finding
    is_placed: bool  # where a detector found it, and not only where it spread to
    grows_over: str | None = None


class Replacement(NamedTuple):
    """One marker, with where it stands in the redacted text."""

    finding: Finding
    is_placed: bool
    text: str
    start: int


class Redactor:
    """Replaces the values that it has learnt with markers, calling `on_replace` for each."""

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self.on_replace: Callable[[Replacement], None] = lambda replacement: None
        self._findings: set[Finding] = set()
        self._kinds: dict[tuple[str, bool], str] = {}
        self._spread: set[str] = set()
        self._literals: dict[str, _Literal] = {}
        self._in_order: list[_Literal] = []
        self._automaton: AhoCorasick | None = None
        self.learn(findings)

    def learn(self, findings: Iterable[Finding]) -> None:
        """Add values to replace. The first finding of a value decides its kind."""
        known = len(self._literals)
        for finding in findings:
            if finding not in self._findings:
                self._findings.add(finding)
                kind = self._kinds.setdefault((finding.value, finding.is_credential), finding.kind)
                if finding.spreads:
                    self._spread.add(finding.value)
                for text, literal in _all_forms(finding._replace(kind=kind)):
                    if self._literals.setdefault(text, literal).bounded > literal.bounded:
                        self._literals[text] = literal
                        known = -1
        if len(self._literals) != known:
            # A DFA takes seconds to build for one long value that repeats itself.
            sparse = Implementation.ContiguousNFA
            self._automaton = AhoCorasick(list(self._literals), implementation=sparse)
            self._in_order = list(self._literals.values())

    def text(self, text: str, after: str = "") -> str:
        """Return the text with each known value replaced by its marker.

        `after` is what comes before the text, such as its name in a JSON object.
        """
        after = f"\n{after}"
        whole = f"{after}{text}\n"
        matches = self._automaton and self._automaton.find_matches_as_indexes(whole, True)
        if not matches:
            return text
        found = (_span(whole, self._in_order[index], start, end) for index, start, end in matches)
        spans = _merged(whole, (span for span in found if span and span.end > len(after)))
        pieces: list[str] = []
        done = len(after)
        for span in spans:
            pieces += whole[done : span.start], span.finding.marker
            done = min(span.end, len(whole) - 1)
        redacted = "".join([*pieces, whole[done:-1]])
        for span, start in zip(spans, list(accumulate(map(len, pieces)))[::2], strict=True):
            finding = span.finding._replace(spreads=span.finding.value in self._spread)
            self.on_replace(Replacement(finding, span.is_placed, redacted, start))
        return redacted

    def value(self, value: Any, after: str = "") -> Any:
        """Return any JSON value redacted. A number that is a secret becomes its marker."""
        if isinstance(value, str):
            return self.text(value, after and f'{after}"')
        if isinstance(value, list):
            return [self.value(item) for item in value]
        if isinstance(value, dict):
            redacted: dict[str, Any] = {}
            for name, item in value.items():
                new_name = self.text(name)
                while new_name in redacted:
                    new_name += "_"
                redacted[new_name] = self.value(item, f'{name}":')
            return redacted
        if isinstance(value, int | float) and (text := self.text(str(value), after)) != str(value):
            return text
        return value


def _all_forms(finding: Finding) -> Iterator[tuple[str, _Literal]]:
    """Yield a value's forms, and those of what an error's signature leaves of it: `hunter-<n>`."""
    yield from _forms(finding)
    remnant = generalised(finding.value)
    rest, placeholders = _PLACEHOLDER.subn("", remnant)
    if placeholders and any(map(str.isalnum, rest)):
        for text, literal in _forms(finding._replace(value=remnant)):
            if _PLACEHOLDER.search(text):  # so that it matches nothing but a signature
                yield text, literal._replace(finding=finding)


def _forms(finding: Finding) -> Iterator[tuple[str, _Literal]]:
    """Yield each form in which a value may appear: plain, escaped, encoded or cut short."""
    value = finding.value
    if finding.before or finding.after:
        placed = _Literal(finding, len(finding.before), len(finding.after), bounded=True)
        yield finding.before + value + finding.after, placed
    if not finding.spreads:
        return
    is_word = finding.kind in ("user", "host") or len(value) < 8 or is_made_of_words(value)
    literal = _Literal(finding, bounded=is_word and not finding.in_words)
    escaped = (json.dumps(value, ensure_ascii=only)[1:-1] for only in (False, True))
    yield from ((form, literal) for form in (value, *escaped, quote(value, "")))
    if finding.is_credential:
        encoded = (b64encode(f"{value}{end}".encode()).decode() for end in ("", "\n"))  # by `echo`
        yield from ((form, literal) for form in (*encoded, unquote(value)))
        cut = range(_SHORTEST_CUT, min(len(value), _LONGEST_CUT))
        yield from ((f"{value[:length]}…", literal) for length in cut)
        piece = _Literal(finding, grows_over="".join(c for c in _IN_A_TOKEN if c in value[1:-2]))
        yield from ((part, piece) for part in _PIECE.findall(value) if looks_random(part))


def _span(text: str, literal: _Literal, start: int, end: int) -> _Span | None:
    """Return the span to replace for a match, or None if it is only part of a longer word."""
    if literal.bounded and _is_in_a_word(text, literal, start, end):
        return None
    is_placed = bool(literal.skip or literal.keep)
    return _Span(
        start + literal.skip, end - literal.keep, literal.finding, is_placed, literal.grows_over
    )


def _is_in_a_word(text: str, literal: _Literal, start: int, end: int) -> bool:
    """Tell whether a match is part of a longer word or, for a secret made of words, identifier."""
    finding = literal.finding
    joins = "_" if finding.is_credential and is_made_of_words(finding.value) else ""

    def is_joined(index: int) -> bool:
        return all(c.isalnum() or c in joins for c in text[index - 1 : index + 1])

    is_name = finding.kind in ("user", "host")
    if not literal.keep and is_joined(end) and not (is_name and _NEXT_WORD.match(text, end - 1)):
        return True
    is_after_an_escape = _AFTER_AN_ESCAPE.search(text, max(start - 3, 0), start)
    return not literal.skip and is_joined(start) and not is_after_an_escape


def _merged(text: str, spans: Iterable[_Span]) -> list[_Span]:
    """Join overlapping spans. Each takes its longest credential's marker, if it has one."""
    merged: list[_Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end, not span.is_placed)):
        if merged and span.end <= merged[-1].end and span.finding is merged[-1].finding:
            continue
        if span.grows_over is not None and not (merged and span.end <= merged[-1].end):
            span = _grown(text, span, span.grows_over)
        while merged and span.start < merged[-1].end:
            last = merged.pop()
            finding = max(last.finding, span.finding, key=lambda f: (f.is_credential, len(f.value)))
            start, end = min(last.start, span.start), max(last.end, span.end)
            span = _Span(start, end, finding, last.is_placed or span.is_placed)
        merged.append(span)
    return merged


def _grown(text: str, span: _Span, over: str) -> _Span:
    """Extend a span over the rest of its token, but never into an escape such as a newline's."""
    start, end = span.start, span.end

    def belongs(character: str) -> bool:
        return character in over or (character.isascii() and character.isalnum())

    while start and belongs(text[start - 1]) and text[max(start - 2, 0) : start - 1] != "\\":
        start -= 1
    while end < len(text) and belongs(text[end]):
        end += 1
    return span._replace(start=start, end=end)
