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
def test_thoughts_count_once(app, total, output):
    chat = Qwen().user("hi")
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
    events = [record.get("systemPayload", {}).get("uiEvent", {}) for record in records]
    types = [record["type"] for record in records]
    app.ingest(corpus / "more" / "qwen")
    assert sum(app.tokens()) == sum(event.get("total_token_count", 0) for event in events)
    assert app.tokens()[1] == sum(event.get("output_token_count", 0) for event in events)
    assert app.rows(
        "select source, count(*), sum(prompt_count), sum(tool_call_count) from sessions"
    ) == [("qwen", len(files), types.count("user"), types.count("tool_result"))]


def test_each_request_counts_once_however_the_file_grows(app):
    chat = Qwen().user("go").telemetry(input=7).telemetry()
    app.add(chat)
    chat.reply("Done").telemetry(input=1000, prompt_id="compress-1")
    chat.telemetry(input=2000, prompt_id="s#a#0", subagent_name="managed-auto-memory-dreamer")
    app.add(chat.telemetry(input=4000, prompt_id="s#b#0", subagent_name="explore"))
    assert sorted(app.column("select input_tokens from usage")) == [7, 40, 1000, 2000]


def test_an_event_that_follows_its_reply_is_not_counted(app):
    app.add(Qwen().user("go").reply("1").telemetry().reply("2").telemetry().user("on"))
    assert app.tokens() == (80, 20, 120, 0)


def test_a_subagents_model_is_in_its_meta_file(app, home):
    chat = Qwen(agentId="a1").user("dig").reply("Found")
    del chat.records[-1]["model"]
    path = chat.save(home, f"subagents/{chat.id}/agent-a1.jsonl")
    path.with_suffix(".meta.json").write_text('{"persistedCliFlags": {"model": "qwen3-max"}}')
    app.ingest()
    assert app.column("select model from usage") == ["qwen3-max"]


def test_whole_output_comes_only_from_the_store(app, home):
    chat, project = Qwen().user("go"), "ab" * 32
    for folder in (home / ".qwen/tmp" / project, home / "elsewhere" / project):
        folder.mkdir(parents=True)
        saved = folder / f"{folder.parent.name}.output"
        saved.write_text("all of it\nExit Code: 2")
        preview = f"Tool output was too large.\nThe full output has been saved to: {saved}\nall"
        chat.tool("run_shell_command", {"command": "make"}, output=preview)
    app.add(chat)
    assert app.calls("output, exit_code") == [("all of it\nExit Code: 2", 2), (preview, None)]


def test_errors_answers_images_and_expanded_commands(app):
    chat = Qwen().chain("user", {"inlineData": {"mimeType": "image/png", "data": "AA=="}})
    chat.telemetry("api_error", error_message="429 Slow down")
    chat.telemetry("api_error", error_message="Aside", subagent_name="managed-skill-extractor")
    chat.system("slash_command", phase="invocation", rawCommand="/tidy", sentToModel=True)
    chat.user("Tidy every file.")
    answers = "User has provided the following answers:\n\n**Scope**: only src"
    chat.tool("ask_user_question", {}, output=answers)
    chat.tool("edit", {}, "error", error='Qwen Code requires permission to use "edit", but')
    app.add(chat.user("thanks"))
    assert app.messages() == [
        ("prompt", "[image]"),
        ("error", "429 Slow down"),
        ("prompt", "/tidy"),
        ("context", "Tidy every file."),
        ("feedback", "only src"),
        ("prompt", "thanks"),
    ]
    assert app.calls("status") == [("ok",), ("denied",)]
