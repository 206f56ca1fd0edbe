from contextlib import closing
from datetime import timedelta

import pytest

from sessionette.db import sql
from sessionette.reports import fixes
from transcripts import Claude

FAILING, PASSING = "FAILED t.py::test_a\n1 failed in 1s", "1 passed in 1s"


@pytest.fixture
def connection(app):
    app.add(Claude().user("hello"))
    with closing(sql.connect(app.db)) as opened:
        yield opened


def failing():
    return Claude().user("mend it").bash("pytest t.py | tail", FAILING)


def without_module(number):
    error = f"Exit code 1\nerror: Cannot find module 'core' from '/work/{number}/a.ts'"
    session = Claude().user("test it").bash("npm test", error, error=True)
    return session.bash("ls").bash("npm install").bash("npm test")


def test_a_fix_is_the_same_check_passing_soon_after_edits(app, connection):
    fixed = failing().edit("/w/a.py").bash("pytest -q t.py", PASSING)
    unedited = failing().bash("pytest t.py", PASSING)
    other_check = failing().edit("/w/a.py").bash("pytest u.py", PASSING)
    other_folder = failing().edit("/w/a.py").bash("cd b && pytest t.py", PASSING)
    late = failing().edit("/w/a.py")
    late.clock += timedelta(hours=7)
    decoys = [unedited, other_check, other_folder, late.bash("pytest t.py", PASSING)]
    app.add(fixed, *decoys)
    (fix,) = fixes.fixes_in(connection, fixed.id)
    assert (fix.success.command, list(fix.edits)) == ("pytest -q t.py", ["/w/a.py"])
    assert not any(fixes.fixes_in(connection, decoy.id) for decoy in decoys)


def test_pasted_text_finds_earlier_occurrences(app, connection):
    app.add(without_module(1), failing())
    for text in ("error: Cannot find module 'core' from '/x/y.ts'", "cannot find module 'core'"):
        (found,) = fixes.occurrences(connection, text)
        assert [call.command for call in found.fix.between] == ["npm install"]
    (unfixed,) = fixes.occurrences(connection, "FAILED other/t.py::test_a - assert")
    assert unfixed.fix is None
    for text in ("error: Cannot find module 'other' from '/x/y.ts'", "error", ""):
        assert not list(fixes.occurrences(connection, text))


def test_an_avoidable_error_is_a_finding_and_ordinary_failures_are_not(app):
    for number in range(3):
        ordinary = failing().bash(
            "tsc", "a.ts(1,1): error TS2304: Cannot find name 'x'.", error=True
        )
        ordinary.bash("make test", "make: *** [test] Error 2", error=True)
        ordinary.bash("ls a/b", "ls: a/b: No such file or directory", error=True)
        app.add(without_module(number), ordinary)
    findings = app.json("insights")["findings"]
    (found,) = [each for each in findings if each["kind"] == "recurring_error"]
    assert found["title"] == "3 calls failed with: error: Cannot find module 'core' from '<path>'"
    assert found["sessions"] == 3
    assert found["rule"].endswith("run `npm install` first.")
    assert found["evidence"][0]["text"] == "npm test; it worked after npm install"
    (wasted,) = app.column(
        "select sum(cost_usd) from waste join tool_calls using (session_id, seq) "
        "where cause = 'error' and program = 'npm test'"
    )
    assert found["cost_usd"] == pytest.approx(wasted, abs=1e-5)


def test_another_use_of_the_same_program_is_not_what_worked(app, connection):
    session = Claude().user("go").bash("node a.js", "Error: port is taken", error=True)
    app.add(session.bash("node b.js").bash("docker stop web").bash("node --trace a.js"))
    (found,) = fixes.occurrences(connection, "Error: port is taken")
    assert found.fix.success.command == "node --trace a.js"
