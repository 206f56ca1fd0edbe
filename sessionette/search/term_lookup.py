"""Decides how each term is looked for, by index or by scan, and finds the rows that hold it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from sessionette.db.clauses import Parameters, SqlRunner, any_of
from sessionette.db.text_tables import TextTable
from sessionette.search import fragments, spelling
from sessionette.search.plan import Plan, Term
from sessionette_ingest import cjk
from sessionette_ingest.archive.derived.fulltext import cjk_table

Ids = dict[str, set[int]]  # row ids, by the name of their table

_HASH = re.compile(r"[0-9a-fA-F]{7,40}")
# Either the stored hash or the one searched for may be the shorter.
_COMMITTING_CALLS = """
    select tool_calls.id from artifacts cross join tool_calls using (session_id, seq)
    where action = 'create' and kind = 'commit' and (instr(value, {0}) = 1 or instr({0}, value) = 1)
        and length(value) >= 7 and value not glob '*[^0-9a-f]*'  -- or else it is a subject
"""


@dataclass
class TermLookup:
    """How one term was looked for, and the ids of the rows in which it was found."""

    term: Term
    word: str | None = None  # looked up in the index, where word forms and accents do not matter
    fragment: str | None = None  # looked for as written, by a scan
    case_sensitive: bool = False
    corrected: bool = False
    share: float = 1.0  # of a word's weight: less for a pair of characters that seems to be none
    indexed: Ids = field(default_factory=dict)
    scanned: Ids = field(default_factory=dict)
    # If the term is a commit's hash, the calls that made the commit.
    origins: set[int] = field(default_factory=set)
    echoes: set[int] = field(default_factory=set)  # calls that do not count, as in the plan
    alternatives: list["TermLookup"] = field(default_factory=list)  # `scanned` has all their rows

    def ids(self, table: str) -> set[int]:
        """Return the ids of the table's rows that hold the term, however they were found."""
        indexed = self.indexed.get(table, set())
        if spaced := self.indexed.get(cjk_table(table)):
            indexed = indexed | spaced
        others = self.scanned.get(table, set()) | (self.origins if table == "tool_calls" else set())
        found = indexed | others if others else indexed
        return found - self.echoes if self.echoes and table == "tool_calls" else found

    @property
    def is_found(self) -> bool:
        return any(map(self.ids, ("sessions", "messages", "tool_calls")))

    @property
    def sought(self) -> str:
        """The text that was actually searched for, after any correction."""
        return self.word or self.fragment or self.term.text

    def condition(self, bind: Parameters, text_table: TextTable) -> str:
        """Return the SQL condition that a row holds the word or the fragment."""
        ways = []
        if self.word:
            ids = " union ".join(table.ids_with(bind, self.word) for table in text_table.indexed)
            ways.append(f"{text_table.id} in ({ids})")
        if self.fragment:
            ways.append(text_table.scan(bind, self.fragment, self.case_sensitive))
        return any_of(ways + [other.condition(bind, text_table) for other in self.alternatives])


def each_alternative(lookups: Sequence[TermLookup]) -> list[TermLookup]:
    """Return the lookups, with each one for `a OR b` replaced by those for `a` and `b`."""
    return [part for lookup in lookups for part in lookup.alternatives or [lookup]]


def absent(lookups: Sequence[TermLookup], plan: Plan) -> list[str]:
    """Return the parts of the query that occur nowhere."""
    missing = [lookup.term.text for lookup in lookups if not lookup.is_found]
    if not plan.splits_cjk:
        return missing
    from sessionette.search import cjk_words  # slow to import

    found = [lookup.term.text for lookup in lookups if lookup.is_found and lookup.share == 1]
    return cjk_words.rejoined(missing, found, plan.text)


def find_all(runner: SqlRunner, text_tables: Sequence[TextTable], plan: Plan) -> list[TermLookup]:
    """Find the rows that hold each of the plan's terms.

    Its Chinese, Japanese and Korean terms are replaced by the words and pairs that are looked for.
    """

    @cache
    def found(term: Term) -> TermLookup:
        return find(runner, text_tables, term, plan, forgiving=not plan.strict)

    if not plan.splits_cjk:
        return list(map(found, plan.terms))
    from sessionette.search import cjk_words  # slow to import

    plan.terms, plan.is_split = plan.split_terms(), True
    terms: list[Term] = []
    for term in plan.terms:
        if term.is_fragment or not cjk.is_run(term.text) or found(term).is_found:
            terms.append(term)
        else:
            terms += map(Term, cjk_words.parts(term.text, lambda part: found(Term(part)).is_found))
    lookups = list(map(found, dict.fromkeys(terms)))
    rows = {n.term.text: sum(len(n.ids(table.name)) for table in text_tables) for n in lookups}
    for lookup in (lookup for lookup in lookups if not lookup.term.quoted):
        lookup.share = cjk_words.share(lookup.term.text, rows, cjk.fold(plan.text))
    lookups = [lookup for lookup in lookups if lookup.is_found or lookup.share == 1] or lookups
    plan.terms = [lookup.term for lookup in lookups]
    return lookups


def find(
    runner: SqlRunner, text_tables: Sequence[TextTable], term: Term, plan: Plan, forgiving: bool
) -> TermLookup:
    """Find the rows that hold a term.

    If `forgiving`, an unquoted term that occurs nowhere is tried as separate words, then without
    its punctuation, or else with its spelling corrected.
    """
    lookup = TermLookup(term, case_sensitive=plan.case_sensitive, echoes=plan.echoes)
    if term.alternatives:
        lookup.alternatives = [
            find(runner, text_tables, other, plan, forgiving) for other in term.alternatives
        ]
        for name, _ in text_tables:
            lookup.scanned[name] = set().union(*(part.ids(name) for part in lookup.alternatives))
        return lookup
    if _HASH.fullmatch(term.text):
        lookup.origins = set(
            runner.column(_COMMITTING_CALLS.format(runner.bind(term.text.lower())))
        )
    as_written = term.is_fragment or plan.case_sensitive
    if not as_written:
        _look_up(runner, text_tables, lookup, term.text)
        if cjk.is_run(term.text):  # the index finds it inside any word, and it has no spelling
            return lookup
    if as_written or plan.stage != "auto" or not lookup.is_found:
        lookup.fragment = term.text
        for text_table in text_tables:
            ids = fragments.rows(runner, text_table, term.text, plan.case_sensitive)
            lookup.scanned[text_table.name] = ids
    if lookup.is_found or not forgiving or term.quoted:
        return lookup
    if term.is_fragment and len(plan.terms) > 1 and not plan.case_sensitive:
        # In a sentence, `cross-browser` is two words.
        _look_up(runner, text_tables, lookup, term.text)
        if lookup.is_found:
            return lookup
    if term.bare not in ("", term.text):
        nearest = find(runner, text_tables, Term(term.bare), plan, forgiving)
        return replace(nearest, term=term, corrected=True) if nearest.is_found else lookup
    if not plan.case_sensitive and (correction := spelling.correct(runner, text_tables, term.text)):
        _look_up(runner, text_tables, lookup, correction)
        lookup.corrected = True
    return lookup


def _look_up(
    runner: SqlRunner, text_tables: Sequence[TextTable], lookup: TermLookup, word: str
) -> None:
    lookup.word = word
    for text_table in text_tables:
        for table in text_table.indexed:
            lookup.indexed[table.name] = set(runner.column(table.ids_with(runner.bind, word)))
