import json

import pytest

from transcripts import Claude


def found(app, query):
    return {result["session_id"] for result in app.json("search", query)["results"]}


def test_the_hook_ties_a_session_to_its_terminal(app, work, monkeypatch):
    monkeypatch.setenv("CLAUDE_TERMINAL_ID", "leftpane")
    app.add(Claude().user("elsewhere"))
    payload = {"session_id": work.id, "hook_event_name": "SessionStart", "source": "startup"}
    assert app.run("hook", input=json.dumps(payload)).output == ""
    assert found(app, "terminal:env_leftpane") == found(app, "env_leftpane") == {work.id}
    for command in (["stats"], ["query", "terminals"]):
        assert "env_leftpane" in app.run(*command).stdout


@pytest.mark.parametrize("payload", ["", "{", "[]", "{}", b"\xff"])
def test_the_hook_never_fails_the_agent(app, payload):
    result = app.run("hook", "--unknown", input=payload)
    assert (result.stdout, "recorded nothing" in result.stderr) == ("", True)


def test_a_registry_in_a_workspace_is_found(app):
    project = app.home / "code"
    session = Claude(cwd=str(project)).user("go")
    registry = project / ".claude" / ".artifacts" / "session_registry.jsonl"
    registry.parent.mkdir(parents=True)
    entry = {"ts": "2026-03-02T09:00:00Z", "terminal_id": "console_1", "session_id": session.id}
    registry.write_text(json.dumps(entry) + "\n")
    app.add(session)
    assert found(app, "terminal:console_1") == {session.id}


@pytest.mark.parametrize(("order", "chained"), [("ab", 2), ("bab", 1)])
def test_only_a_compaction_that_changes_the_id_makes_a_chain(app, monkeypatch, order, chained):
    monkeypatch.setenv("CLAUDE_TERMINAL_ID", "pane")
    sessions = {name: Claude().user(name) for name in "ab"}
    app.add(*sessions.values())
    for number, name in enumerate(order, 1):
        source = "compact" if number == len(order) else "startup"
        app.run("hook", input=json.dumps({"session_id": sessions[name].id, "source": source}))
    assert app.json("export", sessions["b"].id)["session_count"] == chained
