"""Measures search, in process and as a command, the web pages, and export."""

import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import click
from scratch import use_scratch_home

from sessionette import demo, sql
from sessionette.search import engine, language

COMMAND = [sys.executable, "-m", "sessionette"]
WORDS = (
    *("timezone", "flaky test", "migration rollback", "webhook retry backoff", "cache version"),
    *("pagination", "memory leak", "broken build", "rate limit", "error handling"),
)
FRAGMENTS = ("UserCred", "src/a.py", "--force", '"connection reset"', "数据库")


@click.command()
@click.argument("folder", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--megabytes", default=1000, show_default=True, help="Size of a generated history.")
def main(folder: Path | None, megabytes: int) -> None:
    """Ingest FOLDER or else a generated history, in a scratch home, and print medians."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        use_scratch_home(scratch)
        if folder is None:
            folder = scratch / "history"
            demo.generate(folder, megabytes=megabytes, sources=["claude"])
        archive = scratch / "history.db"
        run("ingest", "--db", archive, folder)
        searches(archive)
        pages(archive)
        export(scratch)


def searches(archive: Path) -> None:
    with closing(sql.connect(archive)) as connection:

        def search(query: str) -> None:
            engine.search(connection, language.parse(query), engine.Page(facets=False))

        show("Word search", [partial(search, query) for query in WORDS])
        show("Fragment scan", [partial(search, query) for query in FRAGMENTS])
    show("search, with its top-up", [partial(run, "search", "--db", archive, q) for q in WORDS])
    show("--help", [partial(run, "--help")])


def pages(archive: Path) -> None:
    with closing(sql.connect(archive)) as connection:
        (longest,) = connection.execute(
            "select id from sessions order by -message_count"
        ).fetchone()
    paths = {
        "/": ["/"],
        "/-/search?q=": [f"/-/search?q={quote(query)}" for query in WORDS],
        "/-/sessions/<id>": [f"/-/sessions/{longest}"],
        "/-/stats": ["/-/stats"],
        "/-/files?path=": ["/-/files?path=README.md"],
        **{f"/history/{t}": [f"/history/{t}"] for t in ("sessions", "messages", "tool_calls")},
    }
    serve = [*COMMAND, "serve", "--no-open", "--no-sync", "--port", "0", "--db", str(archive)]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.findall(r"http://\S+(?=/ )", server.stdout.readline())[0]
            for label, examples in paths.items():
                show(label, [partial(fetch, url + path) for path in examples])
        finally:
            server.terminate()


def export(scratch: Path) -> None:
    """One session of 10,000 messages, each of about 1 kB."""
    transcript, archive = scratch / "long.jsonl", scratch / "long.db"
    with transcript.open("w") as file:
        for number in range(10_000):
            role = ("user", "assistant")[number % 2]
            message = {"role": role, "content": [{"type": "text", "text": f"step {number} " * 100}]}
            chain = {"uuid": f"u{number}", "parentUuid": f"u{number - 1}", "sessionId": "long"}
            print(json.dumps(chain | {"type": role, "message": message}), file=file)
    run("ingest", "--db", archive, transcript)
    for name in ("chain.md", "chain.html"):
        arguments = ("export", "long", "--no-sync", "--db", archive, "-o", scratch / name)
        show(f"export -o {name}", [partial(run, *arguments)])


def run(*arguments: object) -> None:
    subprocess.run([*COMMAND, *map(str, arguments)], check=True, capture_output=True)


def fetch(url: str) -> None:
    with build_opener(ProxyHandler({})).open(url) as response:
        response.read()


def show(label: str, cases: Sequence[Callable[[], None]]) -> None:
    """The median over the cases, each taken as its own median of five runs."""
    each = [median(milliseconds(case) for _ in range(5)) for case in cases]
    click.echo(f"{label:26}{median(each):6.0f} ms ({min(each):.0f} to {max(each):.0f})")


def milliseconds(case: Callable[[], None]) -> float:
    started = time.perf_counter()
    case()
    return 1000 * (time.perf_counter() - started)


if __name__ == "__main__":
    main()
