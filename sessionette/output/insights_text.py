"""Findings, for the terminal."""

import shlex
import shutil
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from click import style

from sessionette.db.sql import Row
from sessionette.formatting import one_line, safe
from sessionette.reports.insights import presentation
from sessionette.reports.insights.finding import Finding

_INDENT = " " * 4
_WIDEST = 110


def lines(
    findings: Sequence[Finding], overview: Row, values: Mapping[str, str], limit: int
) -> Iterator[str]:
    """Yield the lines that `insights` prints, for the first `limit` findings."""
    if not findings:
        yield presentation.why_empty(overview)
        return
    yield style(presentation.headline(findings, overview), bold=True)
    yield style(_wrapped(presentation.NOTE, ""), dim=True)
    for number, finding in enumerate(findings[:limit], 1):
        yield ""
        yield from _finding(number, finding, values)
    if more := len(findings[limit:]):
        yield f"\n{more} more: add --limit {len(findings)}."
    yield style("\n`sessionette insights --rules` drafts rules and allow-lists.", dim=True)


def _finding(number: int, finding: Finding, values: Mapping[str, str]) -> Iterator[str]:
    yield style(_wrapped(finding.title, f"{number:2}. "), bold=True)
    cost = f"{presentation.cost(finding)} · " if finding.cost_usd else ""
    yield _INDENT + style(cost + presentation.size(finding), fg="yellow")
    yield _wrapped(finding.advice)
    for cited in finding.evidence:
        place = style(one_line(f"{cited.session_id}:{cited.seq}"), fg="blue")
        place += style(f" “{cited.session_title}”", dim=True) if cited.session_title else ""
        yield f"{_wrapped(cited.text, f'{_INDENT}- ')}\n{_INDENT}  {place}"
    yield style(_wrapped(finding.method), dim=True)
    given = [word for pair in {**values, **finding.parameters}.items() for word in ("-p", *pair)]
    command = shlex.join(["sessionette", "query", finding.query, *given])
    yield _INDENT + style(safe(command).replace("\n", "\ufffd"), dim=True)


def _wrapped(text: str, first: str = _INDENT) -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    return textwrap.fill(
        one_line(text),
        max(width, 40),
        initial_indent=first,
        subsequent_indent=" " * len(first),
        break_on_hyphens=False,
    )
