"""Facet counts. Each is the number of results that would be left by adding that filter.

That holds because a filter only takes away: it moves neither the cut nor what is near in meaning.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import reduce
from operator import or_

from sessionette import dates
from sessionette.db import conditions
from sessionette.db.clauses import SqlRunner, all_of
from sessionette.db.filters import NAMES, as_one_text
from sessionette.search.plan import Plan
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
_READS_AS_A_PATTERN = re.compile(r"[,*?\[]|^\s|\s$")

Holders = dict[str, dict[str, int]]  # by a facet's value, then by result: the terms left to it


class Facets:
    """Counts the results of one search by each facet."""

    def __init__(self, runner: SqlRunner, plan: Plan, ranking: Ranking, scope: Scope) -> None:
        self._runner = runner
        self._plan = plan
        self._ranking = ranking
        self._scope = scope
        self._terms = {  # from the matches, which include those by meaning
            candidate.session_id: reduce(or_, (match.terms for match in candidate.matches), 0)
            for candidate in ranking.candidates
        }
        self._members = {member.id: member for member in scope.members(scope.families(self._terms))}
        self._among = runner.bind.among(self._members)

    def count(self, now: datetime) -> dict[str, list[FacetValue]]:
        """Return the values of each facet with their counts, the commonest first but for dates."""
        members, rows = self._members.values(), self._runner.rows
        tools, failing = self._calls()
        holders = {
            "workspace": self._of_families((m.id, m.workspace) for m in members),
            "branch": self._of_branches(),
            "tool": self._of_families(tools),
            "source": self._of_families((m.id, m.source) for m in members),
            "host": self._of_families((m.id, m.host) for m in members),
            "model": self._of_families(
                rows(
                    "select session_id, model from _session_models "
                    f"where session_id in {self._among}"
                )
            ),
            "phase": self._of_families(
                rows("select id, phase from sessions where phase is not null")
            ),
        }
        facets = {
            key: sorted(self._counted(self._as_filters(key, of)), key=lambda v: (-v.count, v.value))
            for key, of in holders.items()
        }
        facets["errors"] = self._counted(self._of_families((name, "error") for name in failing))
        facets["date"] = self._counted(self._of_periods(now))
        return facets

    def _counted(self, holders: Holders) -> list[FacetValue]:
        """Count, for each value, the results that are left with enough of the query."""
        is_enough = self._ranking.is_enough
        counts = {
            value: sum(n for terms, n in Counter(left.values()).items() if is_enough(terms))
            for value, left in holders.items()
        }
        return [FacetValue(value, count) for value, count in counts.items() if count]

    def _of_families(self, pairs: Iterable[tuple[str, str | None]]) -> Holders:
        """Credit each (session, value) to the result that the session is a part of."""
        holders: Holders = defaultdict(dict)
        for session_id, value in pairs:
            if value and (member := self._members.get(session_id)):
                holders[value][member.root] = self._terms[member.root]
        return holders

    def _calls(self) -> tuple[list[tuple[str, str]], list[str]]:
        """Return each (session, tool) of the calls that the filters allow, and who had an error."""
        allowed = {member.id: member for member in self._scope.allowed(self._members)}
        among = f"session_id in {self._runner.bind.among(allowed)}"
        if not (on_calls := self._scope.call_conditions()):
            tools = self._runner.rows(f"select session_id, tool from _session_tools where {among}")
            return tools, [name for name, member in allowed.items() if member.error_count]
        calls = self._runner.rows(
            "select session_id, tool, max(status = 'error') from tool_calls "
            f"where {all_of([*on_calls, among])} group by session_id, tool"
        )
        # Beside another state of a call, `is:error` would mean either, and so add results.
        narrows = {*self._plan.filters.get("is", ())} & {*conditions.CALL_STATES} <= {"error"}
        failing = [name for name, _, failed in calls if failed and narrows]
        return [(name, tool) for name, tool, _ in calls], failing

    def _of_branches(self) -> Holders:
        """Return the terms that each result holds on each branch. A title is on all of them."""
        branches_of = defaultdict(list)
        if self._plan.terms:
            for session_id, branch in self._runner.rows(
                "select session_id, branch from _session_branches "
                f"where session_id in {self._among}"
            ):
                branches_of[session_id].append(branch)
        holders: Holders = defaultdict(dict)
        for candidate in self._ranking.candidates:
            root = candidate.session_id
            for match in candidate.matches:
                on_all = match.is_title and (match.branch or match.timestamp)
                for branch in branches_of[match.session_id] if on_all else [match.branch]:
                    if branch:
                        holders[branch][root] = holders[branch].get(root, 0) | match.terms
        return holders

    def _of_periods(self, now: datetime) -> Holders:
        """Return the terms that each result holds in each period that the search's time has."""
        holders: Holders = defaultdict(dict)
        for period in _PERIODS:
            start = dates.since(period, now) or ""
            if start < (self._plan.window.since or ""):
                continue
            left = holders[period]
            for candidate in self._ranking.candidates:
                for match in candidate.matches:
                    if match.timestamp and match.timestamp >= start:
                        left[candidate.session_id] = left.get(candidate.session_id, 0) | match.terms
        return holders

    def _as_filters(self, key: str, holders: Holders) -> Holders:
        """Give each name the holders of all the names that it selects when used as a filter.

        If the search has this filter already, names outside it would add results, and are left out.
        """
        in_use = self._plan.filters.get(key)
        offered = set(self._selected(key, as_one_text(in_use))) if in_use else holders.keys()
        spellings = defaultdict(list)
        for name in sorted(holders.keys() & offered):
            spellings[name if NAMES[key].is_case_sensitive else name.casefold()].append(name)
        merged: Holders = {}
        for names in spellings.values():
            is_pattern = _READS_AS_A_PATTERN.search(names[0])
            left = merged[names[0]] = {}
            for name in self._selected(key, names[0]) if is_pattern else names:
                for root, terms in holders.get(name, {}).items():
                    left[root] = left.get(root, 0) | terms
        return merged

    def _selected(self, key: str, text: str) -> list[str]:
        """Return the stored names that a filter's text selects."""
        names = conditions.matching_names(key, self._runner.bind(text))
        return self._runner.column(f"select name from {names}")
