"""SQL cannot build a huge value, and can select any stored one."""

import sqlite3
from contextlib import closing

import pytest

from sessionette.db import sql
from sessionette_ingest import limits
from sessionette_ingest.archive.derived import longest_row
from transcripts import Claude


# Datasette has SQLite print the traceback of every function that raises.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(
    "value",
    [
        "zeroblob(900000000)",
        "hex(zeroblob(40000000))",
        "printf('%.*c', 2000000000, 'x')",
        "format('%d%% %.2000000000c', 1, 'x')",
        "printf('%*.*c', 1, '-2000000000', 'x')",
        "printf('%900000000d', 1)",
    ],
)
def test_a_huge_value_is_refused(app, value):
    app.add(Claude().user("hi"))
    assert "limit of 50 MB" in app.run("query", f"select {value}", code=1).stderr


def test_printf_answers_as_sqlites_own(app):
    app.add(Claude().user("hi"))
    query = """
        select printf(null), printf('%s', ''), printf('%5.2f|%,d|%q', 1.005, 1e9, 'a''b'),
            printf('%.*c|%.2000000000s|%d', 3, 'é', 'ab', 2000000000), printf('%s %s', x'41'),
            printf(12)
    """
    with closing(sql.connect(app.db)) as ours, closing(sqlite3.connect(":memory:")) as plain:
        own = plain.execute(query).fetchone()
        assert ours.execute(query).fetchone() == (None, "", *own[2:])


def test_a_stored_row_over_the_limit_can_be_selected_and_sorted(app, monkeypatch):
    monkeypatch.setattr(limits, "SQL_VALUE_BYTES", 50_000)
    monkeypatch.setattr(longest_row, "_SMALL_BYTES", 10_000)
    app.add(Claude().user("hi").bash("cat log", output := "é line\n" * 20_000))
    for _ in range(2):
        (row,) = app.json("query", "select * from tool_calls order by output")
        assert row["output"].strip() == output.strip()
        app.run("query", "select zeroblob(400000)", code=1)
        app.run("maintain", "--reindex")
