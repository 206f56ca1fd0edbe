"""Qwen Code: `projects/<project>/chats/<session>.jsonl`, with `subagents/` beside `chats/`."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import inference
from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.file_texts import Excerpt, FileState, plain
from sessionette_ingest.records import Record


class QwenReader(Reader):
    """The reader of Qwen Code's chat files."""

    source = "qwen"
    label = "Qwen Code"
    version = 3
    file_names = r".*\.jsonl"
    variables = ("QWEN_HOME", "QWEN_RUNTIME_DIR")
    resume_template = ("qwen", "--resume", "{}")

    def stores(self) -> Iterator[Path]:
        """Yield the usual folder, where older sessions stay, and any that it was moved to."""
        home = folder_from_environment("QWEN_HOME", "~/.qwen")
        yield home / "projects"
        if runtime := os.environ.get("QWEN_RUNTIME_DIR"):
            yield Path(runtime).expanduser() / "projects"
        elif moved := inference.configured_folder(
            home / "settings.json", "advanced", "runtimeOutputDir"
        ):
            yield moved / "projects"

    def skills_folder(self) -> Path:
        return folder_from_environment("QWEN_HOME", "~/.qwen") / "skills"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return any(map(_is_qwen_record, head))

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        return plain(arguments, output)

    def file_states(
        self, lines: Iterable[bytes], sidecar: Callable[[str], str | None]
    ) -> Iterable[FileState]:
        from sessionette_ingest.readers.gemini import file_texts

        return file_texts.states(lines)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.qwen.chat import read_chat

        return read_chat(path, log)


def _is_qwen_record(record: dict[str, Any]) -> bool:
    """Tell Qwen Code's records from Claude Code's, which have `content` in place of `parts`."""
    message = record.get("message")
    return record.keys() >= {"uuid", "sessionId"} and (
        "systemPayload" in record or (isinstance(message, dict) and "parts" in message)
    )
