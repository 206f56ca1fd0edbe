"""Decides whether a call's checks passed, and whether the call failed at all."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sessionette_ingest.checks import signatures
from sessionette_ingest.checks.commands import Check, may_check, read
from sessionette_ingest.checks.output import Output
from sessionette_ingest.checks.tools import SCRIPT, TOOLS, Tool
from sessionette_ingest.shell import Step

STILL_RUNNING = re.compile(r"(?:running with session ID|background with ID:) (\w+)")
_LATER_EXIT = re.compile(r"<exit_code>(\d{1,3})</exit_code>")
_NEVER_ENDED = re.compile(
    r"<tool_use_error>|exec.command (?:failed|rejected)|failed in sandbox|aborted by|PreToolUse:"
    r"|(?:.*\n)?(?:\[Request interrupted|Command (?:timed out|was aborted|aborted))"
)
_KILLED = (124, 130, 137, 143, -1)
_CUT_SHORT = re.compile(r"<persisted-output>|truncated\b")
_COULD_NOT_START = r".*(?:command not found|: not found$|: No module named \S+$)"
_TROUBLE = re.compile(r"(?i)error|fail|fatal|panic|cannot|not found|no such|denied|not permitted")
_PREPARING = frozenset("cd pushd export source . set echo printf sleep mkdir true".split())
# These exit with 1 to answer "no".
_ASKING = frozenset(
    [
        *"grep egrep fgrep rg ag diff cmp test [ which command type pgrep pkill lsof".split(),
        *(f"git {name}" for name in "grep diff check-ignore merge-base config".split()),
    ]
)
_CANCELLED = re.compile(r"<tool_use_error>(?:Sibling tool call errored|Cancelled: parallel)")
_COMPLAINT = (
    r"[\w/()-]+:(?:\d+:)? .*(?i:no such|not found|no matches|denied|unrecognized|invalid)"
    r"|(?:fatal|error|usage): |.*regex parse error"
)


class Call(NamedTuple):
    """What is judged of a stored call."""

    status: str
    exit_code: int | None
    command: str | None
    output: str | None
    later_outputs: Sequence[str] = ()  # of the calls that polled it while it ran


class Verdict(NamedTuple):
    """The `outcome` and `signature` of a call. It has a signature exactly when it failed."""

    outcome: str | None = None
    signature: str | None = None


def running_handle(command: str | None, output: str | None) -> str | None:
    """Return the id by which later calls ask for more, if the command was left running."""
    running = STILL_RUNNING.search(output or "", 0, len(command) + 400) if command else None
    return running[1] if running else None


def judge(call: Call) -> Verdict:
    """Judge a call by its command, its status and its output."""
    is_error = call.status == "error"
    if call.status == "denied" or _CANCELLED.match(call.output or ""):
        return Verdict()
    command = call.command or ""
    steps, checks = read(command) if command and (is_error or may_check(command)) else ([], [])
    if checks and (ending := _LATER_EXIT.search("".join(call.later_outputs))):
        is_error = ending[1] != "0"
        call = call._replace(status="error" if is_error else "ok", exit_code=int(ending[1]))
    if checks and not is_error and all(_is_proven(call, check) for check in checks):
        return Verdict("passed")
    if not (checks or is_error):
        return Verdict()
    output = Output(call.output or "", *call.later_outputs)
    if checks and (failure := _first_failure(call, checks, output)) is not None:
        return Verdict("failed", signatures.of_run(output, failure) or signatures.UNEXPLAINED)
    outcome = _outcome(call, steps, checks, output) if checks else None
    if outcome != "failed" and not is_error:
        return Verdict(outcome)
    if outcome != "failed" and _answered_no(call, steps, output):
        return Verdict(outcome)
    cause = signatures.of_output(output, is_command=bool(call.command))
    return Verdict(outcome, cause or signatures.UNEXPLAINED)


def _first_failure(call: Call, checks: list[Check], output: Output) -> int | None:
    """Return the index of the first line which shows that a check failed."""
    doubtful = [check for check in checks if not _is_proven(call, check)]
    patterns = {tool.failed for check in doubtful for tool in _possible_tools(check)}
    found = [index for pattern in patterns if (index := output.find(pattern)) is not None]
    for check in doubtful:
        if not found and (index := output.find(_COULD_NOT_START)) is not None:
            found += [index] if check.words[0] in output.lines[index] else []
    return min(found, default=None)


def _outcome(call: Call, steps: list[Step], checks: list[Check], output: Output) -> str | None:
    """Judge checks whose output shows no failure."""
    if call.exit_code in _KILLED or _NEVER_ENDED.match(call.output or ""):
        return None
    if call.status == "error":
        suspects = {s for s in steps if s.is_decisive and s.program not in _PREPARING}
        if suspects and suspects <= {check.step for check in checks}:
            return None if output.has(r".*\bcd:") else "failed"
    return "passed" if all(_passed(call, check, output) for check in checks) else None


def _passed(call: Call, check: Check, output: Output) -> bool:
    if _is_proven(call, check):
        return True
    tool, lines = check.tool, len(output.lines)
    is_running = call.exit_code is None and STILL_RUNNING.search(call.output or "")
    has_ended = call.status != "unknown" and not is_running
    if tool.sums_up and output.has(tool.passed):
        return True
    if not has_ended or "<persisted-output>" in output.text:
        return False
    if check.shows_end(lines) and any(output.has(t.passed) for t in _possible_tools(check)):
        return True
    if call.status != "ok" or check.step.is_conditional:
        return False
    if check.step.is_decisive:  # the agent reports success, though no exit code
        return True
    if tool is SCRIPT and not output.text.strip():  # a runner always prints, so this was lost
        return False
    is_whole = check.shows_all(lines) and not _CUT_SHORT.search(output.text)
    return tool.is_quiet and is_whole and not _TROUBLE.search(output.text)


def _is_proven(call: Call, check: Check) -> bool:
    """Tell whether the exit code is the check's own, and says that it passed."""
    step = check.step
    return (
        call.status == "ok" and call.exit_code == 0 and step.is_decisive and not step.is_conditional
    )


def _possible_tools(check: Check) -> Sequence[Tool]:
    return (SCRIPT, *TOOLS) if check.tool is SCRIPT else (check.tool,)


def _answered_no(call: Call, steps: list[Step], output: Output) -> bool:
    """Tell whether the exit code only says that a search or a comparison found nothing."""
    asking = [step for step in steps if step.is_decisive and step.program in _ASKING]
    if call.exit_code not in (1, None) or not asking:
        return False
    return not (output.has(_COMPLAINT) or _NEVER_ENDED.match(call.output or ""))
