"""Finds the sessions that lie nearest to a query, or to another session."""

import sqlite3
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sessionette.semantic import models, passages
from sessionette.semantic.model_base import Vectors
from sessionette.semantic.session_scores import SessionScores
from sessionette.semantic.store import VectorStore

_SHOWN_PASSAGES = 3
_MOST_SESSIONS = 60
# Cosines are scaled so that 0 is what the model gives to unrelated texts.
_LEAST_COSINE = 0.17
_GOOD_COSINE = 0.28
_LEAST_CLOSENESS = 0.5
_SAMPLE = 2000

_MESSAGE = """
    select text, number, session_id, messages.branch, timestamp
    from messages join sessions on sessions.id = session_id where messages.id = ?
"""
_TITLE = f"select {passages.HEADING}, number, id, branch, ended_at from sessions where number = ?"
_SUBAGENTS = "select number from sessions where relation = 'subagent'"


class Standing(NamedTuple):
    """How near a session is."""

    closeness: float  # 1 for the nearest, and 0 for an average one
    lead: float  # over the sessions that are left out, in standard deviations
    is_good: bool  # it is about the subject, and not merely nearer than the others


class Near(NamedTuple):
    """A passage that is close to the query, with its current place in the archive."""

    message: int  # 0 for a title or summary, which also stands for an outline
    session_number: int
    session_id: str
    branch: str | None
    timestamp: str | None
    span: tuple[int, int]
    nearness: float  # in standard deviations above the average passage
    session: Standing


class AllowedRows(NamedTuple):
    """The sessions, messages and titles that the filters allow. None allows all."""

    sessions: Collection[int] | None = None
    messages: Collection[int] | None = None
    titles: Collection[int] | None = None  # and outlines, by their sessions' numbers


class VectorSearch:
    """Nearest-neighbour search over one archive's vectors."""

    def __init__(self, connection: sqlite3.Connection, archive: Path) -> None:
        self._connection = connection
        self.store = VectorStore.load(archive)
        self._cosines_of: dict[str, Vectors] = {}

    def of_text(self, text: str, among: AllowedRows) -> list[Near]:
        """Return the allowed passages that are nearest in meaning to the text."""
        model = models.of(self.store.header)
        if not len(self.store.passages):
            return []
        if text not in self._cosines_of:
            (query,) = model.embed([text], "query")
            if len(query) != self.store.header.dimensions:
                raise models.changed(model.name)
            unrelated = self.store.header.unrelated
            self._cosines_of[text] = (self.store.similarities(query) - unrelated) / (1 - unrelated)
        return self._nearest(self._cosines_of[text], self._allowed(among))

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
        return self._nearest(self.store.similarities(query / np.linalg.norm(query)), others)

    def unfinished(self) -> tuple[list[str], int]:
        """Return the ids of the pending sessions with no vector, and how many others have some."""
        begun = set(np.unique(self.store.passages["session"]).tolist())
        pending = [
            (number, session_id)
            for number, session_id in self._connection.execute("select number, id from sessions")
            if number not in self.store.revisions
        ]
        unseen = [session_id for number, session_id in pending if number not in begun]
        return unseen, len(pending) - len(unseen)

    def _allowed(self, among: AllowedRows) -> NDArray[np.bool_]:
        sessions, messages = self.store.passages["session"], self.store.passages["message"]

        def within(values: NDArray[np.int64], wanted: Collection[int] | None) -> NDArray[np.bool_]:
            return np.full(len(values), True) if wanted is None else np.isin(values, list(wanted))

        rows = np.where(
            np.isin(messages, (0, passages.OUTLINE)),
            within(sessions, among.titles),
            within(messages, among.messages),
        )
        return rows & within(sessions, among.sessions)

    def _nearest(self, cosines: Vectors, allowed: NDArray[np.bool_]) -> list[Near]:
        """Return the best passages of the sessions that score highest."""
        subagents = [number for (number,) in self._connection.execute(_SUBAGENTS)]
        scores = SessionScores(self.store.passages, cosines, allowed, subagents)
        related = np.flatnonzero(scores.best_cosine >= _LEAST_COSINE)
        if not len(related):
            return []
        order = related[np.argsort(-scores.score[related], kind="stable")]
        highest = float(scores.score[order[0]])
        base = min(0, highest - 2)  # in a small archive, or under filters, none may stand out
        bar = base + _LEAST_CLOSENESS * (highest - base)
        bar = max([bar, *scores.score[order[_MOST_SESSIONS:][:1]].tolist()])
        found: list[Near] = []
        for place in order[:_MOST_SESSIONS]:
            if (score := float(scores.score[place])) < bar:
                break
            is_good = bool(scores.cosine[place] >= _GOOD_COSINE)
            standing = Standing((score - base) / (highest - base), score - bar, is_good)
            start = scores.starts[place]
            own = start + np.flatnonzero(allowed[start : start + scores.sizes[place]])
            for rank, index in enumerate(self._to_show(own, cosines)):
                nearness = float(scores.standardised[index])
                if not rank or (cosines[index] >= _LEAST_COSINE and nearness >= (base + score) / 2):
                    found += self._if_current(index, nearness, standing)
        return found

    def _to_show(self, own: NDArray[np.intp], cosines: Vectors) -> list[int]:
        """Choose a session's nearest passages, or its outline if that is all it has."""
        if (is_passage := self.store.passages["message"][own] != passages.OUTLINE).any():
            own = own[is_passage]
        return list(own[np.argsort(-cosines[own], kind="stable")[:_SHOWN_PASSAGES]])

    def _if_current(self, index: int, nearness: float, standing: Standing) -> Iterator[Near]:
        """Look a passage up in the archive, and yield nothing if its text has changed or gone."""
        session, message, start, end, text_hash, *_ = self.store.passages[index].item()
        outline = None
        if message == passages.OUTLINE:
            message, outline = 0, passages.outline(self._connection, session)
        rows = self._connection.execute(_MESSAGE if message else _TITLE, [message or session])
        for text, number, owner, branch, time in rows:
            if text_hash == passages.hash_of(outline.text if outline else (text or "")[start:end]):
                yield Near(message, number, owner, branch, time, (start, end), nearness, standing)
