"""What transcripts show of the text of files, and the forms of it that several agents share."""

import re
from typing import Any, NamedTuple

_CONTENT = re.compile(r"<(content|file)>\n(.*)\n\n(\([^\n]*\))\n</\1>", re.DOTALL)
_PART_ARGUMENTS = ("offset", "limit", "start_line", "end_line", "view_range", "pages")
_CUT = re.compile(r"\[truncated\]|\(line truncated")
_NOTICE = re.compile(
    r"\A\s*(?:IMPORTANT: The file content has been truncated|Showing lines \d|\[File .* unchanged"
    r"|Cannot display content|Binary content|Read image file|\[Line \d+ is )"
    r"|\[(?:Showing lines \d|\d+ more lines in file|image\])[^\n]*\s*\Z"
)


class Excerpt(NamedTuple):
    """Consecutive lines of a file, as a call showed them."""

    text: str
    first_line: int = 1
    reaches_end: bool = True
    has_true_ending: bool = True  # or else a final line feed may have been lost or added

    @property
    def is_whole(self) -> bool:
        return self.first_line == 1 and self.reaches_end


class FileState(NamedTuple):
    """What a transcript says of a file besides its calls' arguments and output.

    With a `call_id` it is of that call's file, just before the call or just after it.
    """

    text: str | None = None
    doubt: str | None = None  # why the file may differ from what the calls made of it
    call_id: str | None = None
    is_after: bool = False
    path: str | None = None  # perhaps relative to the session's folder
    timestamp: str | None = None


def asks_for_part(arguments: Any) -> bool:
    """Tell whether a reading tool was asked for only some lines."""
    return isinstance(arguments, dict) and any(map(arguments.get, _PART_ARGUMENTS))


def numbered(output: str, line: re.Pattern[str]) -> tuple[int, list[str], str]:
    """Return the first number and the text of the opening numbered lines, and what follows."""
    first, texts, rows = 1, list[str](), output.split("\n")
    for row in rows:
        found = line.fullmatch(row)
        if not found or (texts and int(found[1]) != first + len(texts)):
            break
        first = first if texts else int(found[1])
        texts.append(found[2] or "")
    return first, texts, "\n".join(rows[len(texts) :])


def plain(arguments: Any, output: str) -> Excerpt | None:
    """Read the output of a tool that gives a file as it is, with a notice if it gives less."""
    is_partial = asks_for_part(arguments) or _NOTICE.search(output) or _CUT.search(output)
    return None if is_partial else Excerpt(output)


def tagged(output: str) -> Excerpt | None:
    """Read numbered lines in a `<content>` element, whose footer says if the file ends there."""
    found = _CONTENT.search(output)
    if not found or _CUT.search(output):
        return None
    first, lines, rest = numbered(found[2], re.compile(r"(\d{1,9})[:|](?: (.*))?"))
    reaches_end = found[3].startswith("(End of file")
    text = "".join(f"{line}\n" for line in lines)
    return None if rest else Excerpt(text, first, reaches_end, has_true_ending=False)
