"""Reads JSON lines into typed structs. A bad line costs that line and is logged."""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from sessionette_ingest import limits
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.compression import open_bytes

T = TypeVar("T")

# Bounded, so that a sum of them cannot overflow SQLite's integers.
Count = Annotated[int, msgspec.Meta(ge=0, le=2**40)]
ExitCode = Annotated[int, msgspec.Meta(ge=-(2**40), le=2**40)]

NOTHING = msgspec.Raw(b"{}")

_HEAD_LINES = 50
_LARGE_BYTES = 16 * limits.MEGABYTE
_MOST_RESTARTS = 200
_SURROGATE = re.compile("[\ud800-\udfff]")
_PADDING = re.compile("[\\s\x00\ufeff\x1a]*")
_LENIENT = json.JSONDecoder(strict=False, parse_constant=lambda _: None)
_TOO_DEEP = "nested too deeply"
_any_object = msgspec.json.Decoder(dict[str, Any]).decode


class Place(msgspec.Struct, gc=False):
    """Where a record is in its file. `position` counts records, however many share a line."""

    line: int | None
    position: int


def read(path: Path, shape: type[T], handle: Callable[[T, Place], None], log: ReadLog) -> None:
    """Give each record of the file to `handle`, which may refuse it by raising ValidationError."""
    feed(enumerate(_lines(path, log), 1), shape, handle, log)


def feed(
    lines: Iterable[tuple[int, bytes]],
    shape: type[T],
    handle: Callable[[T, Place], None],
    log: ReadLog,
    position: int = 0,
) -> int:
    """Do as `read` with numbered lines that follow `position`, and return the last position."""
    decode = msgspec.json.Decoder(shape).decode

    def take(text: bytes, number: int) -> None:
        nonlocal position
        try:
            handle(decode(text), Place(number, position + 1))
        except msgspec.ValidationError as error:
            log.bad_line(number, f"unexpected shape ({error})")
        except RecursionError:
            log.bad_line(number, _TOO_DEEP)
        position += 1

    for number, line in lines:
        try:
            handle(decode(line), Place(number, position + 1))
            position += 1
        except (ValueError, RecursionError):
            for text in _salvage(line, number, log):
                take(text, number)
    return position


def read_json_lines(path: Path, log: ReadLog) -> list[tuple[Place, dict[str, Any]]]:
    """Return each object in a file with its place. `read` is quicker, given a shape."""
    records: list[tuple[Place, dict[str, Any]]] = []
    read(path, dict[str, Any], lambda record, place: records.append((place, record)), log)
    return records


def head(path: Path, log: ReadLog) -> Iterator[dict[str, Any]]:
    """Yield the objects on the first lines of the file."""
    if _is_large_array(path):
        return
    lines = (pair for pair in enumerate(_lines(path, log), 1) if not pair[1].isspace())
    for number, line in islice(lines, _HEAD_LINES):
        try:
            yield _any_object(line)
        except (ValueError, RecursionError):
            yield from map(json.loads, _salvage(line, number, log))


def plain_text(path: Path, log: ReadLog) -> str:
    """Return the whole of a file that is not JSON, with a plain newline after each line."""
    whole = b"".join(_lines(path, log)).decode("utf-8-sig", errors="replace")
    return whole.replace("\r\n", "\n")


def document(path: Path, shape: type[T]) -> T:
    """Decode a file that holds one JSON value, or raise `UnreadableError`."""
    with open_bytes(path) as file:
        data = file.read()
    try:
        return msgspec.json.decode(
            _encode(json.loads(data, parse_constant=lambda _: None)), type=shape
        )
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"not the JSON expected ({error})") from error


def sidecar(path: Path, shape: type[T], log: ReadLog, is_shared: bool = False) -> T | None:
    """Decode a small JSON file beside a transcript. Return None if it is missing or unreadable."""
    try:
        return document(log.consult(path, is_shared), shape)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, UnreadableError) as error:
        log.problems.append(f"{path.name}: {error}")
        return None


def loads_or_text(text: str) -> Any:
    """Decode JSON, or return the text as it is if it is not JSON.

    Tool arguments are JSON inside a string, unless the model wrote something else.
    """
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        return text


def _is_large_array(path: Path) -> bool:
    """Tell whether it is a document such as a data export, which may be one enormous line."""
    if path.suffix != ".json" or path.stat().st_size < _LARGE_BYTES:
        return False
    with path.open("rb") as file:
        return file.read(1) == b"["


def _lines(path: Path, log: ReadLog) -> Iterator[bytes]:
    with open_bytes(path) as file:
        readline = _utf8_readline(file)
        number = 0
        try:
            while line := readline(limits.LINE_BYTES):
                number += 1
                if len(line) >= limits.LINE_BYTES and not line.endswith(b"\n"):
                    while line and not line.endswith(b"\n"):
                        line = readline(limits.MEGABYTE)
                    log.bad_line(number, f"over {limits.LINE_BYTES // limits.MEGABYTE} MB long")
                    line = b"\n"
                yield line
        except UnreadableError as error:
            log.bad_rest(number + 1, str(error))


def _utf8_readline(file: io.BufferedReader) -> Callable[[int], bytes]:
    encoding = json.detect_encoding(file.peek()[:4])
    if encoding != "utf-16":  # what PowerShell's `>` writes
        return file.readline
    text = io.TextIOWrapper(file, encoding, errors="replace", newline="\n")
    return lambda size: text.readline(size).encode()


def _salvage(line: bytes, number: int, log: ReadLog) -> Iterator[bytes]:
    """Yield the whole objects on a line that failed to decode, each as strict JSON."""
    text = line.decode(errors="replace")
    finished = text.endswith("\n")
    start = _skip_padding(text, 0)
    while start < len(text):
        try:
            value, end = _LENIENT.raw_decode(text, start)
            if not isinstance(value, dict):
                raise ValueError("not an object")
            encoded = _encode(value)
        except RecursionError:
            log.bad_line(number, _TOO_DEEP)
            return
        except ValueError as error:
            if finished or not text.startswith("{", start):  # else it is still being written
                log.bad_line(number, f"not JSON ({getattr(error, 'msg', error)})")
                yield from _glued_record(text, start)
            return
        yield encoded
        start = _skip_padding(text, end)
    if text.count("\ufffd") > line.count("\ufffd".encode()):
        log.bad_line(number, "not UTF-8; kept with \ufffd in place of the bad bytes")


def _glued_record(text: str, after: int) -> Iterator[bytes]:
    """Yield the whole record that follows a truncated one on the same line, if any does.

    After a crash, the next record is written straight after the part that was cut short.
    """
    for match in islice(re.compile(r'\{\s*"').finditer(text, after + 1), _MOST_RESTARTS):
        try:
            value, end = _LENIENT.raw_decode(text, match.start())
        except (ValueError, RecursionError):
            continue
        if _skip_padding(text, end) == len(text):
            yield _encode(value)
            return


def _skip_padding(text: str, start: int) -> int:
    padding = _PADDING.match(text, start)
    return padding.end() if padding else start


def _encode(value: Any) -> bytes:
    return _SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)).encode()
