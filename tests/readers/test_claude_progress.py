"""Subagent runs that are known only from the copies in their parent's progress rows."""

import pytest

from transcripts import Claude

ENTRIES = """
    select kind from (
        select session_id, seq, kind from messages
        union all select session_id, seq, tool from tool_calls)
    where session_id = ? order by seq
"""
SEQS = "select key, session_id, seq from tool_calls order by key"
WHOLE_RUN = ["task", "thinking", "Edit", "reply", "Bash", "reply"]


@pytest.fixture
def family():
    parent = Claude().user("go").use("Task", {"description": "Fix", "subagent_type": "fixer"})
    child = Claude(parent.id, agent="a1", start=parent.clock).user("brief").think("hm")
    child.edit("/code/api/a.py").reply("Now the tests").bash("pytest", "1 passed").reply("done")
    for number, record in enumerate(child.records):
        if number == 0 or record["message"]["content"][0]["type"].startswith("tool"):
            copy = {key: record[key] for key in ("type", "uuid", "timestamp", "message")}
            data = {"type": "agent_progress", "agentId": "a1", "message": copy}
            parent.chain("progress", data=data, parentToolUseID=parent.call_id)
    return parent.result("done", toolUseResult={"agentId": "a1"}), child, f"{parent.id}_a1"


def test_a_run_without_a_file_is_a_subagent(app, family):
    parent, _, run = family
    app.add(parent)
    assert app.column(ENTRIES, run) == ["task", "Edit", "Bash"]
    assert app.rows(
        "select title, agent_type, parent_seq, output_tokens from sessions where id = ?", run
    ) == [("Fix", "fixer", 2, 10)]
    assert app.rows("select session_id, path from edits") == [(run, "/code/api/a.py")]
    assert app.tokens()[1] == 15
    assert "only part" in app.value("select token_note from sessions where id = ?", run)


def test_its_file_completes_it_and_moves_nothing(app, family):
    parent, child, run = family
    app.add(parent)
    before = app.rows(SEQS)
    app.add(child)
    assert (app.column(ENTRIES, run), app.rows(SEQS)) == (WHOLE_RUN, before)
    assert app.tokens()[1] == 30
    assert app.column("select distinct token_note from sessions") == [None]
    app.run("check")


def test_the_copies_change_nothing_once_its_file_is_deleted(app, family):
    parent, child, run = family
    app.add(parent, child)
    everything = "select * from tool_calls where session_id = ?"
    before = app.rows(everything, run)
    (app.projects / child.name).unlink()
    app.add(parent.user("more"))
    assert (app.column(ENTRIES, run), app.rows(everything, run)) == (WHOLE_RUN, before)
    assert app.tokens()[1] == 30


@pytest.mark.parametrize(
    ("shape", "has_file"), [("old session id", False), ("new session id", True)]
)
def test_a_fork_does_not_repeat_the_run(app, family, shape, has_file):
    parent, child, run = family
    app.add(parent, parent.fork(shape).user("again"), *[child] * has_file)
    assert app.column("select id from sessions where relation = 'subagent'") == [run]
    assert app.tokens()[1] == (30 if has_file else 15)
