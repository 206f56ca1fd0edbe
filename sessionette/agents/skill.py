"""The agent skill, and where each agent looks for skills."""

import os
from collections.abc import Sequence
from pathlib import Path

from sessionette_ingest.archive.resume_command import quoted
from sessionette_ingest.errors import SessionetteError, UsageError
from sessionette_ingest.readers import all_readers


def text(archive: Path | None = None) -> str:
    """Return the skill's Markdown, for the default archive or the one that is named."""
    skill = Path(__file__).with_name("SKILL.md").read_text("utf-8")
    if archive is None:
        return skill
    option = f"--db {quoted(str(archive), os.name == 'nt')}"
    return f"{skill}\n## The archive\n\nPut `{option}` after the name of each command above.\n"


def folders() -> dict[str, Path]:
    """Return the skills folder of each agent that has one."""
    return {r.source: folder for r in all_readers() if (folder := r.skills_folder())}


def path_for(agent: str) -> Path:
    """Return where an agent would find our skill."""
    return folders()[agent] / "sessionette" / "SKILL.md"


def install(agents: Sequence[str], force: bool) -> list[Path]:
    """Install the skill for these agents, or else those that are set up, or else the first."""
    known = folders()
    if unknown := set(agents) - known.keys():
        raise UsageError(f"`{min(unknown)}` takes no skills. Use one of: {', '.join(known)}.")
    set_up = [name for name, folder in known.items() if folder.parent.is_dir()]
    targets = [path_for(name) for name in agents or set_up or list(known)[:1]]
    for target in targets:
        if target.exists() and target.read_text("utf-8") != text() and not force:
            raise SessionetteError(f"{target} differs from this release's. --force replaces it.")
    for target in targets:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text(), "utf-8")
    return targets
