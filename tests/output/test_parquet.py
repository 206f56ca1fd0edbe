import io
from datetime import UTC, datetime

import duckdb
import pyarrow.parquet as pq
import pytest

from harness import TOKENS
from sessionette import extras
from sessionette.cli import common
from sessionette.output import parquet

TIME = "timestamp[ms, tz=UTC]"
NOON = "2026-01-31T12:00:00.123Z"
SUMS = ", ".join(f"sum({name})" for name in TOKENS.split(", "))


def counting(columns, rows):
    numbers = f"select 1 union all select i + 1 from n limit {rows}"
    return f"with recursive n (i) as ({numbers}) select {columns} from n"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "rows.parquet"


@pytest.fixture
def export(demo, file):
    def run(query):
        demo.run("query", query, "-o", file, "--no-sync")
        return pq.read_table(file)

    return run


@pytest.mark.parametrize(
    ("table", "totals", "time"),
    [
        ("sessions", f"{SUMS}, sum(cost_usd), count(parent_id)", "started_at"),
        ("messages", "sum(length(text)), count(distinct session_id)", "timestamp"),
        ("tool_calls", "sum(length(output)), sum(duration_ms), count(exit_code)", "timestamp"),
        ("usage", f"{SUMS}, sum(cost_usd)", "timestamp"),
    ],
)
def test_duckdb_gets_the_same_totals(demo, export, file, table, totals, time):
    assert str(export(table).schema.field(time).type) == TIME
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as duck:
        *got, latest = duck.execute(
            f"select count(*), {totals}, epoch_ms(max({time})) from read_parquet(?)", [str(file)]
        ).fetchone()
    ((*expected, stored),) = demo.rows(f"select count(*), {totals}, max({time}) from {table}")
    assert got == pytest.approx(expected, rel=1e-12)
    assert latest == round(datetime.fromisoformat(stored).timestamp() * 1000)
    assert pq.read_metadata(file).row_group(0).column(0).compression == "ZSTD"


@pytest.mark.parametrize(
    ("first", "last", "kind", "values", "warned"),
    [
        ("null", "9223372036854775807", "int64", [None, 2**63 - 1], False),
        ("1", "0.1", "double", [1.0, 0.1], False),
        ("9007199254740993", "0.1", "string", ["9007199254740993", "0.1"], True),
        ("9e999", "1", "double", [float("inf"), 1.0], False),
        ("1", "'é'", "string", ["1", "é"], True),
        ("'é'", "x'ff00'", "binary", ["é".encode(), b"\xff\0"], True),
        ("null", "x''", "binary", [None, b""], False),
        ("''", "'007'", "string", ["", "007"], False),
        ("null", f"'{NOON}'", TIME, [None, datetime(2026, 1, 31, 12, 0, 0, 123000, UTC)], False),
        (f"'{NOON}'", "'2026-02-30T12:00:00.000Z'", "string", None, False),
        (f"'{NOON}'", "'2026-01-31'", "string", [NOON, "2026-01-31"], False),
        (f"'{NOON}'", "5", "string", [NOON, "5"], True),
    ],
)
def test_the_last_row_group_can_change_a_type(
    demo, file, monkeypatch, first, last, kind, values, warned
):
    monkeypatch.setattr(parquet, "ROW_GROUP_BYTES", 1)
    query = counting(f"iif(i = 1, {first}, {last}) as x", 2)
    assert ("several types" in demo.run("query", query, "-o", file).stderr) == warned
    column = pq.read_table(file)["x"]
    assert str(column.type) == kind
    assert column.to_pylist() == (values or [first.strip("'"), last.strip("'")])


def test_a_column_that_is_null_for_long(export):
    table = export(counting("iif(i > 100000, i, null) as late", 100_001))
    assert (table["late"].null_count, table["late"][-1].as_py()) == (100_000, 100_001)


def test_the_schema_fills_in_what_values_leave_open(export):
    for table in ("sessions", "tool_calls"):
        assert export(f"select * from {table} where 0").schema == export(table).schema
    table = export(f"select 0 as cost_usd, '{NOON}' as title, null as other from sessions")
    assert list(map(str, table.schema.types)) == ["double", "string", "string"]


def test_repeated_names_and_canned_queries(demo, export):
    assert export("select 1 as a, 'x' as a").to_pylist() == [{"a": 1, "a_": "x"}]
    assert export("cost_by_model").to_pylist() == demo.json("query", "cost_by_model")


def test_row_groups_are_bounded_by_bytes(export, file):
    assert export(counting("zeroblob(1000000) as big", 40)).num_rows == 40
    metadata = pq.read_metadata(file)
    assert [metadata.row_group(n).num_rows for n in range(metadata.num_row_groups)] == [17, 17, 6]


def test_it_goes_to_a_pipe_but_not_to_a_terminal(demo, monkeypatch):
    arguments = ("query", "select 1 as a", "--format", "parquet")
    assert pq.read_table(io.BytesIO(demo.run(*arguments).stdout_bytes)).to_pylist() == [{"a": 1}]
    monkeypatch.setattr(common, "terminal_width", lambda output: 80)
    refused = demo.run(*arguments, code=2)
    assert (refused.stdout, "binary" in refused.stderr) == ("", True)


def test_a_failure_leaves_the_old_file_and_the_archive_is_never_replaced(demo, file, monkeypatch):
    file.write_text("old")
    demo.run("query", counting("iif(i < 900, i, json('x'))", 900), "-o", file, code=1)
    assert "no columns" in demo.run("query", "/* nothing */", "-o", file, code=1).stderr
    assert (list(file.parent.iterdir()), file.read_text()) == ([file], "old")
    refused = demo.run("query", "usage", "--format", "parquet", "-o", demo.db, code=2)
    assert "archive itself" in refused.stderr
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert "`parquet` extra" in demo.run("query", "usage", "-o", file, code=1).stderr
