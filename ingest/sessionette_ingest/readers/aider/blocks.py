"""Splits the log into runs, and each run into what was typed, what Aider said and the replies.

Typed lines begin `#### ` and Aider's own `> `. The model's Markdown can begin so too, but Aider
ends its lines with two spaces, and leaves a blank line after a reply.
"""

import re
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from sessionette_ingest.readers.aider import RUN_HEADING
from sessionette_ingest.readers.base import ReadLog

Voice = Literal["typed", "notice", "reply"]

_HEADING = re.compile(rf"{RUN_HEADING}(\d{{4}}-\d\d-\d\d \d\d:\d\d:\d\d)\s*$")
_TYPED = re.compile(r"####(?: |$)")
_NOTICE = re.compile(r">(?: |$)")
_USAGE = re.compile(r"> (?:Tokens: \S+ sent|\d+ prompt tokens)")
_AFTER_REPLY = re.compile(rf"{_USAGE.pattern}|> (?:Applied edit to |litellm\.|\^C )")
_MISMATCH = re.compile(r"> # \d+ SEARCH/REPLACE blocks? failed")
_MISMATCH_END = "The SEARCH section must exactly match"
_MISMATCH_POSTSCRIPT = re.compile(r"# The other \d+ SEARCH/REPLACE")
_MARK = "  "
_MOST_LINES_IN_A_REPLY = 3000


@dataclass
class Block:
    """One prompt, notice or reply."""

    voice: Voice
    line: int
    lines: list[str]

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip("\n").rstrip()


@dataclass
class Run:
    """One start of Aider. `started` is in local time."""

    started: str
    blocks: list[Block] = field(default_factory=list)


def runs_in(text: str, log: ReadLog) -> list[Run]:
    """Return the runs in a log's text."""
    lines = text.split("\n")
    # An editor or a commit hook may have trimmed every line.
    is_marked = any(line.endswith(_MARK) and line.startswith((">", "####")) for line in lines)
    if is_marked and lines[-1].startswith((">", "#")) and not lines[-1].endswith(_MARK):
        lines.pop()  # half written
    starts = [n for n, line in enumerate(lines) if _HEADING.match(line)]
    if any(map(str.strip, lines[: starts[0] if starts else None])):
        log.bad_line(1, "text before the first run's heading")
    return [
        Run(
            lines[start].removeprefix(RUN_HEADING).strip(),
            _Splitter(lines[start + 1 : end], is_marked).blocks(first_line=start + 2),
        )
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=False)
    ]


class _Splitter:
    def __init__(self, lines: list[str], is_marked: bool) -> None:
        self._lines = lines
        self._is_marked = is_marked

    def blocks(self, first_line: int) -> list[Block]:
        blocks: list[Block] = []
        start = 0
        while start < len(self._lines):
            if not self._lines[start].strip():
                start += 1
                continue
            block = self._block_at(start)
            block.line += first_line
            blocks.append(block)
            start += len(block.lines)
        return blocks

    def _block_at(self, start: int) -> Block:
        lines = self._lines
        later = range(start + 1, len(lines))
        if self._is(_TYPED, start):
            end = next((n for n in later if not self._is(_TYPED, n)), len(lines))
            return Block("typed", start, [line[5:].rstrip() for line in lines[start:end]])
        follows_text = start > 0 and bool(lines[start - 1].strip())
        opens_notice = _NOTICE.match(lines[start]) and (follows_text or _USAGE.match(lines[start]))
        if opens_notice or self._is(_NOTICE, start):
            own = [lines[start][2:], *lines[start + 1 : self._end_of_notice(start)]]
            return Block("notice", start, [line.rstrip() for line in own])
        return Block("reply", start, lines[start : next(filter(self._ends_reply, later), None)])

    def _is(self, prefix: re.Pattern[str], number: int) -> bool:
        line = self._lines[number]
        return bool(prefix.match(line)) and (line.endswith(_MARK) or not self._is_marked)

    def _end_of_notice(self, start: int) -> int:
        """Of a notice of several lines, only the first has the prefix and the last the mark."""
        lines, last = self._lines, start
        rest = range(start, len(lines))
        if _MISMATCH.match(lines[start]):
            last = next((n for n in rest if lines[n].startswith(_MISMATCH_END)), len(lines) - 1)
            if _MISMATCH_POSTSCRIPT.match("".join(lines[last + 1 : last + 3])):
                last += 2
        elif self._is_marked:
            last = next((n for n in rest if lines[n].endswith(_MARK)), len(lines) - 1)
        for number in range(last + 1, len(lines)):
            line = lines[number]
            if not line.strip() or _NOTICE.match(line) or self._is(_TYPED, number):
                return number
        return len(lines)

    def _ends_reply(self, number: int) -> bool:
        lines = self._lines
        if self._is_marked and _USAGE.match(lines[number]) and lines[number].endswith(_MARK):
            return True
        if lines[number - 1].strip():
            return False
        if _AFTER_REPLY.match(lines[number]) or self._starts_prompt(number):
            return True
        return self._is(_NOTICE, number) and not self._usage_follows(number)

    def _starts_prompt(self, number: int) -> bool:
        """Tell a prompt straight after a reply, by its second blank line, from a heading."""
        return self._is(_TYPED, number) and not "".join(self._lines[number - 2 : number]).strip()

    def _usage_follows(self, number: int) -> bool:
        """Tell whether the report of tokens, which comes straight after a reply, is yet to come."""
        for later in islice(range(number, len(self._lines)), _MOST_LINES_IN_A_REPLY):
            if _USAGE.match(self._lines[later]):
                return True
            is_after_notice = _NOTICE.match(self._lines[later - 2])
            if self._starts_prompt(later) or (self._is(_TYPED, later) and is_after_notice):
                break
        return False
