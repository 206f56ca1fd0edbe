"""Reads an archive for our pages. Slow reads take turns, and results last until it changes."""

import asyncio
import pickle
import sqlite3
import threading
from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache
from datasette.database import Database

from sessionette.db import sql

T = TypeVar("T")
Read = Callable[[sqlite3.Connection], T]

_AT_ONCE = 3  # of each kind, which is one fewer than the threads in metadata.yml
_MOST_BYTES = 16 << 20
_BYTES_OF_A_KEY = 1000
_ATTRIBUTE = "sessionette_reads"  # of a database, so that the two are freed together


class _Answer(NamedTuple):
    revision: int
    pickled: bytes  # so that its size is known, and each caller gets a copy of its own

    def size(self) -> int:
        return len(self.pickled) + _BYTES_OF_A_KEY


class Reads:
    """Reads one archive in Datasette's threads, each time from one snapshot."""

    def __init__(self, database: Database, most_bytes: int = _MOST_BYTES) -> None:
        self._database = database
        self._revisions = _Revisions(database)
        self._answers: LRUCache[Hashable, _Answer] = LRUCache(most_bytes, _Answer.size)
        # Each lasts only while a request holds it or waits for it.
        self._queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def at_once(self, read: Read[T]) -> T:
        """Run a quick read."""

        def from_one_moment(connection: sqlite3.Connection) -> T:
            with sql.snapshot(connection):
                return read(connection)

        result: T = await self._database.execute_fn(from_one_moment)
        return result

    async def in_turn(self, kind: str, read: Read[T]) -> T:
        """Run a slow read, after those of its kind that came before it."""
        async with self._queues.setdefault(kind, asyncio.Semaphore(_AT_ONCE)):
            return await self.at_once(read)

    async def remembered(self, kind: str, key: Hashable, read: Read[T]) -> T:
        """Do as `in_turn`, unless the archive has not changed since a read with this key.

        The key must hold everything besides the archive that the result depends on.
        """

        def answer(connection: sqlite3.Connection) -> _Answer:
            revision = self._revisions.current()  # first, so that the snapshot is no older
            return _Answer(revision, pickle.dumps(read(connection)))

        key, asked_at = (kind, key), await asyncio.to_thread(self._revisions.current)
        async with self._locks.setdefault(key, asyncio.Lock()):
            known = self._answers.get(key)
            if known is None or known.revision < asked_at:
                known = await self.in_turn(kind, answer)
                if known.size() <= self._answers.maxsize:
                    self._answers[key] = known
        result: T = pickle.loads(known.pickled)
        return result


def of(database: Database) -> Reads:
    """Return the `Reads` that all requests to this archive share."""
    if _ATTRIBUTE not in vars(database):
        setattr(database, _ATTRIBUTE, Reads(database))
    reads: Reads = getattr(database, _ATTRIBUTE)
    return reads


class _Revisions:
    """Numbers the states of a database. A commit by any process raises the number."""

    def __init__(self, database: Database) -> None:
        # SQLite's versions can be compared only on one connection. Datasette closes this one.
        self._connection = database.connect()
        self._lock = threading.Lock()
        self._version, self._number = None, 0

    def current(self) -> int:
        with self._lock:
            [(version,)] = self._connection.execute("pragma data_version").fetchall()
            self._number += version != self._version
            self._version = version
            return self._number
