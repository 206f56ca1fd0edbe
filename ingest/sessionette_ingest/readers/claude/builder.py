"""Gives the entries and requests of one session their keys and positions."""

from collections.abc import Iterator, Sequence

from sessionette_ingest import times
from sessionette_ingest.readers.building import SessionBuilder
from sessionette_ingest.readers.claude import ids, usage
from sessionette_ingest.readers.claude.shapes import Body, Line, Tokens
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Completeness, Kind, Message, Role, Session, Usage


class Builder(SessionBuilder):
    """A session under construction, and the record that its next entries come from."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.branch: str | None = None
        self.inherited = False
        self.requests: dict[str, Usage] = {}
        self.turn_key = session.id  # what qualifies a response's id, where that is only counted
        self._response_texts: dict[tuple[str, Kind], list[str]] = {}
        # By an original's uuid: the uuids of the copies between it and this file's copy.
        self._uuids_between: dict[str, list[str]] = {}
        # About the record that is being read:
        self.uuid = ""
        self.timestamp: str | None = None
        self.place = Place(None, 0)
        self._pieces = 0

    def begin_record(self, line: Line, place: Place, former_uuids: Sequence[str]) -> None:
        """Move on to a record. A copied one is keyed by the oldest of its `former_uuids`."""
        self.uuid = line.uuid or f"{self.session.id}:{line.timestamp or place.position}"
        if former_uuids:
            *between, self.uuid = former_uuids
            self._uuids_between[self.uuid] = between
        self.timestamp = times.timestamp(line.timestamp)
        self.place = place
        self._pieces = 0

    def add_message(
        self, kind: Kind, role: Role, text: str, response: Body | None = None
    ) -> Message:
        """Append the record's next message."""
        self._pieces += 1
        key = f"{self.uuid}:{self._pieces}"
        if response and response.id and ids.is_unique(response.id):
            # A copy can get a new uuid, but it keeps the response's id.
            texts = self._response_texts.setdefault((response.id, kind), [])
            if text not in texts:
                texts.append(text)
            key = f"{response.id}:{kind}:{texts.index(text)}"
        message = self._message(key, kind, role, text)
        message.model = response.model if response else None
        return self.add(message, self.place)

    def fit_message(
        self, name: str, kind: Kind, role: Role, text: str, ahead: bool = False
    ) -> Message:
        """Add a message that moves no other. With `ahead`, it precedes the record's if it can."""
        place = Place(self.place.line, max(self.place.position - ahead, 1))
        return self.fit_in(self._message(f"{self.uuid}:{name}", kind, role, text), place)

    def count(self, body: Body, stand_in: bool = False) -> None:
        """Record the usage of a response, and of any advisor that it consulted."""
        if body.usage is None:
            return
        key = body.id or self.uuid
        if body.id and not ids.is_unique(body.id):
            key = f"{self.turn_key}:{key}"
        self._count_request(key, body.model, body.usage, stand_in)
        for number, iteration in enumerate(body.usage.iterations or ()):
            if iteration.type == "advisor_message":  # another model, outside the totals
                self._count_request(f"{key}:{number}", iteration.model, iteration, stand_in)

    def inherit_since(self, position: int) -> None:
        """Mark the entries from `position` on, and the requests, as copies from another session."""
        for entries in (self.entries, self._fitted):
            for entry in reversed(entries.values()):
                if entry.position < position:
                    break
                entry.inherited |= entry.grade != Completeness.STAND_IN
        for request in reversed(self.requests.values()):
            if request.inherited:
                break
            request.inherited = True

    def finish_at(self, last_position: int) -> Session:
        """Return the session, given the position of the last record in its file."""
        self.session.usage = list(self.requests.values())
        session = self.finish()
        self.set_aside_unplaced(last_position)
        if self._uuids_between:
            session.superseded += self._provisional_keys()
        return session

    def _provisional_keys(self) -> Iterator[str]:
        """Yield the keys that copied rows got if they were read before an ancestor's file came."""
        for item in (*self.session.entries, *self.session.usage):
            for part in item.key.split(":"):
                for uuid in self._uuids_between.get(part, ()):
                    yield item.key.replace(part, uuid)

    def _message(self, key: str, kind: Kind, role: Role, text: str) -> Message:
        return Message(
            key=key,
            kind=kind,
            role=role,
            text=text,
            timestamp=self.timestamp,
            branch=self.branch,
            inherited=self.inherited,
        )

    def _count_request(self, key: str, model: str | None, tokens: Tokens, stand_in: bool) -> None:
        """Each line of a response repeats its usage, and the line with the most output counts."""
        known = self.requests.get(key)
        grade = Completeness.STAND_IN if stand_in else Completeness.WHOLE
        if known and (known.grade, known.output_tokens) >= (grade, tokens.output_tokens or 0):
            known.tier = known.tier or usage.tier(tokens)
            return
        timestamp = known.timestamp if known else self.timestamp
        request = self.requests[key] = usage.request(key, model, tokens, timestamp, self.branch)
        request.grade, request.inherited = grade, self.inherited or stand_in
