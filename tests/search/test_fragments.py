"""Looking a fragment up in the vocabulary finds exactly the rows that reading them all does."""

import sqlite3
from contextlib import closing
from itertools import product
from random import Random

import pytest

from sessionette.db import sql
from sessionette.db.clauses import SqlRunner
from sessionette.db.text_tables import MESSAGES, TOOL_CALLS
from sessionette.search import fragments, stems
from sessionette_ingest.archive.derived.fulltext import TOKENIZER
from transcripts import Claude

# Every ending that Porter's rules name, written out apart from the pieces that the code knows.
SUFFIXES = """sses ies ss s eed ed ing y ly ational tional enci anci izer logi bli abli alli entli
    eli ousli ization ation ator alism iveness fulness ousness aliti iviti biliti ability ibility
    icate ative alize iciti ical ful ness al ance ence er ic able ible ant ement ment ent sion tion
    ou ism ate iti ous ive ize e ll at bl abl iz ency ancy ity ology bly ally""".split()
ROOTS = "deploy map stat generat user run11 tr x rel café İd straße 修改 ไทย e\u0301t".split()
BETWEEN = [*"   _-./(%^*[\n", "", "", "\r\n", "\r", "—", "😀"]


def word(dice):
    text = "".join(dice.choice([str.lower, str.title])(r) for r in dice.choices(ROOTS, k=2))
    for suffix in dice.choices(SUFFIXES, k=dice.randrange(4)):
        text += text[-1] * (dice.random() < 0.1) + suffix
    return text


def sentence(dice):
    return "".join(word(dice) + dice.choice(BETWEEN) for _ in range(6))


def found(connection, text_table, text, case_sensitive=False):
    return fragments.rows(SqlRunner(connection), text_table, text, case_sensitive)


def read_in_full(connection, text_table, text, case_sensitive):
    runner = SqlRunner(connection)
    condition = text_table.holds(runner.bind, text, case_sensitive)
    return set(runner.column(f"select id from {text_table.name} where {condition}"))


def test_a_stem_holds_the_lasting_start_of_every_part_of_its_word():
    dice = Random(0)
    words = ["".join(pieces) for pieces in product(["hop", "generat"], SUFFIXES, ["", "s", "ing"])]
    words += filter(str.isascii, (word(dice).lower() for _ in range(300)))
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute(f"create virtual table t using fts5 (word, tokenize='{TOKENIZER}')")
        connection.execute("create virtual table v using fts5vocab (t, instance)")
        connection.executemany("insert into t values (?)", zip(words))
        pairs = connection.execute("select word, term from v join t on t.rowid = doc").fetchall()
    for whole, stem in pairs:
        for start in range(len(whole)):
            part = whole[start : dice.choice([len(whole), dice.randint(start, len(whole))])]
            assert (stems.lasting_start(part) or "") in stem, (whole, part)


@pytest.mark.parametrize(
    ("part", "lasting"),
    [("deploy", "deplo"), ("usestate", "usest"), ("sercred", "sercr"), ("ization", None)],
)
def test_only_what_could_be_an_ending_is_given_up(part, lasting):
    assert stems.lasting_start(part) == lasting


def test_random_fragments_are_found_in_the_same_rows(app):
    dice, session = Random(0), Claude()
    texts = [sentence(dice) for _ in range(180)]
    for prompt, command, output in zip(texts[::3], texts[1::3], texts[2::3], strict=True):
        session.user(prompt).bash(command, output)
    app.add(session)
    with closing(sql.connect(app.db)) as connection:
        statements = []
        connection.set_trace_callback(statements.append)
        for text in dice.choices(texts, k=600):
            start = dice.randrange(len(text))
            sought = dice.choice([str, str.upper])(text[start : start + dice.randint(1, 20)])
            for arguments in product([MESSAGES, TOOL_CALLS], [sought], [dice.random() < 0.2]):
                assert found(connection, *arguments) == read_in_full(connection, *arguments)
    assert sum("_reworded" in statement for statement in statements) > 200  # took the shortcut


def test_rows_that_came_or_changed_since_the_listing_are_found(app):
    session = Claude().user("start").bash("make", "building")
    for number in range(60):
        session.user(f"step {number}").bash("ls", "a.py")
    app.add(session)
    listed = app.rows("select * from _tool_calls_words")
    (path,) = app.rows("select path from sessions")[0]
    app.add(session.bash("ls", "parseUserBadge"))
    with open(path) as file:
        text = file.read()
    with open(path, "w") as file:
        file.write(text.replace("building", "building loadUserBadge"))
    app.run("ingest")
    assert app.rows("select * from _tool_calls_words") == listed
    with closing(sql.connect(app.db)) as connection:
        assert found(connection, TOOL_CALLS, "serBadg") == {1, 62}
    app.run("check")


@pytest.mark.parametrize(
    "text",
    ["x" * 40_000 + "needleBox", "needleBox\u4e38ing", "needleBox\u4924ing"],
    ids=["past the longest word", "beside another script", "in a character that stemming splits"],
)
def test_a_fragment_of_an_odd_word_is_found(app, text):
    app.add(Claude().user(text))
    with closing(sql.connect(app.db)) as connection:
        assert found(connection, MESSAGES, "edleBox") == {1}
    app.run("check")


def test_a_forgotten_word_leaves_the_vocabulary(app):
    secret = Claude().user("the xylograph")
    app.add(secret, Claude().user("the rest"))
    assert b"xylograph" in app.value("select words from _messages_words")
    app.run("forget", secret.id, "--yes")
    assert app.value("select words from _messages_words").split() == [b"rest", b"the"]
