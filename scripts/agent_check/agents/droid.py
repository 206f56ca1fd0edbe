"""Factory's Droid."""

from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, MCP_SERVER, Agent, kept_local
from agent_check.errors import CannotError
from agent_check.home import Home
from agent_check.model.steps import Call, Json, Step
from agent_check.packages import NpmPackage

_SETTINGS = ".factory/settings.json"
_MODEL = "custom:scripted-0"


class Droid(Agent):
    name = "droid"
    package = NpmPackage("droid")
    store = (".factory/sessions/**/*.jsonl", ".factory/sessions/**/*.settings.json")
    # Its log has both ends of a long output. The whole is only in the system's temporary folder.
    output_kept = 1400

    def needs_price_setting(self, scenario: str) -> bool:
        return True

    def recorded_model(self, model: str) -> str:
        return _MODEL

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        model = {"id": _MODEL, "model": "claude-sonnet-4-6", "displayName": "scripted"}
        model |= {"provider": "anthropic", "baseUrl": model_url, "apiKey": DUMMY_KEY}
        home.update_json(_SETTINGS, {"customModels": [model], "cloudSessionSync": False})
        return {
            "FACTORY_DROID_AUTO_UPDATE_ENABLED": "false",
            "OTEL_SDK_DISABLED": "true",
            **kept_local(model_url),
        }

    def add_mcp_server(self, home: Home) -> None:
        server = MCP_SERVER | {"type": "stdio"}
        home.update_json(".factory/mcp.json", {"mcpServers": {"sessionette": server}})
        home.update_json(_SETTINGS, {"blockOnMcpLoad": True})

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        unattended = ["--auto", "high", "--output-format", "json"]
        return ["exec", *options, "--model", _MODEL, *unattended, prompt]

    def resume_options(self, session_id: str) -> list[str]:
        raise CannotError("it resumes without a terminal only through Factory's service")

    def fork_options(self, session_id: str) -> list[str]:
        return ["--fork", session_id]

    def shell(self, command: str) -> Call:
        risk = {"riskLevel": "low", "riskLevelReason": "It only prints."}
        return Call("Execute", {"command": command, "summary": "Print", **risk})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [
            Call("Read", {"file_path": str(file)}),
            Call("Edit", {"file_path": str(file), "old_str": old, "new_str": new}),
        ]

    def delegate(self, brief: str) -> list[Step]:
        raise CannotError("its subagents need a daemon that does not start here")

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        return [Call(f"sessionette___{tool}", arguments)]
