"""Runs Datasette on an archive."""

import ipaddress
import socket
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import uvicorn
from datasette.app import Datasette
from datasette.database import Database

from sessionette import locations
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.errors import SessionetteError

DATABASE = "history"
_PORTS_TRIED = range(8001, 8021)


class _ArchiveDatabase(Database):
    def connect(self, write: bool = False) -> sqlite3.Connection:
        """Never for writing, and by a URI in which `#`, `?` and `%` in the path are escaped."""
        connection = archives.connect_to_read(Path(self.path), any_thread=True)
        self._all_connections.append(connection)
        return connection


def create(archive: Path, allowed_hosts: Sequence[str] = (), **settings: Any) -> Datasette:
    archives.open_to_read(archive).close()
    config = locations.metadata() | {
        "plugins": {"sessionette": {"allowed_hosts": list(allowed_hosts)}}
    }
    config["settings"] |= settings
    datasette = Datasette(metadata=locations.metadata(), config=config)
    datasette.remove_database("_memory")
    database = _ArchiveDatabase(datasette, str(archive))  # type: ignore[no-untyped-call]
    datasette.add_database(database, name=DATABASE)
    return datasette


@contextmanager
def listen(host: str, port: int | None) -> Iterator[socket.socket]:
    """Without a port, the first free one of the usual."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in _PORTS_TRIED if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family)
        except OSError as error:
            failure = error
            continue
        # Small responses would otherwise wait 40 ms on a kept-alive connection.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with listener:
            yield listener
        return
    raise SessionetteError(
        f"Cannot listen on {host}: {failure.strerror}. Choose another --port or --host."
    )


def url_of(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    host = "localhost" if ipaddress.ip_address(address).is_unspecified else address
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def run(datasette: Datasette, listener: socket.socket) -> None:
    config = uvicorn.Config(datasette.app(), log_level="warning", timeout_graceful_shutdown=2)
    uvicorn.Server(config).run([listener])
