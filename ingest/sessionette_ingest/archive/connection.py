"""Opens an archive. Readers never wait, and writers take turns."""

import atexit
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from operator import methodcaller
from pathlib import Path

from sessionette_ingest import sqlite_files
from sessionette_ingest.archive import diagnosis, locks, schema
from sessionette_ingest.archive.derived import fulltext
from sessionette_ingest.errors import SessionetteError

WAITING = "Waiting for another process to finish writing to the archive…"

# One row that is not valid UTF-8 must not make its whole table unreadable.
decode_text = methodcaller("decode", "utf-8", "replace")

PAGE_BYTES = 16384
_CACHE_KILOBYTES = 40_000
_KEPT_LOG_BYTES = 32_000_000  # a long ingest would leave its log far larger, beside a server
# How long to wait for another program's lock. Our own writers take turns by a lock of their own.
_BUSY_SECONDS = 5
_HURRIED_BUSY_MS = 100
# Reading one of these could run for ever.
_COMPUTED_TABLES = """
    select name, iif(type = 'view', 'view', 'virtual table') from sqlite_master
    where type in ('view', 'table') and not rootpage and name not glob '*_fts'
"""

# By the path of each read-only archive of an older format, this process's upgraded copy of it.
_upgraded_copies: dict[Path, Path] = {}


def is_writable(path: Path) -> bool:
    """Tell whether both the file and its folder can be written."""
    return all(os.access(part, os.W_OK) for part in (path, path.absolute().parent))


def connect_to_read(path: Path, any_thread: bool = False) -> sqlite3.Connection:
    """Return a read-only connection, without checking or upgrading the archive's format."""
    # SQLite reads a WAL database only where it can make the -shm file, or if it cannot change.
    path = _upgraded_copies.get(path.absolute(), path)
    changeable = is_writable(path) or Path(f"{path}-wal").exists()
    return _connect(path, "mode=ro" if changeable else "mode=ro&immutable=1", any_thread)


def format_version(path: Path) -> int:
    """Return the archive's format, or 0 if there is none yet. Any other file is refused."""
    if not path.exists():
        return 0
    try:
        with closing(connect_to_read(path)) as connection:
            return _version_of(connection, path, " Name another with --db.")
    except sqlite3.Error as error:
        raise SessionetteError(f"Cannot open {path}: {diagnosis.explain(error, path)}") from error


def _version_of(connection: sqlite3.Connection, path: Path, advice: str = "") -> int:
    application, version, objects = connection.execute(
        "select *, (select count(*) from sqlite_master) "
        "from pragma_application_id, pragma_user_version"
    ).fetchone()
    if objects and application != schema.APPLICATION_ID:
        raise SessionetteError(f"{path} is a SQLite file, but not a Sessionette archive.{advice}")
    if version > schema.VERSION:
        raise SessionetteError(
            f"{path} has format {version}, from a newer release than this one "
            f"(format {schema.VERSION}). Upgrade Sessionette to open it."
        )
    return int(version)


def require(path: Path) -> int:
    """Return the format of an archive, or raise an error if there is none."""
    if version := format_version(path):
        return version
    raise SessionetteError(f"There is no archive at {path}. Run `sessionette ingest` first.")


def open_to_read(path: Path) -> sqlite3.Connection:
    """Return a read-only connection. An archive of an older format is migrated first."""
    is_old = require(path) < schema.VERSION
    if is_old and not is_writable(path):
        _upgrade_a_copy(path)
    elif is_old:
        with open_to_write(path):
            pass
    connection = connect_to_read(path)
    if fulltext.missing(connection) and is_writable(path):
        with open_to_write(path):
            pass
    return connection


def _upgrade_a_copy(path: Path) -> None:
    import tempfile  # slow to import

    folder = Path(tempfile.mkdtemp(prefix="sessionette-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with (
        closing(sqlite3.connect(folder / path.name)) as copy,
        closing(connect_to_read(path)) as old,
    ):
        old.backup(copy)
    with open_to_write(folder / path.name):
        _upgraded_copies[path.absolute()] = folder / path.name


@contextmanager
def open_to_write(
    path: Path, on_wait: Callable[[], None] | None = None, wait: bool = True, repair: bool = True
) -> Iterator[sqlite3.Connection]:
    """Yield the only writing connection to an archive that is created or migrated as needed."""
    format_version(path)
    try:
        _create_private(path)
        with write_lock(path, on_wait, wait), closing(_connect(path, "mode=rw")) as connection:
            if not wait:
                connection.execute(f"pragma busy_timeout = {_HURRIED_BUSY_MS}")
            try:
                _prepare(connection)
                for index in fulltext.missing(connection) if repair else ():
                    with transaction(connection):
                        index.create(connection)
                yield connection
            finally:
                _empty_log(connection)
    except (sqlite3.DatabaseError, OSError) as error:
        if isinstance(error, OSError) and not diagnosis.is_of_the_disk(error):
            raise
        is_busy = not wait and diagnosis.has_code(error, "BUSY")
        failure = locks.BusyError if is_busy else SessionetteError
        raise failure(f"Cannot write to {path}: {diagnosis.explain(error, path)}") from error


def write_lock(
    path: Path, on_wait: Callable[[], None] | None = None, wait: bool = True
) -> AbstractContextManager[None]:
    """Hold off every other writer of the archive and its originals, across transactions."""
    return locks.held(Path(f"{path.resolve()}-lock"), on_wait, wait)


def checkpoint(path: Path) -> None:
    """Make the archive's own file whole, so that a copy of it alone holds every row.

    A writer cannot do that past a reader, and a read-only connection cannot do it at all.
    """
    if is_writable(path):
        with suppress(sqlite3.Error), closing(_connect(path, "mode=rw")) as connection:
            _empty_log(connection)


def _empty_log(connection: sqlite3.Connection) -> None:
    """Move the write-ahead log into the file, as far as readers and the disk allow."""
    with suppress(sqlite3.Error):
        connection.rollback()
        connection.execute(f"pragma busy_timeout = {_HURRIED_BUSY_MS}")
        connection.execute("pragma wal_checkpoint(truncate)")


def create(path: Path | None = None) -> sqlite3.Connection:
    """Create an archive that nobody else has open. Without a path, it is temporary."""
    sqlite_files.require_recent_sqlite()
    connection = sqlite3.connect(path or "", isolation_level=None)
    connection.text_factory = decode_text
    _prepare(connection, journal="memory")
    return connection


@contextmanager
def open_untrusted(path: Path) -> Iterator[sqlite3.Connection]:
    """Open someone else's archive to read it, without running anything in its schema."""
    with ExitStack() as stack:
        mode = "mode=ro" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
        connection = stack.enter_context(closing(_connect(path, mode)))
        connection.text_factory = str  # text that is not UTF-8 is damage, and is refused
        connection.execute("pragma trusted_schema = off")
        connection.execute("pragma cell_size_check = on")
        version = _version_of(connection, path)
        if not version:
            raise SessionetteError(f"{path} is empty.")
        ours = stack.enter_context(closing(create()))
        ours_named = {name for (name,) in ours.execute("select name from sqlite_master")}
        for name, kind in connection.execute(_COMPUTED_TABLES).fetchall():
            if name.lower() in ours_named:
                raise SessionetteError(f"{path} was altered: `{name}` has become a {kind}.")
        if version < schema.VERSION:
            connection.backup(ours)
            connection = ours
            connection.text_factory = str
            _drop_triggers(connection)
            schema.migrate(connection, derive=False)
        connection.execute("begin")
        yield connection


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """Commit what the block writes, or none of it if the block fails."""
    connection.execute("begin immediate")
    with connection:
        yield


def _drop_triggers(connection: sqlite3.Connection) -> None:
    connection.execute("pragma trusted_schema = off")
    statements = (
        "select printf('drop trigger \"%w\"', name) from sqlite_master where type = 'trigger'"
    )
    for (statement,) in connection.execute(statements).fetchall():
        connection.execute(statement)


def _connect(path: Path, mode: str, any_thread: bool = False) -> sqlite3.Connection:
    sqlite_files.require_recent_sqlite()
    uri = sqlite_files.uri_of(path, mode)
    connection = sqlite3.connect(
        uri, uri=True, isolation_level=None, timeout=_BUSY_SECONDS, check_same_thread=not any_thread
    )
    connection.text_factory = decode_text
    return connection


def _create_private(path: Path) -> None:
    try:
        if not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
    except OSError as error:
        raise SessionetteError(f"Cannot create {path}: {error.strerror}.") from error
    if not is_writable(path):
        raise SessionetteError(f"{path} or its folder is read-only. Copy it somewhere writable.")


def _prepare(connection: sqlite3.Connection, journal: str = "wal") -> None:
    connection.execute(f"pragma page_size = {PAGE_BYTES}")
    connection.execute(f"pragma journal_mode = {journal}")
    connection.execute("pragma synchronous = normal")
    connection.execute(f"pragma journal_size_limit = {_KEPT_LOG_BYTES}")
    connection.execute(f"pragma cache_size = -{_CACHE_KILOBYTES}")
    if connection.execute("pragma user_version").fetchone()[0] < schema.VERSION:
        schema.migrate(connection)
    connection.execute("pragma foreign_keys = off")  # parents are rolled up last; `check` verifies
