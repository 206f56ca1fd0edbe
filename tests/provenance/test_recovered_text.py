"""The text that `recover` rebuilds, and when it calls that exact."""

from datetime import timedelta

import pytest

from harness import Sessionette
from sessionette import extras
from transcripts import START, Claude, Codex, Pi, uuid

FILE = "/code/api/src/app.py"


@pytest.fixture
def recover(app):
    def recover(*sessions, path=FILE):
        app.add(*sessions)
        return app.json("recover", path)

    return recover


def outcome(found):
    return found["text"], found["exact"]


def asked():
    return Claude().user("Work.")


def wrote(text, path=FILE):
    return asked().call("Write", {"file_path": path, "content": text})


def read(session, text, first=1, **arguments):
    lines = (f"{number:6}→{line}" for number, line in enumerate(text.split("\n"), first))
    return session.call("Read", {"file_path": FILE, **arguments}, "\n".join(lines))


def patch(session, *lines):
    text = "\n".join(["*** Begin Patch", *lines, "*** End Patch"])
    return session.call("apply_patch", text, "Success. Updated the following files:", uuid())


def run(session, command, printed):
    output = f"Chunk ID: 1\nWall time: 0 seconds\nProcess exited with code 0\nOutput:\n{printed}"
    return session.call("exec_command", {"cmd": command}, output, uuid())


def added(*lines):
    return patch(Codex().prompt("Work."), "*** Add File: src/app.py", *(f"+{x}" for x in lines))


@pytest.mark.parametrize("form", ["a\n{}\n", "a\n{}", "a\r\n{}\r\n", "\ufeff{}\n\n", "\t{} \f\n"])
def test_white_space_and_line_endings_survive(recover, form):
    assert outcome(recover(wrote(form.format("old")).edit(FILE))) == (form.format("new"), True)


def test_an_edit_written_with_line_feeds_keeps_crlf(recover):
    session = wrote("a\r\nb\r\n").edit(FILE, "a\nb", "a\nx\nb")
    assert outcome(recover(session)) == ("a\r\nx\r\nb\r\n", True)


def test_replace_all_is_replayed_and_a_failed_edit_is_not(recover):
    arguments = {"file_path": FILE, "old_string": "a", "new_string": "b", "replace_all": True}
    session = wrote("a a\n").call("Edit", arguments)
    session.call("Edit", arguments | {"old_string": "b", "new_string": "c"}, "No.", error=True)
    assert outcome(recover(session)) == ("b b\n", True)


def test_a_whole_read_is_a_copy_and_clears_earlier_doubts(recover):
    session = read(wrote("x=1\n").bash("black ."), "x = 1\n\nold\n").edit(FILE)
    assert outcome(recover(session)) == ("x = 1\n\nnew\n", True)


def test_a_read_that_reaches_its_limit_is_no_copy(app):
    app.add(read(asked(), "a\nb", limit=2))
    assert "no whole copy" in app.run("recover", FILE, code=1).stderr


def test_reads_in_parts_are_joined(recover):
    session = run(Codex().prompt("Work."), "sed -n '1,2p' src/app.py", "a\nb\n")
    run(session, "sed -n '2,9p' src/app.py", "b\nc\n")
    assert outcome(recover(session)) == ("a\nb\nc\n", True)


@pytest.mark.parametrize(
    ("between", "lines"), [("true", "4,9p"), ("true", "2,9p"), ("black .", "3,9p")]
)
def test_parts_with_a_gap_a_conflict_or_a_change_are_not_joined(app, between, lines):
    session = run(Codex().prompt("Work."), "sed -n '1,2p' src/app.py", "a\nb\n")
    app.add(run(run(session, between, ""), f"sed -n {lines} src/app.py", "z\n"))
    assert "no whole copy" in app.run("recover", FILE, code=1).stderr


@pytest.mark.parametrize(("printed", "exact"), [("x\nb\nc\n", True), ("x\nb\nd\n", False)])
def test_lines_printed_among_other_output_are_checked(recover, printed, exact):
    session = run(added("a", "b", "c"), "ls && sed -n 2,9p src/app.py", printed)
    assert outcome(recover(session)) == ("a\nb\nc\n", exact)


def test_a_read_without_line_numbers_is_a_copy(recover):
    session = Pi()
    session.turn("Look.")
    session.tool("read", {"path": FILE}, "a\nb")
    assert outcome(recover(session)) == ("a\nb", True)


def test_the_original_has_the_file_before_an_edit_even_once_the_transcript_is_gone(app):
    arguments = {"file_path": FILE, "old_string": "old", "new_string": "new"}
    session = wrote("old\n").call("Edit", arguments, toolUseResult={"originalFile": "mine\nold\n"})
    app.add(session)
    session.save(app.home).unlink()
    assert outcome(app.json("recover", FILE)) == ("mine\nnew\n", True)


def test_a_snapshot_is_a_copy(recover, home):
    session = asked()
    backup = {"backupFileName": "1f@v1", "backupTime": session.tick()}
    session.raw(
        type="file-history-snapshot", snapshot={"trackedFileBackups": {"src/app.py": backup}}
    )
    folder = home / ".claude" / "file-history" / session.id
    folder.mkdir(parents=True)
    (folder / "1f@v1").write_bytes(b"kept\nold\n")
    assert outcome(recover(session.edit(FILE))) == ("kept\nnew\n", True)


def test_patches_follow_a_file_through_a_move(recover, app):
    session = added("a", "b")
    patch(session, "*** Update File: src/app.py", "*** Move to: lib/new.py", "@@", " a", "-b", "+c")
    assert outcome(recover(session, path="new.py")) == ("a\nc\n", True)
    before = app.json("recover", FILE)
    assert (before["text"], before["moved_to"]) == ("a\nb\n", "/code/api/lib/new.py")


def test_a_deleted_file_is_as_it_was_before(recover, app):
    found = recover(run(patch(added("a"), "*** Delete File: src/app.py"), "git pull", ""))
    assert outcome(found) == ("a\n", True)
    assert found["deleted"]["seq"] == app.value("select seq from edits where action = 'delete'")


def test_edits_of_several_agents_are_replayed_by_time(recover):
    later = Claude(start=START + timedelta(hours=1)).user("More.").edit(FILE, "a", "b")
    assert outcome(recover(later, added("a"))) == ("b\n", True)


@pytest.mark.parametrize(
    ("command", "path", "text"),
    [
        ("cat > src/app.py <<'END'\n$b\nEND", FILE, "$b\n"),
        ("echo b >> src/app.py", FILE, "a\nb\n"),
        ("git mv src/app.py src/new.py", "new.py", "a\n"),
        ("rm src/app.py", FILE, "a\n"),
    ],
)
def test_changes_through_the_shell_are_replayed(recover, command, path, text):
    assert outcome(recover(wrote("a\n").bash(command), path=path)) == (text, True)


@pytest.mark.parametrize(
    ("command", "path", "text"),
    [
        ("cat > src/app.py <<END\nb\n$HOME\nEND", FILE, "b\n"),
        ("printf b >> src/app.py", FILE, "a\nb\n"),
        ("date >> src/app.py", FILE, "a\n"),
        ("sed -i s/a/b/ src/app.py && mv src/app.py src/new.py", "new.py", "a\n"),
    ],
)
def test_a_change_that_a_command_shows_in_part_is_not_exact(recover, command, path, text):
    assert outcome(recover(wrote("a\n").bash(command), path=path)) == (text, False)


def rewound(then=lambda session: None):
    session = wrote("old\n").reply("Done.")
    tip = session.tip
    then(session.user("Change it.").edit(FILE))
    session.reply("Changed.").tip = tip
    return session.user("No, leave it.").reply("Left.")


def on_another_branch():
    session = wrote("old\n")
    session.branch = "other"
    return session.edit(FILE)


def changed_outside():
    return wrote("a\n").chain(
        "attachment", attachment={"type": "edited_text_file", "filename": FILE}
    )


DOUBTS = {
    "an edit does not apply": lambda: wrote("a\n").edit(FILE),
    "fits in several places": lambda: wrote("old old\n").edit(FILE),
    "later read of some lines": lambda: read(wrote("a\nb\n"), "x", 2, offset=2, limit=1),
    "no recorded result": lambda: wrote("a\n").use("Write", {"file_path": FILE, "content": "b"}),
    "was rewound": rewound,
    "perhaps with the file": lambda: rewound(lambda session: read(session, "new\n")),
    "another branch": on_another_branch,
    "outside the agent": changed_outside,
    "control characters": lambda: wrote("\x1b[31mred\n"),
    "white space the file ends with": lambda: asked().bash(f"cat {FILE}", "a"),
}


@pytest.mark.parametrize("reason", DOUBTS)
def test_a_doubt_is_named(recover, reason):
    found = recover(DOUBTS[reason]())
    assert not found["exact"]
    assert reason in found["reasons"][0]


def test_a_read_after_a_rewind_settles_it(recover):
    assert outcome(recover(read(rewound(), "old\n"))) == ("old\n", True)


@pytest.mark.skipif(not extras.is_installed("share"), reason="no `share` extra")
def test_a_redacted_copy_is_not_exact(app, tmp_path):
    app.add(wrote("url = 'postgres://ann:Qv7tLm2xWz9p@db.example.com/api'\n"))
    app.run("share", tmp_path / "shared.db", "--yes")
    found = Sessionette(app.home, tmp_path / "shared.db").json("recover", FILE, "--no-sync")
    assert "redacted" in found["reasons"][0]


MAY_CHANGE = [
    "ruff format",
    "npm run lint:fix",
    "cd src && npx prettier --write .",
    "sed -i s/a/b/ src/*.py",
    "find . -name '*.py' -exec sed -i s/a/b/ {} +",
    "./generate > src/app.py",
    "cp /tmp/other.py src/app.py",
    "python -c \"open('src/app.py', 'w')\"",
    "git checkout main",
    "git checkout -- src",
    "cd docs && git reset --hard",
    "git stash",
    "git stash && pytest && git stash pop",
]
CANNOT_CHANGE = [
    "ruff format --check",
    "npm run format:check",
    "black src/other.py",
    "gofmt -l .",
    "cd /code/web && black . && git pull",
    "curl -w '%{http_code}' localhost",
    "git log --format=%H",
    "git checkout -b feature",
    "git checkout --theirs uv.lock",
    "git stash && pytest; git stash pop",
    "git commit -am 'fix'",
    "find . -print -exec sed -n 1p {} +",
    "pytest src/app.py",
    "cat src/app.py | wc -l",
]


@pytest.mark.parametrize("command", MAY_CHANGE + CANNOT_CHANGE)
def test_a_later_command_casts_doubt_only_if_it_may_have_changed_the_file(recover, command):
    assert outcome(recover(wrote("a\n").bash(command))) == ("a\n", command in CANNOT_CHANGE)


@pytest.mark.parametrize(("command", "exact"), [("bun add zod", False), ("bun install", True)])
def test_a_package_manager_may_change_its_manifest(recover, command, exact):
    session = wrote("{}\n", "/code/api/package.json").bash(command)
    assert recover(session, path="package.json")["exact"] == exact
