"""Crush."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, MCP_SERVER, Agent, kept_local, newest_session
from agent_check.errors import CannotError
from agent_check.home import Home
from agent_check.model.steps import Call, Json, Step
from agent_check.packages import CondaPackage

_SETTINGS = ".config/crush/crush.json"


class Crush(Agent):
    name = "crush"
    package = CondaPackage("crush")
    store = (".local/share/crush/projects.json", "code/shop/.crush/crush.db")
    tables = ("sessions", "messages")
    stores_in_project = True
    has_exact_tokens = False
    output_kept = 14_000

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        model = {"id": "gpt-4.1", "name": "GPT-4.1", "context_window": 200_000}
        prices = {"cost_per_1m_in": 2, "cost_per_1m_out": 8}
        provider = {"type": "openai-compat", "base_url": f"{model_url}/v1", "api_key": DUMMY_KEY}
        chosen = {"provider": "scripted", "model": model["id"]}
        switches = ("disable_metrics", "disable_provider_auto_update", "disable_default_providers")
        settings = {
            "providers": {"scripted": provider | {"models": [model | prices]}},
            "models": {"large": chosen, "small": chosen},
            "options": dict.fromkeys(switches, True),
        }
        home.update_json(_SETTINGS, settings)
        return kept_local(model_url)

    def add_mcp_server(self, home: Home) -> None:
        home.update_json(_SETTINGS, {"mcp": {"sessionette": MCP_SERVER | {"type": "stdio"}}})

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return ["run", "--quiet", *options, prompt]

    def session_id(self, output: str, home: Home, project: Path) -> str | None:
        return newest_session(project / ".crush/crush.db")

    def resume_options(self, session_id: str) -> list[str]:
        environment = Home(self.folder / "installer-home").environment()
        usage = subprocess.check_output([self.program, "run", "--help"], env=environment, text=True)
        if "--session" not in usage:
            raise CannotError("this release cannot resume without a terminal")
        return ["--session", session_id]

    def shell(self, command: str) -> Call:
        return Call("bash", {"command": command, "description": "Run it"})

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        change = {"file_path": str(file), "old_string": old, "new_string": new}
        return [Call("view", {"file_path": str(file)}), Call("edit", change)]

    def subagent_work(self) -> Call:
        return Call("ls", {})

    def delegate(self, brief: str) -> list[Step]:
        return [Call("agent", {"prompt": brief})]

    def mcp_call(self, tool: str, arguments: Json) -> list[Step]:
        return [Call(f"mcp_sessionette_{tool}", arguments)]
