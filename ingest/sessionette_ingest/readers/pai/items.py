"""Makes the records of a work item, from its document or from a state file."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime

from sessionette_ingest import times
from sessionette_ingest.records import Annotation, Completeness, Message, Session

STAMP = re.compile(r"\d{8}-\d{6}")
_NOTED = ("slug", "task", "phase", "progress", "effort", "document")


def session(slug: str, text: str, timestamp: str | None, line: int | None) -> Session:
    """Return a work item as a session of one note.

    Without a `line`, the text is not the item's document but stands in for it.
    """
    note = Message(
        key=slug,
        kind="note",
        role="assistant",
        text=text,
        timestamp=timestamp or _time_in(slug),
        position=1,
        line=line,
        grade=Completeness.WHOLE if line else Completeness.STAND_IN,
    )
    return Session(id=f"pai_{slug}", entries=[note])


def annotations(
    item: Session, fields: Mapping[str, str | None], origin: str, rank: int
) -> Iterator[Annotation]:
    """Yield a work item's title, and a note for each of its fields that has a value."""
    yield Annotation(item.id, "title", fields["task"] or fields["slug"] or "", origin, rank)
    for name in _NOTED:
        if value := fields.get(name):
            yield Annotation(item.id, f"note:{name}", value, origin, rank)


def _time_in(slug: str) -> str | None:
    """Return the time that a slug starts with, which is written in local time."""
    if stamp := STAMP.match(slug):
        with suppress(ValueError, OverflowError):
            return times.stored(datetime.strptime(stamp[0], "%Y%m%d-%H%M%S").astimezone())
    return None
