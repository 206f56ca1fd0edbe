"""What the builders of every agent's transcripts share."""

import json
from datetime import UTC, datetime, timedelta
from itertools import count

from sessionette_ingest.zstandard import zstd

START = datetime(2026, 3, 2, 9, tzinfo=UTC)
serial = count(1)


def uuid(number=None):
    return f"{number or next(serial):08x}-0000-4000-8000-00000000abcd"


def uuid7(seconds):
    stamp = f"{int((START.timestamp() + seconds) * 1000):012x}"
    return f"{stamp[:8]}-{stamp[8:]}-7000-8000-{next(serial):012x}"


class Transcript:
    def __init__(self, start=START):
        self.records = []
        self.clock = start

    def tick(self):
        self.clock += timedelta(seconds=1)
        return self.clock.isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def raw(self, **record):
        self.records.append(record)
        return self

    def encode(self):
        lines = (json.dumps(r, ensure_ascii=False, separators=(",", ":")) for r in self.records)
        return "".join(f"{line}\n" for line in lines).encode()

    def save(self, home, name=None):
        path = home / self.folder / (name or self.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(zstd.compress(self.encode()) if ".zst" in path.suffix else self.encode())
        return path
