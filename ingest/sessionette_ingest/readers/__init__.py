"""The registry of readers, one for each store.

Every search imports this to look for changed files, and mostly finds none. So a reader imports
its parsing code only when it reads.
"""

from collections.abc import Sequence

from sessionette_ingest.readers.base import Reader
from sessionette_ingest.readers.claude import ClaudeReader
from sessionette_ingest.readers.codex import CodexReader
from sessionette_ingest.readers.dsh import DshReader
from sessionette_ingest.readers.registry import RegistryReader

READERS: Sequence[Reader] = (
    ClaudeReader(),
    CodexReader(),
    DshReader(),
    RegistryReader(),
)
