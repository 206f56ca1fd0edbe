"""Runs an agent's turns against the scripted model."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from agent_check.agents.base import Agent
from agent_check.errors import TrialError
from agent_check.home import Home
from agent_check.model.ledger import Request
from agent_check.model.server import ModelServer
from agent_check.model.steps import Step

# Agents write in batches. This lets them catch up with what happened before the model hung.
_SECONDS_BEFORE_KILL = 3


@dataclass(frozen=True)
class Turn:
    """One run of an agent: what it printed, and what it asked the model."""

    output: str
    session_id: str | None
    requests: list[Request]


class Driver:
    """Sets an agent up in a scratch home, and runs it there."""

    def __init__(self, agent: Agent, server: ModelServer, home: Home) -> None:
        self.agent = agent
        self.server = server
        self.home = home
        server.script.needs_tools = agent.uses_tools
        home.lend("node")
        self.environment = home.environment() | agent.set_up(home, server.url)

    def turn(
        self, folder: Path, prompt: str, steps: Sequence[Step], options: Sequence[str] = ()
    ) -> Turn:
        """Types a prompt, which the model answers with the steps. A hang ends in a kill."""
        self.server.script.add(prompt, steps)
        first_request = len(self.server.ledger)
        output = self._run(folder, self.agent.arguments(prompt, options))
        if unplayed := self.server.script.unplayed():
            raise TrialError(f"it stopped before {unplayed[0]}, and printed:\n{output[-2000:]}")
        return Turn(
            output,
            self.agent.session_id(output, self.home, folder),
            self.server.ledger[first_request:],
        )

    def _run(self, folder: Path, arguments: list[str]) -> str:
        self.server.hanging.clear()
        # A file, unlike a pipe, never fills up, and no lingering child keeps us waiting on it.
        with tempfile.TemporaryFile(dir=self.environment["TMPDIR"]) as output:
            process = subprocess.Popen(
                [self.agent.program, *arguments],
                cwd=folder,
                env=self.environment | {"PWD": str(folder)},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
            try:
                self._wait_for_exit_or_hang(process)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
            output.seek(0)
            return output.read().decode(errors="replace")

    def _wait_for_exit_or_hang(self, process: subprocess.Popen[bytes]) -> None:
        deadline = time.monotonic() + self.agent.turn_seconds
        while process.poll() is None:
            if self.server.hanging.wait(0.05):
                time.sleep(_SECONDS_BEFORE_KILL)
                return
            if time.monotonic() > deadline:
                raise TrialError(f"a turn took more than {self.agent.turn_seconds} seconds")
