"""Runs Sessionette as a user would, in a scratch home."""

import os
import shlex
import sqlite3
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from agent_check.errors import TrialError
from agent_check.home import Home

_SESSIONETTE = (sys.executable, "-B", "-m", "sessionette")
_CONFIG = "sessionette.toml"
_PROJECTS = 'project_folders = ["~/code"]\n'


def put_on_path(home: Home) -> None:
    """Gives the home a `sessionette` program, for an agent to start."""
    command = shlex.join(["env", f"PYTHONPATH={_python_path()}", *_SESSIONETTE])
    home.write("bin/sessionette", f'#!/bin/sh\nexec {command} "$@"\n')
    (home.programs / "sessionette").chmod(0o755)


def configure(home: Home, models: Iterable[str]) -> None:
    """Writes what a user would have to: where projects are, and a price for these models."""
    prices = "".join(f'[prices."{name}"]\ninput = 1\noutput = 5\n' for name in models)
    home.write(_CONFIG, _PROJECTS + prices)


@contextmanager
def ingested(home: Home, archive: Path) -> Iterator[sqlite3.Connection]:
    """Ingests whatever Sessionette finds in the home by itself, and opens the archive."""
    run(home, "ingest", "--db", str(archive))
    with closing(sqlite3.connect(archive)) as connection:
        connection.row_factory = sqlite3.Row
        yield connection


def run(home: Home, *arguments: str) -> str:
    """Runs one of Sessionette's commands, and returns what it printed."""
    environment = home.environment() | {"PYTHONPATH": _python_path()}
    if (home.path / _CONFIG).exists():
        environment["SESSIONETTE_CONFIG"] = str(home.path / _CONFIG)
    command = [*_SESSIONETTE, *arguments]
    done = subprocess.run(
        command, cwd=home.path, env=environment, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise TrialError(f"sessionette {arguments[0]} failed:\n{done.stderr}")
    return done.stdout


def _python_path() -> str:
    """Passes our own PYTHONPATH on, so that another copy of Sessionette can be checked."""
    folders = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    return os.pathsep.join(os.path.abspath(folder) for folder in folders if folder)
