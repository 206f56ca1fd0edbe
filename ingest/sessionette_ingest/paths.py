"""Paths as transcripts name them: text from any operating system, never opened."""

import ntpath
import os
import posixpath
import re

_WINDOWS = re.compile(r"[A-Za-z]:[\\/]|\\\\")


def is_local(path: str) -> bool:
    """Tell whether a path is absolute on this machine, and not on a network.

    Even looking at a network path can send credentials.
    """
    return os.path.isabs(path) and path[1:2] not in ("/", "\\")


def is_windows(path: str) -> bool:
    """Tell whether a path starts with a Windows drive or network share."""
    return _WINDOWS.match(path) is not None


def segments(path: str) -> list[str]:
    """Split a path at either kind of slash, and drop the empty parts."""
    return [part for part in re.split(r"[\\/]", path) if part]


def name(path: str) -> str:
    """Return the last part of a path."""
    return "".join(segments(path)[-1:])


def resolve(path: str, cwd: str | None) -> str:
    """Return the full form of a path that may be relative to `cwd`."""
    if not cwd or path.startswith(("/", "~")) or is_windows(path):
        return path
    flavour = ntpath if is_windows(cwd) else posixpath
    return str(flavour.normpath(flavour.join(cwd, path)))


def as_typed(text: str) -> str:
    """Return the folder or file that a person means by this text.

    A leading `~`, `.` or `..` is resolved. Anything else may be a fragment of a path, and only
    loses its trailing slashes.
    """
    if text in (".", "..") or text.startswith(("~", "./", "../", ".\\", "..\\")):
        return os.path.abspath(os.path.expanduser(text))
    return text.rstrip("/\\") or text
