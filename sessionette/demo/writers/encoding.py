"""What the formats have in common."""

from datetime import UTC, datetime
from typing import Any

import msgspec

Record = dict[str, Any]
Files = list[tuple[str, bytes]]

json_lines = msgspec.json.Encoder().encode_lines


def json_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def iso_time(milliseconds: int) -> str:
    moment = datetime.fromtimestamp(milliseconds // 1000, UTC)
    return f"{moment.isoformat()[:19]}.{milliseconds % 1000:03}Z"


def text_blocks(*texts: str, kind: str = "text") -> list[Record]:
    return [{"type": kind, "text": text} for text in texts]
