"""Transcript entries as HTML, for the web pages and for a page that stands alone."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sessionette import formatting
from sessionette.db.sql import Row
from sessionette.formatting import one_line
from sessionette.output.html import prose
from sessionette.transcript import entries as entry_types
from sessionette.transcript.entries import StoredCall, StoredMessage

_HERE = Path(__file__).parent
FILTERS = {
    "compact": formatting.compact,
    "dollars": formatting.dollars,
    "duration": formatting.duration,
    "local_time": formatting.local_time,
    "one_line": one_line,
    "plural": formatting.plural,
    "relative_to": entry_types.relative,
}


class Links:
    """Where things are. On a page that stands alone, that is nowhere but in the page."""

    # Longer texts are cut, with a link to the whole.
    most_characters: int | None = None
    most_output_characters: int | None = None

    def anchor(self, session_id: str, seq: int) -> str:
        return f"{session_id}-{seq}"

    def entry(self, session_id: str, seq: int) -> str:
        return f"#{self.anchor(session_id, seq)}"

    def whole(self, session_id: str, seq: int) -> str | None:
        return None

    def session(self, session_id: str) -> str | None:
        return None

    def file(self, path: str) -> str | None:
        return None


@cache
def environment() -> Environment:
    created = Environment(
        loader=FileSystemLoader(_HERE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    created.filters |= FILTERS | {"markdown": prose.render}
    return created


@cache
def style_sheet() -> str:
    return "".join((_HERE / name).read_text("utf-8") for name in ("base.css", "entries.css"))


def entries(
    shown: Sequence[StoredMessage | StoredCall],
    cwd: str | None,
    links: Links,
    *,
    children: Sequence[Row] = (),
    opened: Collection[int] = (),
    branch_before: str | None = None,
) -> Markup:
    template = environment().get_template("entries.html")
    return Markup(
        template.render(
            entries=shown,
            cwd=cwd,
            links=links,
            children=children,
            opened=opened,
            branch_before=branch_before,
        )
    )
