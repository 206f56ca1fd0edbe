"""Each finder of `insights` in process, and then the command."""

from contextlib import closing
from functools import partial
from pathlib import Path

from bench import Bench
from commands import sessionette
from figures import show, show_times

from sessionette.db import sql
from sessionette.reports.insights.finders import FINDERS
from sessionette.reports.insights.finding import Finder


def measure(bench: Bench, scratch: Path) -> None:
    with closing(sql.connect(bench.archive)) as connection:

        def find(finder: Finder) -> None:
            list(finder(connection, {}))

        for finder in FINDERS:
            label = f"{finder.__module__.rpartition('.')[2]}.{finder.__name__}"
            show_times(label, [partial(find, finder)], bench.runs)
    command = partial(sessionette, "insights", "--no-sync", "--db", bench.archive)
    show("The insights command", [1000 * command().seconds for _ in range(bench.runs)], "ms")
