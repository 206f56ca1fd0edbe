"""Token counts. Newer releases log each request's. In older ones a reply states only its output.

The rest then comes as totals when the program exits, which are shared evenly among the requests
that they cover. As one row they would fall on one day, and be priced as a single enormous prompt.
"""

import re
from typing import NamedTuple

from sessionette_ingest.readers.copilot.shapes import Metrics, Tokens
from sessionette_ingest.records import SUMMED, Completeness, Usage

_FIELDS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")


class _Totals(NamedTuple):
    """Counts of requests and tokens. `input_tokens` leaves out the cached ones."""

    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0


def model_name(name: str) -> str:
    """Return a model's name as its maker and other stores spell it.

    For example, `claude-sonnet-4.6` becomes `claude-sonnet-4-6`.
    """
    return re.sub(r"(?<=\d)\.(?=\d)", "-", name) if name.startswith("claude-") else name


class Ledger:
    """The requests that wait for their share of the totals at the next shutdown."""

    def __init__(self) -> None:
        self.logs_requests = False  # whether this run gives each request an event of its own
        self._open: list[Usage] = []  # since the last shutdown
        self._compacted = 0  # how many of those came before the last compaction ended
        self._resumed = 0  # and how many came from runs that crashed
        self._previous: dict[str, _Totals] = {}
        self._shared: set[str] = set()  # the keys of requests that hold a share of some totals

    def reply(self, request: Usage, output_tokens: int | None) -> None:
        """Open a reply's request, of which only the output is known so far."""
        request.output_tokens, request.grade = output_tokens or 0, Completeness.UNFINISHED
        self._open.append(request)

    def stated(self, request: Usage, tokens: Tokens) -> None:
        """Count a request whose tokens are all known."""
        _fill(request, tokens)
        self._open.append(request)

    def withdraw(self, request: Usage) -> bool:
        """Drop a reply's request if it is the last one open, and return whether it was."""
        is_last = bool(self._open) and self._open[-1] is request
        if is_last:
            self._open.pop()
        return is_last

    def unsettled(self) -> list[Usage]:
        """List this run's requests of which only the output is known."""
        run = self._open[self._resumed :]
        return [r for r in run if r.grade == Completeness.UNFINISHED and not r.inherited]

    def settle_from(self, table: list[Tokens], has_crashed: bool) -> None:
        """Give the unsettled requests their rows of the usage table, by output or else in order.

        While the run may still exit, its totals must be able to replace them.
        """
        rows, unmatched, pairs = list(table), [], []
        for request in self.unsettled():
            if row := next((r for r in rows if r.output_tokens == request.output_tokens), None):
                rows.remove(row)
                pairs.append((request, row))
            else:
                unmatched.append(request)
        for request, row in (*pairs, *zip(unmatched, rows, strict=False)):
            _fill(request, row)
            request.model = request.model or (row.model and model_name(row.model))
            request.grade = Completeness.WHOLE if has_crashed else Completeness.PREVIEW
        if table and has_crashed:
            self._resumed = len(self._open)

    def compaction(self, request: Usage | None, tokens: Tokens | None) -> None:
        """Note a compaction, and count its own request if the tokens are stated."""
        if request and tokens:
            self.stated(request, tokens)
        self._compacted = len(self._open)

    def shutdown(
        self, metrics: dict[str, Metrics], current: str, spare: dict[str, Usage]
    ) -> list[Usage]:
        """Share each model's totals among its open requests.

        A model with no open request uses its record in `spare`. Returns the spares that were used.
        """
        for request in self._open:
            # A reply may name no model, or leave out a suffix such as `-1m`.
            named = request.model or ""
            if named not in metrics and current in metrics and current.startswith(named):
                request.model = current
        used = []
        for model, stated in metrics.items():
            totals = _totals(stated.usage, stated.requests.count or 0)
            owed, requests = self._best_reading(model, totals)
            self._previous[model] = totals
            unsettled = [request for request in requests if request.grade < Completeness.WHOLE]
            takers = unsettled or [spare[model]]
            if _share(owed, requests, takers):
                if not unsettled:
                    spare[model].tier = SUMMED
                    used.append(spare[model])
                if len(unsettled) != 1:  # a lone request gets exactly its own tokens
                    self._shared.update(request.key for request in takers)
        self._open, self._compacted, self._resumed = [], 0, 0
        return used

    def note_on(self, requests: list[Usage]) -> str:
        """Say how these requests' tokens fall short, or return "" if they do not."""
        if any(request.grade == Completeness.UNFINISHED for request in requests):
            return "Copilot CLI left no totals for a run, which has output tokens at most."
        if any(request.key in self._shared for request in requests):
            return "Copilot CLI gave a run's totals, which are spread evenly over its requests."
        return ""

    def _best_reading(self, model: str, totals: _Totals) -> tuple[_Totals, list[Usage]]:
        """Return the totals to share, and the requests that they cover.

        Totals run from the session's start, the last resume or the last compaction. Which it is
        depends on the release, so take the one that fits the replies best.
        """
        run, resumed, recent = (
            [request for request in self._open[start:] if request.model == model]
            for start in (0, self._resumed, self._compacted)
        )
        previous = self._previous.get(model, _Totals())
        growth = _Totals(*(now - then for now, then in zip(totals, previous, strict=True)))
        readings = [(growth, run), (growth, resumed)] if min(growth) >= 0 else []
        readings += [(totals, run), (totals, resumed), (totals, recent)]
        return min(readings, key=lambda pair: _misfit(*pair))


def _totals(tokens: Tokens, requests: int) -> _Totals:
    read, written = tokens.cache_read_tokens or 0, tokens.cache_write_tokens or 0
    uncached = max((tokens.input_tokens or 0) - read - written, 0)
    return _Totals(requests, uncached, tokens.output_tokens or 0, read, written)


def _fill(request: Usage, tokens: Tokens) -> None:
    totals = _totals(tokens, 1)
    for name in _FIELDS:
        setattr(request, name, max(getattr(request, name), getattr(totals, name)))


def _misfit(totals: _Totals, requests: list[Usage]) -> tuple[int, int]:
    """Return how far the totals are from the requests, in output tokens and then in number."""
    output = sum(request.output_tokens for request in requests)
    stated = all(request.output_tokens for request in requests)
    return abs(totals.output_tokens - output) if stated else 0, abs(totals.requests - len(requests))


def _share(totals: _Totals, counted: list[Usage], takers: list[Usage]) -> bool:
    """Divide among `takers` the tokens that `counted` lacks, and return whether there were any."""
    shared = False
    for name in _FIELDS:
        missing = max(getattr(totals, name) - sum(getattr(r, name) for r in counted), 0)
        each, extra = divmod(missing, len(takers))
        for number, request in enumerate(takers):
            setattr(request, name, getattr(request, name) + each + (number < extra))
            request.grade = Completeness.WHOLE
        shared |= missing > 0
    return shared
