"""The tour's commands print what it shows, and the demo gives every feature something to show."""

import asyncio
import os
import re
import shlex
from contextlib import chdir
from pathlib import Path

import pytest

from harness import Sessionette
from sessionette import extras, locations
from sessionette.db import canned
from sessionette.web import server

DOCS = Path(__file__).parents[2] / "docs"
TOUR = (DOCS / "tour.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"(?ms)^## ([^\n]+)\n(.*?)(?=^## |\Z)", TOUR))
posix_only = pytest.mark.skipif(os.name == "nt", reason="the tour shows a POSIX shell")


@pytest.fixture(scope="module")
def showroom(tmp_path_factory):
    """What `sessionette demo` writes today, for tests that leave the archive as it is."""
    folder = tmp_path_factory.mktemp("showroom") / "sessionette-demo"
    app = Sessionette(folder, db=folder / "history.db")
    with pytest.MonkeyPatch.context() as patch:
        # Repositories are linked for one machine, whose id is kept in the data folder.
        patch.setattr(locations, "data_folder", lambda: folder.parent / "data")
        with chdir(folder.parent):
            app.printed = app.run("demo").stdout
        yield app


def steps(section):
    """Yield each command of a section, with the lines that it is shown to print."""
    for block in re.findall(r"(?s)```console\n(.*?)```", section):
        for step in re.split(r"(?m)^\$ ", block)[1:]:
            command, *shown = step.splitlines()
            yield shlex.split(command)[1:], shown


def assert_printed(shown, output):
    """The lines come in this order. `…` is any text, and columns may be of any width."""
    lines = iter(output.splitlines())
    for line in shown:
        pattern = ".*".join(re.escape(part) for part in " ".join(line.split()).split("…"))
        found = any(re.fullmatch(pattern, " ".join(each.split())) for each in lines)
        assert found, f"{line}\nis not in\n{output}"


@posix_only
@pytest.mark.parametrize("title", [title for title, text in SECTIONS.items() if "$ " in text])
def test_the_commands_print_what_is_shown(showroom, monkeypatch, title):
    if "`share` extra" in SECTIONS[title] and not extras.is_installed("share"):
        pytest.skip("no `share` extra")
    variable, folder = (shlex.split(line)[1] for line in showroom.printed.splitlines())
    assert variable == f"SESSIONETTE_DB={showroom.db}"
    monkeypatch.chdir(folder)
    for arguments, shown in steps(SECTIONS[title]):
        assert shown
        output = showroom.printed if arguments == ["demo"] else showroom.run(*arguments).output
        assert_printed(shown, output)


def test_the_pages_show_what_is_in_bold(showroom):
    rows = re.findall(r"(?m)^\| `(/.*?)` \|.*?\*\*(.+?)\*\*", TOUR)
    assert len(rows) == TOUR.count("| `/")
    datasette = server.create(showroom.db, show_code=True)
    for address, text in rows:
        response = asyncio.run(datasette.client.get(address, follow_redirects=True))
        assert response.status_code == 200, address
        assert text in re.sub("<.*?>", "", response.text), address
    datasette.close()


def test_every_kind_of_insight_is_found(showroom):
    documented = (DOCS / "insights.md").read_text("utf-8")
    tables = re.findall(r"(?m)^\| Kind \|.*\n(?:\|.*\n)+", documented)
    kinds = {"recurring_error", *re.findall(r"(?m)^\| `(\w+)`", "".join(tables))}
    assert {finding["kind"] for finding in showroom.json("insights")["findings"]} == kinds


def test_every_canned_query_has_rows(showroom):
    needed = {"file_history": ("-p", "path", "reconcile.py")}
    empty = [q for q in canned.load() if not showroom.json("query", q, *needed.get(q, ()))]
    assert empty == []


@pytest.mark.parametrize(
    "query",
    ["is:fork", "is:resume", "is:undone", "is:denied", "is:prompts_only", "端数", "반올림"],
)
def test_a_search_finds_some_sessions_but_not_all(showroom, query):
    assert 0 < showroom.json("list", query)["total"] < showroom.json("list")["total"]


@pytest.mark.parametrize("command", ["ingest", "service install --dry-run", "restore 4d6e45e0"])
def test_the_demo_and_real_work_are_kept_apart(showroom, home, command):
    assert "demo" in showroom.run(*command.split(), code=1).stderr
    assert not any(home.iterdir())


def test_a_session_can_be_restored_to_a_folder(showroom, tmp_path):
    (restored,) = showroom.json("restore", "4d6e45e0", "--to", tmp_path / "out")["paths"]
    original = showroom.value("select path from sessions where id like '4d6e45e0%'")
    assert Path(restored).read_bytes() == Path(original).read_bytes()


def test_a_folder_in_use_is_left_alone(app, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "notes.txt").touch()
    assert "is not empty" in app.run("demo", tmp_path / "mine", code=1).stderr
    assert os.listdir(tmp_path / "mine") == ["notes.txt"]
