"""Trajectories in the Agent Trajectory Interchange Format, as Harbor and others write them."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.readers.data_exports import containers
from sessionette_ingest.records import Record

_DECLARED = r'\s*\{[^{\[]*"schema_version"\s*:\s*"ATIF-'
_SIGNS = ('"ATIF-', '"step_id"', '"tool_definitions"')


class AtifReader(Reader):
    """The reader of ATIF trajectories."""

    source = "atif"
    label = "ATIF"
    has_stores = False
    id_prefix = "atif_"
    file_names = containers.JSON_NAMES

    def stores(self) -> Iterable[Path]:
        """Return no stores, since a trajectory is wherever its run put it."""
        return ()

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        opening = containers.opening(path)
        if not any(sign in opening for sign in _SIGNS):
            return False
        from sessionette_ingest.readers.atif.files import is_trajectory

        return bool(re.match(_DECLARED, opening)) or is_trajectory(path)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.atif.files import read_trajectory

        return read_trajectory(path, log)
