"""A command's output as plain lines, without what agents and task runners add to it."""

import re
from functools import cache

_HEADER = re.compile(r"(?s)\A(?:Command|Chunk ID|Exit code|Wall time):.*?\nOutput:\n")
_COLOUR = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")
# As turbo, pnpm and mise label each task's lines.
_TASK = (
    r"(?!zsh:)[@\w/-]+:[a-z][\w:-]*:(?= |$)|@?[\w-]+/[\w/-]+ [a-z][\w:-]*:(?= )"
    r"|\[[a-z][\w:-]*\](?= )"
)
_LABEL = re.compile(rf"(?!\[(?:error|success)\])(?:{_TASK})")
_LONGEST_LINE = 400


class Output:
    """The lines of an output, each with the task that printed it, or ''."""

    def __init__(self, *parts: str) -> None:
        text = "\n".join(_HEADER.sub("", part).rstrip() for part in parts)
        self.tasks: list[str] = []
        self.lines: list[str] = []
        for line in _COLOUR.sub("", text).splitlines():
            task = label[0] if (label := _LABEL.match(line)) else ""
            self.tasks.append(task)
            self.lines.append(line[len(task) : _LONGEST_LINE].strip())
        self.text = "\n" + "\n".join(self.lines)

    def find(self, pattern: str) -> int | None:
        """Return the index of the first line that begins with a pattern."""
        match = _at_line_start(pattern).search(self.text) if pattern else None
        return self.text.count("\n", 0, match.start()) if match else None

    def has(self, pattern: str) -> bool:
        """Tell whether a line begins with a pattern."""
        return self.find(pattern) is not None


@cache
def _at_line_start(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?m)\n(?:{pattern})")  # a leading newline is found far sooner than `^`
