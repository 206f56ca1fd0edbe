import json

from transcripts.droid import Droid


def test_a_conversation(app):
    log = Droid(cwd=None, sessionTitle="Tidying")
    surroundings = "% pwd\n/code/web\n\n% git status --short --branch\n## v1.2...origin/v1.2"
    log.say("user", f"<system-reminder>\n{surroundings}\n</system-reminder>", visibility="llm_only")
    log.say("user", "<system-reminder>Hint</system-reminder>Fix @a", "Contents of a (lines 1-1):")
    log.say("assistant", {"type": "thinking", "thinking": "Hmm"}, "Ok")
    log.say("user", "Request interrupted by user")
    log.say("user", "BYOK Error: 400", visibility="user_only")
    app.add(log.raw(type="compaction_state", summaryText="So far").raw(type="todo_state"))
    assert [message for message in app.messages() if message[0] != "context"] == [
        ("prompt", "Fix @a"),
        ("thinking", "Hmm"),
        ("reply", "Ok"),
        ("error", "BYOK Error: 400"),
        ("summary", "So far"),
    ]
    assert app.rows("select title, branch, resume_command from sessions") == [
        ("Tidying", "v1.2", f"cd /code/web && droid --resume {log.id}")
    ]


def test_tool_calls(app):
    log = Droid().say("user", "go")
    log.tool("Execute", {"command": "make"}, "Error: Command failed (exit code: 2)\nno")
    log.tool("Execute", {"command": "rm a"}, "Error: Tool execution cancelled by user")
    lines = [{"type": kind, "content": "x"} for kind in ("added", "unchanged", "added", "removed")]
    app.add(log.tool("Edit", {"file_path": "a"}, json.dumps({"diffLines": lines})))
    assert app.calls("status, exit_code") == [("error", 2), ("denied", None), ("ok", None)]
    edits = "select path, lines_added, lines_removed from edits where via = 'tool'"
    assert app.rows(edits) == [("/code/api/a", 2, 1)]


def test_the_total_follows_its_file_and_has_no_model_if_several_shared_it(app):
    log = Droid().say("user", "go").say("assistant", "one", modelId="model-b")
    app.add(log)
    assert app.rows("select model, input_tokens from usage") == [("model-b", 5)]
    log.settings = {
        "tokenUsage": {"inputTokens": 900, "outputTokens": 9},
        "inclusiveTokenUsage": {"inputTokens": 999},
    }
    app.add(log.say("assistant", "two", modelId="model-c"))
    assert app.rows("select model, input_tokens from usage") == [(None, 900)]


def test_subagents_forks_and_continuations(app):
    first = Droid().say("user", "go").tool("Task", {"prompt": "Count"}, "42")
    child = Droid(callingSessionId=first.id, callingToolUseId="call_2").say("user", "Count")
    fork = Droid(parent=first.id, forkedAtMessageId=first.records[-1]["id"])
    fork.records += first.records[1:]
    later = Droid(parent=first.id).raw(type="compaction_state", summaryText="So far")
    app.add(fork.say("user", "other"), later, child, first)
    assert app.rows("select relation, prompt_count, tool_call_count from sessions order by id") == [
        (None, 1, 1),
        ("subagent", 0, 0),
        ("fork", 1, 0),
        ("resume", 0, 0),
    ]
    assert app.value("select parent_seq from sessions where id = ?", child.id) == 2


def test_the_real_sample(app, corpus):
    app.ingest(corpus / "next/droid")
    assert app.rows("select prompt_count, tool_call_count from sessions") == [(1, 5)]
    assert app.tokens() == (6743, 1450, 42_496, 0)
    assert app.rows("select lines_added, lines_removed from edits") == [(1, 1)]
