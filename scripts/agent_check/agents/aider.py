"""Aider."""

from collections.abc import Sequence
from pathlib import Path

from agent_check.agents.base import DUMMY_KEY, Agent, kept_local
from agent_check.errors import CannotError
from agent_check.home import Home
from agent_check.model.steps import Call, Say, Step
from agent_check.packages import PythonPackage


class Aider(Agent):
    name = "aider"
    package = PythonPackage("aider-chat")
    store = ("code/shop/.aider.*history*",)
    stores_in_project = True
    has_exact_tokens = False
    uses_tools = False
    _files: Sequence[str] = ()  # it edits only those that it is given

    def set_up(self, home: Home, model_url: str) -> dict[str, str]:
        off = ("analytics", "check-update", "show-release-notes", "gitignore", "pretty")
        settings = {"model": "gpt-4.1", "map-tokens": 0} | dict.fromkeys(off, False)
        home.update_json(".aider.conf.yml", settings)  # JSON is YAML too
        model = {"OPENAI_API_BASE": f"{model_url}/v1", "OPENAI_API_KEY": DUMMY_KEY}
        return model | {"LITELLM_LOCAL_MODEL_COST_MAP": "True"} | kept_local(model_url)

    def add_mcp_server(self, home: Home) -> None:
        raise CannotError("it has no MCP client")

    def arguments(self, prompt: str, options: Sequence[str]) -> list[str]:
        return [*options, *self._files, "--message", prompt]

    def shell(self, command: str) -> Call:
        raise CannotError("it runs a command only if a person agrees")

    def edit(self, file: Path, old: str, new: str) -> list[Step]:
        self._files = [file.name]
        block = ["<<<<<<< SEARCH", old, "=======", new, ">>>>>>> REPLACE"]
        return [Say("\n".join([file.name, "```", *block, "```"]))]
