"""Corrects a word that occurs nowhere to one that the index holds."""

import string
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from sessionette.search.clauses import Reader
from sessionette.search.sources import Source

_SHORTEST, _LONGEST = 4, 30
_ENOUGH_ROWS = 200
_MOST_TRIED = 20
_LEAST_LIKENESS = 0.7  # stemming can take a slip a long way from what was typed
MARK = "\x1b"  # for FTS5's highlight(), since stored text never has it


def correct(reader: Reader, sources: Sequence[Source], word: str) -> str | None:
    """The commonest indexed word that is one slip away. What people and agents said comes first."""
    if not (word.isalpha() and _SHORTEST <= len(word) <= _LONGEST):
        return None
    slips = sorted(set(_one_slip_from(word.lower())))
    execute = reader.connection.execute
    for source in sorted(sources, key=lambda source: source.table != "messages"):
        rows = f"select count(*) from (select 1 from {source.fts}(?) limit {_ENOUGH_ROWS})"
        counts = Counter({s: execute(rows, [source.expression(s)]).fetchone()[0] for s in slips})
        for slip, _ in (+counts).most_common(_MOST_TRIED):
            written = _as_written(reader, source, slip)
            if SequenceMatcher(a=word.lower(), b=written).ratio() >= _LEAST_LIKENESS:
                return written
    return None


def _one_slip_from(word: str) -> Iterator[str]:
    letters = set(string.ascii_lowercase + word)
    for cut in range(len(word) + 1):
        start, rest = word[:cut], word[cut:]
        yield start + rest[1:]
        yield start + rest[1:2] + rest[:1] + rest[2:]
        for letter in letters:
            yield start + letter + rest
            yield start + letter + rest[1:]


def _as_written(reader: Reader, source: Source, word: str) -> str:
    """The index holds stems, so `word` may match without being a word itself."""
    (snippet,) = reader.connection.execute(
        f"select snippet({source.fts}, -1, ?1, ?1, '', 8) from {source.fts}(?2) limit 1",
        [MARK, source.expression(word)],
    ).fetchone()
    return "".join(snippet.split(MARK)[1:2]).lower() or word
