"""One name for one thing, and one exit code for one kind of mistake."""

import pytest

from sessionette import Archive, extras
from transcripts import Claude

needs_share = pytest.mark.skipif(not extras.is_installed("share"), reason="no `share` extra")


@pytest.fixture
def session(app, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    made = Claude().user("retry it").edit("a.py").edit("b.py")
    app.add(made)
    return made


@pytest.mark.parametrize(
    "arguments",
    [
        "search --since never",
        "search --is odd",
        "list --source cluade",
        "ingest --source cluade",
        "plan --now soon",
        "query tool_usage -p colour red",
        "query sessions -p since today",
        "summarize",
        pytest.param("share out.db --pattern (", marks=needs_share),
    ],
)
def test_a_wrong_value_is_one_line_and_exit_2(app, session, arguments):
    assert len(app.run(*arguments.split(), code=2).stderr.splitlines()) == 1


@pytest.mark.parametrize("arguments", ["skill --agent codex", "embed --delete --model m"])
def test_a_flag_that_would_do_nothing_is_refused(app, arguments):
    app.run(*arguments.split(), code=2)


@pytest.mark.parametrize(
    "arguments", ["publish file/x", "share file/x", "share absent/x", "query sessions -o file/x"]
)
def test_a_place_that_cannot_be_written_is_named_before_any_question(app, session, arguments):
    (line,) = app.run(*arguments.split(), code=1).stderr.splitlines()
    assert line.startswith("Error: Cannot write ")


def test_a_session_is_named_by_session_id(app, session):
    answers = [app.json(name, session.id[:8]) for name in ("export", "extract", "summarize")]
    answers += [app.json("show", session.id)["session"], *app.json("list")["results"]]
    assert {answer["session_id"] for answer in answers} == {session.id}


def test_a_plan_is_the_head_of_a_search_result(app, session):
    for query in ("retry tool:Edit", session.id):
        found = app.json("search", query)
        assert app.json("plan", query) == {"query": found["query"], "plan": found["plan"]}


def test_artifacts_are_filtered_and_paged_like_sessions(app, session):
    first = app.json("artifacts", "--source", "claude", "-n", 1)
    rest = app.json("artifacts", "--source", "claude", "--offset", first["next"])
    assert first["artifacts"] != rest["artifacts"]
    assert (first["total"], len(rest["artifacts"]), rest["next"]) == (2, 1, None)


def test_python_and_the_command_line_run_the_same_names(app, session):
    for name in ("tool-usage", "workspaces"):
        assert list(Archive(app.db).query(name)) == app.json("query", name)


def test_python_leaves_out_the_same_places(app, session):
    found = Archive(app.db).search("retry", exclude_thinking=True, exclude_tool_results=True)
    flags = ("--exclude-thinking", "--exclude-tool-results")
    assert found.plan == app.json("search", "retry", *flags)["plan"]


def test_a_jsonl_file_gets_json_lines(app, session, tmp_path):
    app.run("query", "select 1 as n", "-o", "out.jsonl")
    assert (tmp_path / "out.jsonl").read_text().replace(" ", "") == '{"n":1}\n'
