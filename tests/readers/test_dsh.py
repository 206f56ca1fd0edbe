import pytest

from sessionette_ingest.zstandard import zstd
from transcripts import Dsh

USAGE = {"inputTokens": 100, "outputTokens": 20}


def test_only_the_source_kind_user_is_a_person(app):
    log = Dsh().user("rules", kind="agent-instructions").user("hello")
    log.event("command/run", name="model", args=" fast", source={"kind": "user"})
    app.add(log.event("some-plugin/note").event("todo/write"))
    assert app.messages() == [("context", "rules"), ("prompt", "hello"), ("prompt", "/model fast")]
    assert app.value("select unknown_types from source_files") == '{"some-plugin/note": 1}'


@pytest.mark.parametrize("version", [0, 3, 4])
def test_a_failing_command_is_an_error_although_it_is_not_flagged(app, version):
    log = Dsh(version=version).user("go").call("bash", {"command": "a"}, "boom\n[exit code: 3]")
    log.call("bash", {"command": "b"}, "[exit code: 3] is what it said")
    log.call("bash", {"command": "c"}, "[killed by signal: SIGKILL]")
    log.call("read", {"file_path": "x.py"}, "no such file", error=True)
    app.add(log.call("edit", {}, "", error=True).event("turn/end"))
    assert app.calls("status, exit_code, file_path") == [
        ("error", 3, None),
        ("ok", 0, None),
        ("error", None, None),
        ("error", None, "/code/api/x.py"),
        ("error", None, None),
    ]


def test_chunks_stand_in_until_the_message_comes(app):
    log = Dsh(version=0).user("go").event("text-chunks", texts=["Hel", "l"])
    log.event("assistant/chunk", chunk={"type": "text-delta", "text": "o"})
    app.add(log.event("assistant/chunk", chunk={"type": "usage", "usage": {"outputTokens": 2}}))
    assert (app.messages()[1:], app.tokens()[1]) == ([("reply", "Hello")], 2)
    app.add(log.reply("Hello there"))
    assert (app.messages()[1:], app.tokens()[1]) == ([("reply", "Hello there")], 3)


def test_failed_attempts_and_compactions_cost_tokens_but_replacements_are_not_new(app):
    log = Dsh().user("go").event("assistant/attempt", stream=[{"chunk": {"usage": USAGE}}] * 2)
    log.event("llm/retry-started").call("bash", {"command": "x"}, "long output")
    log.event("compaction/summary", summary=[{"type": "text", "text": "So far"}], usage=USAGE)
    log.raw(**log.records[-2] | {"surfaceOp": {"op": "replace"}, "data": {"callId": "call_0"}})
    app.add(log.user("So far", kind="compact-checkpoint", replace=True))
    assert app.tokens() == (207, 43, 0, 0)
    assert app.messages() == [("prompt", "go"), ("summary", "So far")]
    assert app.calls("output") == [("long output",)]


def test_a_tool_run_from_inside_a_program_is_a_call(app):
    inner = {"subCallId": "c:1", "name": "write", "arguments": {"file_path": "a"}, "content": []}
    app.add(
        Dsh()
        .user("go")
        .event("tool/ptc-dispatch-start", **inner)
        .event("tool/ptc-dispatch", **inner)
    )
    assert app.calls("tool, status, file_path") == [("write", "ok", "/code/api/a")]


@pytest.mark.parametrize("version", [0, 4])
def test_seeded_history_belongs_to_the_parent_once_that_is_known(app, version):
    parent = Dsh("session-p", version).user("shared").event("session/end-seed").reply("one")
    parent.event("session/title", title="Parent's")
    seed = {"isSeeded": True} if version else {"seedLength": 4}
    child = Dsh("child", version, parentSession=parent.id, origin="subagent", **seed)
    child.records += parent.records[1:]
    child.event("session/end-seed", inherited=bool(version)).event(
        "subagent/descriptor", label="Dig"
    )
    app.add(child.user("brief").reply("two"))
    assert app.rows("select title, output_tokens from sessions") == [("Dig", 6)]
    app.add(parent)
    assert app.rows("select title, output_tokens from sessions") == [("Dig", 3), ("Parent's", 3)]
    assert [kind for kind, _ in app.messages()] == ["task", "reply", "prompt", "reply"]


def test_a_converted_log_replaces_the_old_generation(app):
    old = Dsh(version=3).user("go").call("bash", {"command": "x"}, "out").reply("one")
    app.add(old)
    new = Dsh(old.id, version=10)
    new.event("system/message").records += old.records[1:]
    new.step = old.step
    report = app.add(new.user("more"))
    assert app.messages("text") == [("go",), ("one",), ("more",)]
    assert (app.calls("output"), app.tokens()[1]) == ([("out",)], 6)
    assert "format 10 is newer" in report["problems"][0]["problem"]


def test_every_frame_is_read_and_a_cut_one_is_no_damage(app):
    log = Dsh().user("one").user("two").user("three")
    frames = [zstd.compress(line) for line in log.encode().splitlines(keepends=True)]
    path = log.save(app.home)
    path.write_bytes(b"".join(frames)[:-9])
    assert app.ingest()["problems"] == []
    assert app.messages("text") == [("one",), ("two",)]
    path.write_bytes(b"".join(frames[:3]) + b"not a frame" + frames[3])
    assert "damaged compressed data" in app.ingest()["problems"][0]["problem"]


def test_a_turn_that_ends_in_an_error_says_why(app):
    log = Dsh().user("go").event("turn/end", reason={"kind": "error", "error": {"message": "429"}})
    app.add(log.user("again").event("turn/end", reason={"kind": "aborted"}))
    assert app.messages() == [("prompt", "go"), ("error", "429"), ("prompt", "again")]


def test_subagents_are_tied_to_the_calls_whose_results_name_them(app):
    parent = Dsh(version=0).user("go")
    children = [Dsh(parentSession=parent.id, origin="subagent").user("look") for _ in range(2)]
    for child in children:
        parent.event("tool/call", callId=f"for {child.id}", name="subagent")
    for child in children:
        parent.event("subagent/catalog", childId=child.id)
        content = [{"type": "text", "text": f"started subagent {child.id}"}]
        parent.event("tool/result", message={"toolCallId": f"for {child.id}", "content": content})
    app.add(parent, *children)
    tied = "select parent_seq from sessions where relation = 'subagent' order by id"
    assert app.rows(tied) == app.calls("seq")
    assert app.column("select distinct resume_command from sessions") == [
        f"cd /code/api && dsh --profile tui --resume {parent.id}"
    ]


def test_refusals_are_denied_and_what_the_person_said_is_feedback(app):
    log = Dsh().user("go")
    log.call("bash", {}, 'Error: tool "bash" requires approval, but no channel is', error=True)
    refusal = "Error: The user chose to keep planning; their feedback: add tests"
    log.call("exit_plan_mode", {}, refusal, error=True)
    answers = '{"answers": [{"id": "q", "selected": ["Red"], "custom": "or pink"}]}'
    app.add(log.call("ask_user_question", {}, answers))
    assert app.calls("status") == [("denied",), ("denied",), ("ok",)]
    assert app.messages()[1:] == [("feedback", "add tests"), ("feedback", "Red\nor pink")]


def test_attachments_leave_marks_and_are_a_turn_by_themselves(app):
    log = Dsh().user("").reply("a cat").user("sum it")
    log.records[1]["data"]["content"] = [{"type": "image", "attachment": {}}]
    log.records[-1]["data"]["content"] += [{"type": "file", "attachment": {"name": "a.csv"}}]
    app.add(log)
    assert app.messages()[::2] == [("prompt", "[image]"), ("prompt", "sum it\n[file: a.csv]")]
