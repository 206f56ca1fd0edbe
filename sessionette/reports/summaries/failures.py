"""Finds the commands that failed, and what was edited before they passed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from sessionette.transcript.entries import StoredCall

# For these a non-zero exit is an answer, not trouble.
LOOKING_AROUND = frozenset(
    """ls cat grep rg find head tail sed nl wc which test [ diff pwd echo tree awk sleep cd exit
    mkdir true""".split()
)
# Everyone knows these, so they teach a newcomer nothing.
COMMONPLACE = LOOKING_AROUND | {"git", "cp", "mv", "rm", "touch", "chmod"}
_ASKS_ABOUT_ITSELF = re.compile(r"\s--(?:version|help)\s*$")
# From the most to the least telling kind of line.
_ERROR_LINES = tuple(
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^.*(?:\w(?:Error|Exception)\)?:|^E {3}).*",
        r"(?i)^.*\b(?:error|fatal|panic)(?:\[.*?\]| TS\d+)?: .*",
        r"(?i)^.*(?:\berror\b|\bFAILED\b|not found|No such|denied|\bfailures?\b|\bcannot\b).*",
        r"^(?!Exit code|Chunk ID|Wall time|Output:).*\w.*",
    )
)


@dataclass
class Attempt:
    """A new run of a failing program, and the edits that came before it."""

    edits: list[StoredCall]
    run: StoredCall
    commands: list[StoredCall]  # of other programs, since the last attempt


@dataclass
class Trouble:
    """A program's failure, and what was done about it until the program passed."""

    program: str
    failure: StoredCall
    attempts: list[Attempt] = field(default_factory=list)
    looked_at: list[StoredCall] = field(default_factory=list)
    untried_edits: list[StoredCall] = field(default_factory=list)
    untried_commands: list[StoredCall] = field(default_factory=list)

    @property
    def fix(self) -> Attempt | None:
        """The attempt that passed, if one did."""
        return self.attempts[-1] if self.attempts and _passed(self.attempts[-1].run) else None

    @property
    def last_run(self) -> StoredCall:
        return self.attempts[-1].run if self.attempts else self.failure

    @property
    def dead_ends(self) -> list[Attempt]:
        """The attempts that edited files and still failed."""
        return [attempt for attempt in self.attempts if attempt.edits and attempt is not self.fix]

    @property
    def weight(self) -> tuple[bool, int]:
        """A sort key for how much work it took: whether files were edited, then the attempts."""
        return any(attempt.edits for attempt in self.attempts), len(self.attempts)


def find(calls: Iterable[StoredCall]) -> list[Trouble]:
    """Return the troubles in these calls. Each lasts from a program's failure until it passes."""
    troubles: list[Trouble] = []
    ongoing: dict[str, Trouble] = {}
    for call in calls:
        for trouble in ongoing.values():
            if call.category == "edit" and call.status == "ok":
                trouble.untried_edits.append(call)
            elif call.category == "read":
                trouble.looked_at.append(call)
        program = call.program
        if not program or program in LOOKING_AROUND or call.status not in ("ok", "error"):
            continue
        if _ASKS_ABOUT_ITSELF.search(call.command or ""):
            continue
        if program in ongoing:
            trouble = ongoing.pop(program) if _passed(call) else ongoing[program]
            trouble.attempts.append(Attempt(trouble.untried_edits, call, trouble.untried_commands))
            trouble.untried_edits, trouble.untried_commands = [], []
        elif call.status == "error":
            troubles.append(ongoing.setdefault(program, Trouble(program, call)))
        else:
            for trouble in ongoing.values():
                trouble.untried_commands.append(call)
    return troubles


def _passed(run: StoredCall) -> bool:
    """Tell whether a run succeeded.

    A pipe hides the exit code, so a piped command's output must also be free of errors.
    """
    is_piped = "|" in (run.command or "")
    return run.status == "ok" and not (is_piped and _first_line(run, _ERROR_LINES[:2]))


def error_line(call: StoredCall) -> str:
    """Return the line of a call's output that best says what went wrong."""
    return _first_line(call, _ERROR_LINES)


def _first_line(call: StoredCall, patterns: Iterable[re.Pattern[str]]) -> str:
    tail = "\n".join(line[:400] for line in (call.output or "")[-20_000:].splitlines())
    match = next(filter(None, (pattern.search(tail) for pattern in patterns)), None)
    return match[0].strip(" =-_\t") if match else ""
