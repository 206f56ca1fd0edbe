"""Works out which sessions a plan's filters allow.

A session and its subagents are a family, which most filters keep or drop as a whole.
"""

from collections import Counter
from collections.abc import Iterable
from copy import copy

from msgspec import Struct

from sessionette.db import conditions
from sessionette.db.clauses import Parameters, SqlRunner, all_of
from sessionette.search.plan import Plan
from sessionette_ingest.archive.families import IS_ATTACHED, with_subagents

_MEMBERS = f"""
    select id, iif(relation {IS_ATTACHED}, parent_id, null), source, workspace, host,
        coalesce(ended_at, ''), error_count, relation is 'subagent'
    from sessions indexed by sessions_for_search where id in
"""


class Member(Struct, gc=False):
    """The facts about one session that ranking and facets need."""

    id: str
    parent_id: str | None
    source: str
    workspace: str | None
    host: str | None
    ended_at: str
    error_count: int
    is_subagent: bool
    root: str = ""  # the session that the person ran, or the highest that the archive has


class Scope:
    """The sessions that a plan's filters allow.

    It reads only the sessions that it is asked about, since an archive may have very many.
    """

    def __init__(self, runner: SqlRunner, plan: Plan) -> None:
        self._runner = runner
        self._plan = plan
        self._known: dict[str, Member] = {}
        self._only: set[str] | None = None
        self._never: set[str] = set()
        self._apply_filters()

    def __getitem__(self, session_id: str) -> Member:
        """Return a session that `members` has already read."""
        return self._known[session_id]

    @property
    def is_narrowed(self) -> bool:
        return self._only is not None or bool(self._never)

    def members(self, session_ids: Iterable[str]) -> list[Member]:
        """Return these sessions, allowed or not, each with its root filled in."""
        wanted, known = set(session_ids), self._known
        missing, new = wanted - known.keys(), list[Member]()
        while missing:
            bind = Parameters()
            rows = self._runner.connection.execute(_MEMBERS + bind.among(sorted(missing)), bind)
            found = {row[0]: Member(*row) for row in rows}
            known |= found
            new += found.values()
            missing = {m.parent_id for m in found.values() if m.parent_id} - known.keys()
        for member in new:
            member.root = self._root(member) if member.parent_id else member.id
        return [known[name] for name in sorted(wanted) if name in known]

    def allowed(self, session_ids: Iterable[str] | None = None) -> list[Member]:
        """Return the allowed sessions among these ids or, given None, in the whole archive."""
        if session_ids is None:
            session_ids = self._only
        wanted = set(
            self._runner.column("select id from sessions") if session_ids is None else session_ids
        )
        return self.members((wanted if self._only is None else wanted & self._only) - self._never)

    def families(self, session_ids: Iterable[str]) -> set[str]:
        """Return the ids of these sessions' roots, and of all the roots' subagents."""
        roots = {member.root for member in self.members(session_ids)}
        return set(with_subagents(self._runner.connection, roots))

    def exclude(self, session_ids: Iterable[str]) -> None:
        """Remove these sessions' families from the scope."""
        self._never |= self.families(session_ids)

    def require(self, session_ids: Iterable[str]) -> None:
        """Narrow the scope to these sessions' families."""
        self._keep(self.families(session_ids))

    def within(self, other: "Scope") -> "Scope":
        """Return a copy narrowed to what another scope requires.

        This scope is unchanged, so it still says what was searched.
        """
        narrower = copy(self)
        if other._only is not None:
            narrower._keep(other._only)
        return narrower

    def condition(self, column: str) -> str:
        """Return a condition on a column of ids that skips most sessions that are not allowed."""
        return (
            "true" if self._only is None else f"{column} in {self._runner.bind.among(self._only)}"
        )

    def numbers(self) -> list[int] | None:
        """Return the `number` of each allowed session, or None if all are allowed."""
        return self.numbers_of(member.id for member in self.allowed()) if self.is_narrowed else None

    def numbers_of(self, session_ids: Iterable[str]) -> list[int]:
        among = self._runner.bind.among(session_ids)
        return self._runner.column(f"select number from sessions where id in {among}")

    def searched(self) -> dict[str, int]:
        """Count the allowed sessions by source, the largest count first."""
        if self._only is None:
            counts = Counter(
                dict(self._runner.rows("select source, count(*) from sessions group by 1"))
            )
            counts -= Counter(member.source for member in self.members(self._never))
        else:
            counts = Counter(member.source for member in self.allowed())
        return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))

    def call_conditions(self) -> list[str]:
        """Return the conditions that one and the same tool call must meet.

        If the query has words, the branch and dates apply to the rows that hold them instead.
        """
        bind, plan = self._runner.bind, self._plan
        in_rows = [] if plan.terms else conditions.on_rows(bind, plan, "tool_calls")
        return [*conditions.on_calls(bind, plan.filters), *in_rows]

    @property
    def filters_calls(self) -> bool:
        """Whether any filter applies to tool calls."""
        return any(conditions.on_calls(self._runner.bind, self._plan.filters))

    def _apply_filters(self) -> None:
        runner, plan = self._runner, self._plan
        for key, condition in conditions.on_sessions(runner.bind, plan.filters):
            found = runner.column(f"select id from sessions where {condition}")
            self._keep(set(found) if key in ("session", "is") else self.families(found))
        if plan.excluded_filters:
            unwanted = conditions.excluded_sessions(runner.bind, plan)
            found = runner.column(f"select id from sessions where {unwanted}")
            if plan.excluded_filters == {"is": ["subagent"]}:
                self._never.update(found)
            else:
                self.exclude(found)
        if self.filters_calls:
            condition = all_of(self.call_conditions())
            callers = runner.column(f"select distinct session_id from tool_calls where {condition}")
            # With `is:subagent`, the call must be a subagent's own.
            self.require(member.id for member in self.allowed(callers))

    def _keep(self, session_ids: set[str]) -> None:
        self._only = session_ids if self._only is None else self._only & session_ids

    def _root(self, member: Member) -> str:
        seen = {member.id}
        while (parent := self._known.get(member.parent_id or "")) and parent.id not in seen:
            member = parent
            seen.add(member.id)
        return member.id
