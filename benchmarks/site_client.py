"""Starts `sessionette serve` on loopback, and reads its pages."""

import re
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, urlencode
from urllib.request import ProxyHandler, build_opener

import click
from bench import value
from commands import SESSIONETTE

TIMEOUT_SECONDS = 30
TABLES = ("sessions", "messages", "tool_calls")
# Datasette gives up on a slow facet and still answers 200.
FACET_TIMED_OUT = re.compile(rb'class="facets-timed-out"|"timed_out": ?\[\s*"')

_opener = build_opener(ProxyHandler({}))


@contextmanager
def serving(archive: Path, watched: Path | None = None) -> Iterator[str]:
    """Serve the archive on a free loopback port, and yield the server's address."""
    options = ["--no-open", "--host", "127.0.0.1", "--port", "0", "--db", archive]
    command = [SESSIONETTE, "serve", *options, watched or "--no-sync"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (address := re.search(r"http://[^/\s]+", server.stdout.readline())):
                raise click.ClickException("The server did not start.")
            # A full pipe would stall the server.
            threading.Thread(target=server.stdout.read, daemon=True).start()
            yield address[0]
        finally:
            server.terminate()


def fetch(url: str) -> bytes:
    with _opener.open(url, timeout=TIMEOUT_SECONDS) as response:
        return response.read()


def searches(path: str, queries: list[str]) -> list[str]:
    """Return the path with each query as its `?q=`."""
    return [f"{path}?{urlencode({'q': query})}" for query in queries]


def pages(archive: Path, queries: list[str]) -> dict[str, list[str]]:
    """Return example paths for each kind of page, by the label to print."""
    longest = value(archive, "select id from sessions order by message_count desc limit 1")
    file = value(archive, "select coalesce(max(file_path), 'README.md') from tool_calls")
    return {
        "/": ["/"],
        "/-/search?q=": searches("/-/search", queries),
        "/-/search.json?q=": searches("/-/search.json", queries),
        "/-/sessions/<longest>": [f"/-/sessions/{quote(longest)}"],
        "/-/stats (dashboard)": ["/-/stats"],
        "/-/files?path=": [f"/-/files?{urlencode({'path': file})}"],
        **{f"{table}, with facets": [f"/history/{table}"] for table in TABLES},
        **{f"{table}.json": [f"/history/{table}.json"] for table in TABLES},
    }
