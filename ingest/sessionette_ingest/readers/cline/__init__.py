"""Cline's sessions, since version 3 of its command line: `sessions/<id>/<id>.messages.json`.

The tasks of its extension are in `tasks`, with those of Roo Code and Kilo Code.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.data_exports import containers
from sessionette_ingest.records import Record


def data_folder() -> Path:
    home = folder_from_environment("CLINE_DIR", "~/.cline")
    return folder_from_environment("CLINE_DATA_DIR", str(home / "data"))


class ClineReader(Reader):
    """The reader of Cline's sessions."""

    source = "cline"
    label = "Cline"
    file_names = r".*\.messages\.json"
    variables = ("CLINE_DIR", "CLINE_DATA_DIR", "CLINE_SESSION_DATA_DIR")
    resume_template = ("cline", "--id", "{}")

    def stores(self) -> Iterator[Path]:
        yield folder_from_environment("CLINE_SESSION_DATA_DIR", str(data_folder() / "sessions"))

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        header, found, _ = containers.opening(path).partition('"messages"')
        agent = re.search(r'"agent"\s*:\s*"(?:lead|subagent|teammate)"', header)
        is_named_so = re.fullmatch(self.file_names, path.name)
        return bool(found and agent and (is_named_so or '"sessionId"' in header))

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.cline.session import read_session

        return read_session(path, log)
