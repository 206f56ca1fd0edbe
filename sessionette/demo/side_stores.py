"""Writes the small stores that lie beside transcripts: terminals, old prompts and a work item."""

from datetime import datetime, timedelta
from pathlib import Path

from sessionette.demo.dice import Dice
from sessionette.demo.story import load_story
from sessionette.demo.writers.encoding import iso_time, json_lines

_TERMINALS = ("tmux_%1", "tmux_%2", "tmux_%1")


def write(home: Path, end: datetime) -> None:
    """Add them to the Claude Code store under `home`, whose history ends at `end`."""
    story, store = load_story(), home / ".claude"

    def days_ago(days: int) -> int:
        return int((end - timedelta(days=days)).timestamp()) * 1000

    newest = sorted(store.glob("projects/*/*.jsonl"), key=lambda path: -path.stat().st_mtime)
    terminals = [
        {"terminal_id": terminal, "session_id": transcript.stem}
        for terminal, transcript in zip(_TERMINALS, newest, strict=False)
    ]
    deleted = {"project": story.projects[0].cwd, "sessionId": Dice(0).uuid(), "pastedContents": {}}
    prompts = [
        deleted | {"display": text, "timestamp": days_ago(119) + number * 600_000}
        for number, text in enumerate(story.showcase.prompts_of_a_deleted_session)
    ]
    work_item = story.showcase.work_item.replace("$started", iso_time(days_ago(3)))
    for name, content in {
        ".artifacts/session_registry.jsonl": json_lines([*terminals]),
        "history.jsonl": json_lines([*prompts]),
        "MEMORY/WORK/proration/ISA.md": work_item.encode(),
    }.items():
        (store / name).parent.mkdir(parents=True, exist_ok=True)
        (store / name).write_bytes(content)
