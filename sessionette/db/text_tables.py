"""The three tables that hold text, and how a term is looked for in them."""

import re
from typing import NamedTuple

from sessionette.db.clauses import Parameters, all_of, any_of
from sessionette_ingest.archive.derived.fulltext import INDEXES
from sessionette_ingest.archive.derived.tallies import TALLIES

# SQL: whether a session has a summary or a title of its own, and not just its first prompt's start.
IS_NAMED = "(summary is not null or instr(first_prompt, substr(title, 1, 12)) is not 1)"

# With a separator on both sides, a word of a fragment is a whole word in the text too.
_ASCII_SEPARATOR = r"[\x00-/:-@\[-`{-\x7f]"
_INNER_WORD = re.compile(rf"(?<={_ASCII_SEPARATOR})[A-Za-z0-9]+(?={_ASCII_SEPARATOR})")


class TextTable(NamedTuple):
    name: str
    columns: tuple[str, ...]

    @property
    def id(self) -> str:
        return INDEXES[self.name].rowid

    @property
    def fts(self) -> str:
        return INDEXES[self.name].name

    @property
    def size(self) -> str:
        """SQL for the number of its rows."""
        tally = TALLIES.get(self.name)
        return (
            f"select coalesce(sum(n), 0) from {tally.name}"
            if tally
            else f"select count(*) from {self.name}"
        )

    def expression(self, *phrases: str, operator: str = "OR") -> str:
        """For FTS5's MATCH."""
        joined = f" {operator} ".join(map(quote, phrases))
        whole = ", ".join(self.columns) == INDEXES[self.name].columns
        return joined if whole else f"{{{' '.join(self.columns)}}}: ({joined})"

    def ids_with(self, bind: Parameters, *phrases: str, operator: str = "OR") -> str:
        return f"select rowid from {self.fts}({bind(self.expression(*phrases, operator=operator))})"

    def holds(self, bind: Parameters, text: str, case_sensitive: bool) -> str:
        """The condition that a row holds the text as written."""
        if case_sensitive:
            test = f"instr({{}}, {bind(text)})"
        elif all(c.isascii() or c.lower() == c.upper() for c in text):
            escaped = re.sub(r"[%_^]", r"^\g<0>", text)
            test = f"{{}} like {bind(f'%{escaped}%')} escape '^'"
        else:  # LIKE folds the case of ASCII letters only
            test = f"{{}} glob {bind('*' + ''.join(map(_either_case, text)) + '*')}"
        return any_of(map(test.format, self.columns))

    def scan(self, bind: Parameters, text: str, case_sensitive: bool) -> str:
        """As `holds`, but narrowed by the index where that cannot lose a match."""
        inner = _INNER_WORD.findall(text)[:8]
        narrowed = inner and f"{self.id} in ({self.ids_with(bind, *inner, operator='AND')})"
        return all_of([narrowed or None, self.holds(bind, text, case_sensitive)])


SESSIONS = TextTable("sessions", ("title", "first_prompt", "summary", "branch", "terminals"))
MESSAGES = TextTable("messages", ("text",))
TOOL_CALLS = TextTable("tool_calls", ("input_text", "output"))


def quote(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))


def escape_fts(text: str | None) -> str:
    """For Datasette's own search boxes: every word and "quoted phrase", whatever is typed."""
    pieces = re.findall(r'"([^"]+)"|([^\s"]+)', (text or "").replace("\0", " "))
    return " ".join(quote(phrase or word) for phrase, word in pieces) or '""'


def _either_case(character: str) -> str:
    forms = {form for form in (character, character.lower(), character.upper()) if len(form) == 1}
    return f"[{''.join(sorted(forms))}]" if len(forms) > 1 or character in "*?[" else character
