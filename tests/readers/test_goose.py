import copy

import pytest

from sessionette import check_reader
from sessionette_ingest.readers.goose import GooseLogReader
from transcripts.goose import Goose


def add(app, *sessions):
    return app.ingest(*{session.save(app.home) for session in sessions})


def test_a_conversation_with_a_compaction(app):
    goose = Goose(model_config_json='{"model_name": "gpt-5"}').say("user", "go", {"type": "image"})
    goose.say("assistant", {"type": "thinking", "thinking": "hm"}, "done", {"type": "novel"})
    goose.say("user", "more").say("user", "So far", userVisible=False)
    goose.say("assistant", "That was a summary.", userVisible=False).say("user", "more")
    add(app, goose.say("assistant", "Ran into this error: 500"))
    assert app.messages() == [
        ("prompt", "go\n[image]"),
        ("thinking", "hm"),
        ("reply", "done"),
        ("prompt", "more"),
        ("summary", "So far"),
        ("context", "That was a summary."),
        ("context", "more"),
        ("error", "Ran into this error: 500"),
    ]
    resume = f"cd /code/api && goose session --resume --session-id {goose.name}"
    assert app.rows("select id, title, model, resume_command from sessions") == [
        (goose.id, "Fix the build", "gpt-5", resume)
    ]
    assert "block/novel" in app.value("select unknown_types from source_files")


def test_calls_and_edits(app):
    goose = Goose().say("user", "go")
    goose.tool("shell", {"command": "make"}, "no\n\nCommand exited with code 2", isError=True)
    goose.tool("developer__shell", {"command": "rm a"}, "The user has declined to run this tool.")
    goose.tool("developer__text_editor", {"command": "view", "path": "a.py"}, "x")
    replace = {"command": "str_replace", "path": "a.py", "old_str": "x", "new_str": "y\nz"}
    goose.tool("developer__text_editor", replace, "ok")
    goose.tool("edit", {"path": "b.py", "before": "a\nb", "after": "a"}, "ok")
    add(app, goose.tool("tracker__write", {"path": "c.py"}, "ok"))
    assert app.calls("category, status, exit_code") == [
        ("shell", "error", 2),
        ("shell", "denied", None),
        ("read", "ok", None),
        ("edit", "ok", None),
        ("edit", "ok", None),
        ("mcp", "ok", None),
    ]
    assert app.rows("select path, lines_added, lines_removed from edits order by 1") == [
        ("/code/api/a.py", 2, 1),
        ("/code/api/b.py", 0, 1),
    ]


@pytest.mark.parametrize("name", ["20250301_101500", "my-task"])
@pytest.mark.parametrize("file_is_first", [True, False])
def test_a_migrated_session_is_stored_once(app, name, file_is_first):
    old = Goose(name, accumulated_input_tokens=100, accumulated_output_tokens=10)
    old.say("user", "go").tool("shell", {"command": "ls"}, "a.py")
    new = copy.deepcopy(old).say("user", "go")
    for message in new.messages:
        message["id"] = None
    new.header |= {"accumulated_input_tokens": 150, "accumulated_output_tokens": 15}
    new.header |= {"accumulated_cache_read_tokens": 20, "created_at": "2026-04-01 00:00:00"}
    request = {"input_tokens": 50, "output_tokens": 5, "cache_read_tokens": 20, "cost": 0.5}
    new.ledger = [{"id": 1, "input_tokens": 100, "cost_source": "carried_forward"}]
    new.ledger.append({"id": 2, **request})
    for path in [old.save_log(app.home), new.save(app.home)][:: 1 if file_is_first else -1]:
        app.ingest(path)
    assert app.rows("select count(*), prompt_count, tool_call_count from sessions") == [(1, 2, 1)]
    assert app.tokens() == (130, 15, 20, 0)
    assert app.value("select sum(agent_cost_usd) from usage") == 0.5
    assert "only a total" in app.value("select token_note from sessions")


def test_a_ledger_of_every_request_needs_no_note(app):
    goose = Goose(accumulated_input_tokens=5).say("user", "go")
    goose.ledger = [{"id": 1, "input_tokens": 5}]
    add(app, goose)
    assert (app.tokens()[0], app.value("select token_note from sessions")) == (5, None)


def test_subagents_forks_and_another_machines_namesake(app):
    parent = Goose().say("user", "go")
    child = Goose(parent_session_id=parent.name, session_type="sub_agent").say("user", "go")
    fork = Goose()
    fork.messages = list(parent.messages)
    add(app, parent, child, fork.say("user", "more"))
    namesake = Goose(parent.name, created_at="2026-03-02 11:00:00").say("user", "go")
    app.ingest(namesake.save(app.home / "laptop"))
    assert set(app.rows("select id, parent_id from sessions")) == {
        (parent.id, None),
        (child.id, parent.id),
        (fork.id, parent.id),
        (f"{parent.name}_20260302110000", None),
    }
    assert len(app.messages()) == 4


def test_the_older_files_keep_the_contract(tmp_path):
    goose = Goose("my-task").say("user", "go").tool("shell", {"command": "ls"}, "a.py")
    goose.say("assistant", {"Text": {"text": "done"}}).save_log(tmp_path / "samples")
    check_reader(GooseLogReader(), tmp_path / "samples")


@pytest.mark.parametrize(("folder", "counts"), [("deja-vu", (2, 2)), ("empty", (0, 0))])
def test_real_files(app, corpus, folder, counts):
    assert app.ingest(corpus / "next/goose" / folder)["problems"] == []
    assert app.rows("select count(*), total(prompt_count) from sessions") == [counts]
