"""Derived data follows the rows through every change, and an upgrade mends and extends it."""

import json
import shutil

import pytest

from harness import thaw
from sessionette_ingest.archive import schema
from sessionette_ingest.archive.derived import fulltext, registry
from transcripts import START, Claude


def queued(session, text):
    return session.raw(
        type="queue-operation", operation="enqueue", content=text, timestamp=session.tick()
    )


def test_a_transcript_that_replaces_its_recalled_prompt_is_indexed(app):
    early, late = Claude().user("alpha"), Claude().user("bravo").reply("charlie").user("delta")
    typed = {"timestamp": START.timestamp() * 1000, "project": "/code/api"}
    lines = [typed | {"display": "alpha"}, typed | {"display": "bravo", "sessionId": late.id}]
    early.save(app.home)
    (app.home / ".claude/history.jsonl").write_text("".join(json.dumps(x) + "\n" for x in lines))
    app.ingest()
    app.add(late)
    app.run("check")
    for word in ("bravo", "charlie", "delta"):
        assert app.json("search", word)["total"] == 1


def test_rows_that_take_the_ids_of_forgotten_ones_are_indexed_and_counted(app):
    kept, doomed, waiting = Claude().user("alpha"), Claude().user("b").reply("c"), Claude()
    app.add(kept)
    app.add(doomed)
    app.add(queued(waiting, "delta"))
    app.run("forget", doomed.id, "--yes")
    app.add(waiting.user("delta").reply("echo").user("foxtrot").reply("golf"))
    app.run("check")
    assert app.json("query", "overview")[0]["messages"] == 5
    assert app.json("search", "echo")["total"] == 1
    app.run("forget", waiting.id, "--yes")
    assert b"foxtrot" not in app.db.read_bytes()


def test_an_upgrade_mends_indexes_and_tallies_that_missed_rows(home):
    old = thaw(1, home)
    row_id, text = old.rows("select id, text from messages where kind = 'prompt'")[0]
    old.rows(
        "insert into messages_fts (messages_fts, rowid, text) values ('delete', ?, ?)", row_id, text
    )
    old.rows("update _messages_tally set n = n - 1")
    assert "Upgrading" in old.run("check").stderr
    assert old.json("query", "overview")[0]["messages"] == old.value(
        "select count(*) from messages"
    )
    assert "Upgrading" not in old.run("check").stderr


@pytest.fixture
def next_format(tmp_path, monkeypatch):
    """Makes a later format of some SQL, in which `remarks` has a search index."""

    def add(script):
        step = tmp_path / "099_remarks.sql"
        step.write_text(script)
        monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, step])
        monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
        index = fulltext.SearchIndex("remarks", "id", "text")
        monkeypatch.setattr(registry, "DERIVED", [*registry.DERIVED, index])

    return add


REMARKS = """
    create table remarks (id integer primary key, text text);
    insert into remarks select id, text from messages;
"""


def test_a_migration_can_add_a_table_with_an_index_and_fill_it(app, home, next_format):
    old = thaw(1, home)
    next_format(REMARKS)
    app.add(Claude().user("a new archive passes through every step too"))
    old.run("check")
    assert old.value("select count(*) from remarks") == old.value("select count(*) from messages")
    matches = "select rowid from {}_fts('the') order by 1"
    assert old.column(matches.format("remarks")) == old.column(matches.format("messages")) != []


def test_a_migration_that_fails_changes_nothing(home, next_format):
    old = thaw(1, home)
    before = old.content(), old.rows("select * from sqlite_master")
    next_format(f"{REMARKS} insert into remarks values (1, 'a duplicate key');")
    old.run("list", code=1)
    assert (old.content(), old.rows("select * from sqlite_master")) == before
    assert old.value("pragma user_version") == 1


def test_a_row_that_is_not_utf8_stops_nothing(app):
    session = Claude().user("hello").bash("make test", "output")
    app.add(session)
    shutil.rmtree(app.home / ".claude")
    app.rows("update messages set text = cast(x'6e6565646c6520ff' as text)")
    app.rows(
        "update tool_calls set command = cast(x'6c7320ff' as text), output = cast(x'fe' as text)"
    )
    app.run("maintain", "--reindex")
    app.run("check")
    assert app.value("select program from tool_calls") == "ls"
    assert "needle \ufffd" in app.run("search", "needle").stdout
    assert "needle \ufffd" in app.run("show", session.id).stdout


def test_artifacts_follow_their_session_to_another_folder(app):
    session = Claude().user("see out/report.csv")
    app.add(session)
    app.add(session.raw(type="relocated", relocatedCwd="/code/web"))
    assert app.column("select value from artifacts") == ["/code/web/out/report.csv"]
    app.run("check")
