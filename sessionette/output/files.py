"""Files that appear only once they are complete."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sessionette_ingest.errors import SessionetteError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields an empty file to fill, which then takes the place and permissions of `path`."""
    partial = path.resolve().with_name(f".{path.name}.{os.getpid()}")
    try:
        partial.touch()
        if path.exists():
            shutil.copymode(path, partial)
        yield partial
        partial.replace(path.resolve())
    except OSError as error:
        raise SessionetteError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        partial.unlink(missing_ok=True)
