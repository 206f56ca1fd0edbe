"""What git is told in a command, and what it says in return."""

import re
from collections.abc import Callable

from sessionette_ingest.markers import MARKER
from sessionette_ingest.shell import UNKNOWN, Step, is_known, split_options

COMMITTING = re.compile(r"\bgit\b.*\b(?:commit|cherry-pick|revert|merge|rebase)\b", re.DOTALL)
# Its groups are the hash and the subject.
SUMMARY = re.compile(
    rf"(?m)(?:^|stdout: )\[(?:{MARKER}|[^\]\n]){{1,200}} ([0-9a-f]{{7,40}})\] ([^\r\n]*)"
)
# The same, from an agent's own tool for committing.
ANNOUNCEMENT = re.compile(r"\ACommit ([0-9a-f]{7,40}) ([^\r\n]*)")
REFUSAL = re.compile(
    r"(?mi)^(?:nothing (?:added )?to commit|no changes added to commit|Aborting commit"
    r"|Author identity unknown|error: (?:gpg failed|pathspec|Committing is not)"
    r"|fatal: (?:Unable to create|failed to write commit|not a git repo|could not read log)"
    r"|.*\b(?:pre-commit|commit-msg)\b.*\b(?:failed|exited with)|- hook id: "
    r"|fatal: cannot lock|Automatic merge failed)"
)
PUSHED = re.compile(r"(?m)^ [ +] ?[0-9a-f]{7,40}\.{2,3}([0-9a-f]{7,40}) +\S+ -> ")
PUSH_FAILED = re.compile(r"(?m)^(?:error: failed to push|fatal: (?:unable to access|.*upstream))")
BARE_HASH = re.compile(r"(?m)^([0-9a-f]{7,40})\r?$")

_COMMITTERS = ("git commit", "git merge", "git cherry-pick", "git revert", "git rebase")
_VALUED = (
    *("-m", "--message", "-F", "--file", "-C", "-c", "-t", "-X", "--author", "--date"),
    *("--trailer", "--fixup", "--squash", "--reuse-message", "--cleanup"),
)
_NOT_COMMITTING = {"--dry-run", "--abort", "--quit", "--no-commit", "--ff-only", "--help", "-h"}


def commits(step: Step) -> bool:
    """Tell whether a step is of a kind that makes commits."""
    return step.program in _COMMITTERS and not _NOT_COMMITTING & options_of(step)


def options_of(step: Step) -> set[str]:
    """Return the names of a git step's options."""
    return {name for name, _ in split_options(step.arguments, _VALUED, ("-S", "-u"))[0]}


def subject_of(step: Step, read: Callable[[str], str]) -> str | None:
    """Return the subject that a step gives its commit. `read` returns the text of a file."""
    if step.program not in ("git commit", "git merge") or {"--fixup", "--squash"} & options_of(
        step
    ):
        return None
    paragraphs = [
        value if name in ("-m", "--message") else step.stdin if value == "-" else read(value)
        for name, value in split_options(step.arguments, _VALUED, ("-S", "-u"))[0]
        if name in ("-m", "--message", "-F", "--file")
    ]
    lines = "\n".join(line.rstrip() for line in ("\n\n".join(paragraphs) or UNKNOWN).split("\n"))
    subject = lines.lstrip("\n").partition("\n\n")[0].strip("\n").replace("\n", " ")
    return subject if subject and is_known(subject) else None


def logged(subject: str, output: str) -> list[str]:
    """List the hashes that a log gives for a subject, in its one-line or its full form."""
    if subject not in output:
        return []
    title = rf"{re.escape(subject)}\r?$"
    short = rf"^[*|\\/ ]*([0-9a-f]{{7,40}})[ \t]+(?:\([^\n]*?\) )?{title}"
    full = rf"^commit ([0-9a-f]{{7,40}})\b.*\n(?:\w+: .*\n)+\s*\n {{4}}{title}"
    return [first or second for first, second in re.findall(rf"(?m){short}|{full}", output)]
