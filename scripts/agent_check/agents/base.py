"""What the check needs to know about an agent."""

import re
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from pathlib import Path

from agent_check.errors import CannotError, TrialError
from agent_check.home import Home
from agent_check.model.ledger import Request
from agent_check.model.steps import Call, Json, Say, Step
from agent_check.packages import NpmPackage, PythonPackage

DUMMY_KEY = "dummy-key"
MCP_SERVER = {"command": "sessionette", "args": ["mcp"]}


class Omission(StrEnum):
    """What an agent may leave out of its files, so that no reader could have it."""

    BRIEF = "a subagent's brief in the clear"
    COMPACT_COMMAND = "the typed command"
    PROVIDER_ERROR = "the provider's error"


class Agent(ABC):
    """One agent, installed under a scratch folder. What it cannot do raises `CannotError`."""

    name: str
    """Its program's name, which is also its source in the archive."""

    package: NpmPackage | PythonPackage

    store: Sequence[str]
    """Globs, relative to the home, for the files that a fixture keeps."""

    tables: Collection[str] = ()
    """The tables that a fixture keeps, of any database among those files."""

    session_id_key = "session_id"
    """The key under which its JSON output names the session."""

    compact_command: str | None = None
    """What a person types to compact a session, if that works without a terminal."""

    summary_form = "{}"
    """How it asks the model to wrap a compaction's summary."""

    omissions: Collection[Omission] = ()

    output_kept: int | None = None
    """How many characters from the start of a long output outlast the run, if not all do.

    A negative number counts from the end.
    """

    unrecorded_requests: Mapping[str, str] = {}
    """Requests whose tokens it writes nowhere: from words that mark one, to what to call it."""

    def __init__(self, scratch: Path) -> None:
        self.folder = scratch / "agents" / self.name
        self.program = self.folder / self.package.programs / self.name

    def install(self) -> None:
        """Installs the newest release, unless one is there already."""
        if not self.program.exists():
            self.package.install(self.folder)

    def version(self) -> str:
        home = Home(self.folder / "installer-home")
        home.lend("node")
        environment = home.environment() | self.set_up(home, "http://127.0.0.1:0")
        command = [str(self.program), "--version"]
        done = subprocess.run(
            command, cwd=home.path, env=environment, capture_output=True, text=True, check=False
        )
        if found := re.search(r"\d+\.\d+[\w.-]*\w", done.stdout):
            return found[0]
        raise TrialError(f"it does not start:\n{done.stderr}")

    def unrecorded_purpose(self, request: Request) -> str | None:
        """Says what a request was for, if no reader could learn of its tokens."""
        marks = self.unrecorded_requests.items()
        return next((purpose for words, purpose in marks if request.mentions(words)), None)

    def needs_price_setting(self, scenario: str) -> bool:
        """Says whether its model may be in no price list, while it states no cost either."""
        return False

    @abstractmethod
    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        """Writes its settings, and returns the environment variables that it needs."""

    @abstractmethod
    def add_mcp_server(self, home: Home) -> None:
        """Registers `sessionette mcp`."""

    @abstractmethod
    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        """Returns the arguments that run one turn without a terminal."""

    def resume_options(self, session_id: str) -> list[str]:
        return ["--resume", session_id]

    def fork_options(self, session_id: str) -> list[str]:
        raise CannotError("it cannot fork without a terminal")

    def without_terminal(self, options: list[str]) -> list[str]:
        """Adapts the options of a resume command that is meant for a terminal."""
        return options

    def compact_soon(self, home: Home) -> None:
        """Changes its settings so that the next turn compacts, for want of a command."""
        raise CannotError("it cannot compact without a terminal")

    @abstractmethod
    def shell(self, command: str) -> Call:
        """Returns the call that runs a command."""

    @abstractmethod
    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        """Returns the calls that replace a line, with the read that the agent may insist on."""

    def delegate(self, brief: str) -> list[Step]:
        """Returns the steps that start a subagent and wait for it."""
        raise CannotError("it has no subagents")

    def report_back(self, text: str) -> Step:
        """Returns the step with which a subagent ends."""
        return Say(text)

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        """Returns the calls that use one of Sessionette's tools."""
        return [Call(f"mcp__sessionette__{tool}", arguments)]
