"""`/-/stats`: the canned queries, as charts."""

from datasette.utils.asgi import Forbidden, Response

from datasette_sessionette.pages import statistics
from datasette_sessionette.pages.dashboard_panels import STACKED_QUERY, STACKS, Panels
from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette import dates, formatting
from sessionette.db.filters import CANNED_KEYS
from sessionette.db.sql import Row
from sessionette.reports import stats

_COMMIT_TABLES = ("commits", "commit_sessions", "commit_calls", "turns")
PERIODS = {"7 days": "7 days ago", "30 days": "30 days ago", "Year": "1 year ago", "All": ""}


async def page(visit: Visit) -> Response:
    """Respond with the statistics for the request's filters, as charts or JSON."""
    await visit.require([*TEXT_TABLES, "usage", "artifacts"], [*stats.QUERIES, STACKED_QUERY])
    visit.accept_only(*CANNED_KEYS, "stack")
    values, stack = stats.joined(visit.parameters), visit.choice("stack", list(STACKS))
    is_linked, names = await visit.read(stats.is_linked), list(stats.QUERIES)
    if is_linked and await _may_see_commits(visit):
        names += stats.COMMIT_QUERIES
    if visit.format == "json":
        return visit.json(stats.as_json(values, await statistics.answers(visit, values, names)))
    answers = await statistics.answers(visit, values, [STACKED_QUERY, *names])
    (overview,) = answers["overview"]
    before = stats.period_before(values, dates.local_now())
    return await visit.html(
        "dashboard",
        values=values,
        periods=PERIODS,
        choices=await visit.read(stats.filter_choices),
        is_empty=not (overview["messages"] or overview["tool_calls"]),
        is_linked=is_linked,
        headlines=stats.headlines(overview),
        changes=await _changes(visit, values | before._asdict(), overview) if before else [],
        period_before=before and formatting.window_text(before),
        cost_note=formatting.cost_note(overview),
        stack=stack,
        stacks=STACKS,
        panels=Panels(visit.links, values, answers),
    )


async def _changes(visit: Visit, earlier_values: dict[str, str], overview: Row) -> list[str]:
    """Compare each headline with what it is under the earlier filters."""
    earlier = await statistics.overview(visit, earlier_values)
    now, before = map(stats.headline_figures, (overview, earlier))
    return list(map(stats.Headline.against, now, before))


async def _may_see_commits(visit: Visit) -> bool:
    try:
        await visit.require(_COMMIT_TABLES, stats.COMMIT_QUERIES)
    except Forbidden:
        return False
    return True
