"""Backups, salvage, and the advice that errors give."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import pytest

from harness import Sessionette, eventually, thaw
from sessionette.demo import generate
from sessionette_ingest import originals
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import housekeeping
from transcripts import Claude

PAGE = archives.PAGE_BYTES
STORED = ("messages", "tool_calls", "usage")


def zero(app, page):
    with app.db.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def root_page(app, table):
    return app.value("select rootpage from sqlite_master where name = ?", table)


def page_holding(app, text):
    return app.db.read_bytes().index(text.encode()) // PAGE + 1


@pytest.fixture
def filled(app):
    generate(app.home, sessions=24)
    app.ingest()
    app.run("maintain", "--vacuum")
    return app


@pytest.fixture
def new(app, tmp_path):
    return Sessionette(app.home, tmp_path / "new.db")


def test_a_backup_and_its_originals_replace_a_lost_data_folder(app, new):
    session = Claude().user("go")
    app.add(session)
    before = app.content()
    assert "Keep the two together" in app.run("maintain", "--backup", new.db).stdout
    for folder in (app.db.parent, app.projects):
        shutil.rmtree(folder)
    app.run("maintain", "--restore", new.db)
    assert app.content() == before
    app.run("check")
    assert Path(*app.json("restore", session.id)["paths"]).read_bytes() == session.encode()


def test_restoring_keeps_the_old_file_and_what_came_after_the_backup(app, new, tmp_path):
    app.add(Claude().user("older"))
    app.run("maintain", "--backup", new.db)
    with closing(sqlite3.connect(app.db)) as reader:
        reader.execute("select 1 from sessions").fetchall()
        app.add(Claude().user("newer"))
        assert (
            "has " + str(app.db) + " open"
            in app.run("maintain", "--restore", new.db, code=1).stderr
        )
        reader.execute("update sessions set host = 'in the log'").connection.commit()
        log = Path(f"{app.db}-wal").read_bytes()
    shutil.rmtree(app.projects)
    Path(f"{app.db}-wal").write_bytes(log)  # as a killed process leaves it
    previous = Sessionette(app.home, app.json("maintain", "--restore", new.db)["previous"])
    assert (app.messages("text"), len(previous.messages())) == ([("older",)], 2)
    app.ingest()
    assert app.messages("text") == [("older",), ("newer",)]
    app.run("check")


def test_a_bad_backup_changes_nothing(filled, new, foreign_database):
    filled.run("maintain", "--backup", new.db)
    zero(new, root_page(new, "messages"))
    before = filled.db.read_bytes(), sorted(filled.db.parent.iterdir())
    assert "It is damaged" in filled.run("maintain", "--restore", new.db, code=1).stderr
    assert (
        "not a Sessionette" in filled.run("maintain", "--restore", foreign_database, code=1).stderr
    )
    assert (filled.db.read_bytes(), sorted(filled.db.parent.iterdir())) == before


def test_a_backup_does_not_wait_for_a_writer(app, new):
    app.add(Claude().user("go"))
    with archives.open_to_write(app.db) as writer, archives.transaction(writer):
        writer.execute("delete from messages")
        app.run("maintain", "--backup", new.db)
    assert new.messages("text") == [("go",)]


def test_a_killed_backup_leaves_nothing_under_its_name(app, new):
    app.add(Claude().user("go"))
    dying = "import os, shutil; shutil.copy = lambda *_: os._exit(9)\n"
    dying += "from sessionette.cli import main; main()"
    command = [sys.executable, "-c", dying, "maintain", "--backup", new.db]
    assert subprocess.run(command, check=False).returncode == 9
    assert not list(new.db.parent.glob("new.db*"))
    app.run("maintain", "--backup", new.db)
    assert sorted(path.name for path in new.db.parent.glob("*new.db*")) == [
        "new.db",
        "new.db-originals",
    ]


@pytest.mark.parametrize(
    "table", ["messages", "tool_calls", "_messages_tally", "messages_fts_data"]
)
def test_salvage_finds_every_row_below_a_lost_root_page(filled, new, table):
    before = filled.content()
    zero(filled, root_page(filled, table))
    damaged = filled.db.read_bytes()
    assert "Every stored row could be read" in filled.run("maintain", "--salvage", new.db).stdout
    assert new.content() == before
    assert filled.db.read_bytes() == damaged
    new.run("check")


def test_salvage_says_what_was_lost_and_the_originals_bring_it_back(filled, new):
    before, count = filled.content(), filled.value("select count(*) from messages")
    zero(
        filled,
        page_holding(
            filled, filled.value("select text from messages where kind = 'reply' limit 1")
        ),
    )
    for store in (".claude/projects", ".codex/sessions", ".dsh"):
        shutil.rmtree(filled.home / store)
    assert "maintain --salvage" in filled.run("check", code=1).stderr
    report = filled.json("maintain", "--salvage", new.db)
    lost = count - new.value("select count(*) from messages")
    assert 0 < lost < count / 4
    assert report["lost"] == {"messages": lost}
    assert sum(report["incomplete_sessions"].values()) == lost
    filled.run("maintain", "--restore", new.db)
    filled.ingest()
    assert filled.content() == before


@pytest.mark.parametrize("table", [None, "sessions", "_stated", "source_files"])
def test_entries_outlive_the_loss_of_the_first_page_or_of_what_they_refer_to(filled, new, table):
    before = [set(filled.column(f"select key from {name}")) for name in STORED]
    zero(filled, root_page(filled, table) if table else 1)
    filled.run("maintain", "--salvage", new.db)
    assert [set(new.column(f"select key from {name}")) for name in STORED] == before
    new.run("check")


def test_a_truncated_archive_is_named_so_and_salvaged(filled, new):
    # The first half of so small an archive is only the root pages of its tables.
    os.truncate(filled.db, filled.db.stat().st_size * 3 // 4 + 100)
    for command in ("list", "check", "ingest"):
        error = filled.run(command, code=1).stderr
        assert "cut short" in error
        assert "--salvage" in error
    assert filled.json("maintain", "--salvage", new.db)["lost"]
    assert new.messages()
    new.run("check")


def test_an_archive_too_damaged_to_upgrade_is_salvaged(home, new):
    old = thaw(1, home)
    upgraded = Sessionette(home, shutil.copy(old.db, home / "upgraded.db"))
    upgraded.run("check")
    before = upgraded.content()
    zero(old, root_page(old, "tool_calls"))
    assert "--salvage" in old.run("list", code=1).stderr
    old.run("maintain", "--salvage", new.db)
    assert new.content() == before


def test_a_read_only_archive_of_an_older_format_opens_and_stays_as_it_is(home, monkeypatch):
    old = thaw(1, home)
    before, is_writable = old.db.read_bytes(), archives.is_writable
    monkeypatch.setattr(archives, "is_writable", lambda path: path != old.db and is_writable(path))
    assert old.json("list")["total"]
    old.run("check")
    assert old.db.read_bytes() == before


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_file_alone_is_whole_after_the_server_stops(app, new, how):
    app.add(Claude().user("first"))
    inherited = signal.signal(how, signal.SIG_DFL)  # the tests may run under `nohup`
    with app.serving(stop_signal=how) as url:
        signal.signal(how, inherited)
        urlopen(url).close()
        Claude().user("second").save(app.home)
        eventually(lambda: app.value("select count(*) from sessions") == 2)
    assert not Path(f"{app.db}-wal").exists()
    shutil.copy(app.db, new.db)
    assert new.messages("text") == [("first",), ("second",)]


def test_a_search_does_not_wait_behind_another_programs_lock(app, monkeypatch):
    app.add(Claude().user("old"))
    Claude().user("new").save(app.home)
    with closing(sqlite3.connect(app.db)) as other:
        other.execute("begin immediate")
        monkeypatch.setattr(archives, "_BUSY_SECONDS", 3600)  # so that waiting would hang the test
        result = app.run("search", "old")
        assert "1. old" in result.stdout
        assert "Another process is writing" in result.stderr
        monkeypatch.setattr(archives, "_BUSY_SECONDS", 0)
        assert "another program has it locked" in app.run("ingest", code=1).stderr


def test_ctrl_c_stops_a_slow_query(app):
    app.add(Claude().user("go"))
    endless = (
        "with recursive n (i) as (select 1 union all select i + 1 from n) select count(*) from n"
    )
    with app.start("query", endless, "--no-sync") as query:
        eventually(Path(f"{app.db}-shm").exists)
        time.sleep(0.3)  # either side of the statement's start, the outcome is the same
        query.send_signal(signal.SIGINT)
        assert (query.wait(60), query.stderr.read().strip()) == (1, "Aborted!")


def test_forget_fails_if_the_file_did_not_shrink(app, monkeypatch):
    """As on Windows, where a memory-mapped file keeps its end."""
    session = Claude().user("go")
    app.add(session)
    has_shrunk = housekeeping._has_shrunk

    def with_its_end(connection):
        os.truncate(app.db, app.db.stat().st_size + PAGE)
        return has_shrunk(connection)

    monkeypatch.setattr(housekeeping, "_has_shrunk", with_its_end)
    assert "still in its bytes" in app.run("forget", session.id, "--yes", code=1).stderr
    assert app.json("status")["erasure_pending"]


@pytest.mark.parametrize("command", ["query sessions", "export {}", "search go", "extract {}"])
def test_output_replaces_another_archive_only_by_force(app, new, command):
    session = Claude().user("go")
    app.add(session)
    app.run("maintain", "--backup", new.db)
    arguments = [*command.format(session.id).split(), "-o"]
    assert "--force" in app.run(*arguments, new.db, code=1).stderr
    assert new.messages("text") == [("go",)]
    app.run(*arguments, new.db, "--force")
    assert "go" in new.db.read_text()
    for own in (app.db, f"{app.db}-wal", originals.folder_of(app.db) / originals.INDEX_NAME):
        app.run(*arguments, own, "--force", code=2)


def test_a_restore_keeps_the_exclusions_and_the_paths_that_came_since(
    app, new, tmp_path, monkeypatch
):
    app.add(Claude().user("older"))
    app.run("maintain", "--backup", new.db)
    (tmp_path / "work.toml").write_text('exclude = ["/clients"]')
    laptop = Claude().user("from a laptop").save(tmp_path / "laptop")
    with monkeypatch.context() as shell:
        shell.setenv("SESSIONETTE_CONFIG", str(tmp_path / "work.toml"))
        app.ingest(laptop)
    laptop.unlink()
    app.run("maintain", "--restore", new.db)
    app.add(Claude(cwd="/clients/acme").user("hush"))
    assert app.messages("text") == [("older",), ("from a laptop",)]
