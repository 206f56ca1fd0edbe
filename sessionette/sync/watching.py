"""Keeps an archive current while it is being served, at next to no cost while nothing changes."""

import gc
import logging
import math
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from sessionette.config import Config
from sessionette.config import load as load_config
from sessionette.sync import feeds, ingesting, noticing
from sessionette.sync.pacing import Backlog, Chore
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import locks
from sessionette_ingest.discovery import File, Survey
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.ingestion import IngestReport
from sessionette_ingest.tailing import Tails

_RETRY_SECONDS = 30
_HEARTBEAT_SECONDS = 3600  # so that a quiet week does not look like one in which nothing was read
_SETTLING_SECONDS = 0.5
_LONG_INGEST_BYTES = 24_000_000
# At Python's default of 700, a fifth of an append's time goes to rescanning the kept readings.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_MOST_NAMED = 100  # more paths than this are no cheaper to look up than a sweep

logger = logging.getLogger(__name__)


class Watcher(ingesting.Progress):
    """Ingests transcripts as they change.

    It looks only at the paths that the system names. Some changes are never reported, such as one
    to the target of a link, so now and then it also sweeps: it compares every file with its stamp.
    """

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
        self.head_start_over = threading.Event()  # it has caught up, or stored the newest of many
        self._archive = archive
        self._config = config
        self._config_fault: str | None = None
        self._config_settles_at = 0.0
        self._on_report = on_report
        self._workers = workers
        self._paths = paths
        self._selection = selection or ingesting.Selection()
        self._backlog = Backlog()
        self._tails = Tails()
        self._listing = Chore(shortest_rest=2, longest_rest=60)
        self._listing_fault: str | None = None
        self._followed: Sequence[str] = []
        self._sweeping = Chore(shortest_rest=30, longest_rest=_HEARTBEAT_SECONDS)
        self._sweep_at = math.inf  # at the latest
        self._heartbeat_at = 0.0
        self._has_looked_since_sweep = False
        self._read: set[str] = set()

    def run(self) -> None:
        """Watch and ingest until `stop` is set."""
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        while not self.stop.is_set():
            roots = self._roots()
            for changed in noticing.changes(roots, str(self._archive.resolve()), self.stop):
                self._backlog.waiting.update(changed or ())
                is_settled = self._config_is_settled()
                if changed is None or not is_settled:
                    self._sweep_at = 0
                if is_settled:
                    self._catch_up(roots)
                self._tails.drop_idle()
                if (self._listing.is_due or not is_settled) and roots != self._roots():
                    break

    def cancelled(self) -> bool:
        return self.stop.is_set()

    def begin(self, chosen: Sequence[File]) -> None:
        is_long = sum(file.work for file in chosen) > _LONG_INGEST_BYTES
        is_awaited = not self.head_start_over.is_set() and self._selection.limit == math.inf
        self.on_preview = self.head_start_over.set if is_long and is_awaited else None

    def advance(self, file: File) -> None:
        self._read.add(file.path)

    def _config_is_settled(self) -> bool:
        """Read the settings again, and tell whether they are valid and unchanged.

        A change must last a moment before it is used, as a half-saved file would exclude nothing.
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
        if config != previous:
            self._config_settles_at = time.monotonic() + _SETTLING_SECONDS
        return self._config_settles_at <= time.monotonic()

    def _roots(self) -> Sequence[str]:
        """List the paths to watch. While that fails, they stay as they were."""
        if self._paths:
            return self._paths
        with self._listing.timed():
            try:
                with closing(archives.open_to_read(self._archive)) as connection:
                    self._followed = feeds.followed(connection, self._archive, self._config)
                self._listing_fault = None
            except (SessionetteError, OSError, sqlite3.Error) as error:
                if not self._archive.exists():
                    raise
                if str(error) != self._listing_fault:
                    logger.warning("Cannot look for new stores: %s", error)
                self._listing_fault = str(error)
        return self._followed

    def _catch_up(self, roots: Sequence[str]) -> None:
        """Ingest whatever is due. A busy archive is not waited for."""
        named = self._backlog.take_rested()
        must_sweep = (
            self._sweep_at <= time.monotonic()
            or len(named) > _MOST_NAMED
            or (self._has_looked_since_sweep and self._sweeping.is_due)
        )
        if not (named or must_sweep):
            return
        started, self._read = time.thread_time(), set()
        try:
            with (
                archives.open_to_write(self._archive, wait=False) as connection,
                ingesting.writer(
                    self._archive, connection, self._config, self._selection, self._workers, self
                ) as ingester,
            ):
                if must_sweep or not self._look(ingester, roots, named):
                    self._sweep(ingester, roots)
            if self.caught_up.is_set():
                self._backlog.charge(named | self._read, time.thread_time() - started)
        except locks.BusyError:
            self._backlog.waiting |= named
        except (SessionetteError, OSError) as error:
            logger.warning("%s", error)
            self._sweep_at, self._has_looked_since_sweep = time.monotonic() + _RETRY_SECONDS, False
        self.caught_up.set()
        self.head_start_over.set()

    def _look(self, ingester: ingesting.Ingester, roots: Sequence[str], named: set[str]) -> bool:
        """Ingest the named paths. Return False if some of them must wait for a sweep."""
        self._has_looked_since_sweep = True
        survey = feeds.survey_named(ingester.connection, roots, named, self._config)
        self._put_off_resting(survey)
        if not (survey.changed or survey.gone):
            return True
        report = ingester.read(survey, self._tails)
        self._on_report(report)
        return not report.files_pending

    def _sweep(
        self, ingester: ingesting.Ingester, roots: Sequence[str], allows_rest: bool = True
    ) -> None:
        """Ingest every file that differs from its stamp, and take in new settings."""
        with self._sweeping.timed():
            survey = feeds.survey(ingester.connection, roots, self._config)
        if allows_rest:
            self._put_off_resting(survey)
        is_reconfigured = ingesting.has_new_settings(ingester.connection, self._config)
        is_overdue = self._heartbeat_at <= time.monotonic()
        if survey.changed or survey.gone or is_reconfigured or is_overdue:
            is_few = len(survey.changed) <= _MOST_NAMED and self.caught_up.is_set()
            report = ingester.read(survey, self._tails if is_few else None)
            if not (self.caught_up.is_set() or report.files_pending):
                report.include(ingester.read_originals(self._paths))
            self._on_report(report)
            self._heartbeat_at = time.monotonic() + _HEARTBEAT_SECONDS
            # What waits to learn whether its session is excluded needs every file to be read.
            if report.files_pending and survey.is_partial and not self.cancelled():
                self._sweep(ingester, roots, allows_rest=False)
        self._sweep_at, self._has_looked_since_sweep = self._heartbeat_at, False

    def _put_off_resting(self, survey: Survey) -> None:
        resting = {file.path for file in survey.changed if not self._backlog.has_rested(file.path)}
        self._backlog.waiting |= resting
        survey.is_partial |= bool(resting)
        survey.changed = [file for file in survey.changed if file.path not in resting]
