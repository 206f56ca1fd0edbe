"""Pi."""

from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, MCP_SERVER, Agent
from agent_check.home import Home
from agent_check.model.steps import Call, Step
from agent_check.packages import NpmPackage

_SETTINGS = ".pi/agent/settings.json"


class Pi(Agent):
    name = "pi"
    package = NpmPackage("@earendil-works/pi-coding-agent")
    store = (".pi/agent/sessions/**/*",)
    session_id_key = "id"
    # Its log has the end of a long output. The whole is only in the system's temporary folder.
    output_kept = -50_000

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        provider = {"baseUrl": model_url}
        home.update_json(".pi/agent/models.json", {"providers": {"anthropic": provider}})
        home.update_json(_SETTINGS, {"defaultProvider": "anthropic"})
        return {"ANTHROPIC_API_KEY": DUMMY_KEY, "PI_OFFLINE": "1", "PI_TELEMETRY": "0"}

    def add_mcp_server(self, home: Home) -> None:
        server = MCP_SERVER | {"exposure": "direct"}
        home.update_json(".pi/agent/mcp.json", {"mcpServers": {"sessionette": server}})

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return [*options, "--mode", "json", "--print", prompt]

    def resume_options(self, session_id: str) -> list[str]:
        return ["--session", session_id]

    def fork_options(self, session_id: str) -> list[str]:
        return ["--fork", session_id]

    def compact_soon(self, home: Home) -> None:
        compaction = {"reserveTokens": 10_000_000, "keepRecentTokens": 1}
        home.update_json(_SETTINGS, {"compaction": compaction})

    def shell(self, command: str) -> Call:
        return Call("bash", {"command": command})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [Call("edit", {"path": str(file), "edits": [{"oldText": old, "newText": new}]})]
