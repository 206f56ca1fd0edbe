import json
import sqlite3
from contextlib import closing

import pytest

from sessionette import check_reader
from sessionette_ingest.readers import reader_of
from sessionette_ingest.readers.kiro import KiroDatabaseReader
from transcripts import uuid
from transcripts.kiro import Kiro


def test_calls_refusals_and_edits(app):
    log = Kiro().user("go")
    log.call("shell", {"command": "make"}, {"exit_status": "exit status: 2", "stderr": "boom"})
    log.call("shell", {"command": "ls"}, "Tool use was denied by the user. Reason: no", "error")
    log.call("write", {"command": "strReplace", "path": "a", "oldStr": "x", "newStr": "y\nz"})
    log.describe(app.home)
    app.ingest()
    assert app.calls("status, exit_code") == [("error", 2), ("denied", None), ("ok", None)]
    assert app.messages() == [("prompt", "go"), ("feedback", "no")]
    assert app.rows("select path, lines_added, lines_removed from edits") == [("/code/api/a", 2, 1)]


def test_resets_cancellations_and_compactions(app):
    log = Kiro().user("one").reply("ok").user("two").entry("ResetTo", target_index=2)
    app.add(log.user("three").entry("CancelledPrompt").entry("Compaction", summary="gist"))
    assert app.messages("text, undone") == [
        ("one", 0),
        ("ok", 0),
        ("two", 1),
        ("three", 1),
        ("gist", 0),
    ]


def test_only_a_session_with_a_parent_is_a_subagent(app):
    parent = Kiro().user("go").describe(app.home, session_created_reason="subagent")
    Kiro().user("look").describe(
        app.home, session_created_reason="subagent", parent_session_id=parent.id
    )
    app.ingest()
    assert app.rows(
        "select relation, kind from sessions join messages on session_id = sessions.id order by 1"
    ) == [(None, "prompt"), ("subagent", "task")]


def test_the_database_keeps_what_compaction_drops_and_no_login(app):
    def exchange(sent, **answer):
        kind = "ToolUse" if "tool_uses" in answer else "Response"
        return {"user": {"content": sent}, "assistant": {kind: {"message_id": uuid(), **answer}}}

    use = {"id": "t1", "name": "execute_bash", "args": {"command": "make"}}
    result = {"tool_use_id": "t1", "status": "Success", "content": [{"Json": {"exit_status": "1"}}]}
    first = [
        exchange({"Prompt": {"prompt": "go"}}, tool_uses=[use]),
        exchange({"ToolUseResults": {"tool_use_results": [result]}}, content="failed"),
    ]
    later = {"history": [exchange({"Prompt": {"prompt": "more"}})], "latest_summary": ["gist", {}]}
    (path,) = KiroDatabaseReader().stores()
    path.parent.mkdir(parents=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("create table auth_kv as select 'zqxlogin' as value")
        db.execute("create table conversations_v2 (key, conversation_id unique, value, updated_at)")
        for number, state in enumerate([{"history": first}, later]):
            row = [json.dumps(state), number]
            db.execute("replace into conversations_v2 values ('/code/api', 'c1', ?, ?)", row)
            app.ingest()
    assert app.column("select text from messages order by seq") == ["go", "failed", "gist", "more"]
    assert app.calls("status, exit_code") == [("error", 1)]
    assert b"zqxlogin" not in app.stored_bytes()


@pytest.mark.parametrize("is_log_first", [True, False])
def test_a_conversation_in_both_stores_is_stored_once(app, tmp_path, is_log_first):
    log = Kiro().user("go").reply("ok").user("more").reply("ok again")
    answer = {"Response": {"message_id": uuid(), "content": "ok"}}
    history = [{"user": {"content": {"Prompt": {"prompt": "go"}}}, "assistant": answer}]
    with closing(sqlite3.connect(database := tmp_path / "data.sqlite3")) as db, db:
        db.execute("create table conversations_v2 (key, conversation_id, value, updated_at)")
        row = [log.id, json.dumps({"history": history})]
        db.execute("insert into conversations_v2 values ('/code/api', ?, ?, 1)", row)
    for path in [log.save(tmp_path), database][:: 1 if is_log_first else -1]:
        app.ingest(path)
    assert app.column("select text from messages order by seq") == ["go", "ok", "more", "ok again"]


def test_real_sessions(app, corpus):
    for folder in ("irrlicht", "agentsview"):
        check_reader(reader_of("kiro"), corpus / "next/kiro" / folder)
        app.ingest(corpus / "next/kiro" / folder)
    assert app.value("select count(*) from sessions") == 4
    assert app.value("select count(*) from messages where kind = 'prompt'") == 5
    assert app.rows("select status, count(*) from tool_calls group by 1") == [
        ("ok", 12),
        ("unknown", 1),
    ]
