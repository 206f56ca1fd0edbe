"""The tasks of Cline's extension and its forks, Roo Code and Kilo Code: `tasks/<id>/*.json`.

`ui_messages.json` has what the person saw, with times and tokens. `api_conversation_history.json`
has what the model saw, with each call's arguments and result, but it may have been cut short.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from sessionette_ingest.readers import editors
from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.readers.cline import ClineReader, data_folder
from sessionette_ingest.readers.data_exports import containers
from sessionette_ingest.readers.file_texts import Excerpt
from sessionette_ingest.records import Record

SHOWN_NAMES = ("ui_messages.json", "claude_messages.json")
HISTORY_NAME = "api_conversation_history.json"
_NAMES = (*SHOWN_NAMES, HISTORY_NAME)

_AGENTS_BY_FOLDER = {
    **dict.fromkeys(("saoudrizwan.claude-dev", "saoudrizwan.cline-nightly", ".cline"), "cline"),
    **dict.fromkeys(("rooveterinaryinc.roo-cline", "rooveterinaryinc.roo-code-nightly"), "roo"),
    **dict.fromkeys(("kilocode.kilo-code", ".kilocode"), "kilo"),
    ".vscode-mock": "roo",
}
_SHOWN = r'\s*\[\s*\{\s*"ts"\s*:\s*\d+\s*,\s*"type"\s*:\s*"(?:say|ask)"'
_ONLY_IN_FORKS = r'apiProtocol|"checkpoint_saved"|# Current Workspace Directory'
_ONLY_IN_KILO = r'\\"(?:inferenceProvider|usageMissing)\\":'


class TaskReader(Reader):
    """A reader of one extension's tasks."""

    file_names = "|".join(map(re.escape, _NAMES))
    variables: ClassVar[Sequence[str]] = editors.VARIABLES
    storage_setting: ClassVar[str | None] = None  # the editor's setting that moves its tasks

    def stores(self) -> Iterator[Path]:
        ours = [name for name, agent in _AGENTS_BY_FOLDER.items() if agent == self.source]
        for user in editors.user_folders():
            for name in (name for name in ours if not name.startswith(".")):
                if (storage := user / "globalStorage" / name).is_dir():
                    yield storage / "tasks"
                    yield from self._moved_store(user)

    def outdated(self, names: Sequence[str]) -> Iterable[str]:
        """List all but the first of a task's files, since reading one reads them all."""
        return [name for name in _NAMES if name in names][1:]

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        is_task = path.name in _NAMES or re.match(_SHOWN, containers.opening(path))
        return bool(is_task) and _agent_of(path) == self.source

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        from sessionette_ingest.readers.cline import file_texts

        return file_texts.of_read(arguments, output)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.cline.tasks.folder import read_task

        return read_task(path, self, log)

    def resume_from(self, path: Path, task_id: str) -> list[str]:
        """Return the command that reopens a task. An editor's has none."""
        return []

    def _moved_store(self, user: Path) -> Iterator[Path]:
        if self.storage_setting is None:
            return
        import json

        # The settings may have comments, so they are not JSON.
        line = rf'(?m)^[^/\n]*"{re.escape(self.storage_setting)}"\s*:\s*("(?:[^"\\\n]|\\.)+")'
        with suppress(OSError, ValueError):
            found = re.search(line, (user / "settings.json").read_text("utf-8-sig"))
            if found and (folder := Path(json.loads(found[1]))).is_absolute():
                yield folder / "tasks"


class ClineTaskReader(TaskReader):
    source = "cline"
    label = "Cline"
    variables = (*ClineReader.variables, *editors.VARIABLES)

    def stores(self) -> Iterator[Path]:
        yield data_folder() / "tasks"
        yield from super().stores()


class RooReader(TaskReader):
    source = "roo"
    label = "Roo Code"
    storage_setting = "roo-cline.customStoragePath"
    resume_template = ("roo", "--session-id", "{}")

    def stores(self) -> Iterator[Path]:
        yield Path.home() / ".vscode-mock" / "global-storage" / "tasks"
        yield from super().stores()

    def resume_from(self, path: Path, task_id: str) -> list[str]:
        return self.resume_arguments(task_id) if ".vscode-mock" in path.parts else []


class KiloTaskReader(TaskReader):
    source = "kilo"
    label = "Kilo Code"
    storage_setting = "kilo-code.customStoragePath"

    def stores(self) -> Iterator[Path]:
        yield Path.home() / ".kilocode" / "cli" / "global" / "tasks"
        yield from super().stores()


def _agent_of(path: Path) -> str:
    """Tell whose a task is by its store. Outside one, it may pass for that of an ancestor."""
    for part in reversed(path.parts):
        if agent := _AGENTS_BY_FOLDER.get(part.lower()):
            return agent
    for reader in (ClineTaskReader(), RooReader(), KiloTaskReader()):
        if reader.store_of(path):
            return reader.source
    opening = containers.opening(path)
    if re.search(_ONLY_IN_KILO, opening):
        return "kilo"
    has_item = path.with_name("history_item.json").exists()
    return "roo" if has_item or re.search(_ONLY_IN_FORKS, opening) else "cline"
