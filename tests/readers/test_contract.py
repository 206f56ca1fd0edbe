"""What every reader promises, tried on real samples of each store."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from harness import Sessionette
from sessionette_ingest.readers import all_readers, jsonl
from sessionette_ingest.readers.base import ReadLog

FOLDERS = {
    "claude": "claude",
    "codex": "codex",
    "dsh": "dsh/scripted-0.2.1rc2",  # one only: the scripted recordings share a session id
    "gemini": "more/gemini",
    "qwen": "more/qwen",
    "pi": "more/pi",
    "cursor": "more/cursor",
    "opencode": "more/opencode-1",
    "copilot": "more/copilot",
    "claude-ai": "more/claude-ai",
    "oma": "side/oma",
    "pai": "side/pai",
}
JUNK = b'not JSON\n[1]\n{"type": 7}\n{"type": "from-the-future"}\n\xff\xfe\n'
LARGEST = 1_200_000


@pytest.fixture(params=FOLDERS)
def source(request):
    return request.param


@pytest.fixture
def store(source, corpus, tmp_path):
    """A copy that a test may change."""

    def unfit(folder, names):
        """Of a session and its migrated twin, the first to arrive sets each `seq`."""
        large = [name for name in names if (corpus / folder / name).stat().st_size > LARGEST]
        return large + [name for name in names if "migrated" in name]

    return shutil.copytree(corpus / FOLDERS[source], tmp_path / "store", ignore=unfit)


def ingested(home, name, *paths):
    app = Sessionette(home, home / f"{name}.db")
    app.ingest(*paths)
    return app


def test_every_reader_of_sessions_is_covered():
    assert {reader.source for reader in all_readers()} == {*FOLDERS, "registry"}


def test_no_other_reader_claims_its_files(source, store):
    claims = set()
    for path in filter(lambda path: path.is_file(), store.rglob("*")):
        head = list(jsonl.head(path, ReadLog()))
        claims.update(reader.source for reader in all_readers() if reader.recognises(path, head))
    assert claims == {source}


def test_reading_again_changes_nothing(home, store):
    app = ingested(home, "archive", store)
    before = app.content()
    assert before["messages"]
    assert not any(app.ingest("--force", store)["added"].values())
    assert app.content() == before
    app.run("check")


def test_a_store_that_grew_gives_what_a_whole_one_does(home, store):
    whole = ingested(home, "whole", store).content()
    originals = {path: path.read_bytes() for path in store.rglob("*") if path.is_file()}
    for path, data in originals.items():
        if path.suffix == ".db":
            with closing(sqlite3.connect(path)) as connection, connection:
                connection.execute("delete from part where rowid > (select avg(rowid) from part)")
        else:
            path.write_bytes(data[: len(data) // 2])
    grown = Sessionette(home, home / "grown.db")
    grown.run("ingest", store, code=None)
    for path, data in originals.items():
        path.write_bytes(data)
    grown.ingest(store)
    assert grown.content() == whole


def test_junk_costs_nothing_else(home, store):
    clean = ingested(home, "clean", store)
    for path in list(store.rglob("*.*")):
        if path.suffix == ".jsonl":
            path.write_bytes(path.read_bytes() + b"\n" + JUNK)
        path.with_name(f"junk{path.suffix}").write_bytes(JUNK)
    dirty = Sessionette(home, home / "dirty.db")
    assert "reader failed" not in dirty.run("ingest", store, code=None).output
    assert dirty.content() == clean.content()
