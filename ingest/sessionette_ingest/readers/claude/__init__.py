"""Claude Code: `projects/<project>/<session>.jsonl`, with subagents and sidecars beside it."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import platformdirs

from sessionette_ingest.readers.base import LineReading, Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.claude import bookkeeping, layout
from sessionette_ingest.readers.file_texts import Excerpt, FileState
from sessionette_ingest.records import Record


class ClaudeReader(Reader):
    """The reader of Claude Code's transcripts and prompt history."""

    source = "claude"
    label = "Claude Code"
    version = 3
    file_names = r".*\.jsonl(\.gz|\.zst|\.superseded-.*)?"
    read_last = ("history.jsonl",)
    variables = ("CLAUDE_CONFIG_DIR", "XDG_CONFIG_HOME")
    resume_template = ("claude", "--resume", "{}")

    def stores(self) -> Iterable[Path]:
        home = folder_from_environment("CLAUDE_CONFIG_DIR", "~/.claude")
        yield from (home / "projects", home / "history.jsonl")
        if not os.environ.get("CLAUDE_CONFIG_DIR"):
            yield folder_from_environment("XDG_CONFIG_HOME", "~/.config") / "claude" / "projects"
            yield from (folder / "local-agent-mode-sessions" for folder in _desktop_app_folders())

    def skills_folder(self) -> Path:
        return folder_from_environment("CLAUDE_CONFIG_DIR", "~/.claude") / "skills"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return any(map(_identifies_claude, head))

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        from sessionette_ingest.readers.claude import file_texts

        return file_texts.of_read(arguments, output)

    def printed(self, output: str) -> Excerpt | None:
        from sessionette_ingest.readers.claude import file_texts

        return file_texts.of_command(output)

    def file_states(
        self, lines: Iterable[bytes], sidecar: Callable[[str], str | None]
    ) -> Iterable[FileState]:
        from sessionette_ingest.readers.claude import file_texts

        return file_texts.states(lines, sidecar)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.claude import file, prompt_history

        if _is_prompt_history(log):
            return prompt_history.read(path, log)
        return file.read_transcript(path, log)

    def read_by_line(self, path: Path, log: ReadLog) -> LineReading | None:
        from sessionette_ingest.readers.claude import file

        return None if _is_prompt_history(log) else file.TranscriptFile(path, log)

    def unread_sidecars(self, path: Path) -> Iterable[Path]:
        return layout.sidecars(path)

    def place_for(self, path: Path, session_id: str, cwd: str | None, is_moving: bool) -> Path:
        if cwd is None or (self.store_of(path) and not is_moving):
            return path
        project = self.real_stores()[0] / layout.project_name(cwd)
        return project / layout.path_in_project(path, session_id)

    def can_resume_from(self, path: Path, session_id: str) -> bool:
        return path.suffix == ".jsonl" and super().can_resume_from(path, session_id)


def _desktop_app_folders() -> Iterator[Path]:
    """Yield the desktop app's usual folder, and the one that the Windows Store gives it."""
    yield platformdirs.user_config_path("Claude", appauthor=False, roaming=True)
    if local := os.environ.get("LOCALAPPDATA"):
        for package in sorted(Path(local, "Packages").glob("Claude_*")):
            yield package / "LocalCache" / "Roaming" / "Claude"


def _identifies_claude(record: dict[str, Any]) -> bool:
    """Tell whether the record shows that its file is Claude Code's."""
    return _is_claude_record(record) or _is_recall_line(record)


def _is_prompt_history(log: ReadLog) -> bool:
    return _is_recall_line(next(filter(_identifies_claude, log.head), {}))


def _is_recall_line(record: dict[str, Any]) -> bool:
    """Tell whether the record is a line of `history.jsonl`."""
    return record.keys() >= {"display", "timestamp", "project"}


def _is_claude_record(record: dict[str, Any]) -> bool:
    kind, message = record.get("type"), record.get("message")
    if kind in ("user", "assistant"):
        # Qwen Code has the same envelope, around `message.parts`.
        return isinstance(message, dict) and "content" in message
    if kind in ("progress", "attachment"):
        return "sessionId" in record
    if kind == "system":
        return record.keys() >= {"sessionId", "isSidechain", "userType"}
    named = not record.keys().isdisjoint(("leafUuid", "messageId", "sessionId"))
    return named and isinstance(kind, str) and kind in bookkeeping.ALL_TYPES
