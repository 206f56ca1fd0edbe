"""Finds the documents of conversations in a JSON file or a ZIP, by how each one opens."""

import io
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from sessionette_ingest import limits
from sessionette_ingest.readers.base import UnreadableError

# `users.json`, like ChatGPT's `user.json`, holds an email address and a phone number, and is never
# opened. Claude Code's many `.meta.json` files are passed over for speed.
JSON_NAMES = r"(?!users?\.json\Z|.*\.meta\.json\Z).*\.json"
FILE_NAMES = rf"{JSON_NAMES}|.*\.zip"

_OPENING_CHARACTERS = 1 << 16
_INNER_ZIP = r"conversations.*\.zip"  # what OpenAI's privacy portal wraps in another


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def opening(path: Path) -> str:
    """Return the start of a JSON file, or nothing if its name rules it out."""
    if not re.fullmatch(JSON_NAMES, path.name.lower()):
        return ""
    with path.open("rb") as file:
        return _text(file).read(_OPENING_CHARACTERS)


def holds(path: Path, fits: Callable[[str], bool], zip_names: str) -> bool:
    """Tell whether the file is, or is a ZIP with, a document whose opening `fits`.

    A download that was cut short should be reported, but only `zip_names` can say whose it is.
    """
    if not is_zip(path):
        return fits(opening(path))
    try:
        return any(True for _ in _members(path, fits))
    except UnreadableError:
        return re.match(zip_names, path.name) is not None


def documents(path: Path, fits: Callable[[str], bool]) -> Iterator[IO[str]]:
    """Yield the file, or each member of the ZIP whose opening `fits`, open for reading."""
    if not is_zip(path):
        with path.open("rb") as file:
            yield _text(file)
        return
    most = max(path.stat().st_size * limits.EXPANSION_FACTOR, limits.EXPANSION_FLOOR_BYTES)
    for document, size in _members(path, fits):
        if (most := most - size) < 0:
            raise UnreadableError("it expands too far to be an export")
        yield document


def _members(
    source: Path | IO[bytes], fits: Callable[[str], bool]
) -> Iterator[tuple[IO[str], int]]:
    """Yield each member of a ZIP whose opening `fits`, with its size."""
    import zipfile  # slow to import
    import zlib

    try:
        with zipfile.ZipFile(source) as archive:
            for member in archive.infolist():
                name = re.split(r"[\\/]", member.filename.lower())[-1]
                if re.fullmatch(JSON_NAMES, name):
                    with archive.open(member) as file:
                        document = _text(file)
                        if fits(document.read(_OPENING_CHARACTERS)):
                            document.seek(0)
                            yield document, member.file_size
                elif isinstance(source, Path) and re.fullmatch(_INNER_ZIP, name):
                    with archive.open(member) as file:
                        yield from _members(file, fits)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise damaged(error) from error


def damaged(error: Exception) -> UnreadableError:
    """Return the error for a ZIP that cannot be unpacked."""
    return UnreadableError(f"cannot unpack it ({error}); download it again")


def _text(file: IO[bytes]) -> IO[str]:
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    return io.TextIOWrapper(file, encoding, errors="replace", newline="")
