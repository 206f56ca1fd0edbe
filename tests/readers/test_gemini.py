import json

import pytest

from transcripts import Gemini


def result(id, **response):
    return [{"functionResponse": {"id": id, "response": response}}]


def call(name, args, output="", status="success", id="c1", **fields):
    return {
        "id": id,
        "name": name,
        "args": args,
        "status": status,
        "result": result(id, output=output),
    } | fields


def test_a_message_written_again_replaces_itself(app):
    chat = Gemini().user("list it").reply("")
    app.add(chat)
    chat.again(content="Listing", thoughts=[{"subject": "Plan", "description": "Use ls"}])
    app.add(chat.again(toolCalls=[call("list_directory", {})]).edit("$set", {"summary": "Files"}))
    assert app.messages() == [
        ("prompt", "list it"),
        ("thinking", "Plan\nUse ls"),
        ("reply", "Listing"),
    ]
    assert app.tokens() == (42, 10, 60, 0)
    assert app.rows("select title, resume_command, tool_call_count from sessions") == [
        ("Files", f"gemini --resume {chat.id}", 1)
    ]


def test_resuming_an_old_session_does_not_double_it(app, home):
    chat = Gemini().user("one").reply("1")
    old = chat.save_document(home)
    app.ingest()
    app.add(chat.user("two").reply("2"))
    old.touch()
    app.ingest()
    assert app.messages("seq, text") == [(1, "one"), (2, "1"), (3, "two"), (4, "2")]
    assert app.tokens() == (84, 20, 120, 0)


@pytest.mark.parametrize("layout", [{}, {"indent": 4, "sort_keys": True}])
def test_a_document_that_another_tool_has_saved(app, home, layout):
    path = Gemini().user("long " * 2000).save_document(home)
    path.write_text(json.dumps(json.loads(path.read_text()), **layout))
    app.ingest()
    assert app.messages("kind") == [("prompt",)]


@pytest.mark.parametrize("operation", ["$rewindTo", "$set", "$patch"])
def test_what_was_taken_back_is_kept_and_flagged(app, operation):
    chat = Gemini().user("one").reply("1").user("two").reply("2")
    app.add(chat)
    dropped = [record["id"] for record in chat.records[3:]]
    values = {
        "$rewindTo": dropped[0],
        "$set": {"messages": chat.records[1:3]},
        "$patch": {"removeIds": dropped},
    }
    app.add(chat.edit(operation, values[operation]).user("three"))
    assert app.column("select undone from messages order by seq") == [0, 0, 1, 1, 0]
    assert app.tokens()[1] == 20


def test_a_rewind_to_an_unknown_message_undoes_everything(app):
    app.add(Gemini().user("one").edit("$rewindTo", "gone").user("two"))
    assert app.messages("text, undone") == [("one", 1), ("two", 0)]


def test_compaction_neither_undoes_nor_repeats_anything(app):
    chat = Gemini().user("one").reply("1").user("two")
    history = Gemini().user("<state_snapshot>so far</state_snapshot>").user("two").records[1:]
    app.add(chat.edit("$set", {"messages": history}).reply("2").user("two"))
    kinds = ["prompt", "reply", "prompt", "summary", "reply", "prompt"]
    assert app.messages("kind, undone") == [(kind, 0) for kind in kinds]


def test_a_patch_fills_in_results_but_does_not_mask_them(app):
    calls = [call("glob", {}, "all of it"), {"id": "c2", "name": "glob"}]
    chat = Gemini().user("go").reply("", toolCalls=calls)
    both = result("c1", output="masked") + result("c2", output="late")
    patched = [{"id": id, "result": both} for id in ("c1", "c2")]
    update = {"id": chat.records[-1]["id"], "content": "Looking", "toolCalls": patched}
    app.add(chat.edit("$patch", {"updates": [update]}))
    assert app.calls("output, status") == [("all of it", "ok"), ("late", "ok")]
    assert app.messages()[-1] == ("reply", "Looking")


def test_injected_text_is_not_a_prompt(app):
    chat = Gemini().user("<session_context>Linux</session_context>")
    chat.user("see @a.py", "\n--- Content from referenced files ---", "x = 1")
    chat.user("<hook_context>lint</hook_context>").say("user", result("c1", output="x"))
    app.add(chat.say("info", "Update available").user("Review it all", displayContent="/review"))
    assert [text for kind, text in app.messages() if kind != "context"] == ["see @a.py", "/review"]
    assert len(app.messages()) == 7


def test_tool_calls(app):
    shell = "run_shell_command", {"command": "make"}
    calls = [
        call(*shell, "Output: no\nExit Code: 2\nProcess Group PGID: 7", id="a"),
        call(*shell, "Output: Exit Code: 9\nfine\nProcess Group PGID: 7", id="b"),
        call(*shell, "Output: \nSignal: 9\nProcess Group PGID: 7", id="c"),
        call(*shell, status="cancelled", id="d"),
        call("replace", {"file_path": "/code/my api/a.py"}, status="error", id="e"),
        call("read_file", {"file_path": "b.py"}, id="f"),
        call("mcp_jira_find", {}, id="g"),
    ]
    app.add(Gemini().user("go").reply("", toolCalls=calls))
    assert app.calls("category, coalesce(command, file_path), status, exit_code") == [
        ("shell", "make", "error", 2),
        ("shell", "make", "ok", 0),
        ("shell", "make", "error", None),
        ("shell", "make", "denied", None),
        ("edit", "/code/my api/a.py", "error", None),
        ("read", "/code/my api/b.py", "ok", None),  # the hash confirmed the folder
        ("mcp", None, "ok", None),
    ]


def test_the_folder_comes_from_the_files_beside_the_chats(app, home):
    project = Gemini().user("hi").save(home).parent.parent
    (home / ".gemini/projects.json").write_text('{"projects": {"/code/api": "api"}}')
    app.ingest()
    assert app.value("select cwd from sessions") == "/code/api"
    (project / ".project_root").write_text("c:\\code\\api\n")
    app.ingest()
    assert app.value("select cwd from sessions") == "c:\\code\\api"


def test_sessions_that_share_an_id_stay_apart(app):
    days = ("2026-03-02T09:00:00.000Z", "2026-03-03T09:00:00.000Z")
    app.add(*(Gemini("a2a-server", started=day).user("hi", id="1") for day in days))
    assert app.column("select prompt_count from sessions") == [1, 1]


def test_subagent(app):
    child = Gemini(kind="subagent").user("dig").reply("dug")
    parent = Gemini().user("go").reply("", toolCalls=[call("helper", {}, agentId=child.id)])
    child.name = f"{parent.id}/{child.id}.jsonl"
    app.add(child, parent)
    assert app.rows(
        "select parent_id, parent_seq, prompt_count, resume_command from sessions "
        "where relation = 'subagent'"
    ) == [(parent.id, 2, 0, f"gemini --resume {parent.id}")]


def test_bad_and_unknown_records_cost_only_themselves(app, home):
    Gemini().user("one").say("user", 5).user("two").save_document(home)
    app.add(Gemini().user("three").say("user", 5).say("novel", "x").user("four"))
    assert app.value("select count(*) from messages") == 4
    assert app.column("select bad_lines from source_files") == [1, 1]
    assert "novel" in app.value("select max(unknown_types) from source_files")


def test_a_moved_store_with_its_other_files(app, home, monkeypatch):
    monkeypatch.setenv("GEMINI_CLI_HOME", str(home / "moved"))
    chat = Gemini().user("hi")
    project = chat.save(home / "moved").parent.parent
    for suffix in (".tmp-41", ".unreadable-1"):
        Gemini().user("no").save(home / "moved", chat.name + suffix)
    for name in ("logs.json", "checkpoint-a.json"):
        (project / name).write_text(json.dumps([{"sessionId": chat.id, "type": "user"}], indent=2))
    (project / "plan.md").write_text("# A plan\n")
    app.ingest()
    assert app.messages() == [("prompt", "hi")]
    assert app.column("select path from source_files where status != 'ok'") == []


def test_real_sessions(app, corpus):
    folder = corpus / "more" / "gemini"
    records = json.loads((folder / "session-json-form.json").read_bytes())["messages"]
    records += map(json.loads, (folder / "session-journal-form.jsonl").read_bytes().splitlines())
    messages = {record["id"]: record for record in records if "id" in record}.values()
    tokens = [message["tokens"] for message in messages if "tokens" in message]
    app.ingest(folder)
    assert sum(app.tokens()) == sum(count["total"] for count in tokens)
    assert app.tokens()[1:3] == (
        sum(count["output"] + count["thoughts"] for count in tokens),
        sum(count["cached"] for count in tokens),
    )
    assert app.rows("select source, sum(prompt_count), sum(tool_call_count) from sessions") == [
        (
            "gemini",
            sum(message["type"] == "user" for message in messages),
            sum(len(message.get("toolCalls", ())) for message in messages),
        )
    ]


def test_what_gemini_cli_says_in_anothers_name(app):
    chat = Gemini().user("go").user("[System: You returned nothing.]", displayContent="go")
    chat.user("A hook says that lint fails.", displayContent="go").user("System: Please continue.")
    chat.say("error", "Quota exceeded").user("go").user("<state_snapshot>x</state_snapshot>")
    chat.say("gemini", "Got it. Thanks for the additional context!")
    app.add(chat.reply("Got it. Thanks for the hint."))
    assert app.messages("seq, kind") == [
        (1, "prompt"),
        (3, "context"),
        (5, "context"),
        (6, "context"),
        (7, "error"),
        (8, "prompt"),
        (9, "summary"),
        (10, "context"),
        (11, "reply"),
    ]


def test_whole_output_is_in_a_file_or_the_display(app, home):
    saved = home / ".gemini/tmp/api/tool-outputs/session-1/c1.txt"
    saved.parent.mkdir(parents=True)
    saved.write_text("from the file")
    preview, shown = "Output too large. Showing some. For full output see: {}\nfrom", "shown " * 99
    calls = [
        call("grep_search", {}, preview.format(saved)),
        call("grep_search", {}, preview.format("/gone.txt"), id="c2", resultDisplay=shown),
        call("grep_search", {}, "short", id="c3", resultDisplay=shown),
    ]
    app.add(Gemini().user("go").reply("", toolCalls=calls))
    assert app.calls("output") == [("from the file",), (shown,), ("short",)]


def test_refusals_answers_and_images_move_nothing(app):
    image = {"inlineData": {"mimeType": "image/png", "data": "AA=="}}
    plan = "Plan rejected. User feedback: smaller\n\nThe plan is stored at: p.md"
    calls = [
        call("ask_user", {}, '{"answers": {"0": "SQLite"}}'),
        call("exit_plan_mode", {}, plan, id="c2"),
        call("replace", {}, "Tool execution denied by policy.", "error", id="c3"),
    ]
    chat = Gemini().say("user", [{"text": "see"}, image]).reply("", toolCalls=calls)
    app.add(chat)
    app.add(chat.say("user", [image]).reply("Seen"))
    assert app.calls("seq, status") == [(2, "ok"), (3, "denied"), (4, "denied")]
    assert app.messages("seq, kind, text") == [
        (1, "prompt", "see\n[image]"),
        (5, "reply", "Seen"),
        (500_000, "feedback", "SQLite"),
        (500_001, "feedback", "smaller"),
        (500_002, "prompt", "[image]"),
    ]
