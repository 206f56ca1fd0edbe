"""Fetches the rows that `choosing` picks, and scores how well each one matches."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from sessionette.search import filters
from sessionette.search.choosing import FINELY_RANKED, Chooser, Group
from sessionette.search.clauses import Parameters, Reader, all_of
from sessionette.search.needles import Needle
from sessionette.search.plan import Plan
from sessionette.search.sources import Source
from sessionette.search.weights import Weights
from sessionette.sessions import IS_NAMED

_UNRANKED_FIT = 0.5
_SCANNED_FIT = 1.0
_KINDS = {"prompt": 1.2, "thinking": 0.8, "task": 0.8, "summary": 0.8, "context": 0.3}

# A title made from the first prompt has that message's branch and time, not the session's.
_SESSION_FACTS = (
    f"id, iif({IS_NAMED}, branch, null), iif({IS_NAMED}, ended_at, null), "
    "iif(relation = 'subagent', 'task', null)"
)


class Passage(NamedTuple):
    """The part of a row that matched by meaning."""

    span: tuple[int, int]
    cosine: float


class Match(Struct, gc=False):
    table: str
    id: int
    session_id: str
    branch: str | None
    timestamp: str | None
    count: int = 0  # of the entries that it stands for
    terms: int = 0  # a bit for each of the plan's terms that the row holds
    score: float = 0.0
    literal: bool = False
    passage: Passage | None = None


class Matches:
    def __init__(
        self,
        reader: Reader,
        plan: Plan,
        sources: Sequence[Source],
        needles: Sequence[Needle],
        may_sample: bool,
    ) -> None:
        self._reader = reader
        self._plan = plan
        self._needles = needles
        self._sizes = {source.table: reader.rows(source.size)[0][0] for source in sources}
        self.weights = Weights(needles, self._sizes)
        chooser = Chooser(reader, plan, needles, self.weights, self._sizes, may_sample)
        self.rows: list[Match] = []
        for source in sources:
            matches = [m for group in chooser.groups(source) for m in self._fetch(source, group)]
            self._refine(source, matches)
            self.rows += matches
        self.capped, self.sampled = chooser.capped, chooser.sampled

    def _fetch(self, source: Source, group: Group) -> list[Match]:
        ids, terms, one_by_one, literal = group
        bind, table = Parameters(), source.table
        conditions = filters.on_rows(bind, self._plan, table)
        conditions.append(f"{source.id} in {bind.among(sorted(ids))}")
        if table == "sessions":
            if len(conditions) > 1 and self._plan.stage != "1":
                conditions.append(IS_NAMED)
            statement = f"select number, {_SESSION_FACTS}, 0 from sessions where {{}}"
        else:
            kind = "kind" if table == "messages" else "null"
            statement = (
                f"select id, session_id, branch, timestamp, {kind}, 1 from {table} where {{}}"
                if one_by_one
                else f"select id, session_id, branch, max(timestamp), {kind}, count(*) "
                f"from {table} where {{}} group by +session_id, branch"
            )
        rows = self._reader.connection.execute(statement.format(all_of(conditions)), bind)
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

    def _refine(self, source: Source, matches: list[Match]) -> None:
        """Scale each score by how much of its row is about the terms."""
        if len(matches) > (most := FINELY_RANKED[source.table]):
            matches = sorted(matches, key=lambda m: (m.literal, m.score, m.timestamp or ""))[-most:]
        indexed = [needle for needle in self._needles if needle.indexed.get(source.table)]
        bm25: dict[int, float] = {}
        if indexed and matches:
            bind, words = self._reader.bind, [needle.word or "" for needle in indexed]
            ids = [match.id for match in matches]
            bm25 = dict(
                self._reader.rows(
                    f"select rowid, -bm25({source.fts}) "
                    f"from {source.fts}({bind(source.expression(*words))}) "
                    f"where rowid between {min(ids)} and {max(ids)} and +rowid in {bind.among(ids)}"
                )
            )
        # Dividing FTS5's own rarities out leaves the part of BM25 that is about the row.
        size = self._sizes[source.table]
        rarities = [
            (ids, max(math.log((size - len(ids) + 0.5) / (len(ids) + 0.5)), 1e-6))
            for ids in (needle.indexed[source.table] for needle in indexed)
        ]
        for match in matches:
            fit = _SCANNED_FIT
            if match.id in bm25:
                fit = bm25[match.id] / sum(rarity for ids, rarity in rarities if match.id in ids)
            match.score *= fit / _UNRANKED_FIT
