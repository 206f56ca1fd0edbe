"""Replaces one machine's partitions: only those that differ, and each in one step."""

import posixpath
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from sessionette.export.dataset.destination import Destination
from sessionette.output.parquet import row_groups

_FILE = "data.parquet"
_PARTIAL = ".data.partial"  # which neither Spark nor `*.parquet` reads
_DIGEST = b"sessionette.digest"


class Partitions:
    """Uploads files under hidden names, and then puts all of them in place."""

    def __init__(self, destination: Destination, machine: str) -> None:
        self._destination, self._files, self._machine = destination, destination.files, machine
        self.staged: list[str] = []  # folders, as are the other two
        self.unchanged: list[str] = []
        self.removed: list[str] = []

    def stage(
        self, table: str, month: str, schema: pa.Schema, rows: Iterator[Sequence[Any]]
    ) -> None:
        """Upload a partition under its hidden name, unless it is there with these rows already."""
        folder = f"{self._destination.root}/{table}/machine={self._machine}/month={month}"
        with tempfile.TemporaryFile() as local:
            if _encode(schema, rows, local) == self._digest_in(folder):
                self.unchanged.append(folder)
                return
            self.staged.append(folder)
            self._files.create_dir(folder)
            local.seek(0)
            with self._files.open_output_stream(f"{folder}/{_PARTIAL}") as remote:
                shutil.copyfileobj(local, remote)

    def commit(self) -> None:
        """Give every staged file its real name."""
        for folder in self.staged:
            self._files.move(f"{folder}/{_PARTIAL}", f"{folder}/{_FILE}")

    def discard(self) -> None:
        """Delete the staged files, as far as the file system allows."""
        for folder in self.staged:
            with suppress(OSError):
                self._files.delete_file(f"{folder}/{_PARTIAL}")

    def remove_rest(self, tables: Iterable[str], machine: str) -> None:
        """Delete a machine's partitions that this run has no rows for, and any half-written one."""
        current = {*self.staged, *self.unchanged}
        for table in tables:
            found = self._destination.list(f"{table}/machine={machine}")
            if found and machine != self._machine:
                self._files.delete_dir(f"{self._destination.root}/{table}/machine={machine}")
                self.removed += [posixpath.dirname(f.path) for f in found if f.base_name == _FILE]
                continue
            for entry in found:
                if entry.base_name.startswith("month=") and entry.path not in current:
                    self._files.delete_dir(entry.path)
                    self.removed.append(entry.path)
                elif entry.base_name == _PARTIAL and posixpath.dirname(entry.path) in current:
                    self._files.delete_file(entry.path)

    def _digest_in(self, folder: str) -> bytes | None:
        """Return the digest of a partition's rows, or None if its file is missing or damaged."""
        with (
            suppress(OSError, pa.ArrowInvalid),
            self._files.open_input_file(f"{folder}/{_FILE}") as file,
        ):
            digest: bytes | None = (pq.read_metadata(file).metadata or {}).get(_DIGEST)
            return digest
        return None


def _encode(schema: pa.Schema, rows: Iterator[Sequence[Any]], file: IO[bytes]) -> bytes:
    """Write rows as Parquet, and return the digest of their values, which the footer gets too."""
    digest = sha256(repr([(field.name, str(field.type)) for field in schema]).encode())
    with pq.ParquetWriter(file, schema, compression="zstd") as writer:
        for columns in row_groups(rows):
            digest.update(repr(columns).encode())
            writer.write_table(pa.table(list(columns), schema=schema))
        writer.add_key_value_metadata({_DIGEST: digest.hexdigest()})
    return digest.hexdigest().encode()
