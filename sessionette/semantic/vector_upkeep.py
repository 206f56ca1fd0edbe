"""Looks after vectors for the other commands. An archive without any costs them one `stat`."""

import logging
import shutil
import threading
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path
from typing import Any

from sessionette import background, extras
from sessionette.db import sql
from sessionette.semantic import folder_of, has_vectors, index_of, locked
from sessionette_ingest import file_states
from sessionette_ingest.archive import locks
from sessionette_ingest.errors import SessionetteError

_TOP_UP_SECONDS = 0.3
_TICK_SECONDS = 2
_RETRY_SECONDS = 60

logger = logging.getLogger(__name__)


def is_usable(archive: Path) -> bool:
    """Tell whether the archive has vectors, and the extra that reads them is installed."""
    return has_vectors(archive) and extras.is_installed("semantic")


def delete(archive: Path) -> bool:
    """Delete an archive's vectors. Returns whether there were any."""
    if not folder_of(archive).exists():
        return False
    with locked(archive):
        index_of(archive).unlink(missing_ok=True)
    shutil.rmtree(folder_of(archive))
    return True


def prune(archive: Path) -> bool:
    """Remove the vectors of text that is gone. Returns False if there are none that can be read."""
    if is_usable(archive):
        from sessionette.semantic import embedding, store

        with suppress(store.DamagedError):
            embedding.prune(archive)
            return True
    return False


def top_up(archive: Path) -> None:
    """Embed pending sessions for a moment before a search, if the model runs on this machine."""
    if is_usable(archive):
        from sessionette.semantic import embedding, store

        with suppress(SessionetteError):  # the search says what is wrong
            if (header := store.header_of(archive)) and header.folder:
                embedding.embed_pending(archive, _TOP_UP_SECONDS, wait=False)


def kept_current(archive: Path) -> AbstractContextManager[None]:
    """Embed new sessions in a background thread for the length of the block.

    The thread also notices when `embed` is first run.
    """
    return background.running(lambda stop: _keep_current(archive, stop))


def _keep_current(archive: Path, stop: threading.Event) -> None:
    seen, pause = None, 0.0
    while not stop.wait(pause):
        watched = (archive, f"{archive.resolve()}-wal", index_of(archive))
        state, pause = [file_states.of_path(str(path)) for path in watched], _TICK_SECONDS
        if state != seen and is_usable(archive):
            from sessionette.semantic import embedding

            try:
                embedding.embed_pending(archive, cancelled=stop.is_set, wait=False)
                seen = state
            except locks.BusyError:
                continue
            except SessionetteError as error:
                logger.warning("New sessions are not embedded. %s", error)
                pause = _RETRY_SECONDS


def status(archive: Path) -> dict[str, Any] | None:
    """Report the vectors' model, size, backlog and any problem, or None if there are no vectors."""
    if not has_vectors(archive):
        return None
    report: dict[str, Any] = dict.fromkeys(("model", "passages", "sessions_pending", "problem"))
    report["size_bytes"] = 0
    for path in folder_of(archive).iterdir():
        with suppress(FileNotFoundError):  # `embed` is at work
            report["size_bytes"] += path.stat().st_size
    try:
        extras.require("semantic")
        from sessionette.semantic import embedding, store

        vectors = store.VectorStore.load(archive)
    except SessionetteError as error:
        return report | {"problem": str(error)}
    if vectors.header.folder and not Path(vectors.header.folder).is_dir():
        report["problem"] = "The model's files are gone. Run `sessionette embed`."
    with closing(sql.connect(archive)) as connection:
        report["sessions_pending"] = len(embedding.pending(connection, vectors))
    return report | {"model": vectors.header.model, "passages": vectors.passage_count}


def faults(archive: Path) -> list[str]:
    """Describe any damage to the vectors, for `check`."""
    if not is_usable(archive):
        return []
    from sessionette.semantic import store

    try:
        spoilt = store.VectorStore.load(archive).spoilt().sum()
    except store.DamagedError as error:
        return [f"cannot be read: {error.__cause__}"]
    return [f"{spoilt:,} passages have a damaged vector"] if spoilt else []
