"""Runs every finder, and ranks what they find."""

import sqlite3
from collections.abc import Mapping

from sessionette.reports.insights import corrections, extensions, money
from sessionette.reports.insights.finding import Finder, Finding

FINDERS: tuple[Finder, ...] = (money.find, corrections.find, extensions.find)


def collect(connection: sqlite3.Connection, values: Mapping[str, str]) -> list[Finding]:
    """Return the findings for these filters, largest first."""
    findings = [finding for finder in FINDERS for finding in finder(connection, values)]
    return sorted(findings, key=lambda found: (-(found.cost_usd or 0), -found.sessions))
