"""Hermes Agent."""

import json
from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import (
    DUMMY_KEY,
    MCP_SERVER,
    Agent,
    Omission,
    kept_local,
    newest_session,
)
from agent_check.home import Home
from agent_check.model.steps import Call, Step
from agent_check.packages import PythonPackage

_SETTINGS = ".hermes/config.yaml"  # JSON is YAML too


class Hermes(Agent):
    name = "hermes"
    package = PythonPackage("hermes-agent[mcp]")
    store = (".hermes/state.db", ".hermes/sessions/session_*.json")
    tables = ("sessions", "messages", "session_model_usage")
    omissions = (Omission.PROVIDER_ERROR,)
    output_kept = 15_000

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        model = {"provider": "custom", "default": "gpt-4.1", "context_length": 200_000}
        settings = {
            "model": model | {"base_url": f"{model_url}/v1", "api_key": DUMMY_KEY},
            "sessions": {"write_json_snapshots": True},  # so that each session is in both forms
            "security": {"tirith_enabled": False, "allow_lazy_installs": False},
            "model_catalog": {"enabled": False},
        }
        home.update_json(_SETTINGS, settings)
        return {"OPENAI_API_KEY": DUMMY_KEY} | kept_local(model_url)

    def add_mcp_server(self, home: Home) -> None:
        home.update_json(_SETTINGS, {"mcp_servers": {"sessionette": MCP_SERVER}})

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        if "subagent" in prompt:  # `chat` would not wait for one
            return ["--oneshot", prompt]
        return ["chat", *options, "--yolo", "--quiet", "--query", prompt]

    def session_id(self, output: str, home: Home, project: Path) -> str | None:
        return newest_session(home.path / ".hermes/state.db")

    def compact_soon(self, home: Home) -> None:
        """Leaves little of its smallest context for input."""
        model = json.loads((home.path / _SETTINGS).read_bytes())["model"]
        model |= {"context_length": 64_000, "max_tokens": 60_000}
        kept = {"protect_first_n": 1, "protect_last_n": 1}
        home.update_json(_SETTINGS, {"model": model, "compression": kept})

    def shell(self, command: str) -> Call:
        return Call("terminal", {"command": command})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        return [Call("patch", {"path": str(file), "old_string": old, "new_string": new})]

    def delegate(self, brief: str) -> list[Step]:
        return [Call("delegate_task", {"goal": brief})]
