"""The entries of a transcript: messages, and tool calls with their results."""

import json
from collections.abc import Container
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from sessionette.formatting import one_line
from sessionette.transcript import diffs
from sessionette.transcript.diffs import Diff

# The argument that says most about a call with no command or file, best first.
_TELLING_ARGUMENTS = (
    "description",
    "pattern",
    "query",
    "url",
    "skill",
    "subject",
    "path",
    "prompt",
)
_SUBJECT_LENGTH = 140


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


@dataclass
class StoredCall(StoredEntry):
    """A row of `tool_calls`: a call with its result."""

    tool: str
    category: str
    status: str
    exit_code: int | None
    duration_ms: int | None
    call_id: str | None
    command: str | None
    program: str | None
    file_path: str | None
    files: str | None
    input: str | None
    output: str | None

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {
            "input": self.arguments,
            "files": json.loads(self.files or "{}"),
        }

    @cached_property
    def arguments(self) -> Any:
        return json.loads(self.input or "null")

    @property
    def readable_input(self) -> str:
        """The arguments, each starting a new line, with their text unescaped."""
        if not isinstance(self.arguments, dict):
            return _plain(self.arguments)
        return "\n".join(f"{name}: {_plain(value)}" for name, value in self.arguments.items())

    @cached_property
    def diffs(self) -> list[Diff]:
        return diffs.of_input(self.arguments, self.file_path) if self.file_path else []

    def diffs_of(self, path: str) -> list[Diff]:
        """Return the call's diffs of one file, which a patch may name by a relative path."""
        full = path.replace("\\", "/")
        ends = ((diff, (diff.path or "").replace("\\", "/").lstrip("./")) for diff in self.diffs)
        return [diff for diff, end in ends if full.endswith(end)]

    def keep_diffs_of(self, paths: Container[str]) -> None:
        """Narrow a patch of several files to the diffs of these paths."""
        wanted = [path for path in json.loads(self.files or "{}") if path in paths]
        self.diffs = [diff for path in wanted for diff in self.diffs_of(path)] or self.diffs
        self.file_path = next(iter(wanted), self.file_path)

    @property
    def whole_text(self) -> str:
        return f"{self.readable_input}\n\n{self.output or ''}"

    @property
    def added(self) -> int:
        return sum(diff.added for diff in self.diffs)

    @property
    def removed(self) -> int:
        return sum(diff.removed for diff in self.diffs)

    @property
    def outcome(self) -> str | None:
        """How the call ended, in a word or two, or None if it succeeded."""
        if self.status == "error" and self.exit_code:
            return f"exit {self.exit_code}"
        return {"error": "failed", "denied": "denied", "unknown": "no result"}.get(self.status)

    def subject(self, cwd: str | None) -> str:
        """Say in one line what the call was about: its command, its file or an argument."""
        if self.command:
            return one_line(self.command[: 4 * _SUBJECT_LENGTH], _SUBJECT_LENGTH)
        if self.file_path:
            others = f" and {len(self.diffs) - 1} more" if len(self.diffs) > 1 else ""
            return one_line(relative(self.file_path, cwd)) + others
        named = self.arguments if isinstance(self.arguments, dict) else {"": self.arguments}
        values = [*map(named.get, _TELLING_ARGUMENTS), *named.values()]
        text = next((value for value in values if value and isinstance(value, str)), "")
        return one_line(text[: 4 * _SUBJECT_LENGTH], _SUBJECT_LENGTH)

    def headline(self, cwd: str | None) -> str:
        """Sum up the call in one line, such as `Edit src/a.py +8 -4` or `Bash pytest, exit 1`."""
        line = f"{one_line(self.tool)} {self.subject(cwd)}".rstrip()
        if self.diffs:
            line += f" +{self.added} -{self.removed}"
        return f"{line}, {self.outcome}" if self.outcome else line


def _plain(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2)


def relative(path: str, cwd: str | None) -> str:
    """Return `path` relative to `cwd` if it is inside it, and otherwise unchanged."""
    inside = cwd and path.startswith(cwd) and path[len(cwd) : len(cwd) + 1] in ("/", "\\")
    return path[len(cwd or "") + 1 :] if inside else path
