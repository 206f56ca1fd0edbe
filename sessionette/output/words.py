"""Numbers and times as people read them."""

from datetime import datetime

COST_NOTE = "Costs are estimates at API list prices."


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def compact(number: float | None) -> str:
    """1234567 is 1.2M."""
    for size, suffix in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if number and number >= size * 0.9995:
            return f"{number / size:.3g}{suffix}"
    return f"{number or 0:.3g}"


def dollars(amount: float | None) -> str:
    if amount is None:
        return "unpriced"
    return "<$0.01" if 0 < amount < 0.005 else f"${amount:,.2f}"


def cost_note(unpriced_models: str | None) -> str:
    return COST_NOTE + (f" Unpriced and left out: {unpriced_models}." if unpriced_models else "")


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"


def local_time(timestamp: str | None, pattern: str = "%Y-%m-%d %H:%M") -> str:
    try:
        return datetime.fromisoformat(timestamp or "").astimezone().strftime(pattern)
    except (ValueError, OverflowError, OSError):
        return ""


def duration(seconds: float) -> str:
    for size, unit in ((86400 * 2, "d"), (3600 * 2, "h"), (60 * 2, "min")):
        if seconds >= size:
            return f"{seconds / (size / 2):.0f} {unit}"
    return f"{seconds:.0f} s" if seconds >= 10 else f"{seconds:.1f} s"
