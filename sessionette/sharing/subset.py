"""Makes a new, redacted archive of some sessions. Nothing of the old file is carried over."""

import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from sessionette.atomic_files import replacing
from sessionette.config import Config
from sessionette.db import sql
from sessionette.semantic import vector_upkeep as vectors
from sessionette.sharing.redaction_setup import prepare_redaction
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import facts, housekeeping, replay
from sessionette_ingest.archive.batch import batch
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.families import with_subagents
from sessionette_ingest.archive.replay import Replayed
from sessionette_ingest.archive.workspaces import workspace_of
from sessionette_ingest.records import Annotation, Completeness, Message, TitleRank, ToolCall

if TYPE_CHECKING:
    from sessionette.sharing.redaction.archives import Redaction


# Annotations that add up. Of any other, the last replaces the rest.
_CUMULATIVE = ("linked", "rewind", "terminal")
_OWNER = """
    select session_id from messages where key = :key
    union all select session_id from tool_calls where key = :key
"""


@dataclass
class Subset:
    """Some sessions of an archive, to be copied with redaction."""

    connection: sqlite3.Connection
    session_ids: Collection[str]
    redaction: "Redaction"
    thinking: bool = True
    tool_results: bool = True
    advance: Callable[[int], None] = lambda sessions: None

    def rehearse(self) -> None:
        """Fill the redaction's report, and write nothing."""
        for _ in self._sessions():
            pass

    def save(self, path: Path) -> None:
        """Write the sessions to a new archive, which replaces any file at `path`."""
        with replacing(path) as partial:
            with closing(archives.create(partial)) as target:
                self.write(target)
                housekeeping.refresh_statistics(target)
                housekeeping.refresh_vocabularies(target)
            for suffix in ("-wal", "-shm"):  # SQLite would apply an earlier file's log to this one
                Path(f"{path.resolve()}{suffix}").unlink(missing_ok=True)
            vectors.delete(path)  # an earlier file's vectors must go too

    def write(self, target: sqlite3.Connection) -> None:
        """Add the redacted sessions to an open archive."""
        with batch(target, self._renames()) as changes:
            for replayed in self._sessions():
                replayed.write(changes)
            changes.apply_renames()

    def _renames(self) -> dict[str, str]:
        """Return the workspace renames that these sessions need. Others name other projects."""
        renames, name = facts.renames_in_force(self.connection), self.redaction.name
        folders = self.connection.execute(
            f"select distinct cwd from sessions where cwd not null and id {AMONG}",
            [json_list(self.session_ids)],
        )
        workspaces = ((workspace_of(cwd, renames), workspace_of(cwd, {})) for (cwd,) in folders)
        return {name(old.path): name(new.name) for new, old in workspaces if new != old}

    def _sessions(self) -> Iterator[Replayed]:
        chosen = set(self.session_ids)
        for session_id in replay.session_ids(self.connection):
            if session_id in chosen:
                replayed = replay.read(self.connection, session_id)
                replayed.annotations = self._annotations(replayed, chosen)
                self._trim(replayed, chosen)
                self.redaction.apply(replayed)
                yield replayed
                self.advance(1)

    def _trim(self, replayed: Replayed, chosen: set[str]) -> None:
        """Drop the unwanted kinds of text, and whatever was copied from an unchosen session."""
        session = replayed.session
        foreign = {key for key, owner in replayed.owners.items() if owner not in chosen}
        session.aliases = []
        session.usage = [request for request in session.usage if request.key not in foreign]
        # Injected text holds results too: of `!` commands, hooks and background tasks.
        wanted = {"thinking": self.thinking, "context": self.tool_results}
        session.entries = [
            entry
            for entry in session.entries
            if entry.key not in foreign
            and (not isinstance(entry, Message) or wanted.get(entry.kind, True))
        ]
        for entry in () if self.tool_results else session.entries:
            if isinstance(entry, ToolCall) and entry.output:
                entry.output, entry.grade = None, min(entry.grade, Completeness.UNFINISHED)

    def _annotations(self, replayed: Replayed, chosen: set[str]) -> list[Annotation]:
        """Return the annotations in force, except any that could reveal an unchosen session."""
        session = replayed.session
        originals = set(replayed.owners.values())
        if session.relation in ("fork", "resume") and session.parent_id:
            originals.add(session.parent_id)
        left_out = sql.select(
            self.connection,
            f"select title from sessions where id {AMONG}",
            [json_list(originals - chosen)],
        )

        def is_safe(annotation: Annotation) -> bool:
            if annotation.name in replay.NAMING_A_SESSION:
                return annotation.value in chosen
            if annotation.quotes and annotation.name in ("title", "summary"):
                owners = self.connection.execute(_OWNER, {"key": int(annotation.quotes)})
                if not {owner for (owner,) in owners} <= chosen:
                    return False
            if left_out and annotation.name in ("title", "summary"):
                is_named = annotation.name == "title" and annotation.rank >= TitleRank.NAMED - 1
                return is_named and not any(
                    (r["title"] or "\0")[:40] in annotation.value for r in left_out
                )
            return True

        in_force = {
            (annotation.name, annotation.name in _CUMULATIVE and annotation.origin): annotation
            for annotation in replayed.annotations
        }
        return [
            replace(annotation, subject=session.id)
            for annotation in in_force.values()
            if is_safe(annotation)
        ]


@contextmanager
def passing_copy(
    connection: sqlite3.Connection, config: Config, session_ids: Sequence[str]
) -> Iterator[tuple[sqlite3.Connection, "Redaction"]]:
    """Yield a temporary, redacted archive of these sessions, and its redaction.

    Documents are made from this copy, because redacting a finished document would miss a secret
    that it had cut in half.
    """
    with sql.snapshot(connection), closing(archives.create()) as copy:
        found = prepare_redaction(connection, config)
        Subset(connection, with_subagents(connection, session_ids), found).write(copy)
        sql.prepare(copy)
        yield copy, found
