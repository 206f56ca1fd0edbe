"""Finds the readers that other packages register under the entry point group below."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from sessionette_ingest.readers.base import Reader

GROUP = "sessionette.readers"
SOURCE_NAME = r"[a-z][a-z0-9_-]*"


class Plugins(NamedTuple):
    """The readers that could be loaded, and a warning for each that could not."""

    readers: Sequence[Reader]
    warnings: Sequence[str]


@cache
def load(built_in: tuple[Reader, ...]) -> Plugins:
    """Load each registered reader once. A broken one costs a warning, and nothing else."""
    if not any(map(_has_plugin, sys.path)):
        return Plugins((), ())
    from importlib.metadata import entry_points

    readers: list[Reader] = []
    warnings = []
    for entry_point in sorted(entry_points(group=GROUP), key=lambda point: point.name):
        try:
            reader = entry_point.load()
            reader = reader() if isinstance(reader, type) else reader
            validate(reader)
            if any(other.source == reader.source for other in (*built_in, *readers)):
                raise ValueError(f"another reader has the source `{reader.source}`")
            readers.append(reader)
        except (Exception, SystemExit) as error:  # it is another package's code
            warnings.append(f"Left out the reader `{entry_point.name}`: {error!r}")
    return Plugins(readers, warnings)


def validate(reader: Reader) -> None:
    """Raise an error unless the reader can answer what every command asks of it."""
    if not isinstance(reader, Reader):
        raise TypeError("it is not a sessionette.Reader")
    if not re.fullmatch(SOURCE_NAME, reader.source) or not reader.label:
        raise ValueError(f"its `source` must match {SOURCE_NAME}, and it needs a `label`")
    re.compile(f"x|(?:{reader.file_names})")
    reader.real_stores()
    list(reader.outdated([]))


def _has_plugin(folder: str) -> bool:
    """Tell whether a package installed in the folder registers a reader.

    It reads the files itself, since importing `importlib.metadata` would slow every command.
    """
    try:
        names = os.listdir(folder or ".")
    except OSError:
        return False
    for name in names:
        if name.endswith((".dist-info", ".egg-info")):
            with (
                suppress(OSError),
                open(os.path.join(folder, name, "entry_points.txt"), "rb") as file,
            ):
                if GROUP.encode() in file.read():
                    return True
    return False
