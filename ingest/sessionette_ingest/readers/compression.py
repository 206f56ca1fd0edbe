"""Opens a transcript as a stream of bytes, whether it is plain, gzip or zstd."""

import io
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any, Protocol

from sessionette_ingest import limits
from sessionette_ingest.readers.base import UnreadableError
from sessionette_ingest.zstandard import zstd

_BUFFER_BYTES = 1 << 16
# Small, because a frame's decompressor copies what it leaves unused, and expands the rest at once.
_INPUT_BYTES = 1 << 11


class _Frame(Protocol):
    """A decompressor for one gzip or zstd frame."""

    @property
    def eof(self) -> bool: ...
    @property
    def unused_data(self) -> bytes: ...
    def decompress(self, data: bytes, /) -> bytes: ...


_FRAME_BY_MAGIC: dict[bytes, Callable[[], _Frame]] = {
    b"\x28\xb5\x2f\xfd": zstd.ZstdDecompressor,
    b"\x1f\x8b": partial(zlib.decompressobj, wbits=zlib.MAX_WBITS | 16),
}


def open_bytes(path: Path) -> io.BufferedReader:
    """Open a file for reading, and decompress it if its first bytes say that it is compressed."""
    return expanded(io.BufferedReader(io.FileIO(path), _BUFFER_BYTES), path.stat().st_size)


def expanded(file: io.BufferedReader, size: int) -> io.BufferedReader:
    """Return an open file of `size` bytes as it is or, if it is compressed, what it holds."""
    head = file.peek()
    for magic, new_frame in _FRAME_BY_MAGIC.items():
        if head.startswith(magic):
            return io.BufferedReader(_Frames(file, new_frame, size), _BUFFER_BYTES)
    return file


class _Frames(io.RawIOBase):
    """A chain of compressed frames.

    The libraries' own file objects raise when the last frame is cut short, and lose what it held.
    That is the normal state of a log that is being written.
    """

    def __init__(self, file: IO[bytes], new_frame: Callable[[], _Frame], size: int) -> None:
        self._file = file
        self._pieces = _limited(self._expand(new_frame), size)
        self._piece = memoryview(b"")

    def _expand(self, new_frame: Callable[[], _Frame]) -> Iterator[bytes]:
        frame, data = new_frame(), b""
        while data := data or self._file.read(_INPUT_BYTES):
            try:
                piece = frame.decompress(data)
            except (zstd.ZstdError, zlib.error) as error:
                raise UnreadableError(f"damaged compressed data ({error})") from error
            if piece:
                yield piece
            frame, data = (new_frame(), frame.unused_data) if frame.eof else (frame, b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._piece = self._piece or memoryview(next(self._pieces, b""))
        size = min(len(buffer), len(self._piece))
        buffer[:size], self._piece = self._piece[:size], self._piece[size:]
        return size

    def close(self) -> None:
        self._file.close()
        super().close()


def _limited(pieces: Iterator[bytes], size: int) -> Iterator[bytes]:
    """Yield what a compressed file of this size expands to, and raise at the limit."""
    most_bytes = max(size * limits.EXPANSION_FACTOR, limits.EXPANSION_FLOOR_BYTES)
    most_lines = max(size * limits.LINES_PER_COMPRESSED_BYTE, limits.LINES_FLOOR)
    bytes_left, lines_left = most_bytes, most_lines
    for piece in pieces:
        if (lines := piece.count(b"\n")) > lines_left:
            if allowed := b"".join(islice(io.BytesIO(piece), lines_left)):
                yield allowed
            raise UnreadableError(f"expands to over {most_lines:,} lines")
        bytes_left, lines_left = bytes_left - len(piece), lines_left - lines
        if bytes_left < 0:
            raise UnreadableError(f"expands to over {most_bytes // limits.MEGABYTE} MB")
        yield piece
