"""Decides which archive `serve` shows, and keeps it current meanwhile."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sessionette import locations
from sessionette.config import Config
from sessionette.provenance import link_upkeep
from sessionette.semantic import vector_upkeep as vectors
from sessionette.sync import feeds, ingesting
from sessionette.sync.watching import Watcher
from sessionette.web import notices
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.ingestion import IngestReport

# A short ingest finishes before the first page. A long one goes on behind it.
_HEAD_START_SECONDS = 5


@contextmanager
def archive_to_serve(
    archive: Path | None,
    paths: Sequence[str],
    config: Config,
    demo: bool,
    tell: Callable[[str], None],
) -> Iterator[Path]:
    """Yield the path of the archive to serve, creating it if needed.

    It is temporary for `paths` without a named archive, and for the demo. The demo is also shown
    when there is neither an archive nor a transcript.
    """
    with TemporaryDirectory(prefix="sessionette-", ignore_cleanup_errors=True) as scratch:
        temporary = Path(scratch) / "history.db"
        archive = archive or (temporary if paths else locations.default_archive())
        is_new = not demo and not archives.format_version(archive)
        roots = paths or feeds.standard(config)
        awaited: Sequence[str] = ()
        if is_new and not ingesting.has_transcripts(roots, config):
            tell(ingesting.why_none(roots, config))
            demo, awaited = True, roots
        if demo:
            tell("Showing a demo of invented sessions. Your own archive is not touched.")
            _build_demo(temporary, awaited)
        elif is_new or paths:
            with archives.open_to_write(archive, lambda: tell(archives.WAITING)) as connection:
                feeds.follow(connection, paths)
        try:
            yield temporary if demo else archive
        finally:
            if not demo:
                archives.checkpoint(archive)


@contextmanager
def kept_current(
    archive: Path, config: Config, on_report: Callable[[IngestReport], None], workers: int
) -> Iterator[bool]:
    """Keep the archive current in the background, unless it is read-only.

    This waits for a short first ingest, or the start of a long one. It yields False if one goes on.
    """
    if not archives.is_writable(archive):
        yield True
        return
    watcher = Watcher(archive, config, on_report, workers)
    thread = threading.Thread(target=watcher.run, daemon=True)
    thread.start()
    try:
        watcher.head_start_over.wait(_HEAD_START_SECONDS)
        with vectors.kept_current(archive), link_upkeep.kept_current(archive):
            yield watcher.caught_up.is_set()
    finally:
        watcher.stop.set()
        thread.join()


def _build_demo(archive: Path, awaited: Sequence[str]) -> None:
    from sessionette.demo.archive import build  # reads its stories when imported

    build(archive, archive.with_name("demo"))
    with archives.open_to_write(archive) as connection:
        notices.await_transcripts(connection, awaited)
