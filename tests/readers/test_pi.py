import json
from datetime import timedelta

import pytest

from transcripts import START, Pi
from transcripts.base import Transcript
from transcripts.pi import USAGE


def test_a_conversation(app):
    log = Pi().say("system", "", sections={"preamble": "Be brief", "skills": None})
    log.say("user", '<skill name="tidy" location="x">Steps</skill>\n\nsrc')
    log.say("assistant", [{"type": "thinking", "thinking": "Hmm"}, {"type": "text", "text": "Ok"}])
    log.say("bashExecution", command="ls", output="a.py").entry("custom_message", content="Hint")
    app.add(log.entry("session_info", name="Old").entry("session_info", name="Tidying"))
    assert [message for message in app.messages() if message[0] != "context"] == [
        ("prompt", "/skill:tidy src"),
        ("thinking", "Hmm"),
        ("reply", "Ok"),
        ("prompt", "!ls"),
    ]
    assert len(app.messages()) == 8
    assert app.rows("select source, title, resume_command from sessions") == [
        ("pi", "Tidying", f"cd /code/api && pi --session {log.id}")
    ]


def test_tool_calls(app):
    log = Pi().say("user", "go").tool("bash", {"command": "ls"}, "a.py")
    log.tool("bash", {"command": "make"}, "no\n\nCommand exited with code 2", failed=True)
    app.add(log.tool("edit", {"path": "a.py"}, "done"))
    assert app.calls("category, coalesce(command, file_path), status, exit_code") == [
        ("shell", "ls", "ok", 0),
        ("shell", "make", "error", 2),
        ("edit", "/code/api/a.py", "ok", None),
    ]


def test_usage_outside_replies_counts(app):
    log = Pi().turn("one").entry("usage", kind="cache_warm", usage=USAGE)
    app.add(log.entry("compaction", summary="So far", usage=USAGE))
    assert app.tokens() == (15, 21, 180, 60)
    assert app.rows("select distinct model, cache_write_1h_tokens from usage") == [
        ("claude-sonnet-4-5", 8)
    ]
    assert app.messages("kind, undone") == [("prompt", 0), ("reply", 0), ("summary", 0)]


def test_only_the_current_branch_is_not_undone(app):
    log = Pi().turn("one")
    fork = log.tip
    left, log.tip = log.turn("two").tip, fork
    app.add(log.entry("branch_summary", summary="Tried two"))
    assert app.column("select text from messages where undone") == ["two", "TWO"]
    log.tip = left
    app.add(log.turn("three"))
    assert app.column("select text from messages where undone") == ["Tried two"]
    log.tip = None
    app.add(log.turn("four"))
    assert app.column("select text from messages where not undone") == ["four", "FOUR"]


def test_migration_changes_nothing(app):
    log = Pi(version=1).turn("one").tool("read", {"path": "a"}, "x").turn("one")
    app.add(log.entry("compaction", summary="So far", firstKeptEntryIndex=1))
    before = app.content()
    app.add(log.migrate())
    assert app.content() == before


@pytest.mark.parametrize(("version", "field"), [(1, "branchedFrom"), (3, "parentSession")])
@pytest.mark.parametrize("id", [None, "my_task"])
def test_a_fork_counts_only_its_own_history(app, version, field, id):
    parent = Pi(id, version).turn("one")
    fork = Pi(None, version, START + timedelta(hours=1), **{field: f"C:\\pi\\{parent.name}"})
    fork.records[1:], fork.tip = parent.records[1:], parent.tip
    app.add(fork.turn("two"))
    app.add(parent)
    assert app.column("select output_tokens from sessions") == [7, 7]
    original = app.value("select session_id from messages where text = 'one'")
    assert app.rows("select parent_id, relation from sessions where id = ?", fork.id) == [
        (original, "fork")
    ]


def test_unrelated_sessions_stay_apart(app):
    together = Pi().turn("one"), Pi().turn("one")
    namesakes = (Pi("ci", start=START + timedelta(days)).turn("one") for days in (1, 2))
    app.add(*together, *namesakes)
    assert app.rows("select prompt_count, output_tokens from sessions") == [(1, 7)] * 4


def test_bad_and_unknown_entries_cost_only_themselves(app):
    app.add(Pi().turn("one").say("user", 5).entry("novel").turn("two"))
    assert app.column("select undone from messages") == [0] * 4
    assert app.rows("select bad_lines, unknown_types from source_files") == [(1, '{"novel": 1}')]


@pytest.mark.parametrize("way", ["PI_CODING_AGENT_DIR", "PI_CODING_AGENT_SESSION_DIR", "setting"])
def test_a_moved_store(app, home, monkeypatch, way):
    Pi().say("user", "hi").save(home / "moved")
    moved = str(home / "moved" / ".pi" / "agent")
    if way == "setting":
        (home / ".pi/agent").mkdir(parents=True)
        (home / ".pi/agent/settings.json").write_text(json.dumps({"sessionDir": moved}))
    else:
        monkeypatch.setenv(way, moved)
    app.ingest()
    assert app.messages() == [("prompt", "hi")]


def test_a_real_session(app, corpus):
    path = corpus / "more" / "pi" / "large-session.jsonl"
    entries = map(json.loads, path.read_bytes().splitlines())
    messages = [entry["message"] for entry in entries if "message" in entry]
    app.ingest(path)
    assert app.tokens() == tuple(
        sum(message["usage"][name] for message in messages if "usage" in message)
        for name in ("input", "output", "cacheRead", "cacheWrite")
    )
    assert app.rows("select source, prompt_count, tool_call_count, error_count from sessions") == [
        (
            "pi",
            sum(message["role"] == "user" for message in messages),
            sum(block["type"] == "toolCall" for m in messages for block in m["content"]),
            sum(message.get("isError", False) for message in messages),
        )
    ]


def test_subagents_at_any_depth_count_once(app, home):
    parent, child, grandchild = Pi().turn("go"), Pi().turn("dig"), Pi().turn("deeper")
    child.name = f"{parent.name.removesuffix('.jsonl')}/r1/run-0/session.jsonl"
    grandchild.name = f"{child.name.removesuffix('.jsonl')}/r2/run-0/session.jsonl"
    run = {"agent": "scout", "sessionFile": f"/another/machine/{child.name}"}
    parent.tool("subagent", {}, "Found")
    parent.records[-1]["message"] |= {"details": {"results": [run]}, "usage": USAGE}
    app.add(parent, child, grandchild)
    resume = f"cd /code/api && pi --session {parent.id}"
    assert app.rows(
        "select parent_id, parent_seq, agent_type, prompt_count, resume_command from sessions "
        "where relation = 'subagent' order by id"
    ) == [(parent.id, *app.calls("seq")[0], "scout", 0, resume), (child.id, None, None, 0, resume)]
    assert app.tokens()[0] == 3 * USAGE["input"]


def test_a_dated_backup_holds_no_subagents(app, home):
    app.ingest(Pi().turn("go").save(home / "2026-03-02T09-00-00-000Z_backup"))
    assert app.rows("select relation, prompt_count from sessions") == [(None, 1)]


def test_a_debug_copy_takes_back_the_cursor_session_made_of_it(app, home):
    copy = Transcript().raw(role="user", message={"content": "Task: dig"})
    copy.folder, copy.name = Pi.folder, "subagent-artifacts/r1_scout_transcript.jsonl"
    app.add(copy)
    assert app.column("select source from sessions") == ["cursor"]
    copy.records[0] |= {"recordType": "message", "runId": "r1"}
    app.add(copy)
    assert app.column("select source from sessions") == []


def test_its_own_cost(app):
    log = Pi().say("user", "go")
    for total in (0.5, 0):
        log.say("assistant", "Ok", usage=USAGE | {"cost": {"total": total}})
    app.add(log)
    assert app.column("select agent_cost_usd from usage order by timestamp") == [0.5, None]


def test_errors_answers_images_and_files(app):
    file = '<file name="/code/a.xml">\n<file>1</file>\n</file>'
    log = Pi().say("user", [{"type": "image", "data": "AA=="}])
    log.say("assistant", [], stopReason="error", errorMessage="429 Slow down")
    log.say("user", f"{file}\nexplain").tool("bash", {"command": "rm"}, "Blocked by user", True)
    log.tool("question", {}, "User wrote: red").records[-1]["message"]["details"] = {
        "answer": "red"
    }
    app.add(log)
    assert app.messages() == [
        ("prompt", "[image]"),
        ("error", "429 Slow down"),
        ("prompt", "explain"),
        ("context", file),
        ("feedback", "red"),
    ]
    assert app.calls("status") == [("denied",), ("ok",)]


def test_an_attached_file_waits_for_a_free_place(app):
    log = Pi().say("user", '<file name="/code/a.txt">\npears\n</file>\n')
    app.add(log)
    assert app.messages("kind") == [("prompt",), ("context",)]
    app.add(log.tool("ls", {}, "a.txt").say("assistant", "Pears"))
    assert app.messages("seq, kind") == [(3, "prompt"), (5, "context"), (6, "reply")]
    assert app.value("select first_prompt from sessions") == "@/code/a.txt"
