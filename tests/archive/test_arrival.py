"""However files grow, move or vanish, the archive ends up with the same rows, each once."""

import os
import random

import pytest

from harness import Sessionette
from sessionette.demo import generate
from sessionette_ingest.readers.claude import ClaudeReader
from sessionette_ingest.zstandard import zstd
from transcripts import Claude, Codex

FORK_SHAPES = ["old session id", "new session id", "forkedFrom"]


def arrive_in_pieces(origin, app, dice):
    pieces = {}
    for path in sorted(path for path in origin.rglob("*") if path.is_file()):
        data = path.read_bytes()
        # Only logs are appended to. Anything else is written in one go.
        cuts = sorted(dice.choices(range(len(data) + 1), k=3)) if ".jsonl" in path.name else []
        bounds = zip([0, *cuts], [*cuts, len(data)], strict=True)
        pieces[app.home / "store" / path.relative_to(origin)] = [data[a:b] for a, b in bounds]
    while pieces:
        path = dice.choice(list(pieces))
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            file.write(pieces[path].pop(0))
        if not pieces[path]:
            del pieces[path]
        app.run("ingest", app.home / "store", code=None)


def assert_pieces_equal_whole(origin, tmp_path, seed):
    whole = Sessionette(tmp_path, tmp_path / "whole.db")
    whole.ingest(origin)
    pieced = Sessionette(tmp_path, tmp_path / "pieced.db")
    arrive_in_pieces(origin, pieced, random.Random(seed))
    assert pieced.content() == whole.content()
    assert pieced.column("select distinct status from source_files") == ["ok"]
    pieced.run("check")
    return pieced


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("source", ["claude", "codex", "dsh"])
def test_any_appends_in_any_order_equal_one_ingest(tmp_path, source, seed):
    totals = generate(tmp_path / "origin", seed=seed, sessions=6, sources=[source])
    assert_pieces_equal_whole(tmp_path / "origin", tmp_path, seed).assert_totals(totals)


@pytest.mark.parametrize(
    "name",
    [
        "claude/session-share",
        "claude/claude-code-viewer",
        "codex/scripted-0.142.0-fork-rollback",
        "codex/scripted-0.177.3-exec",
        "codex/scripted-0.177.3-revert",
        "dsh/harness-mobile",
        "dsh/scripted-0.1.2rc1",
        "dsh/scripted-0.2.1rc2",
    ],
)
def test_the_same_holds_for_real_transcripts(tmp_path, corpus, name):
    assert_pieces_equal_whole(corpus / name, tmp_path, name)


@pytest.mark.parametrize("shape", FORK_SHAPES)
def test_copied_history_moves_to_the_original_even_after_the_copy_is_gone(app, shape):
    original = Claude().user("shared").edit("a.py").reply("one")
    fork = original.fork(shape).user("own").reply("two")
    path = fork.save(app.home)
    app.ingest()
    assert app.rows("select message_count, output_tokens from sessions") == [(4, 15)]
    path.unlink()
    app.add(original)
    assert app.rows(
        "select title, parent_id, parent_seq, message_count, output_tokens "
        "from sessions order by id"
    ) == [("shared", None, None, 2, 10), ("own", original.id, 4, 2, 5)]
    assert app.column("select session_id from artifacts") == [original.id]
    app.run("check")


def test_a_deleted_truncated_or_emptied_file_erases_nothing(app):
    path = Claude().user("one").bash("ls", "listing").reply("two").save(app.home)
    app.ingest()
    before = app.content()
    for lines in (2, 0):
        path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:lines]))
        app.ingest()
        assert app.content() == before
    path.unlink()
    assert app.ingest()["files_gone"] == 1
    assert app.content() == before
    assert app.value("select status from source_files") == "gone"


def test_work_appended_after_a_truncation_follows_what_was_kept(app):
    session = Claude().user("one").user("two").user("three")
    app.add(session)
    del session.records[1:]
    app.add(session.user("four"))
    assert app.messages("seq, text") == [(1, "one"), (2, "two"), (3, "three"), (4, "four")]


def test_an_archived_and_then_compressed_file_stays_one_session(app):
    path = Codex().prompt("go").reply("done").save(app.home)
    app.ingest()
    before = app.content()
    archived = app.home / ".codex" / "archived_sessions" / path.name
    archived.parent.mkdir()
    path.rename(archived)
    app.ingest()
    compressed = archived.with_name(f"{archived.name}.zst")
    compressed.write_bytes(zstd.compress(archived.read_bytes()))
    assert app.ingest()["files_read"] == 0
    archived.unlink()
    app.ingest()
    assert app.content() == before
    assert app.value("select path from sessions") == str(compressed)


def test_a_rewrite_that_keeps_size_and_mtime_is_noticed(app):
    path = Claude().user("alpha").save(app.home)
    app.ingest()
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"alpha", b"gamma"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    app.ingest()
    assert app.messages("id, text") == [(1, "gamma")]
    assert app.column("select rowid from messages_fts('alpha OR gamma')") == [1]
    app.run("check")


def test_files_are_read_again_when_their_reader_improves(app, monkeypatch):
    app.add(Claude().user("a"), Codex().prompt("b"))
    assert app.ingest()["files_read"] == 0
    monkeypatch.setattr(ClaudeReader, "version", ClaudeReader.version + 1)
    report = app.ingest()
    assert (report["files_read"], report["files_unchanged"], report["added"]["messages"]) == (
        1,
        1,
        0,
    )
