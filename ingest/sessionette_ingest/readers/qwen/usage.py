"""Counts each request once. Telemetry has them all, and a reply's record repeats its own."""

import re

from sessionette_ingest.readers.qwen.shapes import Event, Tokens
from sessionette_ingest.records import Usage

# The prompt id of a turn is `<session>########<number>`, and once was only hex digits.
_TURN = re.compile(r"########|^[0-9a-f]*$")


def is_of_a_turn(event: Event) -> bool:
    """Tell whether the request was for the main conversation, and not for work beside it."""
    return not event.subagent_name and bool(_TURN.search(event.prompt_id or ""))


def request_of(key: str, model: str | None, tokens: Tokens) -> Usage:
    """Return a request, with its cached tokens taken out of its input."""
    prompt, cached = tokens.prompt_token_count or 0, tokens.cached_content_token_count or 0
    output, thoughts = tokens.candidates_token_count or 0, tokens.thoughts_token_count or 0
    # Providers differ on whether the output includes the thoughts. Only the total tells.
    if (tokens.total_token_count or 0) >= prompt + output + thoughts:
        output += thoughts
    return Usage(
        key=key,
        model=model,
        input_tokens=prompt - cached if cached <= prompt else prompt,
        output_tokens=output,
        cache_read_tokens=cached,
    )


class Ledger:
    """The requests of one chat."""

    def __init__(self) -> None:
        self.requests: dict[str, Usage] = {}
        self._awaiting_reply: list[Usage] = []
        self._awaiting_event: Usage | None = None

    def event(self, event: Event, request: Usage) -> None:
        """Count a request that telemetry shows, unless a reply's record does or may yet do so."""
        if not any(_size(request)):
            return
        if not is_of_a_turn(event):
            if not _has_own_chat(event):
                self.requests[request.key] = request
        elif self._awaiting_event and _size(self._awaiting_event) == _size(request):
            self._awaiting_event = None
        else:
            self._awaiting_reply.append(request)

    def reply(self, request: Usage) -> None:
        """Count a reply's request in place of its event."""
        self.requests[request.key] = request
        events = self._awaiting_reply
        self._awaiting_event = None if events else request
        if events:
            events.remove(next((e for e in events if _size(e) == _size(request)), events[-1]))
        self.settle()

    def settle(self) -> None:
        """Count the requests that no reply will follow, such as those that were tried again."""
        self.requests |= {request.key: request for request in self._awaiting_reply}
        self._awaiting_reply = []


def _has_own_chat(event: Event) -> bool:
    """Tell a subagent, whose own file has its usage, from Qwen Code's housekeeping."""
    is_compaction = (event.prompt_id or "").startswith("compress-")
    name = event.subagent_name
    return bool(name and not name.startswith("managed-") and not is_compaction)


def _size(request: Usage) -> tuple[int, int]:
    return request.input_tokens + request.cache_read_tokens, request.output_tokens
