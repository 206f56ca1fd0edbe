"""Plays a project's sessions in order of time, as the commits that they would have left."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sessionette.demo.conversation import Call, Change, Session

MAIN = "main"
_HOUR = 3600


@dataclass(eq=False)
class Commit:
    """A commit with all of its files. Its time is in epoch seconds."""

    branch: str
    time: int
    message: str
    files: dict[str, str]
    parents: list[Commit] = field(default_factory=list)
    made_by: Call | None = None


@dataclass
class _Work:
    """A session's edits up to a commit. Without a call that commits them, a person does."""

    session: Session
    branch: str = MAIN
    time: int = 0
    edits: list[tuple[str, Call, Change]] = field(default_factory=list)
    commit: Call | None = None
    pull_request: Call | None = None


def history(sessions: Sequence[Session], readme: str) -> list[Commit]:
    """Return the commits, parents first, and make the calls agree with them.

    Sessions repeat each other's tasks. The first to finish one gets it into main, and the others
    stay on branches that were never merged.
    """
    works = sorted((work for each in sessions for work in _works(each)), key=lambda w: w.time)
    files = {"README.md": readme}
    for work in works:
        for path, call, change in work.edits:
            if call.tool == "Edit":
                files.setdefault(path, change.original)
    began = min(session.started for session in sessions) // 1000 - 24 * _HOUR
    main = root = Commit(MAIN, began, "Import the code base", files)
    commits, pull_requests = [root], 100
    for work in works:
        is_new = _applies(work, main.files)
        if not is_new and not work.commit:
            continue
        base = main if is_new else root
        is_direct = is_new and not work.pull_request
        branch = MAIN if is_direct else _unused(work.branch, commits)
        commit = Commit(branch, work.time, _message(work), _apply(work, base.files), [base])
        commit.made_by = work.commit
        commits.append(commit)
        if work.pull_request:
            pull_requests += 1
            address = work.pull_request.output.rpartition("/")[0]
            work.pull_request.output = f"{address}/{pull_requests}"
        if is_direct:
            main = commit
        elif is_new:
            message = f"Merge pull request #{pull_requests} from example/{branch}"
            main = Commit(MAIN, work.time + 300, message, commit.files, [main, commit])
            commits.append(main)
    return commits


def _works(session: Session) -> Iterator[_Work]:
    works = [_Work(session)]
    for step in session.steps:
        for call in step.calls:
            work, command = works[-1], str(call.arguments.get("command", ""))
            if call.change and call.tool in ("Edit", "Write"):
                path = str(call.arguments["file_path"]).removeprefix(f"{session.cwd}/")
                work.edits.append((path, call, call.change))
                work.branch, work.time = step.branch, session.ended // 1000 + _HOUR // 4
            elif "git commit" in command:
                work.commit, work.branch, work.time = call, step.branch, call.ended // 1000
                works.append(_Work(session))
            elif "gh pr create" in command:
                works[-2].pull_request = call
    return (work for work in works if work.edits or work.commit)


def _applies(work: _Work, files: dict[str, str]) -> bool:
    """Tell whether the work is still to be done. Each task's test is written only once."""
    return bool(work.edits) and all(
        change.side("-") in files[path] if call.tool == "Edit" else path not in files
        for path, call, change in work.edits
    )


def _apply(work: _Work, before: dict[str, str]) -> dict[str, str]:
    files = dict(before)
    for path, call, change in work.edits:
        if call.tool == "Write":
            files[path] = str(call.arguments["content"])
            continue
        if change.side("-") in files[path]:
            change.original = files[path]
        files[path] = change.original.replace(change.side("-"), change.side("+"))
    return files


def _message(work: _Work) -> str:
    if not work.commit:
        return work.session.title
    return "\n".join(str(work.commit.arguments["command"]).split("\n")[1:-1])


def _unused(branch: str, commits: Sequence[Commit]) -> str:
    earlier = sum(commit.branch.startswith(branch) for commit in commits)
    return f"{branch}-{earlier + 1}" if earlier else branch
