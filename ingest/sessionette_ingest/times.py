"""The archive's one way to write a time: UTC, `YYYY-MM-DDTHH:MM:SS.sssZ`."""

from datetime import UTC, datetime

_STORED_LENGTH = len("2026-01-31T12:00:00.000Z")
# As milliseconds this is in 1973, before any agent; as seconds, in the year 5138.
_LEAST_MILLISECONDS = 10**11


def stored(moment: datetime) -> str:
    """Format a moment as the archive stores it."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def now() -> str:
    return stored(datetime.now(UTC))


def timestamp(value: str | float | None) -> str | None:
    """Convert ISO text, or epoch seconds or milliseconds, to the stored form.

    Text without a zone is taken as UTC. Returns None for anything that is not a time.
    """
    try:
        if isinstance(value, str):
            moment = datetime.fromisoformat(value)
            if len(value) == _STORED_LENGTH and value[10::9] == "T." and value[-1] == "Z":
                return value
            return stored(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
        if value is None:
            return None
        seconds = value if value < _LEAST_MILLISECONDS else value / 1000
        return stored(datetime.fromtimestamp(seconds, UTC))
    except (ValueError, OverflowError, OSError):
        return None


def local(text: str) -> str | None:
    """Convert ISO text to the stored form, taking text without a zone as this machine's time."""
    try:
        return stored(datetime.fromisoformat(text))
    except (ValueError, OverflowError, OSError):
        return None


def milliseconds_between(start: str | None, end: str | None) -> int | None:
    """Return the time between two stored timestamps, or None if one is missing or out of order."""
    if start is None or end is None or end < start:
        return None
    elapsed = datetime.fromisoformat(end) - datetime.fromisoformat(start)
    return round(elapsed.total_seconds() * 1000)
