import json
import sqlite3
from contextlib import closing

import pytest

from transcripts import OpenCode
from transcripts.opencode import TOKENS


@pytest.fixture
def empty(home):
    store = OpenCode(home / ".local/share/opencode/opencode.db")
    with closing(store.db):
        yield store


@pytest.fixture(params=[1, 2])
def store(empty, request):
    return empty.use(request.param)


def test_a_change_in_the_wal_alone_is_noticed(app, store):
    store.session("ses_a", title="New session - 2026-05-28T20:26:40.000Z").user(1, "go")
    app.ingest()
    assert app.ingest()["files_read"] == 0
    store.reply(2, "done")
    app.ingest()
    assert app.messages() == [("prompt", "go"), ("reply", "done")]
    assert app.tokens() == (100, 25, 7, 3)
    assert app.rows("select title, cost_usd > 0, resume_command from sessions") == [
        ("go", 1, "cd /code/api && opencode --session ses_a")
    ]
    assert b"hunter2" not in app.db.read_bytes()


def test_how_calls_ended(app, store):
    patch = "*** Begin Patch\n*** Add File: n.py\n+x\n*** End Patch"
    store.session("ses_a").user(1, "go").reply(
        2,
        store.tool("bash", {"command": "make"}, output="boom", metadata={"exit": 2}),
        store.tool("invalid", {"tool": "x"}),
        store.tool("edit", {"filePath": "a.py"}, "error", error="The user rejected permission"),
        store.tool("apply_patch", {"patchText": patch}),
        store.tool("github_search", {}, "running"),
    )
    app.ingest()
    assert app.calls("category, status, exit_code, command, file_path") == [
        ("shell", "error", 2, "make", None),
        ("other", "error", None, None, None),
        ("edit", "denied", None, None, "/code/api/a.py"),
        ("edit", "ok", None, None, "/code/api/n.py"),
        ("mcp", "unknown", None, None, None),
    ]


def test_a_fork_copies_history_under_new_ids(app, store):
    store.session("ses_z").user(1, "go").reply(2, "one").user(3, "on").reply(4, "two")
    store.session("ses_b", at=10).user(1, "go").reply(2, "one").user(11, "else").reply(12, "three")
    app.ingest()
    assert app.tokens()[0] == 300
    assert app.rows("select id, parent_id, relation, prompt_count from sessions order by id") == [
        ("ses_b", "ses_z", "fork", 1),
        ("ses_z", None, None, 2),
    ]


def test_one_prompt_sent_to_two_sessions_at_once(app, store):
    for id in ("ses_a", "ses_b"):
        store.session(id).user(1, "go").reply(2, id)
    app.ingest()
    assert (len(app.messages()), app.tokens()[0]) == (4, 200)


def test_subagents(app, store):
    task = store.tool("task", {"subagent_type": "explore"}, metadata={"sessionId": "ses_b"})
    store.session("ses_a").user(1, "go").reply(2, task)
    store.session("ses_b", at=3, parent="ses_a").user(4, "look")
    app.ingest()
    assert app.messages()[-1] == ("task", "look")
    assert app.rows(
        "select agent_type, parent_seq, substr(resume_command, -5) from sessions where id = 'ses_b'"
    ) == [("explore", *app.calls("seq")[0], "ses_a")]


def test_reverted_turns_stay_after_their_rows_are_deleted(app, empty):
    store = empty.use(1).session("ses_a").user(1, "go").user(2, "oops")
    store.db.execute("update session set revert = ?", [json.dumps({"messageID": store.last})])
    app.ingest()
    store.db.execute("delete from message where id = ?", [store.last])
    store.db.execute("update session set revert = null")
    store.user(3, "better")
    app.ingest()
    assert app.messages("text, undone") == [("go", 0), ("oops", 1), ("better", 0)]


def test_migration_adds_nothing_twice(app, empty):
    store = empty.use(1).session("ses_old").user(-1, "left behind")
    store.session("ses_a").user(1, "go").reply(2, "one", store.tool("read", {}))
    store.message("user", 3, [{"type": "text", "text": "hint", "synthetic": True}])
    store.message("assistant", 5, [{"type": "text", "text": "gist"}], summary=True, tokens=TOKENS)
    app.ingest()
    before = app.messages("kind, text, seq")
    store.use(2).session("ses_a").user(1, "go").reply(2, "one", store.tool("read", {}))
    store.message("synthetic", 3, text="hint").message(
        "compaction", 4, summary="gist", tokens=TOKENS
    )
    store.message("shell", 6, command="ls", exit=1, output={"output": "no"})
    app.ingest()
    assert [row[0] for row in before] == ["prompt", "reply", "context", "summary", "prompt"]
    assert (app.messages("kind, text, seq"), app.tokens()[0]) == (before, 200)
    assert app.calls("tool, status, output") == [("read", "ok", None), ("shell", "error", "no")]


def test_a_bad_row_costs_only_itself(app, store):
    store.session("ses_a").user(1, "cut \ud83d").reply(2, {"type": "text", "text": 5}, "fine")
    store.reply(3, {"type": "hologram"})
    app.run("ingest", code=None)
    assert app.messages() == [("prompt", "cut ?"), ("reply", "fine")]
    assert app.rows("select bad_lines, unknown_types from source_files") == [
        (1, '{"part/hologram": 1}')
    ]


def test_a_database_of_any_name_but_no_other_database(app, home, monkeypatch, foreign_database):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("OPENCODE_DB", "mine.sqlite")
    OpenCode(home / "data/opencode/mine.sqlite").use(2).session("ses_a").user(1, "go").db.close()
    foreign_database.rename(home / "data/opencode/opencode.db")
    app.run("ingest", code=None)
    assert app.value("select path from source_files where source = 'opencode'").endswith("sqlite")
    assert len(list((home / "data/opencode").iterdir())) == 2


def test_real_databases(app, corpus, tmp_path):
    old, new = corpus / "more/opencode-1/opencode.db", tmp_path / "opencode.db"
    with closing(sqlite3.connect(new)) as db:
        db.executescript((corpus / "more/opencode-2/beta.sql").read_text("utf-8"))
    assert app.ingest(old, new)["problems"] == []
    with closing(sqlite3.connect(f"{old.as_uri()}?immutable=1", uri=True)) as db:
        db.execute("attach ? as new", [str(new)])
        columns = (
            "tokens_input, tokens_output + tokens_reasoning, tokens_cache_read, tokens_cache_write"
        )
        totals = db.execute(
            f"select {columns} from session union all select {columns} from session_v2"
        ).fetchall()
        rows = "select data from part union all select data from new.session_message"
        calls = sum(data.count('"type":"tool"') for (data,) in db.execute(rows))
    assert app.tokens() == tuple(map(sum, zip(*totals, strict=True)))
    assert app.rows("select count(*), sum(tool_call_count) from sessions") == [(len(totals), calls)]


def test_its_own_cost_errors_and_feedback(app, store):
    refusal = "The user rejected permission to use this call with the following feedback: use uv"
    store.session("ses_a").user(1, "go").reply(
        2,
        store.tool("bash", {}, "error", error=refusal),
        store.tool("bash", {}, "error", error="The user has specified a rule which prevents you"),
        store.tool("question", {}, metadata={"answers": [["Red", "Blue"]]}),
    )
    failure = {"name": "APIError", "data": {"message": "Overloaded"}}
    store.message("assistant", 3, tokens=TOKENS, cost=0.25, error=failure)
    stop = {"name": "MessageAbortedError", "data": {"message": "Stopped"}}
    store.message("assistant", 4, tokens=TOKENS, cost=0, error=stop)
    app.ingest()
    assert app.messages()[1:] == [
        ("feedback", "use uv"),
        ("feedback", "Red\nBlue"),
        ("error", "Overloaded"),
        ("context", "Stopped"),
    ]
    assert app.calls("status") == [("denied",), ("denied",), ("ok",)]
    assert app.column("select agent_cost_usd from usage order by timestamp") == [None, 0.25, None]


def test_whole_output_comes_only_from_the_store(app, store, home):
    saved, foreign = home / ".local/share/opencode/tool-output/tool_1", home / "secret"
    saved.parent.mkdir()
    for file in (saved, foreign):
        file.write_text("all of it")
    metadata = ({"outputPath": str(file)} for file in (saved, foreign))
    calls = (store.tool("bash", {}, output="it", metadata=each) for each in metadata)
    store.session("ses_a").user(1, "go").reply(2, *calls)
    app.ingest()
    assert app.calls("output") == [("all of it",), ("it",)]


def test_an_image_alone_is_a_prompt(app, store):
    image = {"type": "file", "mime": "image/png"}
    store.session("ses_a").message("user", 1, [image], files=[image])
    app.ingest()
    assert app.messages() == [("prompt", "[image]")]


def test_an_attached_files_text_is_kept(app, empty):
    file = {"mime": "text/plain", "name": "a.txt", "data": "cGVhcnM="}
    empty.use(2).session("ses_a").message("user", 1, text="see", files=[file])
    app.ingest()
    assert app.messages("text") == [("see",), ("Attached: a.txt",), ("pears",)]
