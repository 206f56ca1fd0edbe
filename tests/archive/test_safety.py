"""Whatever happens to an ingest, the archive stays sound and the next run completes it."""

import os
import random
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from multiprocessing.context import SpawnProcess

import pytest

from harness import Sessionette
from sessionette.demo import generate
from sessionette_ingest import discovery, parallel
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive.batch import Batch
from sessionette_ingest.parsing import Parser
from transcripts import Claude

# Sends itself a signal after so many SQL statements, which makes the point of death repeatable.
DOOMED_INGEST = """
import itertools, os, sqlite3, sys
from sessionette.cli import main
from sessionette_ingest import ingestion
ingestion._BATCH_CHARACTERS = 150_000
last, signal = map(int, sys.argv[1:])
connect, count = sqlite3.connect, itertools.count()
def doomed(*args, **options):
    connection = connect(*args, **options)
    connection.set_trace_callback(lambda _: next(count) == last and os.kill(os.getpid(), signal))
    return connection
sqlite3.connect = doomed
main(["ingest"])
"""


def die_after(statements, how):
    command = [sys.executable, "-c", DOOMED_INGEST, str(statements), str(int(how))]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_killed_at_twenty_random_points(app):
    totals, dice = generate(app.home, sessions=60), random.Random(7)
    whole = Sessionette(app.home, app.home / "whole.db")
    whole.ingest()
    calls_of = dict(whole.rows("select id, tool_call_count from sessions where relation is null"))
    app.ingest("--limit", "1")
    for _ in range(20):
        assert die_after(dice.randrange(10, 2200), signal.SIGKILL).returncode == -signal.SIGKILL
        app.run("check")
        for session_id, calls in app.rows("select id, tool_call_count from sessions"):
            assert calls >= calls_of.get(session_id, 0), "a transaction held part of a session"
    assert app.value("select count(*) from sessions") > 5
    app.ingest()
    app.assert_totals(totals)
    assert app.content() == whole.content()


@pytest.mark.parametrize("statements", [12, 30, 60])
def test_killed_while_the_archive_is_being_created(app, statements):
    Claude().user("hello").save(app.home)
    assert die_after(statements, signal.SIGKILL).returncode == -signal.SIGKILL
    assert app.ingest()["added"]["sessions"] == 1


def test_ctrl_c_keeps_what_was_committed(app, monkeypatch):
    totals, add_session = generate(app.home, sessions=6), Batch.add_session

    def interrupted(batch, *arguments):
        if batch.connection.execute("select count(*) from sessions").fetchone()[0] == 3:
            raise KeyboardInterrupt
        add_session(batch, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr("sessionette_ingest.ingestion._BATCH_CHARACTERS", 0)
        patch.setattr(Batch, "add_session", interrupted)
        assert "Aborted" in app.run("ingest", code=1).stderr
    assert app.value("select count(*) from sessions") == 3
    app.ingest()
    app.assert_totals(totals)


def test_a_full_disk_is_named_and_the_next_run_completes(app, monkeypatch):
    totals, prepare = generate(app.home, sessions=24), archives._prepare

    def with_little_room(connection):
        prepare(connection)
        connection.execute("pragma max_page_count = 150")

    with monkeypatch.context() as patch:
        patch.setattr(archives, "_prepare", with_little_room)
        assert "disk is full. Free some disk space" in app.run("ingest", code=1).stderr
    app.run("check")
    app.ingest()
    app.assert_totals(totals)


class DyingParser(Parser):
    def __call__(self, file):
        if file.path.endswith("fatal.jsonl"):
            os._exit(9)
        return super().__call__(file)


def test_a_dead_parser_costs_only_the_file_that_killed_it(app):
    for name in ("a", "fatal", "z"):
        Claude().user(name).save(app.home, f"{name}.jsonl")
    files = sorted(discovery.survey([str(app.projects)], {}, discovery.Exclusions()).changed)
    results = list(parallel.parse_all(DyingParser(), files, workers=2))
    assert [(parsed.status, parsed.version is None) for parsed in results] == [
        *(("ok", False), ("failed", True), ("ok", False))
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot hold a signal back")
def test_ctrl_c_does_not_reach_a_parser_that_is_starting(app, monkeypatch, capfd):
    def start_and_interrupt(process, start=SpawnProcess.start):
        start(process)
        os.kill(process.pid, signal.SIGINT)

    monkeypatch.setattr(SpawnProcess, "start", start_and_interrupt)
    Claude().user("a").save(app.home)
    files = discovery.survey([str(app.projects)], {}, discovery.Exclusions()).changed
    assert [parsed.status for parsed in parallel.parse_all(Parser(), files, workers=2)] == ["ok"]
    assert not capfd.readouterr().err


def test_a_file_that_cannot_be_stored_fails_alone(app, monkeypatch):
    sessions, add_session = [Claude().user(name) for name in "abc"], Batch.add_session

    def choke(batch, session, *arguments):
        add_session(batch, session, *arguments)
        if session.id == sessions[1].id:
            raise OverflowError("too large")

    monkeypatch.setattr(Batch, "add_session", choke)
    report = app.add(*sessions)
    assert app.messages("text") == [("a",), ("c",)]
    assert [problem["problem"] for problem in report["problems"]] == [
        "could not be stored (too large)"
    ]
    assert report["added"]["sessions"] == 2


def test_two_parallel_ingests_at_once_neither_fail_nor_duplicate(app):
    totals = generate(app.home, megabytes=26)
    ingests = [app.start("ingest") for _ in range(2)]
    outputs = [ingest.communicate() for ingest in ingests]
    assert [ingest.returncode for ingest in ingests] == [0, 0], outputs
    app.assert_totals(totals)


def test_reading_never_waits_for_a_writer(app):
    app.add(Claude().user("old"))
    Claude().user("new").save(app.home)
    with archives.open_to_write(app.db) as writer, archives.transaction(writer):
        writer.execute("delete from messages")
        result = app.run("query", "select text from messages", "--format", "csv")
    assert result.stdout.split() == ["text", "old"]
    assert "Another process is writing" in result.stderr


@pytest.mark.parametrize("command", [["ingest"], ["query", "overview"], ["check"], ["status"]])
@pytest.mark.parametrize("kind", ["newer release", "not a Sessionette archive", "not a database"])
def test_other_files_are_refused_and_not_touched(app, foreign_database, command, kind):
    app.add(Claude().user("hello"))
    if kind == "newer release":
        app.rows("pragma user_version = 999")
    else:
        app.db = foreign_database
    if kind == "not a database":
        app.db.write_text("my notes, " * 50)
    before = {path: path.read_bytes() for path in app.db.parent.iterdir() if path.is_file()}
    error = app.run(*command, code=1).stderr
    assert kind in error
    assert error.count("\n") == 1
    assert {path: path.read_bytes() for path in before} == before


def test_a_read_only_archive_can_be_read_and_checked(app, monkeypatch):
    app.add(Claude().user("old"))
    Claude().user("new").save(app.home)
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK and os.path.exists(path))
    before = sorted(app.db.parent.iterdir())
    assert app.json("query", "select text from messages") == [{"text": "old"}]
    app.run("check")
    assert "read-only" in app.run("ingest", code=1).stderr
    assert sorted(app.db.parent.iterdir()) == before


def test_the_archive_is_private_and_every_table_has_a_key(app):
    app.add(Claude().user("hello"))
    assert app.db.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(app.db)) as connection:
        keyless = connection.execute(
            "select name from sqlite_master as t where type = 'table' and name not like '%fts%' "
            "and name not like 'sqlite%' and not (select max(pk) from pragma_table_info(t.name))"
        )
        assert keyless.fetchall() == []
