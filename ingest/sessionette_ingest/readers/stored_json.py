"""Decodes the JSON that agents keep in their databases."""

import json
from typing import Any, TypeVar

import msgspec

from sessionette_ingest.readers.base import ReadLog

T = TypeVar("T")


def decode(row: object, value: bytes | str | None, shape: type[T], log: ReadLog) -> T | None:
    """Decode the value of the named row. Return None if it is null, or else log what is wrong."""
    if not value or value == (b"null" if isinstance(value, bytes) else "null"):
        return None
    return decode_required(row, value, shape, log)


def decode_required(row: object, value: Any, shape: type[T], log: ReadLog) -> T | None:
    """Decode a value that may not be null, or else log what is wrong and return None."""
    try:
        try:
            return msgspec.json.decode(value, type=shape)
        except ValueError:  # JavaScript writes half a surrogate pair where it cuts a string
            whole = json.dumps(json.loads(value), ensure_ascii=False).encode(errors="replace")
            return msgspec.json.decode(whole, type=shape)
    except (ValueError, TypeError, RecursionError) as error:
        log.bad_line(None, f"row {row}: {error}")
        return None
