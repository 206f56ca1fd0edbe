"""What was found, by kind and by session. It never holds a whole value."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from sessionette.sharing.redaction.findings import Finding

CAVEAT = "No detector finds every secret or name. Read the result before you pass it on."


class Occurrences(Struct):
    """How often one value occurs in one session, and where it first does."""

    session_id: str | None
    kind: str
    hint: str
    is_credential: bool
    seq: int | None  # of the first entry that holds it
    count: int = 0


class RedactionReport:
    """The counts of what a redaction replaced."""

    def __init__(self) -> None:
        self.place: tuple[str | None, int | None] = None, None  # the session and seq at hand
        self._found: dict[tuple[str | None, str, str], Occurrences] = {}

    def note(self, finding: Finding) -> None:
        """Count one replacement, in the session and entry that `place` names."""
        session_id, seq = self.place
        value = finding.value if finding.is_credential else finding.value.lower()
        key = session_id, finding.kind, value
        if key not in self._found:
            first = Occurrences(session_id, finding.kind, finding.hint, finding.is_credential, seq)
            self._found[key] = first
        self._found[key].count += 1

    def __iter__(self) -> Iterator[Occurrences]:
        return iter(self._found.values())

    def kinds(self) -> list[dict[str, Any]]:
        """Return the numbers of values, places and sessions by kind, credentials first."""
        places: Counter[str] = Counter()
        for found in sorted(self, key=lambda found: (not found.is_credential, found.kind)):
            places[found.kind] += found.count
        values = Counter(kind for kind, _ in {key[1:] for key in self._found})
        sessions = Counter(kind for _, kind in {key[:2] for key in self._found})
        return [
            {"kind": kind, "values": values[kind], "places": count, "sessions": sessions[kind]}
            for kind, count in places.items()
        ]

    def as_json(self) -> dict[str, Any]:
        findings = [msgspec.to_builtins(found) for found in self]
        return {"kinds": self.kinds(), "findings": findings, "caveat": CAVEAT}
