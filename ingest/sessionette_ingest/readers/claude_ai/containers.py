"""Finds the conversations in a JSON file or a ZIP, by how each document opens."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from sessionette_ingest import limits
from sessionette_ingest.readers.base import UnreadableError

# `users.json`, like ChatGPT's `user.json`, holds an email address and a phone number, and is never
# opened. Claude Code's many `.meta.json` files are passed over for speed.
JSON_NAMES = r"(?!users?\.json\Z|.*\.meta\.json\Z).*\.json"

_OPENING_BYTES = 1 << 16
# ChatGPT's file of the same name has a `mapping` instead.
_CONVERSATIONS = re.compile(
    r'\s*(?:\[\s*)?\{(?:(?!"mapping"\s*:).)*?"chat_messages"\s*:\s*\[', re.S
)
_LINK = re.compile(r'"export_url"\s*:|"conversations-\d+\.zip"')


def is_export(path: Path) -> bool:
    """Tell whether the file is an export's ZIP, its conversations or its manifest."""
    if path.suffix.lower() == ".zip":
        try:
            return any(True for _ in _members(path))
        except UnreadableError:
            # A download that was cut short should be reported, but only its name says whose it is.
            return re.match(r"data-.*batch-\d+|conversations-\d+", path.name) is not None
    if not re.fullmatch(JSON_NAMES, path.name.lower()):
        return False
    with path.open("rb") as file:
        opening = _opening(file)
    return _holds_conversations(opening) or _is_manifest(opening)


def documents(path: Path) -> Iterator[str]:
    """Yield the text of each JSON document of conversations in the file."""
    if path.suffix.lower() == ".zip":
        yield from map(_text, _members(path, whole=True))
        return
    text = _text(path.read_bytes())
    if not _holds_conversations(text[:_OPENING_BYTES]):
        raise UnreadableError(
            "this is the manifest of a claude.ai export and holds only links, which Sessionette "
            "does not fetch; download its conversations-*.zip files yourself and ingest those"
        )
    yield text


def _members(path: Path, whole: bool = False) -> Iterator[bytes]:
    """Yield each ZIP member that holds conversations: its bytes if `whole`, or else none."""
    import zipfile  # slow to import
    import zlib

    most = max(path.stat().st_size * limits.EXPANSION_FACTOR, limits.EXPANSION_FLOOR_BYTES)
    try:
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                if not re.fullmatch(JSON_NAMES, re.split(r"[\\/]", member.filename.lower())[-1]):
                    continue
                with archive.open(member) as file:
                    if not _holds_conversations(_opening(file)):
                        continue
                if whole and (most := most - member.file_size) < 0:
                    raise UnreadableError(f"{member.filename} expands too far to be an export")
                yield archive.read(member) if whole else b""
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UnreadableError(f"cannot unpack it ({error}); download it again") from error


def _holds_conversations(opening: str) -> bool:
    return (
        '"chat_messages"' in opening and '"uuid"' in opening and bool(_CONVERSATIONS.match(opening))
    )


def _is_manifest(opening: str) -> bool:
    return "claude.ai" in opening and _LINK.search(opening) is not None


def _opening(file: IO[bytes]) -> str:
    return _text(file.read(_OPENING_BYTES))


def _text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), errors="replace")
