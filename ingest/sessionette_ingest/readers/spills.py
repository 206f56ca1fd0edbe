"""Reads the whole of a tool's output, where the agent has spilled it into a file of its own."""

import re
from pathlib import Path

from sessionette_ingest import limits, paths
from sessionette_ingest.readers.base import ReadLog

_PLAIN_NAME = re.compile(r"\w[\w.-]{0,200}")


def read(stated_path: str, folder: Path, log: ReadLog, within: Path | None = None) -> str | None:
    """Return the text of the file of that name in `folder`, or None if it cannot be had.

    A transcript can name any path, so only the last part of `stated_path` is used, and no link may
    lead out of `within`, which is the parent of `folder` unless given.
    """
    text = _read(stated_path, folder, log, within or folder.parent)
    log.lacks_output |= text is None
    return text


def _read(stated_path: str, folder: Path, log: ReadLog, within: Path) -> str | None:
    name = "".join(paths.segments(stated_path.strip())[-1:])
    if not _PLAIN_NAME.fullmatch(name):
        return None
    spilled = log.consult(folder / name)
    try:
        if not (spilled.is_file() and spilled.resolve().is_relative_to(within.resolve())):
            return None
        if spilled.stat().st_size > limits.TEXT_CHARACTERS:
            raise OSError(f"over {limits.TEXT_CHARACTERS // limits.MEGABYTE} MB")
        return spilled.read_text("utf-8-sig", errors="replace")
    except OSError as error:
        log.problems.append(f"only a preview of {name} was kept ({error.strerror or error})")
        return None
