"""Turns a session's totals of tokens into rows of usage. Hermes keeps no single request's."""

from collections.abc import Sequence

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.hermes.shapes import Header, ModelTotals, Totals
from sessionette_ingest.records import SUMMED, TOKEN_COLUMNS, Session, Usage

NOTE = "Hermes records totals for each model, so these tokens count as one request a model."


def add_usage(session: Session, header: Header, by_model: Sequence[ModelTotals]) -> None:
    """Add a row for each model, and one for whatever else the session's own total holds."""
    whole = f"{session.id}:usage"
    rest = _usage(f"{whole}:rest" if by_model else whole, header, header.started_at)
    for totals in by_model:
        route = (totals.billing_provider, totals.billing_base_url, totals.billing_mode)
        key = f"{whole}:{inference.digest(totals.model, totals.task, *route)}"
        session.usage.append(usage := _usage(key, totals, totals.first_seen or header.started_at))
        for name in () if totals.task else (*TOKEN_COLUMNS, "agent_cost_usd"):
            setattr(rest, name, max(getattr(rest, name) - getattr(usage, name), 0))
    if by_model:
        session.superseded.append(whole)
    if any(getattr(rest, name) for name in TOKEN_COLUMNS):
        session.usage.append(rest)
    else:
        session.superseded.append(rest.key)


def _usage(key: str, totals: Totals, started: float) -> Usage:
    return Usage(
        key=key,
        timestamp=times.timestamp(started),
        model=totals.model,
        tier=SUMMED,
        agent_cost_usd=totals.actual_cost_usd or totals.estimated_cost_usd,
        **{name: getattr(totals, name) for name in TOKEN_COLUMNS},
    )
