"""What is said of a change is true, in the `edits` table and wherever it is shown."""

import json

import pytest

from sessionette_ingest import unified
from sessionette_ingest.edits import tools
from transcripts import Claude, Codex

COUNTS = "select path, action, lines_added, lines_removed from edits order by seq, path"
A = "/code/api/a.py"


def patch(*lines):
    return "\n".join(["*** Begin Patch", *lines, "*** End Patch"])


def stating(*lines):
    hunk = {"oldStart": 1, "oldLines": 1, "newStart": 1, "newLines": 1, "lines": lines}
    return {"toolUseResult": {"structuredPatch": [hunk]}}


def overwriting(**result):
    return Claude().user("go").call("Write", {"file_path": A, "content": "a\nb\n"}, **result)


def test_an_overwrite_is_counted_by_the_agents_patch(app):
    app.add(session := overwriting(**stating(" a", "-x", "-y", "+b")))
    assert "Write a.py +1 -2" in app.run("show", session.id).stdout


def test_an_unknown_count_is_not_shown(app):
    everywhere = {"file_path": A, "old_string": "a", "new_string": "b", "replace_all": True}
    app.add(session := overwriting().call("Edit", everywhere))
    assert app.rows(COUNTS) == [(A, "write", None, None), (A, "edit", None, None)]
    for command in ("show", "summarize"):
        assert " +" not in app.run(command, session.id).stdout


def test_writing_the_same_text_changes_no_line(app):
    app.add(overwriting(toolUseResult={"structuredPatch": [], "originalFile": "a\nb\n"}))
    assert app.rows(COUNTS) == [(A, "write", 0, 0)]


def test_a_pruned_transcript_keeps_its_patch(app):
    app.add(session := overwriting(**stating("-x", "+b")))
    del session.records[-1]["toolUseResult"]
    app.add(session)
    assert app.rows(COUNTS) == [(A, "write", 1, 1)]


def test_a_merge_fills_in_a_patch_and_takes_none_away(app, tmp_path):
    app.add(session := overwriting())
    app.run("maintain", "--backup", tmp_path / "without.db")
    session.records[-1] |= stating("-x", "+b")
    app.add(session)
    app.run("maintain", "--backup", tmp_path / "with.db")
    app.db = tmp_path / "merged.db"
    for name in ("without.db", "with.db", "without.db"):
        app.run("merge", tmp_path / name)
    assert app.rows(COUNTS) == [(A, "write", 1, 1)]


def test_a_failed_edit_shows_its_attempt_and_is_no_change(app):
    arguments = {"file_path": A, "old_string": "x", "new_string": "y"}
    app.add(session := Claude().user("go").call("Edit", arguments, "not found", error=True))
    shown = app.run("show", session.id, "--depth", "full").stdout
    assert "Attempted, but failed: a.py\n    -x\n    +y" in shown
    assert app.rows(COUNTS) == []


def test_deletions_and_moves_read_as_such_and_history_follows(app, serve):
    session = Codex().prompt("go")
    for number, lines in enumerate(
        [
            ("*** Add File: utils.py", "+one", "*** Add File: test_utils.py", "+two"),
            ("*** Update File: utils.py", "*** Move to: helpers.py"),
            ("*** Delete File: test_utils.py",),
        ]
    ):
        session.call("apply_patch", patch(*lines), "Exit code: 0", id=f"call_{number}")
    app.add(session)
    site = serve(app.db)

    def history(path):
        return [(e["action"], e["diff"]) for e in site.json(f"/-/files.json?path={path}")["events"]]

    assert history("helpers.py") == history("utils.py") == [("move", []), ("add", ["+one"])]
    assert history("test_utils.py") == [("delete", []), ("add", ["+two"])]
    assert "Moved utils.py to helpers.py" in site.get("/-/files?path=helpers.py").text
    assert "Deleted test_utils.py" in site.get("/-/files?path=test_utils.py").text
    assert "through the shell may be missed" in site.get("/-/files?path=none.py").text


def test_each_patch_of_a_program_is_on_its_own_row(app):
    first = patch("*** Update File: a.py", "-1", "+2")
    second = patch("*** Update File: a.py", "+3", "+4")
    source = "".join(f"await tools.apply_patch({json.dumps(one)});" for one in (first, second))
    app.add(Codex().prompt("go").program(source))
    assert app.rows(COUNTS) == [(A, "edit", 1, 1), (A, "edit", 2, 0)]


def test_codex_states_what_it_deleted_and_moved(app):
    changes = {
        A: {"type": "delete", "content": "1\n2\n"},
        "/b": {"type": "update", "move_path": "/c", "unified_diff": "@@ -1 +1 @@\n-x\n+y\n"},
    }
    items = [{"type": "FileChange", "changes": changes}]
    app.add(Codex().prompt("go").program("await tools.apply_patch(made())", items=items))
    assert app.rows(COUNTS) == [("/c", "move", 1, 1), (A, "delete", 0, 2)]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (patch("*** Update File: a.py", "-1", "*** Update File: a.py", "+2"), ("edit", 1, 1)),
        (patch("*** Delete File: a.py", "*** Add File: a.py", "+2"), ("write", 1, None)),
        (patch("*** Update File: a.py", "-1", "+2").replace("\n", "\r\n"), ("edit", 1, 1)),
        ({"old_string": "a\r\nb\r\n", "new_string": "a\r\nc\r\n"}, ("edit", 1, 1)),
        ({"old_string": "a\r\n", "new_string": "a\n"}, ("edit", None, None)),
        ({"old_string": "a", "new_string": "a"}, ("edit", 0, 0)),
        ({"new_source": "a", "cell_id": "1"}, ("edit", None, None)),
    ],
)
def test_counts_from_arguments(arguments, expected):
    (edit,) = tools.edits(arguments, {A: "edit"}, {})
    assert (edit.action, edit.lines_added, edit.lines_removed) == expected


def test_hunks_are_told_from_headers_and_a_cut_diff_is_refused():
    assert unified.hunks("--- a\n+++ a\n@@ -1 +1 @@\n--- x\n+++ y\n\nMoved") == (
        "@@ -1 +1 @@\n--- x\n+++ y\n"
    )
    assert unified.hunks("@@ -1,5 +1,5 @@\n-x\n+y\n") is None
