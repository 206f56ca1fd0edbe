"""Which sessions a plan's filters allow. A session and its subagents stand or fall together."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from sessionette.search import filters
from sessionette.search.clauses import Reader, all_of
from sessionette.search.plan import Plan
from sessionette_ingest.records import ATTACHED


class Member(Struct, gc=False):
    id: str
    parent_id: str | None
    source: str
    workspace: str | None
    host: str | None
    ended_at: str | None
    error_count: int
    is_subagent: bool


class Scope:
    def __init__(self, reader: Reader, plan: Plan) -> None:
        self._reader = reader
        self._plan = plan
        rows = reader.rows(
            f"select id, iif(relation in {ATTACHED}, parent_id, null), "
            "source, workspace, host, ended_at, error_count, relation is 'subagent' from sessions"
        )
        self.sessions = {row[0]: Member(*row) for row in rows}
        parents = {row[0]: row[1] for row in rows if row[1] in self.sessions}
        # The session that the person ran, or the highest that the archive has.
        self.root_of = {session_id: session_id for session_id in self.sessions}
        self.root_of |= {session_id: _root(session_id, parents) for session_id in parents}
        self.allowed = set(self.sessions)
        self._apply_filters()

    def exclude(self, session_ids: Iterable[str]) -> None:
        self.allowed -= self._families(session_ids)

    def require(self, session_ids: Iterable[str]) -> None:
        self.allowed &= self._families(session_ids)

    def numbers(self) -> list[int] | None:
        """Of the allowed sessions. None if all are."""
        if len(self.allowed) == len(self.sessions):
            return None
        among = self._reader.bind.among(self.allowed)
        return self._reader.column(f"select number from sessions where id in {among}")

    def searched(self) -> dict[str, int]:
        return dict(Counter(self.sessions[name].source for name in self.allowed).most_common())

    def call_conditions(self) -> list[str]:
        """What one and the same call must meet. With words, branch and dates go with those."""
        bind, plan = self._reader.bind, self._plan
        in_rows = [] if plan.terms else filters.on_rows(bind, plan, "tool_calls")
        return [*filters.on_calls(bind, plan.filters), *in_rows]

    @property
    def filters_calls(self) -> bool:
        return any(filters.on_calls(self._reader.bind, self._plan.filters))

    def _apply_filters(self) -> None:
        reader, plan = self._reader, self._plan
        for key, condition in filters.on_sessions(reader.bind, plan.filters):
            found = reader.column(f"select id from sessions where {condition}")
            self.allowed &= set(found) if key in ("session", "is") else self._families(found)
        if self.filters_calls:
            condition = all_of(self.call_conditions())
            found = reader.column(f"select distinct session_id from tool_calls where {condition}")
            self.require(found)
        if plan.excluded_filters:
            unwanted = filters.excluded_sessions(reader.bind, plan)
            found = reader.column(f"select id from sessions where {unwanted}")
            if plan.excluded_filters == {"is": ["subagent"]}:
                self.allowed -= set(found)
            else:
                self.exclude(found)

    def _families(self, session_ids: Iterable[str]) -> set[str]:
        roots = {self.root_of.get(session_id) for session_id in session_ids}
        return {session_id for session_id, root in self.root_of.items() if root in roots}


def _root(session_id: str, parents: dict[str, str]) -> str:
    seen = {session_id}
    while session_id in parents and parents[session_id] not in seen:
        session_id = parents[session_id]
        seen.add(session_id)
    return session_id
