"""Runs every finder, and ranks what they find."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sessionette.formatting import one_line
from sessionette.reports.insights import corrections, errors, extensions, money
from sessionette.reports.insights.finding import Finder, Finding

_TITLE_LENGTH = 50
_TRIFLING_SHARE = 0.01
FINDERS: tuple[Finder, ...] = (errors.find, money.find, corrections.find, extensions.find)


def collect(connection: sqlite3.Connection, values: Mapping[str, str]) -> list[Finding]:
    """Return the findings for these filters, largest first."""
    findings = [_titled(connection, f) for finder in FINDERS for f in finder(connection, values)]
    return ranked(findings)


def ranked(findings: Sequence[Finding]) -> list[Finding]:
    """Sort findings by cost. Those that take only the person's time come before trifling sums."""
    trifle = _TRIFLING_SHARE * sum(finding.cost_usd or 0 for finding in findings)
    return sorted(findings, key=lambda found: (-(found.cost_usd or trifle), -found.sessions))


def _titled(connection: sqlite3.Connection, finding: Finding) -> Finding:
    """Return a finding whose evidence names its sessions."""
    evidence = []
    for cited in finding.evidence:
        query = "select title from sessions where id = ?"
        (title,) = connection.execute(query, [cited.session_id]).fetchone()
        evidence.append(replace(cited, session_title=title and one_line(title, _TITLE_LENGTH)))
    return replace(finding, evidence=evidence)
