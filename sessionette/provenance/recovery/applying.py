"""Makes one recorded change to a text."""

import json
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from sessionette.transcript.entries import StoredCall
from sessionette_ingest import unified
from sessionette_ingest.edits import Edit, tools
from sessionette_ingest.edits.model import GAP, lines_of

_DOES_NOT_APPLY = "an edit does not apply"
_DISAGREES = "the lines around an edit disagree"
_MAY_END_BARE = re.compile(r"\bprintf\b|\becho -\w*n|No newline at end of file")
_ENDS_BARE = re.compile(r"^[+ ].*\n\\", re.MULTILINE)


class Applied(NamedTuple):
    """A text after a change, and why that may be wrong."""

    text: str
    doubt: str | None = None


@dataclass
class _Hunk:
    header: str
    old: list[str] = field(default_factory=list)
    new: list[str] = field(default_factory=list)

    def start(self, is_new: bool) -> int | None:
        """Return the index of its first line on one side, if the header gives it."""
        numbers = unified.HEADER.match(self.header)
        if numbers is None:
            return None
        return max(int(numbers[3 if is_new else 1]) - bool(self.new if is_new else self.old), 0)


def applied(text: str, edit: Edit, call: StoredCall) -> Applied:
    """Return the text after an edit. What does not apply is left out."""
    found = tools.replacements(call.arguments) if edit.via == "tool" else []
    if "\r\n" in text and text.count("\r\n") == text.count("\n") and (found or edit.lines):
        plain, doubt = applied(text.replace("\r\n", "\n"), edit, call)
        doubt = doubt or (None if found else "a patch may have mixed its line endings")
        return Applied(plain.replace("\r\n", "\n").replace("\n", "\r\n"), doubt)
    if found:
        return _replaced(text, found, _hunks(edit) if _stated(edit, call) else [])
    if not edit.lines:
        is_unchanged = edit.lines_added == edit.lines_removed == 0
        return Applied(text, None if is_unchanged else "a change is recorded without its lines")
    if edit.via == "shell":
        result = _patched(text, _hunks(edit), None)
        is_counted = None not in (edit.lines_added, edit.lines_removed)
        is_sure = (
            is_counted and text.endswith("\n") and not _MAY_END_BARE.search(call.command or "")
        )
        return result if is_sure else Applied(result.text, "a shell edit is only partly known")
    return _patched(text, _hunks(edit), _stated(edit, call))


def deleted_text(edit: Edit, call: StoredCall) -> str | None:
    """Return the text of a deleted file, if the agent's patch lists it."""
    stated = _stated(edit, call) or ""
    text = "".join(f"{line[1:]}\n" for line in stated.split("\n") if line.startswith("-"))
    return (text[:-1] if f"\n{unified.NO_NEWLINE}" in stated else text) or None


def _stated(edit: Edit, call: StoredCall) -> str | None:
    diffs: dict[str, str] = json.loads(call.patch or "{}")
    return diffs.get(edit.path)


def _hunks(edit: Edit) -> list[_Hunk]:
    hunks = [_Hunk(GAP)]
    for line in edit.lines:
        if line.startswith(GAP):
            hunks.append(_Hunk(line))
            continue
        if line[0] != "+":
            hunks[-1].old.append(line[1:])
        if line[0] != "-":
            hunks[-1].new.append(line[1:])
    return hunks


def _replaced(text: str, found: list[tools.Replacement], hunks: list[_Hunk]) -> Applied:
    """Make the replacements, and check the text before and after against the agent's patch."""
    result = _substituted(text, found, takes_line_feed=False)
    if result.doubt or (_agrees(text, hunks, False) and _agrees(result.text, hunks, True)):
        is_deletion = any(old and not new and f"{old}\n" in text for old, new, _ in found)
        if result.doubt or not is_deletion:
            return result
    # Some tools take the line feed along with text that they delete.
    other = _substituted(text, found, takes_line_feed=True)
    growth = sum(len(hunk.new) - len(hunk.old) for hunk in hunks)
    for option in (result, other):
        has_grown = not hunks or len(lines_of(option.text)) - len(lines_of(text)) == growth
        if has_grown and _agrees(text, hunks, False) and _agrees(option.text, hunks, True):
            return option
    return Applied(result.text, _DISAGREES)


def _substituted(text: str, found: list[tools.Replacement], takes_line_feed: bool) -> Applied:
    doubt = None
    for old, new, everywhere in found:
        if old is None or old not in text or (not old and text):
            doubt = _DOES_NOT_APPLY
            continue
        if text.count(old) > 1 and not everywhere:
            doubt = "an edit fits in several places"
        if takes_line_feed and not new and not old.endswith("\n") and f"{old}\n" in text:
            text = text.replace(f"{old}\n", "", -1 if everywhere else 1)
        else:
            text = text.replace(old, new, -1 if everywhere else 1)
    return Applied(text, doubt)


def _agrees(text: str, hunks: list[_Hunk], is_new: bool) -> bool:
    """Tell whether a text has one side of each hunk. Agents alter indentation in their patches."""
    lines = [line.strip() for line in text.split("\n")]
    for hunk in hunks:
        wanted = [line.strip() for line in (hunk.new if is_new else hunk.old)]
        start = hunk.start(is_new)
        found = _find(lines, wanted, start or 0)
        if wanted and (found is None or start not in (None, found)):
            return False
    return True


def _patched(text: str, hunks: list[_Hunk], stated: str | None) -> Applied:
    """Apply hunks in order: at their line numbers, or else at the next place where they fit."""
    lines = text.removesuffix("\n").split("\n") if text else []
    doubt, at = None, 0
    for hunk in hunks:
        start = hunk.start(is_new=True)  # the earlier hunks have been applied by now
        if start is None and (heading := hunk.header.removeprefix(GAP).strip()):
            above = _find([line.strip() for line in lines], [heading], at)
            at = at if above is None else above + 1
        if not (hunk.old or hunk.new):
            continue
        found: int | None
        if not hunk.old:
            found = len(lines) if start is None else start
        elif (found := _find(lines, hunk.old, at if start is None else start)) is None:
            loose = [line.strip() for line in lines]
            found, doubt = _find(loose, [line.strip() for line in hunk.old], 0), doubt or _DISAGREES
        if found is None:
            doubt = _DOES_NOT_APPLY
            continue
        if start not in (None, found):
            doubt = doubt or _DISAGREES
        lines[found : found + len(hunk.old)] = hunk.new
        at = found + len(hunk.new)
    # A `*** Begin Patch` always leaves a final line feed.
    keeps_bare_end = stated and "\n\\" not in stated and text and not text.endswith("\n")
    is_bare = not lines or keeps_bare_end or _ENDS_BARE.search(stated or "")
    return Applied("\n".join(lines) + ("" if is_bare else "\n"), doubt)


def _find(lines: list[str], wanted: list[str], start: int) -> int | None:
    places = range(start, len(lines) - len(wanted) + 1)
    return next((at for at in places if lines[at : at + len(wanted)] == wanted), None)
