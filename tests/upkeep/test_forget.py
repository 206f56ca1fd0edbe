import sqlite3
from contextlib import closing

import pytest

from transcripts import Claude

SECRET = "zqxsecret"


def secret_session(**options):
    session = Claude(**options).user(f"about {SECRET}").edit(f"{SECRET}.py", SECRET * 9000)
    session.call("Task", {"description": SECRET}, toolUseResult={"agentId": "late"})
    return session.reply(SECRET)


def test_it_asks_first(app):
    session = Claude().user("keep me")
    app.add(session)
    assert "keep me" in app.run("forget", session.id, input="n\n", code=1).stderr
    assert app.messages() == [("prompt", "keep me")]
    assert "No session has" in app.run("forget", "zzz", "--yes", code=1).stderr


@pytest.mark.parametrize("shape", ["old session id", "new session id", "forkedFrom"])
def test_the_text_leaves_the_file_and_nothing_brings_it_back(app, shape):
    session, other = secret_session(), Claude().user("innocent")
    early_fork, late_fork = (session.fork(shape).user("own words") for _ in range(2))
    other.raw(type="summary", summary=SECRET, leafUuid=session.tip)
    app.add(session.title(SECRET), other, early_fork, Claude(session.id, agent="a1").user(SECRET))
    assert SECRET.encode() in app.stored_bytes()

    assert app.json("forget", session.id[:8], "--yes")["forgotten"] == [
        session.id,
        f"{session.id}_a1",
    ]
    assert SECRET.encode() not in app.stored_bytes()

    app.add(session.user(SECRET), late_fork, Claude(session.id, agent="late").user(SECRET))
    app.ingest("--force")
    assert SECRET.encode() not in app.stored_bytes()
    assert app.column("select text from messages order by 1") == [
        "innocent",
        "own words",
        "own words",
    ]
    app.run("check")


def test_what_it_says_of_other_sessions_goes_with_it(app):
    session, other = Claude().user("hello"), Claude().user("innocent").reply("yes")
    for leaf in (other.tip, "of-a-deleted-transcript"):
        session.raw(type="summary", summary=SECRET, leafUuid=leaf)
    app.add(session, other)
    app.run("forget", session.id, "--yes")
    assert SECRET.encode() not in app.stored_bytes()
    app.ingest("--force")
    assert SECRET.encode() not in app.stored_bytes()
    assert app.column("select title from sessions") == ["innocent"]
    app.run("check")


def test_forgetting_a_fork_leaves_the_original_whole(app):
    original = Claude().user("shared").reply("one")
    fork = original.fork().user(SECRET)
    app.add(original, fork)
    app.run("forget", fork.id, "--yes")
    app.ingest("--force")
    assert app.messages("text") == [("shared",), ("one",)]


def test_a_whole_workspace(app):
    app.add(secret_session(cwd="/code/hush", branch=SECRET), Claude().user("innocent"))
    app.run("forget", "--workspace", "hush", input="y\n")
    assert SECRET.encode() not in app.stored_bytes()
    assert app.column("select name from workspaces") == ["api"]


def test_an_open_reader_makes_it_fail_and_say_how_to_finish(app, monkeypatch):
    monkeypatch.setattr("sessionette_ingest.archive.housekeeping._READER_PATIENCE_MS", 10)
    session = secret_session()
    app.add(session)
    with closing(sqlite3.connect(app.db)) as reader:
        reader.execute("begin")
        reader.execute("select * from messages").fetchall()
        assert "maintain --vacuum" in app.run("forget", session.id, "--yes", code=1).stderr
        reader.rollback()
        assert app.json("status")["erasure_pending"]
        app.run("maintain", "--vacuum")
        assert SECRET.encode() not in app.stored_bytes()
    assert not app.json("status")["erasure_pending"]
