"""Sorts the rows that hold a plan's terms into groups, by which of the terms they hold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sessionette.db.clauses import SqlRunner
from sessionette.db.text_tables import TextTable
from sessionette.search import pasted_text
from sessionette.search.plan import Plan
from sessionette.search.term_lookup import TermLookup
from sessionette.search.weights import Weights
from sessionette_ingest import cjk


class Group(NamedTuple):
    """Rows of one table that hold the same terms."""

    ids: set[int]
    terms: int  # a bit for each term
    literal: bool = False  # they hold the query's whole text


class RowGrouper:
    """Groups the matching rows of the whole archive, whatever the filters."""

    def __init__(
        self, runner: SqlRunner, plan: Plan, lookups: Sequence[TermLookup], weights: Weights
    ) -> None:
        self._runner = runner
        self._plan = plan
        self._lookups = lookups
        self._weights = weights

    def groups(self, text_table: TextTable) -> Iterator[Group]:
        """Yield the table's groups of matching rows, those with most of the query first."""
        groups, every_term = self._ids_by_terms(text_table.name), self._weights.every_term
        phrase = self._phrase_ids(text_table, groups.get(every_term, set()))
        literal, plan = self._literal_ids(text_table, phrase), self._plan
        if plan.pasted:
            literal |= {*pasted_text.rows(self._runner, text_table, plan)}
        if literal:
            yield Group(literal, every_term, literal=True)
            groups = {terms: ids - literal for terms, ids in groups.items()}
        for terms in sorted(groups, key=self._weights.of, reverse=True):
            if groups[terms]:
                yield Group(groups[terms], terms)

    def _ids_by_terms(self, table: str) -> dict[int, set[int]]:
        """Return the ids of the matching rows, keyed by a bit mask of the terms they hold."""
        holders = [lookup.ids(table) for lookup in self._lookups]
        if self._plan.all_words:
            return {self._weights.every_term: set.intersection(*holders)}
        groups: dict[int, set[int]] = {}
        for bit, ids in enumerate(holders):
            alone = set(ids)
            for terms, group in list(groups.items()):
                if both := group & alone:
                    groups[terms | 1 << bit] = both
                    group -= both
                    alone -= both
            groups[1 << bit] = alone
        return groups

    def _phrase_ids(self, text_table: TextTable, complete: set[int]) -> set[int]:
        """Return the rows of `complete` that may hold the whole query, or that made its commit.

        `complete` has the rows that hold every term.
        """
        plan, bind = self._plan, self._runner.bind
        if not complete or not plan.is_phrase:
            made_it = text_table.name == "tool_calls" and self._lookups[0].origins
            return complete.intersection(made_it or ())
        if cjk.occurs_in(plan.text) or any(lookup.fragment for lookup in self._lookups):
            return set(complete)
        together = set(self._runner.column(text_table.ids_with(bind, plan.text)))
        # The main index misses a phrase that begins or ends against Chinese, Japanese or Korean.
        together.update(*(n.indexed.get(text_table.spaced.name, ()) for n in self._lookups))
        return complete & together

    def _literal_ids(self, text_table: TextTable, phrase: set[int]) -> set[int]:
        """Narrow `phrase` to the rows that hold a query of several words exactly as written."""
        plan, bind = self._plan, self._runner.bind
        if not phrase or not plan.is_phrase:
            return phrase
        return set(
            self._runner.column(
                f"select {text_table.id} from {text_table.name} "
                f"where {text_table.id} in {bind.among(sorted(phrase))} "
                f"and ({text_table.holds(bind, plan.text, plan.case_sensitive)})"
            )
        )
