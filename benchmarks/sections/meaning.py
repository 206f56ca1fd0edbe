"""Warm hybrid search over many passages, each with its own row in the matrix."""

import json
import time
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import click
import site_client
from bench import Bench, copy_archive
from figures import note, show, show_times

from sessionette import extras
from sessionette.db import sql
from sessionette.search import engine, language
from sessionette.search.options import SearchOptions

EMBEDDED_SAMPLE = 512
BATCH = 32
NOISE = 0.02  # in each dimension, which leaves a copy at a cosine of about 0.93


def measure(bench: Bench, scratch: Path) -> None:
    extras.require("semantic")
    # A copy, as vectors beside the shared archive would make every later search hybrid.
    archive, queries = copy_archive(bench.archive, scratch / "history.db"), bench.queries.words
    _fill_store(archive, bench.passages)
    with closing(sql.connect(archive)) as connection:

        def search(query: str, mode: str) -> None:
            plan = language.parse(query, options=SearchOptions(mode=mode))
            _require_no_fallback(
                engine.search(connection, plan, SearchOptions(facets=False)).fallback
            )

        search(queries[0], "hybrid")
        for mode in ("hybrid", "vector", "text"):
            cases = [partial(search, query, mode) for query in queries]
            show_times(f"In process, {mode}", cases, bench.runs)
    with site_client.serving(archive) as address:

        def fetch(path: str) -> None:
            answer = json.loads(site_client.fetch(f"{address}{path}&mode=hybrid"))
            _require_no_fallback(answer["fallback"])

        cases = [partial(fetch, path) for path in site_client.searches("/-/search.json", queries)]
        cases[0]()
        show_times("/-/search.json, hybrid", cases, bench.runs)


def _require_no_fallback(fallback: str | None) -> None:
    if fallback:
        raise click.ClickException(f"The search went by words alone. {fallback}")


def _fill_store(archive: Path, wanted: int) -> None:
    """Give the archive `wanted` vectors: a sample of real ones, and noisy copies of those.

    Each passage points at real text, so that search checks and quotes it as it always does.
    """
    import numpy as np

    from sessionette.semantic import embedding, passages
    from sessionette.semantic.store import PASSAGE, VectorStore

    model = embedding.choose_model(archive, None)
    embedding.adopt(archive, model)
    store = VectorStore.load(archive)
    with closing(sql.connect(archive)) as connection:
        store.revisions = dict(map(tuple, embedding.pending(connection, store)))
        found = ((n, p) for n in store.revisions for p in passages.of_session(connection, n))
        real = list(islice(found, wanted))
    sample = [passage.text for _, passage in real[:: len(real) // EMBEDDED_SAMPLE + 1]]
    sample.sort(key=len)
    model.embed(sample[:1])
    started = time.perf_counter()
    vectors = np.concatenate(
        [model.embed(sample[n : n + BATCH]) for n in range(0, len(sample), BATCH)]
    )
    show(f"Embedding, {model.name}", [len(sample) / (time.perf_counter() - started)], "passages/s")

    noise, places = np.random.default_rng(0), []
    while (missing := wanted - len(places)) > 0:
        copies = vectors + noise.normal(0, NOISE, vectors.shape).astype(np.float32)
        places += store.append((copies if places else vectors)[:missing])
    owners = sorted(islice(cycle(real), wanted))
    rows = [(n, *p[:4], *place) for (n, p), place in zip(owners, places, strict=True)]
    store.passages = np.array(rows, PASSAGE)
    store.save()
    note(
        f"{len(store.passages):,} passages with {store.header.rows:,} matrix rows, over "
        f"{len(real):,} of the archive's own.\nOnly {len(sample):,} were embedded; the other rows "
        "are perturbed copies. The times hold, but the rankings mean nothing."
    )
