"""The three tables that hold text, and how a term is looked for in them."""

import re
from typing import NamedTuple

from sessionette.db.clauses import Parameters, all_of, any_of
from sessionette_ingest import cjk
from sessionette_ingest.archive.derived.fulltext import INDEXES, cjk_table
from sessionette_ingest.archive.derived.tallies import TALLIES

# SQL: whether a session has a summary or a title of its own, and not just its first prompt's start.
IS_NAMED = "(summary is not null or instr(first_prompt, substr(title, 1, 12)) is not 1)"

# With a separator on both sides, a word of a fragment is a whole word in the text too.
_ASCII_SEPARATOR = r"[\x00-/:-@\[-`{-\x7f]"
_INNER_WORD = re.compile(rf"(?<={_ASCII_SEPARATOR})[A-Za-z0-9]+(?={_ASCII_SEPARATOR})")


class TextTable(NamedTuple):
    """A table with a full-text index, and the columns of it to search."""

    name: str
    columns: tuple[str, ...]

    @property
    def indexed(self) -> tuple["TextTable", "TextTable"]:
        """The tables whose indexes together hold all of this one's words."""
        return self, self.spaced

    @property
    def spaced(self) -> "TextTable":
        """The table with this one's Chinese, Japanese and Korean, under the same ids."""
        return TextTable(cjk_table(self.name), self.columns)

    @property
    def id(self) -> str:
        """The name of the column by which the full-text index refers to a row."""
        return INDEXES[self.name].rowid

    @property
    def fts(self) -> str:
        """The name of the table's full-text index."""
        return INDEXES[self.name].name

    @property
    def size(self) -> str:
        """A query for the number of rows in the table."""
        tally = TALLIES.get(self.name)
        return (
            f"select coalesce(sum(n), 0) from {tally.name}"
            if tally
            else f"select count(*) from {self.name}"
        )

    def expression(self, *phrases: str, operator: str = "OR") -> str:
        """Return an FTS5 MATCH expression for the phrases, limited to the searched columns."""
        written = phrases if cjk_table(self.name) in INDEXES else map(cjk.spaced, phrases)
        joined = f" {operator} ".join(map(quote, written))
        whole = ", ".join(self.columns) == INDEXES[self.name].columns
        return joined if whole else f"{{{' '.join(self.columns)}}}: ({joined})"

    def ids_with(self, bind: Parameters, *phrases: str, operator: str = "OR") -> str:
        """Return a query for the ids of the rows in which the index finds the phrases."""
        return f"select rowid from {self.fts}({bind(self.expression(*phrases, operator=operator))})"

    def holds(self, bind: Parameters, text: str, case_sensitive: bool) -> str:
        """Return the condition that a row holds the text as written, whatever ends its lines."""
        columns = self.columns
        if "\n" in text:
            text = text.replace("\r", "")
            columns = tuple(f"replace({column}, char(13), '')" for column in columns)
        if case_sensitive:
            test = f"instr({{}}, {bind(text)})"
        elif all(c.isascii() or c.lower() == c.upper() for c in text):
            escaped = re.sub(r"[%_^]", r"^\g<0>", text)
            test = f"{{}} like {bind(f'%{escaped}%')} escape '^'"
        else:  # LIKE folds the case of ASCII letters only
            test = f"{{}} glob {bind('*' + ''.join(map(_either_case, text)) + '*')}"
        return any_of(map(test.format, columns))

    def scan(self, bind: Parameters, text: str, case_sensitive: bool) -> str:
        """Return the condition of `holds`, narrowed by the index where that loses no match."""
        inner = inner_words(text)[:8]
        narrowed = inner and f"{self.id} in ({self.ids_with(bind, *inner, operator='AND')})"
        return all_of([narrowed or None, self.holds(bind, text, case_sensitive)])


SESSIONS = TextTable("sessions", ("title", "first_prompt", "summary", "branch", "terminals"))
MESSAGES = TextTable("messages", ("text",))
TOOL_CALLS = TextTable("tool_calls", ("input_text", "output"))


def inner_words(text: str) -> list[str]:
    """Return the words of a fragment that are whole wherever it occurs."""
    return _INNER_WORD.findall(text)


def quote(text: str) -> str:
    """Quote text as an FTS5 phrase."""
    return '"{}"'.format(text.replace('"', '""'))


def escape_fts(text: str | None) -> str:
    """Turn what is typed in Datasette's own search boxes into a valid FTS5 query.

    The query requires every word and "quoted phrase".
    """
    pieces = re.findall(r'"([^"]+)"|([^\s"]+)', (text or "").replace("\0", " "))
    return " ".join(quote(phrase or word) for phrase, word in pieces) or '""'


def _either_case(character: str) -> str:
    """Return a GLOB pattern that matches the character in upper or lower case."""
    forms = {form for form in (character, character.lower(), character.upper()) if len(form) == 1}
    return f"[{''.join(sorted(forms))}]" if len(forms) > 1 or character in "*?[" else character
