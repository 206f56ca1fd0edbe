"""Reads an export one conversation at a time, since it can be a gigabyte."""

import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, TypeVar

import msgspec

from sessionette_ingest import limits
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.data_exports import containers

T = TypeVar("T")

_CHUNK_CHARACTERS = 4 * limits.MEGABYTE
_WRAPPER = re.compile(r'\s*\{\s*"conversations"\s*:(?=\s*\[)')
_BETWEEN_VALUES = re.compile(r"[\s,\[\]}\x00\x1a\ufeff]*")
_HALF_CHARACTER = re.compile(
    r"\\u[dD](?:[89abAB]..(?!\\u[dD][c-fC-F])|(?<![^\\]\\u[dD][89abAB]..\\u[dD])[c-fC-F])"
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None)


def read(
    path: Path, fits: Callable[[str], bool], shape: type[T], log: ReadLog
) -> Iterator[tuple[T, str]]:
    """Yield each conversation in the documents whose opening `fits`, with its JSON text."""
    try:
        for document in containers.documents(path, fits):
            for number, (value, text) in enumerate(_values(document, log), 1):
                if value and (chat := convert(value, shape, f"conversation {number}", log)):
                    yield chat, text
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise containers.damaged(error) from error


def convert(value: Any, shape: type[T], what: str, log: ReadLog) -> T | None:
    """Return the value in that shape, or log why `what` does not fit it."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        log.bad_line(None, f"{what}: unexpected shape ({error})")
        return None


def _values(document: IO[str], log: ReadLog) -> Iterator[tuple[Any, str]]:
    """Yield the elements of a JSON array one by one, which also saves most of a truncated file."""
    text = document.read(_CHUNK_CHARACTERS)
    end = wrapper.end() if (wrapper := _WRAPPER.match(text)) else 0
    while gap := _BETWEEN_VALUES.match(text, end):
        try:
            value, end = _DECODER.raw_decode(text, gap.end())
            # Half of a character that was cut in two cannot be stored.
            if _HALF_CHARACTER.search(text, gap.end(), end):
                value = json.loads(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
        except (ValueError, RecursionError) as error:
            text, end = text[gap.end() :], 0
            may_go_on = len(text) < limits.LINE_BYTES
            if may_go_on and (more := document.read(max(len(text), _CHUNK_CHARACTERS))):
                text += more
                continue
            if text:
                cause = getattr(error, "msg", error)
                log.bad_line(None, f"not JSON ({cause}); the rest of the file was not read")
            return
        yield value, text[gap.end() : end]
