"""Rebuilds a file from the last whole copy that a transcript has, and the edits after it."""

import sqlite3
from dataclasses import asdict, dataclass
from typing import Any

from sessionette.provenance.recovery import choosing, timeline
from sessionette.provenance.recovery.events import Place
from sessionette.provenance.recovery.replay import Replay
from sessionette.provenance.recovery.touches import Touches
from sessionette_ingest.errors import SessionetteError


@dataclass
class Recovered:
    """A file as the agents last left it."""

    path: str
    text: str
    reasons: list[str]  # why it may not be exact
    copy: Place  # of the whole copy that it starts from
    edits: int  # that were replayed on it
    deleted: Place | None
    moved_to: str | None
    other_paths: list[str]  # of the same file in other worktrees

    @property
    def exact(self) -> bool:
        return not self.reasons

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"exact": self.exact}


def recover(connection: sqlite3.Connection, path: str, at: str | None = None) -> Recovered:
    """Rebuild a file as it last was or, with `at` as `ID[:SEQ]`, as it was at that point."""
    end = choosing.end_at(connection, at) if at else None
    touches = Touches(connection)
    meant = choosing.paths_meant(touches, path, end)
    for chosen in meant:
        replay = Replay()
        for event in timeline.of_file(connection, touches, chosen, end):
            replay.take(event)
        if replay.text is not None and replay.copy:
            return Recovered(
                path=chosen,
                text=replay.text,
                reasons=replay.reasons(chosen),
                copy=replay.copy,
                edits=replay.edits,
                deleted=replay.deleted,
                moved_to=replay.moved_to,
                other_paths=[other for other in meant if other != chosen],
            )
    raise SessionetteError(
        f"The archive has no whole copy of {meant[0]}{' by then' if at else ''}. "
        "`sessionette query file_history -p path PATH` lists the calls that touched it."
    )
