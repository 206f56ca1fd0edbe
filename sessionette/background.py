"""Runs upkeep in a thread beside a server or a watcher."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def running(
    work: Callable[[threading.Event], None], patience: float | None = None
) -> Iterator[None]:
    """Run `work` for the length of the block. Then set its event, and wait for it to end.

    With `patience`, wait for no more than that many seconds.
    """
    stop = threading.Event()
    thread = threading.Thread(target=work, args=[stop], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(patience)
