"""Follows a command that outlives its call to the later call that sees it end."""

from sessionette_ingest import times
from sessionette_ingest.readers.codex import tools
from sessionette_ingest.records import ToolCall

_SCRIPT_ENDINGS = ("Script completed", "Script failed")


class Processes:
    """The calls whose commands are still running, by the name of the process."""

    def __init__(self) -> None:
        self._starters: dict[str, ToolCall] = {}

    def take(self, call: ToolCall, timestamp: str | None) -> None:
        """Note a finished call that left a process running, or that saw one end."""
        name = tools.polled(call)
        if name is None:
            if started := tools.left_running(call):
                self._starters[started] = call
        elif name in self._starters and _saw_the_end(call):
            _hand_over_outcome(call, self._starters.pop(name), timestamp)


def _saw_the_end(poll: ToolCall) -> bool:
    return poll.exit_code is not None or (poll.output or "").startswith(_SCRIPT_ENDINGS)


def _hand_over_outcome(poll: ToolCall, starter: ToolCall, timestamp: str | None) -> None:
    """Move the outcome from the poll to the call that began the command.

    One failure then counts once.
    """
    if starter.status == "unknown":  # otherwise an event has already given the outcome
        starter.status = poll.status
        starter.exit_code = starter.exit_code if poll.exit_code is None else poll.exit_code
        starter.duration_ms = times.milliseconds_between(starter.timestamp, timestamp)
    poll.status, poll.exit_code = "ok", None
