"""Where each agent lists its MCP servers, and its own commands for changing that list."""

import os
import shutil
from pathlib import Path

from sessionette.agents import skill
from sessionette.agents.setup import commented_json, formats
from sessionette.agents.setup.formats import NAME, Entry
from sessionette.sync.service import Job


class Agent:
    """An agent that takes MCP servers. The defaults are what most agents have in common."""

    name: str  # of its program, and of its source in the archive
    file_name = "settings.json"
    format: formats.Format = formats.Json()
    scope: tuple[str, ...] = ()  # the options that choose the user's settings over a project's

    @property
    def folder(self) -> Path:
        return skill.folders()[self.name].parent

    @property
    def settings(self) -> Path:
        """The file that lists its servers."""
        return self.folder / self.file_name

    def other_settings(self) -> list[Path]:
        """List the further files in which the user may have listed a server."""
        return []

    def is_installed(self) -> bool:
        """Tell whether it is on the PATH or, as with an editor's extension, has its folder."""
        return bool(shutil.which(self.name)) or self.folder.is_dir()

    def entry(self, server: Job) -> Entry:
        """Return the server as its settings file would list it."""
        program, *arguments = server.arguments
        return {"command": program, "args": arguments} | _unless_empty("env", server)

    def add_arguments(self, server: Job) -> list[str] | None:
        """Return the arguments with which its program adds the server, if it can."""
        return ["mcp", "add", *self.scope, NAME, *_env_options(server), "--", *server.arguments]

    def remove_arguments(self) -> list[str] | None:
        """Return the arguments with which its program removes the server, if it can."""
        return ["mcp", "remove", *self.scope, NAME]

    def would_damage(self, text: str) -> bool:
        """Tell whether its program would lose something in rewriting these settings."""
        return False


class _Claude(Agent):
    name = "claude"
    format = formats.Json(allows_comments=False)
    scope = ("--scope", "user")

    @property
    def settings(self) -> Path:
        folder = self.folder if os.environ.get("CLAUDE_CONFIG_DIR") else Path.home()
        return folder / ".claude.json"


class _Codex(Agent):
    name = "codex"
    file_name = "config.toml"
    format = formats.CodexToml()


class _Gemini(Agent):
    name = "gemini"
    scope = ("--scope", "user")

    def add_arguments(self, server: Job) -> list[str]:
        program, *arguments = server.arguments
        return ["mcp", "add", *_env_options(server), *self.scope, NAME, program, "--", *arguments]


class _Qwen(_Gemini):
    name = "qwen"


class _Copilot(Agent):
    name = "copilot"
    file_name = "mcp-config.json"

    def entry(self, server: Job) -> Entry:
        return super().entry(server) | {"tools": ["*"]}

    def would_damage(self, text: str) -> bool:
        return commented_json.has_comments(text)


class _Pi(Agent):
    name = "pi"
    file_name = "mcp.json"
    format = formats.Json(allows_comments=False)

    def entry(self, server: Job) -> Entry:
        return super().entry(server) | {"exposure": "direct"}

    def add_arguments(self, server: Job) -> list[str]:
        options = ["--exposure", "direct", *_env_options(server)]
        return ["mcp", "add", NAME, *options, "--", *server.arguments]


class _OpenCode(Agent):
    name = "opencode"
    format = formats.Json("mcp")

    @property
    def settings(self) -> Path:
        usual, commented = self.folder / "opencode.json", self.folder / "opencode.jsonc"
        return usual if usual.exists() else commented

    def other_settings(self) -> list[Path]:
        return list({self.folder / "opencode.jsonc", self.folder / "config.json"} - {self.settings})

    def entry(self, server: Job) -> Entry:
        launch = {"type": "local", "command": list(server.arguments)}
        return launch | _unless_empty("environment", server)

    def remove_arguments(self) -> None:
        return None


class _DeepSeekHarness(Agent):
    name = "dsh"
    file_name = "cordis.patch.yml"
    format = formats.DshPatches()

    def entry(self, server: Job) -> Entry:
        config = {"serverName": NAME, "transport": "stdio"} | super().entry(server)
        client = {"id": f"mcp-{NAME}", "name": "@deepseek-ai/dsh-mcp-client", "config": config}
        return {"insert": [client]}

    def add_arguments(self, server: Job) -> None:
        return None

    def remove_arguments(self) -> None:
        return None


AGENTS = {
    kind.name: kind()
    for kind in (_Claude, _Codex, _Gemini, _Qwen, _Copilot, _Pi, _OpenCode, _DeepSeekHarness)
}


def _env_options(server: Job) -> list[str]:
    return [word for pair in server.environment.items() for word in ("--env", "=".join(pair))]


def _unless_empty(key: str, server: Job) -> Entry:
    return {key: dict(server.environment)} if server.environment else {}
