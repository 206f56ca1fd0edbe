"""What a search will look for, after its text and options have been understood."""

import re
import unicodedata
from typing import Any

from msgspec import Struct

from sessionette.dates import Window
from sessionette.db.conditions import Criteria
from sessionette.db.text_tables import MESSAGES, SESSIONS, TOOL_CALLS, TextTable
from sessionette.formatting import window_text
from sessionette.search.options import Mode, Stage
from sessionette_ingest import cjk

# Scripts written without spaces, in which the index takes a whole sentence for one word.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_BEYOND_THE_INDEX = re.compile(rf"[a-z][A-Z]|[A-Z]{{2}}[a-z]{{2}}|[^\w\u0300-\u036f]|[_{UNSPACED}]")
_WORD = r"(?!\S*[a-z][A-Z])(?![a-f]{7,}$)(?:[^\W\d_]|')+"
_MOST_SPLIT_TERMS = 60
_BEFORE_A_WORD = "`*([{<\"'“‘"
_AFTER_A_WORD = "`*()]}>\"'”’,.;:!?…"


class Term(Struct, frozen=True):
    """A word, identifier or quoted phrase to search for."""

    text: str
    quoted: bool = False  # and therefore required
    alternatives: tuple["Term", ...] = ()  # if it stands for several that OR joins

    @classmethod
    def either(cls, terms: list["Term"]) -> "Term":
        """Return a term that any of these satisfies. It is required if one of them is quoted."""
        if len(terms) == 1:
            return terms[0]
        text = " OR ".join(term.text for term in terms)
        return cls(text, any(term.quoted for term in terms), tuple(terms))

    @property
    def is_fragment(self) -> bool:
        """Whether it is matched as written, by a scan, and not as a word."""
        is_beyond = _BEYOND_THE_INDEX.search(self.text) and not cjk.is_run(self.text)
        return self.quoted or bool(is_beyond)

    @property
    def bare(self) -> str:
        """The text without surrounding quotes, brackets and stops. `C++` and `.env` stay whole."""
        return re.sub("['’]s$", "", self.text.lstrip(_BEFORE_A_WORD).rstrip(_AFTER_A_WORD))


def _skeleton(text: str) -> str:
    """Remove non-ASCII marks, joiners and punctuation, so that prose is not taken for code."""
    return "".join(c for c in text if c.isascii() or unicodedata.category(c)[0] not in "MCP")


class Plan(Criteria, kw_only=True):
    """A parsed query: its terms, its filters and how to match them."""

    query: str = ""
    text: str = ""  # the query without its filters, dates and exclusions
    terms: list[Term] = []
    excluded_terms: list[Term] = []
    stage: Stage = "auto"
    mode: Mode = "text"
    case_sensitive: bool = False
    all_words: bool = False
    strict: bool = False  # a session must hold every term as typed, and none that does is cut
    is_split: bool = False  # its terms are those of `split_terms` already
    reference: str | None = None  # the commit, pull request or line that the text is found to name
    date_phrase: str | None = None  # the words that gave the window
    strict_window: Window = Window()  # what `since` and `until` alone allow
    # These are for `readings`, which holds the query against the archive.
    echoes: set[int] = set()  # the calls that made this very search, and so are no match for it
    pasted: str | None = None  # the whole input, if the rows that hold it are to come first
    as_text: "Plan | None" = None  # the reading in which nothing is a filter, date or operator
    unfiltered: "Plan | None" = None  # the query without the filters that were given beside it
    refusal: str | None = None  # why the input is no valid query, so that it can only be text
    fault: str | None = None  # the same, once it is read as text although the archive lacks it
    other_reading: str | None = None  # what it would mean as a query, if it was read as text
    outside: str | None = None  # the date phrase that was set aside, for lack of a good match

    @property
    def required(self) -> int:
        """A bit mask of the terms that a session must hold."""
        return sum(1 << bit for bit, term in enumerate(self.terms) if term.quoted or self.strict)

    @property
    def is_phrase(self) -> bool:
        """Whether the text is more than one word, so that rows which hold it whole come first."""
        return " " in self.text or (cjk.occurs_in(self.text) and self.terms != [Term(self.text)])

    @property
    def splits_cjk(self) -> bool:
        """Whether there is Chinese, Japanese or Korean that need not be matched as typed."""
        as_typed = self.strict or self.case_sensitive or self.all_words
        return cjk.occurs_in(self.text) and not as_typed

    def split_terms(self) -> list[Term]:
        """Return the terms, with Chinese, Japanese and Korean as words and pairs of characters."""
        if self.is_split or not self.splits_cjk:
            return self.terms
        from sessionette.search import cjk_words  # slow to import

        terms: list[Term] = []
        for term in self.terms:
            if term.quoted or term.alternatives or not cjk.occurs_in(term.text):
                terms.append(term)
                continue
            for text, quoted in cjk_words.split(term.text, self.text):
                terms.append(Term(text if quoted else Term(text).bare or text, quoted))
        distinct = list(dict.fromkeys(terms))
        kept = distinct[:_MOST_SPLIT_TERMS] + [t for t in distinct[_MOST_SPLIT_TERMS:] if t.quoted]
        return kept or self.terms

    @property
    def meaning_bit(self) -> int:
        """The bit, after those of the terms, that stands for a match by meaning."""
        return 1 << len(self.terms)

    @property
    def looks_literal(self) -> bool:
        """Whether the query asks for exact text, so that matches by meaning are unwanted.

        Someone who types an identifier, a path or a quotation wants that, and nothing like it.
        """
        if self.required or self.case_sensitive or self.all_words or self.stage == "1":
            return True
        prose = re.compile(rf"{_WORD}(?:-{_WORD})*" if len(self.terms) > 1 else _WORD)
        code = [term for term in self.terms if not prose.fullmatch(_skeleton(term.text))]
        return 2 * len(code) >= len(self.terms)

    @property
    def wants_meaning(self) -> bool:
        if self.mode == "text" or not self.terms:
            return False
        return self.mode == "vector" or not self.looks_literal

    def settle_mode(self, has_vectors: bool) -> None:
        """Resolve the `auto` mode, and fall back to `text` if meaning would not help."""
        if self.mode == "auto":
            self.mode = "hybrid" if has_vectors else "text"
        if not self.wants_meaning:
            self.mode = "text"

    def described(self) -> list[tuple[str, str]]:
        """Describe how the query was understood, as (heading, text) pairs."""
        single = [term for term in self.terms if not term.alternatives]
        terms = {
            "Words": [term for term in single if not term.is_fragment],
            "As written": [term for term in single if term.is_fragment and not term.quoted],
            "Either": [term for term in self.terms if term.alternatives and not term.quoted],
            "Required": [term for term in self.terms if term.quoted],
            "Without": self.excluded_terms,
        }
        pairs = [(name, ", ".join(term.text for term in terms[name])) for name in terms]
        for name, filters in (("Filter", self.filters), ("Not", self.excluded_filters)):
            pairs += [(name, f"{key}: {' or '.join(values)}") for key, values in filters.items()]
        return [pair for pair in [*pairs, ("Time", window_text(self.window))] if pair[1]]

    def as_json(self) -> dict[str, Any]:
        return {
            "terms": [term.text for term in self.terms],
            "required": [term.text for term in self.terms if term.quoted or self.all_words],
            "fragments": [t.text for t in self.terms if t.is_fragment or self.stage == "2"],
            "excluded_terms": [term.text for term in self.excluded_terms],
            "filters": self.filters,
            "excluded_filters": self.excluded_filters,
            "since": self.window.since,
            "until": self.window.until,
            "reference": self.reference,
            "other_reading": self.other_reading,
            "fault": self.fault,
            "outside": self.outside,
            "mode": self.mode,
            "stage": 1 if self.stage == "1" else 2,
        }


def searched_tables(plan: Plan) -> list[TextTable]:
    """List the tables, each with the columns, that the plan lets a term be found in."""
    if plan.stage == "1":
        return [SESSIONS]
    wanted, unwanted = plan.filters.get("in"), plan.excluded_filters.get("in", ())

    def is_open(place: str) -> bool:
        return (wanted is None or place in wanted) and place not in unwanted

    titles = SESSIONS if is_open("prompt") else SESSIONS._replace(columns=("title", "summary"))
    sides = {"input": "input_text", "output": "output"}
    calls = TOOL_CALLS._replace(columns=tuple(sides[side] for side in sides if is_open(side)))
    any_kind = wanted is None or set(wanted) - {"title", *sides}
    chosen = {titles: is_open("title"), MESSAGES: any_kind, calls: calls.columns}
    return [text_table for text_table, is_chosen in chosen.items() if is_chosen]
