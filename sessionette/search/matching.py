"""The rows that hold a plan's terms, and how well each one matches."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from sessionette.search import filters
from sessionette.search.clauses import Parameters, Reader, all_of
from sessionette.search.needles import Needle
from sessionette.search.plan import Plan
from sessionette.search.sources import Source

# A row costs 10 µs to fetch and rank, so only this many of the most promising get the full care.
FINELY_RANKED = {"sessions": 2000, "messages": 2000, "tool_calls": 600}
_MOST_ROWS = {"messages": 6000, "tool_calls": 4000}  # beyond this, a quick search takes a sample
# A session with this share of the query's weight is never cut.
ENOUGH_OF_THE_QUERY = 0.5
_UNRANKED_FIT = 0.5
_SCANNED_FIT = 1.0
_CORRECTION_WEIGHT = 0.6
_KINDS = {"prompt": 1.2, "thinking": 0.8, "task": 0.8, "summary": 0.8, "context": 0.3}

# A title made from the first prompt has that message's branch and time, not the session's.
_IS_NAMED = "(summary is not null or instr(first_prompt, substr(title, 1, 12)) is not 1)"
_SESSION_FACTS = (
    f"id, iif({_IS_NAMED}, branch, null), iif({_IS_NAMED}, ended_at, null), "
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
        """If it `may_sample`, only the newer rows are taken of words that match very many."""
        self._may_sample = may_sample
        self.sampled = False
        self._reader = reader
        self._plan = plan
        self._needles = needles
        self._sizes = {source.table: reader.rows(source.size)[0][0] for source in sources}
        self.weights = [self._rarity(needle) for needle in needles]
        self.weight_of = cache(self._weight_of)
        self.every_term = (1 << len(needles)) - 1
        self.capped = False
        self.rows = [match for source in sources for match in self._of(source)]

    def _rarity(self, needle: Needle) -> float:
        """Inverse document frequency, in the form that stays positive in a small archive."""
        if not needle.is_found:
            return 0.0
        rows = sum(len(needle.ids(table)) for table in self._sizes)
        rarity = math.log(1 + (sum(self._sizes.values()) - rows + 0.5) / (rows + 0.5))
        return rarity * (_CORRECTION_WEIGHT if needle.corrected else 1)

    def _weight_of(self, terms: int) -> float:
        return sum(weight for bit, weight in enumerate(self.weights) if terms >> bit & 1)

    def _of(self, source: Source) -> list[Match]:
        groups = self._ids_by_terms(source.table)
        phrase = self._phrase_ids(source, groups.get(self.every_term, set()))
        if self._may_sample and source.table != "sessions":
            self._sample(source.table, groups, phrase)
        literal = self._literal_ids(source, phrase)
        matches: list[Match] = []
        room = FINELY_RANKED[source.table]
        for terms in sorted(groups, key=self.weight_of, reverse=True):
            ids = groups[terms]
            if terms == self.every_term and literal:
                matches += self._fetch(source, literal, terms, len(literal) <= room, literal=True)
                ids -= literal
            room -= len(ids)
            matches += self._fetch(source, ids, terms, one_by_one=room >= 0)
        self._refine(source, matches)
        return matches

    def _ids_by_terms(self, table: str) -> dict[int, set[int]]:
        """The matching rows, grouped by which of the terms they hold."""
        holders = [needle.ids(table) for needle in self._needles]
        if self._plan.all_words:
            return {self.every_term: set.intersection(*holders)}
        ids = set().union(*holders)
        if len(ids) > FINELY_RANKED[table]:
            self.capped = True
            ids = set().union(*(holders[bit] for bit in self._essential_terms()))
        groups = {0: ids}
        for bit, holding in enumerate(holders):
            for terms, group in list(groups.items()):
                if both := group & holding:
                    groups[terms | 1 << bit] = both
                    group -= both
        return {terms: group for terms, group in groups.items() if group}

    def _sample(self, table: str, groups: dict[int, set[int]], phrase: set[int]) -> None:
        """The most promising rows stay, however old, as far as there is room."""
        if sum(map(len, groups.values())) <= _MOST_ROWS[table]:
            return
        self.sampled, room = True, FINELY_RANKED[table]
        groups[self.every_term] = groups.get(self.every_term, set()) - phrase
        crowded = [phrase, *(groups[terms] for terms in sorted(groups, key=self.weight_of)[::-1])]
        while len(crowded[0]) <= room:
            room -= len(crowded.pop(0))
        recent = self._recent(table, crowded)
        for ids in crowded:
            ids &= recent
        groups[self.every_term] |= phrase

    def _recent(self, table: str, groups: list[set[int]]) -> set[int]:
        """The newest rows of the groups: as many as are finely ranked, or a few more."""
        matching, found = set[int]().union(*groups), set[int]()
        step = 1 + self._sizes[table] * FINELY_RANKED[table] // len(matching) // 4
        for offset in range(0, self._sizes[table], step):
            newest = (
                f"select id from {table} order by timestamp desc, id limit {step} offset {offset}"
            )
            found |= matching.intersection(self._reader.column(newest))
            if len(found) >= FINELY_RANKED[table]:
                break
        return found

    def _essential_terms(self) -> Iterator[int]:
        """All but the commonest, which together weigh too little to keep a session in."""
        spare = ENOUGH_OF_THE_QUERY * self.weight_of(self.every_term)
        for weight, bit in sorted((weight, bit) for bit, weight in enumerate(self.weights)):
            spare -= weight
            if spare <= 0 or self._plan.required >> bit & 1:
                yield bit

    def _fetch(
        self, source: Source, ids: set[int], terms: int, one_by_one: bool, literal: bool = False
    ) -> list[Match]:
        """Unless `one_by_one`, the newest row on each branch of a session stands for the rest."""
        bind, table = Parameters(), source.table
        conditions = filters.on_rows(bind, self._plan, table)
        conditions.append(f"{source.id} in {bind.among(sorted(ids))}")
        if table == "sessions":
            if len(conditions) > 1 and self._plan.stage != "1":
                conditions.append(_IS_NAMED)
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
        weight = self.weight_of(terms)
        # Two terms together say more than twice as much as one.
        score = weight * math.sqrt(weight / self.weight_of(self.every_term)) * _UNRANKED_FIT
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
            bm25 = dict(
                self._reader.rows(
                    f"select rowid, -bm25({source.fts}) "
                    f"from {source.fts}({bind(source.expression(*words))}) "
                    f"where +rowid in {bind.among(match.id for match in matches)}"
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

    def _phrase_ids(self, source: Source, complete: set[int]) -> set[int]:
        """Of the rows with every term, those that may hold the whole query or made its commit."""
        plan, bind = self._plan, self._reader.bind
        if not complete or " " not in plan.text:
            made_it = source.table == "tool_calls" and self._needles[0].origins
            return complete.intersection(made_it or ())
        if any(needle.fragment for needle in self._needles):
            return set(complete)
        return complete.intersection(self._reader.column(source.ids_with(bind, plan.text)))

    def _literal_ids(self, source: Source, phrase: set[int]) -> set[int]:
        plan, bind = self._plan, self._reader.bind
        if not phrase or " " not in plan.text:
            return phrase
        return set(
            self._reader.column(
                f"select {source.id} from {source.table} "
                f"where {source.id} in {bind.among(sorted(phrase))} "
                f"and ({source.holds(bind, plan.text, plan.case_sensitive)})"
            )
        )
