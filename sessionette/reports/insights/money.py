"""Findings about money. Each is one cause in the `waste` table, where no dollar counts twice."""

import math
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sessionette.db.sql import Row
from sessionette.formatting import compact, dollars, one_line, plural
from sessionette.reports.insights.finding import Evidence, Finding
from sessionette.reports.insights.rows import from_different_sessions, rows_of, session_count
from sessionette_ingest.archive.waste import ledger
from sessionette_ingest.archive.waste.model import BYTES_PER_TOKEN, Cause

_QUERY = "avoidable_cost"
# Less than this is not worth changing a habit for.
_LEAST_DOLLARS = 0.10
_LEAST_SHARE = 0.005
_SENT_AGAIN = (
    "The tokens that missed the cache, beyond those that a new session starts with, at the price "
    "paid less the cached price."
)
_CARRIED = (
    "at the cached price, in each later request until the context was compacted or shrank. "
    f"A token is taken as {BYTES_PER_TOKEN} bytes, and never more than the context grew."
)


class _Wording(NamedTuple):
    """How a cause is told. The texts can name a count, tokens, requests or chief tools."""

    kind: str
    unit: str
    title: str
    advice: str
    evidence: str
    method: str
    rule: str | None = None


_WORDINGS: dict[Cause, _Wording] = {
    "long_context": _Wording(
        "long_context",
        "turn",
        f"{{count}} ran with over {ledger.LONG_CONTEXT:,} tokens of context",
        "Every request pays for the whole context. Compact before it is that long, or start a new "
        "session when the task changes.",
        "{requests}, with up to {tokens} tokens too many",
        f"In each such request, the tokens beyond {ledger.USUAL_CONTEXT:,}, at the cached price. "
        "That is about the mean context of a session that is compacted in time. The first "
        f"{ledger.LONG_REQUESTS_ALLOWED} such requests are left out, to pay for compacting.",
    ),
    "cache_idle": _Wording(
        "cache_after_pause",
        "request",
        "{count} paid for the context again after a pause",
        "The cache expires while you are away. Compact before you leave a long session, or come "
        "back to a new one that starts from `sessionette extract`.",
        "{tokens} tokens sent again",
        f"{_SENT_AGAIN} A pause is over 5 minutes, or an hour if the cache was written for that. "
        "The cost of catching up in a new session is not taken off.",
    ),
    "cache_model": _Wording(
        "cache_after_model_change",
        "request",
        "{count} paid for the context again after a change of model",
        "Each model has its own cache. Give a small job for another model to a subagent or a new "
        "session, instead of switching in a long one.",
        "{tokens} tokens sent again",
        _SENT_AGAIN,
    ),
    "cache_compaction": _Wording(
        "cache_after_compaction",
        "request",
        "{count} paid for a new cache after a compaction",
        "Compacting pays when the same task goes on. When the next task is another, start a new "
        "session instead.",
        "{tokens} tokens sent again",
        f"{_SENT_AGAIN} It is saved only where the summary was not needed.",
    ),
    "large_output": _Wording(
        "large_output",
        "output",
        f"{{count}} of {ledger.LARGE_OUTPUT:,} tokens or more stayed in the context",
        "Each later request pays for them again. The costliest came from {chief}. Have the agent "
        "ask for less at a time, or leave wide reading to a subagent.",
        "{tokens} tokens too many, carried for {requests}",
        f"For outputs of {ledger.LARGE_OUTPUT:,} tokens or more, those beyond "
        f"{ledger.OUTPUT_ALLOWED:,}, {_CARRIED} It is saved only where a part would have done.",
        "Search before reading a long file or diff, and print only the part that you need.",
    ),
    "repeated_read": _Wording(
        "repeated_read",
        "read",
        "{count} returned text that the agent had already read",
        "The text had not changed, and there was no compaction in between. The costliest came "
        "from {chief}. Tell the agent to use what it has read.",
        "{tokens} tokens, carried for {requests}",
        f"Reads with the same input and output as an earlier one. Their tokens, {_CARRIED}",
        "Do not read a file again unless it has changed.",
    ),
    "loop": _Wording(
        "loop",
        "call",
        "{count} repeated the last few, with the same result",
        "The costliest came from {chief}. To wait for something, have the agent run one command "
        "that blocks until it is done.",
        "the same result again",
        "Three or more calls in a row, each with the input and output of one of the three before "
        "it. Each counts its share of the output and cached context of the request that made it.",
        "If a call gives the same result twice, do not repeat it: wait in one command, or change "
        "approach.",
    ),
}


def find(connection: sqlite3.Connection, values: Mapping[str, str]) -> Iterator[Finding]:
    """Yield a finding for each cause that could have saved a noticeable part of what was spent."""
    spent = sum(row["cost_usd"] or 0 for row in rows_of(connection, "cost_by_model", values))
    for cause, wording in _WORDINGS.items():
        rows = rows_of(connection, _QUERY, {**values, "cause": cause})
        cost = math.fsum(row["cost_usd"] for row in rows)
        if cost >= max(_LEAST_DOLLARS, _LEAST_SHARE * spent):
            yield Finding(
                kind=wording.kind,
                title=wording.title.format(count=plural(len(rows), wording.unit)),
                advice=wording.advice.format(chief=_chief(rows)),
                count=len(rows),
                unit=wording.unit,
                sessions=session_count(rows),
                cost_usd=round(cost, 6),
                evidence=[_evidence(row, wording) for row in from_different_sessions(rows)],
                query=_QUERY,
                parameters={"cause": cause},
                method=wording.method,
                rule=wording.rule,
            )


def _chief(rows: Sequence[Row]) -> str:
    """Name the programs or tools that cost most, each with its part."""
    costs: Counter[str] = Counter()
    for row in rows:
        costs[row["program"] or row["tool"]] += row["cost_usd"]
    return " and ".join(f"`{name}` ({dollars(cost)})" for name, cost in costs.most_common(2))


def _evidence(row: Row, wording: _Wording) -> Evidence:
    what = wording.evidence.format(
        tokens=compact(row["tokens"]), requests=plural(row["requests"], "request")
    )
    text = f"{dollars(row['cost_usd'])}: {what}"
    if call := row["target"] or row["tool"]:
        text += f": {one_line(call, 120)}"
    return Evidence(row["session_id"], row["seq"] or 0, text)
