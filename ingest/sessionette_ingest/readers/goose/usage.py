"""A session's tokens: each request since Goose has had a ledger, and a total for those before."""

from collections.abc import Sequence

from sessionette_ingest import times
from sessionette_ingest.readers.goose.shapes import Header, Request
from sessionette_ingest.records import SUMMED, TOKEN_COLUMNS, Session, Usage

_TOTAL = "Goose recorded only a total for some or all of this session's requests."
_LAST_REQUEST = "Goose recorded only this session's last request."
_NOTHING = "Goose recorded no tokens for this session."


def of_session(
    session: Session, header: Header, ledger: Sequence[Request], model: str | None
) -> tuple[list[Usage], str]:
    """Return the requests, with a note on how they fall short, which is empty if they do not."""
    # Such a row is the total from before the ledger, which the header accounts for too.
    requests = [row for row in ledger if row.cost_source != "carried_forward"]
    found = [_usage(f"{session.id}:request:{row.id}", row) for row in requests]
    rest, note = _unaccounted(header, requests), _TOTAL
    if not (requests or rest.input_tokens or rest.output_tokens):
        rest = Request(input_tokens=header.input_tokens, output_tokens=header.output_tokens)
        note = _LAST_REQUEST
    if not (rest.input_tokens or rest.output_tokens):
        return found, "" if found else _NOTHING
    total = _usage(f"{session.id}:total", rest)
    total.model, total.timestamp = model, session.entries[0].timestamp
    total.tier = SUMMED if note == _TOTAL else None
    return [total, *found], note


def _unaccounted(header: Header, requests: Sequence[Request]) -> Request:
    """Return what the session's totals hold beyond these requests."""
    rest = Request()
    for name in (*TOKEN_COLUMNS, "cost"):
        if total := getattr(header, f"accumulated_{name}"):
            left = total - sum(getattr(row, name) or 0 for row in requests)
            setattr(rest, name, left if left > 1e-9 else None)
    return rest


def _usage(key: str, row: Request) -> Usage:
    read, written = row.cache_read_tokens or 0, row.cache_write_tokens or 0
    return Usage(
        key=key,
        timestamp=times.timestamp(row.created_timestamp),
        model=row.model,
        input_tokens=max((row.input_tokens or 0) - read - written, 0),
        output_tokens=row.output_tokens or 0,
        cache_read_tokens=read,
        cache_write_tokens=written,
        agent_cost_usd=row.cost,
    )
