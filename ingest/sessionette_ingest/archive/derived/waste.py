"""The `waste` table: what each cache miss, large output, loop or failed call could have saved."""

import math
import sqlite3
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.derived.turns import IN_ORDER
from sessionette_ingest.archive.pricing import Prices
from sessionette_ingest.archive.rates import Tokens
from sessionette_ingest.archive.waste import ledger, repeats
from sessionette_ingest.archive.waste.model import Call, Charge, Episode, Request, assign_calls

_COLUMNS = (
    *("session_id", "source", "workspace", *Episode._fields),
    *("tokens", "request_count", "cost_usd"),
)
_TURN = "(select seq from messages where id = prompt_id)"
_REQUESTS = f"""
    select timestamp, branch, {_TURN}, model, cache_miss, cost_usd, tier,
        input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cache_write_1h_tokens
    from usage where session_id = ? and timestamp is not null order by {IN_ORDER}
"""
_CALLS = f"""
    select id, seq, timestamp, branch, {_TURN}, category,
        status = 'ok' and (category = 'read' or program in ('cat', 'sed', 'head', 'tail', 'nl')),
        status = 'denied', status = 'error' or outcome is 'failed' or signature is not null,
        coalesce(length(cast(output as blob)), 0),
        tool || coalesce(command, substr(input, 1, 400), '')
    from tool_calls where session_id = ? and timestamp is not null order by timestamp, seq
"""
_ARE_SAME = """
    select one.output is other.output
        and coalesce(one.command, one.input) is coalesce(other.command, other.input)
    from tool_calls as one, tool_calls as other where one.id = ? and other.id = ?
"""
_COMPACTIONS = """
    select timestamp from messages
    where session_id = ? and kind = 'summary' and timestamp is not null order by timestamp
"""


class Waste(Derived):
    """Draws up a session's ledger again whenever the session changes."""

    inputs = {"sessions": ()}
    outputs = {"waste": ", ".join(_COLUMNS)}

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        changes.connection.execute(
            f"delete from waste where session_id in (select id from sessions where number {AMONG})",
            [json_list(ids)],
        )

    def refresh(self, changes: Changes) -> None:
        if changes.stale_sessions:
            stale = json_list(changes.stale_sessions)
            changes.connection.execute(f"delete from waste where session_id {AMONG}", [stale])
            _derive(changes.connection, f"id {AMONG}", stale)

    def rebuild(self, changes: Changes) -> None:
        changes.connection.execute("delete from waste")
        _derive(changes.connection, "true")


def _derive(connection: sqlite3.Connection, condition: str, *parameters: str) -> None:
    prices = Prices(connection)
    sessions = (
        f"select id, source, workspace from sessions where token_note is null and {condition}"
    )
    insert = f"insert into waste ({', '.join(_COLUMNS)}) values ({', '.join('?' * len(_COLUMNS))})"
    for session in connection.execute(sessions, parameters):
        episodes: dict[Episode, list[Charge]] = defaultdict(list)
        for charge in ledger.charges(requests_of(connection, prices, session[0])):
            episodes[charge.episode].append(charge)
        connection.executemany(
            insert, [(*session, *episode, *_totals(own)) for episode, own in episodes.items()]
        )


def _totals(charges: list[Charge]) -> tuple[int, int, float]:
    costs = (charge.cost for charge in charges)
    return max(charge.tokens for charge in charges), len(charges), math.fsum(costs)


def requests_of(connection: sqlite3.Connection, prices: Prices, session_id: str) -> list[Request]:
    """Read a session's dated requests in order, each with its rates and the calls that it made."""

    def are_same(one: Call, other: Call) -> bool:
        return bool(connection.execute(_ARE_SAME, [one.id, other.id]).fetchone()[0])

    requests = list(_with_rates(connection, prices, session_id))
    if not any(request.cost for request in requests):
        return []
    calls = [Call(*row) for row in connection.execute(_CALLS, [session_id])]
    compactions = [moment for (moment,) in connection.execute(_COMPACTIONS, [session_id])]
    times = [request.timestamp for request in requests]
    for index in (bisect_left(times, moment) for moment in compactions):
        # An agent can date the request that writes the summary just after the compaction.
        for request in requests[index : index + 2]:
            request.follows_compaction = True
    repeats.mark_rereads(calls, compactions, are_same)
    repeats.mark_loops(calls, are_same)
    assign_calls(requests, calls)
    return requests


def _with_rates(
    connection: sqlite3.Connection, prices: Prices, session_id: str
) -> Iterator[Request]:
    for row in connection.execute(_REQUESTS, [session_id]):
        timestamp, branch, turn, model, miss, cost, tier = row[:7]
        tokens = Tokens(*row[7:])
        rates = prices.rates_of(model, tier, timestamp, tokens) if cost else None
        per_token = rates.per_token(tokens, cost) if rates else (0, 0, 0)
        sizes = (tokens.context, tokens.cache_read, tokens.output)
        yield Request(timestamp, branch, turn, model, *sizes, miss, cost or 0, *per_token)
