"""The folder that holds a data set, on any file system that pyarrow supports."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa
from pyarrow import fs

from sessionette_ingest.errors import SessionetteError

_URI = re.compile(r"([a-z][a-z\d+.-]+://)(?:[^/?]*@|[^/?]*:[^?]*@)?([^?]*)", re.IGNORECASE)


class Destination:
    """A folder or URI. Its `name` has no credentials in it, so it can be shown."""

    def __init__(self, location: str) -> None:
        uri = _URI.match(location)
        self.name = uri[1] + uri[2] if uri else str(Path(location).expanduser().absolute())
        self._location = location
        with self.explained():
            self.files, root = (
                fs.FileSystem.from_uri(location)
                if uri
                else (fs.LocalFileSystem(), Path(self.name).as_posix())
            )
        self.root: str = root.rstrip("/")

    def list(self, folder: str) -> list[fs.FileInfo]:
        """Return all that is in a folder, at any depth. One that is missing holds nothing."""
        selector = fs.FileSelector(f"{self.root}/{folder}", allow_not_found=True, recursive=True)
        return sorted(self.files.get_file_info(selector), key=lambda found: found.path)

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn a file system's errors into one that names this place."""
        try:
            yield
        except (OSError, pa.ArrowException) as error:
            cause = str(error).replace(self._location, self.name).rstrip(".")
            raise SessionetteError(f"Cannot publish to {self.name}: {cause}.") from error
