import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from transcripts import START, Copilot


def test_only_what_was_typed_is_a_prompt(app):
    log = Copilot().event("system.message", content="You are")
    log.user("go", transformedContent="<current_datetime>x</current_datetime>go<reminder/>")
    log.user("rules", source="skill-pdf").user("keep on", isAutopilotContinuation=True)
    log.event("session.context_changed", cwd="/code/api", branch="fix").user(5).event("new.thing")
    log.event("session.compaction_complete", success=True, summaryContent="gist").save(app.home)
    app.run("ingest", code=None)
    assert app.messages("kind, text, branch") == [
        ("prompt", "go", "main"),
        *(("context", text, "main") for text in ("<reminder/>", "rules", "keep on")),
        ("summary", "gist", "fix"),
    ]
    assert app.rows("select bad_lines, unknown_types from source_files") == [
        (1, '{"new.thing": 1}')
    ]


def test_each_call_once_with_its_ending(app):
    log = Copilot().user("go").call("bash", {"command": "a"}, "boom\n<exited with exit code 2>")
    log.call("edit", {"path": "a.py"}, success=False, error={"message": "no", "code": "rejected"})
    log.call("str_replace_editor", {"command": "view", "path": "b.py"}).call("github-search", {})
    app.add(log)
    assert app.calls("category, status, exit_code, file_path") == [
        ("shell", "error", 2, None),
        ("edit", "denied", None, "/code/api/a.py"),
        ("read", "ok", None, "/code/api/b.py"),
        ("mcp", "ok", None, None),
    ]


def test_output_counts_before_the_totals_come(app):
    log = Copilot().user("go").reply().reply()
    app.add(log)
    assert app.tokens() == (0, 20, 0, 0)
    app.add(log.shutdown(2, 1001, 20, read=600, written=100))
    assert app.tokens() == (301, 20, 600, 100)
    assert app.rows("select model, cost_usd > 0 from usage") == [("claude-sonnet-4-6", 1)] * 2


@pytest.mark.parametrize("totals", [(3, 400, 30), (2, 300, 20)], ids=["cumulative", "per run"])
def test_totals_over_a_resume(app, totals):
    log = Copilot().user("go").reply().shutdown(1, 100, 10).event("session.resume")
    app.add(log.user("on").reply().reply().shutdown(*totals).shutdown(*totals))
    assert app.tokens()[:2] == (400, 30)


@pytest.mark.parametrize(("totals", "input"), [((1, 70, 10), 120), ((3, 220, 25), 220)])
def test_totals_may_restart_at_a_compaction(app, totals, input):
    log, used = Copilot().user("go").reply(), {"inputTokens": 50, "outputTokens": 5}
    log.event("session.compaction_complete", success=True, compactionTokensUsed=used)
    app.add(log.reply().shutdown(*totals))
    assert app.tokens()[:2] == (input, 25)


@pytest.mark.parametrize("mark", [{"agent": "a1"}, {"parentToolCallId": "t1"}])
def test_inline_subagents(app, mark):
    task = {"toolCallId": "t1", "name": "task", "arguments": {"description": "Look"}}
    log = Copilot().user("go").reply("", toolRequests=[task])
    log.event("subagent.started", mark.get("agent"), toolCallId="t1", agentName="explore")
    app.add(log.reply("found", **mark).shutdown(2, 100, 20))
    assert app.rows(
        "select title, agent_type, parent_seq, resume_command from sessions where parent_id = ?",
        log.id,
    ) == [("Look", "explore", *app.calls("seq")[0], f"cd /code/api && copilot --resume={log.id}")]
    assert app.tokens()[:2] == (100, 20)


def test_a_fork_and_a_rewind(app):
    first = Copilot().user("go").reply().shutdown(1, 100, 10)
    fork = Copilot(START + timedelta(hours=1))
    fork.records += first.records[1:]
    fork.user("oops").event("session.snapshot_rewind", upToEventId=fork.records[-1]["id"])
    app.add(fork.user("else").reply().shutdown(2, 250, 20), first)
    assert app.tokens()[:2] == (250, 20)
    assert app.column("select text from messages where undone") == ["oops"]
    assert app.value("select parent_id from sessions where id = ?", fork.id) == first.id


@pytest.mark.parametrize("name", ["It's: a", "'It''s: a'", '"It\'s: a"', "|-\n  It's:\n  a"])
def test_a_title_that_comes_later(app, monkeypatch, name):
    monkeypatch.setenv("COPILOT_HOME", str(app.home / "moved/.copilot"))
    path = Copilot().user("go").save(app.home / "moved")
    app.ingest()
    path.with_name("workspace.yaml").write_text(f"id: x\nname: {name}\nsummary_count: 0\n")
    app.ingest()
    assert app.value("select title from sessions") == "It's: a"


def test_real_logs(app, corpus):
    logs = list((corpus / "more/copilot").rglob("events.jsonl"))
    events = [json.loads(line) for log in logs for line in log.read_bytes().splitlines()]
    types = [event["type"] for event in events]
    totals = [m["usage"] for e in events for m in e["data"].get("modelMetrics", {}).values()]
    assert app.ingest(corpus / "more/copilot")["problems"] == []
    assert app.tokens()[:2] == tuple(
        sum(t[n] for t in totals) for n in ("inputTokens", "outputTokens")
    )
    assert app.rows("select count(*), sum(prompt_count), sum(tool_call_count) from sessions") == [
        (len(logs), types.count("user.message"), types.count("tool.execution_start"))
    ]


def usage_table(home, log, *requests):
    """Write each request's input and output as of the log's present time."""
    (home / ".copilot").mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / ".copilot/session-store.db")) as store, store:
        store.execute(
            "create table if not exists assistant_usage_events "
            "(session_id, created_at, input_tokens, output_tokens)"
        )
        rows = [(log.id, log.tick(), *request) for request in requests]
        store.executemany("insert into assistant_usage_events values (?, ?, ?, ?)", rows)


@pytest.mark.parametrize("reply_is_first", [False, True])
def test_usage_records_count_at_once_and_only_once(app, reply_is_first):
    log = Copilot().user("go")
    for input in (100, 300):
        usage = {"inputTokens": input, "outputTokens": 10, "cacheReadTokens": 60}
        if reply_is_first:
            app.add(log.reply())
        log.event("session.usage_record", usage=usage)
        if not reply_is_first:
            log.reply()
    requests = "select input_tokens, output_tokens from usage order by 1"
    app.add(log)
    assert app.rows(requests) == [(40, 10), (240, 10)]
    app.add(log.shutdown(2, 400, 20, read=120))
    assert app.rows(requests) == [(40, 10), (240, 10)]


def test_a_running_session_has_its_tokens_from_the_database(app, home):
    log = Copilot().user("go").reply().shutdown(1, 100, 10).event("session.resume")
    app.add(log.user("on").reply(output=20))
    usage_table(home, Copilot(), (9000, 20))
    usage_table(home, log, (300, 20))
    app.ingest()
    assert app.tokens()[:2] == (400, 30)
    app.add(log.shutdown(2, 400, 30))
    assert app.tokens()[:2] == (400, 30)


def test_a_crashed_run_keeps_its_tokens_after_a_resume(app, home):
    log = Copilot().user("go").reply()
    usage_table(home, log, (700, 10))
    log.event("session.resume").user("on").reply(output=20)
    usage_table(home, log, (300, 20))
    app.add(log.shutdown(1, 300, 20))
    assert app.tokens()[:2] == (1000, 30)


def test_a_command_that_fails_after_its_call_fails_once(app):
    log = Copilot().user("go")
    log.call("bash", {"command": "a"}, "<command with shellId: 3 is still running after 9 seconds>")
    log.call("bash", {"command": "b"}, "<command started in background with shellId: web>")
    app.add(log)
    assert app.calls("status") == [("unknown",)] * 2
    log.call("read_bash", {"shellId": "3"}, "no\n<shellId: 3 completed with exit code 2>")
    ending = {"type": "shell_completed", "shellId": "web", "exitCode": 1}
    app.add(log.event("system.notification", content="Ended", kind=ending))
    assert app.calls("status, exit_code") == [("error", 2), ("error", 1), ("ok", None)]


def test_errors_feedback_and_attachments(app):
    refusal = {"message": "The user rejected this tool call. User feedback: keep it"}
    log = Copilot().user("", attachments=[{"type": "blob", "mimeType": "image/png"}])
    log.event("session.error", message="Overloaded")
    log.user("fix", attachments=[{"type": "selection", "text": "x = 1"}])
    log.call("bash", {"command": "rm a"}, success=False, error=refusal)
    app.add(log.call("ask_user", {}, "User responded: blue"))
    assert app.messages() == [
        ("prompt", "[image]"),
        ("error", "Overloaded"),
        ("prompt", "fix"),
        ("context", "x = 1"),
        ("feedback", "keep it"),
        ("feedback", "blue"),
    ]
    assert app.calls("status") == [("denied",), ("ok",)]
