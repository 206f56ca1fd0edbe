"""Counts each of a thread's model requests once."""

from sessionette_ingest.readers.codex.shapes import TokenInfo, Tokens
from sessionette_ingest.records import Limit, Usage


class Meter:
    """A thread's requests, counted from usage records or else from `token_count` events.

    The events repeat, and only newer releases write the records.
    """

    def __init__(self) -> None:
        self.requests: dict[str, Usage] = {}
        self.superseded: list[str] = []
        self.model_has_spoken = False
        self._totals: Tokens | None = None
        self._counted_this_turn: list[str] = []
        self._turn_has_records = False
        self._last_of_turn: Usage | None = None

    def begin_turn(self) -> None:
        self._counted_this_turn, self._turn_has_records = [], False
        self._last_of_turn = None

    def record(self, request: Usage, tokens: Tokens) -> None:
        """Count a usage record. It replaces what this turn's `token_count` events counted."""
        self._turn_has_records = True
        while self._counted_this_turn:
            self.superseded.append(self._counted_this_turn.pop())
            self.requests.pop(self.superseded[-1], None)
        self._add(request, tokens)

    def count(self, request: Usage, info: TokenInfo) -> None:
        """Count a `token_count` event, unless it is a repeat or the turn has usage records."""
        totals, last = info.total_token_usage, info.last_token_usage
        if totals is None or last is None or totals == self._totals:
            return
        # A fork or revert opens by repeating the totals that it took over.
        taken_over = self._totals is None and not self.model_has_spoken and totals != last
        self._totals = totals
        if not taken_over and not self._turn_has_records:
            request.key += f":{totals.input_tokens}:{totals.output_tokens}"
            self._counted_this_turn.append(request.key)
            self._add(request, last)

    def note_limits(self, limits: list[Limit]) -> None:
        """Keep the newest reading of each limit with the turn's latest request."""
        if request := self._last_of_turn:
            newest = {(each.name, each.window_minutes): each for each in request.limits + limits}
            request.limits = list(newest.values())

    def _add(self, request: Usage, tokens: Tokens) -> None:
        request.cache_read_tokens = tokens.cached_input_tokens or 0
        request.cache_write_tokens = tokens.cache_write_input_tokens or 0
        cached = request.cache_read_tokens + request.cache_write_tokens
        request.input_tokens = max((tokens.input_tokens or 0) - cached, 0)
        request.output_tokens = tokens.output_tokens or 0
        if tokens.input_tokens or tokens.output_tokens:
            self._last_of_turn = self.requests.setdefault(request.key, request)
