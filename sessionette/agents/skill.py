"""The agent skill, and where each agent looks for skills."""

from collections.abc import Sequence
from pathlib import Path

from sessionette_ingest.errors import SessionetteError, UsageError
from sessionette_ingest.readers import all_readers


def text() -> str:
    """Return the skill's Markdown."""
    return Path(__file__).with_name("SKILL.md").read_text("utf-8")


def install(agents: Sequence[str], force: bool) -> list[Path]:
    """Install the skill for these agents, or else those that are set up, or else the first."""
    folders = {r.source: folder for r in all_readers() if (folder := r.skills_folder())}
    if unknown := set(agents) - folders.keys():
        raise UsageError(f"`{min(unknown)}` takes no skills. Use one of: {', '.join(folders)}.")
    set_up = [name for name, folder in folders.items() if folder.parent.is_dir()]
    chosen = agents or set_up or list(folders)[:1]
    targets = [folders[name] / "sessionette" / "SKILL.md" for name in chosen]
    for target in targets:
        if target.exists() and target.read_text("utf-8") != text() and not force:
            raise SessionetteError(f"{target} differs from this release's. --force replaces it.")
    for target in targets:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text(), "utf-8")
    return targets
