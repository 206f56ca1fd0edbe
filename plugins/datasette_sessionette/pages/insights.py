"""`/-/insights`: what to change, with its evidence."""

from functools import partial

from datasette.utils.asgi import Response

from datasette_sessionette.pages import statistics
from datasette_sessionette.pages.dashboard import PERIODS
from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette.db.filters import CANNED_KEYS
from sessionette.reports import stats
from sessionette.reports.insights import allow_lists, presentation, rules

_TABLES = (*TEXT_TABLES, "usage", "turns", "edits")


async def page(visit: Visit) -> Response:
    """Respond with the findings for the request's filters, or as Markdown with drafted rules."""
    await visit.require(_TABLES, ["overview"])
    visit.accept_only(*CANNED_KEYS)
    values = stats.joined(visit.parameters)
    findings = await statistics.findings(visit, values)
    await visit.require([], {finding.query for finding in findings})
    if visit.format == "json":
        return visit.json(presentation.as_json(values, findings))
    if visit.format == "md":
        await visit.require([], ["command_approvals"])
        drafted = await visit.read(partial(allow_lists.draft, values=values))
        return visit.download(rules.as_markdown(findings, drafted), "text/markdown", "rules.md")
    return await visit.html(
        "insights",
        values=values,
        periods=PERIODS,
        choices=await visit.read(stats.filter_choices),
        findings=findings,
        overview=await statistics.overview(visit, values),
        wording=presentation,
    )
