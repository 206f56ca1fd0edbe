"""Readers from other packages, tried with the example in the docs."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from sessionette.demo import generate
from transcripts import Claude

PAGE = (Path(__file__).parents[2] / "docs" / "readers.md").read_text("utf-8")
LOG, CODE, PROJECT = (
    re.search(rf"(?s)```{n}\n(.*?)```", PAGE)[1] for n in ("json", "python", "toml")
)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a module and its metadata on the path of new processes, as pip does with a wheel."""

    def install(code):
        site, project = tmp_path / "site", tomllib.loads(PROJECT)["project"]
        metadata = site / "scribe_reader-1.dist-info"
        metadata.mkdir(parents=True)
        (metadata / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1\n")
        ((group, points),) = project["entry-points"].items()
        lines = [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
        (metadata / "entry_points.txt").write_text("\n".join(lines))
        (site / "scribe_reader.py").write_text(code)
        monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)

    return install


@pytest.fixture
def logs(home):
    (home / ".scribe/logs").mkdir(parents=True)
    (home / ".scribe/logs/talk1.jsonl").write_text(LOG)
    return home / ".scribe/logs"


def python(*arguments):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done


def sessionette(*arguments):
    return python("-m", "sessionette", *arguments)


def test_the_example_is_short_and_keeps_the_contract(install, logs):
    assert len(CODE.splitlines()) < 60
    install(CODE)
    imports = "from sessionette import check_reader; from scribe_reader import ScribeReader"
    python("-c", f"{imports}; check_reader(ScribeReader(), {str(logs)!r})")


def test_it_reads_in_parser_processes_and_its_sessions_are_like_any(app, install, logs):
    install(CODE)
    generate(app.home, sessions=2)
    script = "from sessionette_ingest import ingestion; ingestion._PARALLEL_BYTES = 0\n"
    python("-c", f"{script}import sessionette; sessionette.Archive().ingest(workers=2)")
    assert app.rows("select program, status from tool_calls where source = 'scribe'") == [
        ("pytest", "error")
    ]
    (logs / "talk1.jsonl").unlink()
    (found,) = json.loads(sessionette("search", "--json", "source:scribe").stdout)["results"]
    assert (found["title"], found["workspace"]) == ("Run the tests", "api")
    assert "scribe --continue talk1" in sessionette("resume", "talk1", "--print").stdout
    sessionette("restore", "talk1")
    assert (logs / "talk1.jsonl").read_text() == LOG


def test_its_sessions_are_merged_and_filtered_where_it_is_not_installed(
    app, install, logs, tmp_path
):
    install(CODE)
    sessionette("ingest", "--db", tmp_path / "theirs.db")
    app.add(Claude().user("ours"))
    app.run("merge", tmp_path / "theirs.db")
    (found,) = app.json("list", "--source", "scribe")["results"]
    assert (found["session_id"], found["resume_command"]) == ("talk1", None)
    assert app.json("stats", "--source", "scribe")["overview"]["sessions"] == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("from pathlib", "import absent\nfrom pathlib", "No module named 'absent'"),
        ("from pathlib", "raise SystemExit(3)\nfrom pathlib", "SystemExit"),
        ('source = "scribe"', 'source = "claude"', "another reader has the source"),
        ('r".*', 'r"(.*', "unterminated subpattern"),
        ("Path.home()", "1 / 0", "ZeroDivisionError"),
        ("def read(", "def reed(", "abstract"),
    ],
)
def test_a_broken_one_costs_a_warning(app, install, old, new, cause):
    install(CODE.replace(old, new))
    Claude().user("go").save(app.home)
    (warning,) = sessionette("ingest").stderr.splitlines()
    assert warning.startswith("Left out the reader `scribe`")
    assert cause in warning
    assert app.messages("text") == [("go",)]


def test_one_that_fails_to_recognise_costs_no_other_file(app, install):
    install(CODE.replace('"scribe" in record', "1 / 0"))
    Claude().raw(type="novelty").user("go").save(app.home)
    sessionette("ingest")
    assert app.messages("text") == [("go",)]


def test_without_any_no_package_metadata_is_loaded():
    script = "import sys, sessionette_ingest.readers as r; r.all_readers(); print(*sys.modules)"
    assert "importlib.metadata" not in python("-c", script).stdout.split()
