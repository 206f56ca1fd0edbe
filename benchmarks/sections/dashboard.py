"""The dashboard and its insights, when a server first shows them and when it shows them again."""

import time
from pathlib import Path

import site_client
from bench import Bench
from figures import show

PAGES = {"Dashboard": "/-/stats", "Insights": "/-/insights"}


def measure(bench: Bench, scratch: Path) -> None:
    times: dict[str, list[float]] = {}
    for _ in range(bench.runs):
        with site_client.serving(bench.archive) as address:  # a new server remembers nothing
            for label, path in PAGES.items():
                site_client.fetch(f"{address}{path}?workspace=none-such")  # compiles its templates
                for view in ("first view", "again"):
                    started = time.perf_counter()
                    site_client.fetch(address + path)
                    elapsed = 1000 * (time.perf_counter() - started)
                    times.setdefault(f"{label}, {view}", []).append(elapsed)
    for label, milliseconds in times.items():
        show(label, milliseconds, "ms")
