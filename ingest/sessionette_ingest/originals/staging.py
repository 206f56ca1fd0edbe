"""Compresses what is new in a transcript and its sidecars. The parser processes do this.

They write only to a staging folder. The writer decides what is kept, since only it knows what has
been excluded or forgotten.
"""

import os
import re
import stat
import time
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from io import BufferedIOBase
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from sessionette_ingest import file_states
from sessionette_ingest.discovery import File
from sessionette_ingest.originals.index import Version, open_index, read_chunks
from sessionette_ingest.originals.labels import Label
from sessionette_ingest.readers import databases
from sessionette_ingest.zstandard import zstd

# The fastest level. Transcripts repeat whole files, which the larger window and table find.
_OPTIONS: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 1,
    zstd.CompressionParameter.window_log: 23,
    zstd.CompressionParameter.hash_log: 16,
    zstd.CompressionParameter.checksum_flag: 1,
}
# Each append is compressed by itself, and small ones badly. After this many, all are joined.
_MOST_FRAMES = 50
_UNSAFE_IN_A_NAME = re.compile(r"[^\w.-]", re.ASCII)


class Staged(Struct):
    """A version as it will be, once the staged bytes are put in place."""

    version: Version
    part: str | None  # the staged file; None if the kept bytes are the same already
    extends: Version | None = None  # the part is to be appended to this
    replaces: Version | None = None  # all of whose bytes the part holds too


@dataclass(frozen=True)
class Stager:
    """Stages files for the originals in `folder`."""

    folder: Path
    staging: Path

    def stage(self, transcript: File, source: str, sidecars: Iterable[Path]) -> list[Staged]:
        """Stage a transcript, as long as it was when it was found, and its sidecars."""
        with open_index(self.folder) as index:
            files = [transcript, *filter(None, map(_plain_file, dict.fromkeys(sidecars)))]
            return [
                self._stage(
                    file,
                    Label(
                        file.path,
                        source if file is transcript else None,
                        transcript.path,
                        file.state,
                    ),
                    index.latest(file.path),
                )
                for file in files
            ]

    def _stage(self, file: File, label: Label, kept: Version | None) -> Staged:
        is_intact = kept is not None and kept.is_present(self.folder)
        if kept and is_intact and kept.state == file.state:
            return Staged(kept, None)
        with open(file.path, "rb") as original:
            if not (kept and kept.size <= file.size and kept.is_start_of(original)):
                kept = None
            elif is_intact and kept.size == file.size:
                return Staged(replace(kept, state=file.state), None)
            elif is_intact and kept.frames < _MOST_FRAMES:
                return Staged(*self._compress(original, file, kept), extends=kept)
            original.seek(0)
            name = f"{os.urandom(6).hex()}-{_UNSAFE_IN_A_NAME.sub('_', Path(file.path).name)[-90:]}"
            empty = Version(f"{name}.zst", file.path, label.source, 0, "", 0, 0, 0, 0)
            return Staged(*self._compress(original, file, empty, label.as_frame()), replaces=kept)

    def _compress(
        self, original: BufferedIOBase, file: File, before: Version, label: bytes = b""
    ) -> tuple[Version, str]:
        """Write the bytes that `before` lacks as one frame. Returns the version that it makes."""
        part, size, checksum = os.urandom(8).hex(), before.size, before.checksum
        compressor = zstd.ZstdCompressor(options=_OPTIONS)
        with open(self.staging / part, "xb", opener=_private) as staged:
            for chunk in read_chunks(original, file.size - size):
                size, checksum = size + len(chunk), zlib.crc32(chunk, checksum)
                staged.write(compressor.compress(chunk))
            staged.write(compressor.flush() + label)
            staged.flush()
            os.fsync(staged.fileno())
            stored_size = before.stored_size + staged.tell()
        return replace(
            before,
            kept_at=time.time_ns(),
            state=file.state,
            size=size,
            checksum=checksum,
            stored_size=stored_size,
            frames=before.frames + 1,
        ), part


def _plain_file(path: Path) -> File | None:
    """Return the file, unless it is missing, a database, or behind a link to anywhere."""
    try:
        status = path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    if not stat.S_ISREG(status.st_mode) or path.resolve() != path or databases.is_part(path):
        return None
    return File(str(path), status.st_size, status.st_mtime, file_states.of(status))


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
