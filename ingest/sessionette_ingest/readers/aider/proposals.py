"""Finds the edits that a reply proposes, in any of Aider's edit formats."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from sessionette_ingest import paths

_SEARCH = re.compile(r"\s*<{5,9} SEARCH>?\s*$")
_DIVIDER = re.compile(r"\s*={5,9}\s*$")
_REPLACE = re.compile(r"\s*>{5,9} REPLACE\s*$")
# Aider picks another fence when the files hold backticks.
_FENCE = re.compile(r"`{3,}|<(source|code|pre|codeblock|sourcecode)>\s*$")
_DIFF = re.compile(r"(?ms)^```diff[^\n]*\n(.*?)(?:^```|\Z)")
_DIFF_NAMES = re.compile(r"(?m)^--- .*\n\+\+\+ (.*)\n")
_HUNK_HEADING = re.compile(r"(?m)^@.*\n")


class Proposal(NamedTuple):
    """Text to put in a file in place of `old`, or of all that it holds if that is None."""

    name: str
    old: str | None
    new: str


def in_reply(text: str) -> list[Proposal]:
    """List the proposals. A listing counts as a whole file only in a reply with no other kind."""
    return [*replacements(text)] or [*_hunks(text)] or [*_listings(text)]


def for_file(proposals: list[Proposal], path: str, edited: Collection[str]) -> list[Proposal]:
    """Pick those that went into one of the `edited` files. Aider forgives an inexact name."""
    exact = [each for each in proposals if paths.segments(each.name) == paths.segments(path)]
    stray = [each for each in proposals if each.name not in edited]
    alike = [each for each in stray if paths.name(each.name) == paths.name(path)]
    is_only_choice = len(edited) == 1 and len({each.name for each in stray}) == 1
    found = exact or alike or (stray if is_only_choice else [])
    return found[:1] if found and found[0].old is None else found


def replacements(text: str) -> Iterator[Proposal]:
    """Yield the SEARCH/REPLACE blocks. One without a name is for the file of the one before."""
    lines = text.split("\n")
    name = ""
    sides: list[str] = []
    for number, line in enumerate(lines):
        if not sides:
            if _SEARCH.match(line):
                name, sides = _name_above(lines[max(number - 3, 0) : number]) or name, [""]
        elif len(sides) == 1 and _DIVIDER.match(line):
            sides.append("")
        elif len(sides) == 2 and (_REPLACE.match(line) or _DIVIDER.match(line)):
            yield Proposal(name, *sides)
            sides = []
        else:
            sides[-1] += f"{line}\n"


def _name_above(lines: list[str]) -> str:
    for line in reversed(lines):
        if not _FENCE.match(line):
            return "" if _REPLACE.match(line) or line.endswith((".", ">")) else _bare(line)
        if re.search(r"[./]", label := line.lstrip("`")):
            return label.strip()
    return ""


def _bare(name: str) -> str:
    return name.strip().lstrip("#").strip(" *`:")


def _hunks(text: str) -> Iterator[Proposal]:
    name = ""
    for diff in _DIFF.findall(text):
        unnamed, *pieces = _DIFF_NAMES.split(diff)
        for stated, body in [(name, unnamed), *zip(pieces[::2], pieces[1::2], strict=True)]:
            name = stated.strip().removeprefix("b/")
            for hunk in _HUNK_HEADING.split(body):
                lines = [line or " " for line in hunk.rstrip("\n").split("\n")]
                old, new = (
                    "".join(f"{line[1:]}\n" for line in lines if line[0] in marks)
                    for marks in (" -", " +")
                )
                if name and old != new:
                    yield Proposal(name, old, new)


def _listings(text: str) -> Iterator[Proposal]:
    lines = enumerate(all_lines := text.split("\n"))
    for number, line in lines:
        if fence := _FENCE.match(line):
            closing = f"</{fence[1]}>" if fence[1] else fence[0]
            content = []
            for _, inner in lines:
                if inner.startswith(closing):
                    break
                content.append(f"{inner}\n")
            yield Proposal(_bare(all_lines[number - 1]) if number else "", None, "".join(content))
