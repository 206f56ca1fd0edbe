"""Puts in order all that bears on a file, from its last whole copy on."""

import sqlite3
from collections.abc import Iterator

from sessionette.provenance.recovery import suspects
from sessionette.provenance.recovery.events import Event, Place
from sessionette.provenance.recovery.kept import Kept, KeptTranscript
from sessionette.provenance.recovery.touches import TouchedFile, Touches
from sessionette.transcript.entries import StoredCall
from sessionette_ingest import paths, times
from sessionette_ingest.readers.file_texts import Excerpt, FileState


def of_file(
    connection: sqlite3.Connection, touches: Touches, path: str, end: Place | None
) -> list[Event]:
    """List the events that make a file what it is at `end`, under any of its names."""
    kept = Kept(connection)
    events: list[Event] = []
    last_calls: dict[tuple[str, str], StoredCall] = {}  # by the file's name then, and session
    for name, event in _backwards(touches, path, end):
        assert event.call
        last_calls.setdefault((name, event.call.session_id), event.call)
        events[:0] = more = _with_states(event, kept.holding(event.call))
        if any(one.gives_whole_file for one in more):
            break
    start, calls = events[0].place, [event.call for event in events if event.call and event.edit]
    others = [
        _as_event(state, _place_of(state.timestamp, call, calls))
        for (name, _), call in last_calls.items()
        for state in kept.holding(call).states
        if state.path and state.timestamp and paths.resolve(state.path, call.workdir) == name
    ]
    # Once it is gone, nothing more can happen to it.
    last = events[-1]
    if last.moved_to or (last.edit and last.edit.action == "delete"):
        end = last.place
    for name in sorted({name for name, _ in last_calls}):
        others += suspects.commands(connection, name, start, end)
    others = [event for event in others if not end or event.place <= end]
    return sorted([*events, *others], key=lambda event: event.place)


def _backwards(touches: Touches, path: str, end: Place | None) -> Iterator[tuple[str, Event]]:
    """Yield a file's events from the last to the first, each with the file's path then."""
    is_earlier_name = False
    while True:
        for event in reversed(touches.named(paths.name(path)).get(path, TouchedFile()).events):
            if end and (event.place > end or (is_earlier_name and event.place == end)):
                continue
            yield path, event
            if event.edit and event.edit.moved_from:
                path, end, is_earlier_name = event.edit.moved_from, event.place, True
                break
        else:
            return


def _with_states(event: Event, transcript: KeptTranscript) -> list[Event]:
    """Return an event, between what the original says of the file just before and after it."""
    assert event.call
    if (event.edit or event.seen) and transcript.lost_escapes(event.call):
        event = event._replace(doubt="the archive left out control characters")
    call_id = event.edit and event.call and event.call.call_id
    states = [state for state in transcript.states if call_id and state.call_id == call_id]
    is_rewound = event.call and event.call.undone
    return [
        *(_as_event(state, event.place) for state in states if not state.is_after),
        event,
        *(_as_event(state, event.place) for state in states if state.is_after and not is_rewound),
    ]


def _as_event(state: FileState, place: Place) -> Event:
    return Event(place, seen=None if state.text is None else Excerpt(state.text), doubt=state.doubt)


def _place_of(timestamp: str, last: StoredCall, edits: list[StoredCall]) -> Place:
    """Place a snapshot. One that was taken while an edit ran shows the file before that edit."""
    for call in edits:
        elapsed = times.milliseconds_between(call.timestamp, timestamp)
        if elapsed is not None and elapsed <= (call.duration_ms or 0):
            return Place(call.timestamp or "", call.session_id, call.seq - 1)
    return Place(timestamp, last.session_id, last.seq)
