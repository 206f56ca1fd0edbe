"""`/-/stats`: the canned queries, as charts."""

import asyncio
from functools import partial
from typing import Any

from datasette.utils.asgi import Forbidden, Response

from datasette_sessionette import charts
from datasette_sessionette.links import Links
from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette import formatting
from sessionette.db import sql
from sessionette.db.filters import CANNED_KEYS
from sessionette.reports import stats

_COMMIT_TABLES = ("commits", "commit_sessions", "commit_calls", "turns")
PERIODS = {"7 days": "7 days ago", "30 days": "30 days ago", "Year": "1 year ago", "All": ""}


async def page(visit: Visit) -> Response:
    """Respond with the statistics for the request's filters, as charts or JSON."""
    await visit.require([*TEXT_TABLES, "usage", "artifacts"], stats.QUERIES)
    visit.accept_only(*CANNED_KEYS)
    values = stats.joined(visit.parameters)
    is_linked, names = await visit.read(stats.is_linked), list(stats.QUERIES)
    if is_linked and await _may_see_commits(visit):
        names += stats.COMMIT_QUERIES
    jobs = (partial(stats.collect, values=values, names=[name]) for name in names)
    parts = await asyncio.gather(*map(visit.read, reversed(list(jobs))))  # the last take longest
    answers = {name: rows for part in reversed(parts) for name, rows in part.items()}
    if visit.format == "json":
        return visit.json(stats.as_json(values, answers))
    (overview,) = answers["overview"]
    links, days = visit.links, answers["cost_by_day"]

    def sessions(first: Any, last: Any) -> str:
        return links.search(**values | {"since": first, "until": last})

    return await visit.html(
        "dashboard",
        values=values,
        periods=PERIODS,
        choices=await visit.read(stats.filter_choices),
        is_empty=not (overview["messages"] or overview["tool_calls"]),
        headlines=stats.headlines(overview),
        cost_note=formatting.cost_note(overview),
        calendar=charts.calendar(
            {r["day"]: r["prompts"] for r in answers["activity_by_day"]}, sessions
        ),
        week=charts.week(
            {
                (r["weekday"], r["hour"]): r["prompts"]
                for r in answers["activity_by_weekday_and_hour"]
            },
            lambda weekday, hour: links.data(
                "sessions_in_hour", weekday=weekday, hour=hour, **values
            ),
        ),
        cost=charts.over_time(
            {r["day"]: r["cost_usd"] or 0 for r in days}, formatting.dollars, sessions
        ),
        tokens=charts.over_time(
            {r["day"]: formatting.total_tokens(r) for r in days}, formatting.compact, sessions
        ),
        rankings=[
            (
                ranking,
                [
                    (row, _bar_link(links, values, ranking, row))
                    for row in answers[ranking.query][: stats.MOST_RANKED]
                ],
            )
            for ranking in stats.bar_lists(answers)
        ],
        is_linked=is_linked,
        weeks=[(row, stats.share(row)) for row in stats.agent_weeks(answers)],
    )


async def _may_see_commits(visit: Visit) -> bool:
    try:
        await visit.require(_COMMIT_TABLES, stats.COMMIT_QUERIES)
    except Forbidden:
        return False
    return True


def _bar_link(
    links: Links, values: dict[str, str], ranking: stats.BarList, row: sql.Row
) -> str | None:
    """Return the address that a bar links to.

    An unknown workspace or model cannot be filtered by, so its bar has none.
    """
    if (label := row[ranking.label]) is None:
        return None
    if ranking.filter == "commit":
        return links.commit(row["hash"]) if row["hash"] else None
    if ranking.filter == "pull_request":
        return links.search(q=f"#{row['pull_request']}", **values) if row["pull_request"] else None
    if ranking.filter == "file":
        return links.file(label, **values)
    also: dict[str, dict[str, Any]] = {
        "branch": {"workspace": row.get("workspace")},
        "program": {"is": "failed"},
    }
    return links.search(**values | {ranking.filter: label} | also.get(ranking.filter, {}))
