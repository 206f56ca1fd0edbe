"""The registry of readers, one for each store.

Every search imports this to look for changed files, and mostly finds none. So a reader imports
its parsing code only when it reads.
"""

from collections.abc import Sequence

from sessionette_ingest.readers.base import Reader
from sessionette_ingest.readers.claude import ClaudeReader
from sessionette_ingest.readers.claude_ai import ClaudeAiReader
from sessionette_ingest.readers.codex import CodexReader
from sessionette_ingest.readers.copilot import CopilotReader
from sessionette_ingest.readers.cursor import CursorReader
from sessionette_ingest.readers.dsh import DshReader
from sessionette_ingest.readers.gemini import GeminiReader
from sessionette_ingest.readers.oma import OmaReader
from sessionette_ingest.readers.opencode import OpenCodeReader
from sessionette_ingest.readers.pai import PaiReader
from sessionette_ingest.readers.pi import PiReader
from sessionette_ingest.readers.qwen import QwenReader
from sessionette_ingest.readers.registry import RegistryReader

READERS: Sequence[Reader] = (
    ClaudeReader(),
    CodexReader(),
    DshReader(),
    GeminiReader(),
    QwenReader(),
    PiReader(),
    CursorReader(),
    OpenCodeReader(),
    CopilotReader(),
    ClaudeAiReader(),
    OmaReader(),
    PaiReader(),
    RegistryReader(),
)


def reader_of(source: str | None) -> Reader | None:
    """Return the reader of a source. A merged archive may have sources that none here reads."""
    return next((reader for reader in READERS if reader.source == source), None)
