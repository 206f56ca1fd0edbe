import copy
import json
import re
import sqlite3

import pytest

from harness import Sessionette
from sessionette import check_reader
from sessionette_ingest.readers.cursor.editor import CursorEditorReader
from sessionette_ingest.readers.cursor.editor.store import ChatStore
from transcripts import uuid
from transcripts.cursor_editor import SECRET, T0, CursorChat, put


@pytest.fixture(autouse=True)
def editor_in_this_home(home, monkeypatch):
    monkeypatch.setenv("VSCODE_APPDATA", str(home / ".config"))  # on any system


def test_a_conversation(app):
    attached = {"fileSelections": [{"uri": {"path": "/code/my-api/a.py"}}]}
    chat = CursorChat(name="Build", trackedGitRepos=[{"branches": [{"branchName": "fix"}]}])
    chat.user("go", context=attached, images=[{}]).think("hm")
    chat.reply("Try:", codeBlocks=[{"content": "x = 1", "languageId": "py"}])
    chat.reply("done", tokenCount={"inputTokens": 90, "outputTokens": 7})
    chat.user("A task ended", isSimulatedMsg=True).reply("", errorDetails={"message": "Overloaded"})
    chat.header["latestConversationSummary"] = {"summary": {"summary": "So far"}}
    chat.bubble(9).reply("cut \ud83d")
    assert app.add(chat)["problems"] == []
    assert app.messages() == [
        ("prompt", "go\n[image]"),
        ("context", "Attached: /code/my-api/a.py"),
        ("thinking", "hm"),
        ("reply", "Try:\n\n```py\nx = 1\n```"),
        ("reply", "done"),
        ("context", "A task ended"),
        ("error", "Overloaded"),
        ("reply", "cut ?"),
        ("summary", "So far"),
    ]
    assert app.rows("select source, title, cwd, branch, model, resume_command from sessions") == [
        ("cursor", "Build", "/code/my-api", "fix", "gpt-5", None)
    ]
    assert app.tokens() == (90, 7, 0, 0)
    assert "only some requests" in app.value("select token_note from sessions")
    assert "bubble/9" in app.value("select unknown_types from source_files")


def test_how_calls_end(app):
    chat = CursorChat().user("go").shell("ls", "a.py").shell("make", "no rule", exitCodeV2=2)
    chat.shell("rm -r .", rejected=True)
    chat.last["toolFormerData"]["additionalData"] = {"reviewData": {"finalFeedbackText": "Keep it"}}
    chat.tool("run_terminal_cmd", {"command": "x"}, additionalData={"status": "error"})
    missing = json.dumps({"clientVisibleErrorMessage": "File not found"})
    chat.tool("read_file_v2", {"targetFile": "b.py"}, status="error", error=missing)
    skipped = json.dumps({"clientVisibleErrorMessage": "Edit rejected: skipped"})
    chat.tool("edit_file_v2", {"relativeWorkspacePath": "a.py"}, status="cancelled", error=skipped)
    answer = json.dumps({"content": [{"type": "text", "text": "3 issues"}]})
    chat.tool("mcp_tracker_list", {}, {"result": answer}).tool("web_search", {}, status="loading")
    app.add(chat)
    assert app.calls("category, status, exit_code, output") == [
        ("shell", "ok", None, "a.py"),
        ("shell", "error", 2, "no rule"),
        ("shell", "denied", None, None),
        ("shell", "error", None, None),
        ("read", "error", None, "File not found"),
        ("edit", "denied", None, "Edit rejected: skipped"),
        ("mcp", "ok", None, "3 issues"),
        ("web", "unknown", None, None),
    ]
    assert ("feedback", "Keep it") in app.messages()
    assert app.rows("select * from edits") == []


def test_edits_in_each_form(app):
    chunk = {"diffString": "  a\n- b\n+ c\n+ d", "linesAdded": 2, "linesRemoved": 1}
    diff = {"diff": {"chunks": [{**chunk, "oldStart": 4, "newStart": 4}]}}
    chat = CursorChat().user("go").tool("search_replace", {"relativeWorkspacePath": "a.py"}, diff)
    old = "".join(f"{n}\n" for n in range(1, 30))
    chat.rows = {"composer.content.1": old, "composer.content.2": old.replace("\n15\n", "\nx\n")}
    texts = {"beforeContentId": "composer.content.1", "afterContentId": "composer.content.2"}
    chat.tool("edit_file_v2", {"relativeWorkspacePath": "b.py"}, texts)
    chat.tool("edit_file_v2", {"path": "c.py"}, {"afterContentId": "composer.content.1"})
    lines = {"precomputedDiff": {"lines": [{"type": "added", "content": "y"}]}}
    chat.tool("edit_file_v2", {"path": "d.py"}, additionalData=lines)
    app.add(chat)
    assert app.rows("select path, action, lines_added, lines_removed from edits order by path") == [
        ("/code/my-api/a.py", "edit", 2, 1),
        ("/code/my-api/b.py", "edit", 1, 1),
        ("/code/my-api/c.py", "add", 29, 0),
        ("/code/my-api/d.py", "edit", 1, 0),
    ]
    assert [
        hunks for (patch,) in app.calls("patch")[:2] for hunks in json.loads(patch).values()
    ] == [
        "@@ -4,2 +4,3 @@\n a\n-b\n+c\n+d\n",
        "@@ -12,7 +12,7 @@\n 12\n 13\n 14\n-15\n+x\n 16\n 17\n 18\n",
    ]


def test_only_chats_are_read_through_the_index_and_no_key_is_stored(app, monkeypatch):
    chat = CursorChat().user("go")
    chat.tool("codebase_search", {"query": "q", "repositoryInfo": {"pathEncryptionKey": SECRET}})
    chat.tool("grep", {"pattern": "q", "pathEncryptionKey": SECRET}, {"pathEncryptionKey": SECRET})
    chat.tool("edit_file_v2", {"path": "a.py"}, {"afterContentId": "secret:mcp"})
    path = chat.save(app.home)
    CursorChat("task-call_1").user("look").save(app.home)
    before, connect = path.read_bytes(), sqlite3.connect
    tables, statements = set(), []

    def watched(database, *arguments, **options):
        connection = connect(database, *arguments, **options)
        if "state.vscdb" in str(database):
            connection.set_authorizer(lambda action, table, *_: tables.add(table) or 0)
            connection.set_trace_callback(statements.append)
        return connection

    monkeypatch.setattr(sqlite3, "connect", watched)
    app.ingest()
    monkeypatch.setattr(sqlite3, "connect", connect)
    assert "cursorDiskKV" in tables
    assert "ItemTable" not in tables
    for statement in (s for s in statements if "cursorDiskKV" in s):
        assert re.search("'(composerData|composerConvHeaders|bubbleId):", statement)
        (step,) = Sessionette(app.home, path).rows(f"explain query plan {statement}")
        assert step[-1].startswith("SEARCH")
    assert len(app.calls("tool")) == 3
    assert SECRET.encode() not in app.stored_bytes()
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_only_what_changed_is_read(app, monkeypatch):
    chats = [CursorChat().user(f"go {n}").reply("par") for n in range(12)]
    app.add(*chats)
    read, bubbles = [], ChatStore.bubbles
    monkeypatch.setattr(ChatStore, "bubbles", lambda *a: read.append(a[1]) or bubbles(*a))
    chats[-1].last["text"] = "partial no more"  # in place, and with the same header
    chats[0].header["name"] = "Renamed"
    app.add(chats[-1].user("and"), chats[0])
    chats[-2].last["text"] = "paragraph"
    app.add(chats[-2])
    assert read == [chats[0].id, chats[-1].id, chats[-2].id]
    fresh = Sessionette(app.home, app.home / "fresh.db")
    fresh.ingest()
    assert fresh.content() == app.content()


def test_unlisted_bubbles_are_undone_or_copies_or_new(app):
    chat = CursorChat().user("go").shell("ls", "a.py").user("wrong").reply("oops")
    app.add(chat)
    chat.unlisted = set(chat.bubbles)
    chat.bubbles |= {uuid(): bubble for bubble in list(chat.bubbles.values())[:2]}
    chat.user("right").reply("not listed yet").unlisted.add(list(chat.bubbles)[-1])
    app.add(chat)
    assert app.messages("text, undone") == [
        ("go", 0),
        ("wrong", 1),
        ("oops", 1),
        ("right", 0),
        ("not listed yet", 0),
    ]
    assert app.calls("command, undone") == [("ls", 0)]


def test_a_copy_of_a_chat_shares_its_rows(app):
    chat = CursorChat().user("go").reply("done", tokenCount={"inputTokens": 5, "outputTokens": 1})
    fork = copy.deepcopy(chat)
    fork.id = uuid()
    app.add(chat, fork.user("more"))
    assert app.rows("select id, parent_id from sessions where parent_id not null") == [
        (fork.id, chat.id)
    ]
    assert (len(app.messages()), app.tokens()[0]) == (3, 5)


def test_subagents(app):
    parent = CursorChat().user("go").tool("task_v2", {}, toolCallId="call_1")
    parent.tool("task_v2", {}, toolCallId="call_2")
    info = {"parentComposerId": parent.id, "toolCallId": "call_1", "subagentTypeName": "explore"}
    named = CursorChat(cwd=None, subagentInfo=info).user("look")
    unnamed = CursorChat("task-call_2", cwd=None).user("test").tool("read_file", {"path": "a.py"})
    app.add(CursorChat().user("decoy"), parent, named, unnamed)
    query = "select parent_id, parent_seq, agent_type from sessions where relation = 'subagent'"
    assert sorted(app.rows(query)) == [(parent.id, 8, "explore"), (parent.id, 12, None)]
    assert app.column("select text from messages where kind = 'task' order by 1") == [
        "look",
        "test",
    ]
    assert app.column("select file_path from tool_calls where category = 'read'") == [
        "/code/my-api/a.py"
    ]


def test_an_old_chat_has_its_bubbles_in_its_header_and_its_folder_in_a_workspace(app):
    timing = {"clientStartTime": 4341.6, "clientRpcSendTime": T0 + 60_000}
    said = [{"type": 1, "text": "go"}, {"type": 2, "text": "done", "timingInfo": timing}]
    chat = CursorChat(cwd=None, conversation=said)
    storage = app.home / chat.user_folder / "workspaceStorage/1f"
    listing = {"allComposers": [{"composerId": chat.id}]}
    put(storage / "state.vscdb", "ItemTable", {"composer.composerData": listing})
    (storage / "workspace.json").write_text('{"folder": "file:///code/old%20api"}')
    app.add(chat)
    assert app.messages("text, timestamp, workspace") == [
        ("go", "2026-03-02T20:01:00.000Z", "old api"),
        ("done", "2026-03-02T20:01:00.000Z", "old api"),
    ]


def test_a_bad_row_costs_only_itself(app):
    chat = CursorChat().user("go")
    odd = [None, "{", "[]", b"\xff", '{"type": 2, "text": 5}', "[" * 5000]
    chat.rows = {f"bubbleId:{chat.id}:{n}": value for n, value in enumerate(odd)}
    chat.rows |= {"composerData:gone": None, "bubbleId:lone": "{}"}
    assert [problem["status"] for problem in app.add(chat)["problems"]] == ["partial"]
    assert app.messages() == [("prompt", "go")]


def test_the_contract(tmp_path):
    CursorChat().user("go").shell("ls", "a.py").save(tmp_path / "samples")
    check_reader(CursorEditorReader(), tmp_path / "samples")


@pytest.mark.parametrize(
    ("folder", "counts", "tokens"),
    [("git-ai", (1, 2, 19), (75_278, 7_888)), ("cursor-history", (1, 2, 2), (0, 0))],
)
def test_real_files(app, corpus, folder, counts, tokens):
    app.ingest(corpus / "next/cursor-ide" / folder)
    assert app.rows("select count(*), prompt_count, tool_call_count from sessions") == [counts]
    assert app.tokens()[:2] == tokens


@pytest.mark.parametrize("encode", [json.dumps, dict])
def test_an_early_chat_has_its_calls_in_the_header_and_dates_only_answers(app, encode):
    chat = CursorChat().user("go").shell("make", "built").reply("ok").user("more").reply("ok too")
    calls = {n: b.pop("toolFormerData") for n, b in chat.bubbles.items() if "toolFormerData" in b}
    for bubble in chat.bubbles.values():
        del bubble["createdAt"]
    chat.last["timingInfo"] = {"clientRpcSendTime": T0 + 86_400_000.5}
    chat.header["conversation"] = [b | {"bubbleId": name} for name, b in chat.bubbles.items()]
    chat.header["capabilities"] = [{"type": 15, "data": {"bubbleDataMap": encode(calls)}}]
    chat.bubbles = {}
    app.add(chat)
    assert app.calls("command, output") == [("make", "built")]
    days = app.column("select date(timestamp) from messages where kind = 'prompt' order by seq")
    assert days == ["2026-03-02", "2026-03-03"]


def test_a_late_chat_has_its_list_in_chunks_and_one_uuid_for_a_turn(app):
    chat = CursorChat().user("go").reply("wrong").shell("make")
    chat.last |= {"startedAtMs": T0, "completedAtMs": T0 + 250}
    turn = uuid()
    names = [uuid(), f"{turn}/s:0", f"{turn}/t:call-1\nfc_1", f"{turn}/s:2"]
    chat.bubbles = dict(zip(names, chat.reply("ok").bubbles.values(), strict=True))
    chat.header["fullConversationHeadersOnly"] = []
    twin = copy.deepcopy(chat)
    twin.id = uuid()
    for each in (chat, twin):
        for number, listed in enumerate([names[:1], names[2:]]):
            chunk = json.dumps([{"bubbleId": name} for name in listed])
            each.rows[f"composerConvHeaders:{each.id}:{number:06}"] = chunk
    app.add(chat, twin)
    assert app.messages("text, undone") == [("go", 0), ("wrong", 1), ("ok", 0)]
    assert app.calls("command, duration_ms") == [("make", 250)]


@pytest.mark.parametrize(
    ("key", "listing"),
    [
        ("composer.composerData", {"selectedComposerIds": ["c1"]}),
        ("workbench.panel.composerChatViewPane.p", {"workbench.panel.aichat.view.c1": {}}),
    ],
)
def test_a_tab_tells_a_chats_folder(app, key, listing):
    storage = app.home / CursorChat.user_folder / "workspaceStorage/a1"
    put(storage / "state.vscdb", "ItemTable", {key: listing})
    (storage / "workspace.json").write_text('{"folder": "file:///code/web"}')
    app.add(CursorChat("c1", cwd=None).user("go"))
    assert app.value("select cwd from sessions") == "/code/web"
