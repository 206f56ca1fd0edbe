"""Pi: `sessions/--<project>--/<timestamp>_<session>.jsonl`."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import inference
from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.file_texts import Excerpt, plain
from sessionette_ingest.readers.pi.kin import is_openclaws
from sessionette_ingest.records import Record


class PiReader(Reader):
    """The reader of Pi's session logs."""

    source = "pi"
    label = "Pi"
    version = 4
    file_names = r".*\.jsonl"
    variables = ("PI_CODING_AGENT_DIR", "PI_CODING_AGENT_SESSION_DIR")
    resume_template = ("pi", "--session", "{}")

    def stores(self) -> Iterator[Path]:
        """Yield the usual folder, where older sessions stay, and any that it was moved to."""
        home = folder_from_environment("PI_CODING_AGENT_DIR", "~/.pi/agent")
        yield home / "sessions"
        if folder := os.environ.get("PI_CODING_AGENT_SESSION_DIR"):
            yield Path(folder).expanduser()
        elif moved := inference.configured_folder(home / "settings.json", "sessionDir"):
            yield moved

    def skills_folder(self) -> Path:
        return folder_from_environment("PI_CODING_AGENT_DIR", "~/.pi/agent") / "skills"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        fits = any(is_pi_record(record) or _is_debug_copy(record) for record in head)
        return fits and not is_openclaws(path)

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        return plain(arguments, output)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.pi.log import read_log
        from sessionette_ingest.readers.pi.subagents import retract_debug_copy

        if any(map(_is_debug_copy, log.head)):
            return retract_debug_copy(path)
        return read_log(path, log)


def _is_debug_copy(record: dict[str, Any]) -> bool:
    """Tell whether a record is of the second copy that pi-subagents writes of each run."""
    return record.keys() >= {"recordType", "runId"}


def is_pi_record(record: dict[str, Any]) -> bool:
    """Tell whether a record is the header of a log in Pi's format, or a reply in one."""
    kind, message = record.get("type"), record.get("message")
    if kind == "session":  # DeepSeek Harness's header has `createdAt` instead
        return record.keys() >= {"id", "timestamp", "cwd"} and "createdAt" not in record
    # A reply identifies a file whose header is damaged.
    return kind == "message" and isinstance(message, dict) and {"api", "stopReason"} <= {*message}
