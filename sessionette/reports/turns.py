"""Divides a session's entries into turns, and picks those that ask for something."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette.transcript.go_ahead import is_go_ahead


@dataclass
class Turn:
    """A request, with the agent's last reply to it and the number of calls that it made."""

    request: StoredMessage
    closing: StoredMessage | None = None  # the turn's last reply
    calls: int = 0

    @property
    def is_substantial(self) -> bool:
        """Whether the request says something: not just `yes`, or a command such as `/model`.

        A command counts if the model went on to answer it.
        """
        text = self.request.text
        if text.startswith(("/", "!")) and not (self.closing or self.calls):
            return False
        return not is_go_ahead(text)

    @property
    def gist(self) -> StoredMessage:
        """The message that best says what the turn was about: the request, or else the reply."""
        return self.request if self.is_substantial else self.closing or self.request


def turns_of(entries: Iterable[StoredMessage | StoredCall], openers: Container[str]) -> list[Turn]:
    """Begin a turn at each message whose kind is in `openers`. Rolled-back entries do not count."""
    turns: list[Turn] = []
    for entry in (entry for entry in entries if not entry.undone):
        if isinstance(entry, StoredMessage) and entry.kind in openers:
            turns.append(Turn(entry))
        elif turns and isinstance(entry, StoredCall):
            turns[-1].calls += 1
        elif turns and isinstance(entry, StoredMessage) and entry.kind == "reply":
            turns[-1].closing = entry
    return turns


def requests_among(turns: Sequence[Turn]) -> list[Turn]:
    """Keep the substantial turns, and the first that the agent worked on, even a bare `yes`."""
    answered = [turn for turn in turns if turn.closing or turn.calls] or turns
    return [turn for turn in turns if turn.is_substantial or turn is answered[0]]
