"""Codex: `sessions/**/rollout-*.jsonl`, with thread names in an index and a database."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest import times
from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import LineReading, Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.file_texts import Excerpt
from sessionette_ingest.records import Record

_STATE = re.compile(r"state_(\d+)\.sqlite")
_DAY_IN_NAME = re.compile(r"rollout-(\d{4})-(\d\d)-(\d\d)T")
_MILLISECONDS_IN_NAME = re.compile(r"([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f]{3}-")
_ENVELOPE_TYPES = ("session_meta", "response_item", "event_msg", "turn_context")


class CodexReader(Reader):
    """The reader of Codex's rollouts and thread names."""

    source = "codex"
    label = "Codex"
    version = 3
    file_names = r".*\.jsonl(\.zst)?|rollout-.*\.json|state_\d+\.sqlite"
    variables = ("CODEX_HOME", "CODEX_SQLITE_HOME")
    resume_template = ("codex", "resume", "{}")

    def stores(self) -> Iterator[Path]:
        home = folder_from_environment("CODEX_HOME", "~/.codex")
        yield from (home / "sessions", home / "archived_sessions", home / "session_index.jsonl")
        states = _configured_state_folder(home) or folder_from_environment(
            "CODEX_SQLITE_HOME", str(home)
        )
        present = [path.name for path in states.glob("state_*.sqlite")]
        yield from (states / name for name in set(present) - set(self.outdated(present)))

    def outdated(self, names: Sequence[str]) -> Iterator[str]:
        yield from (f"{name}.zst" for name in names if name.startswith("rollout-"))
        states = {int(match[1]): match[0] for match in map(_STATE.fullmatch, names) if match}
        yield from (name for number, name in states.items() if number < max(states))

    def skills_folder(self) -> Path:
        return folder_from_environment("CODEX_HOME", "~/.codex") / "skills"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        if not head:
            return _is_document(path) or bool(
                _STATE.fullmatch(path.name) and databases.is_database(path)
            )
        record = head[-1]
        return (
            (record.get("type") in _ENVELOPE_TYPES and "payload" in record)
            or record.keys() >= {"id", "timestamp", "instructions"}
            or record.keys() >= {"id", "thread_name"}
            or record.keys() >= {"session", "items"}
            or "record_type" in record
        )

    def printed(self, output: str) -> Excerpt | None:
        from sessionette_ingest.readers.codex import tools

        return tools.printed(output)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.codex import names, rollout

        if _STATE.fullmatch(path.name):
            return names.from_database(path, log)
        if names.is_index(path):
            return names.from_index(path, log)
        read = rollout.read_document if _is_document(path) else rollout.read_rollout
        return read(path, log)

    def read_by_line(self, path: Path, log: ReadLog) -> LineReading | None:
        from sessionette_ingest.readers.codex import names, rollout

        return None if names.is_index(path) or _is_document(path) else rollout.Rollout(path, log)

    def is_transcript(self, path: Path) -> bool:
        return path.name != "session_index.jsonl"

    def place_for(self, path: Path, session_id: str, cwd: str | None, is_moving: bool) -> Path:
        day = _day_of(path.name)
        if day is None or self.store_of(path):
            return super().place_for(path, session_id, cwd, is_moving)
        return self.real_stores()[0] / day / path.name

    def before_resuming(self, path: Path, session_id: str) -> list[str]:
        is_archived = "archived_sessions" in path.parts[-5:-1]
        return ["codex", "unarchive", session_id] if is_archived else []


def _configured_state_folder(home: Path) -> Path | None:
    """Return the `sqlite_home` of Codex's settings. A relative one starts at their folder."""
    try:
        settings = (home / "config.toml").read_text("utf-8-sig")
        if "sqlite_home" not in settings:
            return None
        import tomllib

        folder = tomllib.loads(settings)["sqlite_home"]
        return None if "\0" in folder else home / Path(folder).expanduser()
    except (OSError, ValueError, LookupError, TypeError, RuntimeError):
        return None


def _day_of(name: str) -> str | None:
    """Return a rollout's folder, such as `2026/01/31`, by the time or the UUID in its name."""
    if stated := _DAY_IN_NAME.match(name):
        return "/".join(stated.groups())
    minted = _MILLISECONDS_IN_NAME.search(name)
    moment = minted and times.timestamp(int("".join(minted.groups()), 16))
    return moment[:10].replace("-", "/") if moment else None


def _is_document(path: Path) -> bool:
    """Tell whether the rollout is one JSON document, as the first generation wrote it."""
    with path.open("rb") as file:
        return re.match(rb'\W*"session"\s*:\s*\{', file.read(100)) is not None
