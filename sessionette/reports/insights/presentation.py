"""What the terminal, the page and their JSON say about findings."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from sessionette.formatting import COST_NOTE, dollars, plural
from sessionette.reports.insights.finding import Finding

NOTHING_FOUND = (
    "No error or correction recurs in these sessions, and no waste is large enough to act on. "
    "A longer period, or fewer filters, may show more."
)
NO_SESSIONS = "No sessions match. Run `sessionette ingest`, or use fewer filters."
NOTE = f"{COST_NOTE} No dollar is in two findings, and a change may save only part of one."


def size(finding: Finding) -> str:
    """Say how often a finding occurred, as in `12 calls in 3 sessions`."""
    return f"{plural(finding.count, finding.unit)} in {plural(finding.sessions, 'session')}"


def cost(finding: Finding) -> str:
    """Format a finding's cost as the estimate that it is."""
    return f"about {dollars(finding.cost_usd)}"


def headline(findings: Sequence[Finding], overview: Mapping[str, float | None]) -> str:
    """Say how many findings there are, and what part of the whole cost they account for."""
    found, total = plural(len(findings), "finding"), sum(each.cost_usd or 0 for each in findings)
    if not (total and overview["cost_usd"]):
        return f"{found}."
    return f"{found}. At stake: about {dollars(total)} of {dollars(overview['cost_usd'])} spent."


def why_empty(overview: Mapping[str, float | None]) -> str:
    """Say why there are no findings."""
    return NOTHING_FOUND if overview["messages"] or overview["tool_calls"] else NO_SESSIONS


def as_json(values: Mapping[str, str], findings: Sequence[Finding]) -> dict[str, object]:
    """Return what `insights --json` and `/-/insights.json` give."""
    return {"filters": dict(values), "cost_note": NOTE, "findings": [*map(asdict, findings)]}
