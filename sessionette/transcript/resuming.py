"""Works out whether a session can be reopened in its agent, and with which command."""

import json
import os
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from sessionette.db import sql
from sessionette.sync import feeds
from sessionette.upkeep.restoring import Restorer, restorer_of, why_not_kept
from sessionette_ingest import paths
from sessionette_ingest.archive import facts, resume_command
from sessionette_ingest.archive.keys import subject_key
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.originals.index import DamagedOriginalError
from sessionette_ingest.readers import reader_of
from sessionette_ingest.readers.base import Reader

_IS_ORPHAN = "it is a subagent, and its parent is not in the archive."
FOLDER_IS_GONE = "Its folder no longer exists."

Whereabouts = Literal[
    "in place",  # where its agent looks
    "kept",  # among the originals, and can be put there
    "obstructed",  # among the originals, but a file that the agent cannot use is in its place
    "misplaced",  # outside the agent's store, and we cannot put it there
    "elsewhere",  # on another machine
    "gone",
]


class Offer(NamedTuple):
    """A command to show beside a session, with anything that stands in its way."""

    resume_command: str | None = None
    resume_note: str | None = None


@dataclass
class Resumption:
    """What it takes to reopen one session. For a subagent, that is its parent."""

    restorer: Restorer
    archive: Path
    session_id: str
    folder: str | None = None  # to start the agent in, instead of the session's own

    def __post_init__(self) -> None:
        self.session = self.restorer.topmost(self.session_id)
        self.session_id = self.session["id"]
        self.cwd: str | None = self.folder or self.session["cwd"]
        self._reader = reader = reader_of(self.session["source"], self.session["path"])
        self._found_place: Path | None = None
        self.agent = reader.label if reader else self.session["source"]
        self.arguments = reader.trusted_resume(json.loads(self.session["resume"])) if reader else []
        self.agent_command = resume_command.command_line(self.arguments, self.cwd)
        self.first_step: list[str] = []  # a command of the agent's that has to run beforehand
        if reader and self.agent_command and paths.is_local(self.session["path"] or ""):
            self.first_step = reader.before_resuming(self._place(reader), self.arguments[-1])
        if first := resume_command.command_line(self.first_step, self.cwd):
            is_windows = paths.is_windows(self.cwd or "")
            self.agent_command = resume_command.in_turn(
                [first, " ".join(self.arguments)], is_windows
            )

    def _place(self, reader: Reader) -> Path:
        """Return where the agent looks for the transcript."""
        if self._found_place is None:  # once, as it resolves the path of every store
            path = Path(self.session["path"])
            self._found_place = reader.place_for(path, self.session_id, self.cwd, bool(self.folder))
        return self._found_place

    @cached_property
    def whereabouts(self) -> Whereabouts:
        """Where the session's transcript is now."""
        reader, stated = self._reader, self.session["path"]
        if stated is None or not paths.is_local(stated):
            return "elsewhere"
        if reader is None or self.session["relation"] == "subagent":  # its parent was never read
            return "gone"
        path, place = Path(stated), self._place(reader)
        is_kept = bool(self.restorer.index.holding([subject_key(self.session_id)]))
        if not reader.store_of(place):
            return "misplaced" if is_kept or path.exists() else "gone"
        if reader.can_resume_from(place, self.session_id):
            return "in place"
        if is_kept:
            return "obstructed" if os.path.lexists(place) else "kept"
        return "misplaced" if place != path and path.exists() else "gone"

    @property
    def lacks_folder(self) -> bool:
        """Whether the folder to start the agent in is missing. A network path is never tried."""
        return self.cwd is not None and not (paths.is_local(self.cwd) and os.path.isdir(self.cwd))

    @property
    def caveat(self) -> str | None:
        """Why the agent's command may not work here, even with its transcript restored."""
        if self.whereabouts == "elsewhere":
            host = self.session["host"] or "the machine that it ran on"
            return f"This works only on {host}, while its transcript lasts."
        if self.session["relation"] == "fork" and self.restorer.lacks_its_beginning(
            self.session_id
        ):
            return "The session that it was forked from is gone, and with it its beginning."
        return FOLDER_IS_GONE if self.lacks_folder else None

    def offer(self) -> Offer:
        """Return a command that works, or else one with a note that says why it may not."""
        command, note = self.agent_command, None
        if command is None:
            return Offer()
        if self.session["relation"] == "subagent" and self.whereabouts == "gone":
            return Offer(None, f"It cannot be resumed: {_IS_ORPHAN}")
        if self.whereabouts == "gone":
            return Offer(None, "It cannot be resumed, since its transcript is gone.")
        if self.whereabouts in ("misplaced", "obstructed"):
            note = f"It cannot be resumed as it is: {self._obstacle}"
        elif self.whereabouts == "kept" and os.path.exists(self.session["path"]):
            note = f"{self.agent} does not have it. First run: {self._own_command('restore')}"
        elif self.whereabouts == "kept":
            command = self._own_command("resume")
            note = "Its transcript was deleted; this restores it first."
        # The note comes last, as it may end with a command.
        return Offer(command, " ".join(filter(None, (self.caveat, note))) or None)

    def command_line(self) -> str:
        """Return one line for a shell that restores the session if need be, and reopens it."""
        self._require_transcript(may_be_elsewhere=True)
        steps = [self._own_command("restore")] * (self.whereabouts == "kept")
        return resume_command.in_turn([*steps, self.agent_command or ""], os.name == "nt")

    def check(self) -> None:
        """Raise an error that names the cause, unless the agent can be started on the session."""
        self._require_transcript(may_be_elsewhere=False)
        if self.lacks_folder:
            raise SessionetteError(
                f"The session's folder, {self.cwd}, no longer exists. "
                "Make it again, or name another with --in FOLDER."
            )

    def _require_transcript(self, may_be_elsewhere: bool) -> None:
        cause = None
        if self.session["prompts_only"] or (
            self.whereabouts == "elsewhere" and not may_be_elsewhere
        ):
            cause = why_not_kept(self.session)
        elif self.agent_command is None:
            cause = f"{self.agent} has no command that reopens it."
        elif self.session["relation"] == "subagent":
            cause = _IS_ORPHAN
        elif self.whereabouts in ("misplaced", "obstructed"):
            cause = self._obstacle
        elif self.whereabouts == "gone":
            cause = why_not_kept(self.session)
        if cause:
            raise SessionetteError(f"{self.session_id} cannot be resumed: {cause}")

    @property
    def _obstacle(self) -> str:
        if self.whereabouts == "obstructed":
            return f"{self.agent} cannot use the file that is in its place. Move that away."
        return f"its transcript was read from a folder in which {self.agent} does not look."

    def _own_command(self, name: str) -> str:
        options = {
            "--in": self.folder,
            "--db": None if feeds.is_default(self.archive) else self.archive,
        }
        words = ["sessionette", name, resume_command.quoted(self.session_id, os.name == "nt")]
        for option, value in options.items():
            words += [option, resume_command.quoted(str(value), os.name == "nt")] if value else []
        return " ".join(words)


def offers(connection: sqlite3.Connection, stored: Mapping[str, str | None]) -> dict[str, Offer]:
    """Return what to show for each session, given the `resume_command` that is stored for it."""
    if not any(stored.values()) or facts.get(connection, "demo"):
        return {session_id: Offer(command) for session_id, command in stored.items()}
    archive = sql.path_of(connection)
    try:
        with restorer_of(connection) as restorer:
            return {name: Resumption(restorer, archive, name).offer() for name in stored}
    except (
        DamagedOriginalError,
        OSError,
        sqlite3.OperationalError,
    ):  # which need not stop a search
        unknown = "Could not tell whether its transcript is still there."
        return {name: Offer(command, command and unknown) for name, command in stored.items()}
