"""Has each kept file say whose copy it is, so that a lost index can be made anew.

The label is a skippable frame after the file's first frame. `zstd -d` passes over it.
"""

import json
import struct
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sessionette_ingest.originals.index import CHUNK_BYTES, Version
from sessionette_ingest.zstandard import zstd

_HEADER = struct.Struct("<II")  # the magic number of a skippable frame, and its length
_MAGIC = 0x184D2A53


class Label(NamedTuple):
    """What the index would say of a kept file."""

    path: str
    source: str | None
    transcript: str  # that it belongs to; its own path if it is one
    state: str

    def as_frame(self) -> bytes:
        """Return the bytes to write after the first frame."""
        payload = json.dumps(self).encode()
        return _HEADER.pack(_MAGIC, len(payload)) + payload


def read(kept: Path) -> tuple[Version, Label] | None:
    """Work out a kept file's version from the file alone. Returns None if it is damaged."""
    with suppress(OSError, EOFError, ValueError, TypeError, struct.error, zstd.ZstdError):
        label, size, checksum = _label_of(kept), 0, 0
        with zstd.open(kept) as file:
            while chunk := file.read(CHUNK_BYTES):
                size, checksum = size + len(chunk), zlib.crc32(chunk, checksum)
        status = kept.stat()
        known = label.path, label.source, status.st_mtime_ns, label.state
        return Version(kept.name, *known, size, checksum, status.st_size, frames=1), label
    return None


def _label_of(kept: Path) -> Label:
    first_frame = zstd.ZstdDecompressor()
    with kept.open("rb") as file:
        while not first_frame.eof and (data := file.read(4096)):
            first_frame.decompress(data)
        rest = first_frame.unused_data + file.read(CHUNK_BYTES)
    _, length = _HEADER.unpack_from(rest)
    return Label(*json.loads(rest[_HEADER.size :][:length]))
