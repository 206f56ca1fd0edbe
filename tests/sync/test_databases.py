"""An agent's database is read a changed session at a time, and gives the rows of a whole read."""

from contextlib import closing

import pytest

from harness import Sessionette
from sessionette_ingest import parsing
from sessionette_ingest.readers.opencode import schemas
from transcripts import OpenCode


@pytest.fixture
def store(home):
    store = OpenCode(home / ".local/share/opencode/opencode.db").use(1)
    with closing(store.db):
        for at, name in enumerate("abc"):
            store.session(f"ses_{name}", at).user(10, "the same prompt").reply(20, f"from {name}")
        yield store


@pytest.fixture
def sessions_read(monkeypatch):
    ids, read = [], schemas.read_version_1

    def note(connection, conversation, log):
        ids.append(conversation.session.id)
        read(connection, conversation, log)

    monkeypatch.setattr(schemas, "read_version_1", note)
    return ids


def assert_as_fresh(app):
    fresh = Sessionette(app.home, app.home / "fresh.db")
    fresh.ingest()
    assert app.content() == fresh.content()
    outcome = "select status, bad_lines, problem, unknown_types from source_files"
    assert app.rows(outcome) == fresh.rows(outcome)


def test_only_the_changed_session_is_read(app, store, sessions_read):
    app.ingest()
    sessions_read.clear()
    store.reply(30, "more")
    assert app.ingest()["added"]["messages"] == 1
    assert sessions_read == ["ses_c"]
    assert_as_fresh(app)


def test_a_row_that_is_rewritten_in_place_is_noticed(app, store):
    app.ingest()
    store.db.execute("update part set data = replace(data, 'from a', 'from z')")
    app.ingest()
    assert ("reply", "from z") in app.messages()


def test_the_faults_of_a_skipped_session_are_still_reported(app, store):
    store.insert("part", "prt_bad", store.last, store.id, "{")
    store.reply(30, {"type": "hologram"})
    app.ingest()
    store.session("ses_d").user(40, "later")
    assert app.ingest()["problems"][0]["status"] == "partial"
    assert_as_fresh(app)


def test_force_reads_every_session(app, store, sessions_read):
    app.ingest()
    app.ingest("--force")
    assert len(sessions_read) == 6


def test_a_large_database_is_stored_in_slices(app, store, sessions_read, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(parsing, "_SLICE_CHARACTERS", 1)
        patch.setattr(parsing, "_MOST_SLICES", 10**9)
        report = app.ingest()
    assert (report["files_pending"], sessions_read) == (0, ["ses_a", "ses_b", "ses_c"])
    assert app.ingest()["files_read"] == 0
    assert_as_fresh(app)


def test_a_session_returns_when_its_project_is_no_longer_excluded(app, store):
    store.db.execute("update session set directory = '/hush' where id = 'ses_a'")
    app.configure("exclude = ['/hush']")
    app.ingest()
    store.id = "ses_a"
    store.reply(30, "still excluded")
    app.ingest()
    assert app.rows("select count(*), (select status from source_files) from sessions") == [
        (2, "ok")
    ]
    store.session("ses_d").user(40, "later")
    app.ingest()
    app.configure("")
    app.ingest()
    assert_as_fresh(app)
