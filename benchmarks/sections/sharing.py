"""Taking text out of the archive: `share`, `merge` and Parquet."""

from pathlib import Path

from bench import Bench, value
from commands import Run, sessionette
from figures import MEGABYTE, note, show

TEXT_COLUMNS = {"messages": ("text",), "tool_calls": ("input", "input_text", "output")}


def measure(bench: Bench, scratch: Path) -> None:
    text = {table: _text_megabytes(bench.archive, table) for table in TEXT_COLUMNS}
    note(f"{sum(text.values()):,.0f} MB of stored text, {text['tool_calls']:,.0f} in tool calls.")
    shared, parquet = scratch / "shared.db", scratch / "tool_calls.parquet"
    source = ("--no-sync", "--db", bench.archive)
    shares, merges, queries = [], [], []
    for number in range(bench.runs):
        merged = scratch / f"merged-{number}.db"
        shares.append(sessionette("share", shared, "--yes", *source))
        merges.append(sessionette("merge", shared, "--as", "colleague", "--db", merged))
        queries.append(sessionette("query", "tool_calls", "-o", parquet, *source))
        for path in (shared, merged, parquet):
            path.unlink()
    _show("share, everything", shares, sum(text.values()))
    _show("merge of that", merges, sum(text.values()))
    _show("query tool_calls -o x.parquet", queries, text["tool_calls"])


def _text_megabytes(archive: Path, table: str) -> float:
    sums = (f"total(length(cast({column} as blob)))" for column in TEXT_COLUMNS[table])
    return value(archive, f"select {' + '.join(sums)} from {table}") / MEGABYTE


def _show(label: str, runs: list[Run], megabytes: float) -> None:
    show(label, [run.seconds for run in runs], "s")
    show("  stored text", [megabytes / run.seconds for run in runs], "MB/s")
    show("  largest process", [run.peak_megabytes for run in runs], "MB")
