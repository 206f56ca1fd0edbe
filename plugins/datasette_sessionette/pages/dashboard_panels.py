"""Turns the rows of the dashboard's canned queries into charts that link to their sessions."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Any

from datasette_sessionette import charts
from datasette_sessionette.links import Links
from datasette_sessionette.plots import axes, figures
from datasette_sessionette.plots.figures import Bar, Figure, Point, Shape
from datasette_sessionette.plots.values import Measure, label, moment
from sessionette.db.sql import Row
from sessionette.reports import stats

Answers = dict[str, list[Row]]

STACKED_QUERY = "cost_by_day_and_model"
STACKS = {"model": "By model", "source": "By agent"}
_MOST_COLUMNS = 190


@dataclass
class Panels:
    """The dashboard's charts. One that has nothing to show is None."""

    links: Links
    values: dict[str, str]
    answers: Answers

    def calendar(self) -> charts.Chart | None:
        prompts = {row["day"]: row["prompts"] for row in self.answers["activity_by_day"]}
        return charts.calendar(prompts, self._sessions)

    def week(self) -> charts.Chart | None:
        rows = self.answers["activity_by_weekday_and_hour"]
        return charts.week(
            {(row["weekday"], row["hour"]): row["prompts"] for row in rows},
            lambda weekday, hour: self.links.data(
                "sessions_in_hour", weekday=weekday, hour=hour, **self.values
            ),
        )

    def cost(self, stack: str) -> Figure | None:
        """Lay out cost over time, with a colour for each value of the column `stack`."""
        rows = self.answers[STACKED_QUERY]
        costs = [(row["day"], row["cost_usd"], label(row[stack])) for row in rows]
        return self._over_time(costs, Measure("cost_usd"))

    def tokens(self) -> Figure | None:
        """Lay out tokens over time, with a colour for each kind."""
        counts = [
            (row["day"], count, name.removesuffix("_tokens").replace("_", " "))
            for row in self.answers["cost_by_day"]
            for name, count in row.items()
            if name.endswith("_tokens")
        ]
        return self._over_time(counts, Measure("tokens"))

    def rankings(self) -> dict[str, tuple[str, Figure]]:
        """Return the title and figure of each bar list, by the name of its query."""
        lists = stats.bar_lists(self.answers)
        return {ranking.query: (ranking.title, self._ranking(ranking)) for ranking in lists}

    def token_notes(self) -> list[tuple[str, str, str]]:
        """List each reason why tokens fall short, after its agent and how often it applies."""
        rows = self.answers["token_notes"]
        return [(row["source"], stats.noted(row), row["token_note"]) for row in rows]

    def agent_weeks(self) -> Figure | None:
        bars = [
            Bar(
                row["week"],
                stats.share(row),
                [Shape(0, width=row["agent_percent"] or 0)],
                remark=f"of {row['lines_added']:,}",
                tooltip=f"{row['agent_lines']:,} of {row['lines_added']:,} lines",
            )
            for row in stats.agent_weeks(self.answers)
        ]
        return Figure("latest weeks, at least", ranking=bars) if bars else None

    def _sessions(self, first: date, last: date) -> str:
        return self.links.search(**self.values | {"since": first, "until": last})

    def _over_time(self, amounts: list[tuple[Any, Any, str]], measure: Measure) -> Figure | None:
        points = [Point(moment(day), n, series) for day, n, series in amounts if day and n]
        if not points:
            return None
        slots = axes.time_slots({point.at for point in points}, _MOST_COLUMNS, is_daily=True)

        @cache  # each part of a column has the same link
        def link(slot: int) -> str:
            assert slots.start
            last = slots.start(slot + 1) - timedelta(days=1)
            return self._sessions(slots.start(slot).date(), last.date())

        figure = figures.columns(points, measure, slots, link)
        figure.caption = f"by {slots.unit}"
        if undated := sum(n for day, n, _ in amounts if n and not day):
            figure.caption += f", without {measure.text(undated)} that has no date"
        return figure

    def _ranking(self, ranking: stats.BarList) -> Figure:
        rows, figure = self.answers[ranking.query], Figure()
        longest = max(row[ranking.value] or 0 for row in rows) or 1
        for row in rows[: stats.MOST_RANKED]:
            parts = [Shape(0, width=100 * (row[ranking.value] or 0) / longest)]
            if row.get("errors"):
                parts.append(Shape(0, width=100 * row["errors"] / longest, colour="failed"))
            name, remark = ranking.short_label(row), ranking.remark(row)
            tooltip = label(row[ranking.label]) + (remark and f" ({remark})")
            url = self._bar_link(ranking, row)
            figure.ranking.append(Bar(name, ranking.amount(row), parts, remark, url, tooltip))
        if rest := ranking.rest(rows):
            figure.rest = Bar(*rest, url=self.links.data(ranking.query, **self.values))
        if ranking.value == "agent_percent":
            figure.caption = "at least"
        return figure

    def _bar_link(self, ranking: stats.BarList, row: Row) -> str | None:
        """Return the address that a bar links to.

        An unknown workspace or model cannot be filtered by, so its bar has none.
        """
        links, values = self.links, self.values
        if (name := row[ranking.label]) is None:
            return None
        if ranking.filter == "commit":
            return links.commit(row["hash"]) if row["hash"] else None
        if ranking.filter == "pull_request":
            number = row["pull_request"]
            return links.search(q=f"#{number}", **values) if number else None
        if ranking.filter == "file":
            return links.file(name, **values)
        also: dict[str, dict[str, Any]] = {
            "branch": {"workspace": row.get("workspace")},
            "program": {"is": "failed"},
        }
        return links.search(**values | {ranking.filter: name} | also.get(ranking.filter, {}))
