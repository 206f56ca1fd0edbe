"""Cline's command line."""

from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, MCP_SERVER, Agent, kept_local
from agent_check.errors import CannotError
from agent_check.home import Home
from agent_check.model.steps import Call, Json, Step
from agent_check.packages import NpmPackage

_SETTINGS = ".cline/data/settings"


class Cline(Agent):
    name = "cline"
    package = NpmPackage("cline")
    store = (".cline/data/sessions/*/*.json",)
    # It keeps both ends of a long output.
    output_kept = 23_000

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        provider = {"provider": "anthropic", "apiKey": DUMMY_KEY, "baseUrl": f"{model_url}/v1"}
        entry = {"settings": provider | {"model": "claude-sonnet-4-6"}, "tokenSource": "manual"}
        providers = {"anthropic": entry | {"updatedAt": "2026-01-01T00:00:00.000Z"}}
        home.update_json(
            f"{_SETTINGS}/providers.json",
            {"version": 1, "lastUsedProvider": "anthropic", "providers": providers},
        )
        home.update_json(f"{_SETTINGS}/global-settings.json", {"telemetryOptOut": True})
        return {
            "CLINE_NO_AUTO_UPDATE": "1",
            "CLINE_TELEMETRY_DISABLED": "1",
            "CLINE_SESSION_BACKEND_MODE": "local",
            **kept_local(model_url),
        }

    def add_mcp_server(self, home: Home) -> None:
        servers = {"mcpServers": {"sessionette": MCP_SERVER | {"timeout": 60}}}
        home.update_json(f"{_SETTINGS}/cline_mcp_settings.json", servers)

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        # Without `--act` it goes on until the model calls a tool to finish.
        return [*options, "--json", "--act", "--auto-approve", "true", prompt]

    def session_id(self, output: str, home: Home, project: Path) -> str | None:
        # It prints none, but each begins with its time.
        return max((path.name for path in home.path.glob(".cline/data/sessions/*")), default=None)

    def resume_options(self, session_id: str) -> list[str]:
        raise CannotError("it cannot resume without a terminal")

    def shell(self, command: str) -> Call:
        return Call("run_commands", {"commands": [command]})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [Call("editor", {"path": str(file), "old_text": old, "new_text": new})]

    def delegate(self, brief: str) -> list[Step]:
        return [Call("spawn_agent", {"systemPrompt": "You count.", "task": brief})]

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        return [Call(f"sessionette__{tool}", arguments)]
