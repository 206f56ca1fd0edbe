"""The archive's one way to write a time: UTC, `YYYY-MM-DDTHH:MM:SS.sssZ`."""

from datetime import UTC, datetime

_STORED_LENGTH = len("2026-01-31T12:00:00.000Z")


def stored(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def now() -> str:
    return stored(datetime.now(UTC))


def timestamp(value: str | float | None) -> str | None:
    """Normalise ISO text (UTC unless it says otherwise) or epoch milliseconds."""
    try:
        if isinstance(value, str):
            moment = datetime.fromisoformat(value)
            if len(value) == _STORED_LENGTH and value[10::9] == "T." and value[-1] == "Z":
                return value
            return stored(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
        return None if value is None else stored(datetime.fromtimestamp(value / 1000, UTC))
    except (ValueError, OverflowError, OSError):
        return None


def milliseconds_between(start: str | None, end: str | None) -> int | None:
    if start is None or end is None or end < start:
        return None
    elapsed = datetime.fromisoformat(end) - datetime.fromisoformat(start)
    return round(elapsed.total_seconds() * 1000)
