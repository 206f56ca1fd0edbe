"""Fetches the rows that hold a plan's terms, and scores how well each one matches."""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from sessionette.db import conditions
from sessionette.db.clauses import Parameters, SqlRunner, all_of
from sessionette.db.text_tables import IS_NAMED, TextTable
from sessionette.search.plan import Plan
from sessionette.search.row_groups import Group, RowGrouper
from sessionette.search.term_lookup import TermLookup, each_alternative
from sessionette.search.weights import Weights

# Past this many rows of a table, SQLite folds a group's rows into one match for each session,
# branch and kind. That leaves fewer excerpts to choose from, but changes no count and no score.
LISTED_SINGLY = 2000
_SCANNED_FIT = 1.0
KIND_WEIGHTS = {
    "prompt": 1.2,
    "feedback": 1.2,
    "thinking": 0.8,
    "task": 0.8,
    "summary": 0.8,
    "context": 0.3,
}

# Each gives: row ids, session, branch, latest time, kind, and how many entries that is.
_TITLES = """
    select number, id, iif({dated}, branch, null), iif({dated}, ended_at, null),
        iif(relation = 'subagent', 'task', null), 0
    from sessions where {where}
"""
_SINGLY = "select id, session_id, branch, timestamp, {kind}, 1 from {table} where {where}"
_FOLDED = """
    select iif(count(*) = 1, id, group_concat(id)), session_id, branch, max(timestamp), {kind},
        count(*)
    from {table} where {where} group by +session_id, branch, 5
"""


class NearPassage(NamedTuple):
    """The part of a row that matched by meaning."""

    span: tuple[int, int]
    nearness: float  # in standard deviations above the average passage
    is_good: bool  # its session is about the subject, and not merely the nearest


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

    @property
    def is_title(self) -> bool:
        """Whether it is a session's title or summary, which belongs to no single entry."""
        return self.table == "sessions" and self.id > 0


class Matches:
    """The scored rows that hold a plan's terms, from all the searched tables."""

    def __init__(
        self,
        runner: SqlRunner,
        plan: Plan,
        text_tables: Sequence[TextTable],
        lookups: Sequence[TermLookup],
    ) -> None:
        self._runner = runner
        self._plan = plan
        self._lookups = lookups
        self._sizes = {
            text_table.name: runner.rows(text_table.size)[0][0] for text_table in text_tables
        }
        self.weights = Weights(lookups, self._sizes)
        self.rows: list[Match] = []
        self.heaviest = 0.0  # the most of the query that any row holds, whatever the filters
        self.folded = False  # whether any match stands for several rows
        grouper = RowGrouper(runner, plan, lookups, self.weights)
        for text_table in text_tables:
            fits = defaultdict(lambda: _SCANNED_FIT, self._fits(text_table))
            fits |= self._fits(text_table.spaced)
            room = LISTED_SINGLY
            for group in grouper.groups(text_table):
                self.heaviest = max(self.heaviest, self.weights.of(group.terms))
                room -= len(group.ids)
                self.rows += self._scored(text_table, group, fits, fold=room < 0)

    def _scored(
        self, text_table: TextTable, group: Group, fits: dict[int, float], fold: bool
    ) -> Iterator[Match]:
        """Yield the matches in a group. One that stands for several rows is the best of them."""
        table, terms, literal = text_table.name, group.terms, group.literal
        weight = self.weights.of(terms)
        # Two terms together say more than twice as much as one.
        worth = weight * math.sqrt(weight / self.weights.whole)
        for row_id, owner, branch, when, kind, count in self._fetch(text_table, group, fold):
            if count > 1:
                row_id = max(map(int, row_id.split(",")), key=fits.__getitem__)
                self.folded = True
            score = worth * fits[row_id] * KIND_WEIGHTS.get(kind, 1)
            yield Match(table, row_id, owner, branch, when, count, terms, score, literal)

    def _fetch(self, text_table: TextTable, group: Group, fold: bool) -> sqlite3.Cursor:
        """Read the rows of a group that are on the plan's branches, and in its time and places."""
        bind, table = Parameters(), text_table.name
        clauses = conditions.on_rows(bind, self._plan, table)
        # A title made from the first prompt has that message's branch and time, not the session's.
        dated = "true" if self._plan.stage == "1" else IS_NAMED
        if table == "sessions" and clauses:
            clauses.append(dated)
        clauses.append(f"{text_table.id} in {bind.among(sorted(group.ids))}")
        statement = _TITLES if table == "sessions" else _FOLDED if fold else _SINGLY
        kind = "kind" if table == "messages" else "null"
        return self._runner.connection.execute(
            statement.format(table=table, kind=kind, dated=dated, where=all_of(clauses)), bind
        )

    def _fits(self, text_table: TextTable) -> dict[int, float]:
        """Return how much of each row that the index found is about the terms, by its id."""
        table = text_table.name
        indexed = [
            lookup for lookup in each_alternative(self._lookups) if lookup.indexed.get(table)
        ]
        if not indexed:
            return {}
        size = self._sizes.get(table) or self._runner.rows(text_table.size)[0][0]
        # Dividing FTS5's own rarities out leaves the part of BM25 that is about the row.
        rarities: defaultdict[int, float] = defaultdict(float)
        for ids in (lookup.indexed[table] for lookup in indexed):
            rarity = max(math.log((size - len(ids) + 0.5) / (len(ids) + 0.5)), 1e-6)
            for row_id in ids:
                rarities[row_id] += rarity
        words = text_table.expression(*(lookup.word or "" for lookup in indexed))
        scored = self._runner.connection.execute(
            f"select rowid, -bm25({text_table.fts}) from {text_table.fts}(?)", [words]
        )
        return {row_id: bm25 / rarities[row_id] for row_id, bm25 in scored}
