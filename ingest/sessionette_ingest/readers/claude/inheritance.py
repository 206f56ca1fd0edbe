"""Finds the records that a fork or a resumed session copied, and the session that they are from."""

from sessionette_ingest import times
from sessionette_ingest.readers.claude import prompts
from sessionette_ingest.readers.claude.conversation import Conversation
from sessionette_ingest.readers.claude.shapes import Line
from sessionette_ingest.readers.jsonl import Place


class Inheritance:
    """What the records of a main conversation have shown so far of where it comes from."""

    def __init__(self, main: Conversation, is_named_by_id: bool) -> None:
        self._main = main
        self._is_named_by_id = is_named_by_id  # any other name is somebody's export
        self._has_history = False
        self._opened_at: str | None = None  # while the records are older than the file
        self._copied_up_to = 0

    def take(self, line: Line, place: Place) -> None:
        """Decide whether a record is a copy, before its entries are made."""
        main, session = self._main, self._main.session
        forked_from = line.forked_from and line.forked_from.session_id
        resumed = self._is_named_by_id and line.session_id != session.id and line.session_id
        own_ids = (line.session_id, session.id)
        asked_in = None if line.request_session_id in own_ids else line.request_session_id
        parent_id = forked_from or resumed or asked_in
        main.inherited = self._is_older_than_file(line) or bool(parent_id)
        if parent_id and line.uuid:
            session.parent_id = parent_id
            session.relation = "resume" if resumed and not forked_from else "fork"
        if asked_in:  # only responses are marked so, but all that led up to them is copied too
            main.inherit_since(self._copied_up_to)
            self._copied_up_to = place.position

    def planning_session(self) -> str | None:
        """Return the id of the session whose accepted plan this one was begun to carry out."""
        plan = self._main.turns.plan
        named = prompts.planning_session(plan.text) if plan and not plan.inherited else None
        return None if named == self._main.session.id else named

    def _is_older_than_file(self, line: Line) -> bool:
        """`--fork-session` queues its first prompt, and only then writes the history before it."""
        if line.type == "queue-operation":
            if not self._has_history:
                self._opened_at = self._opened_at or times.timestamp(line.timestamp)
            return False
        if not line.uuid:
            return False
        self._has_history = True
        if self._opened_at:
            moment = times.timestamp(line.timestamp)
            if not moment or moment >= self._opened_at:
                self._opened_at = None
        return self._opened_at is not None
