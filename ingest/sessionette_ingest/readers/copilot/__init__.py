"""GitHub Copilot CLI: `session-state/<session>/events.jsonl`, formerly `<session>.jsonl`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.file_texts import Excerpt
from sessionette_ingest.records import Record

_IDENTIFYING_TYPES = ("session.start", "user.message", "assistant.message")


class CopilotReader(Reader):
    """The reader of GitHub Copilot CLI's event logs."""

    source = "copilot"
    label = "GitHub Copilot CLI"
    version = 4
    file_names = r".*\.jsonl"
    variables = ("COPILOT_HOME",)
    resume_template = ("copilot", "--resume={}")

    def stores(self) -> Iterator[Path]:
        yield folder_from_environment("COPILOT_HOME", "~/.copilot") / "session-state"

    def skills_folder(self) -> Path:
        return folder_from_environment("COPILOT_HOME", "~/.copilot") / "skills"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return is_event_log(head) and not is_from_vscode(path, head)

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        from sessionette_ingest.readers.copilot import tools

        return tools.viewed(arguments, output)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.copilot.log import read_log

        return read_log(path, log)

    def unread_sidecars(self, path: Path) -> Iterable[Path]:
        """List the plan, checkpoints and files in the session's own folder."""
        if path.name != "events.jsonl":
            return ()
        folders = (path.with_name(name) for name in ("checkpoints", "files"))
        return [path.with_name("plan.md"), *(file for top in folders for file in top.rglob("*"))]


def is_event_log(head: Sequence[dict[str, Any]]) -> bool:
    """Tell whether a file's first records are Copilot's events."""
    return any(
        record.get("type") in _IDENTIFYING_TYPES and record.keys() >= {"data", "id", "timestamp"}
        for record in head
    )


def is_from_vscode(path: Path, head: Sequence[dict[str, Any]]) -> bool:
    """Tell whether an event log is the one that VS Code writes of a chat, for its hooks."""
    if path.name == "events.jsonl":  # the command line's, whatever started it
        return False
    return path.parent.parent.name.lower() == "github.copilot-chat" or any(
        isinstance(data := record.get("data"), dict) and "vscodeVersion" in data for record in head
    )
