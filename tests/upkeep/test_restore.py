"""restore and resume, and what the other commands say about resuming."""

import json
import os
import shutil
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input

from harness import Sessionette
from sessionette import config
from sessionette.cli.picker import Picker
from sessionette.db import sql
from sessionette.demo import generate
from sessionette_ingest.readers.claude import layout
from transcripts import Claude, Codex
from transcripts.cursor_editor import CursorChat
from transcripts.samples import SAMPLES


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "it's a $(project)"
    folder.mkdir()
    return folder


@pytest.fixture
def agent(tmp_path, monkeypatch):
    """Stands in for `claude`. Call it for how it was started, and the transcripts that it saw."""
    program, record = tmp_path / "bin" / "claude", tmp_path / "started.json"
    program.parent.mkdir()
    program.write_text(
        f"#!{sys.executable}\nimport glob, json, os, sys\n"
        "seen = glob.glob(os.path.expanduser('~/.claude/projects/*/*.jsonl'))\n"
        f"json.dump([sys.argv[1:], os.getcwd(), seen], open({str(record)!r}, 'w'))\nsys.exit(7)"
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent))
    return lambda: json.loads(record.read_text()) if record.exists() else None


@pytest.fixture
def deleted(app, project):
    session = Claude(cwd=str(project)).user("tune the webhook")
    app.add(session)
    session.path = session.save(app.home)
    session.path.unlink()
    return session


def test_a_whole_deleted_history_comes_back_byte_for_byte(app):
    generate(app.home, sessions=24)
    stores = [app.home / name for name in (".claude/projects", ".codex/sessions", ".dsh/sessions")]
    app.ingest()
    before = {path: data for store in stores for path, data in files_in(store).items()}
    for store in stores:
        shutil.rmtree(store)
    paths = app.json("restore", *app.column("select id from sessions"))["paths"]
    assert {path: data for store in stores for path, data in files_in(store).items()} == before
    assert sorted(paths) == sorted(map(str, before))


@pytest.mark.parametrize("source", ["codex", "dsh", "gemini", "qwen", "pi", "copilot"])
def test_a_transcript_from_another_machine_goes_where_the_agent_looks_here(app, tmp_path, source):
    sample = SAMPLES[source]()
    sample.turn("go", "output")
    theirs = sample.save(tmp_path / "laptop")
    app.ingest(theirs)
    (path,) = app.json("restore", sample.id)["paths"]
    assert path == str(app.home / theirs.relative_to(tmp_path / "laptop"))


def test_loose_files_go_to_their_project_or_their_day(app, tmp_path):
    claude, codex = Claude(cwd="/code/my_api").user("go"), Codex().prompt("go")
    for session, name in ((claude, "export.jsonl"), (codex, f"rollout-{codex.id}.jsonl")):
        (tmp_path / name).write_bytes(session.encode())
        app.ingest(tmp_path / name)
    assert app.json("restore", claude.id, codex.id)["paths"] == [
        str(app.home / f".claude/projects/-code-my-api/{claude.id}.jsonl"),
        str(app.home / codex.folder / f"rollout-{codex.id}.jsonl"),
    ]


def test_a_fork_that_copies_nothing_comes_back_with_its_beginning(app):
    first = Codex(paginated=True).prompt("one").reply("yes")
    base = {"thread_id": first.id, "end_ordinal_exclusive": len(first.records)}
    fork = Codex(60, paginated=True, forked_from_id=first.id, history_base=base).prompt("two")
    app.add(first, fork)
    shutil.rmtree(app.home / ".codex")
    assert len(app.json("restore", fork.id)["paths"]) == 2


def test_it_never_replaces_a_file(app, tmp_path):
    session = Claude().user("alpha").reply("bravo")
    spill, path = session.spill(app.home, "whole"), session.save(app.home)
    app.ingest()
    path.write_text("something else")
    result = app.run("restore", session.id, "--no-sync", "--json")
    assert json.loads(result.stdout) == {
        "paths": [],
        "present": [str(spill)],
        "different": [str(path)],
        "earlier_versions": 0,
    }
    assert f"Left {path}" in result.stderr
    assert path.read_text() == "something else"


def test_to_a_folder_with_what_a_file_held_before_it_was_pruned(app, tmp_path):
    session = Claude().user("go").bash("ls", "a long listing")
    app.add(session)
    pruned = session.encode().replace(b"a long listing", b"")
    session.save(app.home).write_bytes(pruned)
    assert "was longer before it was rewritten" in app.run("restore", session.id).stderr
    app.run("restore", session.id, "--to", tmp_path / "out", "--all-versions")
    path = tmp_path / "out/projects/project" / session.name
    assert files_in(tmp_path / "out") == {
        path: pruned,
        path.with_suffix(".jsonl.1"): session.encode(),
    }


def test_resume_restores_the_session_and_starts_its_agent_in_its_folder(
    app, deleted, project, agent
):
    assert "Restored 1 file" in app.run("resume", deleted.id[:8], code=7).stderr
    assert agent() == [["--resume", deleted.id], str(project), [str(deleted.path)]]
    assert deleted.path.read_bytes() == deleted.encode()


def test_a_subagent_resumes_its_parent(app, project, agent):
    session = Claude(cwd=str(project)).user("go")
    app.add(session, Claude(session.id, agent="a1").user("look"))
    shutil.rmtree(app.projects)
    assert "Restored 2 files" in app.run("resume", f"{session.id}_a1", code=7).stderr
    assert agent()[0] == ["--resume", session.id]


def test_print_only_prints(app, deleted, project, agent):
    quoted = str(project).replace("'", "'\"'\"'")
    line = f"sessionette restore {deleted.id} && cd '{quoted}' && claude --resume {deleted.id}\n"
    assert app.run("resume", deleted.id, "--print").stdout == line
    assert app.run("resume", "webhook", "--print").stdout == line
    assert app.json("resume", deleted.id)["arguments"] == ["claude", "--resume", deleted.id]
    assert "no terminal" in app.run("resume", "webhook", code=1).stderr
    assert "no terminal" in app.run("resume", code=2).stderr
    assert (agent(), deleted.path.exists()) == (None, False)


def test_a_session_whose_folder_is_gone_resumes_in_another(app, deleted, project, agent, tmp_path):
    project.rmdir()
    assert "--in FOLDER" in app.run("resume", deleted.id, code=1).stderr
    assert "folder no longer exists" in app.run("resume", deleted.id, "--print").stderr
    app.run("resume", deleted.id, "--in", tmp_path, code=7)
    moved = app.projects.with_name(layout.project_name(str(tmp_path))) / deleted.name
    assert agent()[1:] == [str(tmp_path), [str(moved)]]


def test_a_missing_agent_is_named_before_anything_is_restored(app, deleted, monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    assert "Is Claude Code installed?" in app.run("resume", deleted.id, code=1).stderr
    assert not deleted.path.exists()


def test_an_archive_cannot_choose_the_program(app, deleted, agent):
    app.rows("update _stated set resume = ?", json.dumps(["rm", "notes"]))
    assert "no command that reopens it" in app.run("resume", deleted.id, "--no-sync", code=1).stderr


def offered(app, session_id):
    (found,) = app.json("search", "--session", session_id)["results"]
    shown = app.json("show", session_id)["session"]
    offer = found["resume_command"], found["resume_note"]
    assert (shown["resume_command"], shown["resume_note"]) == offer
    for command in (["search", "--session"], ["show"], ["extract"]):
        text = app.run(*command, session_id).output
        assert all(part in text for part in offer if part)
        assert offer[0] or "--resume" not in text
    return offer


def test_no_sentence_runs_on_from_a_command_in_a_note(app, tmp_path):
    session = Claude(cwd=str(tmp_path / "gone")).user("go")
    app.ingest(session.save(tmp_path / "backup"))
    _, note = offered(app, session.id)
    assert note.startswith("Its folder no longer exists. ")
    assert note.endswith(f"First run: sessionette restore {session.id}")


def test_no_command_is_offered_that_cannot_work_without_saying_so(app, tmp_path):
    session = Claude(cwd=str(tmp_path)).user("go")
    app.add(session)
    command = f"cd {tmp_path} && claude --resume {session.id}"
    assert offered(app, session.id) == (command, None)

    merged = Sessionette(app.home, tmp_path / "merged.db")
    merged.run("merge", app.db, "--as", "laptop")
    assert offered(merged, session.id) == (
        command,
        "This works only on laptop, while its transcript lasts.",
    )
    assert "merged from laptop" in merged.run("resume", session.id, code=1).stderr

    shutil.rmtree(app.projects)
    assert offered(app, session.id) == (
        f"sessionette resume {session.id}",
        "Its transcript was deleted; this restores it first.",
    )
    shutil.rmtree(f"{app.db}-originals")
    assert offered(app, session.id) == (None, "It cannot be resumed, since its transcript is gone.")
    for name in ("resume", "restore"):
        assert "no original of it is kept" in app.run(name, session.id, code=1).stderr


@pytest.mark.parametrize(("source", "cause"), [("cursor", "database"), ("chatgpt", "export")])
def test_a_store_that_is_never_copied_is_named_as_the_cause(app, source, cause):
    if source == "cursor":
        chat = CursorChat().bubble(1, text="go")
    else:
        chat = SAMPLES[source]()
        chat.turn("go", "output")
    app.ingest(chat.save(app.home))
    (session_id,) = app.column("select id from sessions")
    assert f"{cause}, which is never copied" in app.run("restore", session_id, code=1).stderr


def test_a_session_deleted_from_a_database_is_not_offered(app):
    kept, gone = SAMPLES["opencode"](), SAMPLES["opencode"]()
    for sample in (kept, gone):
        sample.turn("go", "output")
    app.add(kept, gone)
    Sessionette(app.home, gone.save(app.home)).rows("delete from session")
    result = app.run("search", "--session", kept.id)
    assert f"cd /code/api && opencode --session {kept.id}" in result.stdout
    assert "No longer there: the folder of result 1." in result.stderr
    assert offered(app, gone.id)[0] is None


@pytest.mark.parametrize(
    ("query", "keys", "title"),
    [
        ("", "\r", "newest"),
        ("", "\x1b[B\r", "tune the webhook"),
        ("", "parser\r", "fix the parser"),
        ("parser", "\x15webhook\r", "tune the webhook"),
        ("", "is:odd\r\x03", None),
    ],
)
def test_the_picker(app, query, keys, title):
    sessions = [Claude().user(text) for text in ("fix the parser", "tune the webhook", "newest")]
    app.add(*sessions)
    with create_pipe_input() as keyboard, create_app_session(input=keyboard):
        keyboard.send_text(keys)
        picked = Picker(sql.connect(app.db), config.load(), query).run()
    assert picked == dict(app.rows("select title, id from sessions")).get(title)


def test_resume_says_when_the_kept_file_is_behind_the_archive(app, project, agent):
    session = Claude("aaaaaaaa-0000-4000-8000-00000000abcd", cwd=str(project)).user("one")
    app.add(session)
    app.configure("keep_originals = false")
    app.add(session.reply("two").user("three"))
    shutil.rmtree(app.projects)
    assert "is an earlier state" in app.run("resume", "aaaa", code=7).stderr


def test_each_obstacle_is_named(app, tmp_path):
    emptied, loose = Claude(cwd=str(tmp_path)).user("go"), SAMPLES["pi"]()
    loose.turn("go", "output")
    (tmp_path / "loose.jsonl").write_bytes(loose.transcript.encode())
    first = Codex(paginated=True).prompt("one")
    base = {"thread_id": first.id, "end_ordinal_exclusive": len(first.records)}
    fork = Codex(60, paginated=True, forked_from_id=first.id, history_base=base).prompt("two")
    app.add(emptied, fork)
    app.ingest(tmp_path / "loose.jsonl")
    emptied.save(app.home).write_bytes(b"")
    assert "Move that away" in offered(app, emptied.id)[1]
    assert "in which Pi does not look" in offered(app, loose.id)[1]
    assert "forked from is gone" in offered(app, fork.id)[1]


@pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")
@pytest.mark.parametrize(("code", "started"), [(0, ["unarchive", "resume"]), (3, ["unarchive"])])
def test_an_archived_thread_is_unarchived_first(app, tmp_path, monkeypatch, code, started):
    thread, program = Codex().prompt("tune the webhook"), tmp_path / "bin" / "codex"
    thread.folder, thread.records[0]["payload"]["cwd"] = ".codex/archived_sessions", str(app.home)
    app.add(thread)
    line = app.run("resume", "--print", thread.id).stdout.strip()
    assert line.endswith(f" && codex unarchive {thread.id} && codex resume {thread.id}")
    assert app.json("search", "webhook")["results"][0]["resume_command"] == line
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\necho "$@" >> started\nexit {code}\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent))
    app.run("resume", thread.id, code=code)
    assert (app.home / "started").read_text().splitlines() == [f"{s} {thread.id}" for s in started]
