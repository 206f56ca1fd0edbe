"""Crush: one SQLite database in each project, and a list of those projects."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest import paths
from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.records import Record

DATA_FOLDER = ".crush"
_DATABASE = "crush.db"


class CrushReader(Reader):
    """The reader of Crush's databases."""

    source = "crush"
    label = "Crush"
    file_names = r"crush\.db"
    in_workspace = (f"{DATA_FOLDER}/{_DATABASE}",)
    variables = ("CRUSH_GLOBAL_DATA", "XDG_DATA_HOME")
    resume_template = ("crush", "--session", "{}")

    def stores(self) -> list[Path]:
        folders = dict.fromkeys([Path.home() / DATA_FOLDER, *listed_projects()])
        return [folder / _DATABASE for folder in folders]

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        signs = {"sessions": {"prompt_tokens"}, "messages": {"session_id", "parts"}}
        return databases.has_columns(path, signs, if_unreadable=path.name == _DATABASE)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.crush.database import read_database

        return read_database(path, log)

    def can_resume_from(self, path: Path, session_id: str) -> bool:
        return databases.has_row(path, "select 1 from sessions where id = ?", session_id)


def listed_projects() -> dict[Path, str]:
    """Return the projects in Crush's own list, each under the folder that has its database."""
    try:
        listed = list(json.loads((_global_folder() / "projects.json").read_bytes())["projects"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}
    projects = {}
    for entry in listed:
        match entry:
            case {"path": str(project), "data_dir": str(data)} if "\0" not in project + data:
                if paths.is_local(folder := os.path.join(project, data)):
                    projects[Path(folder)] = project
    return projects


def _global_folder() -> Path:
    usual = os.environ.get("LOCALAPPDATA") if sys.platform == "win32" else None
    data = folder_from_environment("XDG_DATA_HOME", usual or "~/.local/share")
    return folder_from_environment("CRUSH_GLOBAL_DATA", str(data / "crush"))
