"""Checking and looking after an archive, together with its originals and vectors."""

import sqlite3
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path

from sessionette.db import sql
from sessionette.semantic import vector_upkeep as vectors
from sessionette.sync import prices
from sessionette_ingest import originals
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import facts, files, forgetting, housekeeping, integrity
from sessionette_ingest.archive.batch import batch
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.families import with_subagents
from sessionette_ingest.originals import management

STEPS = {
    "reindex": housekeeping.reindex,
    "reprice": prices.renew,
    "vacuum": housekeeping.vacuum,
}

OnWait = Callable[[], None] | None

_REMEDIES_BESIDE_THE_ARCHIVE = {
    "originals": (
        "The originals are damaged. `sessionette maintain --reindex` sets aside those that cannot "
        "be mended, and the next ingest keeps again those whose transcripts remain."
    ),
    "vectors": "The vectors are damaged. Run `sessionette embed` to mend them.",
}


def check(archive: Path, on_wait: OnWait = None) -> dict[str, list[str]]:
    """Return the faults that each check finds in the archive, its originals and its vectors."""
    return integrity.check(archive, on_wait) | {
        "originals": management.faults(originals.folder_of(archive)),
        "vectors": vectors.faults(archive),
    }


def remedy(faults: dict[str, list[str]]) -> str:
    """Say what to do about the faults that `check` has found."""
    failed = [name for name, found in faults.items() if found]
    if set(failed) - _REMEDIES_BESIDE_THE_ARCHIVE.keys():
        return integrity.remedy(faults)
    return " ".join(_REMEDIES_BESIDE_THE_ARCHIVE[name] for name in failed)


def maintain(
    archive: Path, steps: Collection[str], on_wait: OnWait = None, wait: bool = True
) -> list[str]:
    """Run some of the `STEPS`. Returns the paths whose damaged originals were set aside."""
    archives.require(archive)
    with archives.open_to_write(archive, on_wait, wait) as connection:
        for step in steps:
            STEPS[step](connection)
        folder = originals.folder_of(archive)
        damaged = management.mend(folder) if "reindex" in steps else []
        if damaged:
            files.outdate_stamps(connection)
    vectors.prune(archive)
    return damaged


def losing_originals(connection: sqlite3.Connection, family: Sequence[str]) -> list[str]:
    """List the other sessions that could no longer be restored if these were forgotten."""
    keys = forgetting.subject_keys_at_stake(connection, family)
    paths = management.at_stake(originals.folder_of(sql.path_of(connection)), keys)
    held = connection.execute(
        f"select id from sessions where path {AMONG}", [json_list(map(files.storable, paths))]
    )
    return [session_id for (session_id,) in held if session_id not in family]


def forget(archive: Path, session_ids: Iterable[str], on_wait: OnWait = None) -> list[str]:
    """Erase sessions from the archive, its originals and its vectors.

    Returns the transcripts of other sessions whose originals went too, as they held the same text.
    """
    with archives.open_to_write(archive, on_wait) as connection:
        try:
            with batch(connection, facts.renames_in_force(connection)) as changes:
                family = with_subagents(connection, session_ids)
                keys = forgetting.subject_keys_at_stake(connection, family)
                forgetting.forget(changes, family)
                read = {name for (name,) in connection.execute("select name from _originals_read")}
                # Before the rows commit: if this is cut short, running it again finds them.
                removed = management.erase(originals.folder_of(archive), keys, family, read)
                _drop_readings_named_after(connection, family)
            housekeeping.vacuum(connection)
        finally:  # the rows are gone even if the file could not be compacted
            if not vectors.prune(archive):
                vectors.delete(archive)  # since they can give the erased text away
        still_used = {path for (path,) in connection.execute("select path from sessions")}
    return [path for path in map(files.storable, removed) if path in still_used]


def _drop_readings_named_after(connection: sqlite3.Connection, session_ids: list[str]) -> None:
    """Delete the record of having read the originals whose names hold these ids."""
    connection.executemany("delete from _originals_read where instr(name, ?)", zip(session_ids))
