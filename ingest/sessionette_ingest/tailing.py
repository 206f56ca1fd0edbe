"""Keeps the readings of growing transcripts in memory, so that only their new lines are parsed.

A reading goes on only while every byte that it has seen is as it was. Otherwise it starts again.
"""

import copy
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import Any

from msgspec import Struct

from sessionette_ingest import file_states, limits
from sessionette_ingest.archive.rows import RowCache
from sessionette_ingest.originals.index import read_chunks
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import LineReading, Reader, ReadLog
from sessionette_ingest.records import Record

# The files' total size. Their readings take about as much memory as reading them whole does.
_MOST_BYTES = 100 * limits.MEGABYTE
_IDLE_SECONDS = 600


class Tail:
    """One file's reading, as far as the file had been written."""

    def __init__(self, reader: Reader, reading: LineReading, log: ReadLog) -> None:
        self.rows = RowCache()
        self.used_at = time.monotonic()
        self.size = 0
        self._reader = reader
        self._reading = reading
        self._log = log
        self._first_log = copy.deepcopy(log)  # which holds the exclusions in force
        self._checksum = self._lines = self._position = 0
        self._is_mid_line = False

    def can_continue(self, file: BufferedReader, reader: Reader, log: ReadLog) -> bool:
        """Tell whether all that was read is unchanged, by reading the file up to the new lines."""
        others = self._log.companions | self._log.glanced_at
        is_same = (reader, log) == (self._reader, self._first_log)
        if not is_same or any(file_states.of_path(path) != state for path, state in others.items()):
            return False
        checksum = 0
        for chunk in read_chunks(file, self.size):
            checksum = zlib.crc32(chunk, checksum)
        return (file.tell(), checksum) == (self.size, self._checksum)

    def advance(self, file: BufferedReader) -> bool:
        """Take the file's further lines. Return False if the last is unfinished or too long."""
        reading, self._is_mid_line = self._reading, False
        self._position = jsonl.feed(
            self._whole_lines(file), reading.shape, reading.take, self._log, self._position
        )
        self.used_at = time.monotonic()
        return not self._is_mid_line

    def records(self, log: ReadLog) -> Iterator[Record]:
        """Yield the records of the file so far, and fill in `log` as a whole read would.

        Each is good only until the last has been yielded, as finishing them is then undone.
        """
        own = vars(self._log)
        containers = [value for value in own.values() if isinstance(value, dict | list)]
        with _restored([own, *containers, *self._reading.altered_by_finishing()]):
            records = list(self._reading.records())
            vars(log).update({name: copy.copy(value) for name, value in own.items()})
            yield from records

    def _whole_lines(self, file: BufferedReader) -> Iterator[tuple[int, bytes]]:
        while line := file.readline(limits.LINE_BYTES):
            if not line.endswith(b"\n"):
                self._is_mid_line = True
                return
            self.size, self._checksum = self.size + len(line), zlib.crc32(line, self._checksum)
            self._lines += 1
            yield self._lines, line


class Tails:
    """The readings of the files that changed last."""

    def __init__(self) -> None:
        self._tails: dict[Path, Tail] = {}  # the least recently used first

    def up_to_date(self, path: Path, reader: Reader, log: ReadLog) -> Tail | None:
        """Return a reading of all of the file, or None if the file must be read whole."""
        tail, size = self._tails.pop(path, None), path.stat().st_size
        if size > _MOST_BYTES:
            return None
        with path.open("rb") as file:
            if not file.peek().startswith(b'{"'):  # it is compressed, or in another encoding
                return None
            if not (tail and tail.can_continue(file, reader, log)):
                own_log = copy.deepcopy(log)
                reading = reader.read_by_line(path, own_log)
                tail = Tail(reader, reading, own_log) if reading else None
                file.seek(0)
            if tail is None:
                return None
            while size + sum(other.size for other in self._tails.values()) > _MOST_BYTES:
                del self._tails[next(iter(self._tails))]
            is_complete = tail.advance(file)
        self._tails[path] = tail
        return tail if is_complete else None

    def drop_idle(self) -> None:
        """Free the readings of files that have stopped growing."""
        since = time.monotonic() - _IDLE_SECONDS
        self._tails = {path: tail for path, tail in self._tails.items() if tail.used_at > since}


@contextmanager
def _restored(things: Iterable[Struct | dict[Any, Any] | list[Any]]) -> Iterator[None]:
    """Undo whatever the block does to these things' own fields and items."""
    saved: list[tuple[Any, Any]] = [(thing, copy.copy(thing)) for thing in things]
    try:
        yield
    finally:
        for thing, before in saved:
            if isinstance(thing, list):
                thing[:] = before
            elif isinstance(thing, dict):
                thing.clear()
                thing.update(before)
            elif thing != before:
                for name in thing.__struct_fields__:
                    setattr(thing, name, getattr(before, name))
