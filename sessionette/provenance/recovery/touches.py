"""Finds the calls that read or changed the files of one name."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from sessionette.provenance.recovery.events import Event, Place
from sessionette.transcript.entries import StoredCall, relative
from sessionette.transcript.reading import CALL_COLUMNS
from sessionette_ingest import paths, shell
from sessionette_ingest.readers import all_readers, reader_of
from sessionette_ingest.readers.file_texts import Excerpt
from sessionette_ingest.records import Completeness

_CALLS = f"""
    select source, workspace, grade, {CALL_COLUMNS} from tool_calls
    where instr(files, :in_json) or instr(command, :name)
        or (session_id, seq) in (select session_id, seq from edits where name = :name)
"""
_LINE_RANGE = re.compile(r"([1-9]\d{0,8}),([1-9]\d{0,8})p")
_HIDES_OUTPUT = re.compile(r"(?<!\|)\|(?!\|)|[$<]\(|`")  # a pipe or a substitution
_REWOUND = "the conversation was rewound, perhaps with the file"
_OUT_OF_DATE = re.compile(r"modified since|changed since|unexpectedly modified")


@dataclass
class TouchedFile:
    """The events of one full path, in order."""

    events: list[Event] = field(default_factory=list)
    # Its workspace and its path within that, which its copies in other worktrees share.
    identities: set[tuple[str | None, str]] = field(default_factory=set)


class Touches:
    """The files that calls touched, looked up by name."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._by_name: dict[str, dict[str, TouchedFile]] = {}

    def named(self, name: str) -> dict[str, TouchedFile]:
        """Return the files whose last part is `name`, by full path."""
        if name not in self._by_name:
            self._by_name[name] = self._find(name)
        return self._by_name[name]

    def _find(self, name: str) -> dict[str, TouchedFile]:
        files: dict[str, TouchedFile] = defaultdict(TouchedFile)
        values = {"name": name, "in_json": json.dumps(name, ensure_ascii=False)[1:]}
        for source, workspace, grade, *columns in self._connection.execute(_CALLS, values):
            call = StoredCall(*columns)
            reads = _reads(call, source) if grade > Completeness.PREVIEW else ()
            for path, event in (*reads, *_changes(call)):
                if grade not in list(Completeness):
                    event = event._replace(doubt="it comes from a redacted session")
                elif call.undone:
                    event = event._replace(doubt=_REWOUND)
                if paths.name(path) == name:
                    files[path].events.append(event)
                    files[path].identities.add((workspace, relative(path, call.workdir)))
        for file in files.values():
            file.events.sort(key=lambda event: event.place)
        return dict(files)


def _changes(call: StoredCall) -> Iterator[tuple[str, Event]]:
    place = Place.of(call)
    doubt = "a change has no recorded result" if call.status == "unknown" else None
    for edit in call.changes:
        yield edit.path, Event(place, call, edit=edit, doubt=doubt)
        if edit.moved_from:
            yield edit.moved_from, Event(place, call, moved_to=edit.path)
    if call.status == "error" and not call.changes and _OUT_OF_DATE.search(call.output or ""):
        for edit in call.diffs:
            yield edit.path, Event(place, call, doubt="an edit found that it had been changed")


def _reads(call: StoredCall, source: str) -> Iterator[tuple[str, Event]]:
    reader = reader_of(source)
    if not reader or call.status != "ok" or not call.output:
        return
    if call.category == "read" and call.file_path:
        # An agent may have a reader for each generation of its tools.
        readers = (each for each in all_readers() if each.source == source)
        excerpts = (each.file_shown(call.arguments, call.output) for each in readers)
        seen = next(filter(None, excerpts), None)
        yield call.file_path, Event(Place.of(call), call, seen)
    elif call.command and (printed := reader.printed(call.output)):
        yield from _printings(call, printed)


def _printings(call: StoredCall, printed: Excerpt) -> Iterator[tuple[str, Event]]:
    """Yield an event for each file that a command printed. Only a lone step gives a copy."""
    if _HIDES_OUTPUT.search(call.command or ""):
        return
    steps = shell.steps_of(call.command or "", call.tool, call.input, call.workdir)
    steps = [step for step in steps if step.program != "cd"]
    for path, lines in filter(None, map(_printed_by, steps)):
        # Output that was trimmed may begin or end at any line of a range.
        if len(steps) > 1 or (lines.stop and not printed.has_true_ending):
            if not call.changes:  # or else it is not known whether this came before or after
                yield path, Event(Place.of(call), call, printed_lines=lines)
        else:
            reaches_end = not lines.stop or lines.start + printed.text.count("\n") < lines.stop
            seen = printed._replace(first_line=lines.start + 1, reaches_end=reaches_end)
            yield path, Event(Place.of(call), call, seen)


def _printed_by(step: shell.Step) -> tuple[str, slice] | None:
    """Return the file that `cat FILE` or `sed -n 1,80p FILE` prints, and which of its lines."""
    match [] if step.redirections or step.is_conditional else [step.program, *step.arguments]:
        case ["cat", name]:
            lines = slice(0, None)
        case ["sed", "-n", script, name] if numbers := _LINE_RANGE.fullmatch(script):
            lines = slice(int(numbers[1]) - 1, int(numbers[2]))
        case _:
            return None
    path = step.path(name)
    return (path, lines) if shell.is_known(path) else None
