"""Reads and edits JSON that may have comments and trailing commas, leaving the rest as it is."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

_STRING = r'"(?:[^"\\]|\\.)*"'
_COMMENT = re.compile(rf"{_STRING}|(//[^\n]*|/\*.*?\*/)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*[}}\]])")
_NAME = re.compile(rf"\s*,?\s*({_STRING})\s*:\s*")


class _Member(NamedTuple):
    start: int
    value_start: int
    end: int


def parse(text: str) -> Any:
    """Return the value in a text, or raise `ValueError`."""
    return json.loads(_plain(text))


def has_comments(text: str) -> bool:
    return _blank(_COMMENT, text) != text


def with_member(text: str, path: Sequence[str], value: Any) -> str:
    """Add a value as the first member of its object, which is made if need be."""
    plain = _plain(text)
    opening, depth = plain.index("{"), 0
    while member := _members(plain, opening).get(path[depth]):
        opening, depth = member.value_start, depth + 1
    for name in reversed(path[depth + 1 :]):
        value = {name: value}
    margin = "\n" + "  " * depth
    added = f"\n{json.dumps(path[depth])}: {json.dumps(value, indent=2)}"
    ending = "," if _members(plain, opening) else margin
    return text[: opening + 1] + added.replace("\n", f"{margin}  ") + ending + text[opening + 1 :]


def without_member(text: str, path: Sequence[str]) -> str:
    """Remove a member, with the comma that sets it apart."""
    plain = _plain(text)
    opening = plain.index("{")
    for name in path[:-1]:
        opening = _members(plain, opening)[name].value_start
    member = _members(plain, opening)[path[-1]]
    before, after = text[: member.start], text[member.end :]
    if comma := re.match(r"\s*,", _blank(_COMMENT, after)):
        after = after[: comma.end() - 1] + after[comma.end() :]
    elif (earlier := plain[: member.start].rstrip()).endswith(","):
        before = before[: len(earlier) - 1] + before[len(earlier) :]
    had_own_lines = re.match(r"[ \t]*\n", after)
    return (re.sub(r"\n[ \t]*\Z", "", before) if had_own_lines else before) + after


def _plain(text: str) -> str:
    """Return strict JSON in which everything is at the same position as in `text`."""
    return _blank(_TRAILING_COMMA, _blank(_COMMENT, text))


def _blank(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: re.sub(".", " ", found[0]) if found[1] else found[0], text)


def _members(plain: str, opening: int) -> dict[str, _Member]:
    """Return the members of the object whose brace is at `opening`, by name."""
    members, position = {}, opening + 1
    while name := _NAME.match(plain, position):
        _, position = json.JSONDecoder().raw_decode(plain, name.end())
        members[json.loads(name[1])] = _Member(name.start(1), name.end(), position)
    return members
