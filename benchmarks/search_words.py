"""Chooses queries from the archive's own text, so that each of them finds something.

Words come from an even sample of prompts and replies. They are common, middling or rare by the
share of those messages that hold them, and the words of one query come from one message.
Fragments are the insides of long identifiers in tool calls, a path, and a quoted phrase.
"""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

import click

from sessionette.db import sql

SAMPLED_ROWS = 4000
COMMON, MIDDLING, RARE = 0.1, 0.01, 0.001
MIXES = (
    *([COMMON], [MIDDLING], [RARE], [COMMON, COMMON], [COMMON, MIDDLING], [COMMON, RARE]),
    *([MIDDLING, MIDDLING], [MIDDLING, RARE], [COMMON, MIDDLING, RARE]),
    [COMMON, COMMON, MIDDLING, MIDDLING, RARE],
)
# Five letters leave out nearly all stop words, which search would drop.
WORD = re.compile(r"\b[a-z]{5,14}\b")
IDENTIFIER = re.compile(r"\b[a-z]{3,}(?:[A-Z][a-z]{3,}){1,2}\b")
PATH = re.compile(r"\b[a-z]+/\w+\.[a-z]{2,3}\b")
PHRASE = re.compile(r"\b[a-z]{5,} [a-z]{5,}\b")


class Queries(NamedTuple):
    """Queries for word search, and for the scan that matches inside words."""

    words: list[str]
    fragments: list[str]


def choose(archive: Path) -> Queries:
    """Return queries drawn from the archive's text. The same archive gives the same queries."""
    with closing(sql.connect(archive)) as connection:
        prose = _sample(connection, "messages", "text", "kind in ('prompt', 'reply')")
        output = " ".join(_sample(connection, "tool_calls", "output", "output not null"))
    dice = Random(0)

    def some(pattern: re.Pattern[str], count: int) -> list[str]:
        found = pattern.findall(output) or pattern.findall(" ".join(prose))
        return dice.sample(found, min(count, len(found)))

    fragments = [name[1:-1] for name in some(IDENTIFIER, 3)] + some(PATH, 1)
    return Queries(_words(prose, dice), fragments + [f'"{text}"' for text in some(PHRASE, 1)])


def _sample(connection: sqlite3.Connection, table: str, column: str, condition: str) -> list[str]:
    (last,) = connection.execute(f"select coalesce(max(id), 0) from {table}").fetchone()
    query = f"select id, substr({column}, 1, 3000) from {table} where id >= ? and {condition}"
    starts = range(0, last, last // SAMPLED_ROWS + 1)
    rows = (
        row
        for start in starts
        for row in connection.execute(f"{query} order by id limit 1", [start])
    )
    return list(dict(map(tuple, rows)).values())


def _words(prose: list[str], dice: Random) -> list[str]:
    """Return a query for each of `MIXES`, from the sampled message whose words fit it best."""
    messages = [sorted(set(WORD.findall(text))) for text in prose]
    holders = Counter(word for message in messages for word in message)

    def miss(word: str, share: float) -> float:
        ratio = holders[word] / len(messages) / share
        return max(ratio, 1 / ratio)

    def fit(message: list[str], mix: list[float]) -> tuple[float, str]:
        chosen: dict[str, float] = {}
        for share in mix:
            distance, word = min((miss(w, share), w) for w in message if w not in chosen)
            chosen[word] = distance
        return sum(chosen.values()), " ".join(chosen)

    wordy = [message for message in messages if len(message) >= max(map(len, MIXES))]
    if not wordy:
        raise click.ClickException("The transcripts have too little prose to choose queries from.")
    return [min(fit(message, mix) for message in dice.choices(wordy, k=40))[1] for mix in MIXES]
