"""Makes calls of the edits, commits and commands that Aider's notices tell of after a reply."""

import re
import shlex
from collections.abc import Sequence

from sessionette_ingest import patches, paths, unified
from sessionette_ingest.readers.aider import proposals
from sessionette_ingest.readers.aider.proposals import Proposal
from sessionette_ingest.records import FileAction, Status, ToolCall

_APPLIED = "Applied edit to "
_SKIPPED = "Skipping edits to "
_COMMIT = re.compile(r"Commit [0-9a-f]{7,40} (.+)", re.DOTALL)
_ASKS_TO_RUN = re.compile(r"Run shell commands?\? .*: (\w*)$")
_CREATES = re.compile(r"Create new file\? .*: [ya]$")
_MISMATCH = re.compile(r"# \d+ SEARCH/REPLACE blocks? failed")
_MISMATCHED_FILE = re.compile(r"(?m)^## SearchReplaceNoExactMatch: .* lines in (.+)$")


class Actions:
    """What came of one reply. `notices` are all those up to the next reply or prompt."""

    def __init__(self, reply: str, notices: Sequence[str], cwd: str | None) -> None:
        self._reply = reply
        self._cwd = cwd
        self._proposals = proposals.in_reply(reply)
        self._edited = [
            text.removeprefix(_APPLIED) for text in notices if text.startswith(_APPLIED)
        ]
        self._created: set[str] = set()
        self._may_run = False
        self._previous = ""

    def calls(self, notice: str) -> list[ToolCall]:
        """Return the calls that the next notice tells of, still without their keys."""
        subject, self._previous = self._previous, notice or self._previous
        if _CREATES.match(notice):
            self._created.add(subject)
        elif notice.startswith((_APPLIED, _SKIPPED)):
            path = notice.removeprefix(_APPLIED).removeprefix(_SKIPPED)
            own = proposals.for_file(self._proposals, path, {*self._edited, path})
            return [self._edit(path, own, notice, "ok" if path in self._edited else "denied")]
        elif _MISMATCH.match(notice):
            return self._partly_applied(notice)
        elif commit := _COMMIT.match(notice):
            command = shlex.join(["git", "commit", "-m", commit[1]])
            return [ToolCall(key="", tool="commit", command=command, output=notice, status="ok")]
        elif asked := _ASKS_TO_RUN.match(notice):
            self._may_run = asked[1] in ("y", "a")
            return [] if self._may_run else [_shell(subject, "denied")]
        elif self._may_run and notice.startswith("Running "):
            return [_shell(notice.removeprefix("Running "), "unknown")]
        return []

    def _partly_applied(self, notice: str) -> list[ToolCall]:
        """When some blocks do not match, Aider quotes them and applies the rest without a word."""
        quoted = [_sides(each) for each in proposals.replacements(notice)]
        failed = [each for each in self._proposals if _sides(each) in quoted]
        calls = [
            self._edit(path, proposals.for_file(failed, path, [path]), notice, "error")
            for path in dict.fromkeys(_MISMATCHED_FILE.findall(notice))
        ]
        rest = [each for each in self._proposals if each not in failed]
        said = re.search(r"(?m)^# (The other (\d+) SEARCH/REPLACE .*)", notice)
        if said and int(said[2]) == len(rest):
            for path in dict.fromkeys(each.name for each in rest if each.name):
                calls.append(self._edit(path, [e for e in rest if e.name == path], said[1], "ok"))
        return calls

    def _edit(self, path: str, own: list[Proposal], notice: str, status: Status) -> ToolCall:
        call = ToolCall(key="", tool="edit", category="edit", output=notice, status=status)
        full_path = paths.resolve(path, self._cwd)
        action: FileAction = "add" if path in self._created else "edit"
        if patched := patches.files(self._reply, self._cwd).get(full_path):
            call.input, action = next(patches.find(self._reply), None), patched
        elif own and (own[0].old is None or (action == "add" and len(own) == 1)):
            call.tool, call.input = "write", {"path": path, "content": own[0].new}
            action = "add" if action == "add" else "write"
        else:
            call.input = {"path": path}
            if own:
                call.input["edits"] = [{"old_string": e.old, "new_string": e.new} for e in own]
            if own and status == "ok" and action == "edit":
                hunks = "".join(unified.of_excerpts(each.old or "", each.new) for each in own)
                call.patch = {full_path: hunks}
        call.files = {full_path: action}
        return call


def _sides(proposal: Proposal) -> list[list[str]]:
    return [(text or "").split() for text in (proposal.old, proposal.new)]


def _shell(command: str, status: Status) -> ToolCall:
    """Return the call for a command. The log has neither its output nor its exit code."""
    call = ToolCall(key="", tool="shell", category="shell", command=command, status=status)
    call.input = {"command": command}
    return call
