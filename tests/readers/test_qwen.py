import json

import pytest

from transcripts import Qwen


def test_a_conversation(app):
    chat = Qwen().system("slash_command", phase="invocation", rawCommand="/model")
    chat.system("slash_command", phase="result", rawCommand="/model")
    chat.user("<system-reminder>plan</system-reminder>fix it")
    chat.reply("Done", {"text": "Hmm", "thought": True}).user("Job over", subtype="notification")
    chat.system("custom_title", customTitle="Mine", titleSource="manual")
    app.add(chat.system("custom_title", customTitle="Generated", titleSource="auto"))
    assert app.messages() == [
        ("prompt", "/model"),
        ("prompt", "fix it"),
        ("context", "<system-reminder>plan</system-reminder>"),
        ("thinking", "Hmm"),
        ("reply", "Done"),
        ("context", "Job over"),
    ]
    assert app.rows("select source, title, branch, resume_command from sessions") == [
        ("qwen", "Mine", "main", f"cd /code/api && qwen --resume {chat.id}")
    ]


@pytest.mark.parametrize(("total", "output"), [(110, 10), (114, 14)])
def test_thoughts_count_once_and_telemetry_not_at_all(app, total, output):
    chat = Qwen().user("hi").system("ui_telemetry", uiEvent={"input_token_count": 100})
    app.add(chat.reply("hello", total=total))
    assert app.tokens() == (40, output, 60, 0)


def test_calls_that_share_an_id(app):
    footer = "Output: no\nError: (none)\nExit Code: 3\nSignal: (none)\nProcess Group PGID: 7"
    chat = Qwen().user("go").tool("run_shell_command", {"command": "make"}, output=footer)
    chat.tool("edit", {"file_path": "a.py"}, "error", error="no match")
    app.add(chat.tool("mcp__jira__find", {}, "cancelled", error="refused"))
    assert app.calls("category, file_path, status, exit_code, output") == [
        ("shell", None, "error", 3, footer),
        ("edit", "/code/api/a.py", "error", None, "no match"),
        ("mcp", None, "denied", None, "refused"),
    ]


def test_rewind_and_compaction(app):
    chat = Qwen().user("one").reply("1")
    kept = chat.tip
    app.add(chat.user("two").reply("2"))
    chat.tip = kept
    history = [{"parts": [{"text": text}]} for text in ("So far", "one")]
    app.add(chat.system("rewind").system("chat_compression", compressedHistory=history))
    assert app.column("select undone from messages order by seq") == [0, 0, 1, 1, 0]
    assert app.messages()[-1] == ("summary", "So far")


def test_a_fork_counts_only_its_own_history(app):
    parent, fork = Qwen().user("one").reply("1"), Qwen()
    for record in parent.records:
        origin = {"sessionId": parent.id, "messageUuid": record["uuid"]}
        fork.raw(**record | {"sessionId": fork.id, "forkedFrom": origin})
    app.add(fork.user("two").reply("2"))
    app.add(parent)
    assert app.rows("select parent_id, relation, output_tokens from sessions order by id") == [
        (None, None, 10),
        (parent.id, "fork", 10),
    ]


def test_archiving_a_chat_changes_nothing(app, home):
    chat = Qwen().user("one").reply("1")
    app.add(chat)
    before = app.content()
    chat.save(home).unlink()
    chat.save(home, f"chats/archive/{chat.id}.jsonl")
    app.ingest()
    assert app.content() == before


def test_subagent(app, home):
    parent = Qwen().user("go").tool("agent", {}, output="dug")
    child = Qwen(parent.id, agentId="a1", isSidechain=True).user("dig").reply("dug")
    meta = {"agentType": "Explore", "description": "Dig", "toolUseId": "call_0"}
    path = child.save(home, f"subagents/{parent.id}/agent-a1.jsonl")
    path.with_suffix(".meta.json").write_text(json.dumps(meta))
    app.add(parent)
    assert app.rows(
        "select id, agent_type, title, parent_seq, prompt_count from sessions where parent_id = ?",
        parent.id,
    ) == [(f"{parent.id}_a1", "Explore", "Dig", 2, 0)]


def test_bad_and_unknown_records_cost_only_themselves(app):
    app.add(Qwen().user("one").user(5).system("novel").user("two"))
    assert app.messages("text, undone") == [("one", 0), ("two", 0)]
    assert app.rows("select bad_lines, unknown_types from source_files") == [
        (1, '{"system/novel": 1}')
    ]


@pytest.mark.parametrize("way", ["QWEN_HOME", "QWEN_RUNTIME_DIR", "setting"])
def test_a_moved_store(app, home, monkeypatch, way):
    Qwen().user("hi").save(home / "moved")
    moved = str(home / "moved" / ".qwen")
    if way == "setting":
        (home / ".qwen").mkdir()
        settings = {"advanced": {"runtimeOutputDir": moved}}
        (home / ".qwen" / "settings.json").write_text(json.dumps(settings))
    else:
        monkeypatch.setenv(way, moved)
    app.ingest()
    assert app.messages() == [("prompt", "hi")]


def test_real_sessions(app, corpus):
    files = list((corpus / "more" / "qwen").rglob("*.jsonl"))
    records = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
    usage = [record["usageMetadata"] for record in records if "usageMetadata" in record]
    types = [record["type"] for record in records]
    app.ingest(corpus / "more" / "qwen")
    assert sum(app.tokens()) == sum(count["totalTokenCount"] for count in usage)
    assert app.tokens()[1] == sum(count["candidatesTokenCount"] for count in usage)
    assert app.rows(
        "select source, count(*), sum(prompt_count), sum(tool_call_count) from sessions"
    ) == [("qwen", len(files), types.count("user"), types.count("tool_result"))]
