import pytest

from harness import Sessionette
from transcripts.zed import Zed


def add(app, *threads):
    return app.ingest(*{thread.save(app.home) for thread in threads})


def test_a_conversation(app):
    tree = {"worktree_path": "/code/api", "git_state": {"current_branch": "fix"}}
    mention = {"Mention": {"uri": {"File": {"abs_path": "/code/api/a.py"}}, "content": "x = 1"}}
    thread = Zed(initial_project_snapshot={"worktree_snapshots": [tree]})
    thread.user("Explain ", mention, {"Image": {}}).reply("Fine", {"Thinking": {"text": "hm"}})
    thread.messages += [{"Compaction": {"Summary": "So far"}}, {"Novel": {}}]
    add(app, thread.user("Again"))
    assert app.messages("kind, text, substr(timestamp, 12, 5)") == [
        ("context", "x = 1", "09:00"),
        ("prompt", "Explain @/code/api/a.py\n[image]", "09:00"),
        ("thinking", "hm", "09:00"),
        ("reply", "Fine", "09:00"),
        ("summary", "So far", "09:00"),
        ("prompt", "Again", "10:00"),
    ]
    assert app.rows("select source, title, cwd, branch from sessions") == [
        ("zed", "Fix the build", "/code/api", "fix")
    ]
    assert "Novel" in app.value("select unknown_types from source_files")


def test_calls_and_edits_in_a_project_of_two_folders(app):
    thread = Zed(folders="/code/api\n/code/web", order="1,0").user("go")
    thread.tool(
        "terminal", {"command": "make", "cd": "api"}, 'Command "make" failed with exit code 2.'
    )
    thread.tool("terminal", {"command": "rm a"}, "Permission to run tool denied by user", True)
    texts = {"old_text": "a\nb\n", "new_text": "a\nc\nd\n"}
    thread.tool("edit_file", {"path": "api/a.py", "mode": "edit"}, "Edited", output=texts)
    thread.tool("move_path", {"source_path": "web/x.js", "destination_path": "web/y.js"}, "Moved")
    add(app, thread)
    assert app.value("select cwd from sessions") == "/code/web"
    assert app.calls("status, exit_code, workdir")[:2] == [
        ("error", 2, "/code/api"),
        ("denied", None, "/code/web"),
    ]
    assert app.rows("select path, action, lines_added, lines_removed from edits order by 1") == [
        ("/code/api/a.py", "edit", 2, 1),
        ("/code/web/y.js", "move", 0, 0),
    ]


def test_an_old_thread_is_stored_once_when_zed_upgrades_it(app):
    old = Zed(version="0.2.0")
    use, result = {"id": "call_1", "name": "grep"}, {"tool_use_id": "call_1", "content": "a.py"}
    old.messages = [
        {"role": "user", "segments": [{"type": "text", "text": "go"}]},
        {"role": "assistant", "tool_uses": [use], "tool_results": [result]},
        {"role": "assistant", "text": "done"},
    ]
    add(app, old)
    assert app.calls("output") == [("a.py",)]
    add(app, Zed(old.id).user("go").tool("grep", {}, "a.py").reply("done").user("go"))
    assert app.messages() == [("prompt", "go"), ("reply", "done"), ("prompt", "go")]
    assert app.calls("output") == [("a.py",)]


@pytest.mark.parametrize(
    ("total", "tokens", "note"),
    [({"input_tokens": 50, "output_tokens": 9}, (50, 9), "total"), ({}, (7, 2), "last request")],
)
def test_tokens_say_how_they_fall_short(app, total, tokens, note):
    turns = {name: {"input_tokens": n, "output_tokens": 1} for name, n in (("a", 3), ("b", 4))}
    add(app, Zed(cumulative_token_usage=total, request_token_usage=turns).user("go"))
    assert app.tokens()[:2] == tokens
    assert note in app.value("select token_note from sessions")


def test_a_subagent_and_a_damaged_thread(app):
    parent, damaged = Zed().user("go"), Zed().user("lost")
    child = Zed(parent=parent.id).user("look")
    parent.tool("spawn_agent", {}, "found", output={"session_id": child.id})
    store = Sessionette(app.home, damaged.save(app.home))
    store.rows("update threads set data = substr(data, 1, 20)")
    assert [problem["status"] for problem in add(app, parent, child)["problems"]] == ["partial"]
    assert app.rows("select parent_id, parent_seq from sessions where relation = 'subagent'") == [
        (parent.id, 2)
    ]
    assert sorted(app.messages()) == [("prompt", "go"), ("task", "look")]


@pytest.mark.parametrize(
    ("folder", "counts", "tokens"), [("ctx", (2, 1, 1), (13, 7)), ("deja-vu", (2, 2, 0), (0, 0))]
)
def test_real_files(app, corpus, folder, counts, tokens):
    app.ingest(corpus / "next/zed" / folder)
    query = "select count(*), sum(prompt_count), sum(tool_call_count) from sessions"
    assert (app.rows(query), app.tokens()[:2]) == ([counts], tokens)
