"""Reads only the start of a transcript, which is enough to name it or to find its folder."""

from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path

import msgspec

from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.cursor import text_form
from sessionette_ingest.readers.cursor.conversation import Conversation
from sessionette_ingest.readers.cursor.shapes import Line
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Session

_TEXT_MESSAGES = 50


def read(path: Path) -> Conversation:
    """Return the conversation in a transcript's first records."""
    conversation = Conversation(Session(id=path.stem), Counter())
    if path.suffix == ".txt":
        for line, place in islice(text_form.read(path), _TEXT_MESSAGES):
            conversation.take(line, place)
    else:
        for record in jsonl.head(path, ReadLog()):
            with suppress(msgspec.ValidationError):
                conversation.take(msgspec.convert(record, Line), Place(None, 0))
    return conversation


def id_by_content(path: Path, conversation: Conversation) -> str:
    """Return an id for a transcript whose name is no UUID, and may so be another's too."""
    first = next(iter(conversation.entries.values()), None)
    suffix = f"_{inference.digest(first.key, first.timestamp)[:8]}" if first else ""
    return path.stem + suffix
