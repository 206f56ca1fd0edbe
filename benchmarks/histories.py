"""Finds or makes the transcripts to measure."""

import time
from pathlib import Path

import click
import repeating
from figures import cores, note

from sessionette import demo

PROJECTS = Path(".claude", "projects")


def projects_in(folder: Path) -> Path:
    """Return the folder's `.claude/projects` if it is a home, or else the folder itself."""
    projects = folder / PROJECTS if (folder / PROJECTS).is_dir() else folder
    if not any(projects.rglob("*.jsonl")):
        raise click.ClickException(f"There are no transcripts in {projects}.")
    return projects


def generate(home: Path, megabytes: float, seed: int = 0) -> Path:
    """Write an invented Claude Code history under `home`, and return its projects folder."""
    demo.generate(home, seed=seed, megabytes=megabytes, sources=["claude"], workers=cores())
    return home / PROJECTS


def prepare(folder: Path | None, megabytes: int, repeat_to: int | None, home: Path) -> Path:
    """Return the folder of transcripts to measure, generating or repeating them if needed.

    What has to be made goes under `home`, where a later run with the same options finds it.
    """
    if folder and not repeat_to:
        return projects_in(folder)
    recipe = f"{folder} repeated to {repeat_to} MB" if folder else f"{megabytes} MB, generated"
    label = home / "recipe.txt"
    if label.exists() and label.read_text() == recipe:
        note(f"Reusing {recipe}.")
        return home / PROJECTS
    if any(home.glob("*")):
        held = label.read_text() if label.exists() else "other files"
        raise click.ClickException(f"{home} holds {held}, not {recipe}. Name an empty folder.")
    started = time.perf_counter()
    if folder:
        repeating.repeat(projects_in(folder), home / PROJECTS, repeat_to)
    else:
        generate(home, megabytes)
    label.write_text(recipe)
    note(f"Made {recipe}, in {time.perf_counter() - started:.1f} s.")
    return home / PROJECTS
