"""Runs Datasette on an archive."""

import ipaddress
import socket
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import uvicorn
from datasette.app import Datasette
from datasette.database import Database
from datasette.plugins import pm

from sessionette import extras, locations
from sessionette.db import value_limit
from sessionette.sharing import users
from sessionette.web import hosts
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import diagnosis
from sessionette_ingest.errors import SessionetteError

DATABASE = "history"
_PORTS_TRIED = range(8001, 8021)


class _ArchiveDatabase(Database):
    def connect(self, write: bool = False) -> sqlite3.Connection:
        """Open the archive read-only, even when Datasette asks to write.

        The URI that is used escapes any `#`, `?` and `%` in the path.
        """
        connection = archives.connect_to_read(Path(self.path), any_thread=True)
        self._all_connections.append(connection)
        return connection

    async def _execute_fn(self, fn: Callable[[sqlite3.Connection], Any]) -> Any:
        """Limit the size of values before every read, since a longer row can come at any time."""

        def limited(connection: sqlite3.Connection) -> Any:
            value_limit.apply(connection)
            try:
                return fn(connection)
            except sqlite3.DataError as error:
                if diagnosis.has_code(error, "TOOBIG"):
                    raise sqlite3.OperationalError(value_limit.REFUSAL) from error
                raise

        return await super()._execute_fn(limited)  # type: ignore[no-untyped-call]


class UnprotectedError(SessionetteError):
    """Serving as asked would show the archive to people who were not meant to see it."""


def needs_login(
    host: str, allowed_hosts: Sequence[str], users_file: Path, *, login: bool, public: bool
) -> bool:
    """Tell whether the server must ask for a login.

    Raise `UnprotectedError` unless other machines are kept out, can log in, or are let in on
    purpose.
    """
    if public and not login:
        return False
    if not login and hosts.is_loopback(host):
        # A proxy or tunnel reaches loopback too, and only they would need another name.
        if name := next((name for name in allowed_hosts if not hosts.is_loopback(name)), None):
            raise UnprotectedError(
                f"Whoever reaches this server as {name} could read every transcript. "
                "Add --login, or --public to allow that."
            )
        return False
    if not users.read(users_file).password_hashes:
        remedy = f"Add a user to {users_file} with `sessionette user add NAME`"
        raise UnprotectedError(
            f"Nobody could log in. {remedy}."
            if login
            else f"On {host}, other machines could read every transcript. "
            f"{remedy}, or add --public to allow that."
        )
    extras.require("share", only="datasette_auth_passwords")
    return True


def create(
    archive: Path,
    allowed_hosts: Sequence[str] = (),
    users_file: Path | None = None,
    *,
    show_code: bool = False,
    **settings: Any,
) -> Datasette:
    """Return a Datasette that serves the archive. With a users file, only its users get in.

    With `show_code`, it also shows the files that linked repositories track.
    """
    archives.open_to_read(archive).close()
    # We use its hashing alone. Its pages would offer a login even where there is none.
    if pm.has_plugin("auth_passwords"):
        pm.unregister(name="auth_passwords")
    ours: dict[str, Any] = {"allowed_hosts": list(allowed_hosts), "show_code": show_code}
    config, secret = locations.metadata() | {"plugins": {"sessionette": ours}}, None
    config["settings"] |= settings
    if users_file:
        # Only the path, because /-/config shows the configuration.
        ours["users"] = str(users_file.absolute())
        config["allow"] = {"id": "*"}  # holds even if our plugin is kept from loading
        secret = users.read(users_file).signing_secret()
    datasette = Datasette(metadata=locations.metadata(), config=config, secret=secret)
    datasette.remove_database("_memory")
    database = _ArchiveDatabase(datasette, str(archive))  # type: ignore[no-untyped-call]
    datasette.add_database(database, name=DATABASE)
    return datasette


@contextmanager
def listen(host: str, port: int | None) -> Iterator[socket.socket]:
    """Yield a listening socket. Without a port, take the first free one from 8001 to 8020."""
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


def url_of(listener: socket.socket, base_url: str = "/") -> str:
    """Return the address at which a browser on this machine reaches the server."""
    address, port = listener.getsockname()[:2]
    host = "localhost" if ipaddress.ip_address(address).is_unspecified else address
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{base_url}"


def run(datasette: Datasette, listener: socket.socket) -> None:
    """Serve on the socket until stopped, and then close Datasette."""
    config = uvicorn.Config(
        datasette.app(),
        log_level="warning",
        timeout_graceful_shutdown=2,
        ws="none",  # our guards see only HTTP
        # A proxy may be on any address. A false X-Forwarded-Proto misleads only its sender.
        forwarded_allow_ips="*",
    )
    try:
        uvicorn.Server(config).run([listener])
    finally:
        datasette.close()
