"""Fetches the rows that `row_selection` picks, and scores how well each one matches."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from sessionette.db import conditions
from sessionette.db.clauses import Parameters, SqlRunner, all_of
from sessionette.db.text_tables import IS_NAMED, TextTable
from sessionette.search.plan import Plan
from sessionette.search.row_selection import FINELY_RANKED, Group, RowSelector
from sessionette.search.term_lookup import TermLookup, each_alternative
from sessionette.search.weights import Weights

_UNRANKED_FIT = 0.5
_SCANNED_FIT = 1.0
_KINDS = {
    "prompt": 1.2,
    "feedback": 1.2,
    "thinking": 0.8,
    "task": 0.8,
    "summary": 0.8,
    "context": 0.3,
}

# A title made from the first prompt has that message's branch and time, not the session's.
_SESSION_FACTS = (
    f"id, iif({IS_NAMED}, branch, null), iif({IS_NAMED}, ended_at, null), "
    "iif(relation = 'subagent', 'task', null)"
)


class NearPassage(NamedTuple):
    """The part of a row that matched by meaning."""

    span: tuple[int, int]
    cosine: float


class Origin(NamedTuple):
    """What an entry did for the commit, pull request or line that a query names."""

    reason: str
    sought: str | None  # the text to highlight in it


class Match(Struct, gc=False):
    """A row that matched. It may stand for several on the same branch of a session."""

    table: str
    id: int
    session_id: str
    branch: str | None
    timestamp: str | None
    count: int = 0  # how many entries it stands for
    terms: int = 0  # a bit for each of the plan's terms that the row holds
    score: float = 0.0
    literal: bool = False  # it holds the query's whole text
    passage: NearPassage | None = None
    origin: Origin | None = None


class Matches:
    """The scored rows that hold a plan's terms, from all the searched tables."""

    def __init__(
        self,
        runner: SqlRunner,
        plan: Plan,
        text_tables: Sequence[TextTable],
        lookups: Sequence[TermLookup],
        may_sample: bool,
    ) -> None:
        self._runner = runner
        self._plan = plan
        self._lookups = lookups
        self._sizes = {
            text_table.name: runner.rows(text_table.size)[0][0] for text_table in text_tables
        }
        self.weights = Weights(lookups, self._sizes)
        selector = RowSelector(runner, plan, lookups, self.weights, self._sizes, may_sample)
        self.rows: list[Match] = []
        for text_table in text_tables:
            matches = [
                m for group in selector.groups(text_table) for m in self._fetch(text_table, group)
            ]
            self._refine(text_table, matches)
            self.rows += matches
        self.capped, self.sampled = selector.capped, selector.sampled

    def _fetch(self, text_table: TextTable, group: Group) -> list[Match]:
        """Fetch a group's rows that pass the filters, scored roughly by the terms they hold."""
        ids, terms, one_by_one, literal = group
        bind, table = Parameters(), text_table.name
        clauses = conditions.on_rows(bind, self._plan, table)
        clauses.append(f"{text_table.id} in {bind.among(sorted(ids))}")
        if table == "sessions":
            if len(clauses) > 1 and self._plan.stage != "1":
                clauses.append(IS_NAMED)
            statement = f"select number, {_SESSION_FACTS}, 0 from sessions where {{}}"
        else:
            kind = "kind" if table == "messages" else "null"
            statement = (
                f"select id, session_id, branch, timestamp, {kind}, 1 from {table} where {{}}"
                if one_by_one
                else f"select id, session_id, branch, max(timestamp), {kind}, count(*) "
                f"from {table} where {{}} group by +session_id, branch"
            )
        rows = self._runner.connection.execute(statement.format(all_of(clauses)), bind)
        weight = self.weights.of(terms)
        # Two terms together say more than twice as much as one.
        score = weight * math.sqrt(weight / self.weights.whole) * _UNRANKED_FIT
        return [
            Match(
                table,
                row_id,
                owner,
                branch,
                when,
                count,
                terms,
                score * _KINDS.get(kind, 1),
                literal,
            )
            for row_id, owner, branch, when, kind, count in rows
        ]

    def _refine(self, text_table: TextTable, matches: list[Match]) -> None:
        """Scale each score by how much of its row is about the terms."""
        if len(matches) > (most := FINELY_RANKED[text_table.name]):
            matches = sorted(matches, key=lambda m: (m.literal, m.score, m.timestamp or ""))[-most:]
        indexed = [n for n in each_alternative(self._lookups) if n.indexed.get(text_table.name)]
        bm25: dict[int, float] = {}
        if indexed and matches:
            bind, words = self._runner.bind, [lookup.word or "" for lookup in indexed]
            ids = [match.id for match in matches]
            bm25 = dict(
                self._runner.rows(
                    f"select rowid, -bm25({text_table.fts}) "
                    f"from {text_table.fts}({bind(text_table.expression(*words))}) "
                    f"where rowid between {min(ids)} and {max(ids)} and +rowid in {bind.among(ids)}"
                )
            )
        # Dividing FTS5's own rarities out leaves the part of BM25 that is about the row.
        size = self._sizes[text_table.name]
        rarities = [
            (ids, max(math.log((size - len(ids) + 0.5) / (len(ids) + 0.5)), 1e-6))
            for ids in (lookup.indexed[text_table.name] for lookup in indexed)
        ]
        for match in matches:
            fit = _SCANNED_FIT
            if match.id in bm25:
                fit = bm25[match.id] / sum(rarity for ids, rarity in rarities if match.id in ids)
            match.score *= fit / _UNRANKED_FIT
