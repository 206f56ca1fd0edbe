"""Which bytes are kept, and how they survive appends, rewrites, kills and better readers."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness import Sessionette
from sessionette.demo import generate
from sessionette_ingest import ingestion, originals
from sessionette_ingest.originals import staging, store
from sessionette_ingest.readers import reader_of
from sessionette_ingest.readers.claude import prompts
from sessionette_ingest.zstandard import zstd
from transcripts import Claude, Gemini
from transcripts.samples import IN_DATABASES, SAMPLES

SECRET = "zqxsecret"


def kept_files(app):
    return sorted(originals.folder_of(app.db).glob("*.zst"))


def kept(app):
    return sorted(zstd.decompress(path.read_bytes()) for path in kept_files(app))


def improve(monkeypatch, source):
    reader = type(reader_of(source))
    monkeypatch.setattr(reader, "version", reader.version + 1)


def test_a_transcript_is_kept_with_its_sidecars_for_its_owner_alone(app):
    session = Claude().user("go").raw(type="novelty", image="kept too")
    files = [session.spill(app.home, "the whole output"), session.save(app.home)]
    for name in (
        f"projects/project/{session.id}/tool-results/a/page.png",
        f"file-history/{session.id}/1@v1",
    ):
        files.append(app.home / ".claude" / name)
        files[-1].parent.mkdir(parents=True)
        files[-1].write_text(name)
    app.ingest()
    assert kept(app) == sorted(path.read_bytes() for path in files)
    folder = originals.folder_of(app.db)
    assert not any(path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir()))
    status = app.json("status")["originals"]
    assert status["files"] == 4
    assert status["size_bytes"] == sum(path.stat().st_size for path in kept_files(app))
    assert "Originals    4 files" in app.run("status").stdout


def test_a_growing_file_is_appended_to_and_plain_zstd_reads_it(app):
    session = Claude().user("one")
    app.add(session)
    (original,) = kept_files(app)
    before = original.read_bytes()
    app.add(session.reply("two"))
    assert original.read_bytes().startswith(before)
    assert kept(app) == [session.encode()]
    if shutil.which("zstd"):
        assert subprocess.check_output(["zstd", "-dc", original]) == session.encode()


def test_many_small_appends_are_joined(app, monkeypatch):
    monkeypatch.setattr(staging, "_MOST_FRAMES", 3)
    session, sizes = Claude(), []
    for _ in range(4):
        app.add(session.user("the same words again"))
        sizes.append(app.json("status")["originals"]["size_bytes"])
    assert sizes[3] < sizes[2]
    assert kept(app) == [session.encode()]


def test_a_shrunk_or_rewritten_file_leaves_the_earlier_version(app):
    session, versions = Claude().user("alpha").reply("bravo"), []
    path = session.save(app.home)
    for data in (
        session.encode(),
        session.encode().replace(b"alpha", b"gamma"),
        session.encode().splitlines(keepends=True)[0],
    ):
        path.write_bytes(data)
        versions.append(data)
        app.ingest()
    path.touch()
    app.ingest()
    assert kept(app) == sorted(versions)


def test_databases_lists_and_links_are_never_kept(app, tmp_path):
    database, session = SAMPLES["opencode"](), Claude().user("go")
    database.turn("go", "output")
    (tmp_path / "private.txt").write_text(SECRET)
    results = app.projects / session.id / "tool-results"
    results.mkdir(parents=True)
    (results / "link.txt").symlink_to(tmp_path / "private.txt")
    shutil.copy(database.save(app.home), results / "copy.db")
    line = {"display": "typed", "timestamp": 1772442000000, "project": "/code/api"}
    (app.home / ".claude/history.jsonl").write_text(json.dumps(line) + "\n")
    app.add(session)
    assert app.value("select count(*) from sessions") == 3
    assert kept(app) == [session.encode()]


def test_a_list_of_all_projects_is_no_sidecar(app):
    session = Gemini().user("go")
    session.save(app.home)
    (app.home / ".gemini/projects.json").write_text(
        json.dumps({"projects": {"/code/other": "api"}})
    )
    app.ingest()
    assert app.value("select cwd from sessions") == "/code/other"
    assert kept(app) == [session.encode()]


def test_the_setting_turns_it_off_and_on_again(app):
    session = Claude().user("go")
    app.configure("keep_originals = false")
    app.add(session)
    assert not originals.folder_of(app.db).exists()
    assert "`keep_originals` is off" in app.run("status").stdout
    app.configure("")
    app.ingest()
    assert kept(app) == [session.encode()]
    shutil.rmtree(originals.folder_of(app.db))
    app.run("check")
    app.ingest()
    assert kept(app) == [session.encode()]
    assert app.ingest()["files_read"] == 0


def test_originals_are_not_taken_for_transcripts(app):
    app.add(Claude().user("go"))
    assert app.ingest(app.home)["files_read"] == 0


def test_nothing_excluded_is_kept(app):
    hidden, other = Claude(cwd="/clients/acme").user(SECRET), Claude().user("innocent")
    summarising = Claude().user("hello").raw(type="summary", summary=SECRET, leafUuid=hidden.tip)
    spill = other.spill(app.home, SECRET)
    app.configure(f'exclude = ["/clients", {json.dumps(str(spill))}]')
    app.add(hidden, Claude(hidden.id, agent="a1", cwd="/tmp").user(SECRET), summarising, other)
    assert kept(app) == [other.encode()]
    assert SECRET.encode() not in app.stored_bytes()


def test_forget_removes_every_original_that_holds_the_text(app):
    session, other = Claude().user(SECRET).reply("one"), Claude().user("innocent")
    session.spill(app.home, SECRET)
    fork = session.fork().user("own words")
    app.add(session, fork, other)
    session.records.pop()
    app.add(session)
    assert fork.id in app.run("forget", session.id, input="n\n", code=1).stderr
    answer = app.json("forget", session.id, "--yes")
    assert answer["other_originals_removed"] == [str(fork.save(app.home))]
    app.add(fork.user("more"), session.user("again"))
    assert kept(app) == [other.encode()]
    assert SECRET.encode() not in app.stored_bytes()
    assert app.json("status")["originals"]["not_kept"] == answer["other_originals_removed"]


def test_a_file_that_its_reader_failed_on_is_kept_until_it_can_be_read(app, monkeypatch):
    session, doomed = Claude().user("go"), Claude().user(SECRET)
    app.add(doomed)
    with monkeypatch.context() as patch:
        patch.setattr(prompts, "split", None)
        assert len(app.add(session, doomed.fork("old session id"))["problems"]) == 2
    shutil.rmtree(app.projects)
    app.run("forget", doomed.id, "--yes")
    assert SECRET.encode() not in app.stored_bytes()
    improve(monkeypatch, "claude")
    app.ingest()
    assert app.messages() == [("prompt", "go")]


@pytest.mark.parametrize("source", sorted(SAMPLES.keys() - {*IN_DATABASES, "chatgpt"}))
def test_reading_an_original_again_gives_the_same_rows(app, monkeypatch, source):
    sample = SAMPLES[source]()
    sample.turn("go", "output")
    if source == "oma":  # such an id is told apart by the path of its folder
        sample.name = "first"
    store_folder = app.home / "store"
    sample.save(store_folder)
    app.ingest(store_folder)
    before = app.content(), app.rows("select path from sessions")
    shutil.rmtree(store_folder)
    assert app.ingest()["originals_read"] == 0
    improve(monkeypatch, source)
    assert app.ingest()["originals_read"] == 1
    assert (app.content(), app.rows("select path from sessions")) == before
    assert app.column("select status from source_files") == ["gone"]
    assert app.ingest()["originals_read"] == 0


def test_a_better_reader_corrects_sessions_whose_files_are_gone(app, monkeypatch):
    first = Claude().user("wrapper: one").reply("yes")
    first.spill(app.home, "the whole output")
    second = first.fork("forkedFrom").user("wrapper: two").reply("yes")
    third = second.fork("forkedFrom").user("wrapper: three")
    app.add(first, second, third)
    shutil.rmtree(app.projects)
    improve(monkeypatch, "claude")
    monkeypatch.setattr(prompts, "_as_typed", lambda text: text.removeprefix("wrapper: "))
    assert "3 files read from kept originals" in app.run("ingest").stdout
    assert app.column("select text from messages where kind = 'prompt' order by timestamp") == [
        "one",
        "two",
        "three",
    ]
    assert app.calls("output") == [("the whole output",)]
    app.run("check")


def test_a_lost_archive_is_filled_again_from_its_originals_in_parallel(app, monkeypatch):
    generate(app.home, sessions=12)
    monkeypatch.setattr(ingestion, "_PARALLEL_BYTES", 0)
    app.ingest()
    before = app.content()
    for store_folder in (".claude/projects", ".codex/sessions", ".dsh"):
        shutil.rmtree(app.home / store_folder)
    app.db.unlink()
    app.ingest()
    assert app.content() == before


def test_what_a_killed_writer_left_is_cleared_by_the_next(app):
    old, new = Claude().user("one"), Claude().user("new")
    app.add(old)
    before = kept(app)
    paths = old.reply("two").save(app.home), new.save(app.home)
    dying = f"""
import os
from {store.__name__} import OriginalsStore as Store
from sessionette.cli import main
keep, kept = Store._keep, []
Store._keep = lambda *args: kept.append(keep(*args)) or (len(kept) == 2 and os._exit(9))
main(["ingest"])
"""
    assert subprocess.run([sys.executable, "-c", dying], check=False).returncode == 9
    assert kept(app) != before
    app.run("check")
    for path in paths:
        path.unlink()
    app.ingest()
    assert kept(app) == before
    assert not list(originals.folder_of(app.db).glob("staging*"))


def test_a_failure_to_keep_is_reported_and_tried_again(app, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    session = Claude().user("go")
    with monkeypatch.context() as patch:
        patch.setattr(staging.os, "fsync", full)
        (problem,) = app.add(session)["problems"]
    assert problem["problem"] == "its original could not be kept (No space left on device)"
    assert app.messages() == [("prompt", "go")]
    assert app.ingest()["problems"] == []
    assert kept(app) == [session.encode()]


@pytest.mark.parametrize("damage", ["delete", "cut", "flip"])
def test_check_finds_a_damaged_original_and_it_is_kept_again(app, tmp_path, damage):
    session = Claude().user("go").reply("some words " * 9)
    app.add(session)
    (original,) = kept_files(app)
    data = bytearray(original.read_bytes())
    data[60] ^= 1
    original.write_bytes({"cut": original.read_bytes()[:-2], "flip": data}.get(damage, b""))
    if damage == "delete":
        original.unlink()
    assert session.name in app.run("check", code=1).stdout
    assert "is damaged" in app.run("restore", session.id, "--to", tmp_path / "out", code=1).stderr
    assert not [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert "Set aside" in app.run("maintain", "--reindex").stdout
    app.ingest()
    app.run("check")
    (restored,) = app.json("restore", session.id, "--to", tmp_path / "out")["paths"]
    assert Path(restored).read_bytes() == session.encode()


def test_a_damaged_original_stays_until_its_own_session_is_forgotten(app, tmp_path):
    damaged, other = Claude().user("go"), Claude().user("other")
    app.add(damaged, other)
    shutil.rmtree(app.projects)
    (file,) = (path for path in kept_files(app) if damaged.id in path.name)
    file.write_bytes(file.read_bytes()[:30])
    assert damaged.name in app.run("maintain", "--backup", tmp_path / "copy.db", "--reindex").stderr
    app.run("forget", other.id, "--yes")
    assert kept_files(app) == [file]
    app.run("forget", damaged.id, "--yes")
    assert kept_files(app) == []


@pytest.mark.parametrize("page", [None, 0, 2])
def test_a_lost_or_damaged_index_is_made_anew_from_the_files(app, tmp_path, page):
    session = Claude().user("go")
    files = {session.spill(app.home, SECRET), session.save(app.home)}
    app.ingest()
    app.add(session.reply("more"))
    shutil.rmtree(app.projects)
    index = originals.folder_of(app.db) / originals.INDEX_NAME
    if page is None:
        index.unlink()
    else:
        with index.open("r+b") as file:
            file.seek(page * 4096)
            file.write(bytes(4096))
    assert "--reindex" in app.run("check", code=1).stderr
    assert "1. go" in app.run("search", "go").stdout
    copy = Sessionette(app.home, tmp_path / "copy.db")
    app.run("maintain", "--backup", copy.db, "--reindex")
    assert kept(copy) == kept(app)
    app.ingest()
    app.run("check")
    assert set(map(Path, app.json("restore", session.id)["paths"])) == files
    app.run("forget", session.id, "--yes")
    assert kept(app) == []


@pytest.mark.parametrize("shape", ["old session id", "new session id"])
def test_an_original_that_a_restored_archive_has_not_read_is_forgotten_too(app, tmp_path, shape):
    session = Claude().user(SECRET)
    app.add(session)
    app.run("maintain", "--backup", tmp_path / "copy.db")
    app.add(session.fork(shape).user("own words"))
    shutil.rmtree(app.projects)
    previous = app.json("maintain", "--restore", tmp_path / "copy.db")["previous"]
    assert previous in app.run("forget", session.id, "--yes").stderr
    app.ingest()
    assert kept(app) == []


def test_a_merge_carries_no_originals(app, tmp_path):
    app.add(Claude().user("go"))
    other = Sessionette(app.home, tmp_path / "other.db")
    other.run("merge", app.db)
    assert not originals.folder_of(other.db).exists()
