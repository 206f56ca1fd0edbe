import json
from datetime import timedelta
from itertools import permutations

import pytest

from sessionette import check_reader
from sessionette_ingest.readers import copilot, reader_of
from transcripts import uuid
from transcripts.vscode import USER, VsCode, VsCodeEvents, file_uri

EDITS = "select path, action, lines_added, lines_removed from edits order by path"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_only_what_was_typed_is_a_prompt(app):
    sent = [{"text": "<context>Monday</context>\n<userRequest>\ngo\n</userRequest>"}]
    chat = VsCode(customTitle="Going", repoData={"localBranch": "fix"}).ask("go")
    chat.show({"kind": "thinking", "value": "hm"}, {"kind": "novel"}).reply("ok")
    chat.end({"renderedUserMessage": sent}).ask("Continue", confirmation="Continue")
    app.add(chat.end(errorDetails={"message": "Rate limited"}))
    assert app.messages() == [
        ("prompt", "go"),
        ("context", "<context>Monday</context>"),
        ("thinking", "hm"),
        ("reply", "ok"),
        ("context", "Continue"),
        ("error", "Rate limited"),
    ]
    assert app.rows("select title, cwd, branch from sessions") == [("Going", "/code/api", "fix")]
    assert app.value("select unknown_types from source_files") == '{"novel": 1}'


def test_rounds_and_parts_make_each_call_once(app):
    tree = {"children": [{"text": "a"}, {"children": [{"text": "b", "lineBreakBefore": True}]}]}
    chat = (
        VsCode().ask("go").round("run_in_terminal", {}, "ERROR: Your input to the tool was invalid")
    )
    chat.shell("make", "boom", 2).shell("rm x", "", None, isConfirmed={"type": 5})
    chat.invoke("copilot_fetchWebPage").invoke("vscode_fetchWebPage_internal")
    app.add(chat.round("fetch_webpage", {"urls": []}, tree).reply("ok").end())
    assert app.calls("category, command, status, exit_code, output")[1:] == [
        ("shell", "make", "error", 2, "boom"),
        ("shell", "rm x", "denied", None, None),
        ("web", None, "ok", None, "a\nb"),
    ]
    assert app.calls("status")[0] == ("error",)


def test_a_call_that_the_rounds_lack_is_kept(app):
    chat = VsCode().ask("go").invoke("copilot_readFile").invoke("vscode_get_confirmation")
    app.add(chat.invoke("copilot_editFile").round("edit_file", {}).reply("ok").end())
    assert sorted(app.calls("tool")) == [("edit_file",), ("read_file",)]


def test_status_sums_up_the_stores_of_many_workspaces(app):
    for number in range(9):
        (app.home / USER / f"workspaceStorage/{number}/chatSessions").mkdir(parents=True)
    assert "workspaceStorage (9 folders): 0 files" in app.run("status", code=None).output


@pytest.mark.parametrize("damaged", [0, 1])
def test_a_damaged_line_costs_only_itself(app, damaged):
    chat = VsCode().ask("one").reply("1").end().ask("two").reply("2").end()
    path = chat.save(app.home)
    lines = path.read_text().splitlines(keepends=True)
    lines[damaged] = "damaged\n"
    path.write_text("".join(lines))
    app.run("ingest", code=None)
    said = app.column("select text from messages where session_id = ? order by seq", chat.id)
    assert said == ["one", "1", "two", "2"][damaged:]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_is_known_however_it_was_saved(app, tmp_path, encoding):
    chat = json.loads(VsCode().ask("go").reply("long " * 9000).end().document())
    (tmp_path / "A.JSON").write_text(json.dumps(chat, indent=4, sort_keys=True), encoding)
    app.ingest(tmp_path / "A.JSON")
    assert app.messages("kind") == [("prompt",), ("reply",)]


def test_a_request_without_rounds_is_read_from_its_parts(app):
    link = {"kind": "inlineReference", "inlineReference": file_uri("/code/api/a.py")}
    chat = VsCode().ask("go").show({"value": "See "}, link, {"value": " now."})
    chat.invoke("copilot_createFile", toolCallId="same").invoke(
        "copilot_createFile", toolCallId="same"
    )
    app.add(chat.change("/code/api/b.py", "x\ny\n").shell("make", exit_code=1))
    assert app.messages() == [("prompt", "go"), ("reply", "See `a.py` now.")]
    assert app.calls("tool, status") == [("create_file", "ok"), ("run_in_terminal", "error")]
    assert app.rows(EDITS) == [("/code/api/b.py", "add", 2, 0)]


def test_a_running_request_gives_way_to_its_finished_self(app):
    chat = VsCode().ask("go").shell("make", "built").reply("ok").set(completionTokens=5)
    app.add(chat)
    app.add(chat.end())
    assert app.messages() == [("prompt", "go"), ("reply", "ok")]
    assert (app.calls("output"), app.tokens()) == ([("built",)], (0, 5, 0, 0))


def test_edits_are_counted_only_where_the_old_text_is_known(app):
    one = {"filePath": "/c/a", "oldString": "k\nx", "newString": "k\ny\nz"}
    chat = VsCode().ask("go").invoke("copilot_replaceString").change("/c/a", "k\ny\nz")
    chat.round("replace_string_in_file", one).invoke("copilot_multiReplaceString")
    many = [one | {"filePath": "/c/b"}, one | {"filePath": "/c/c"}, one | {"filePath": "/c/c"}]
    chat.round("multi_replace_string_in_file", {"replacements": many}).reply("ok").end()
    app.add(chat.ask("in Edit mode").reply("ok").change("/c/d", "new").end())
    assert app.rows(EDITS) == [
        ("/c/a", "edit", 2, 1),
        ("/c/b", "edit", 2, 1),
        ("/c/c", "edit", 4, 2),
        ("/c/d", "edit", None, None),
    ]


def test_a_subagent_has_its_own_calls(app):
    details = {"kind": "subagent", "prompt": "look", "result": "found", "agentName": "Explore"}
    chat = VsCode().ask("go").invoke("runSubagent", toolCallId="s1", toolSpecificData=details)
    chat.invoke("copilot_readFile", subAgentInvocationId="s1", pastTenseMessage="Read")
    app.add(chat.round("runSubagent", {"prompt": "look"}, "found").reply("ok").end())
    assert app.rows(
        "select relation, agent_type, parent_seq, tool, status from sessions "
        "join tool_calls on session_id = sessions.id order by relation"
    ) == [(None, None, None, "runSubagent", "ok"), ("subagent", "Explore", 2, "read_file", "ok")]
    assert {("task", "look"), ("reply", "found")} < set(app.messages())


def test_removed_and_hidden_requests_are_undone(app):
    chat = VsCode().ask("one").end().ask("two").reply("lost").end().remove_last().ask("three").end()
    app.add(chat.ask("four").end().set(shouldBeRemovedOnSend={"requestId": "x"}))
    assert app.messages("text, undone") == [
        ("one", 0),
        ("two", 1),
        ("lost", 1),
        ("three", 0),
        ("four", 1),
    ]


TOTALS = [{"model": "gpt-5", "inputTokens": 90, "cachedTokens": 60, "outputTokens": 7}]


@pytest.mark.parametrize(
    ("result", "fields", "tokens", "note"),
    [
        (
            {"usage": {"promptTokens": 9, "completionTokens": 2}},
            {},
            (9, 2, 0, 0),
            "only the tokens",
        ),
        ({"metadata": {"promptTokens": 9, "outputTokens": 2}}, {}, (9, 2, 0, 0), "only the tokens"),
        (
            {"metadata": {"outputTokens": 2}},
            {"promptTokens": 9, "completionTokens": 7},
            (9, 7, 0, 0),
            "only the input",
        ),
        ({}, {"promptTokens": 9, "modelTotals": TOTALS}, (30, 7, 60, 0), "totals"),
    ],
)
def test_each_generation_of_tokens(app, result, fields, tokens, note):
    app.add(VsCode().ask("go").reply("ok").end(**result).set(**fields, copilotCredits=25))
    said = app.value("select token_note from sessions")
    assert (app.tokens(), app.value("select cost_usd from usage")) == (tokens, 0.25)
    assert note in said


def test_credits_are_counted_once_and_may_only_be_shown(app):
    chat = VsCode().ask("go", modelId="copilot/auto").reply("ok")
    chat.end(details="Claude Haiku 4.5 • 12.5 credits").set(promptTokens=9, copilotCredits=3)
    chat.ask("more").reply("ok").end().set(copilotCredits=30)
    app.add(chat.set(modelTotals=[TOTALS[0] | {"model": name} for name in ("gpt-5", "gpt-4o")]))
    assert app.rows("select model, cost_usd from usage order by 1") == [
        ("claude-haiku-4-5", 0.125),
        ("gpt-4o", 0.15),
        ("gpt-5", 0.15),
    ]


@pytest.mark.parametrize("flag", ["hiddenFromTranscript", "requestHiddenFromTranscript"])
def test_a_hidden_request_was_not_typed(app, flag):
    app.add(VsCode().ask("go", **{flag: True}).reply("ok").end())
    assert app.messages() == [("context", "go"), ("reply", "ok")]


def test_an_event_log_may_go_by_copilots_own_id(app):
    chat, other = VsCode(), VsCode()
    chat.ask("go").reply("ok").end({"sessionId": other.chat_id})
    added = app.add(chat, VsCodeEvents(other).user("go").reply())["added"]
    assert app.rows("select id, message_count from sessions") == [(chat.id, 2)]
    assert (added["sessions"], added["messages"]) == (1, 2)


def test_copies_exports_and_forks_repeat_no_row(app, tmp_path):
    chat = VsCode().ask("go").shell("make").reply("ok").end()
    write(
        app.home / USER / f"globalStorage/emptyWindowChatSessions/{chat.chat_id}.json",
        chat.document(customTitle="Old"),
    )
    export = write(
        tmp_path / "saved.json",
        json.dumps({"responderUsername": "", "requests": chat.requests}, indent=2),
    )
    fork = VsCode(chat.clock + timedelta(hours=1))
    fork.ask("go", **chat.requests[0] | {"requestId": uuid(), "timestamp": fork.now()})
    fork.ask("aside").reply("ok").end()
    app.add(chat.ask("more").reply("ok").end().raw(kind=1, k=["customTitle"], v="New"), fork)
    app.ingest(export)
    assert app.column("select text from messages where kind = 'prompt' order by 1") == [
        "aside",
        "go",
        "more",
    ]
    assert app.rows("select id, parent_id from sessions order by id") == [
        (chat.id, None),
        (fork.id, chat.id),
    ]
    assert app.value("select title from sessions where id = ?", chat.id) == "New"


def chat_and_log():
    chat = VsCode().ask("/fix it").shell("make", "built").reply("ok").end()
    return chat, VsCodeEvents(chat).user("it").call("run_in_terminal", {"command": "make"}).reply()


@pytest.mark.parametrize("order", list(permutations(range(2))))
def test_a_chat_and_its_event_log_are_stored_once(app, tmp_path, order):
    chat, events = pair = chat_and_log()
    for number in order:
        app.ingest(pair[number].save(tmp_path / str(number)))
    app.ingest("--force", events.save(tmp_path / "1"))
    assert app.column("select id from sessions") == [chat.id]
    assert (app.messages(), app.calls("output")) == (
        [("prompt", "/fix it"), ("reply", "ok")],
        [("built",)],
    )
    app.run("check")


def test_what_only_the_event_log_has_is_kept_until_the_chat_has_it(app):
    chat, events = chat_and_log()
    app.add(events)
    assert app.rows("select source, first_prompt, resume_command from sessions") == [
        ("vscode", "it", None)
    ]
    chat.clock = events.clock = events.clock + timedelta(hours=1)
    app.add(chat, events.user("it").reply("again"))
    assert app.column("select text from messages where session_id != ? order by seq", chat.id) == [
        "it",
        "again",
    ]
    app.add(chat.ask("it").reply("again").end())
    assert app.column("select id from sessions") == [chat.id]


@pytest.mark.parametrize("remaining", [[0], [1], [0, 1]], ids=["chat", "log", "both"])
def test_an_event_log_once_read_as_the_command_lines_is_replaced(app, monkeypatch, remaining):
    pair = chat_and_log()
    path = pair[1].save(app.home)
    with monkeypatch.context() as patch:
        patch.setattr(copilot, "is_from_vscode", lambda *_: False)
        patch.setattr(copilot.CopilotReader, "version", 3)
        app.ingest(path)
    assert app.column("select source from sessions") == ["copilot"]
    if 1 not in remaining:
        path.unlink()
    app.add(*(pair[number] for number in remaining if number == 0))
    app.ingest()
    assert app.column("select source from sessions") == ["vscode"]
    assert "make" in app.run("show", pair[0].chat_id).output


@pytest.mark.parametrize("first", [0, 1])
def test_forgetting_either_record_keeps_out_the_other(app, first):
    pair = chat_and_log()
    app.add(pair[first])
    app.run("forget", app.value("select id from sessions"), "--yes")
    app.add(pair[1 - first])
    assert app.messages() == []


def test_real_chats(app, corpus):
    check_reader(reader_of("vscode"), corpus / "next/vscode/git-ai")
    app.ingest(corpus / "next/vscode/git-ai", corpus / "next/vscode/export")
    assert app.value("select count(*) from sessions") == 3
    assert app.value("select count(*) from messages where kind = 'prompt'") == 6
    assert (app.column("select status from tool_calls"), app.tokens()) == (
        ["ok"] * 7,
        (19671, 73, 0, 0),
    )
