"""Writes files so that they appear only once they are complete."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from sessionette_ingest.errors import SessionetteError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield an empty file to fill, which then takes the place and permissions of `path`."""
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
        with suppress(FileNotFoundError, NotADirectoryError):
            partial.unlink()


@contextmanager
def writing(path: Path) -> Iterator[tuple[IO[bytes], Path | None]]:
    """Yield a file open for writing that will replace `path`, and the folder that it is in.

    A pipe or device is written to directly, not replaced, and its folder is None.
    """
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device, None
    else:
        with replacing(path) as partial, partial.open("wb") as file:
            yield file, partial.parent


def check_place(path: Path, makes_folders: bool = False) -> None:
    """Raise an error if there is no folder to write `path` in.

    Call it before long work or a question, whose result would otherwise have nowhere to go.
    """
    existing = next(folder for folder in path.absolute().parents if folder.exists())
    if not existing.is_dir():
        raise SessionetteError(f"Cannot write {path}: {existing} is a file, not a folder.")
    if not (makes_folders or path.parent.exists()):
        raise SessionetteError(f"Cannot write {path}: there is no folder {path.parent}.")
