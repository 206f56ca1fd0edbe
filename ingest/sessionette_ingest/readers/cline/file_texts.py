"""What the reading tools of Cline and its forks show of a file: numbered lines, as `1 | text`."""

import re
from typing import Any

from sessionette_ingest.readers import file_texts
from sessionette_ingest.readers.file_texts import Excerpt

_LINE = re.compile(r" *(\d{1,9}) \|(?: (.*))?")
_OPENING = re.compile(r"(?:<files>\s*)?<file><path>.*</path>\s*<content[^>]*>\n|File: .*\n")
_CLOSING = re.compile(r"(?:\s*</(?:content|file|files)>)*\s*(?:\(File has \d+ lines total\.\))?")
_PART = re.compile(
    r"line_?ranges?|(?:start|end)_line|'(?:offset|limit|indentation)'", re.IGNORECASE
)
_LONGEST_LINE = 500  # that no version cuts


def of_read(arguments: Any, output: str) -> Excerpt | None:
    """Return the lines of one file, unless a notice or another file comes with them."""
    opening = _OPENING.match(output)
    first, lines, rest = file_texts.numbered(output[opening.end() if opening else 0 :], _LINE)
    if not lines or not _CLOSING.fullmatch(rest) or max(map(len, lines)) >= _LONGEST_LINE:
        return None
    # Some versions number the nothing after a final line feed.
    text = "\n".join(lines).removesuffix("\n") + "\n"
    return Excerpt(text, first, not _PART.search(repr(arguments)), has_true_ending=False)
