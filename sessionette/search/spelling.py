"""Corrects a word that occurs nowhere to one that the index holds."""

import string
from collections import Counter
from collections.abc import Iterator, Sequence

from sessionette.db.clauses import SqlRunner
from sessionette.db.text_tables import TextTable
from sessionette_ingest.archive import ingest_progress

_SHORTEST, _LONGEST = 4, 30
_ENOUGH_ROWS = 200
_MOST_TRIED = 20
_LEAST_LIKENESS = 0.7  # stemming can take a slip a long way from what was typed
MARK = "\x1b"  # for FTS5's highlight(), since stored text never has it


def correct(runner: SqlRunner, text_tables: Sequence[TextTable], word: str) -> str | None:
    """Return the commonest indexed word that is one typing slip from `word`, if there is one.

    Messages are tried before the other tables. During a long ingest nothing is corrected, since
    the word may be in a file that is yet to be read.
    """
    if ingest_progress.current(runner.connection):
        return None
    if not (word.isalpha() and _SHORTEST <= len(word) <= _LONGEST):
        return None
    from difflib import SequenceMatcher  # slow to import

    slips = sorted(set(_one_slip_from(word.lower())))
    execute = runner.connection.execute
    for text_table in sorted(text_tables, key=lambda text_table: text_table.name != "messages"):
        rows = f"select count(*) from (select 1 from {text_table.fts}(?) limit {_ENOUGH_ROWS})"
        counts = Counter(
            {s: execute(rows, [text_table.expression(s)]).fetchone()[0] for s in slips}
        )
        for slip, _ in (+counts).most_common(_MOST_TRIED):
            written = _as_written(runner, text_table, slip)
            if _LEAST_LIKENESS <= SequenceMatcher(a=word.lower(), b=written).ratio() < 1:
                return written
    return None


def _one_slip_from(word: str) -> Iterator[str]:
    """Yield the word with a letter dropped, swapped with the next, added or replaced."""
    letters = set(string.ascii_lowercase + word)
    for cut in range(len(word) + 1):
        start, rest = word[:cut], word[cut:]
        yield start + rest[1:]
        yield start + rest[1:2] + rest[:1] + rest[2:]
        for letter in letters:
            yield start + letter + rest
            yield start + letter + rest[1:]


def _as_written(runner: SqlRunner, text_table: TextTable, word: str) -> str:
    """Return a word, as some text spells it, that `word` matches in the index.

    The index holds stems, so `word` may match without being a word itself.
    """
    (snippet,) = runner.connection.execute(
        f"select snippet({text_table.fts}, -1, ?1, ?1, '', 8) from {text_table.fts}(?2) limit 1",
        [MARK, text_table.expression(word)],
    ).fetchone()
    return "".join(snippet.split(MARK)[1:2]).lower() or word
