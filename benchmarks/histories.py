"""Finds or makes the transcripts to measure."""

import json
import shutil
import time
import uuid
from pathlib import Path

import click
import repeating
from figures import MEGABYTE, cores, note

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


def many_transcripts(folder: Path, count: int) -> list[Path]:
    """Write transcripts of one line each, spread over a hundred projects."""
    paths = [folder / f"project-{n % 100}" / f"{uuid.uuid4()}.jsonl" for n in range(count)]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(prompt_line())
    return paths


def one_transcript(folder: Path, megabytes: int) -> Path:
    """Write generated sessions end to end under one session id, and return the file."""
    # Generate more than is needed, because subagents' files are left out.
    projects = generate(folder, 1.25 * megabytes)
    transcript = folder / f"{uuid.uuid4()}.jsonl"
    with transcript.open("wb") as file:
        for session in sorted(projects.glob("*/*.jsonl")):
            if file.tell() < megabytes * MEGABYTE:
                old, new = session.stem.encode(), transcript.stem.encode()
                file.write(session.read_bytes().replace(old, new))
    shutil.rmtree(projects)
    return transcript


def prompt_line() -> bytes:
    """Return a new line for a transcript."""
    record = {"type": "user", "uuid": str(uuid.uuid4()), "message": {"content": "One more thing."}}
    return json.dumps(record).encode() + b"\n"
