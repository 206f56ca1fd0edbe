"""Follows a command that outlives its call to the later call that sees it end."""

from sessionette_ingest import times
from sessionette_ingest.records import ToolCall


class Processes:
    """The calls whose commands are still running, by the name of the process."""

    def __init__(self) -> None:
        self._starters: dict[str, ToolCall] = {}

    def start(self, name: str, call: ToolCall) -> None:
        """Note that a call left a process running."""
        self._starters[name] = call

    def starter(self, name: str) -> ToolCall | None:
        """Return the call that last left a process of this name running."""
        return self._starters.get(name)

    def end(self, name: str, poll: ToolCall, timestamp: str | None) -> None:
        """Move the outcome from the poll that saw a process end to the call that began it.

        One failure then counts once.
        """
        if (starter := self._starters.get(name)) is None:
            return
        if starter.status == "unknown":  # otherwise an event has already given the outcome
            starter.status, starter.exit_code = poll.status, poll.exit_code
            starter.duration_ms = times.milliseconds_between(starter.timestamp, timestamp)
        poll.status, poll.exit_code = "ok", None
