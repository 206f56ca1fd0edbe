"""The vectors of one archive, all by one model.

The matrix is a file of 8-bit rows that is only appended to. The index says which passage has which
row, and is replaced whole. So readers need no lock, and an interruption loses nothing.
"""

import os
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import msgspec
import numpy as np
from numpy.typing import NDArray

from sessionette.atomic_files import replacing
from sessionette.semantic import folder_of, index_of
from sessionette.semantic.model_base import Vectors
from sessionette.semantic.passages import OUTLINE
from sessionette_ingest.errors import SessionetteError

PASSAGE = np.dtype(
    [
        ("session", "<i8"),  # its number
        ("message", "<i8"),  # as in `passages.Passage`
        ("start", "<i4"),
        ("end", "<i4"),
        ("hash", "<i8"),  # of its text. Passages with the same text share a row.
        ("row", "<i4"),
        ("scale", "<f4"),  # gives the row a length of 1
    ]
)
_BLOCK_ROWS = 512  # as floats, these still fit the processor's cache


class DamagedError(SessionetteError):
    """The files cannot be used, and must be made again."""


def _new_matrix_name() -> str:
    return f"{secrets.token_hex(8)}.int8"


class VectorHeader(msgspec.Struct):
    """The model that made a store, and the file name and shape of its matrix."""

    model: str
    folder: str | None
    fingerprint: str
    matrix: str = msgspec.field(default_factory=_new_matrix_name)
    dimensions: int = 0
    rows: int = 0
    has_outlines: bool = False  # if not, it is from a release that made none
    unrelated: float = 0.0  # the cosine that the model gives to texts with nothing in common


@contextmanager
def _index(archive: Path) -> Iterator[tuple[VectorHeader, Mapping[str, Any]]]:
    try:
        with np.load(index_of(archive)) as arrays:
            yield msgspec.json.decode(arrays["header"].tobytes(), type=VectorHeader), arrays
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise DamagedError(
            f"The vectors in {folder_of(archive)} cannot be read ({error}). "
            "Run `sessionette embed` to make them again."
        ) from error


def header_of(archive: Path) -> VectorHeader | None:
    """Return a store's header, or None if it cannot be read.

    It names the model even when the vectors themselves are damaged.
    """
    with suppress(DamagedError), _index(archive) as (header, _):
        return header
    return None


@dataclass
class VectorStore:
    """An archive's matrix of vectors, and the index of the passages that they belong to."""

    archive: Path
    header: VectorHeader
    passages: NDArray[np.void] = field(default_factory=lambda: np.empty(0, PASSAGE))  # by session
    revisions: dict[int, int] = field(default_factory=dict)  # of the sessions that are complete
    # Mapped on loading, since another process may compact the matrix and remove its file.
    _mapped: NDArray[np.int8] | None = None

    @classmethod
    def load(cls, archive: Path) -> "VectorStore":
        """Read an archive's store, or raise `DamagedError`."""
        with suppress(DamagedError):
            return cls._read(archive)
        return cls._read(archive)  # it may have been compacted between the index and the matrix

    @classmethod
    def _read(cls, archive: Path) -> "VectorStore":
        with _index(archive) as (header, arrays):
            revisions = dict(zip(*arrays["revisions"].tolist(), strict=True))
            if not header.has_outlines:  # so every session is pending, for that one vector
                revisions, header.has_outlines = {}, True
            store = cls(archive, header, arrays["passages"].astype(PASSAGE, copy=False), revisions)
            if header.rows <= store.passages["row"].max(initial=-1):
                raise ValueError("a passage has no vector")
            store.matrix()
        return store

    @property
    def passage_count(self) -> int:
        """How many passages have vectors, not counting outlines."""
        return int((self.passages["message"] != OUTLINE).sum())

    def matrix(self) -> NDArray[np.int8]:
        """Return the 8-bit rows, memory-mapped from their file."""
        shape = self.header.rows, self.header.dimensions
        if not self.header.rows:
            return np.empty(shape, np.int8)
        if self._mapped is None:
            self._mapped = np.asarray(np.memmap(self._matrix_path, np.int8, "r", shape=shape))
        return self._mapped

    def vectors(self, passages: NDArray[np.void]) -> Vectors:
        """Return the vectors of these passages, as floats of unit length."""
        vectors: Vectors = self.matrix()[passages["row"]] * passages["scale"][:, None]
        return vectors

    def similarities(self, query: Vectors) -> Vectors:
        """Return the cosine between the query and each passage."""
        matrix, products = self.matrix(), np.empty(self.header.rows, np.float32)
        for start in range(0, len(matrix), _BLOCK_ROWS):
            block = slice(start, start + _BLOCK_ROWS)
            np.matmul(matrix[block].astype(np.float32), query, out=products[block])
        cosines: Vectors = products[self.passages["row"]] * self.passages["scale"]
        return cosines

    def spoilt(self) -> NDArray[np.bool_]:
        """Tell for each passage whether its vector is damaged, and so not of unit length."""
        parts = np.array_split(self.passages, len(self.passages) // 10_000 + 1)
        lengths = np.concatenate([np.linalg.norm(self.vectors(part), axis=1) for part in parts])
        spoilt: NDArray[np.bool_] = (np.abs(lengths - 1) > 1e-4) & (self.passages["scale"] != 1)
        return spoilt

    def drop_spoilt(self) -> None:
        """Drop the passages whose vectors are damaged, so that their sessions are pending again."""
        spoilt = self.spoilt()
        for number in self.passages["session"][spoilt].tolist():
            self.revisions.pop(number, None)
        self.passages = self.passages[~spoilt]

    def append(self, vectors: Vectors) -> list[tuple[int, float]]:
        """Add vectors to the matrix, and return the row and scale of each.

        Readers see them only once the store is saved.
        """
        header = self.header
        if header.rows and vectors.shape[1] != header.dimensions:
            raise SessionetteError(
                f"{header.model} now gives vectors of another size. "
                "Run `sessionette embed --delete`, and embed again."
            )
        largest = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1e-12)
        rows = np.rint(vectors * (127 / largest))
        self._mapped = None
        self._matrix_path.touch()
        with self._matrix_path.open("r+b") as file:
            file.seek(header.rows * header.dimensions)  # over whatever an interrupted run left
            file.write(rows.astype(np.int8).tobytes())
        first, header.dimensions = header.rows, vectors.shape[1]
        header.rows += len(rows)
        return list(enumerate((1 / np.maximum(np.linalg.norm(rows, axis=1), 1)).tolist(), first))

    def save(self, compact: bool = False) -> None:
        """Write the index, and delete the files that it no longer needs.

        Rows that no passage uses are dropped if `compact`, or once they are over half of the
        matrix.
        """
        used, new_rows = np.unique(self.passages["row"], return_inverse=True)
        if compact or 2 * len(used) < self.header.rows:
            kept, self._mapped = self.matrix()[used], None
            self.header.matrix, self.header.rows = _new_matrix_name(), len(used)
            self.passages["row"] = new_rows
            kept.tofile(self._matrix_path)
        with self._matrix_path.open("ab") as matrix:
            os.fsync(matrix.fileno())
        with replacing(index_of(self.archive)) as partial, partial.open("wb") as file:
            np.savez(
                file,
                header=np.frombuffer(msgspec.json.encode(self.header), np.uint8),
                passages=self.passages,
                revisions=np.array([list(self.revisions), list(self.revisions.values())], np.int64),
            )
        for path in folder_of(self.archive).iterdir():
            if path.name not in (self.header.matrix, index_of(self.archive).name, "lock"):
                path.unlink()

    @property
    def _matrix_path(self) -> Path:
        return folder_of(self.archive) / Path(self.header.matrix).name
