"""Draws progress bars."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial


@contextmanager
def progress_bar(label: str, total: int, of_bytes: bool = False) -> Iterator[Callable[[int], None]]:
    """Show a bar if stderr is a terminal, and yield a function that advances it."""
    if not sys.stderr.isatty():
        yield lambda amount: None
        return
    from rich import progress
    from rich.console import Console

    sizes = [progress.DownloadColumn(), progress.TransferSpeedColumn()]
    with progress.Progress(
        *progress.Progress.get_default_columns(),
        *(sizes if of_bytes else [progress.MofNCompleteColumn()]),
        console=Console(stderr=True),
        transient=True,
    ) as bar:
        yield partial(bar.advance, bar.add_task(label, total=total))
