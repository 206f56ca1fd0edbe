"""Many clients read the site, without a pause, while ingests fill its archive."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.error import HTTPError

import histories
import site_client
from bench import Bench, copy_archive
from commands import ingest
from figures import MEGABYTE, note, row

CLIENTS = 20
# A little more than ingest manages beside the clients. If it runs out, it is read again.
FEED_MEGABYTES_PER_SECOND = 20
BATCHES = 4
OK, TIME_OUT, FACET_TIME_OUT = "ok", "time-out", "facet time-out"


class Request(NamedTuple):
    """The timing and outcome of one request for a page."""

    page: str
    milliseconds: float
    outcome: str


def measure(bench: Bench, scratch: Path) -> None:
    # A copy, so that the shared archive stays as it is.
    archive = copy_archive(bench.archive, scratch / "history.db")
    pages = site_client.pages(archive, bench.queries.words)
    size = bench.load_seconds * FEED_MEGABYTES_PER_SECOND / BATCHES
    feed = [histories.generate(scratch / f"feed-{n}", size, seed=n + 1) for n in range(BATCHES)]
    with site_client.serving(archive) as address, ThreadPoolExecutor(CLIENTS + 1) as pool:
        site_client.fetch(f"{address}/")
        deadline = time.monotonic() + bench.load_seconds
        writer = pool.submit(_fill, archive, feed, deadline)
        clients = [pool.submit(_read, address, pages, deadline, Random(n)) for n in range(CLIENTS)]
        requests = [request for client in clients for request in client.result()]
    note(f"{CLIENTS} clients for {bench.load_seconds:.0f} s. {writer.result()}")
    _report(requests)


def _fill(archive: Path, feed: list[Path], deadline: float) -> str:
    """Ingest the feed until the deadline, and return a sentence on how much was read."""
    started, megabytes, messages = time.monotonic(), 0.0, 0
    for number in count():
        if (left := deadline - time.monotonic()) <= 0:
            break
        again = ["--force"] if number >= len(feed) else []
        report = ingest(feed[number % len(feed)], archive, "--max-seconds", left, *again).report
        megabytes += report["bytes_read"] / MEGABYTE
        messages += report["added"]["messages"]
    return (
        f"Ingest ran for {time.monotonic() - started:.0f} s, read {megabytes:,.0f} MB and added "
        f"{messages:,} messages{', reading some files twice' if number > len(feed) else ''}."
    )


def _read(
    address: str, pages: dict[str, list[str]], deadline: float, dice: Random
) -> list[Request]:
    """Request random pages until the deadline, as one client."""
    requests = []
    while (started := time.monotonic()) < deadline:
        page = dice.choice(list(pages))
        outcome = _outcome(address + dice.choice(pages[page]))
        requests.append(Request(page, 1000 * (time.monotonic() - started), outcome))
    return requests


def _outcome(url: str) -> str:
    try:
        return FACET_TIME_OUT if site_client.FACET_TIMED_OUT.search(site_client.fetch(url)) else OK
    except HTTPError as error:
        # Datasette answers 400 to a query that passes its time limit.
        return TIME_OUT if b"took too long" in error.read() else f"status {error.code}"
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        return TIME_OUT if isinstance(cause, TimeoutError) else type(cause).__name__


def _report(requests: list[Request]) -> None:
    outcomes = Counter(request.outcome for request in requests)
    errors = len(requests) - outcomes[OK] - outcomes[TIME_OUT] - outcomes[FACET_TIME_OUT]
    row("Requests", f"{len(requests):,}")
    row("Errors", f"{errors:,}")
    row("Time-outs", f"{outcomes[TIME_OUT]:,}")
    row("Pages with a facet that timed out", f"{outcomes[FACET_TIME_OUT]:,}")
    failures = Counter((each.page, each.outcome) for each in requests if each.outcome != OK)
    for (page, outcome), times in failures.most_common():
        row(f"  {page}", f"{times:,} with {outcome}")
    row("Latency", _percentiles(requests))
    for page in sorted({request.page for request in requests}):
        row(f"  {page}", _percentiles([each for each in requests if each.page == page]))


def _percentiles(requests: list[Request]) -> str:
    times = sorted(request.milliseconds for request in requests)
    marks = [f"p{mark} {times[len(times) * mark // 100]:,.0f}" for mark in (50, 95, 99)]
    return f"{', '.join(marks)}, slowest {times[-1]:,.0f} ms"
