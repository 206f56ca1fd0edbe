"""What a redaction found, for a terminal."""

import glob
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import TYPE_CHECKING

from sessionette.formatting import one_line, plural

if TYPE_CHECKING:
    from sessionette.sharing.redaction.report import Occurrences, RedactionReport

_VALUES, _VALUES_IN_A_PREVIEW = 10, 50
_HEADINGS = {
    "likely": "Likely real",
    "possible": "Possibly real",
    "fixture": "Likely test fixtures",
}


def sentence(report: "RedactionReport") -> str:
    """Say in one sentence which kinds of value were redacted, and in how many places."""
    kinds = ", ".join(
        f"{row['kind']} in {plural(row['places'], 'place')}" for row in report.kinds()
    )
    done = f"Redacted {kinds}." if kinds else "Found nothing to redact."
    return " ".join([done, *warnings(report)])


def warnings(report: "RedactionReport") -> Iterator[str]:
    """Yield a warning for each value that was replaced suspiciously often."""
    for row in report.values():
        if row["is_suspicious"]:
            yield (
                f"Warning: {row['kind']} {one_line(row['hint'])} was replaced in "
                f"{plural(row['places'], 'place')}, and may be an ordinary word. "
                "`share --dry-run` shows it in context."
            )


def by_value(report: "RedactionReport", preview: bool) -> Iterator[str]:
    """Yield the lines for the most often replaced values. A preview shows each in context."""
    rows = report.values(preview)
    most = _VALUES_IN_A_PREVIEW if preview else _VALUES
    shown = [row for index, row in enumerate(rows) if index < most or row["is_suspicious"]]
    for row in shown:
        yield (
            f"  {plural(row['places'], 'place'):>14}  {plural(row['sessions'], 'session'):>14}  "
            f"{row['kind']:16} {one_line(row.get('value') or row['hint'], 40)}"
            + ("" if row["spreads"] else "  (only where found)")
            + ("  (suspiciously common)" if row["is_suspicious"] else "")
        )
        yield from (f"        …{one_line(context, 110)}…" for context in row.get("contexts", ()))
    if len(rows) > len(shown):
        yield f"  and {len(rows) - len(shown):,} more, which --json lists"
    if preview:
        doubted = (row["value"] for row in shown if row["is_suspicious"] and row["value"])
        flag = f"--allow {shlex.quote(glob.escape(next(doubted, 'VALUE')))}"
        yield f"To leave a value as it is, add `{flag}`, or list it in the setting redaction.allow."


def by_likelihood(report: "RedactionReport", titles: Mapping[str, str | None]) -> Iterator[str]:
    """Yield each session's credentials, under headings that put the likely real ones first."""
    for likelihood, group in groupby(report.by_likelihood(), key=lambda found: found.likelihood):
        yield _HEADINGS[likelihood or "possible"]
        yield from by_session(group, titles)
        yield ""


def by_kind(report: "RedactionReport") -> Iterator[str]:
    """Yield a line for each kind, with its numbers of values, places and sessions."""
    for row in report.kinds():
        yield (
            f"  {row['kind']:28} {plural(row['values'], 'value'):>12}  "
            f"{plural(row['places'], 'place'):>14}  {plural(row['sessions'], 'session'):>14}"
        )


def by_session(report: Iterable["Occurrences"], titles: Mapping[str, str | None]) -> Iterator[str]:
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
        heading = f"{session_id}  {title}" if session_id else "Outside any session"
        yield f"  {heading}" + (counts and f"  ({counts})")
        yield from lines
