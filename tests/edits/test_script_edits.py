"""The changes that are read from a Python script within a command."""

import pytest

from sessionette_ingest import edits

READ = "from pathlib import Path\np = Path('a.py')\ns = p.read_text()\n"
REPLACED = ("edit", ["-old", "+new"])


def made(script, output="", exit_code=0, then=""):
    command = f"python3 - <<'E'\n{script}\nE\n{then}"
    status = "error" if exit_code else "ok"
    call = edits.Call(status, command, None, None, None, output, "/w", "Bash", exit_code)
    return edits.of_call(call)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (f"{READ}a = 'old'\nassert a in s\np.write_text(s.replace(a, 'ne' + 'w', 1))", REPLACED),
        ("s = open('a.py').read().replace('old', 'new')\nopen('a.py', 'w').write(s)", REPLACED),
        (f"{READ}p.write_text(s + 'end\\n')", ("edit", ["+end"])),
        ("with open('a.py', 'a') as f:\n    f.write('end\\n')", ("edit", ["+end"])),
        ("import pathlib\npathlib.Path('a.py').write_text('all\\n')", ("write", ["+all"])),
        (f"{READ}for n in 'ab':\n    s = s.replace(n, 'x')\np.write_text(s)", ("write", [])),
    ],
)
def test_a_script_gives_its_lines_but_no_count_and_no_whole_text(script, expected):
    (edit,) = made(script)
    assert (edit.path, edit.action, list(edit.lines)) == ("/w/a.py", *expected)
    assert (edit.lines_added, edit.lines_removed, edit.content) == (None, None, None)


@pytest.mark.parametrize(
    "script",
    [
        f"{READ}import sys\nsys.stdout.write(s.replace('old', 'new'))",
        f"{READ}if s:\n    p.write_text('maybe')",
        f"{READ}for p in Path().glob('*'):\n    pass\np.write_text('which?')",
        f"import os\nos.chdir('src')\n{READ}p.write_text('where?')",
        f"{READ}p.write_text('unclosed",
    ],
)
def test_what_only_running_it_would_tell_has_no_row(script):
    assert made(script) == []


@pytest.mark.parametrize(("exit_code", "then"), [(1, ""), (0, "ls")])
def test_a_script_that_failed_has_no_row(exit_code, then):
    output = "Traceback (most recent call last):\nAssertionError"
    assert made(f"{READ}assert 'old' in s\np.write_text('new')", output, exit_code, then) == []
