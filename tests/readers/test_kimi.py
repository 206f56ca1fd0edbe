import json

import pytest

from transcripts import Transcript, uuid
from transcripts.kimi import KimiCli, KimiCode, text


def test_only_what_a_person_typed_is_a_prompt(app):
    log = KimiCode().user("hello").user("a reminder", "injection").user("finished", "task")
    log.user("How to tidy", "skill_activation", trigger="user-slash", skillName="tidy")
    log.user("<bash-input>\na &amp;&amp; b\n</bash-input>", "shell_command")
    app.add(log.record("tools.update_store").record("novelty.made"))
    assert app.messages() == [
        ("prompt", "hello"),
        ("context", "a reminder"),
        ("context", "finished"),
        ("prompt", "/skill:tidy"),
        ("context", "How to tidy"),
        ("prompt", "!a && b"),
    ]
    assert app.value("select unknown_types from source_files") == '{"novelty.made": 1}'


def test_a_request_is_counted_once_under_its_real_model(app):
    app.add(KimiCode(title="Plans", isCustomTitle=True).user("go").reply("gone"))
    assert (app.tokens(), app.column("select model from usage")) == ((5, 7, 60, 20), ["kimi-k2.5"])
    assert app.rows("select title, cwd from sessions") == [("Plans", "/code/api")]


def test_calls_that_share_an_id_end_each_in_its_own_way(app):
    refusal = 'Tool "Bash" was not run because the user rejected the approval request. Reason: no'
    log = KimiCode().user("go").call("Bash", {"command": "a"}, "fine")
    log.call("Bash", {"command": "b"}, "boom\nCommand failed with exit code: 3.", failed=True)
    log.call("Bash", {"command": "c"}, refusal, failed=True)
    app.add(log.call("Bash", {"command": "d"}, "task_id: bash-1\nstatus: running"))
    assert app.calls("status, exit_code") == [
        ("ok", 0),
        ("error", 3),
        ("denied", None),
        ("ok", None),
    ]
    assert app.messages()[-1] == ("feedback", "no")


def test_edits_have_their_line_counts(app):
    code = KimiCode().user("go")
    code.call("Edit", {"path": "a", "old_string": "x", "new_string": "y\nz"}, "Replaced")
    code.call("Write", {"path": "b", "content": "1\n2\n3\n", "mode": "append"}, "Appended")
    shown = {"type": "diff", "old_text": "k\nx\nx", "new_text": "k\ny\ny", "old_start": 1}
    edit = {"path": "c", "edit": {"old": "x", "new": "y", "replace_all": True}}
    cli = KimiCli().user("go").call("StrReplaceFile", edit, display=[shown])
    app.add(code, cli.call("StrReplaceFile", {"path": "d", "edit": [{"old": "x", "new": ""}]}))
    assert app.rows("select name, action, lines_added, lines_removed from edits order by 1") == [
        ("a", "edit", 2, 1),
        ("b", "edit", 3, 0),
        ("c", "edit", 2, 2),
        ("d", "edit", 0, 1),
    ]


def test_an_undo_takes_back_whole_turns(app):
    log = KimiCode().user("one").reply("1").user("two").user("note", "injection").reply("2")
    app.add(log.record("context.undo", count=1).user("three"))
    assert app.column("select text from messages where not undone order by seq") == [
        "one",
        "1",
        "three",
    ]


def test_a_fork_counts_only_what_is_new(app):
    first = KimiCode().user("one").reply("1")
    fork = KimiCode(forkedFrom=first.id, createdAt=first.clock.timestamp() * 1000 + 1)
    fork.records, fork.clock = list(first.records), first.clock
    app.add(fork.record("forked").user("two").reply("2"))
    app.add(first)
    assert app.column("select text from messages where session_id = ?", fork.id) == ["two", "2"]
    assert app.tokens()[1] == 14
    assert app.value("select parent_id from sessions where relation = 'fork'") == first.id


def test_a_subagent_is_tied_to_its_call_without_the_messages_that_it_was_handed(app):
    main = KimiCode().user("go").call("Agent", {"prompt": "count"}, "agent_id: agent-0\n")
    child = KimiCode(main.id, "agent-0").record("profile.bind", profileName="explore")
    child.record("context.append_message", message={"role": "user", "content": text("go")})
    app.add(main, child.user("count", "system_trigger", name="subagent"))
    query = (
        "select parent_id, agent_type, parent_seq is not null from sessions where parent_id > ''"
    )
    assert app.rows(query) == [(main.id, "explore", 1)]
    assert sorted(app.messages()) == [("prompt", "go"), ("task", "count")]


def test_a_subagents_task_is_apart_from_its_git_context(app):
    main, injected = KimiCode().user("go"), "<git-context>\nBranch: main\n</git-context>"
    child = KimiCode(main.id, "agent-0")
    app.add(main, child.user(f"{injected}\n\ncount", "system_trigger", name="subagent"))
    assert sorted(app.messages()) == [("context", injected), ("prompt", "go"), ("task", "count")]


def test_the_cli_joins_arguments_and_explains_a_failure(app):
    failure = "Command failed with exit code: 2."
    log = (
        KimiCli()
        .user("go")
        .call("Shell", {"command": "make"}, "x\n", is_error=True, message=failure)
    )
    app.add(log)
    assert app.calls("command, exit_code, output") == [("make", 2, f"x\n{failure}")]
    assert app.value("select cwd from sessions") == "/code/api"


def test_a_fork_of_the_cli_is_not_counted_twice(app):
    first, fork = KimiCli().user("one").reply("1"), KimiCli()
    fork.records, fork.clock = list(first.records), first.clock
    app.add(first, fork.user("two").reply("2"))
    assert (len(app.messages()), app.tokens()[1]) == (4, 4)


def test_a_subagent_of_the_cli_is_stored_once_from_its_parents_log_and_its_own(app):
    main, own = KimiCli().user("go").call("Agent", {}), KimiCli().user("count").reply("42")
    own.folder = f"{main.folder}/subagents/a1"
    for record in own.records[1:]:
        main.event(
            "SubagentEvent", agent_id="a1", parent_tool_call_id="Agent:0", event=record["message"]
        )
    for log in (main, own):
        app.add(log)
        assert sorted(app.messages()) == [("prompt", "go"), ("reply", "42"), ("task", "count")]
        assert (app.tokens()[1], app.value("select count(parent_seq) from sessions")) == (2, 1)


def test_the_summary_of_the_cli_comes_from_its_context(app):
    log = KimiCli().user("/compact").event("CompactionEnd").reply("Compacted")
    words = "<system>Previous context has been compacted. Here it is:</system>So far"
    context = log.save(app.home).with_name("context.jsonl")
    context.write_text(json.dumps({"role": "user", "content": words}) + "\n")
    app.ingest()
    assert app.messages() == [
        ("prompt", "/compact"),
        ("summary", "So far"),
        ("context", "Compacted"),
    ]


def test_a_session_from_before_the_log_is_read_from_its_context(app):
    old = Transcript().raw(role="_checkpoint", id=0).raw(role="user", content="go")
    old.raw(role="assistant", tool_calls=[{"id": "c", "function": {"name": "Glob"}}])
    old.raw(role="tool", tool_call_id="c", content="<system>ERROR: no pattern</system>")
    old.folder, old.name = KimiCli.project, f"{uuid()}.jsonl"
    app.add(old)
    assert app.messages() == [("prompt", "go")]
    assert app.calls("tool, status, output") == [("Glob", "error", "no pattern")]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_migrated_session_is_stored_once_even_if_the_first_file_is_gone(app, order):
    old = KimiCli().user("one").call("Shell", {"command": "ls"}, "a.py").reply("1").user("one")
    call = {"id": "Shell:0", "function": {"name": "Shell", "arguments": '{"command": "ls"}'}}
    new = KimiCode(f"ses_{old.id}").migrated("user", "one")
    new.migrated("assistant", "", toolCalls=[call]).migrated("tool", "a.py", toolCallId="Shell:0")
    new.clock = old.clock
    new.migrated("assistant", "1").migrated("user", "one").user("two").reply("2")
    for index in order:
        path = (old, new)[index].save(app.home)
        app.ingest()
        path.unlink()
    assert app.column("select text from messages order by seq") == ["one", "1", "one", "two", "2"]
    assert (app.calls("output"), app.tokens()[1]) == ([("a.py",)], 9)
    [(session_id, resume)] = app.rows("select id, resume_command from sessions")
    assert (session_id, resume.split()[-1]) == (old.id, new.id)
    app.run("check")


@pytest.mark.parametrize(
    ("sample", "counts", "tokens"),
    [
        ("kimi-code", (2, 8, 21), (43_079, 5_845, 689_920, 0)),
        # The third session holds the start of a subagent.
        ("kimi-cli", (4, 4, 31), (66_231, 4_847, 502_272, 0)),
    ],
)
def test_real_sessions(app, corpus, sample, counts, tokens):
    app.ingest(corpus / "next/kimi" / sample)
    tables = ("sessions", "messages where kind = 'prompt'", "tool_calls")
    assert tuple(app.value(f"select count(*) from {table}") for table in tables) == counts
    assert app.tokens() == tokens
    assert app.rows("select distinct status, unknown_types from source_files") == [("ok", None)]
