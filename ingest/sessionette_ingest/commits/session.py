"""Follows a session's git commands in order, since a later one may tell an earlier one's hash."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from sessionette_ingest import shell
from sessionette_ingest.commits import git_text
from sessionette_ingest.edits import Call
from sessionette_ingest.shell import Outcome, Step

# After these, a subject may belong to another hash.
_REWRITING = ("git rebase", "git pull", "git reset", "git cherry-pick", "git filter-repo", "git am")
_MOVING_HEAD = ("git checkout", "git switch", "git merge", "git revert", "git commit", "gh")
_MOST_ENTRIES_BETWEEN = 4  # any longer, and somebody else may have moved HEAD
_IN_BACKGROUND = re.compile(r"running (?:with session ID|in background with ID:) ([\w-]+)")

# A growing session's commands are followed again after every change to it.
_steps_of = lru_cache(maxsize=512)(shell.steps_of)


class Run(NamedTuple):
    """A call whose command mentions git. Its times are in milliseconds."""

    seq: int
    started: float | None
    duration: int | None
    call: Call


@dataclass(eq=False)
class Made:
    """A commit, and the call that made it."""

    run: Run
    folder: str
    subject: str | None
    hash: str | None = None
    is_sure: bool = True  # or else it counts only once a log has shown it


def made_by(
    runs: Iterable[Run], written: Callable[[int, str], str], polled: Callable[[int, str], str]
) -> list[Made]:
    """List the commits of a session's runs.

    Given a run's `seq`, `written` returns the text of a file before it, and `polled` the later
    output of a process that it left running.
    """
    history = _History(written)
    for run in runs:
        command = run.call.command or ""
        if run.call.status != "denied" and (history.waiting or git_text.COMMITTING.search(command)):
            output = run.call.output or ""
            if process := _IN_BACKGROUND.search(output):
                output += "\n" + polled(run.seq, process[1])
            history.follow(run, output)
    return [made for made in history.made if made.hash or (made.is_sure and made.subject)]


class _History:
    def __init__(self, written: Callable[[int, str], str]) -> None:
        self.made: list[Made] = []
        self.waiting: list[Made] = []  # for their hashes
        self._head: Made | None = None
        self._written = written

    def follow(self, run: Run, output: str) -> None:
        call = run.call
        steps = _steps_of(call.command or "", call.tool, call.input, call.workdir)
        outcome = Outcome(steps, call.status, call.exit_code, output)
        summary = git_text.ANNOUNCEMENT if call.tool == "commit" else git_text.SUMMARY
        summaries = summary.findall(outcome.output)
        if not steps and git_text.COMMITTING.search(call.command or ""):  # PowerShell, say
            self.made += (Made(run, "", subject, commit) for commit, subject in summaries)
            self.waiting, self._head = [], None
        subjects = {
            step: git_text.subject_of(step, partial(self._read, run, steps[: index + 1]))
            for index, step in enumerate(steps)
            if git_text.commits(step)
        }
        announced = _announced(subjects, summaries)
        for step in steps:
            if step.program in _REWRITING or "--amend" in step.arguments:
                self.waiting, self._head = [], None
            elif step.program in _MOVING_HEAD:
                self._head = None
            if announced.get(step):
                for commit, subject in announced[step]:
                    self._add(Made(run, step.folder, subject or None, commit))
            elif step in subjects:
                is_sure = _verdict(step, steps, outcome, call)
                if is_sure is not None:
                    self._add(Made(run, step.folder, subjects[step], is_sure=is_sure))
            elif self.waiting:
                self._learn(run, step, steps, outcome)

    def _add(self, made: Made) -> None:
        self.made.append(made)
        self.waiting = [other for other in self.waiting if other.subject != made.subject]
        if not made.hash:
            self.waiting.append(made)
        self._head = made

    def _read(self, run: Run, steps: list[Step], name: str) -> str:
        """Return the text of a file as the last of these steps found it."""
        path = steps[-1].path(name)
        for step in reversed(steps):
            for target in step.redirections:
                if target.path == path and shell.is_known(path):
                    return shell.UNKNOWN if target.appends else target.text
        return self._written(run.seq, path) if shell.is_known(path) else shell.UNKNOWN

    def _learn(self, run: Run, step: Step, steps: list[Step], outcome: Outcome) -> None:
        """Take the hashes that a step printed for commits which have none."""
        if step.program in ("git log", "git show"):
            for made in self.waiting:
                if made.subject:
                    self._name(made, git_text.logged(made.subject, outcome.output))
        head = self._head
        if head and head.is_sure and head.folder == step.folder and _follows(run, head.run):
            self._name(head, _head_in(step, steps, outcome.output, run is head.run))
        self.waiting = [made for made in self.waiting if not made.hash]

    def _name(self, made: Made, hashes: list[str]) -> None:
        taken = {other.hash[:7] for other in self.made if other.hash} if hashes else set()
        fresh = [commit for commit in hashes if commit[:7] not in taken]
        if not made.hash and len({commit[:7] for commit in fresh}) == 1:
            made.hash = max(fresh, key=len)


def _announced(
    subjects: dict[Step, str | None], summaries: list[tuple[str, str]]
) -> dict[Step, list[tuple[str, str]]]:
    """Give each of git's `[branch hash] subject` lines to the step that printed it."""
    found: dict[Step, list[tuple[str, str]]] = {}
    left = list(dict.fromkeys(summaries))
    loud = [step for step in subjects if not {"-q", "--quiet"} & git_text.options_of(step)]
    for step in loud:
        if own := next((line for line in left if line[1].strip() == subjects[step]), None):
            found[step] = [own]
            left.remove(own)
    # A hook may have changed a message, and one step may make many commits.
    others = [step for step in loud if step not in found]
    for step in others:
        count = len(left) if step is others[-1] and not subjects[step] else 1
        found[step], left = left[:count], left[count:]
    return found


def _verdict(step: Step, steps: list[Step], outcome: Outcome, call: Call) -> bool | None:
    """Judge a step that announced no commit: True if it made one, False if it may have."""
    options = git_text.options_of(step)
    is_quiet = bool({"-q", "--quiet"} & options)
    if step.program == "git merge":
        if "Merge made by" in outcome.output:
            return True
        if not is_quiet or "--squash" in options:
            return None
        return "--no-ff" in options and step.is_decisive and outcome.succeeded(step)
    if step.program != "git commit":
        return None
    if step.is_decisive and call.exit_code == 0 and outcome.succeeded(step):
        return True
    # `git status` says "nothing to commit" after a commit too.
    refusals = git_text.REFUSAL.findall(outcome.output)
    shows_status = any(other.program == "git status" for other in steps)
    if shows_status and refusals and all("to commit" in refusal for refusal in refusals):
        return False
    if refusals or (call.status == "error" and not (call.exit_code and is_quiet)):
        return None
    if call.status == "error":
        pushes = (other.program == "git push" and other.after is step for other in steps)
        return any(pushes) and bool(git_text.PUSH_FAILED.search(outcome.output))
    return outcome.succeeded(step)


def _follows(later: Run, earlier: Run) -> bool:
    """Tell whether a run is the same as another or came just after it, and not beside it."""
    if later is earlier:
        return True
    if later.started is None or earlier.started is None or not earlier.duration:
        return False
    is_soon = later.seq - earlier.seq <= _MOST_ENTRIES_BETWEEN
    return is_soon and later.started >= earlier.started + earlier.duration


def _head_in(step: Step, steps: list[Step], output: str, is_same_run: bool) -> list[str]:
    """List what a step printed as the hash of HEAD, unless another may have printed it."""
    if sum(other.program == step.program for other in steps) > 1:
        return []
    operands = shell.split_options(step.arguments)[1]
    if step.program == "git rev-parse" and operands == ["HEAD"]:
        return git_text.BARE_HASH.findall(output)
    is_of_head = operands[1:] in ([], ["HEAD"]) or (is_same_run and ":" not in operands[-1])
    if step.program == "git push" and is_of_head:
        return git_text.PUSHED.findall(output)
    return []
