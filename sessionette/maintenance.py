"""Checking and looking after an archive, together with its vectors."""

from collections.abc import Callable, Iterable
from pathlib import Path

from sessionette.semantic import upkeep as vectors
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import forgetting, integrity, upkeep

STEPS = {"reindex": upkeep.reindex, "reprice": upkeep.reprice, "vacuum": upkeep.vacuum}

OnWait = Callable[[], None] | None


def check(archive: Path, on_wait: OnWait = None) -> dict[str, list[str]]:
    return integrity.check(archive, on_wait) | {"vectors": vectors.faults(archive)}


def remedy(faults: dict[str, list[str]]) -> str:
    if any(found for name, found in faults.items() if name != "vectors"):
        return integrity.remedy(faults)
    return "The vectors are damaged. Run `sessionette embed` to mend them."


def maintain(
    archive: Path, steps: Iterable[str], on_wait: OnWait = None, wait: bool = True
) -> None:
    archives.require(archive)
    with archives.open_to_write(archive, on_wait, wait) as connection:
        for step in steps:
            STEPS[step](connection)
    vectors.prune(archive)


def forget(archive: Path, session_ids: Iterable[str], on_wait: OnWait = None) -> None:
    with archives.open_to_write(archive, on_wait) as connection:
        try:
            forgetting.forget(connection, session_ids)
        finally:  # the rows are gone even if the file could not be compacted
            if not vectors.prune(archive):
                vectors.delete(archive)  # since they can give the erased text away
