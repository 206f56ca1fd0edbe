"""Takes values out of JSON whose shape differs from one release to the next."""

from typing import Any, TypeVar

from sessionette_ingest import times

T = TypeVar("T")

# So that a sum of counts cannot overflow SQLite's integers.
_LARGEST = 2**40


def at(value: Any, *path: str) -> Any:
    """Return what is under these nested keys, or None."""
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def pick(kind: type[T], value: Any, *path: str) -> T | None:
    """Return what is under these nested keys, if it is of this type."""
    found = at(value, *path)
    return found if type(found) is kind else None


def text(value: Any, *path: str) -> str:
    """Return the string under these nested keys, or an empty one."""
    return pick(str, value, *path) or ""


def objects(value: Any, *path: str) -> list[dict[str, Any]]:
    """Return the objects in the list under these nested keys."""
    return [item for item in pick(list, value, *path) or () if isinstance(item, dict)]


def integer(value: Any, *path: str) -> int | None:
    """Return the whole number under these nested keys, unless it is absurdly large."""
    number = pick(int, value, *path)
    return number if number is not None and abs(number) <= _LARGEST else None


def count(value: Any, *path: str) -> int:
    """Return the count under these nested keys, or 0."""
    return max(integer(value, *path) or 0, 0)


def amount(value: Any, *path: str) -> float | None:
    """Return the quantity, whole or not, under these nested keys."""
    found = at(value, *path)
    return found if type(found) in (int, float) and 0 <= found <= _LARGEST else None


def time(value: Any, *path: str) -> str | None:
    """Return the time under these nested keys, in the stored form."""
    found = at(value, *path)
    if isinstance(found, str) or (type(found) in (int, float) and found > 0):
        return times.timestamp(found)
    return None
