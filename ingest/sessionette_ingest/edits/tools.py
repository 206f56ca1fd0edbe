"""The changes that an editing tool made: by the agent's own patch, or else by its arguments."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from sessionette_ingest import patches, unified
from sessionette_ingest.edits.model import GAP, Action, Edit, lines_of

_OLD = ("old_string", "oldString", "old_str", "oldText", "oldStr", "TargetContent")
_NEW = (
    "new_string",
    "newString",
    "new_str",
    "newText",
    "new_source",
    "newStr",
    "ReplacementContent",
    "code",
    "newCode",
)
_WHOLE = ("content", "contents", "file_text", "CodeContent")
_EVERYWHERE = ("replace_all", "replaceAll", "allow_multiple", "AllowMultiple")
# difflib is quadratic. Past this, show the old text removed and the new text added.
_MOST_LINES_TO_COMPARE = 2000


class Replacement(NamedTuple):
    """Text that a tool was to put in place of other text."""

    old: str | None  # None if the tool finds the place in another way, such as by line number
    new: str
    everywhere: bool


def edits(arguments: Any, files: Mapping[str, Action], stated: Mapping[str, str]) -> list[Edit]:
    """Return an edit for each file. `stated` holds the agent's unified diffs, by path."""
    path, action = next(iter(files.items()))
    if (content := _first(arguments, _WHOLE)) is not None and action in ("add", "write"):
        edit = Edit(path, action, lines=_marked("+", content), content=content)
        asked = {path: edit.counted() if action == "add" else edit}
    elif found := replacements(arguments):
        asked = {path: of_replacements(path, action, found)}
    else:
        asked = {}
        for edit in _of_patches(arguments, files):
            asked[edit.path] = _joined(asked[edit.path], edit) if edit.path in asked else edit
    made = [
        as_stated(asked.get(path) or _bare(path, action), stated.get(path))
        for path, action in files.items()
    ]
    moved = {edit.moved_from for edit in made}
    return [edit for edit in made if not (edit.action == "delete" and edit.path in moved)]


def replacements(arguments: Any) -> list[Replacement]:
    """List the replacements in a tool's arguments, in order."""
    listed = arguments.get("edits", [arguments]) if isinstance(arguments, dict) else None
    return [
        Replacement(
            _first(item, _OLD),
            new,
            any(map(item.get, _EVERYWHERE)) or item.get("expected_replacements") not in (None, 1),
        )
        for item in (listed if isinstance(listed, list) else ())
        if (new := _first(item, _NEW)) is not None and item.get("edit_mode") != "delete"
    ]


def _first(item: Any, names: tuple[str, ...]) -> str | None:
    values = (item.get(name) for name in names) if isinstance(item, dict) else ()
    return next((value for value in values if isinstance(value, str)), None)


def _marked(mark: str, text: str) -> list[str]:
    return [mark + line for line in lines_of(text)]


def _bare(path: str, action: Action) -> Edit:
    return Edit(path, action, lines_added=0 if action == "delete" else None)


def as_stated(edit: Edit, diff: str | None) -> Edit:
    """Return an edit with the lines and counts of its unified diff, if it has one."""
    if diff is None:
        return edit
    lines = lines_of(diff)
    if lines and lines[0].startswith(unified.MOVED_FROM):
        edit = edit._replace(action="move", moved_from=lines[0].removeprefix(unified.MOVED_FROM))
    shown = [line for line in lines if line.startswith(("+", "-", " ", GAP))]
    if edit.action == "add" and edit.content is None:
        content = "".join(f"{line[1:]}\n" for line in diff.split("\n") if line[:1] == "+")
        edit = edit._replace(content=content[:-1] if unified.NO_NEWLINE in lines else content)
    return edit._replace(lines=shown).counted()


def _joined(first: Edit, second: Edit) -> Edit:
    """Return the one change that two parts of a patch make to the same file."""
    if second.action == "delete":
        return second
    if second.action == "add":  # in place of a file whose length the patch does not give
        return second._replace(action="write", lines_removed=None)
    both = first._replace(lines=[*first.lines, GAP, *second.lines], content=None)
    rewrites = {line[1:] for line in first.lines if line[0] == "+"}.intersection(
        line[1:] for line in second.lines if line[0] == "-"
    )
    if rewrites or first.lines_removed is None:
        return both._replace(lines_added=None, lines_removed=None)
    return both.counted()


def of_replacements(path: str, action: Action, found: Iterable[Replacement]) -> Edit:
    """Return the edit that some replacements make to a file."""
    lines: list[str] = []
    is_whole_change = True
    for old, new, everywhere in found:
        before, after = lines_of(old or ""), lines_of(new)
        is_too_long = before and len(before) + len(after) > _MOST_LINES_TO_COMPARE
        if is_too_long:
            lines += [GAP, *_marked("-", old or ""), *_marked("+", new)]
        else:  # its line numbers would count from the start of the snippet, not of the file
            compared = list(difflib.unified_diff(before, after, n=4, lineterm=""))[2:]
            lines += [GAP if line[0] == "@" else line for line in compared]
        is_whole_change &= old == new or before != after  # else only line endings changed
        is_whole_change &= old is not None and not (everywhere or is_too_long)
    edit = Edit(path, action, lines=lines[1:])
    return edit.counted() if is_whole_change else edit


def _own_patches(arguments: Any, files: Mapping[str, Action]) -> Any:
    """Leave out a program's later patches if they are not this call's, but have their own rows."""
    first = next(patches.find(arguments), None) if isinstance(arguments, str) else None
    named = {patches.path_among(name, files) for name in patches.files(first, None)}
    return first if named == files.keys() else arguments


def _of_patches(arguments: Any, files: Mapping[str, Action]) -> Iterator[Edit]:
    for part in patches.parts(_own_patches(arguments, files)):
        old = patches.path_among(part.path, files)
        new = patches.path_among(part.move_to, files) if part.move_to else old
        if new is None:
            continue
        if part.action == "delete":
            yield _bare(new, "delete")
        elif part.action == "add":
            content = "".join(f"{line[1:]}\n" for line in part.lines)
            yield Edit(new, "add", lines=part.lines, content=content).counted()
        elif old != new:
            yield Edit(new, "move", lines=part.lines, moved_from=old).counted()
        else:
            yield Edit(new, "edit", lines=part.lines).counted()
