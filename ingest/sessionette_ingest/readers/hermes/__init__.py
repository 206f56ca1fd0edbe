"""Hermes Agent: a database for each profile, and the older files of one session each."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.records import Record

DATABASE = "state.db"
_GATEWAY_LOG = r"\d{8}_\d{6}_[0-9a-f]{6,8}\.jsonl"
_PROFILE = re.compile(r"[a-z0-9][a-z0-9_-]*")


class HermesReader(Reader):
    """The reader of Hermes Agent's sessions, in either form."""

    source = "hermes"
    label = "Hermes Agent"
    file_names = rf"state\.db|session_.*\.json|{_GATEWAY_LOG}"
    variables = ("HERMES_HOME",)
    resume_template = ("hermes", "--resume", "{}")

    def stores(self) -> Iterator[Path]:
        local = os.environ.get("LOCALAPPDATA") if sys.platform == "win32" else None
        usual = os.path.join(local, "hermes") if local else "~/.hermes"
        home = folder_from_environment("HERMES_HOME", usual)
        root = home.parent.parent if home.parent.name == "profiles" else home
        for folder in (root, *sorted((root / "profiles").glob("*/"))):
            yield from (folder / DATABASE, folder / "sessions")

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        if path.suffix == ".jsonl":
            roles = [record.get("role") for record in head[:1]]
            is_named = re.fullmatch(_GATEWAY_LOG, path.name)
            return roles == ["session_meta"] or bool(is_named and roles == ["user"])
        if path.suffix == ".json":
            from sessionette_ingest.readers.hermes.files import is_snapshot

            return is_snapshot(path)
        signs = {"sessions": {"source", "started_at"}, "messages": {"tool_calls", "tool_call_id"}}
        is_in_place = path.name == DATABASE and self.store_of(path) is not None
        return databases.has_columns(path, signs, if_unreadable=is_in_place)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.hermes import database, files

        read = files.read_file if path.suffix in (".json", ".jsonl") else database.read_database
        return read(path, log)

    def can_resume_from(self, path: Path, session_id: str) -> bool:
        """Tell whether the database has the session, since Hermes reads no other form back."""
        database = path.parent.with_name(DATABASE) if path.parent.name == "sessions" else path
        return databases.has_row(database, "select 1 from sessions where id = ?", session_id)

    @classmethod
    def resume_in(cls, home: Path, session_id: str) -> list[str]:
        """Return the command that reopens a session of the profile whose folder is `home`."""
        program, *rest = cls.resume_arguments(session_id)
        is_profile = home.parent.name == "profiles" and _PROFILE.fullmatch(home.name)
        return [program, *(["--profile", home.name] if is_profile else []), *rest]

    @classmethod
    def trusted_resume(cls, stored: Sequence[str]) -> list[str]:
        match stored:
            case ["hermes", "--profile", profile, "--resume", session_id]:
                return cls.resume_in(Path("profiles", profile), session_id)
        return super().trusted_resume(stored)
