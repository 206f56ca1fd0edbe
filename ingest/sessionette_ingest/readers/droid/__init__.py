"""Factory's Droid: `sessions/<project>/<id>.jsonl`, with its totals in `<id>.settings.json`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.records import Record


class DroidReader(Reader):
    """The reader of Droid's session logs."""

    source = "droid"
    label = "Factory Droid"
    file_names = r".*\.jsonl"
    variables = ("FACTORY_HOME_OVERRIDE",)
    resume_template = ("droid", "--resume", "{}")

    def stores(self) -> Iterator[Path]:
        # The folder above this one holds API keys.
        yield folder_from_environment("FACTORY_HOME_OVERRIDE", "~") / ".factory" / "sessions"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return any(r.get("type") == "session_start" and "id" in r and "title" in r for r in head)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.droid.log import read_log

        return read_log(path, log)
