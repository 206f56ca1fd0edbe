"""Writes a real git repository for each project of the demo."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from sessionette.demo import commits
from sessionette.demo.commits import Commit
from sessionette.demo.conversation import Session
from sessionette.demo.story import load_story


def write(folder: Path, sessions: Sequence[Session]) -> list[Path]:
    """Write the repositories, and put their hashes into the calls that committed."""
    written = []
    for project in load_story().projects:
        if own := [session for session in sessions if session.cwd == project.cwd]:
            readme = f"# {project.name}\n\n{project.phrases['about']}\n"
            _write(folder / project.name, commits.history(own, readme))
            written.append(folder / project.name)
    return written


def _write(path: Path, history: Sequence[Commit]) -> None:
    path.mkdir(parents=True)
    _git(path, "init", "--template=", f"--initial-branch={commits.MAIN}")
    _git(path, "config", "remote.origin.url", f"https://github.com/example/{path.name}.git")
    hashes = _git(path, "fast-import", "--quiet", feed="".join(_stream(history))).split()
    _git(path, "reset", "--hard")
    for commit, commit_hash in zip(history, hashes, strict=True):
        if call := commit.made_by:
            branch, subject = call.output.split()[0], commit.message.partition("\n")[0]
            call.output = f"{branch} {commit_hash[:7]}] {subject}"


def _stream(history: Sequence[Commit]) -> Iterator[str]:
    """Yield the commands that make `git fast-import` store each commit and print its hash."""
    marks = {commit: f":{number}" for number, commit in enumerate(history, 1)}
    for commit, mark in marks.items():
        yield f"commit refs/heads/{commit.branch}\nmark {mark}\n"
        yield f"committer Dev <dev@example.com> {commit.time} +0000\n{_data(commit.message)}"
        for word, parent in zip(("from", "merge"), commit.parents, strict=False):
            yield f"{word} {marks[parent]}\n"
        before = commit.parents[0].files if commit.parents else {}
        for name, text in commit.files.items():
            if text != before.get(name):
                yield f"M 100644 inline {name}\n{_data(text)}"
        yield f"\nget-mark {mark}\n"


def _data(text: str) -> str:
    text = text.removesuffix("\n") + "\n"
    return f"data {len(text.encode())}\n{text}"


def _git(path: Path, *arguments: str, feed: str = "") -> str:
    """Run git with none of the user's configuration, hooks or variables."""
    environment = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    environment |= {"GIT_CONFIG_NOSYSTEM": "1", "GIT_CONFIG_GLOBAL": os.devnull}
    return subprocess.run(
        ["git", *arguments],
        cwd=path,
        env=environment,
        input=feed.encode(),
        capture_output=True,
        check=True,
    ).stdout.decode()
