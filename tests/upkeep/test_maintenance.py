"""status, check and maintain."""

import shutil

import pytest

from harness import Sessionette
from sessionette.demo import generate
from transcripts import Claude


def test_status_says_what_is_missing_stale_gone_and_unread(app):
    assert "none yet" in app.run("status").stdout
    stale, gone = Claude().user("a"), Claude().user("b").raw(type="novelty").save(app.home)
    broken = Claude().user("c").save(app.home)
    broken.write_bytes(broken.read_bytes() + b"junk\n")
    app.add(stale)
    assert "Up to date" in app.run("status").stdout
    gone.unlink()
    paths = {
        "stale": stale.user("more").save(app.home),
        "missing": Claude().user("d").save(app.home),
    }
    status = app.json("status")
    for state, path in (paths | {"gone": gone}).items():
        assert status[state] == [str(path)]
        assert str(path) in app.run("status").stdout
    assert [(file["path"], file["bad_lines"]) for file in status["problems"]] == [(str(broken), 1)]
    assert status["unknown_types"] == [{"source": "claude", "type": "novelty", "count": 1}]
    assert [(s["agent"], s["files"]) for s in status["stores"] if s["found"]] == [
        ("Claude Code", 3)
    ]


@pytest.mark.parametrize(
    ("damage", "found_by"),
    [
        ("update sessions set message_count = 0", "rollups"),
        ("delete from _session_tools", "rollups"),
        ("update tool_calls set prompt_id = null", "rollups"),
        ("delete from artifacts", "rollups"),
        ("update tool_calls set program = 'other'", "rollups"),
        ("update _usage_tally set n = n + 1", "rollups"),
        ("delete from workspaces", "foreign_keys"),
        ("insert into messages_fts (messages_fts) values ('delete-all')", "fulltext"),
        ("drop table tool_calls_fts", "fulltext"),
        ("insert into _messages_cjk values (1, '多 余')", "fulltext"),
        ("drop table _messages_cjk_fts", "fulltext"),
        ("delete from _messages_words", "fulltext"),
    ],
)
def test_check_finds_damage_and_reindex_mends_it_without_transcripts(app, damage, found_by):
    generate(app.home, sessions=3, sources=["claude"])
    app.ingest()
    shutil.rmtree(app.home / ".claude")
    sound = app.content()
    app.rows(damage)
    for _ in range(2):  # checking mends nothing
        assert f'"{found_by}": []' not in app.run("check", "--json", code=1).stdout
    assert "--reindex" in app.run("check", code=1).stderr
    app.rows("delete from artifacts")
    app.rows("update tool_calls set program = null")
    app.run("maintain", "--reindex")
    assert app.json("check")["ok"]
    assert app.content() == sound


def test_check_finds_a_damaged_page(app):
    app.add(Claude().user("hello"))
    page = app.value("select rootpage from sqlite_master where name = 'messages'")
    with app.db.open("r+b") as file:
        file.seek((page - 1) * app.value("pragma page_size"))
        file.write(b"\xff" * 100)
    for command in (["check"], ["maintain", "--reindex"]):
        assert "restore a backup" in app.run(*command, code=1).stderr


def test_a_missing_search_index_is_rebuilt_before_it_is_used(app):
    app.add(Claude().user("needle"))
    app.rows("drop table messages_fts")
    assert app.json("query", "select rowid from messages_fts('needle')") == [{"rowid": 1}]


def test_reprice_applies_the_installed_rates(app):
    app.add(Claude().reply("x"))
    cost = app.value("select cost_usd from sessions")
    for table, column in (("_prices", "schedule"), ("usage", "cost_usd"), ("sessions", "cost_usd")):
        app.rows(f"update {table} set {column} = '[]'")
    app.run("maintain", "--reprice", "--vacuum")
    assert app.value("select cost_usd from sessions") == cost


def test_a_backup_is_a_whole_private_archive_and_overwrites_nothing(app, tmp_path):
    app.add(Claude().user("hello").bash("ls"))
    copy = Sessionette(app.home, tmp_path / "copy.db")
    app.run("maintain", "--backup", copy.db)
    assert copy.content() == app.content()
    assert copy.db.stat().st_mode & 0o077 == 0
    copy.run("check")
    assert "File exists" in app.run("maintain", "--backup", copy.db, code=1).stderr
    assert "Choose at least one" in app.run("maintain", code=2).stderr
