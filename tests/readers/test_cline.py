import json

from transcripts.cline import METRICS, ClineSession, Task, text, write

EDITS = "select path, action, lines_added, lines_removed from edits order by seq, path"


def outcome(query, result="", error=None):
    return {"query": query, "result": result, "error": error, "success": error is None}


def test_a_conversation(app):
    session = ClineSession(title="Tidying")
    typed = '<mode_notice>Now act</mode_notice>\n<user_command slash="tidy">src</user_command>'
    session.say("user", text(typed), {"type": "file", "path": "a.py", "content": "x = 1"})
    session.say("user", text("Keep going"), metadata={"userRunSpan": 0})
    session.say("assistant", {"type": "thinking", "thinking": "Hmm"}, {"type": "novel"}).reply("Ok")
    session.say("assistant", text("Overloaded"), metadata={"displayRole": "error"})
    summary = {"role": "user", "metadata": {"kind": "compaction_summary", "summary": "So far"}}
    folder = session.save(app.home).parent
    write(folder / f"{session.id}.compaction.json", {"messages": [summary, *session.messages]})
    app.ingest()
    assert app.messages() == [
        ("prompt", "/tidy src"),
        ("context", "<mode_notice>Now act</mode_notice>\n\na.py\nx = 1"),
        ("context", "Keep going"),
        ("thinking", "Hmm"),
        ("reply", "Ok"),
        ("error", "Overloaded"),
        ("summary", "So far"),
    ]
    assert app.tokens() == (5, 7, 60, 20)
    assert app.rows("select title, resume_command from sessions") == [
        ("Tidying", f"cd /code/api && cline --id {session.id}")
    ]
    assert app.column("select unknown_types from source_files where source = 'cline'") == [
        '{"block:novel": 1}'
    ]


def test_tool_calls(app):
    failed = outcome("make", "no", "Command exited with code 2")
    session = ClineSession().user("go")
    commands = {"commands": ["ls", {"command": "make", "args": ["a b"]}]}
    session.tool("run_commands", commands, [outcome("ls", "a.py"), failed])
    session.tool("read_files", {"files": [{"path": "a.py"}]}, [outcome("a.py", "1 | x")])
    new = {"path": "b.py", "new_text": "x\ny\n"}
    session.tool("editor", new, json.dumps(outcome("b", "File created successfully at: b.py")))
    session.tool("editor", new | {"old_text": "x\nz\nw\n"}, json.dumps(outcome("b", "Edited")))
    app.add(session.tool("editor", new, "User rejected the tool call", is_error=True))
    assert app.calls("coalesce(command, file_path), status, exit_code") == [
        ("ls\nmake 'a b'", "error", 2),
        ("/code/api/a.py", "ok", None),
        *[("/code/api/b.py", status, None) for status in ("ok", "ok", "denied")],
    ]
    assert app.calls("output")[0] == (
        "==> ls <==\na.py\n==> make <==\nCommand exited with code 2\nno",
    )
    assert app.rows(EDITS) == [("/code/api/b.py", "add", 2, 0), ("/code/api/b.py", "edit", 1, 2)]


def test_a_fork_stores_only_what_it_adds(app):
    first = ClineSession().user("one").reply("ONE")
    fork = ClineSession(fork={"forkedFromSessionId": first.id, "forkedAt": "2027-01-01T00:00:00Z"})
    fork.messages, fork.now = list(first.messages), 1_800_000_000_000
    app.add(fork.user("two").reply("TWO"))
    app.add(first)
    assert app.rows("select relation, parent_id, prompt_count from sessions order by id") == [
        (None, None, 1),
        ("fork", first.id, 1),
    ]
    assert app.tokens() == (10, 14, 120, 40)


def test_a_task_that_went_on_as_a_session_is_stored_once(app):
    task, session = Task("one").finish("ONE"), ClineSession()
    session.id = task.id
    session.say("user", text("<task>\none\n</task>")).say("assistant", "ONE", metrics=METRICS)
    session.say("user", text("Warning: this is a legacy conversation, so mind."))
    app.add(session.user("two").reply("TWO"))
    assert "a task's folder" in app.value("select problem from source_files where source = 'cline'")
    app.add(task)
    assert [words for _, words in app.messages()] == ["one", "ONE", "two", "TWO"]
    assert app.tokens() == (90, 14, 120, 40)


def test_the_real_samples(app, corpus):
    app.ingest(corpus / "next/cline/sdk")
    counts = "select prompt_count, tool_call_count from sessions order by id"
    assert app.rows(counts) == [(5, 11), (1, 1)]
    assert app.tokens() == (630_254 - 534_435 + 17, 4395 + 8, 534_435 + 3, 1)
