import csv
import io
import json
from datetime import UTC, datetime, timedelta

import pytest

from sessionette import locations
from sessionette.db import canned
from sessionette.db.filters import CANNED_KEYS
from transcripts import Claude, Codex

QUERIES = canned.load()
COUNT_TO = (
    "with recursive n (i) as (select 1 union all select i + 1 from n limit 5000) select i from n"
)
NOT_IN_THE_DEMO = {"work_items", "surviving_lines", "token_notes"}
NOT_IN_THE_DEMO |= {name for name in QUERIES if "agent_lines" in name}


def answer(app, name, **parameters):
    return app.json("query", name, *(x for pair in parameters.items() for x in ("-p", *pair)))


@pytest.mark.parametrize("name", sorted(QUERIES.keys() - NOT_IN_THE_DEMO))
def test_every_canned_query_answers_and_obeys_every_filter(demo, name):
    query = QUERIES[name]
    own = {"path": "*.py"} if "path" in query.parameters else {}
    rows = answer(demo, name, **own)
    assert rows
    assert query.description
    assert answer(demo, name, **own, since="100 years ago", source="claude,codex,dsh") == rows
    for key in CANNED_KEYS:
        value = {"since": "2999-01-01", "until": "2000-01-01"}.get(key, "no such thing")
        filtered = answer(demo, name, **own, **{key: value})
        assert not any(any(row.values()) for row in filtered), key
    charted = [
        part.partition("=")[2] for part in (query.chart or "").split("&") if "_column" in part
    ]
    assert set(charted) <= rows[0].keys()


def test_every_breakdown_adds_up_to_the_overview(demo):
    (overview,) = answer(demo, "overview")
    assert (overview["prompts"], overview["tool_calls"]) == (
        demo.totals.prompts,
        demo.totals.tool_calls,
    )
    for name, column, total in [
        *(
            (f"cost_by_{by}", "output_tokens", "output_tokens")
            for by in ("day", "model", "workspace")
        ),
        *((f"activity_by_{by}", "prompts", "prompts") for by in ("day", "hour", "weekday")),
        ("sessions_per_workspace", "sessions", "sessions"),
        ("tool_usage", "errors", "errors"),
        ("costliest_sessions", "cost_usd", "cost_usd"),
    ]:
        assert sum(row[column] for row in answer(demo, name)) == pytest.approx(
            overview[total], abs=0.01
        )


def test_activity_is_in_local_time(app, time_zone):
    app.add(Claude(start=datetime(2026, 3, 1, 20, tzinfo=UTC)).user("late on a Sunday"))
    time_zone("Asia/Tokyo")
    assert answer(app, "activity_by_day", since="2026-03-02")[0]["day"] == "2026-03-02"
    assert answer(app, "activity_by_hour")[0]["hour"] == 5
    assert answer(app, "activity_by_weekday")[0]["weekday"] == "1 Mon"


def test_commands_files_and_branches(app):
    recent = Claude(branch="fix/a", start=datetime.now(UTC) - timedelta(days=3)).user("mend it")
    recent.bash("uv run pytest -k x", "Exit code 1", error=True).edit("src/a.py")
    recent.bash("uv run pytest").bash("git commit", "[fix/a abc1234] x")
    old = (
        Codex()
        .prompt("older")
        .call("apply_patch", "*** Begin Patch\n*** Update File: src/a.py", "ok")
    )
    app.add(recent, old, Claude().user("decoy").edit("src/data.py"))
    (failing,) = answer(app, "failing_commands")
    assert (failing["program"], failing["failures"], failing["runs"]) == ("uv run pytest", 1, 2)
    assert [row["prompt"] for row in answer(app, "file_history", path="a.py")] == [
        "mend it",
        "older",
    ]
    assert answer(app, "most_edited_files", since="30 days ago")[0]["edits"] == 1
    (work,) = answer(app, "branch_work", branch="fix/*")
    assert (work["tool_calls"], work["files_changed"], work["commits"]) == (4, 1, "abc1234")


def test_a_users_own_queries(app):
    folder = locations.config_file().with_name("queries")
    folder.mkdir(parents=True)
    (folder / "mine.sql").write_text(
        "-- title: Mine\r\nselect text, ':no' as x from messages\r\n"
        "where kind = :kind and {{ filters(messages) }};",
        "utf-8-sig",
    )
    app.add(Claude().user("hi"))
    assert {"name": "mine", "title": "Mine"} in app.json("query")
    assert answer(app, "mine", kind="prompt", workspace="API") == [{"text": "hi", "x": ":no"}]


def test_formats_stream_every_row(demo, tmp_path):
    assert len(demo.json("query", COUNT_TO)) == 5000
    for format, lines in {"csv": 5001, "ndjson": 5000, "table": 5002}.items():
        assert demo.run("query", COUNT_TO, "--format", format).stdout.count("\n") == lines
    demo.run("query", "select :a as a, 2 as a", "-p", "a", "é", "--output", tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text("utf-8")) == [{"a": "é", "a_": 2}]


def test_a_bare_name_is_a_whole_table(demo):
    assert demo.json("query", "tool_calls") == demo.json("query", "select * from tool_calls")
    lines = demo.run("query", "usage", "--format", "csv").stdout.splitlines()
    assert len(lines) == 1 + demo.value("select count(*) from usage")
    assert "takes no parameters" in demo.run("query", "usage", "-p", "model", "x", code=2).stderr


def test_text_stays_text_in_a_spreadsheet_and_a_terminal(demo):
    cells = "select '=1+1', '+a', '-a', '@a', ' =a', char(9) || 'a', -5, '-5', 'a=b'"
    _, row = csv.reader(io.StringIO(demo.run("query", cells, "--format", "csv").stdout))
    assert row == ["'=1+1", "'+a", "'-a", "'@a", "' =a", "'\ta", "-5", "-5", "a=b"]
    for format in ("table", "json"):
        output = demo.run("query", "select char(27, 155, 8238) as a", "--format", format).stdout
        assert not set(output) & set("\x1b\x9b\u202e")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["delete from messages"], "can only read"),
        (["attach '{tmp}/made.db' as made"], "can only read"),
        (["vacuum into '{tmp}/made.db'"], "can only read"),
        (["select nothing from"], "SQL error"),
        (["tool_use"], "No canned query"),
        (["tool_usage", "-p", "sinse", "x"], "It takes: workspace"),
        (["tool_usage", "-p", "since", "01/02/2026"], "Cannot read the date"),
        (["select json('x')", "--output", "{tmp}/made.db"], "malformed JSON"),
    ],
)
def test_errors_name_their_cause(demo, tmp_path, arguments, complaint):
    arguments = [argument.format(tmp=tmp_path) for argument in arguments]
    code = 2 if "-p" in arguments else 1
    assert complaint in demo.run("query", *arguments, code=code).stderr
    assert not (tmp_path / "made.db").exists()


def test_output_never_replaces_the_archive(demo):
    assert "archive itself" in demo.run("query", "overview", "--output", demo.db, code=2).stderr
