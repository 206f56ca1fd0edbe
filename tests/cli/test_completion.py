"""What Tab offers."""

import shlex
import shutil
import subprocess

import pytest
from click.shell_completion import ShellComplete

from harness import thaw
from sessionette.cli import main
from transcripts import Claude, Dsh


def offered(line):
    """Return the values and descriptions for a line that ends where the cursor is."""
    *words, start = shlex.split(f"{line}''")
    items = ShellComplete(main, {}, "sessionette", "").get_completions(words, start)
    return {item.value: item.help for item in items}


@pytest.fixture
def session(app):
    made = Claude().user("retry it").edit("/code/api/a.py").title("Retry\n\x1b[2Jwebhooks\x07")
    app.add(made, Claude(made.id, agent="a1").user("a brief"))
    return made


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("se", ["serve", "search", "service", "setup"]),
        ("service st", ["status"]),
        ("search --sta", ["--stage"]),
        ("search --sort ", ["relevance", "newest"]),
        ("search --is f", ["failed", "fork"]),
        ("stats --workspace ", ["api"]),
        ("list --source ", ["claude"]),
        ("list --tool E", ["Edit"]),
        ("list --branch ", ["main"]),
        ("ingest --source code", ["codex"]),
        ("recover ", ["a.py"]),
        ("query tool_u", ["tool_usage"]),
    ],
)
def test_values(session, line, expected):
    assert list(offered(line)) == expected


@pytest.mark.parametrize("line", ["show ", "resume 0", "forget ", "search --session "])
def test_a_session_comes_with_its_title_as_one_line_of_text(session, line):
    ((value, title),) = offered(line).items()
    assert value == session.id
    assert title.isprintable()
    assert title.startswith("Retry ")


def test_an_id_is_found_with_or_without_its_agents_prefix(app):
    app.add(Dsh().user("hello"))
    whole = app.value("select id from sessions")
    bare = whole.removeprefix("session-")
    assert [list(offered(f"show {s}")) for s in ("", bare[:3], "sess")] == [[bare], [bare], [whole]]


def test_a_name_that_a_shell_would_act_on_is_not_offered(app):
    names = ("$(touch x)", "a;b", "a b", "*", "`id`", "-rf", "网站")
    app.add(*(Claude(cwd=f"/code/{name}").user("go") for name in names))
    assert list(offered("list --workspace ")) == ["网站"]


def test_nothing_is_ingested_created_or_upgraded(app, home):
    Claude().user("not read yet").save(home)
    assert offered("show ") == {}
    assert not app.db.parent.exists()
    old = thaw(1, home)
    before = old.db.read_bytes()
    assert offered(f"show --db {shlex.quote(str(old.db))} ")
    assert old.db.read_bytes() == before


def test_the_variable_names_the_archive_and_a_wrong_file_offers_nothing(
    session, foreign_database, monkeypatch
):
    monkeypatch.setenv("SESSIONETTE_DB", str(foreign_database))
    assert offered("show ") == {}


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_the_shell_can_read_its_script(app, shell):
    script = app.run("completion", shell).stdout
    assert f"_SESSIONETTE_COMPLETE={shell}_complete" in script
    if program := shutil.which(shell):
        subprocess.run([program, "-n"], input=script.encode(), check=True)
