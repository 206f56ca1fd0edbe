"""Embeds the sessions that are new or changed: all their outlines, and then their passages."""

import math
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import numpy as np

from sessionette.db import sql
from sessionette.semantic import (
    DEFAULT_MODEL,
    EmbeddingReport,
    has_vectors,
    locked,
    models,
    passages,
)
from sessionette.semantic.model_base import EmbeddingModel
from sessionette.semantic.store import PASSAGE, DamagedError, VectorHeader, VectorStore, header_of
from sessionette_ingest.archive import locks
from sessionette_ingest.errors import SessionetteError

# They have nothing in common, so they show what cosine means "unrelated" to a model.
TRIAL_TEXTS = (
    "Knead dough until smooth.",
    "Which planets have rings?",
    "Our compiler rejects that syntax.",
    "Interest rates rose last quarter.",
)
_TEXTS_AT_ONCE = 32
# The work is saved this often, and others get a turn at the lock.
_TURN_SECONDS = 10
_REVISIONS = """
    select number, revision from sessions join _stated on session_id = id
    order by ended_at desc, number
"""


def choose_model(archive: Path, name: str | None) -> EmbeddingModel:
    """Return the named model, or else the one that the archive uses, or else the default."""
    if not name and (header := header_of(archive)):
        return models.again(header)
    return models.find(name or DEFAULT_MODEL)


def adopt(
    archive: Path, model: EmbeddingModel, on_wait: Callable[[], None] | None = None
) -> str | None:
    """Make `model` the archive's model, dropping the vectors of any other.

    Returns the name of the model that it replaced, if it replaced one.
    """
    before = header_of(archive)
    is_new = before is None or before.fingerprint != model.fingerprint
    # Before anything is dropped, since a missing key must not cost hours of vectors.
    unrelated = (None if is_new or not before else before.unrelated) or _unrelated_cosine(model)
    with locked(archive, on_wait):
        header = VectorHeader(model.name, model.folder, model.fingerprint, has_outlines=True)
        store = VectorStore(archive, header)
        with suppress(DamagedError):
            if (old := VectorStore.load(archive)).header.fingerprint == model.fingerprint:
                store, old.header.model, old.header.folder = old, model.name, model.folder
        store.header.unrelated = unrelated
        store.drop_spoilt()
        store.save()
    return before.model if before and is_new else None


def _unrelated_cosine(model: EmbeddingModel) -> float:
    vectors = model.embed(TRIAL_TEXTS)
    cosines = (vectors @ vectors.T)[np.triu_indices(len(vectors), 1)]
    return float(np.clip(cosines.mean(), 0.001, 0.95))


def pending(connection: sqlite3.Connection, store: VectorStore) -> list[tuple[int, int]]:
    """Return the number and revision of each session whose vectors are missing or out of date."""
    current = connection.execute(_REVISIONS)
    return [session for session in current if store.revisions.get(session[0]) != session[1]]


def embed_pending(
    archive: Path,
    seconds: float = math.inf,
    cancelled: Callable[[], bool] = lambda: False,
    on_progress: Callable[[EmbeddingReport], None] = lambda report: None,
    wait: bool = True,
) -> EmbeddingReport:
    """Embed pending sessions until none is left, `seconds` have passed or it is cancelled."""
    deadline, embedded = time.monotonic() + seconds, 0
    while True:
        with locked(archive, wait=wait), closing(sql.connect(archive)) as connection:
            if not has_vectors(archive):
                raise SessionetteError("The vectors were deleted meanwhile.")
            work = _Pass(connection, VectorStore.load(archive), on_progress, embedded)
            work.run(min(deadline, time.monotonic() + _TURN_SECONDS), cancelled)
        embedded = work.report.embedded
        if not work.report.sessions_pending or cancelled() or time.monotonic() > deadline:
            return work.report
        time.sleep(2 * locks.POLL_SECONDS)


def prune(archive: Path) -> None:
    """Remove the vectors of any text that the archive no longer has. This needs no model."""
    with locked(archive), closing(sql.connect(archive)) as connection:
        store = VectorStore.load(archive)
        store.drop_spoilt()
        _Pass(connection, store).drop_what_is_gone()


class _Pass:
    """The work on the pending sessions during one hold of the lock."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        store: VectorStore,
        on_progress: Callable[[EmbeddingReport], None] = lambda report: None,
        embedded: int = 0,
    ) -> None:
        self._connection, self._store, self._on_progress = connection, store, on_progress
        self._pending = pending(connection, store)
        self._present = {number for (number,) in connection.execute("select number from sessions")}
        self._redone: dict[int, Sequence[tuple[float, ...]]] = {}
        self._known: dict[int, tuple[int, float]] = {}  # each text's row and scale, by its hash
        if self._pending:
            places = store.passages[["row", "scale"]].tolist()
            self._known = dict(zip(store.passages["hash"].tolist(), places, strict=True))
        counts = store.passage_count, len(self._present), len(self._pending)
        self.report = EmbeddingReport(store.header.model, embedded, *counts)

    def run(self, deadline: float, cancelled: Callable[[], bool]) -> None:
        def should_stop() -> bool:
            return cancelled() or time.monotonic() > deadline

        try:
            for outlines in self._new_outlines():
                self._on_progress(self.report)
                if should_stop():
                    return
                self._add_outlines(outlines)
            for number, revision in self._pending:
                self._on_progress(self.report)
                found = list(passages.of_session(self._connection, number))
                try:
                    for texts in self._missing(found):
                        if should_stop():
                            return
                        self._embed(texts)
                finally:
                    self._record(number, revision, found)
                if should_stop():
                    return
        finally:  # also on Ctrl-C, or when a model fails
            if self._redone or self._store.revisions.keys() - self._present:
                self._save()

    def drop_what_is_gone(self) -> None:
        having_vectors = set(self._store.passages["session"].tolist())
        for number, revision in self._pending:
            if number in having_vectors:
                self._record(number, revision, list(passages.of_session(self._connection, number)))
        self._save(compact=True)

    def _new_outlines(self) -> Iterator[dict[int, passages.Passage]]:
        """Yield batches of the outlines of sessions that have no vector for one, by number."""
        stored = self._store.passages
        outlined = set(stored["session"][stored["message"] == passages.OUTLINE].tolist())
        numbers = [number for number, _ in self._pending if number not in outlined]
        for start in range(0, len(numbers), _TEXTS_AT_ONCE):
            some = numbers[start : start + _TEXTS_AT_ONCE]
            yield {n: found for n in some if (found := passages.outline(self._connection, n))}

    def _add_outlines(self, outlines: dict[int, passages.Passage]) -> None:
        for texts in self._missing(list(outlines.values())):
            self._embed(texts)
        stored = self._store.passages
        for number, found in outlines.items():
            start, end = np.searchsorted(stored["session"], [number, number + 1])
            self._redone[number] = [self._row(number, found), *stored[start:end].tolist()]

    def _row(self, number: int, found: passages.Passage) -> tuple[float, ...]:
        return number, *found[:4], *self._known[found.hash]

    def _missing(self, found: list[passages.Passage]) -> Iterator[dict[int, str]]:
        """Yield batches of the texts that have no vector yet, keyed by hash."""
        texts = {p.hash: p.text for p in found if p.hash not in self._known}
        by_length = sorted(texts.items(), key=lambda pair: len(pair[1]))
        for start in range(0, len(by_length), _TEXTS_AT_ONCE):
            yield dict(by_length[start : start + _TEXTS_AT_ONCE])

    def _embed(self, texts: dict[int, str]) -> None:
        vectors = models.of(self._store.header).embed(list(texts.values()))
        self._known.update(zip(texts, self._store.append(vectors), strict=True))
        self.report.embedded += len(texts)

    def _record(self, number: int, revision: int, found: list[passages.Passage]) -> None:
        """Note the session's passages that have vectors, and mark it done if they all do."""
        done = [self._row(number, p) for p in found if p.hash in self._known]
        self._redone[number] = done
        self._store.revisions.pop(number, None)
        if len(done) == len(found):
            self._store.revisions[number] = revision
            self.report.sessions_pending -= 1

    def _save(self, compact: bool = False) -> None:
        store = self._store
        untouched = np.isin(store.passages["session"], list(self._present - self._redone.keys()))
        redone = np.array([row for rows in self._redone.values() for row in rows], PASSAGE)
        joined = np.concatenate([store.passages[untouched], redone])
        store.passages = joined[np.argsort(joined["session"], kind="stable")]
        store.revisions = {n: r for n, r in store.revisions.items() if n in self._present}
        store.save(compact)
        self.report.passages = store.passage_count
