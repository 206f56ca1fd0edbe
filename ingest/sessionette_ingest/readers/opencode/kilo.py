"""Kilo, a fork of OpenCode, which keeps the same tables in `kilo.db`."""

from collections.abc import Iterator
from pathlib import Path

from sessionette_ingest.readers.base import folder_from_environment
from sessionette_ingest.readers.opencode import OpenCodeReader, is_kilos


class KiloReader(OpenCodeReader):
    """The reader of Kilo's database."""

    source = "kilo"
    label = "Kilo Code"
    file_names = r"kilo.*\.db"
    variables = ("XDG_DATA_HOME", "KILO_DB")
    resume_template = ("kilo", "--session", "{}")

    def stores(self) -> Iterator[Path]:
        yield from super().stores()
        # Its early previews kept OpenCode's name for the file.
        data = folder_from_environment("XDG_DATA_HOME", "~/.local/share") / "kilo"
        yield from sorted(data.glob("opencode*.db"))

    def owns(self, path: Path) -> bool:
        return is_kilos(path)
