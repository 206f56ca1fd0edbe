"""Works out what some stores leave unsaid: a unique id, a key, the folder a session ran in."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from hashlib import blake2b
from pathlib import Path

UUID = r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
is_uuid = re.compile(UUID).fullmatch

_ABSOLUTE_PATH = re.compile(r"(?<![\w./])(?:[A-Za-z]:[\\/]|/)[^\n\"'`<>|;]{1,300}")
_FOLDER_END = re.compile(r"[\\/\s]|$")
_MOST_PATHS = 500


def digest(*texts: object) -> str:
    """Return a hash of the values, as 16 hex digits."""
    joined = "\0".join(map(str, texts))
    return blake2b(joined.encode(errors="replace"), digest_size=8).hexdigest()


def unique_id(name: str, started: str | None) -> str:
    """Return a session's id, with its start time appended unless it is a UUID.

    An id that a person or a server chose can recur.
    """
    digits = re.sub(r"\D", "", started or "")
    return f"{name}_{digits}" if digits and not is_uuid(name) else name


def folder_named_in(texts: Iterable[str], fits: Callable[[str], bool]) -> str | None:
    """Return the first absolute folder in the texts that `fits` accepts.

    A hash or slug of a folder cannot be reversed, but it can confirm a path in the text.
    """
    return next(filter(fits, _folders(texts)), None)


def _folders(texts: Iterable[str]) -> Iterator[str]:
    found = (match[0] for text in texts for match in _ABSOLUTE_PATH.finditer(text))
    for _, path in zip(range(_MOST_PATHS), found, strict=False):
        yield from (path[: end.start()] for end in _FOLDER_END.finditer(path, 1))


def configured_folder(settings: Path, *names: str) -> Path | None:
    """Return the folder under these nested keys of an agent's JSON settings.

    A relative one is ignored, because it depends on where the agent ran.
    """
    try:
        value = json.loads(settings.read_bytes())
        for name in names:
            value = value[name]
        folder = Path(value).expanduser()
    except (OSError, ValueError, LookupError, TypeError, RuntimeError):
        return None
    return folder if folder.is_absolute() and "\0" not in value else None
