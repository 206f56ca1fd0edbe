"""Decides how each term is looked for, by index or by scan, and finds the rows that hold it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sessionette.search import spelling
from sessionette.search.clauses import Parameters, Reader, any_of
from sessionette.search.plan import Plan, Term
from sessionette.search.sources import Source

Ids = dict[str, set[int]]  # by table

_HASH = re.compile(r"[0-9a-fA-F]{7,40}")
# Either the stored hash or the one searched for may be the shorter.
_COMMITTING_CALLS = """
    select tool_calls.id from artifacts cross join tool_calls using (session_id, seq)
    where action = 'create' and kind = 'commit' and (instr(value, {0}) = 1 or instr({0}, value) = 1)
"""


@dataclass
class Needle:
    term: Term
    word: str | None = None  # looked up in the index, where word forms and accents do not matter
    fragment: str | None = None  # scanned for
    case_sensitive: bool = False
    corrected: bool = False
    indexed: Ids = field(default_factory=dict)
    scanned: Ids = field(default_factory=dict)
    origins: set[int] = field(
        default_factory=set
    )  # if it is a commit's hash, the calls that made it

    def ids(self, table: str) -> set[int]:
        indexed = self.indexed.get(table, set())
        others = self.scanned.get(table, set()) | (self.origins if table == "tool_calls" else set())
        return indexed | others if others else indexed

    @property
    def is_found(self) -> bool:
        return any([*self.indexed.values(), *self.scanned.values(), self.origins])

    @property
    def sought(self) -> str:
        return self.word or self.fragment or self.term.text

    def condition(self, bind: Parameters, source: Source) -> str:
        ways = [f"{source.id} in ({source.ids_with(bind, self.word)})"] if self.word else []
        if self.fragment:
            ways.append(source.scan(bind, self.fragment, self.case_sensitive))
        return any_of(ways)


def find(
    reader: Reader, sources: Sequence[Source], term: Term, plan: Plan, forgiving: bool
) -> Needle:
    """If `forgiving`, a term that occurs nowhere gives way to the nearest thing that does."""
    needle = Needle(term, case_sensitive=plan.case_sensitive)
    if _HASH.fullmatch(term.text):
        needle.origins = set(
            reader.column(_COMMITTING_CALLS.format(reader.bind(term.text.lower())))
        )
    as_written = term.is_fragment or plan.case_sensitive
    if not as_written:
        _look_up(reader, sources, needle, term.text)
    if as_written or plan.stage != "auto" or not needle.is_found:
        needle.fragment = term.text
        for source in sources:
            scan = source.scan(reader.bind, term.text, plan.case_sensitive)
            ids = reader.column(f"select {source.id} from {source.table} where {scan}")
            needle.scanned[source.table] = set(ids)
    if needle.is_found or not forgiving or term.quoted:
        return needle
    if term.is_fragment and len(plan.terms) > 1 and not plan.case_sensitive:
        _look_up(reader, sources, needle, term.text)  # in a sentence, `cross-browser` is two words
        if needle.is_found:
            return needle
    if term.bare not in ("", term.text):
        nearest = find(reader, sources, Term(term.bare), plan, forgiving)
        return replace(nearest, term=term, corrected=True) if nearest.is_found else needle
    if not plan.case_sensitive and (correction := spelling.correct(reader, sources, term.text)):
        _look_up(reader, sources, needle, correction)
        needle.corrected = True
    return needle


def _look_up(reader: Reader, sources: Sequence[Source], needle: Needle, word: str) -> None:
    needle.word = word
    for source in sources:
        needle.indexed[source.table] = set(reader.column(source.ids_with(reader.bind, word)))
