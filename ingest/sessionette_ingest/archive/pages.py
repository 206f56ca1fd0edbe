"""Reads rows straight from a SQLite file's pages, where damage keeps SQLite from reaching them.

The layout is described at https://www.sqlite.org/fileformat.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

Value = int | float | bytes | None  # text stays bytes, since it may be damaged

_TABLE_LEAF = 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # by serial type
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT = 7
_FIRST_STRING_TYPE = 12


class Pages:
    """The pages of an open database file."""

    def __init__(self, file: IO[bytes], page_size: int) -> None:
        self._file = file
        self._size = page_size
        self._count = file.seek(0, 2) // page_size

    def records(self) -> Iterator[tuple[int, list[Value]]]:
        """Yield the rowid and the values of each whole record in a leaf page of any table."""
        free = self._free_pages()
        for number in range(2, self._count + 1):
            page = self._page(number)
            if page[0] == _TABLE_LEAF and number not in free:
                for cell in range(min(_number(page, 3, 2), self._size // 4)):
                    with suppress(ValueError, IndexError, struct.error):
                        yield self._record(page, _number(page, 8 + 2 * cell, 2))

    def _page(self, number: int) -> bytes:
        if not 0 < number <= self._count:
            raise ValueError("no such page")
        self._file.seek((number - 1) * self._size)
        return self._file.read(self._size)

    def _free_pages(self) -> set[int]:
        """Return the pages that are not in use. They may still hold deleted rows."""
        free: set[int] = set()
        with suppress(ValueError):
            trunk = _number(self._page(1), 32, 4)
            while trunk and trunk not in free:
                page = self._page(trunk)
                leaves = range(min(_number(page, 4, 4), self._size // 4))
                free.update([trunk], (_number(page, 8 + 4 * leaf, 4) for leaf in leaves))
                trunk = _number(page, 0, 4)
        return free

    def _record(self, page: bytes, at: int) -> tuple[int, list[Value]]:
        length, at = _varint(page, at)
        rowid, at = _varint(page, at)
        if not 0 < length < self._count * self._size:
            raise ValueError("impossible length")
        here = self._bytes_on_first_page(length)
        payload, following = bytearray(page[at : at + here]), _number(page, at + here, 4)
        while len(payload) < length:
            overflow = self._page(following)
            payload += overflow[4 : 4 + length - len(payload)]
            following = _number(overflow, 0, 4)
        return rowid, list(_values(bytes(payload)))

    def _bytes_on_first_page(self, length: int) -> int:
        most, least = self._size - 35, (self._size - 12) * 32 // 255 - 23
        if length <= most:
            return length
        remainder = least + (length - least) % (self._size - 4)
        return remainder if remainder <= most else least


def _values(payload: bytes) -> Iterator[Value]:
    header_end, at = _varint(payload, 0)
    start = header_end
    while at < header_end:
        kind, at = _varint(payload, at)
        if kind in _CONSTANTS:
            yield _CONSTANTS[kind]
            continue
        size = _INTEGER_BYTES.get(kind, 8 if kind == _FLOAT else (kind - _FIRST_STRING_TYPE) // 2)
        data, start = payload[start : start + size], start + size
        if kind >= _FIRST_STRING_TYPE:
            yield data
        else:
            yield (
                struct.unpack(">d", data)[0]
                if kind == _FLOAT
                else int.from_bytes(data, signed=True)
            )
    if start != len(payload):
        raise ValueError("its values do not fill it")


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Decode one of SQLite's variable-length integers. Returns it, and where it ends."""
    value = 0
    for end in range(at + 1, at + 9):
        value = value << 7 | data[end - 1] & 0x7F
        if data[end - 1] < 0x80:
            return value, end
    value = value << 8 | data[at + 8]
    return value - (value >> 63 << 64), at + 9


def _number(data: bytes, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size])
