"""DeepSeek Harness: `sessions/<project>/<session>/session[.vN].jsonl[.zstd]`."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.file_texts import Excerpt, tagged
from sessionette_ingest.records import Record

_LOG_NAME = re.compile(r"session(?:\.v([1-9]\d*))?\.jsonl(?:\.zstd)?")


class DshReader(Reader):
    """The reader of DeepSeek Harness's session logs."""

    source = "dsh"
    label = "DeepSeek Harness"
    version = 3
    file_names = r".*\.jsonl(\.zstd)?"
    id_prefix = "session-"
    variables = ("DSH_HOME", "DSH_TUI_SESSION_ROOT", "DSH_SESSION_ROOT")
    resume_template = ("dsh", "--profile", "tui", "--resume", "{}")

    def stores(self) -> Iterator[Path]:
        yield folder_from_environment("DSH_HOME", "~/.dsh") / "sessions"
        yield folder_from_environment("DSH_TUI_SESSION_ROOT", "~/.dsh-tui/sessions")
        if root := os.environ.get("DSH_SESSION_ROOT"):
            yield Path(root).expanduser()

    def outdated(self, names: Sequence[str]) -> Iterable[str]:
        """List the logs in an older format than the folder's newest.

        Reopening an old session writes a complete, converted copy beside its log.
        """
        versions = {log[0]: int(log[1] or 0) for log in map(_LOG_NAME.fullmatch, names) if log}
        return [name for name, version in versions.items() if version < max(versions.values())]

    def skills_folder(self) -> Path:
        return folder_from_environment("DSH_HOME", "~/.dsh") / "skills"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        # Pi's logs open with the same type, but have a `timestamp` instead.
        return any(record.get("type") == "session" and "createdAt" in record for record in head)

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        return tagged(output)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.dsh.log import read_log

        return read_log(path, log)
