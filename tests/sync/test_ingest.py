import os

import pytest

from harness import Sessionette, eventually
from transcripts import Claude, Codex, Dsh


def one_of_each(home):
    paths = [
        Claude(cwd="/code/Shop").user("claude").save(home),
        Codex().prompt("codex").save(home),
        Dsh("session-abc").user("dsh").save(home),
    ]
    for age, path in enumerate(paths):
        os.utime(path, (1000 - age, 1000 - age))
    return paths


def titles(app):
    return app.column("select title from sessions order by 1")


def test_it_finds_the_standard_stores_and_then_skips_what_is_unchanged(app):
    one_of_each(app.home)
    assert app.run("ingest").stdout.startswith(
        "Added 3 sessions, 3 messages and 0 tool calls from 3"
    )
    assert app.run("ingest").stdout == "Nothing new. 3 files unchanged.\n"
    assert app.ingest("--force")["files_read"] == 3


def test_it_honours_each_agents_variable(app, tmp_path, monkeypatch):
    one_of_each(tmp_path)
    Claude().user("in the default place").save(app.home)
    for variable, name in {
        "CLAUDE_CONFIG_DIR": "claude",
        "CODEX_HOME": "codex",
        "DSH_HOME": "dsh",
    }.items():
        monkeypatch.setenv(variable, str(tmp_path / f".{name}"))
    app.ingest()
    assert titles(app) == ["claude", "codex", "dsh"]


def test_a_named_file_is_recognised_by_its_content(app, tmp_path):
    renamed = [path.rename(tmp_path / f"{n}.txt") for n, path in enumerate(one_of_each(tmp_path))]
    app.ingest(*renamed)
    assert app.rows("select source, title from sessions order by 1") == [
        (name, name) for name in ("claude", "codex", "dsh")
    ]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--source", "codex"], ["codex"]),
        (["--session", "abc"], ["dsh"]),
        (["--project", "shop"], ["claude"]),
        (["--limit", "2"], ["claude", "codex"]),
        (["--max-seconds", "0"], ["claude"]),
    ],
)
def test_what_a_narrowed_ingest_leaves_out_comes_with_the_next(app, options, expected):
    one_of_each(app.home)
    app.ingest(*options)
    assert titles(app) == expected
    app.ingest()
    assert titles(app) == ["claude", "codex", "dsh"]


def test_mistakes_are_explained(app):
    assert "usual places of" in app.run("ingest").stderr
    assert ".claude" not in app.run("status").stdout
    assert ".claude" in app.run("status", "--all").stdout
    assert "claude, claude-ai," in app.run("ingest", "--source", "x", code=2).stderr
    assert "does not exist" in app.run("ingest", "nowhere", code=2).stderr
    (app.home / "notes.txt").write_text("hello\n")
    assert "not a transcript" in app.run("ingest", app.home / "notes.txt", code=1).stderr


def test_configured_stores_exclusions_and_renames(app, tmp_path):
    Claude().user("extra").save(tmp_path)
    Claude(cwd="/secret/plan").user("secret project").save(app.home)
    Codex().prompt("secret store").save(app.home)
    app.configure(f"stores = ['{tmp_path}/.claude']\nexclude = ['/secret', '~/.codex']")
    app.ingest()
    assert titles(app) == ["extra"]
    app.configure("[workspace_renames]\napi = 'backend'")
    app.ingest()
    assert titles(app) == ["extra", "secret project", "secret store"]
    assert app.column("select distinct workspace from messages order by 1") == ["backend", "plan"]
    app.run("check")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("exclude = [", "Cannot read"), ("exlude = []", "exlude"), ("[defaults]\nlimt = 1", "limt")],
)
def test_a_bad_configuration_is_named(app, text, complaint):
    app.configure(text)
    error = app.run("ingest", code=1).stderr
    assert "config.toml" in error
    assert complaint in error


def test_reading_tops_up_newest_first_within_the_budget(app):
    one_of_each(app.home)
    app.configure("[top_up]\nfiles = 2")
    count = ("query", "select count(*) as n from sessions")
    assert "1 file is still pending" in app.run(*count).stderr
    assert titles(app) == ["claude", "codex"]
    assert app.json(*count, "--no-sync") == [{"n": 2}]
    assert app.json(*count) == [{"n": 3}]
    assert app.run(*count).stderr == ""


def test_a_top_up_leaves_a_file_that_is_too_large_for_its_time(app):
    app.configure("[top_up]\nseconds = 0.001")
    Claude().user("word " * 20_000).save(app.home)
    assert "1 file is still pending" in app.run("query", "overview").stderr
    assert titles(app) == []


def test_an_archive_follows_only_what_fed_it_on_this_machine(app, tmp_path, monkeypatch):
    Claude().user("mine").save(app.home)
    theirs, shared = Claude().user("theirs"), Sessionette(app.home, tmp_path / "shared.db")
    shared.ingest(theirs.save(tmp_path).parent)
    theirs.user("more").save(tmp_path)
    assert shared.json("query", "select text from messages") == [
        {"text": "theirs"},
        {"text": "more"},
    ]
    shared.ingest()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "another machine"))
    Claude().user("not to be poured in").save(app.home)
    assert len(shared.json("query", "select * from sessions")) == 2


def test_watch_takes_in_appends_and_stores_that_appear_later(app):
    session = Claude().user("one")
    app.add(session)
    with app.start("ingest", "--watch") as watcher:
        try:
            assert "Watching" in watcher.stderr.readline()
            session.user("two").save(app.home)
            eventually(lambda: len(app.messages()) == 2)
            Codex().prompt("three").save(app.home)
            eventually(lambda: len(app.messages()) == 3)
        finally:
            watcher.terminate()
