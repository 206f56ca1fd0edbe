"""Chooses which of the rows that hold a plan's terms to score, and how precisely."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sessionette.db.clauses import SqlRunner
from sessionette.db.text_tables import TextTable
from sessionette.search import pasted_text
from sessionette.search.plan import Plan
from sessionette.search.term_lookup import TermLookup
from sessionette.search.weights import Weights

# A row costs 10 µs to fetch and rank, so only this many of the most promising are ranked finely.
FINELY_RANKED = {"sessions": 2000, "messages": 2000, "tool_calls": 600}
_MOST_ROWS = {"messages": 6000, "tool_calls": 4000}  # beyond this, a quick search takes a sample


class Group(NamedTuple):
    """Rows of one table that hold the same terms."""

    ids: set[int]
    terms: int  # a bit for each term
    one_by_one: bool  # if not, the newest row on each branch of a session stands for the rest
    literal: bool = False  # they hold the query's whole text


class RowSelector:
    """Sorts a table's matching rows into groups, by the terms that they hold.

    It sets `capped` if there were too many rows to rank finely, and `sampled` if it skipped old
    ones.
    """

    def __init__(
        self,
        runner: SqlRunner,
        plan: Plan,
        lookups: Sequence[TermLookup],
        weights: Weights,
        sizes: dict[str, int],
        may_sample: bool,
    ) -> None:
        """With `may_sample`, take only the newer rows of words that match very many."""
        self._runner = runner
        self._plan = plan
        self._lookups = lookups
        self._weights = weights
        self._every_term = weights.every_term
        self._sizes = sizes
        self._may_sample = may_sample
        self.capped = self.sampled = False

    def groups(self, text_table: TextTable) -> Iterator[Group]:
        """Yield the table's groups of matching rows, the most promising first."""
        groups = self._ids_by_terms(text_table.name)
        phrase = self._phrase_ids(text_table, groups.get(self._every_term, set()))
        if self._may_sample and text_table.name in _MOST_ROWS:
            self._sample(text_table.name, groups, phrase)
        literal = self._literal_ids(text_table, phrase)
        if pasted := self._plan.pasted:
            literal |= {
                *pasted_text.rows(self._runner, text_table, pasted, self._plan.case_sensitive)
            }
        if literal:
            groups = {self._every_term: set()} | groups
            groups = {terms: ids - literal for terms, ids in groups.items()}
        room = FINELY_RANKED[text_table.name]
        for terms in self._weightiest_first(groups):
            ids = groups[terms]
            if terms == self._every_term and literal:
                yield Group(literal, terms, one_by_one=len(literal) <= room, literal=True)
            room -= len(ids)
            yield Group(ids, terms, one_by_one=room >= 0)

    def _weightiest_first(self, groups: dict[int, set[int]]) -> list[int]:
        return sorted(groups, key=self._weights.of, reverse=True)

    def _ids_by_terms(self, table: str) -> dict[int, set[int]]:
        """Return the ids of the matching rows, keyed by a bit mask of the terms they hold."""
        holders = [lookup.ids(table) for lookup in self._lookups]
        if self._plan.all_words:
            return {self._every_term: set.intersection(*holders)}
        most, bits = FINELY_RANKED[table], range(len(holders))
        essential = set(bits)
        if max(map(len, holders)) > most or len(set().union(*holders)) > most:
            self.capped, essential = True, set(self._essential_terms())
        groups: dict[int, set[int]] = {}
        for bit in sorted(bits, key=lambda bit: bit not in essential):
            alone = set(holders[bit]) if bit in essential else set()
            for terms, group in list(groups.items()):
                if both := group & holders[bit]:
                    groups[terms | 1 << bit] = both
                    group -= both
                    alone -= both
            groups[1 << bit] = alone
        return {terms: group for terms, group in groups.items() if group}

    def _sample(self, table: str, groups: dict[int, set[int]], phrase: set[int]) -> None:
        """Drop older rows from `groups` and `phrase` if there are too many.

        The most promising rows stay, however old, as far as there is room.
        """
        if sum(map(len, groups.values())) <= _MOST_ROWS[table]:
            return
        self.sampled, room = True, FINELY_RANKED[table]
        groups[self._every_term] = groups.get(self._every_term, set()) - phrase
        crowded = [phrase, *(groups[terms] for terms in self._weightiest_first(groups))]
        while len(crowded[0]) <= room:
            room -= len(crowded.pop(0))
        recent = self._recent(table, crowded)
        for ids in crowded:
            ids &= recent
        groups[self._every_term] |= phrase

    def _recent(self, table: str, groups: list[set[int]]) -> set[int]:
        """Return the newest rows of the groups: as many as are finely ranked, or a few more."""
        found = set[int]()
        step = 1 + self._sizes[table] * FINELY_RANKED[table] // sum(map(len, groups)) // 4
        for offset in range(0, self._sizes[table], step):
            newest = (
                f"select id from {table} order by timestamp desc, id limit {step} offset {offset}"
            )
            some = set(self._runner.column(newest))
            found.update(*(some & group for group in groups))
            if len(found) >= FINELY_RANKED[table]:
                break
        return found

    def _essential_terms(self) -> Iterator[int]:
        """Yield the position of each term that is required, or rare enough to matter.

        That leaves out the commonest terms, which together weigh too little to keep a session in.
        """
        spare = self._weights.enough
        for weight, bit in sorted((weight, bit) for bit, weight in enumerate(self._weights.each)):
            spare -= weight
            if spare <= 0 or self._plan.required >> bit & 1:
                yield bit

    def _phrase_ids(self, text_table: TextTable, complete: set[int]) -> set[int]:
        """Return the rows of `complete` that may hold the whole query, or that made its commit.

        `complete` has the rows that hold every term.
        """
        plan, bind = self._plan, self._runner.bind
        if not complete or " " not in plan.text:
            made_it = text_table.name == "tool_calls" and self._lookups[0].origins
            return complete.intersection(made_it or ())
        if any(lookup.fragment for lookup in self._lookups):
            return set(complete)
        return complete.intersection(self._runner.column(text_table.ids_with(bind, plan.text)))

    def _literal_ids(self, text_table: TextTable, phrase: set[int]) -> set[int]:
        """Narrow `phrase` to the rows that hold a query of several words exactly as written."""
        plan, bind = self._plan, self._runner.bind
        if not phrase or " " not in plan.text:
            return phrase
        return set(
            self._runner.column(
                f"select {text_table.id} from {text_table.name} "
                f"where {text_table.id} in {bind.among(sorted(phrase))} "
                f"and ({text_table.holds(bind, plan.text, plan.case_sensitive)})"
            )
        )
