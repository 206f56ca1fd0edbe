"""The statistics that `sessionette stats` and the dashboard show. Each is a canned query."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sessionette import dates, formatting
from sessionette.db import canned, conditions, sql
from sessionette.db.clauses import SqlRunner, all_of
from sessionette.db.filters import CANNED_KEYS, as_one_text
from sessionette.search import language
from sessionette.search.plan import Plan
from sessionette_ingest import paths, times


class BarList(NamedTuple):
    """A canned query that is shown as a list of bars."""

    query: str
    title: str
    label: str  # the column that names a bar
    value: str  # and the one that sizes it
    filter: str  # the search filter that finds the sessions behind a bar

    def short_label(self, row: sql.Row) -> str:
        label = str(row[self.label] or "unknown")
        return paths.segments(label)[-1] if self.filter == "file" else label

    def amount(self, row: sql.Row) -> str:
        if self.value == "agent_percent":
            return share(row)
        value = row[self.value]
        if value is None and row.get("unmetered_sessions") and not formatting.total_tokens(row):
            return formatting.NOT_RECORDED
        return formatting.dollars(value) if self.value == "cost_usd" else f"{value:,}"

    def rest(self, rows: Sequence[sql.Row]) -> tuple[str, str] | None:
        """Return a label and the sum for the rows beyond `MOST_RANKED`, if there are any."""
        if not (others := rows[MOST_RANKED:]):
            return None
        known = [row[self.value] for row in others if row[self.value] is not None]
        total = others[0] | {self.value: round(sum(known), 6) if known else None}
        return f"and {len(others):,} more", self.amount(total)

    def remark(self, row: sql.Row) -> str:
        """Return the note to show beside a bar, such as its failure rate."""
        if "surviving_percent" in row:
            return f"{row['surviving_percent']:.0f}% survive"
        if "pull_request" in row:
            number = row["pull_request"] and f"#{row['pull_request']}"
            return (row.get("hash") or "")[:7] or number or row["repository"] or ""
        if "error_percent" in row:
            return f"{row['error_percent']:g}% fail" if row["errors"] else ""
        if "runs" in row:
            return f"of {row['runs']:,}"
        if "output_tokens" in row and self.filter != "branch":
            tokens = formatting.total_tokens(row)
            is_partial = row.get("partly_metered_sessions") or row.get("unmetered_sessions")
            amount = f"{formatting.compact(tokens)} tokens{', partial' if is_partial else ''}"
            return amount if tokens else ""
        return (row["workspace"] or "") if self.filter in ("branch", "file") else ""


class Headline(NamedTuple):
    """One of the overview's main figures."""

    value: float | None
    text: str
    label: str

    def against(self, before: "Headline") -> str:
        """Say how the figure has changed from an earlier one."""
        if self.text == before.text:
            return "no change"
        if self.value is None or not before.value or self.text.endswith("%"):
            return f"was {before.text}"
        change = self.value / before.value - 1
        return f"{change:+,.{0 if abs(change) >= 0.1 else 1}%} from {before.text}"


BAR_LISTS = (
    BarList(
        "sessions_per_workspace", "Sessions by workspace", "workspace", "sessions", "workspace"
    ),
    BarList("branch_distribution", "Sessions by branch", "branch", "sessions", "branch"),
    BarList("cost_by_workspace", "Cost by workspace", "workspace", "cost_usd", "workspace"),
    BarList("tokens_by_branch", "Cost by branch", "branch", "cost_usd", "branch"),
    BarList("cost_by_model", "Cost by model", "model", "cost_usd", "model"),
    BarList("cost_by_source", "Cost by agent", "source", "cost_usd", "source"),
    BarList("tool_usage", "Tool calls", "tool", "calls", "tool"),
    BarList("failing_commands", "Failing commands", "program", "failures", "program"),
    BarList("most_edited_files", "Most-edited files", "file_path", "edits", "file"),
)
# These have something to show only once a repository has been linked.
COMMIT_BAR_LISTS = (
    BarList("cost_by_commit", "Cost by commit", "subject", "cost_usd", "commit"),
    BarList("cost_by_pull_request", "Cost by pull request", "subject", "cost_usd", "pull_request"),
    BarList(
        "agent_lines_by_agent",
        "Share of committed lines by agent",
        "source",
        "agent_percent",
        "source",
    ),
    BarList(
        "agent_lines_by_model",
        "Share of committed lines by model",
        "model",
        "agent_percent",
        "model",
    ),
)
COMMIT_QUERIES = (*(ranking.query for ranking in COMMIT_BAR_LISTS), "agent_lines_by_week")
LINK_HINT = "Run `sessionette link` to see cost by commit, and the agents' share of your code."
QUERIES = (
    *("overview", "activity_by_day", "activity_by_weekday_and_hour", "cost_by_day"),
    *(ranking.query for ranking in BAR_LISTS),
    *("token_notes", "terminals"),
)
MOST_RANKED = 10
_CHOICES = {
    "workspace": "select name from workspaces order by lower(name)",
    "branch": "select name from branches group by name order by lower(name)",
    "source": "select distinct source from sessions order by 1",
    "model": "select distinct model from _session_models order by 1",
    "host": "select distinct host from sessions where host is not null order by 1",
}


def share(row: sql.Row) -> str:
    """Return the agents' share of lines, which is never rounded down to nothing."""
    percent = row["agent_percent"] or 0
    return "<0.1%" if row["agent_lines"] and not percent else f"{percent:g}%"


def noted(row: sql.Row) -> str:
    """Say how many sessions and subagent runs a row of `token_notes` is about."""
    counts = ((row["sessions"], "session"), (row["subagents"], "subagent run"))
    return ", ".join(formatting.plural(count, noun) for count, noun in counts if count)


def agent_weeks(answers: Mapping[str, list[sql.Row]]) -> list[sql.Row]:
    """List the latest weeks with commits, up to the last in which an agent wrote a line."""
    weeks = answers.get("agent_lines_by_week", [])
    last = max((n for n, week in enumerate(weeks, 1) if week["agent_lines"]), default=0)
    return weeks[:last][-MOST_RANKED:]


def is_linked(connection: sqlite3.Connection) -> bool:
    """Tell whether the archive has the commits of any repository."""
    return connection.execute("select 1 from commits limit 1").fetchone() is not None


def bar_lists(answers: Mapping[str, list[sql.Row]]) -> list[BarList]:
    """List the bar lists that these answers have rows for."""
    return [bars for bars in (*BAR_LISTS, *COMMIT_BAR_LISTS) if answers.get(bars.query)]


def collect(
    connection: sqlite3.Connection, values: Mapping[str, str], names: Iterable[str] | None = None
) -> dict[str, list[sql.Row]]:
    """Run the named canned queries, or all that apply, and return the rows of each."""
    if names is None:
        names = QUERIES + (COMMIT_QUERIES if is_linked(connection) else ())
    queries = canned.load()
    return {name: list(queries[name].run(connection, values).dicts()) for name in names}


def as_json(values: Mapping[str, str], answers: Mapping[str, list[sql.Row]]) -> dict[str, object]:
    (overview,) = answers["overview"]
    note = formatting.cost_note(overview)
    return {"filters": dict(values), "cost_note": note, **answers, "overview": overview}


def values_of(connection: sqlite3.Connection, plan: Plan) -> dict[str, str]:
    """Turn a plan's filters into canned queries' parameters. A project becomes its workspaces."""
    language.check_sources(plan, connection)
    chosen = dict(plan.filters)
    if "project" in chosen:
        runner = SqlRunner(connection)
        narrowing = {"project": chosen["project"], "workspace": chosen.get("workspace", ["*"])}
        condition = all_of(c for _, c in conditions.on_sessions(runner.bind, narrowing))
        names = runner.column(f"select distinct workspace from sessions where {condition}")
        chosen["workspace"] = names or [" "]  # which is no workspace's name
    return joined(chosen) | {key: bound for key, bound in plan.window._asdict().items() if bound}


def joined(chosen: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Return the filters that canned queries take, each with its values joined into one text."""
    return {key: as_one_text(chosen[key]) for key in CANNED_KEYS if key in chosen}


def filter_choices(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """List the values to offer for each of the dashboard's filters."""
    return {key: SqlRunner(connection).column(statement) for key, statement in _CHOICES.items()}


def headlines(overview: sql.Row) -> list[tuple[str, str]]:
    """Return the overview's main figures, as (formatted number, label) pairs."""
    return [(figure.text, figure.label) for figure in headline_figures(overview)]


def headline_figures(overview: sql.Row) -> list[Headline]:
    """Return the overview's main figures."""
    calls, tokens = overview["tool_calls"], formatting.total_tokens(overview)
    failing = overview["errors"] / (calls or 1)
    cost = overview["cost_usd"] or (None if overview["unpriced_models"] else 0)
    cost_label = "estimated cost" + (" (lower bound)" if overview["cost_is_lower_bound"] else "")
    is_partial = overview["partly_metered_sessions"] or overview["unmetered_sessions"]
    amounts = [
        Headline(tokens, formatting.compact(tokens), "tokens" + " (partial)" * bool(is_partial)),
        Headline(cost, formatting.dollars(cost), cost_label),
    ]
    if not tokens and (overview["unmetered_sessions"] or overview["unmetered_subagents"]):
        amounts[0] = Headline(None, formatting.NOT_RECORDED, "tokens")
        if not cost:
            amounts[1] = Headline(None, formatting.NOT_RECORDED, "cost")
    counts = (
        (overview["sessions"], "session"),
        (overview["subagents"], "subagent run"),
        (overview["prompts"], "prompt"),
        (calls, "tool call"),
    )
    return [
        *(Headline(n, f"{n:,}", noun if n == 1 else f"{noun}s") for n, noun in counts),
        Headline(failing, f"{failing:.1%}", "of calls fail"),
        *amounts,
    ]


def period_before(values: Mapping[str, str], now: datetime) -> dates.Window | None:
    """Return the period that ends where the filters' begins, and is as long as that is so far."""
    if not (since := dates.since(values.get("since", ""), now)):
        return None
    until = dates.until(values.get("until", ""), now)
    # By the local clock, so that whole days stay whole when it changes for summer.
    start, end = (
        moment.astimezone().replace(tzinfo=None)
        for moment in (dates.moment(since), min(dates.moment(until), now) if until else now)
    )
    try:
        earlier = times.stored((start - (end - start)).astimezone())
    except (OverflowError, ValueError, OSError):  # before the calendar begins
        return None
    return dates.Window(earlier, since) if start < end else None
