"""Shares out the running cost in `cost-state` records among the requests that it pays for."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sessionette_ingest.readers.claude.shapes import Line, ModelUsage
from sessionette_ingest.records import Usage

# Roughly what a token costs, as a multiple of uncached input. It only decides the shares.
_OUTPUT, _CACHE_READ, _CACHE_WRITE = 5, 0.1, 1.25
_FAST = 2
_ANY_MODEL = ""


class Spent(NamedTuple):
    """A cost, and the weight of the tokens that it bought."""

    usd: float = 0
    weight: float = 0

    def __sub__(self, earlier: "Spent") -> "Spent":
        return Spent(self.usd - earlier.usd, self.weight - earlier.weight)


class CostState(NamedTuple):
    """What a session had cost by some time, with its subagents and all that it was forked from."""

    until: str
    counting_since: float | str | None
    by_model: dict[str, Spent]
    is_guess: bool  # Claude Code had no price for a model


def cost_state(line: Line, until: str) -> CostState:
    """Return what a `cost-state` record says, given the time of the latest record before it."""
    by_model: dict[str, Spent] = {}
    for name, used in (line.model_usage or {}).items():
        model = _plain(name)
        known = by_model.get(model, Spent())
        by_model[model] = Spent(known.usd + used.cost_usd, known.weight + _stated_weight(used))
    if not by_model and line.total_cost_usd:
        by_model[_ANY_MODEL] = Spent(line.total_cost_usd)
    return CostState(until, line.start_time, by_model, bool(line.has_unknown_model_cost))


def share_out(
    states: Sequence[CostState],
    requests: Iterable[Usage],
    state_at_fork: Callable[[], CostState | None],
) -> None:
    """Give the requests between one state and the next what the cost rose by, model by model."""
    waiting = deque(sorted(requests, key=lambda request: request.timestamp or ""))
    shared: dict[str, Spent] = {}
    counting_since = None
    for state in states:
        if state.counting_since != counting_since:
            counting_since, shared = state.counting_since, {}
        due: defaultdict[str, list[Usage]] = defaultdict(list)
        while waiting and (waiting[0].timestamp or "") <= state.until:
            request = waiting.popleft()
            due[_plain(request.model or "")].append(request)
        for model, group in _under_stated_names(due, state).items():
            total, earlier = state.by_model[model], shared.get(model, Spent())
            shared[model] = total
            if state.is_guess:
                continue
            if state is states[0] and (copies := [r for r in group if r.inherited]):
                group = [request for request in group if not request.inherited]
                earlier = _inherited_part(total, group, model, state_at_fork())
                _share(earlier, copies)
            _share(total - earlier if total.usd >= earlier.usd else total, group)


def _under_stated_names(due: dict[str, list[Usage]], state: CostState) -> dict[str, list[Usage]]:
    """Group requests by the state's models. A gateway may answer under another name."""
    if len(state.by_model) == 1 and due and due.keys().isdisjoint(state.by_model):
        return {model: [r for group in due.values() for r in group] for model in state.by_model}
    return {model: group for model, group in due.items() if model in state.by_model}


def _inherited_part(total: Spent, own: list[Usage], model: str, at_fork: CostState | None) -> Spent:
    """Return how much of a fork's first total is its parent's, by the tokens if need be."""
    stated = at_fork.by_model.get(model) if at_fork else None
    if stated and stated.usd <= total.usd:
        return stated
    weight = max(total.weight - sum(map(_weight, own)), 0)
    return Spent(total.usd * weight / total.weight, weight) if total.weight else Spent()


def _share(spent: Spent, requests: list[Usage]) -> None:
    """Divide a cost among the latest requests that its tokens can account for.

    Those of a run that was killed, or of a version that kept no count, are not in the total.
    """
    paid_for: list[Usage] = []
    weight = 0.0
    for request in reversed(requests):
        if paid_for and spent.weight and weight + _weight(request) / 2 > spent.weight:
            break
        paid_for.append(request)
        weight += _weight(request)
    if spent.usd > 0 and weight:
        shares = [_weight(r) * (_FAST if r.tier == "fast" else 1) for r in paid_for]
        rate = spent.usd / sum(shares)
        for request, share in zip(paid_for, shares, strict=True):
            request.agent_cost_usd = rate * share


def _plain(model: str) -> str:
    """Return a model's name without a setting such as `[1m]`."""
    return model.partition("[")[0]


def _weight(request: Usage) -> float:
    return (
        request.input_tokens
        + _OUTPUT * request.output_tokens
        + _CACHE_READ * request.cache_read_tokens
        + _CACHE_WRITE * request.cache_write_tokens
    )


def _stated_weight(used: ModelUsage) -> float:
    return (
        used.input_tokens
        + _OUTPUT * used.output_tokens
        + _CACHE_READ * used.cache_read_input_tokens
        + _CACHE_WRITE * used.cache_creation_input_tokens
    )
