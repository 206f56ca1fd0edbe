"""Keep, search and explore coding-agent transcripts.

The names here are the Python API. Every module below this one is private.
"""

from typing import TYPE_CHECKING, Any

from sessionette_ingest.errors import SessionetteError

if TYPE_CHECKING:
    from sessionette.api import Archive

__all__ = ["Archive", "SessionetteError"]


def __getattr__(name: str) -> Any:
    """Imported on first use, because every command pays for what this module imports."""
    if name == "Archive":
        from sessionette.api import Archive

        return Archive
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
