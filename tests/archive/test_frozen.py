"""An archive of any released format opens, whole, in this release."""

import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest

import freeze_archive
from harness import TOKENS, Sessionette, thaw
from sessionette import extras
from sessionette_ingest.archive import schema
from transcripts import Claude

PUBLIC = "select name from pragma_table_list where type = 'table' and name glob '[a-z]*' "
PUBLIC += "and name not glob 'sqlite_*'"
CHECKSUMS = {
    "001_initial.sql": "16c29e53ce6f3e16",
    "format-1.sql": "0db6eae2cb9ac5c7",
    "002_originals.sql": "c8a93a250c089669",
    "format-2.sql": "ee49fa222b582a3b",
}


@pytest.fixture(params=range(1, schema.VERSION + 1), ids="format-{}".format)
def old(request, home):
    return thaw(request.param, home)


def test_the_current_format_is_frozen_and_was_not_edited(app, home):
    """A change needs a new migration, and then `python scripts/freeze_archive.py`."""
    app.add(Claude().user("go"))
    definitions = "select name, sql from sqlite_master where name not glob 'sqlite_*' order by 1"
    frozen = thaw(schema.VERSION, home)
    assert app.rows(definitions) == frozen.rows(definitions)


def test_no_released_migration_or_archive_was_edited():
    files = [*schema.STEPS, *Path(__file__).with_name("frozen").iterdir()]
    checksums = {
        path.name: sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]
        for path in files
    }
    assert checksums.items() >= CHECKSUMS.items()


@pytest.mark.skipif(not extras.is_installed("share"), reason="it redacts")
def test_the_script_that_freezes_a_format_works(home):
    assert Sessionette(home, freeze_archive.build(home)).json("check")["ok"]


def test_every_row_and_column_survives(old):
    columns = "select group_concat(name) from pragma_table_info(?)"
    queries = [
        f"select {old.value(columns, table)} from {table}"
        for table in (*old.column(PUBLIC), "_forgotten")
    ]
    before = [set(old.rows(query)) for query in queries]
    assert all(before)
    assert old.json("check")["ok"]
    old.run("maintain", "--vacuum")
    assert [set(old.rows(query)) for query in queries] == before
    assert old.value("pragma user_version") == schema.VERSION


def test_it_can_be_searched_read_and_added_to(old):
    tokens, count = old.tokens(), old.value("select count(*) from sessions")
    for session_id, text in old.rows("select session_id, text from messages where kind = 'prompt'"):
        hits = old.json("search", "--exact", "-n", "0", "--session", session_id, "--", text)
        assert hits["total"] == 1
    for session_id, entries in old.rows("select id, message_count + tool_call_count from sessions"):
        assert len(old.json("show", session_id)["entries"]) == entries
    overview = old.json("stats")["overview"]
    assert tuple(overview[name] for name in TOKENS.split(", ")) == tokens
    old.add(Claude().user("something new"))
    assert old.value("select count(*) from sessions") == count + 1
    assert old.json("check")["ok"]


def test_it_can_be_merged(app, old):
    before = old.db.read_bytes()
    app.run("merge", old.db)
    assert old.db.read_bytes() == before
    for query in ("select id, title, host from sessions", "select key, text from messages"):
        assert set(app.rows(query)) == set(old.rows(query))
    assert app.tokens() == old.tokens()


@pytest.mark.parametrize(("name", "is_kept"), [("Euler", False), ("/root/helper", True)])
def test_an_upgrade_takes_back_a_nickname_as_a_title(home, name, is_kept):
    old = thaw(1, home)
    session_id = old.value("select min(id) from sessions where source = 'codex'")
    with closing(sqlite3.connect(old.db)) as connection, connection:
        connection.execute(
            "insert into _annotations values (?, 'title', 'header', 99, ?, null, 0, 2)",
            [session_id, name],
        )
    assert old.json("check")["ok"]
    assert (old.value("select title from sessions where id = ?", session_id) == name) == is_kept
