"""Takes off what other programs wrap around a prompt, such as Conductor's instructions."""

import re
from typing import NamedTuple

from sessionette_ingest import paths
from sessionette_ingest.readers.claude import prompts

# Nothing in a text that opens so was typed: it comes from another session or a background task.
_MACHINE_OPENINGS = (
    "<cross-session-message",
    "Another Claude session sent a message",
    "<agent-message",
    "<channel source=",
    '{"task_id":',
)
_KNOWN_TAG = re.compile(r"system[_-](?:instructions?|reminder)")
_KNOWN_AT_END = re.compile(r"\n<(system[_-]instructions?)>(?:(?!</\1>).)*</\1>\Z", re.DOTALL)
# No element of HTML has a name of several words, unless it is somebody's own component.
_ELEMENT = re.compile(
    r"\s*<([a-z][a-z\d]*(?:[_-][a-z\d]+)+)(?:\s[^<>]*)?>(.*?)</\1>", re.DOTALL | re.IGNORECASE
)
_WORDS_OF_PROGRAMS = frozenset(
    """attached attachments context environment guidelines hook info injected instruction
    instructions memory metadata note notes notice notification preamble reminder rules session
    system workspace""".split()
)
_WORDS_OF_PEOPLE = frozenset(
    """code data diff error errors example input log logs message my output paste pasted query
    question request snippet task trace""".split()
)
_ATTACHED_FILES = re.compile(r"has attached these files[^\n]*((?:\n- [^\n]+)+)")


class Unwrapped(NamedTuple):
    """The two parts of a prompt. Either may be empty."""

    wrapper: str
    typed: str


def unwrap(text: str) -> Unwrapped:
    """Split a prompt into what a program added and what the person typed."""
    if text.startswith(_MACHINE_OPENINGS):
        return Unwrapped(text, "")
    start, end = 0, len(text)
    while (element := _ELEMENT.match(text, start)) and _is_wrapper(element):
        start = element.end()
    while text.endswith(">", start, end) and (last := _KNOWN_AT_END.search(text, start, end)):
        end = max(start, len(text[: last.start()].rstrip()))
    if (start, end) == (0, len(text)):
        return Unwrapped("", text)
    typed, injected = prompts.typed_and_injected([text[start:end]])
    wrapper = "\n".join(filter(None, (text[:start], injected, text[end:].strip())))
    return Unwrapped(wrapper, typed or _attached_files(wrapper))


def _is_wrapper(element: re.Match[str]) -> bool:
    """Tell whether an element at the start of a prompt is a program's.

    One that we do not know must end its line ahead of more text, and not look like a paste.
    """
    name, body = element[1].lower(), element[2]
    if _KNOWN_TAG.fullmatch(name):
        return True
    rest_of_line, _, later_lines = element.string[element.end() :].partition("\n")
    if rest_of_line.strip() or not later_lines.strip():
        return False
    words = set(re.split("[_-]", name))
    is_named_by_program = not words.isdisjoint(_WORDS_OF_PROGRAMS)
    is_markup = body.lstrip().startswith("<")
    if "_" not in name:
        return is_named_by_program and not is_markup
    return is_named_by_program or (words.isdisjoint(_WORDS_OF_PEOPLE) and not is_markup)


def _attached_files(wrapper: str) -> str:
    """Return a mark for each file that the wrapper lists. Sending files alone is still a turn."""
    listed = _ATTACHED_FILES.search(wrapper)
    files = listed[1].split("\n- ")[1:] if listed else []
    return "\n".join(f"[attached: {''.join(paths.segments(file)[-1:])}]" for file in files)
