"""The changes that are read from a command line."""

import json

import pytest

from sessionette_ingest import edits
from transcripts import Claude, Codex

DIFF = "--- a/a.py\n+++ b/a.py\n@@ -1,2 +1,3 @@\n keep\n-old\n+new\n+more\n"
PATCH = "*** Begin Patch\n*** Update File: a.py\n@@\n-old\n+new\n*** End Patch\n"
ROWS = "select path, action, via, lines_added, lines_removed from edits order by seq, path"


def made(command, output="", exit_code=0, status=None, workdir="/w", tool="Bash"):
    status = status or ("error" if exit_code else "ok")
    arguments = json.dumps({"command": command})
    call = edits.Call(status, command, None, arguments, None, output, workdir, tool, exit_code)
    return edits.of_call(call)


def told(command, *outcome, **named):
    return [
        " ".join(filter(None, (edit.action, edit.moved_from, edit.path))).replace("/w/", "")
        for edit in made(command, *outcome, **named)
    ]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("make >out.log 2>err.log", ["write out.log", "write err.log"]),
        ("make &> 'all of it.log'", ["write all of it.log"]),
        ("date >> a.log", ["edit a.log"]),
        ("make | sudo tee a.log b.log >/dev/null", ["write a.log", "write b.log"]),
        ("{ echo a; date; } > a.txt", ["write a.txt"]),
        ("sed -i 's/a/b/' a.py b.py", ["edit a.py", "edit b.py"]),
        ("sed -i '' -e 's/a/b/' -e 's/c/d/' a.py", ["edit a.py"]),
        ("sed -E \\\n  --in-place=.bak 's/a/b/' a.py", ["edit a.py"]),
        ("perl -0pi -e 's/a/b/' a.py", ["edit a.py"]),
        ("mv a.py b.py", ["move a.py b.py"]),
        ("git mv a.py b.py lib", ["move a.py lib/a.py", "move b.py lib/b.py"]),
        ("mv a.md docs", ["move a.md docs/a.md"]),
        ("mv run.sh run", ["move run.sh run"]),
        ("cp -t lib a.py", ["write lib/a.py"]),
        ("rm -f -- a.py ../b.py", ["delete a.py", "delete /b.py"]),
        ("git -C lib rm -q a.py", ["delete lib/a.py"]),
        (
            "cd lib && rm a.py; (cd /x; rm b); rm c",
            ["delete lib/a.py", "delete /x/b", "delete lib/c"],
        ),
        ('F=a; for n in 1 2; do rm "$F$n.py"; done', ["delete a1.py", "delete a2.py"]),
        ("bash -lc 'rm a.py'", ["delete a.py"]),
        ("sort a.txt > t.txt && mv t.txt a.txt", ["write a.txt"]),
        ('rm a.py "$B" *.pyc', ["delete a.py"]),
        (f"cd lib && git apply <<'E'\n{DIFF}E", ["edit lib/a.py"]),
        (f"patch -p1 <<'E'\n{DIFF}E", ["edit a.py"]),
        (f"mkdir -p lib; cd lib; apply_patch <<'E'\n{PATCH}E", ["edit lib/a.py"]),
        (f"cat > later.txt <<'E'\n{PATCH}E", ["write later.txt"]),
    ],
)
def test_what_a_command_changed(command, expected):
    assert told(command) == expected
    assert {edit.via for edit in made(command)} == {"shell"}


@pytest.mark.parametrize(
    "command",
    [
        "make >/dev/null 2>&1; echo a > /dev/stderr",
        "echo 'a > b.txt; rm c.txt' # > d.txt",
        "python - <<'E'\nrm a.py\nprint(1 > 2)\nE",
        "[[ a > b ]]; (( 1 > 2 ))",
        'date > "$OUT/a.txt"; rm *.py {a,b}.txt',
        'cd "$(mktemp -d)" && date > a.txt',
        "sed -n 's/-i/b/p' a.py",
        "git rm --cached a.py",
        "cp -n a.py b.py",
        "rm -rf build",
        "test -f a.py || date > a.py",
        "if test -f a.py; then rm a.py; fi",
        "make && rm a.py; ls",
        "make && cd lib; rm a.py",
        "tidy() { rm a.py; }",
        "ssh host 'rm a.py'",
        "date > t.txt; rm t.txt",
        "mv a.py a.bak; make; mv a.bak a.py",
        f"git apply --check <<'E'\n{DIFF}E",
        "echo 'unclosed > a.txt",
    ],
)
def test_what_is_no_known_change(command):
    assert told(command) == []


@pytest.mark.parametrize(
    ("command", "output", "exit_code", "expected"),
    [
        ("rm a.py", "rm: a.py: No such file or directory", 1, []),
        ("rm a.py; ls", "rm: cannot remove 'a.py': No such file", 0, []),
        ("make && rm a.py", "make: *** Error 2", 2, []),
        ("rm a.py && make", "make: *** Error 2", 2, ["delete a.py"]),
        ("cat > a.py <<E\nx\nE\npython a.py", "NameError", 1, ["write a.py"]),
        ("echo a > no/a.txt", "bash: line 1: no/a.txt: No such file or directory", 1, []),
        ("cd no; rm a.py", "bash: cd: no: No such file or directory", 0, []),
        ("make; rm a.py", "", 137, []),
        (f"git apply <<'E'\n{DIFF}E", "error: patch failed: a.py:1", 1, []),
        (f"apply_patch <<'E'\n{PATCH}E\nls", "Failed to find expected lines", 0, []),
    ],
)
def test_only_the_steps_that_worked_count(command, output, exit_code, expected):
    assert told(command, output, exit_code) == expected


@pytest.mark.parametrize("status", ["denied", "error"])
def test_a_command_that_was_never_started_changed_nothing(status):
    assert told("echo a > a.txt", "Blocked", None, status) == []


def test_a_refusal_that_an_older_reader_called_ok_changed_nothing():
    assert told("rm a.py", "exec_command failed for `rm a.py`: Rejected", None, "ok") == []


def test_powershell_is_not_read_as_bash():
    assert told("rm a.py", workdir="C:\\w", tool="shell_command") == []
    assert told("rm lib/a.py", workdir="C:\\w") == ["delete C:\\w\\lib\\a.py"]


@pytest.mark.parametrize(
    ("command", "content"),
    [
        ("cat > a <<'E'\n$x `y`\n\n\\n é\nE", "$x `y`\n\n\\n é\n"),
        ("X=1; cat <<-E > a\n\t$X \\$Y\n\tE", "1 $Y\n"),
        ("tee a <<< 'one' >/dev/null", "one\n"),
        ("printf '%s\\n' one two > a; echo -n three >> a", "one\ntwo\nthree"),
        (": > a", ""),
        ("cat > a <<E\n$(date)\nE", None),
        ("echo one > a; sed -i s/o/a/ a", None),
    ],
)
def test_the_text_that_was_written(command, content):
    (edit,) = made(command)
    assert (edit.content, edit.lines_added, edit.lines_removed) == (content, None, None)


def test_a_line_that_the_shell_filled_in_is_not_shown():
    (edit,) = made("cat >> a <<E\none\nby $USER\nE")
    assert (edit.lines, edit.lines_added, edit.lines_removed) == (["+one", "@@"], None, 0)


def test_a_diff_is_counted_for_each_file():
    added = "diff --git a/b.py b/b.py\n--- /dev/null\n+++ b/b.py\n@@ -0,0 +1 @@\n+one\n"
    changed, new = made(f"git apply <<'E'\n{DIFF}{added}E")
    assert (changed.lines_added, changed.lines_removed) == (2, 1)
    assert (new.path, new.action, new.content) == ("/w/b.py", "add", "one\n")


def test_claude_code_keeps_its_folder_between_calls(app):
    session = Claude().user("go").bash("cd lib")
    session.cwd = "/code/api/lib"
    app.add(session.bash("echo one >> a.txt"))
    assert app.rows(ROWS) == [("/code/api/lib/a.txt", "edit", "shell", 1, 0)]


@pytest.mark.parametrize(("workdir", "path"), [("/x", "/x/a.py"), ("lib", "/code/api/lib/a.py")])
@pytest.mark.parametrize("in_program", [False, True])
def test_codex_names_the_folder_of_a_call(app, workdir, path, in_program):
    arguments = {"cmd": "rm a.py", "workdir": workdir}
    session = Codex().prompt("go")
    if in_program:
        session.program(f"await tools.exec_command({json.dumps(arguments)})")
    else:
        session.call("exec_command", arguments, "Process exited with code 0\nOutput:\n")
    app.add(session)
    assert app.rows(ROWS) == [(path, "delete", "shell", 0, None)]


def test_codex_logs_the_folder_that_a_program_computed(app):
    ran = {"type": "CommandExecution", "command": ["bash", "-lc", "rm a.py"], "exit_code": 0}
    source = 'await tools.exec_command({cmd: "rm a.py", workdir: folder})'
    app.add(Codex().prompt("go").program(source, items=[ran | {"cwd": "file:///my%20lib"}]))
    assert app.rows(ROWS) == [("/my lib/a.py", "delete", "shell", 0, None)]


def test_a_patch_that_powershell_applies_is_still_read(app):
    arguments = {"cmd": f"@'\n{PATCH}'@ | apply_patch", "shell": "pwsh"}
    app.add(Codex().prompt("go").call("exec_command", arguments, "Exit code: 0"))
    assert app.rows(ROWS) == [("/code/api/a.py", "edit", "tool", 1, 1)]
