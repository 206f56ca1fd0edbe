"""The entries of a transcript: messages, and tool calls with their results."""

import json
import re
from collections.abc import Collection
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from sessionette import markdown
from sessionette.formatting import one_line
from sessionette.transcript import arguments, json_replies
from sessionette_ingest import edits
from sessionette_ingest.archive.turn_taking import INTERRUPTION
from sessionette_ingest.edits import Edit
from sessionette_ingest.readers.building import argument

ACCEPTED = "accepted"
_IMAGE_MARK = re.compile(r"(?m)^\[image\]$")
_IMAGE_MARKS_AT_END = re.compile(r"(?:(?:\A|\n)\[image\])+\Z")
_TOOL_USE = re.compile(r"\btools\.\w+\(")  # in a program for Codex's `exec`
_SUBJECT_LENGTH = 140
_VERBS = {"add": "Added", "edit": "Edited", "write": "Wrote", "delete": "Deleted", "move": "Moved"}


@dataclass
class StoredEntry:
    """The fields that messages and tool calls have in common."""

    session_id: str
    seq: int
    kind: str
    timestamp: str | None
    branch: str | None
    undone: bool
    line: int | None

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"undone": bool(self.undone)}


@dataclass
class StoredMessage(StoredEntry):
    """A row of `messages`."""

    role: str
    model: str | None
    text: str

    @property
    def whole_text(self) -> str:
        return self.text

    @cached_property
    def shown_kind(self) -> str:
        """Its kind, or `interruption` for the agent's notice that it was stopped."""
        is_stop = self.kind == "context" and INTERRUPTION.match(self.text)
        return "interruption" if is_stop else self.kind

    @property
    def image_count(self) -> int:
        """How many images came with it. Readers mark each with a line after the text."""
        marks = self.role == "user" and _IMAGE_MARKS_AT_END.search(self.text)
        return marks[0].count("[") if marks else 0

    @property
    def readable_text(self) -> str:
        """Its text, with a review or the news of a subagent put from JSON into words."""
        if self.kind == "context":
            return json_replies.as_notification(self.text) or self.text
        return (self.kind == "reply" and json_replies.as_review(self.text)) or self.text

    @property
    def shown_text(self) -> str:
        """Its text for a page, which shows the images themselves, and JSON as code."""
        text = self.readable_text
        if self.kind == "reply" and json_replies.is_json(text):
            return markdown.block(text, "json")
        return _IMAGE_MARKS_AT_END.sub("", text) if self.image_count else text


@dataclass
class StoredCall(StoredEntry):
    """A row of `tool_calls`: a call with its result."""

    tool: str
    category: str
    status: str
    outcome: str | None
    signature: str | None
    exit_code: int | None
    duration_ms: int | None
    call_id: str | None
    command: str | None
    program: str | None
    file_path: str | None
    files: str | None
    input: str | None
    output: str | None
    patch: str | None
    workdir: str | None  # or else its session's folder

    def as_json(self) -> dict[str, Any]:
        row = super().as_json()
        del row["patch"], row["workdir"]
        return row | {
            "input": self.arguments,
            "files": json.loads(self.files or "{}"),
        }

    @cached_property
    def arguments(self) -> Any:
        return json.loads(self.input or "null")

    @property
    def readable_input(self) -> str:
        """The arguments, each starting a new line, with their text unescaped."""
        return arguments.listed(self.arguments)

    @property
    def shown_input(self) -> str | None:
        """Its command, or else its arguments, unless its diffs say it all. A plan is left out."""
        is_told = self.fate or any(edit.lines for edit in self.diffs)
        if self.command or is_told or not self.arguments:
            return self.command
        if self.plan:
            return arguments.listed({k: v for k, v in self.arguments.items() if k != "plan"})
        return arguments.readable(self.tool, self.arguments)

    @property
    def script(self) -> str | None:
        """The program that it is the first step of, if that has others and is not its input."""
        source = self.arguments if isinstance(self.arguments, str) else ""
        is_hidden = len(_TOOL_USE.findall(source)) > 1 and self.shown_input != source
        return source if is_hidden else None

    @property
    def is_plan(self) -> bool:
        return self.tool.lower().replace("_", "") == "exitplanmode"

    @property
    def plan(self) -> str | None:
        """The plan that it put to the person, in Markdown."""
        return argument(self.arguments, "plan") if self.is_plan else None

    @cached_property
    def verdict(self) -> str | None:
        """What became of a plan, where its status would mislead. `plans.settle` corrects it."""
        was_approved = self.status == "ok" and "approved" in (self.output or "")[:40]
        return ACCEPTED if self.is_plan and was_approved else None

    @property
    def image_count(self) -> int:
        """How many images its result held."""
        return len(_IMAGE_MARK.findall(self.output or ""))

    def hidden_lines(self, sought: str, shown: str) -> list[str]:
        """Return the lines of its arguments that hold a text, unless what is shown holds that."""
        sought = sought.lower()
        lines = [] if sought in shown.lower() else self.readable_input.splitlines()
        return [line for line in lines if sought in line.lower()]

    @property
    def call(self) -> edits.Call:
        return edits.Call(*(getattr(self, name) for name in edits.Call._fields))

    @cached_property
    def changes(self) -> list[Edit]:
        """What the call did to files."""
        return edits.of_call(self.call)

    @cached_property
    def diffs(self) -> list[Edit]:
        """The changes to show: those that it made or, if it failed, those that it attempted."""
        return self.changes or (edits.attempted(self.call) if self.trouble else [])

    @cached_property
    def only_paths(self) -> list[str]:
        """The paths that `keep_diffs_of` has narrowed it to, if that left any diff out."""
        return []

    def keep_diffs_of(self, paths: Collection[str]) -> None:
        """Narrow a call that changed several files to the diffs of these paths."""
        if any(edit.path not in paths for edit in self.diffs):
            self.only_paths = sorted(paths)
        self.diffs = [edit for edit in self.diffs if edit.path in paths]
        self.file_path = self.diffs[0].path if self.diffs else self.file_path

    def caption(self, edit: Edit, cwd: str | None) -> str | None:
        """Return the heading of one of its diffs, or None if the headline says it all."""
        if not self.changes:
            return f"Attempted, but {self.trouble}: {relative(edit.path, cwd)}"
        is_plain = edit.lines and edit.action not in ("delete", "move") and not self.command
        return None if is_plain and len(self.diffs) == 1 else _caption(edit, cwd)

    @property
    def whole_text(self) -> str:
        return f"{self.readable_input}\n\n{self.output or ''}"

    @property
    def counts(self) -> tuple[int, int] | None:
        """The lines added and removed, if any were and all are known."""
        if any(None in (edit.lines_added, edit.lines_removed) for edit in self.diffs):
            return None
        added = sum(edit.lines_added or 0 for edit in self.diffs)
        removed = sum(edit.lines_removed or 0 for edit in self.diffs)
        return (added, removed) if added or removed else None

    @property
    def fate(self) -> str | None:
        """`deleted` or `moved`, if that is what an editing tool did to each of its files."""
        actions = {edit.action for edit in self.diffs if self.changes and not self.command}
        return "deleted" if actions == {"delete"} else "moved" if actions == {"move"} else None

    @property
    def shown_status(self) -> str:
        """Its status, or `error` for a check that failed whatever its exit code."""
        return "error" if self.outcome == "failed" else self.status

    @property
    def trouble(self) -> str | None:
        """How the call ended, in a word or two, or None if it succeeded."""
        if self.verdict:
            return None
        if self.status == "error" and self.exit_code:
            return f"exit {self.exit_code}"
        if self.outcome == "failed":
            return "failed"
        return {"error": "failed", "denied": "denied", "unknown": "no result"}.get(self.status)

    def subject(self, cwd: str | None) -> str:
        """Say in one line what the call was about: its command, its file or an argument."""
        if self.command:
            return one_line(self.command[: 4 * _SUBJECT_LENGTH], _SUBJECT_LENGTH)
        if self.file_path:
            others = f" and {len(self.diffs) - 1} more" if len(self.diffs) > 1 else ""
            return one_line(relative(self.file_path, cwd)) + others
        text = arguments.subject(self.tool, self.arguments)
        return one_line(text[: 4 * _SUBJECT_LENGTH], _SUBJECT_LENGTH)

    def headline(self, cwd: str | None) -> str:
        """Sum up the call in one line, such as `Edit src/a.py +8 -4` or `Bash pytest, exit 1`."""
        line = f"{one_line(self.tool)} {self.subject(cwd)}".rstrip()
        size = "+{} -{}".format(*self.counts) if self.counts else None
        line = " ".join(filter(None, [line, self.fate, size]))
        return ", ".join(filter(None, [line, self.verdict or self.trouble]))


def _caption(edit: Edit, cwd: str | None) -> str:
    """Say what became of a file, such as `Deleted src/a.py`."""
    path = relative(edit.path, cwd)
    if edit.moved_from:
        return f"Moved {relative(edit.moved_from, cwd)} to {path}"
    unseen = edit.action in ("edit", "write") and not edit.lines and edit.lines_added is None
    note = " (the lines are not recorded)" if unseen else ""
    return f"{_VERBS[edit.action]} {path}{note}"


def relative(path: str, cwd: str | None) -> str:
    """Return `path` relative to `cwd` if it is inside it, and otherwise unchanged."""
    inside = cwd and path.startswith(cwd) and path[len(cwd) : len(cwd) + 1] in ("/", "\\")
    return path[len(cwd or "") + 1 :] if inside else path
