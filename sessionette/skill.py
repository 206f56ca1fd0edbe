"""The agent skill, and where each agent looks for skills."""

from collections.abc import Iterable
from pathlib import Path

from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.readers.base import folder_from_environment

_HOME_VARIABLES = {"claude": "CLAUDE_CONFIG_DIR", "codex": "CODEX_HOME", "dsh": "DSH_HOME"}


def text() -> str:
    return Path(__file__).with_name("SKILL.md").read_text("utf-8")


def install(agents: Iterable[str], force: bool) -> list[Path]:
    """With no agents named: for those that are set up on this machine, or else Claude Code."""
    homes = {name: folder_from_environment(v, f"~/.{name}") for name, v in _HOME_VARIABLES.items()}
    chosen = list(agents) or [name for name, home in homes.items() if home.is_dir()] or ["claude"]
    targets = [homes[name] / "skills" / "sessionette" / "SKILL.md" for name in chosen]
    for target in targets:
        if target.exists() and target.read_text("utf-8") != text() and not force:
            raise SessionetteError(f"{target} differs from this release's. --force replaces it.")
    for target in targets:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text(), "utf-8")
    return targets
