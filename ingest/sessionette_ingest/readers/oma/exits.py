"""Reads the file that OMC writes when a Claude Code session ends."""

from pathlib import Path

from msgspec import Struct

from sessionette_ingest.readers import jsonl
from sessionette_ingest.records import Annotation


class _Exit(Struct):
    """The fields of an exit file that we use."""

    session_id: str
    reason: str | None = None
    agents_spawned: int = 0
    agents_completed: int = 0
    modes_used: list[str] = []


def read(path: Path) -> list[Annotation]:
    """Return notes on how the session ended, its modes and its agents."""
    end = jsonl.document(path, _Exit)
    notes = {
        "exit": end.reason,
        "modes": ", ".join(end.modes_used),
        "agents": end.agents_spawned and f"{end.agents_completed} of {end.agents_spawned} done",
    }
    return [Annotation(end.session_id, f"note:{n}", value) for n, value in notes.items() if value]
