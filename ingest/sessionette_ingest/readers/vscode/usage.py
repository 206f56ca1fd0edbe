"""A request's model and tokens. One request is a whole turn, of many calls to the model."""

import re
from typing import Any

from sessionette_ingest.readers.copilot.usage import model_name
from sessionette_ingest.readers.picking import amount, at, count, objects, text
from sessionette_ingest.records import SUMMED, Usage

NO_TOKENS = "VS Code recorded no tokens for this chat."
_USD_PER_CREDIT = 0.01
# The line under a response: `GPT-5 mini • 0x`, or lately `GPT-5 mini • 1.6 credits`.
_SHOWN_MODEL = re.compile(r"([\w. -]+?)(?: \(Preview\))? • ")
_SHOWN_CREDITS = re.compile(r"• (\d{1,9}(?:\.\d+)?) credits?$")


def model_of(request: dict[str, Any]) -> str | None:
    """Return the model that answered, without its vendor. It is `auto` if none is named."""
    routed = (text(part, "resolvedModel") for part in objects(request, "response"))
    resolved = text(request, "result", "metadata", "resolvedModel") or next(
        filter(None, routed), ""
    )
    model = named(resolved or text(request, "modelId"))
    if model in (None, "auto") and (
        shown := _SHOWN_MODEL.match(text(request, "result", "details"))
    ):
        return named(shown[1].lower().replace(" ", "-"))
    return model


def named(model: str) -> str | None:
    """Return a model's name as other stores spell it."""
    return model_name(model.rpartition("/")[2]) or None


def of_request(request: dict[str, Any], key: str) -> list[Usage]:
    """Return a request's tokens and cost, from the fullest place that has them.

    Its credits cover all its calls, so they are shared among its rows by their tokens.
    """
    model = model_of(request)
    used = [
        _usage(f"{key}:tokens:{number}", named(text(total, "model")) or model, *_totals(total))
        for number, total in enumerate(objects(request, "modelTotals"))
    ]
    is_summed = bool(used)
    if not used:
        metadata, last = at(request, "result", "metadata"), at(request, "result", "usage")
        sent = max(count(place, "promptTokens") for place in (request, last, metadata))
        output = count(request, "completionTokens") or count(last, "completionTokens")
        used = [
            _usage(f"{key}:tokens:0", model, sent, 0, output or count(metadata, "outputTokens"))
        ]
        for number, summary in enumerate(summaries(metadata)):
            tokens = summary.get("usage")
            if count(tokens, "prompt_tokens") != sent:  # else it was the request's last call
                used.append(_of_summary(f"{key}:summarising:{number}", summary, model))
    credits = _credits(request)
    used = list(filter(_size, used)) or used[: bool(credits)]
    for usage in used:
        usage.tier = SUMMED if is_summed or credits else None
        if credits is not None:
            share = _size(usage) / sum(map(_size, used)) if _size(usage) else 1
            usage.agent_cost_usd = credits * _USD_PER_CREDIT * share
    return used


def summaries(metadata: Any) -> list[dict[str, Any]]:
    """List the compactions that were made during a request."""
    return objects(metadata, "summaries") or objects([at(metadata, "summary")])


def note(requests: list[dict[str, Any]]) -> str:
    """Say how the tokens of a chat's requests fall short."""
    counted = [r for r in requests if any(map(_size, of_request(r, "")))]
    if not counted:
        return NO_TOKENS
    partial = [request for request in counted if not objects(request, "modelTotals")]
    gaps = []
    if missing := len(requests) - len(counted):
        gaps.append(f"no tokens for {missing} of its {len(requests)} requests")
    if partial:
        sums_output = all(count(request, "completionTokens") for request in partial)
        what = "input" if sums_output else "tokens"
        gaps.append(f"only the {what} of each request's last model call, cached or not")
    else:
        gaps.append("only each request's totals")
    return f"VS Code recorded {', and otherwise '.join(gaps)}."


def _credits(request: dict[str, Any]) -> float | None:
    """Return what a request cost. Its own figure can lag behind the rounded one that is shown."""
    own = amount(request, "copilotCredits")
    shown = _SHOWN_CREDITS.search(text(request, "result", "details"))
    is_behind = shown and (own is None or round(own, 1) < float(shown[1]))
    return float(shown[1]) if shown and is_behind else own


def _totals(total: dict[str, Any]) -> tuple[int, int, int]:
    return count(total, "inputTokens"), count(total, "cachedTokens"), count(total, "outputTokens")


def _of_summary(key: str, summary: dict[str, Any], model: str | None) -> Usage:
    tokens = summary.get("usage")
    return _usage(
        key,
        named(text(summary, "model")) or model,
        count(tokens, "prompt_tokens"),
        count(tokens, "prompt_tokens_details", "cached_tokens"),
        count(tokens, "completion_tokens"),
    )


def _usage(key: str, model: str | None, sent: int, cached: int, output: int) -> Usage:
    return Usage(
        key=key,
        model=model,
        input_tokens=max(sent - cached, 0),
        cache_read_tokens=cached,
        output_tokens=output,
    )


def _size(usage: Usage) -> int:
    return usage.input_tokens + usage.output_tokens + usage.cache_read_tokens
