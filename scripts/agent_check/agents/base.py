"""What the check needs to know about an agent."""

import re
import sqlite3
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from enum import StrEnum
from pathlib import Path

from agent_check.errors import CannotError, TrialError
from agent_check.home import Home
from agent_check.model.ledger import Request
from agent_check.model.steps import Call, Json, Say, Step
from agent_check.packages import CondaPackage, NpmPackage, PythonPackage

DUMMY_KEY = "dummy-key"
MCP_SERVER = {"command": "sessionette", "args": ["mcp"]}


def kept_local(model_url: str) -> dict[str, str]:
    """Returns the variables that send requests for other hosts to the model, which refuses them."""
    return {"HTTP_PROXY": model_url, "HTTPS_PROXY": model_url, "NO_PROXY": "127.0.0.1"}


def newest_session(database: Path) -> str | None:
    """Returns the id of the last session that a person began, for an agent that prints none."""
    query = "select id from sessions where parent_session_id is null order by rowid desc"
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        return next((str(name) for (name,) in connection.execute(query)), None)


class Omission(StrEnum):
    """What an agent may leave out of its files, so that no reader could have it."""

    BRIEF = "a subagent's brief in the clear"
    COMPACT_COMMAND = "the typed command"
    MODEL = "which model answered"
    PROVIDER_ERROR = "the provider's error"


class Agent(ABC):
    """One agent, installed under a scratch folder. What it cannot do raises `CannotError`."""

    name: str
    """Its program's name."""

    package: CondaPackage | NpmPackage | PythonPackage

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

    summary_cue: str | None = None
    """Words that mark its request for a summary, if that offers tools as a turn's does."""

    turn_seconds = 90

    omissions: Collection[Omission] = ()

    output_kept: int | None = None
    """How many characters from the start of a long output outlast the run, if not all do.

    A negative number counts from the end.
    """

    unrecorded_requests: Mapping[str, str] = {}
    """Requests whose tokens it writes nowhere: from words that mark one, to what to call it."""

    stores_in_project = False
    """Whether it keeps its history in the project, which then lies in the home as `code/shop`."""

    has_exact_tokens = True
    """Whether the tokens that it records can add up to those that were charged."""

    uses_tools = True
    """If not, the model words its edits in a reply, and the agent applies and commits them."""

    def __init__(self, scratch: Path) -> None:
        self.folder = scratch / "agents" / self.name
        self.program = self.folder / self.package.programs / self.name

    @property
    def source(self) -> str:
        """Its source in the archive, and the program that the archive's resume command names."""
        return self.name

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

    def session_id(self, output: str, home: Home, project: Path) -> str | None:
        """Returns the id of the session whose turn has just printed this."""
        named = re.search(rf'"{self.session_id_key}":\s*"([^"]+)"', output)
        return named[1] if named else None

    def recorded_model(self, model: str) -> str:
        """Returns the name under which its files have a model that it asked for."""
        return model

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

    def subagent_work(self) -> Call | None:
        """Returns a call for a subagent to make, if it may not run a command."""
        return None

    def delegate(self, brief: str) -> list[Step]:
        """Returns the steps that start a subagent and wait for it."""
        raise CannotError("it has no subagents")

    def report_back(self, text: str) -> Step:
        """Returns the step with which a subagent ends."""
        return Say(text)

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        """Returns the calls that use one of Sessionette's tools."""
        return [Call(f"mcp__sessionette__{tool}", arguments)]
