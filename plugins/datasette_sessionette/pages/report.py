"""`/-/report`: the work of a period, by project."""

import sqlite3
from typing import Any

import msgspec
from datasette.utils.asgi import Response

from datasette_sessionette.pages.visit import Visit
from sessionette import dates
from sessionette.db.filters import CANNED_KEYS
from sessionette.output.html import prose
from sessionette.reports import stats
from sessionette.reports.periods import gathering, outline, period
from sessionette.reports.periods.period import Period
from sessionette.reports.periods.selection import Selection


async def page(visit: Visit) -> Response:
    """Respond with the report for the request's filters, as a page, JSON or Markdown."""
    await visit.require(gathering.TABLES, ["overview"])
    visit.accept_only(*CANNED_KEYS, "full")
    values, is_full = stats.joined(visit.parameters), visit.flag("full")
    with_linked = await visit.may_view(gathering.LINKED_TABLES)

    def read(connection: sqlite3.Connection) -> dict[str, Any]:
        shown = period.choose(connection, values)
        return {
            "period": shown,
            "report": gathering.gather(connection, values, shown, with_linked),
            "neighbours": period.neighbours(Selection(connection, values), shown),
            "choices": stats.filter_choices(connection),
        }

    found = await visit.read(read)
    report, shown = found["report"], found["period"]
    if visit.format == "json":
        return visit.json(msgspec.to_builtins(report))
    text = outline.as_markdown(report, is_full)
    if visit.format == "md":
        return visit.download(text, "text/markdown", f"report_{shown.start.date()}.md")

    def address(other: Period = shown, suffix: str = "", full: bool = is_full) -> str:
        parameters = values | other.bounds
        return visit.links.to(f"/-/report{suffix}", **parameters, full=1 if full else None)

    times = [work.ended_at for project in report.projects for work in project.sessions]
    day = dates.moment(max(times)).date() if times else shown.start.date()
    return await visit.html(
        "report",
        **found,
        lengths={
            "Day": Period.of_days(day, day),
            "Week": period.week_of(day),
            "Month": period.month_of(day),
        },
        address=address,
        is_full=is_full,
        text=text,
        outline=outline,
        render=prose.render,
    )
