"""Facet counts. Each is the number of results that would be left by adding that filter."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import reduce
from operator import or_

from sessionette import dates
from sessionette.db.clauses import SqlRunner, all_of
from sessionette.search.ranking import Ranking
from sessionette.search.results import FacetValue
from sessionette.search.scope import Scope

# The filter that each facet sets.
FILTER_OF_FACET = {
    "workspace": "workspace",
    "branch": "branch",
    "tool": "tool",
    "source": "source",
    "host": "host",
    "model": "model",
    "phase": "phase",
    "errors": "is",
    "date": "since",
}
_PERIODS = ("today", "last week", "last month", "last year")
_MOST_VALUES = 30


def count(
    runner: SqlRunner, ranking: Ranking, scope: Scope, now: datetime
) -> dict[str, list[FacetValue]]:
    """Return the values of each facet with their counts, the commonest first but for dates."""
    roots = {candidate.session_id for candidate in ranking.candidates}
    members = {member.id: member.root for member in scope.members(scope.families(roots))}
    among = runner.bind.among(members)
    branches, periods = _by_matching_rows(ranking, now)

    def families(pairs: Iterable[tuple[str, str | None]]) -> Counter[str]:
        distinct = {(members[name], value) for name, value in pairs if name in members and value}
        return Counter(value for _, value in distinct)

    if conditions := scope.call_conditions():
        calls = runner.rows(
            "select session_id, tool, max(status = 'error') from tool_calls "
            f"where {all_of(conditions)} group by +session_id, tool"
        )
        tools = [(name, tool) for name, tool, _ in calls]
        failing = [name for name, _, failed in calls if failed]
    else:
        tools = runner.rows(
            f"select session_id, tool from _session_tools where session_id in {among}"
        )
        failing = [name for name in members if scope[name].error_count]
    counts = {
        "workspace": families((name, scope[name].workspace) for name in members),
        "branch": branches,
        "tool": families(_in_one_spelling(tools)),
        "source": families((name, scope[name].source) for name in members),
        "host": families((name, scope[name].host) for name in members),
        "model": families(
            runner.rows(
                f"select session_id, model from _session_models where session_id in {among}"
            )
        ),
        "phase": families(runner.rows("select id, phase from sessions where phase is not null")),
        "errors": families((name, "error") for name in failing),
    }
    ordered = {name: sorted(c.items(), key=lambda p: (-p[1], p[0])) for name, c in counts.items()}
    ordered["date"] = [(period, periods[period]) for period in _PERIODS if periods[period]]
    return {name: [FacetValue(*p) for p in pairs[:_MOST_VALUES]] for name, pairs in ordered.items()}


def _in_one_spelling(tools: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Give each tool one spelling, since the filter matches both `Read` and `read`."""
    spellings = {tool.lower(): tool for tool in sorted({tool for _, tool in tools}, reverse=True)}
    return [(session_id, spellings[tool.lower()]) for session_id, tool in tools]


def _by_matching_rows(ranking: Ranking, now: datetime) -> tuple[Counter[str], Counter[str]]:
    """Count the sessions for each branch, and for each period.

    These filters narrow the rows, so a session counts if the rows left hold enough of the terms.
    """
    starts = {period: dates.since(period, now) or "" for period in _PERIODS}
    branches: Counter[str] = Counter()
    periods: Counter[str] = Counter()
    for candidate in ranking.candidates:
        on_branch: dict[str | None, int] = defaultdict(int)
        latest: dict[int, str] = defaultdict(str)
        for match in candidate.matches:
            on_branch[match.branch] |= match.terms
            if match.timestamp and match.timestamp > latest[match.terms]:
                latest[match.terms] = match.timestamp
        branches.update(
            name for name, terms in on_branch.items() if name and ranking.is_enough(terms)
        )
        for period, start in starts.items():
            recent = [terms for terms, timestamp in latest.items() if timestamp >= start]
            periods[period] += bool(recent) and ranking.is_enough(reduce(or_, recent))
    return branches, periods
