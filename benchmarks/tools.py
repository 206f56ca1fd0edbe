"""Sessionette and its peers: how each is installed, run and checked."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import commands
from scratch import HOME_VARIABLES


@dataclass(frozen=True)
class Tool:
    """A program to measure, with the arguments that make it ingest and search."""

    name: str
    version: str | None  # None for the one that is under test
    script: str
    ingest: tuple[str, ...]
    search: tuple[str, ...] | None
    variables: dict[str, str] = field(default_factory=dict)
    server: str | None = None  # the command that starts and stops one, if search needs it
    forbids_server: str | None = None  # the one of `variables` that stops it from starting
    reads_codex: bool = True

    def install(self, folder: Path, environment: Mapping[str, str]) -> Path:
        """Install a peer in its own virtual environment if needed, and return its script."""
        if self.version is None:
            return commands.SESSIONETTE
        venv = folder / f"{self.name}-{self.version}"
        if not (script := venv / "bin" / self.script).exists():
            pip = [venv / "bin" / "python", "-m", "pip", "install", f"{self.name}=={self.version}"]
            for step in ([sys.executable, "-m", "venv", "--clear", venv], pip):
                done = subprocess.run(step, env=environment, capture_output=True, text=True)
                if done.returncode:
                    raise commands.CommandError((done.stderr or done.stdout).strip()[-300:])
        return script

    def environment(self, home: Path) -> dict[str, str]:
        """Return the environment variables to run the tool with.

        Next to nothing is inherited, as any variable could point a peer at a real store.
        """
        kept = {name: os.environ[name] for name in ("PATH", "LANG", "TMPDIR") if name in os.environ}
        return kept | dict.fromkeys(HOME_VARIABLES, str(home)) | self.variables


SESSIONETTE = Tool("sessionette", None, "sessionette", ("ingest",), ("search",))
PEERS = (
    Tool(
        "agentsview",
        "0.46.1",
        "agentsview",
        ("sync",),
        ("session", "search", "--fts"),
        {
            "AGENTSVIEW_TELEMETRY_ENABLED": "0",
            "AGENTSVIEW_DISABLE_UPDATE_CHECK": "1",
            # Its server downloads prices.
            "AGENTSVIEW_NO_DAEMON": "1",
        },
        server="daemon",
        forbids_server="AGENTSVIEW_NO_DAEMON",
    ),
    Tool("claude-session-search", "0.2.0", "cc-search", ("--reindex",), None, reads_codex=False),
)


def written_files(home: Path) -> list[Path]:
    """List the files under a tool's home, without following the link to the transcripts."""
    return [Path(folder, name) for folder, _, names in os.walk(home) for name in names]


def database_in(home: Path) -> Path:
    """Return the largest database that a tool wrote under its home."""
    databases = [path for path in written_files(home) if path.suffix == ".db"]
    if not databases:
        raise commands.CommandError("It wrote no database.")
    return max(databases, key=lambda path: path.stat().st_size)


def ingested(home: Path) -> tuple[int, int]:
    """Return the numbers of sessions and messages in a tool's database.

    All three tools have such tables, though each counts in its own way.
    """
    with closing(sqlite3.connect(database_in(home))) as connection:
        query = "select (select count(*) from sessions), (select count(*) from messages)"
        sessions, messages = connection.execute(query).fetchone()
    if not messages:
        raise commands.CommandError("It ingested no messages.")
    return sessions, messages
