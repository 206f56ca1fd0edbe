"""Finds the rows that hold a text as written, and reads only those that could hold it."""

import re
import sqlite3
from itertools import islice

import msgspec

from sessionette.db.clauses import SqlRunner, all_of
from sessionette.db.text_tables import TextTable, inner_words
from sessionette.search import stems
from sessionette_ingest.archive.derived.vocabulary import VOCABULARIES, Vocabulary

# The index never splits a run of these, so each lies within one of its words.
_PART = re.compile(r"[A-Za-z0-9]{1,40}")
_MOST_PARTS = 3
_MOST_WORDS = 1000  # looking up more takes about as long as reading every row


def rows(runner: SqlRunner, text_table: TextTable, text: str, case_sensitive: bool) -> set[int]:
    """Return the ids of the table's rows that hold the text."""
    conditions = all_of(
        [_narrowing(runner, text_table, text), text_table.scan(runner.bind, text, case_sensitive)]
    )
    return set(runner.column(f"select {text_table.id} from {text_table.name} where {conditions}"))


def _narrowing(runner: SqlRunner, text_table: TextTable, text: str) -> str | None:
    """Return a condition that keeps at least every row with the text, if the vocabulary has one."""
    vocabulary, connection = VOCABULARIES.get(text_table.name), runner.connection
    # A scan narrows by whole words itself. Across lines, it also reads past a carriage return.
    if vocabulary is None or inner_words(text) or "\n" in text:
        return None
    if not (last := vocabulary.last_listed(connection)):
        return None
    parts = (stems.lasting_start(part.lower()) for part in _PART.findall(text)[:_MOST_PARTS])
    each = (_listed_rows(connection, vocabulary, part) for part in parts if part)
    if not (holders := [ids for ids in each if ids is not None]):
        return None
    return f"""id in (
        select * from {runner.bind.among(sorted(set.intersection(*holders)))}
        union all select id from {vocabulary.changed}
        union all select id from {vocabulary.table} where id > {last})"""


def _listed_rows(
    connection: sqlite3.Connection, vocabulary: Vocabulary, part: str
) -> set[int] | None:
    """Return the rows with a listed word that holds `part`, or None if too many words do."""
    words = list(islice(vocabulary.words_with(connection, part.encode()), _MOST_WORDS + 1))
    if len(words) > _MOST_WORDS:
        return None
    query, ids = f"select json_group_array(doc) from ({vocabulary.rows_with_word})", set[int]()
    for word in words:
        ids.update(msgspec.json.decode(connection.execute(query, [word]).fetchone()[0]))
    return ids
