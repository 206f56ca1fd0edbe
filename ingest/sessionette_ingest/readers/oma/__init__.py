"""OMA and OMC: recorded commands in `sessions/<id>/events/`, and OMC's exit files."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.records import Record

_EVENT_FILE = r".*\.(raw\.txt|summary\.md)"
_LARGEST_EXIT_FILE = 4096


class OmaReader(Reader):
    """The reader of OMA's and OMC's event and exit files."""

    source = "oma"
    label = "OMA / OMC"
    file_names = rf"{_EVENT_FILE}|[0-9a-f-]{{36}}\.json"
    in_workspace = (".oma/sessions", ".omc/sessions")
    entries_are_files = True
    variables = ("OMC_STATE_DIR",)

    def stores(self) -> Iterable[Path]:
        moved = os.environ.get("OMC_STATE_DIR")
        return [Path(moved).expanduser()] if moved else []

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        if path.suffix != ".json":
            return path.parent.name == "events" and bool(re.fullmatch(_EVENT_FILE, path.name))
        return path.stat().st_size < _LARGEST_EXIT_FILE and b'"agents_spawned"' in path.read_bytes()

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.oma import events, exits

        return exits.read(path) if path.suffix == ".json" else events.read(path, log)
