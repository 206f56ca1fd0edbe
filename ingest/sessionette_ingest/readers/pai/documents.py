"""Reads ISA.md, once called PRD.md: front matter, then the plan of one piece of work."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from sessionette_ingest import times
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.pai import items
from sessionette_ingest.records import Record

_FRONT_MATTER = re.compile(r"(?ms)^---[ \t]*\n(.*?)^---[ \t]*$")
_HEADING = re.compile(r"(?m)^# +(.+)")
_ABOVE_ANY_ROW = 2**62  # a rank: state rows are made from the document, and expire


def read(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the document as a work item's session, with annotations from its front matter."""
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UnreadableError(f"not UTF-8 ({error.reason} at byte {error.start})") from error
    modified, path = path.stat().st_mtime, log.home_of(path)
    fields = _front_matter(text)
    heading = _HEADING.search(text)
    is_projects = path.name == "ISA.md" and path.parent.parent.name != "WORK"
    slug = fields.get("slug") or path.parent.name
    written = times.timestamp(fields.get("updated")) or times.timestamp(fields.get("started"))
    first_line = len(text) - len(text.lstrip("\n")) + 1
    item = items.session(_unique(slug, path), text, written, first_line)
    note = item.entries[0]
    note.timestamp = note.timestamp or times.timestamp(modified)
    item.cwd = str(path.parent) if is_projects else None
    yield item
    task = fields.get("task") or (heading and heading[1].strip())
    known = {**fields, "slug": slug, "task": task, "document": str(path)}
    yield from items.annotations(item, known, "document", _ABOVE_ANY_ROW)


def _front_matter(text: str) -> dict[str, str]:
    """Return the fields of the front matter.

    PAI splits each line at the first colon, so it need not be valid YAML.
    """
    block = _FRONT_MATTER.search(text)
    pairs = (line.partition(":") for line in (block[1] if block else "").splitlines())
    return {name: re.sub(r"""^(["'])(.*)\1$""", r"\2", value.strip()) for name, _, value in pairs}


def _unique(slug: str, path: Path) -> str:
    """Return the slug, with a checksum of the path added if it could recur, as `mvp` can.

    One that starts with a time, or names a folder of the store, is unique already.
    """
    if items.STAMP.match(slug) or path.parent.parts[-2:] == ("WORK", slug):
        return slug
    return f"{slug}-{zlib.crc32(bytes(path)):08x}"
