"""Says what went wrong with a request that Claude Code then tried again."""

from typing import Any

from sessionette_ingest.readers.building import argument


def describe(error: Any) -> str:
    """Return a line about the `error` of an `api_error` record."""
    status = error.get("status") if isinstance(error, dict) else None
    cause = _cause(error) or "The request failed"
    if status and not cause.startswith(str(status)):
        cause = f"{status} {cause}"
    return f"API Error: {cause} (retrying)"


def _cause(error: Any) -> str | None:
    """Return the innermost message. The SDK wraps the provider's error, or the network's."""
    if not isinstance(error, dict):
        return error if isinstance(error, str) else None
    inner = _cause(error.get("error")) or _cause(error.get("cause"))
    return inner or argument(error, "formatted", "message", "code")
