"""OpenClaw, run without its gateway."""

from collections.abc import Sequence
from pathlib import Path
from uuid import uuid4

from agent_check.agents.base import DUMMY_KEY, MCP_SERVER, Agent
from agent_check.errors import CannotError
from agent_check.home import Home
from agent_check.model.steps import Call, Json, Step
from agent_check.packages import NpmPackage

_SETTINGS = ".openclaw/openclaw.json"
_MODEL = "claude-sonnet-4-6"


class OpenClaw(Agent):
    name = "openclaw"
    package = NpmPackage("openclaw")  # it needs Node.js 24
    store = (".openclaw/agents/*/agent/openclaw-agent.sqlite",)
    tables = ("session_nodes", "session_windows", "transcript_events")
    session_id_key = "sessionId"
    output_kept = 63_000
    turn_seconds = 300  # it is slow to start

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        provider = {
            "baseUrl": model_url,
            "apiKey": DUMMY_KEY,
            "api": "anthropic-messages",
            "models": [{"id": _MODEL, "name": _MODEL}],
        }
        defaults = {
            "model": {"primary": f"scripted/{_MODEL}"},
            "workspace": str(home.path.with_name("shop")),
            "skipBootstrap": True,
        }
        settings = {
            "models": {"providers": {"scripted": provider}, "catalogRefresh": {"enabled": False}},
            "agents": {"defaults": defaults},
            "plugins": {"enabled": False},
            "update": {"checkOnStart": False},
        }
        home.update_json(_SETTINGS, settings)
        return {"OPENCLAW_NO_AUTO_UPDATE": "1", "OPENCLAW_DISABLE_BONJOUR": "1"}

    def add_mcp_server(self, home: Home) -> None:
        home.update_json(_SETTINGS, {"mcp": {"servers": {"sessionette": MCP_SERVER}}})

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        session = options or self.resume_options(str(uuid4()))
        return ["agent", "--local", *session, "--json", "--message", prompt]

    def resume_options(self, session_id: str) -> list[str]:
        return ["--session-id", session_id]

    def without_terminal(self, options: list[str]) -> list[str]:
        return ["--session-key", options[-1]]

    def shell(self, command: str) -> Call:
        return Call("exec", {"command": command})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [Call("edit", {"path": str(file), "edits": [{"oldText": old, "newText": new}]})]

    def delegate(self, brief: str) -> list[Step]:
        raise CannotError("its subagents need the gateway")

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        return [Call(f"sessionette__{tool}", arguments)]
