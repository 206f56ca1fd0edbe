"""Finds the rows that hold a text as it was typed, however its spaces and lines are broken."""

import re
from collections.abc import Iterator

from sessionette.db.clauses import Parameters, SqlRunner, all_of
from sessionette.db.text_tables import TextTable
from sessionette.search.plan import Plan

# A selection may begin or end inside a word, but the words between are whole, and in the index.
_WHOLE_WORDS = re.compile(r"(?<=[\s!-/:-@\[-`{-~])[A-Za-z0-9][\s!-~]*(?=[\s!-/:-@\[-`{-~])")
_WORD = re.compile(r"[A-Za-z0-9]+")
_FEWEST_WORDS, _MOST_WORDS = 2, 16  # in the phrase that the index is asked for
_LONGEST_PIECE = 200


def rows(runner: SqlRunner, text_table: TextTable, plan: Plan) -> Iterator[int]:
    """Yield the id of each row of the table that holds the plan's whole query."""
    text, case_sensitive = plan.query, plan.case_sensitive

    def flattened(value: str) -> str:
        return " ".join((value if case_sensitive else value.lower()).split())

    bind, sought = Parameters(), flattened(text)
    longest_piece = max(text.split(), key=len)[:_LONGEST_PIECE]
    phrase = _telling_phrase(text)
    conditions = [
        phrase and f"{text_table.id} in ({text_table.ids_with(bind, phrase)})",
        text_table.holds(bind, longest_piece, case_sensitive),
        f"id not in {bind.among(plan.echoes)}" if text_table.name == "tool_calls" else None,
    ]
    for row_id, *values in runner.connection.execute(
        f"select {text_table.id}, {', '.join(text_table.columns)} from {text_table.name} "
        f"where {all_of(conditions)}",
        bind,
    ):
        if any(sought in flattened(value) for value in values if value):
            yield row_id


def _telling_phrase(text: str) -> str | None:
    """Return a run of the text's words by which the index can narrow the rows, if there is one."""
    words = max(map(_WORD.findall, _WHOLE_WORDS.findall(text)), key=len, default=[])
    if len(words) < _FEWEST_WORDS and text.isascii():
        words = _WORD.findall(text)  # so short a text counts only as whole words
    return " ".join(words[:_MOST_WORDS]) or None
