"""Antigravity: `brain/<conversation>/.system_generated/logs/transcript_full.jsonl`.

The `transcript.jsonl` beside it has the same steps, with long texts cut short.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.records import Record

FULL_NAME, SHORT_NAME = "transcript_full.jsonl", "transcript.jsonl"
LOGS = ".system_generated/logs"
_PRODUCTS = ("antigravity", "antigravity-cli", "antigravity-ide")


class AntigravityReader(Reader):
    """The reader of the transcripts of Antigravity's editor and its command line."""

    source = "antigravity"
    label = "Antigravity"
    file_names = r".*\.jsonl"
    resume_template = ("agy", "--conversation", "{}")

    def stores(self) -> Iterator[Path]:
        # The rest of a conversation's folder is whatever the agent put there.
        for product in _PRODUCTS:
            if (brain := Path.home() / ".gemini" / product / "brain").is_dir():
                yield from brain.glob(f"*/{LOGS}")

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return any(record.keys() >= {"step_index", "source", "type"} for record in head)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.antigravity.transcript import read_transcript

        return read_transcript(path, log)
