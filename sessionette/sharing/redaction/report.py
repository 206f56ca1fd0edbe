"""What was replaced: by value, by kind and by session.

A report can end up in a log, so it holds only the start of each value. A preview also has the text
around each, and those values in full that are no secret.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from sessionette.sharing.redaction import ranking
from sessionette.sharing.redaction.findings import (
    CUSTOM,
    Finding,
    is_made_of_words,
    looks_random,
)
from sessionette.sharing.redaction.redactor import Replacement

CAVEAT = "No detector finds every secret or name. Read the result before you pass it on."
_SUSPICIOUSLY_OFTEN = 50
_CONTEXT = 36  # characters on each side


class Place(NamedTuple):
    """The entry that is being redacted."""

    session_id: str | None = None
    seq: int | None = None
    files: Collection[str] = ()


class Occurrences(Struct):
    """How often one value occurs in one session, and where it first does."""

    session_id: str | None
    kind: str
    hint: str
    is_credential: bool
    seq: int | None  # of the first entry that holds it
    count: int = 0
    likelihood: ranking.Likelihood | None = None  # that a credential is real


@dataclass
class _Value:
    """All the replacements of one value."""

    finding: Finding
    sessions: dict[str | None, Occurrences] = field(default_factory=dict)
    times_spread: int = 0
    met_in_tests: int = 0  # sessions in which it first occurs in a test's file
    contexts: dict[bool, str] = field(default_factory=dict)  # where found, and where it spread

    @property
    def count(self) -> int:
        return sum(found.count for found in self.sessions.values())

    @property
    def is_suspicious(self) -> bool:
        """Whether this may be no secret or name, as it is common where no detector saw it."""
        kind, value = self.finding.kind, self.finding.value
        is_plainly_personal = kind in ("email", "phone") or (kind == "user" and " " in value)
        is_common = self.times_spread >= max(_SUSPICIOUSLY_OFTEN, 0.8 * self.count)
        is_random = len(value) >= 12 and looks_random(value)
        return is_common and not (is_plainly_personal or is_random)

    @property
    def likelihood(self) -> ranking.Likelihood | None:
        if not self.finding.is_credential:
            return None
        return ranking.likelihood(self.finding, 2 * self.met_in_tests > len(self.sessions))

    def as_row(self, preview: bool) -> dict[str, Any]:
        found, first = self.finding, next(iter(self.sessions.values()))
        row = {
            "kind": found.kind,
            "hint": found.hint,
            "places": self.count,
            "sessions": len(self.sessions.keys() - {None}),
            "spreads": found.spreads,
            "is_suspicious": self.is_suspicious,
            "likelihood": self.likelihood,
            "session_id": first.session_id,
            "seq": first.seq,
        }
        if not preview:
            return row
        is_name = found.kind in ("user", "host", "email")
        is_word = found.kind != CUSTOM and self.is_suspicious and is_made_of_words(found.value)
        value = found.value if is_name or is_word else None
        return row | {"value": value, "contexts": list(self.contexts.values())}


class RedactionReport:
    """The counts of what a redaction replaced."""

    def __init__(self) -> None:
        self.place = Place()
        self._values: dict[tuple[str, str], _Value] = {}
        self._in_order: list[tuple[Occurrences, _Value]] = []

    def note(self, replacement: Replacement) -> None:
        """Count one replacement, in the session and entry that `place` names."""
        found, is_placed, text, start = replacement
        session_id, seq, files = self.place
        key = found.kind, found.value if found.is_credential else found.value.lower()
        value = self._values.get(key) or self._values.setdefault(key, _Value(found))
        if session_id not in value.sessions:
            first = Occurrences(session_id, found.kind, found.hint, found.is_credential, seq)
            value.sessions[session_id] = first
            self._in_order.append((first, value))
            value.met_in_tests += found.is_credential and ranking.is_in_a_test(text[:start], files)
        value.sessions[session_id].count += 1
        value.times_spread += not is_placed
        if is_placed not in value.contexts:
            end = start + len(found.marker) + _CONTEXT
            value.contexts[is_placed] = text[max(start - _CONTEXT, 0) : end]

    def __iter__(self) -> Iterator[Occurrences]:
        """Yield each value's occurrences, session by session."""
        for found, value in self._in_order:
            yield msgspec.structs.replace(found, likelihood=value.likelihood)

    def by_likelihood(self) -> list[Occurrences]:
        """Return the occurrences with likely credentials first, and test fixtures last."""
        order = ranking.LIKELIHOODS
        return sorted(self, key=lambda found: order.index(found.likelihood or "possible"))

    def values(self, preview: bool = False) -> list[dict[str, Any]]:
        """Return a row for each value, the most often replaced first."""
        rows = (value.as_row(preview) for value in self._values.values())
        return sorted(rows, key=lambda row: -row["places"])

    def kinds(self) -> list[dict[str, Any]]:
        """Return the numbers of values, places and sessions by kind, credentials first."""
        places: Counter[str] = Counter()
        for found in sorted(self, key=lambda found: (not found.is_credential, found.kind)):
            places[found.kind] += found.count
        values = Counter(kind for kind, _ in self._values)
        met = {(found.kind, found.session_id) for found in self if found.session_id}
        sessions = Counter(kind for kind, _ in met)
        return [
            {"kind": kind, "values": values[kind], "places": count, "sessions": sessions[kind]}
            for kind, count in places.items()
        ]

    def as_json(self, preview: bool = False) -> dict[str, Any]:
        return {
            "values": self.values(preview),
            "kinds": self.kinds(),
            "findings": msgspec.to_builtins(self.by_likelihood()),
            "caveat": CAVEAT,
        }
