"""Keep, search and explore coding-agent transcripts.

The names here are the Python API. Every module below this one is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sessionette_ingest.errors import SessionetteError, SessionetteWarning, UsageError

if TYPE_CHECKING:
    from sessionette.api import Archive
    from sessionette.reader_contract import check_reader
    from sessionette.search.results import FacetValue, Hit, SearchResults, SessionResult
    from sessionette.semantic import EmbeddingReport
    from sessionette_ingest.ingestion import IngestReport, Problem
    from sessionette_ingest.readers.base import Reader, ReadLog, UnreadableError
    from sessionette_ingest.readers.jsonl import read_json_lines
    from sessionette_ingest.records import (
        Annotation,
        Completeness,
        Message,
        Retraction,
        Session,
        TitleRank,
        ToolCall,
        Usage,
    )
    from sessionette_ingest.times import timestamp

__all__ = [
    "Annotation",
    "Archive",
    "Completeness",
    "EmbeddingReport",
    "FacetValue",
    "Hit",
    "IngestReport",
    "Message",
    "Problem",
    "ReadLog",
    "Reader",
    "Retraction",
    "SearchResults",
    "Session",
    "SessionResult",
    "SessionetteError",
    "SessionetteWarning",
    "TitleRank",
    "ToolCall",
    "UnreadableError",
    "Usage",
    "UsageError",
    "check_reader",
    "read_json_lines",
    "timestamp",
]

# A reader's names come first, because a plugin asks for them while the later modules are loading.
_HOMES = (
    "sessionette_ingest.readers.base",
    "sessionette_ingest.readers.jsonl",
    "sessionette_ingest.records",
    "sessionette_ingest.times",
    "sessionette_ingest.ingestion",
    "sessionette.api",
    "sessionette.reader_contract",
    "sessionette.search.results",
    "sessionette.semantic",
)


def __getattr__(name: str) -> Any:
    """Import a name on first use, because every command pays for what this module imports."""
    for module in map(import_module, _HOMES if name in __all__ else ()):
        if hasattr(module, name):
            return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
