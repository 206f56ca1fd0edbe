"""Keeps an archive current while it is being served, at no cost while nothing changes."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import watchfiles

from sessionette.config import Config
from sessionette.config import load as load_config
from sessionette.sync import feeds, ingesting
from sessionette_ingest import file_states
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import locks
from sessionette_ingest.discovery import File
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.ingestion import IngestReport

_TICK_SECONDS = 2
_POLL_SECONDS = 10  # where the system cannot report changes
_RETRY_SECONDS = 30
_HEARTBEAT_SECONDS = 3600  # so that a quiet week does not look like one in which nothing was read
# A changed file is read again whole, so reads of it are spaced: a second for this many bytes.
_BYTES_PER_SECOND_OF_REST = 5_000_000

logger = logging.getLogger(__name__)


class Watcher(ingesting.Progress):
    """Ingests transcripts as they change."""

    def __init__(
        self,
        archive: Path,
        config: Config,
        on_report: Callable[[IngestReport], None],
        workers: int,
        paths: Sequence[str] = (),
        selection: ingesting.Selection | None = None,
    ) -> None:
        """Prepare to watch `paths` or, without any, all that the archive follows."""
        self.stop = threading.Event()
        self.caught_up = threading.Event()
        self._archive = archive
        self._config = config
        self._config_fault: str | None = None
        self._on_report = on_report
        self._workers = workers
        self._paths = paths
        self._selection = selection or ingesting.Selection()
        self._rested_at: dict[str, float] = {}
        self._due: float | None = None

    def run(self) -> None:
        """Watch and ingest until `stop` is set."""
        while not self.stop.is_set():
            roots = self._roots()
            folders = _folders(roots)
            others: list[tuple[str, str]] = []
            for changed in self._ticks([*folders]):
                # Single files, and stores that do not exist yet, are few enough to poll.
                seen, others = others, [_state(root) for root in roots if root not in folders]
                if not self._config_is_settled():
                    self._due = time.monotonic()
                elif changed or seen != others or (self._due and self._due <= time.monotonic()):
                    self._catch_up(roots)
                if roots != self._roots() or folders != _folders(roots):
                    break

    def cancelled(self) -> bool:
        return self.stop.is_set()

    def advance(self, file: File) -> None:
        self._rested_at[file.path] = time.monotonic() + file.size / _BYTES_PER_SECOND_OF_REST

    def _config_is_settled(self) -> bool:
        """Read the settings again, and tell whether they are valid and unchanged.

        A change must last a tick before it is used, since a half-saved file would exclude nothing.
        """
        try:
            config = load_config()
        except SessionetteError as error:
            if str(error) != self._config_fault:
                logger.warning("%s Nothing is ingested until it is mended.", error)
            self._config_fault = str(error)
            return False
        previous, self._config, self._config_fault = self._config, config, None
        for warning in set(config.warnings).difference(previous.warnings):
            logger.warning("%s", warning)
        return config == previous

    def _roots(self) -> Sequence[str]:
        with closing(archives.open_to_read(self._archive)) as connection:
            return self._paths or feeds.followed(connection, self._archive, self._config)

    def _ticks(self, folders: Sequence[str]) -> Iterator[bool]:
        """Yield whether anything changed, every few seconds and sooner on a change.

        This ends when a folder is deleted, since its watch is too. The caller could not tell
        otherwise, because a new folder may get the same inode.
        """
        yield True
        try:
            if folders:
                events = watchfiles.watch(
                    *folders,
                    watch_filter=lambda _, path: not path.startswith(str(self._archive.resolve())),
                    step=250,
                    stop_event=self.stop,
                    rust_timeout=_TICK_SECONDS * 1000,
                    yield_on_timeout=True,
                    ignore_permission_denied=True,
                )
                for tick, changes in enumerate(events):
                    if any((watchfiles.Change.deleted, folder) in changes for folder in folders):
                        return
                    # Once more when the watch is in place, for what changed while it was not.
                    yield bool(changes) or not tick
        except (OSError, RuntimeError) as error:
            logger.warning("Cannot watch for changes (%s); checking now and then instead.", error)
        while not self.stop.wait(_POLL_SECONDS if folders else _TICK_SECONDS):
            yield bool(folders)

    def _catch_up(self, roots: Sequence[str]) -> None:
        """Ingest what changed, and set when to look again. A busy archive is not waited for."""
        was_due = self._due is not None and self._due <= time.monotonic()
        self._due = time.monotonic() + _HEARTBEAT_SECONDS
        config, is_first = self._config, not self.caught_up.is_set()
        try:
            with (
                archives.open_to_write(self._archive, wait=False) as connection,
                ingesting.writer(
                    self._archive, connection, config, self._selection, self._workers, self
                ) as ingester,
            ):
                survey = feeds.survey(connection, roots, config)
                survey.changed = list(filter(self._has_rested, survey.changed))
                is_reconfigured = ingesting.has_new_settings(connection, config)
                if survey.changed or survey.gone or is_reconfigured or is_first or was_due:
                    report = ingester.read(survey)
                    if is_first and not report.files_pending:
                        report.include(ingester.read_originals(self._paths))
                    self._on_report(report)
        except locks.BusyError:
            self._due = time.monotonic()
        except (SessionetteError, OSError) as error:
            logger.warning("%s", error)
            self._due = time.monotonic() + _RETRY_SECONDS
        self.caught_up.set()

    def _has_rested(self, file: File) -> bool:
        """Tell whether a file may be read again yet. If not, schedule a look for then."""
        rested_at = self._rested_at.get(file.path, 0)
        if rested_at <= time.monotonic():
            return True
        self._due = min(self._due or rested_at, rested_at)
        return False


def _folders(roots: Sequence[str]) -> dict[str, tuple[int, int]]:
    """Return the roots that are folders, each with its device and inode.

    A watch stays with the folder and not with its name, so a replaced folder needs a new one.
    """
    folders = {}
    for root in filter(os.path.isdir, roots):
        with suppress(OSError):
            status = os.stat(root)
            folders[root] = status.st_dev, status.st_ino
    return folders


def _state(path: str) -> tuple[str, str]:
    return file_states.of_path(path), file_states.of_path(f"{path}-wal")
