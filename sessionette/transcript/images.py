"""Finds the images that came with entries. The archive only marks them; the originals hold them."""

import base64
import binascii
import io
import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sessionette.db import sql
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette_ingest import originals
from sessionette_ingest.originals.index import DamagedOriginalError, Version, open_index
from sessionette_ingest.readers import compression
from sessionette_ingest.readers.base import UnreadableError
from sessionette_ingest.zstandard import zstd

# A merged, shared or redacted row has no file, and so no image.
_FILE = """
    select path from source_files where id in (
        select file_id from messages where session_id = :id and seq = :seq
        union all select file_id from tool_calls where session_id = :id and seq = :seq)
"""
# The type is told by the bytes, never by the transcript. SVG is left out, as it can hold scripts.
_RASTER_TYPES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF....WEBP",
}
_TYPE_KEYS = ("media_type", "mimeType", "mime_type")
_DATA_URL = re.compile(r"data:image/[\w.+-]+;base64,")
_TWIN_LINES = 3  # Codex logs a prompt twice, a few lines apart, and only once with its images
_WORDS_COMPARED = 12


class Image(NamedTuple):
    """An image from an original. Its `media_type` is None unless it is safe to show."""

    data: bytes
    media_type: str | None


def of(
    connection: sqlite3.Connection, entries: Iterable[StoredMessage | StoredCall]
) -> dict[int, list[Image]]:
    """Return the images that are kept for some entries of one session, by `seq`."""
    by_file = defaultdict(list)
    for entry in entries:
        if entry.image_count and entry.line:
            for (path,) in connection.execute(_FILE, {"id": entry.session_id, "seq": entry.seq}):
                by_file[path].append(entry)
    found: dict[int, list[Image]] = {}
    folder = originals.folder_of(sql.path_of(connection))
    for path, sought in by_file.items():
        with suppress(DamagedOriginalError), open_index(folder) as index:
            for version in reversed(index.versions(path)):
                if left := [entry for entry in sought if entry.seq not in found]:
                    found |= _search(_lines(version, folder), left)
    return found


def _lines(version: Version, folder: Path) -> Iterator[bytes]:
    """Yield the lines of an original, as far as they can be read."""
    with (
        suppress(OSError, EOFError, zstd.ZstdError, UnreadableError),
        zstd.open(folder / version.name) as kept,
    ):
        yield from compression.expanded(io.BufferedReader(kept), version.size)


def _search(
    lines: Iterable[bytes], entries: Sequence[StoredMessage | StoredCall]
) -> dict[int, list[Image]]:
    found = {}
    for number, line in enumerate(lines, 1):
        for entry in entries if b"image" in line else ():
            if entry.seq not in found and _is_record_of(entry, number, line):
                with suppress(ValueError, RecursionError):
                    if encoded := _encoded_in_record(line):
                        found[entry.seq] = list(map(_decoded, encoded[: entry.image_count]))
        if len(found) == len(entries):
            break
    return found


def _is_record_of(entry: StoredMessage | StoredCall, number: int, line: bytes) -> bool:
    """Tell whether a line belongs to an entry. Its number is not enough, as files are rewritten."""
    distance = number - (entry.line or 0)
    if isinstance(entry, StoredCall):
        return distance >= 0 and bool(entry.call_id) and json.dumps(entry.call_id).encode() in line
    if not 0 <= distance <= _TWIN_LINES:
        return False
    words = re.findall(r"[A-Za-z0-9]+", entry.shown_text)[:_WORDS_COMPARED]
    marks = words or [(entry.timestamp or "")[:19]]
    return all(mark.encode() in line for mark in marks)


def _encoded_in_record(line: bytes) -> list[str]:
    return list(_encoded(json.loads(line.decode(errors="replace").removeprefix("\ufeff"))))


def _encoded(value: Any) -> Iterator[str]:
    """Yield the base64 of each image in a record, in any of the shapes that agents write."""
    if isinstance(value, str) and (url := _DATA_URL.match(value)):
        yield value[url.end() :]
    elif isinstance(value, list):
        for item in value:
            yield from _encoded(item)
    elif isinstance(value, dict):
        is_image = any(str(value.get(key)).startswith("image/") for key in _TYPE_KEYS)
        if is_image and isinstance(value.get("data"), str):
            yield value["data"]
        else:
            yield from _encoded(list(value.values()))


def _decoded(encoded: str) -> Image:
    try:
        data = base64.b64decode(encoded)
    except binascii.Error:
        return Image(b"", None)
    types = (name for name, opening in _RASTER_TYPES.items() if re.match(opening, data))
    return Image(data, next(types, None))
