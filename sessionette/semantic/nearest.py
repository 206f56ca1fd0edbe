"""Finds the sessions whose passages lie nearest to a query, or to another session."""

import sqlite3
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sessionette.semantic import models, passages
from sessionette.semantic.model_base import Vectors
from sessionette.semantic.store import VectorStore

_BEST_PASSAGES = 3
_MOST_SESSIONS = 60
_LEAST_COSINE = 0.2
_LEAST_CLOSENESS = 0.5
# Penalties are in standard deviations. A long session has more chances to match, so this one is
# multiplied by the logarithm of its number of passages.
_LENGTH_PENALTY = 0.1
_SUBAGENT_PENALTY = 0.6  # people search for what they saw, and seldom see a subagent's work
_SAMPLE = 2000

_MESSAGE = """
    select text, number, session_id, messages.branch, timestamp
    from messages join sessions on sessions.id = session_id where messages.id = ?
"""
_TITLE = f"select {passages.HEADING}, number, id, branch, ended_at from sessions where number = ?"
_SUBAGENT = "select 1 from sessions where number = ? and relation = 'subagent'"


class Near(NamedTuple):
    """A passage that is close to the query, with its current place in the archive."""

    message: int  # 0 for a title or summary
    session_number: int
    session_id: str
    branch: str | None
    timestamp: str | None
    span: tuple[int, int]
    closeness: float  # of its session: 1 for the nearest, and 0 for an average passage
    cosine: float


class AllowedRows(NamedTuple):
    """The sessions, messages and titles that the filters allow. None allows all."""

    sessions: Collection[int] | None = None
    messages: Collection[int] | None = None
    titles: Collection[int] | None = None  # by their sessions' numbers


class VectorSearch:
    """Nearest-neighbour search over one archive's vectors."""

    def __init__(self, connection: sqlite3.Connection, archive: Path) -> None:
        self._connection = connection
        self.store = VectorStore.load(archive)
        self._queries: dict[str, Vectors] = {}

    def of_text(self, text: str, among: AllowedRows) -> list[Near]:
        """Return the allowed passages that are nearest in meaning to the text."""
        model = models.of(self.store.header)
        if not len(self.store.passages):
            return []
        if text not in self._queries:
            (self._queries[text],) = model.embed([text], "query")
        query = self._queries[text]
        if len(query) != self.store.header.dimensions:
            raise models.changed(model.name)
        return self._nearest(query, self._allowed(among))

    def of_sessions(self, numbers: Collection[int], but: Collection[int]) -> list[Near]:
        """Return the passages nearest to the sessions `numbers`, leaving out those in `but`.

        The query is what sets their passages apart from the archive's average. This needs no model.
        """
        everything = self.store.passages
        own = everything[np.isin(everything["session"], list(numbers))]
        if not len(own):
            return []
        typical = self.store.vectors(everything[:: len(everything) // _SAMPLE + 1]).mean(axis=0)
        query = self.store.vectors(own).mean(axis=0) - typical / 2
        others = ~np.isin(everything["session"], list(but))
        return self._nearest(query / np.linalg.norm(query), others)

    def _allowed(self, among: AllowedRows) -> NDArray[np.bool_]:
        sessions, messages = self.store.passages["session"], self.store.passages["message"]

        def within(values: NDArray[np.int64], wanted: Collection[int] | None) -> NDArray[np.bool_]:
            return np.full(len(values), True) if wanted is None else np.isin(values, list(wanted))

        rows = np.where(messages, within(messages, among.messages), within(sessions, among.titles))
        return rows & within(sessions, among.sessions)

    def _nearest(self, query: Vectors, allowed: NDArray[np.bool_]) -> list[Near]:
        """Return the best passages of the sessions that lie nearest to a vector.

        A session scores by its best passage and by the mean of its best few, in equal parts.
        """
        cosines, sessions = self.store.similarities(query), self.store.passages["session"]
        mean, spread = float(cosines.mean()), float(cosines.std())
        cosines[~allowed] = -1
        starts = np.flatnonzero(np.diff(sessions, prepend=-1))
        ends, best = np.append(starts[1:], len(sessions)), np.maximum.reduceat(cosines, starts)
        scored = []
        for place in np.argsort(-best, kind="stable")[:_MOST_SESSIONS]:
            if best[place] >= _LEAST_COSINE:
                own = starts[place] + np.flatnonzero(allowed[starts[place] : ends[place]])
                top = own[np.argsort(-cosines[own], kind="stable")[:_BEST_PASSAGES]]
                penalty = _LENGTH_PENALTY * np.log(len(own))
                penalty += _SUBAGENT_PENALTY * self._is_subagent(int(sessions[top[0]]))
                scored.append(
                    (float((best[place] + cosines[top].mean()) / 2 - penalty * spread), top)
                )
        highest = max((score for score, _ in scored), default=0)
        base = min(mean, highest - spread - 1e-6)  # filters may leave only what is below the mean
        return self._still_current(
            [
                (index, closeness, float(cosines[index]))
                for score, top in scored
                if (closeness := (score - base) / (highest - base)) >= _LEAST_CLOSENESS
                for index in top
                if index == top[0] or cosines[index] >= max(_LEAST_COSINE, (base + score) / 2)
            ]
        )

    def _is_subagent(self, number: int) -> bool:
        return self._connection.execute(_SUBAGENT, [number]).fetchone() is not None

    def _still_current(self, chosen: list[tuple[int, float, float]]) -> list[Near]:
        """Look passages up in the archive, dropping any whose text has changed or gone."""
        found = []
        for index, closeness, cosine in chosen:
            session, message, start, end, text_hash, *_ = self.store.passages[index].item()
            query = _MESSAGE if message else _TITLE
            for text, number, owner, branch, time in self._connection.execute(
                query, [message or session]
            ):
                if passages.hash_of((text or "")[start:end]) == text_hash:
                    span = start, end
                    found.append(
                        Near(message, number, owner, branch, time, span, closeness, cosine)
                    )
        return found
