"""Search, in process and as a command, the web pages, and export."""

import json
from contextlib import closing
from functools import partial
from pathlib import Path

import site_client
from bench import Bench
from commands import ingest, sessionette
from figures import note, row, show, show_times

from sessionette.db import sql
from sessionette.search import engine, language
from sessionette.search.options import SearchOptions


def measure(bench: Bench, scratch: Path) -> None:
    searches(bench)
    pages(bench)
    export(scratch, bench.runs)


def searches(bench: Bench) -> None:
    """Time word and fragment searches in process, and then the search command."""
    words, fragments = bench.queries
    with closing(sql.connect(bench.archive)) as connection:

        def search(query: str) -> int:
            plan = language.parse(query, options=SearchOptions(mode="text"))
            return engine.search(connection, plan, SearchOptions(facets=False)).total

        for label, queries in (("Word search", words), ("Fragment search", fragments)):
            if not queries:
                row(label, "not measured: the text has nothing of the kind")
                continue
            found = list(map(search, queries))
            show_times(label, [partial(search, query) for query in queries], bench.runs)
            show("  sessions found", found, "a query")
    command = partial(sessionette, "search", "--db", bench.archive)
    _show_command("The search command", [partial(command, q) for q in words], bench.runs)
    _show_command("--help", [partial(sessionette, "--help")], bench.runs)


def pages(bench: Bench) -> None:
    """Time each kind of web page."""
    with site_client.serving(bench.archive) as address:

        def fetch(path: str) -> None:
            if site_client.FACET_TIMED_OUT.search(site_client.fetch(address + path)):
                note(f"A facet of {path} timed out.")

        for label, paths in site_client.pages(bench.archive, bench.queries.words).items():
            try:
                fetch(paths[0])  # compiles its templates
                show_times(label, [partial(fetch, path) for path in paths], bench.runs)
            except OSError as error:
                row(label, f"failed: {error}")


def export(scratch: Path, runs: int) -> None:
    """Time the export of one session of 10,000 messages, each of about 1 kB."""
    transcript, archive = scratch / "long.jsonl", scratch / "long.db"
    with transcript.open("w") as file:
        for number in range(10_000):
            role = ("user", "assistant")[number % 2]
            message = {"role": role, "content": [{"type": "text", "text": f"step {number} " * 100}]}
            chain = {"uuid": f"u{number}", "parentUuid": f"u{number - 1}", "sessionId": "long"}
            print(json.dumps(chain | {"type": role, "message": message}), file=file)
    ingest(transcript, archive)
    for name in ("chain.md", "chain.html"):
        arguments = ("export", "long", "--no-sync", "--db", archive, "-o", scratch / name)
        _show_command(f"export -o {name}", [partial(sessionette, *arguments)], runs)


def _show_command(label: str, cases: list[partial], runs: int) -> None:
    show(label, [1000 * case().seconds for case in cases for _ in range(runs)], "ms")
