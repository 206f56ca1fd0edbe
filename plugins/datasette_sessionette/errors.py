"""The shape of an error in JSON."""

from typing import Any


def as_json(reason: str, status: int) -> dict[str, Any]:
    """Return the body of a JSON error response."""
    return {"ok": False, "error": reason, "status": status}
