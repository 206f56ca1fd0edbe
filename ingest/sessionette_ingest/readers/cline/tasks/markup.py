"""Calls that a model writes as XML in its reply, and the text in which their results come back.

It only looks like XML: nothing in a value is escaped.
"""

import re
from collections.abc import Collection, Iterator

_OPENING_TAG = re.compile(r"<([a-z_]+)>")
# These hold a file's text, which may well contain their own closing tag.
_FREE_TEXT = ("content", "diff", "args", "input", "code_edit")
_HEADING = r"\[(\w+)(?: (?:for|in|to) (?:(?!\n\[\w+ for |\] Result:).)*| completed)?\] Result:"
_SECTION = re.compile(
    rf"^(?:{_HEADING}|(?=(?:Skipping tool|Tool) \[(\w+)[ \]])|(?=<environment_details>$)"
    r"|(?=\[TASK RESUMPTION\]|\[ERROR\] You did not|# TODO LIST |# task_progress))",
    re.MULTILINE | re.DOTALL,
)


def pieces(text: str, tools: Collection[str]) -> Iterator[tuple[str, str | dict[str, str]]]:
    """Cut a reply into its calls with their arguments, `thinking`, and prose, which has no tag."""
    start = 0
    for opening in _OPENING_TAG.finditer(text):
        tag = opening[1]
        if opening.start() < start or (tag != "thinking" and tag not in tools):
            continue
        end = text.find(f"</{tag}>", opening.end())
        if end >= 0:
            yield "", text[start : opening.start()]
            inside = text[opening.end() : end]
            yield tag, inside if tag == "thinking" else arguments(inside)
            start = end + len(f"</{tag}>")
    yield "", text[start:]


def arguments(inside: str) -> dict[str, str]:
    """Return the values of the outermost elements."""
    found, start = {}, 0
    while opening := _OPENING_TAG.search(inside, start):
        name, start = opening[1], opening.end()
        find = inside.rfind if name in _FREE_TEXT else inside.find
        if (end := find(f"</{name}>", start)) >= 0:
            value = inside[start:end]
            found[name] = value.removeprefix("\n") if name == "content" else value.strip()
            start = end
    return found


def sections(text: str) -> Iterator[tuple[str | None, str]]:
    """Cut a user's message into results, each with its tool's name, and other text."""
    tool, start = None, 0
    for heading in _SECTION.finditer(text):
        yield tool, text[start : heading.start()].strip("\n")
        tool, start = heading[1] or heading[2], heading.end()
    yield tool, text[start:].strip("\n")


def without_heading(result: str) -> str:
    heading = re.match(_HEADING, result, re.DOTALL)
    return result[heading.end() :].lstrip("\n") if heading else result
