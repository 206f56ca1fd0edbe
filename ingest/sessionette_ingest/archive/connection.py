"""Opening an archive: to read, which never waits, or to write, one process at a time."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from operator import methodcaller
from pathlib import Path

from sessionette_ingest.archive import locks, schema
from sessionette_ingest.archive.derived import fulltext
from sessionette_ingest.errors import SessionetteError

WAITING = "Waiting for another process to finish writing to the archive…"
DISK_FAULTS = ("SQLITE_FULL", "SQLITE_IOERR")

# One row that is not valid UTF-8 must not make its whole table unreadable.
decode_text = methodcaller("decode", "utf-8", "replace")

_PAGE_BYTES = 16384
_CACHE_KILOBYTES = 40_000
_KEPT_LOG_BYTES = 32_000_000  # a long ingest would leave its log far larger, beside a server
_BUSY_SECONDS = 30
# Reading one of these could run for ever.
_COMPUTED_TABLES = """
    select name, iif(type = 'view', 'view', 'virtual table') from sqlite_master
    where type in ('view', 'table') and not rootpage and name not glob '*_fts'
"""


def is_writable(path: Path) -> bool:
    return all(os.access(part, os.W_OK) for part in (path, path.absolute().parent))


def connect_to_read(path: Path, any_thread: bool = False) -> sqlite3.Connection:
    """A WAL database can be read only where its -shm file can be made, or if it cannot change."""
    changeable = is_writable(path) or Path(f"{path}-wal").exists()
    return _connect(path, "mode=ro" if changeable else "mode=ro&immutable=1", any_thread)


def format_version(path: Path) -> int:
    """0 if there is no archive yet. Refuses any other kind of file, without touching it."""
    if not path.exists():
        return 0
    try:
        with closing(connect_to_read(path)) as connection:
            return _version_of(connection, path, " Name another with --db.")
    except sqlite3.Error as error:
        raise SessionetteError(
            f"Cannot open {path} as an archive: {error}. Name another file with --db."
        ) from error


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
    """The format version of an archive that must exist."""
    if version := format_version(path):
        return version
    raise SessionetteError(f"There is no archive at {path}. Run `sessionette ingest` first.")


def open_to_read(path: Path) -> sqlite3.Connection:
    """A read-only connection. An archive of an older format is migrated first."""
    version = require(path)
    connection = connect_to_read(path)
    if version < schema.VERSION or (fulltext.missing(connection) and is_writable(path)):
        with open_to_write(path):
            pass
    return connection


@contextmanager
def open_to_write(
    path: Path, on_wait: Callable[[], None] | None = None, wait: bool = True, repair: bool = True
) -> Iterator[sqlite3.Connection]:
    """The only writing connection, to an archive that is created or migrated as needed."""
    format_version(path)
    try:
        _create_private(path)
        lock = locks.held(Path(f"{path.resolve()}-lock"), on_wait, wait)  # across transactions
        with lock, closing(_connect(path, "mode=rw")) as connection:
            _prepare(connection)
            if repair and fulltext.missing(connection):
                with transaction(connection):
                    for index in fulltext.missing(connection):
                        index.create(connection)
            yield connection
    except sqlite3.DatabaseError as error:
        full = error.sqlite_errorname.startswith(DISK_FAULTS)
        remedy = "Free some disk space and run this again" if full else "Run `sessionette check`"
        raise SessionetteError(f"Cannot write to {path}: {error}. {remedy}.") from error


def create(path: Path | None = None) -> sqlite3.Connection:
    """A new archive that nobody else has open: one plain file or, without a path, a passing one."""
    connection = sqlite3.connect(path or "", isolation_level=None)
    _prepare(connection, journal="memory")
    return connection


@contextmanager
def open_untrusted(path: Path) -> Iterator[sqlite3.Connection]:
    """Someone else's archive, at one moment. Nothing in its schema runs, and nothing changes."""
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
            _drop_triggers(connection)
            schema.migrate(connection, derive=False)
        connection.execute("begin")
        yield connection


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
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
    uri = f"{path.absolute().as_uri()}?{mode}"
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
    connection.execute(f"pragma page_size = {_PAGE_BYTES}")
    connection.execute(f"pragma journal_mode = {journal}")
    connection.execute("pragma synchronous = normal")
    connection.execute(f"pragma journal_size_limit = {_KEPT_LOG_BYTES}")
    connection.execute(f"pragma cache_size = -{_CACHE_KILOBYTES}")
    if connection.execute("pragma user_version").fetchone()[0] < schema.VERSION:
        schema.migrate(connection)
    connection.execute("pragma foreign_keys = off")  # parents are rolled up last; `check` verifies
