"""A stored call, and one change that it made to one file."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Action = Literal["add", "edit", "write", "delete", "move"]
GAP = "@@"


class Call(NamedTuple):
    """The columns of `tool_calls` that tell what a call changed."""

    status: str
    command: str | None
    files: str | None
    input: str | None
    patch: str | None
    output: str | None
    workdir: str | None  # or else its session's folder
    tool: str = ""
    exit_code: int | None = None


# Selects a `Call` from `tool_calls` joined to `sessions`.
CALL_COLUMNS = (
    "status, command, files, input, patch, output, coalesce(workdir, cwd), tool, exit_code"
)


class Edit(NamedTuple):
    """What one call did to one file. A count of None is unknown."""

    path: str
    action: Action
    via: Literal["tool", "shell"] = "tool"
    lines: Sequence[str] = ()  # its diff; each begins with +, -, a space, or @@ for a gap
    lines_added: int | None = None
    lines_removed: int | None = None
    moved_from: str | None = None
    content: str | None = None  # the whole file afterwards, if the call gives it

    def counted(self) -> "Edit":
        """Return it with the counts of its diff, for a diff that shows the whole change."""
        marks = [line[0] for line in self.lines]
        return self._replace(lines_added=marks.count("+"), lines_removed=marks.count("-"))


def lines_of(text: str) -> list[str]:
    """Split a file's text into lines as git does: only at line feeds."""
    lines = text.replace("\r\n", "\n").split("\n")
    return lines[:-1] if lines[-1] == "" else lines
