import json

import pytest

from sessionette import check_reader
from sessionette_ingest.readers import reader_of
from transcripts.antigravity import Antigravity


def test_prompts_model_title_and_folder(app):
    setting = "The user changed setting `Model Selection` from None to Gemini 3.1 Pro (Low). Fine."
    log = Antigravity().user("go", setting).reply("ok", thinking="hm")
    log.step("CHECKPOINT", "SYSTEM", content="{{ CHECKPOINT 0 }}\n# USER Objective:\nGoing")
    history = log.save(app.home).parents[4] / "history.jsonl"
    recalled = {
        "display": "go",
        "timestamp": log.clock.timestamp() * 1000,
        "workspace": "/code/api",
    }
    history.write_text(json.dumps(recalled) + "\n")
    app.ingest()
    assert app.column("select kind from messages order by seq") == [
        "prompt",
        "context",
        "thinking",
        "reply",
        "context",
    ]
    assert app.rows("select title, cwd, model from sessions") == [
        ("Going", "/code/api", "gemini-3.1-pro")
    ]


def test_calls_and_edits(app):
    log = Antigravity().user("go")
    log.call("run_command", "\t\t\t\tThe command failed with exit code: 2\n", CommandLine="make")
    log.call("run_command", "", "RUNNING", CommandLine="serve")
    log.call("run_command", "User denied permission", "ERROR", CommandLine="rm x")
    log.call("write_to_file", "Created", TargetFile="/c/a", CodeContent="x\ny\n")
    diff = "[diff_block_start]\n@@ -1,2 +1,1 @@\n x\n-y\n[diff_block_end]"
    log.call("replace_file_content", diff, TargetFile="/c/b")
    app.add(log)
    assert app.calls("status, exit_code")[:3] == [("error", 2), ("unknown", None), ("denied", None)]
    assert app.rows(
        "select path, lines_added, lines_removed from edits where via = 'tool' order by path"
    ) == [("/c/a", 2, 0), ("/c/b", 0, 1)]


def test_the_full_transcript_beats_the_short_one(app):
    log = Antigravity().user("go").call("run_command", "a long output", CommandLine="make")
    full = log.encode()
    log.records[1]["tool_calls"][0]["args"] = {"CommandLine": '"make"'}
    log.records[2]["content"] = "a <truncated 900 bytes>"
    short = log.save(app.home, "transcript.jsonl")
    app.ingest()
    assert app.calls("command") == [("make",)]
    short.with_name(log.name).write_bytes(full)
    app.ingest()
    assert app.calls("command, output") == [("make", "a long output")]


def test_a_late_step_finds_its_place_and_a_rewind_undoes(app):
    log = Antigravity().user("one").call("view_file", "text", AbsolutePath="/c/a").user("two")
    log.records[1:3] = log.records[2:0:-1]
    log.index -= 1
    app.add(log.user("three"))
    assert app.calls("output") == [("text",)]
    assert app.messages("text, undone") == [("one", 0), ("two", 1), ("three", 0)]


@pytest.mark.parametrize("step", [1, -1])
def test_a_subagent_is_linked_in_either_order(app, step):
    child = Antigravity().user("look").reply("found")
    asked = [{"Prompt": "look", "TypeName": "research"}]
    parent = Antigravity().user("go")
    parent.call("invoke_subagent", json.dumps({"conversationId": child.id}), Subagents=asked)
    for log in [parent, child][::step]:
        app.add(log)
    assert app.rows(
        "select parent_id, agent_type, parent_seq from sessions where id = ?", child.id
    ) == [(parent.id, "research", 5)]
    assert app.rows("select kind from messages where text = 'look'") == [("task",)]


def test_real_transcripts(app, corpus):
    check_reader(reader_of("antigravity"), corpus / "next/antigravity/irrlicht")
    app.ingest(corpus / "next/antigravity/irrlicht")
    assert app.value("select count(*) from sessions") == 3
    assert app.value("select count(*) from messages where kind = 'prompt'") == 4
    assert app.column("select status from tool_calls") == ["ok", "ok"]
