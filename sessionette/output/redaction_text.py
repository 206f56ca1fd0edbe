"""What a redaction found, for a terminal."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import TYPE_CHECKING

from sessionette.formatting import one_line, plural

if TYPE_CHECKING:
    from sessionette.sharing.redaction.report import RedactionReport


def sentence(report: "RedactionReport") -> str:
    """Say in one sentence which kinds of value were redacted, and in how many places."""
    kinds = ", ".join(
        f"{row['kind']} in {plural(row['places'], 'place')}" for row in report.kinds()
    )
    return f"Redacted {kinds}." if kinds else "Found nothing to redact."


def by_kind(report: "RedactionReport") -> Iterator[str]:
    """Yield a line for each kind, with its numbers of values, places and sessions."""
    for row in report.kinds():
        yield (
            f"  {row['kind']:28} {plural(row['values'], 'value'):>12}  "
            f"{plural(row['places'], 'place'):>14}  {plural(row['sessions'], 'session'):>14}"
        )


def by_session(report: "RedactionReport", titles: Mapping[str, str | None]) -> Iterator[str]:
    """Yield the lines that say what was found in each session.

    Each credential has its own line, with the entry to look at. The rest are only counted.
    """
    for session_id, group in groupby(report, key=lambda found: found.session_id or ""):
        lines, others = [], Counter[str]()
        for found in group:
            if found.is_credential:
                where = "its title or folder" if found.seq is None else f"#{found.seq}"
                again = f", and {found.count - 1:,} more" if found.count > 1 else ""
                lines.append(f"      {found.kind:28} {one_line(found.hint):7} at {where}{again}")
            else:
                others[found.kind] += found.count
        counts = ", ".join(f"{kind} ×{count:,}" for kind, count in sorted(others.items()))
        title = one_line(titles.get(session_id) or "Untitled", 40)
        yield f"  {session_id}  {title}" + (counts and f"  ({counts})")
        yield from lines
