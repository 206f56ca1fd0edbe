"""Remembers the parts of a file of many sessions, so that only the changed ones are read again."""

from collections import Counter
from hashlib import blake2b

import msgspec
from msgspec import Struct

from sessionette_ingest.readers.base import ReadLog


class _Part(Struct, array_like=True):
    """How a part looked, and what was wrong with it, which still holds while it is skipped."""

    digest: bytes
    unknown_types: dict[str, int] = {}
    bad_lines: int = 0
    problem: str = ""


class _Saved(Struct, array_like=True):
    parts: dict[str, _Part] = {}
    memory: dict[str, str] = {}


class Parts:
    """The parts of one file that earlier reads stored, and those that this read has met."""

    def __init__(self, saved: bytes, conditions: str, log: ReadLog) -> None:
        """`conditions` is whatever else the rows depend on: if it differs, so does every part."""
        before = msgspec.msgpack.decode(saved, type=_Saved) if saved else _Saved()
        self._before, log.memory = before.parts, before.memory
        self._conditions, self._log = conditions, log
        self._met: dict[str, _Part] = {}
        self._reading: _Part | None = None
        self._faults_before: tuple[Counter[str], int, int] = Counter(), 0, 0
        self.is_full = False  # this read has no room for another part
        self.any_skipped = False
        self.any_left = False  # for another read, for want of room

    def must_read(self, name: str, state: object) -> bool:
        """Tell whether the part has changed and there is room for it. This ends the one before."""
        self._end_part()
        described = repr((self._conditions, state)).encode(errors="replace")
        digest, log = blake2b(described, digest_size=8).digest(), self._log
        if (known := self._before.get(name)) and known.digest == digest:
            self._met[name], self.any_skipped = known, True
            log.unknown_types.update(known.unknown_types)
            for _ in range(known.bad_lines):
                log.bad_line(None, known.problem or f"in {name}")
        elif self.is_full:
            self.any_left = True
        else:
            self._met[name] = self._reading = _Part(digest)
            self._faults_before = log.unknown_types.copy(), log.bad_lines, len(log.problems)
        return self._reading is not None

    def save(self) -> bytes:
        """Return what the next read needs. It is empty for a file without parts."""
        self._end_part()
        return msgspec.msgpack.encode(_Saved(self._met, self._log.memory)) if self._met else b""

    def _end_part(self) -> None:
        if part := self._reading:
            unknown_types, bad_lines, problems = self._faults_before
            part.unknown_types = dict(self._log.unknown_types - unknown_types)
            part.bad_lines = self._log.bad_lines - bad_lines
            part.problem = "".join(self._log.problems[problems : problems + 1])
        self._reading = None
