"""The Python API's options, warnings and types."""

import dataclasses
import re
from pathlib import Path

import pytest

import sessionette
from sessionette import Archive, SessionetteWarning, UsageError
from transcripts import Claude

DOCS = Path(__file__).parents[1] / "docs"


@pytest.fixture
def archive(app):
    app.add(*(Claude().user("go").reply("the needle") for _ in range(12)))
    return Archive(app.db)


def test_a_limit_of_0_gives_all(archive):
    assert [len(archive.search("needle", limit=n).results) for n in (0, None, 3)] == [12, 12, 3]


@pytest.mark.parametrize("stage", [1, "1"])
def test_stage_1_reads_only_titles(archive, stage):
    found = archive.search("needle", stage=stage)
    assert (found.plan["stage"], found.total) == (1, 0)


@pytest.mark.parametrize(
    "option",
    [
        {"mode": "txet"},
        {"sort": "best"},
        {"depth": 2},
        {"stage": 3},
        {"limit": -1},
        {"offset": None},
        {"context": "2"},
    ],
    ids=str,
)
def test_a_wrong_option_is_named(archive, option):
    with pytest.raises(UsageError, match=f"`{next(iter(option))}`"):
        archive.search("needle", **option)


def test_pending_transcripts_are_warned_of(app, archive):
    app.configure("[top_up]\nfiles = 0")
    Claude().user("needle").save(app.home)
    with pytest.warns(SessionetteWarning, match="1 file is still pending") as caught:
        found = archive.search("needle")
    assert found.warnings == [str(warning.message) for warning in caught]


def test_every_type_that_a_caller_receives_is_exported(app, archive):
    (app.projects / "bad.jsonl").write_text("junk\n")
    report, found = archive.ingest(), archive.search("needle")
    received = [
        report,
        *report.problems,
        found,
        found.results[0],
        *found.results[0].hits,
        *found.facets["source"],
    ]
    assert len(set(map(type, received))) == 6
    assert all(getattr(sessionette, type(value).__name__) is type(value) for value in received)


@pytest.mark.parametrize("name", sessionette.__all__)
def test_every_name_is_documented_with_its_fields(name):
    pages = "".join((DOCS / page).read_text("utf-8") for page in ("python.md", "readers.md"))
    exported = getattr(sessionette, name)
    assert re.search(rf"`(sessionette\.)?{name}\b", pages)
    fields = getattr(exported, "__struct_fields__", ())
    if dataclasses.is_dataclass(exported) and name != "ReadLog":
        fields = [field.name for field in dataclasses.fields(exported)]
    rows = "".join(re.findall(rf"(?m)^\|[^|]*`{name}`.*", pages))
    assert [field for field in fields if f"`{field}`" not in rows] == []
