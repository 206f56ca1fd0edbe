"""What every page says above its content about the state of the archive."""

import json
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from sessionette import config
from sessionette.sync import ingesting
from sessionette_ingest.archive import facts, ingest_progress
from sessionette_ingest.archive.ingest_progress import IngestProgress

_AWAITED = "demo_awaits"  # a fact: where real transcripts would appear


class Notices(NamedTuple):
    """The states of an archive that a visitor should know of."""

    is_demo: bool
    has_real_transcripts: bool  # the demo stands in for transcripts, and now there are some
    ingest: IngestProgress | None


def of(connection: sqlite3.Connection) -> Notices:
    """Return the archive's present states."""
    awaited = json.loads(facts.get(connection, _AWAITED) or "[]")
    return Notices(
        is_demo=bool(facts.get(connection, "demo")),
        has_real_transcripts=bool(awaited) and ingesting.has_transcripts(awaited, config.load()),
        ingest=ingest_progress.current(connection),
    )


def await_transcripts(connection: sqlite3.Connection, awaited: Sequence[str]) -> None:
    """Record the places whose transcripts the demo stands in for."""
    facts.put(connection, _AWAITED, json.dumps(list(awaited)))
