"""OpenClaw, which is built on Pi: `agents/<agent>/sessions/<session>.jsonl`.

Newer releases keep the same entries in `agents/<agent>/agent/openclaw-agent.sqlite`.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.file_texts import Excerpt, plain
from sessionette_ingest.readers.pi import is_pi_record
from sessionette_ingest.readers.pi.kin import is_openclaws
from sessionette_ingest.records import Record

DATABASE = "openclaw-agent.sqlite"
INDEX = "sessions.json"


class OpenClawReader(Reader):
    """The reader of OpenClaw's logs and databases."""

    source = "openclaw"
    label = "OpenClaw"
    file_names = r".*\.jsonl(\.(reset|deleted)\.[^/]+|\.zst)?|sessions\.json|openclaw-agent\.sqlite"
    read_last = (INDEX,)
    variables = ("OPENCLAW_STATE_DIR", "OPENCLAW_HOME")
    resume_template = ("openclaw", "chat", "--session", "{}")

    def stores(self) -> Iterator[Path]:
        """Yield each agent's history, without the rest of its folder, which holds logins."""
        home = folder_from_environment("OPENCLAW_HOME", "~")
        roots = [home / ".clawdbot", home / ".moltbot", *sorted(home.glob(".openclaw-*"))]
        if moved := os.environ.get("OPENCLAW_STATE_DIR"):
            roots.append(Path(moved).expanduser())
        agents = [agent for root in (home / ".openclaw", *roots) for agent in root.glob("agents/*")]
        for agent in dict.fromkeys([home / ".openclaw/agents/main", *sorted(agents)]):
            yield agent / "sessions"
            yield agent / "agent" / DATABASE

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        if path.suffix == ".sqlite":
            return path.name.startswith("openclaw-agent") and databases.is_database(path)
        if is_cold(path, head):
            return True
        return (path.name == INDEX or any(map(is_pi_record, head))) and is_openclaws(path)

    def file_shown(self, arguments: Any, output: str) -> Excerpt | None:
        return plain(arguments, output)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.openclaw import database, files

        if path.suffix == ".sqlite":
            return database.read_database(path, log)
        if path.name == INDEX:
            return files.read_titles(path)
        if ".checkpoint." in path.name:  # a copy of a log, made before a compaction
            return ()
        return files.read_cold(path, log) if is_cold(path, log.head) else files.read_log(path, log)


def is_cold(path: Path, head: Sequence[dict[str, Any]]) -> bool:
    """Tell whether the file holds the rows of an idle session, moved out of the database."""
    return path.parent.name == "cold" and any(
        record.get("kind") == "header" and "generation" in record for record in head
    )
