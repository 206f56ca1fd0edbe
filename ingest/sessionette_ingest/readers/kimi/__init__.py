"""Kimi Code, and Kimi CLI before it. Both log a session in a `wire.jsonl`, each in its own way.

Kimi Code's is in `sessions/<project>/<session>/agents/<agent>/`, and Kimi CLI's in
`sessions/<MD5 of the folder>/<session>/`.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.inference import UUID
from sessionette_ingest.records import Record

# The name of a project's folder in Kimi CLI. That of a remote project has a prefix.
CLI_PROJECT = r"(?:\w+_)?([0-9a-f]{32})"
_CONTEXT = r"context(?:_\d+)?\.jsonl"


class KimiReader(Reader):
    """The reader of both generations of Kimi's logs."""

    source = "kimi"
    label = "Kimi"
    file_names = rf"(wire|context|{UUID})\.jsonl"
    id_prefix = "session_"
    variables = ("KIMI_CODE_HOME", "KIMI_SHARE_DIR")
    resume_template = ("kimi", "--session", "{}")

    def stores(self) -> list[Path]:
        return [folder_from_environment("KIMI_SHARE_DIR", "~/.kimi") / "sessions", code_store()]

    def outdated(self, names: Sequence[str]) -> Iterable[str]:
        """List Kimi CLI's copies of what the model saw, where the log tells the same in full."""
        return [n for n in names if re.fullmatch(_CONTEXT, n)] if "wire.jsonl" in names else ()

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return any(_is_cli_event(r) or _is_code_event(r) or _is_context(path, r) for r in head)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.kimi import cli_log, code_log

        if any(map(_is_code_event, log.head)):
            return code_log.read_log(path, log)
        if any(map(_is_cli_event, log.head)):
            return cli_log.read_log(path, log)
        return cli_log.read_context(path, log)


def code_store() -> Path:
    """Return the folder of Kimi Code's sessions."""
    return folder_from_environment("KIMI_CODE_HOME", "~/.kimi-code") / "sessions"


def _is_cli_event(record: dict[str, Any]) -> bool:
    message = record.get("message")
    return "timestamp" in record and isinstance(message, dict) and {*message} == {"type", "payload"}


def _is_code_event(record: dict[str, Any]) -> bool:
    kind = record.get("type")
    if kind == "metadata":
        return record.keys() >= {"protocol_version", "created_at"}
    return kind in ("context.append_message", "context.append_loop_event")


def _is_context(path: Path, record: dict[str, Any]) -> bool:
    """Tell whether a record is a bare chat message, in a place where only Kimi CLI keeps any."""
    if "content" not in record or record.get("role") not in ("user", "assistant"):
        return False
    project = path.parent.parent if path.name == "context.jsonl" else path.parent
    return project.parent.name == "sessions" and bool(re.fullmatch(CLI_PROJECT, project.name))
