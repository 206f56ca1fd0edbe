"""Sessions as ATIF trajectories and in chat format."""

import json
from pathlib import Path

import pytest

from harness import Sessionette
from sessionette import Archive
from transcripts import Claude, Codex
from transcripts.chatgpt import ChatGpt

SECRET = "ghp_" + "Zq8Lw3Xv7Rt1Yb5Nc9Md2Kf6Hg4Js0Pa8Ue3"


@pytest.fixture
def family(app):
    parent = Claude().title("Retries").user(f"Fix the retry with {SECRET}").think("Hmm.")
    parent.bash("pytest", "Exit code 1\n1 failed", error=True).edit("/code/api/a.py")
    parent.call("Agent", {"prompt": "Look"}, "Seen", toolUseResult={"agentId": "a1"})
    parent.reply("Fixed.\u2028Done.").use("Bash", {"command": "sleep 99"})
    app.add(parent, Claude(parent.id, agent="a1").user("Look").reply("Seen"))
    return parent


def trajectory(app, *args):
    return json.loads(app.run("export", "--format", "atif", "-o", "-", *args).stdout)


def chats(app, *args):
    lines = app.run("export", "--format", "jsonl", "-o", "-", *args).stdout.splitlines()
    return list(map(json.loads, lines))


def carried(content):
    """What an export carries, which is not where in a file each entry was."""
    return content.rows(
        "select id, source, title, cost_usd, parent_id, parent_seq from sessions order by 1"
    ), [
        content.messages("seq, kind, text, timestamp, undone"),
        content.calls("seq, tool, call_id, input, command, output, status, exit_code, files"),
        content.rows("select path, lines_added, lines_removed from edits"),
        content.tokens(),
    ]


def test_a_trajectory_has_calls_results_tokens_and_subagents(app, family):
    written = trajectory(app, family.id)
    steps, (subagent,) = written["steps"], written["subagent_trajectories"]
    assert [step["step_id"] for step in steps] == list(range(1, len(steps) + 1))
    assert (steps[0]["source"], steps[1]["reasoning_content"]) == ("user", "Hmm.")
    calls = [call for step in steps for call in step.get("tool_calls", ())]
    results = [r for step in steps for r in step.get("observation", {}).get("results", ())]
    assert [r["source_call_id"] for r in results] == [call["tool_call_id"] for call in calls[:3]]
    assert results[0]["extra"] == {"status": "error", "exit_code": 1}
    assert results[2]["subagent_trajectory_ref"] == [{"trajectory_id": subagent["trajectory_id"]}]
    prompt = (
        "select input_tokens + cache_read_tokens + cache_write_tokens from sessions where id = ?"
    )
    in_steps = sum(step["metrics"]["prompt_tokens"] for step in steps if "metrics" in step)
    assert (
        in_steps == written["final_metrics"]["total_prompt_tokens"] == app.value(prompt, family.id)
    )
    cost = app.value("select sum(cost_usd) from usage")
    assert written["final_metrics"]["total_cost_usd"] == pytest.approx(cost)


def test_another_archive_reads_it_back_and_the_transcript_then_adds_nothing(app, family, tmp_path):
    receipt = json.loads(app.run("export", family.id, "-o", tmp_path / "run.json").stdout)
    assert (receipt["session_id"], receipt["session_count"]) == (family.id, 2)
    other = Sessionette(app.home, tmp_path / "other.db")
    assert other.ingest(tmp_path / "run.json")["problems"] == []
    assert carried(other) == carried(app)
    other.ingest()
    assert other.content() == app.content()
    other.run("check")


@pytest.mark.parametrize("flags", [(), ("--redact",), ("--exclude-tool-results",)])
def test_its_own_archive_is_not_changed_by_it(app, family, tmp_path, flags):
    before = app.content()
    app.run("export", family.id, "-o", tmp_path / "run.json", *flags)
    assert not any(app.ingest(tmp_path / "run.json")["added"].values())
    assert app.content() == before
    app.run("check")


def test_it_does_not_bring_back_a_forgotten_session(app, family, tmp_path):
    app.run("export", family.id, "-o", tmp_path / "run.json")
    app.run("forget", family.id, "--yes")
    app.ingest(tmp_path / "run.json")
    assert app.messages() == []


def test_every_call_is_answered_at_once_and_a_missing_result_says_so(app, family):
    (chat,) = chats(app, "retry")
    messages = chat["messages"]
    assert (chat["session_id"], chat["title"]) == (family.id, "Retries")
    assert [message["role"] for message in messages] == ["user", *["assistant", "tool"] * 4]
    for response, answer in zip(messages[1::2], messages[2::2], strict=True):
        assert [call["id"] for call in response["tool_calls"]] == [answer["tool_call_id"]]
    assert json.loads(messages[1]["tool_calls"][0]["function"]["arguments"]) == {
        "command": "pytest"
    }
    assert "result is missing" in messages[-1]["content"]
    assert "reasoning_content" not in json.dumps(chats(app, "--exclude-thinking"))


def test_calls_made_before_any_result_share_a_message(app):
    session = Claude().user("Go").use("Read", {}, "t1").use("Read", {}, "t2")
    app.add(session.result("two", id="t2").result("one", id="t1"))
    _, response, *answers = chats(app)[0]["messages"]
    assert [call["id"] for call in response["tool_calls"]] == ["t1", "t2"]
    assert [answer["content"] for answer in answers] == ["one", "two"]


def test_undone_turns_are_marked_in_a_trajectory_and_left_out_of_a_chat(app, tmp_path):
    chat = ChatGpt().user("Old").reply("No")
    chat.leaf = "root"
    chat.user("New").call("dalle.text2im", "a cat").call("dalle.text2im", "a dog")
    (tmp_path / "chats.json").write_text(json.dumps([chat.data]))
    app.ingest(tmp_path / "chats.json")
    undone = [
        step["message"] for step in trajectory(app, chat.id)["steps"] if "undone" in step["extra"]
    ]
    assert undone == ["Old", "No"]
    prompt, first, _, second, _ = chats(app)[0]["messages"]
    assert prompt["content"] == "New"
    function = {"name": "dalle_text2im", "arguments": '{"input": "a cat"}'}
    assert first["tool_calls"][0]["function"] == function
    assert first["tool_calls"][0]["id"] != second["tool_calls"][0]["id"]


def test_a_forks_copied_history_is_context_that_counts_for_nothing(app):
    parent = Claude().user("First").reply("One")
    fork = parent.fork().user("Second").reply("Two")
    app.add(parent, fork)
    steps = trajectory(app, fork.id)["steps"]
    assert [step.get("is_copied_context", False) for step in steps] == [True, True, False, False]
    assert ["metrics" in step for step in steps] == [False, False, False, True]
    weights = [m.get("weight") for m in chats(app, "--session-id", fork.id)[0]["messages"]]
    assert weights == [None, 0, None, None]


def test_jsonl_has_every_session_that_the_search_lists(app, family):
    sessions = [Claude().user(f"Webhook {n}").reply("Sent") for n in range(12)]
    app.add(
        *sessions, Codex().prompt("Webhook").reply("Sent"), Claude().user("Webhook, unanswered")
    )
    receipt = json.loads(
        app.run("export", "--format", "jsonl", "webhook", "--source", "claude").stdout
    )
    lines = Path(receipt["path"]).read_text("utf-8").splitlines()
    assert {json.loads(line)["session_id"] for line in lines} == {
        session.id for session in sessions
    }
    assert (receipt["session_count"], receipt["sessions_left_out"]) == (12, 1)
    assert [c["parent_id"] for c in chats(app, family.id, "--include-subagents")] == [
        None,
        family.id,
    ]
    assert chats(app, "zeppelin") == []


def test_python_gives_the_same_and_both_redact(app, family):
    archive = Archive(app.db)
    assert archive.trajectory(family.id) == trajectory(app, family.id)
    assert list(archive.conversations("retry", source="claude")) == chats(app, "retry")
    assert SECRET in json.dumps(chats(app))
    for redacted in (
        trajectory(app, family.id, "--redact"),
        chats(app, "--redact"),
        archive.trajectory(family.id, redact=True),
        list(archive.conversations(redact=True)),
    ):
        assert "Fix the retry" in json.dumps(redacted)
        assert SECRET[4:20] not in json.dumps(redacted)


@pytest.mark.parametrize(
    "args",
    [
        ("--format", "atif"),
        ("--format", "atif", "abcd", "--source", "claude"),
        ("--format", "jsonl", "--fidelity", "context-safe"),
        ("--format", "jsonl", "retry", "--session-id", "abcd"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(app, args):
    assert "Error" in app.run("export", *args, code=2).stderr
