"""Writes a session's transcript files back from their originals. It never replaces a file."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sessionette.db import sql
from sessionette_ingest import originals
from sessionette_ingest.archive.binding import among, json_list
from sessionette_ingest.archive.families import family_of
from sessionette_ingest.archive.files import storable
from sessionette_ingest.archive.keys import subject_key
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.originals.index import OriginalsIndex, Version, open_index
from sessionette_ingest.readers import reader_of
from sessionette_ingest.readers.base import Reader

_TOPMOST = """
    with recursive line (id, depth) as (
        select ?, 0
        union all
        -- As a join, SQLite would first read every session, for a Bloom filter.
        select (select parent_id from sessions where id = line.id and relation = 'subagent'),
            depth + 1
        from line where id is not null and depth < 20)
    select sessions.*, _stated.resume from line join sessions using (id)
    join _stated on session_id = id order by depth desc limit 1
"""
# A fork that copies nothing cannot be resumed without the sessions that hold its beginning.
_WITH_ITS_BEGINNING = """
    with recursive line (id) as (
        select :id
        union
        select parent_id from line join sessions using (id)
        where id in (select subject from _annotations where name = 'parent_position'))
    select id from line
"""
_NEEDED = f"""
    select id from sessions where source = :source and (
        id in ({family_of("select :id")}) or id in ({_WITH_ITS_BEGINNING}))
"""
_LAST_LINE = """
    select max(line) from sessions join messages on session_id = sessions.id
    where path = ?1 and file_id = (select id from source_files where path = ?1)
"""
_PATHS_IN_USE = f"""
    select path from source_files join (
        select file_id, seq from messages where session_id {among(":ids")}
        union all select file_id, seq from tool_calls where session_id {among(":ids")}
        union all select file_id, seq from _copies where session_id {among(":ids")}) on id = file_id
    group by path order by max(seq) desc
"""


class Placement(NamedTuple):
    """An original, and where it is to be written."""

    version: Version
    target: Path


@dataclass
class Restored:
    """What a restore did with each file."""

    paths: list[Path] = field(default_factory=list)  # written
    present: list[Path] = field(default_factory=list)  # there already, with the same bytes
    different: list[Path] = field(default_factory=list)  # there with other bytes, and left so


class Restorer:
    """Finds the originals of an archive's sessions, and writes them out."""

    def __init__(self, connection: sqlite3.Connection, index: OriginalsIndex) -> None:
        self.index = index
        self._connection = connection

    def topmost(self, session_id: str) -> sql.Row:
        """Return the row of the session or, for a subagent, of the one that a person ran."""
        return sql.select(self._connection, _TOPMOST, [session_id])[0]

    def placements(
        self, session_id: str, cwd: str | None = None, under: Path | None = None
    ) -> list[Placement]:
        """List a session's files, each where its agent looks for it when started in `cwd`.

        They are laid out `under` another folder as they would be in the agent's own.
        """
        session = self.topmost(session_id)
        reader, transcripts = (
            reader_of(session["source"], session["path"]),
            self._transcripts(session),
        )
        if reader is None or not transcripts:
            raise SessionetteError(f"{session['id']} cannot be restored: {why_not_kept(session)}")
        by_target: dict[Path, Version] = {}
        for transcript in transcripts:
            path = Path(transcript.path)
            target = reader.place_for(path, session["id"], cwd or session["cwd"], bool(cwd))
            by_target.setdefault(target, transcript)
            for sidecar in self.index.sidecars(transcript.path):
                beside = target.parent / os.path.relpath(sidecar.path, path.parent)
                by_target.setdefault(Path(os.path.normpath(beside)), sidecar)
        top = _top_folder(reader, [*by_target]) if under else None
        return [
            Placement(version, under / target.relative_to(top) if under and top else target)
            for target, version in by_target.items()
        ]

    def earlier_versions(self, placements: Iterable[Placement]) -> list[Placement]:
        """List what the files held before they were rewritten, as `NAME.1`, `NAME.2` and so on."""
        return [
            Placement(earlier, target.with_name(f"{target.name}.{number}"))
            for version, target in placements
            for number, earlier in enumerate(self.index.versions(version.path)[:-1], 1)
        ]

    def shortfalls(self, placements: Iterable[Placement]) -> Iterator[str]:
        """Say which of the files lack something that the archive has seen in them."""
        for version, target in placements:
            earlier = self.index.versions(version.path)[:-1]
            last_line = self._connection.execute(_LAST_LINE, [storable(version.path)]).fetchone()[0]
            if any(other.size > version.size for other in earlier):
                yield (
                    f"{target.name} was longer before it was rewritten. "
                    "`sessionette restore ID --to FOLDER --all-versions` writes that version too."
                )
            elif target.suffix == ".jsonl" and (last_line or 0) > self._count_lines(version):
                yield f"{target.name} is an earlier state: what followed was read, but not kept."

    def lacks_its_beginning(self, session_id: str) -> bool:
        """Tell whether a fork that copies nothing branches from a session that has no file left."""
        line = self._connection.execute(
            f"select id, path from ({_WITH_ITS_BEGINNING}) left join sessions using (id)",
            {"id": session_id},
        )
        return any(
            not ((path and os.path.exists(path)) or self.index.holding([subject_key(other)]))
            for other, path in line.fetchall()
            if other != session_id
        )

    def _count_lines(self, version: Version) -> int:
        return 1 + sum(chunk.count(b"\n") for chunk in version.chunks(self.index.folder))

    def write(self, placements: Iterable[Placement]) -> Restored:
        """Write each file that is not there. It appears only once it is complete and verified."""
        restored = Restored()
        for version, target in placements:
            if not os.path.lexists(target) and self._create(version, target):
                restored.paths.append(target)
            else:
                (restored.present if _holds(target, version) else restored.different).append(target)
        return restored

    def _transcripts(self, session: sql.Row) -> list[Version]:
        """List the transcripts of a session and its subagents, less those that have been moved."""
        values = {"id": session["id"], "source": session["source"]}
        ids = [row[0] for row in self._connection.execute(_NEEDED, values)]
        kept = {storable(v.path): v for v in self.index.holding(map(subject_key, ids))}
        if not self.index.holding([subject_key(session["id"])]):
            return []
        in_use = [
            row[0] for row in self._connection.execute(_PATHS_IN_USE, {"ids": json_list(ids)})
        ]
        is_own_in_use = session["path"] in kept
        return (
            [kept[path] for path in in_use if path in kept] if is_own_in_use else [*kept.values()]
        )

    def _create(self, version: Version, target: Path) -> bool:
        """Write one file, dated now so that its agent does not clean it up at once."""
        import tempfile  # slow to import, and every search imports this module

        for folder in reversed([folder for folder in target.parents if not folder.exists()]):
            folder.mkdir(mode=0o700, exist_ok=True)
        descriptor, partial = tempfile.mkstemp(dir=target.parent, prefix=".restoring-")
        try:
            with open(descriptor, "wb") as file:
                file.writelines(version.chunks(self.index.folder))
            target.touch(exist_ok=False)  # claims the name, in case the agent has just taken it
            os.replace(partial, target)
        except FileExistsError:
            return False
        finally:
            Path(partial).unlink(missing_ok=True)
        return True


@contextmanager
def restorer_of(connection: sqlite3.Connection) -> Iterator[Restorer]:
    """Open the originals of the archive that a connection reads."""
    with open_index(originals.folder_of(sql.path_of(connection))) as index:
        yield Restorer(connection, index)


def why_not_kept(session: sql.Row) -> str:
    """Explain, as the end of a sentence, why a session has no original."""
    if session["prompts_only"]:
        return "only its prompts were ever read."
    if session["path"] is None:
        return f"it was merged from {session['host'] or 'another archive'}, without its files."
    if session["path"].endswith((".db", ".sqlite", ".sqlite3", ".vscdb")):
        return "it is in its agent's database, which is never copied."
    if session["source"] == "chatgpt":
        return "it is from ChatGPT's export, which is never copied."
    return (
        "no original of it is kept. It was deleted before originals were, or while "
        "`keep_originals` was off; or it held excluded or forgotten text; or the copy was damaged."
    )


def _top_folder(reader: Reader, targets: list[Path]) -> Path:
    """Return the agent's own folder or, for files outside it, the one above theirs."""
    store = reader.store_of(targets[0]) or targets[0].parent
    return Path(os.path.commonpath([store.parent, *(target.parent for target in targets)]))


def _holds(path: Path, version: Version) -> bool:
    if not path.is_file() or path.stat().st_size != version.size:
        return False
    with path.open("rb") as file:
        return version.is_start_of(file)
