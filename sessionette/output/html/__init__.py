"""Transcript entries as HTML, for the web pages and for a page that stands alone."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sessionette import formatting
from sessionette.formatting import one_line
from sessionette.output.html import prose
from sessionette.transcript import entries as entry_types
from sessionette.transcript.asides import Asides
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette.transcript.images import Image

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
    """The addresses that rendered entries link to.

    This base class is for a page that stands alone, which can link only within itself.
    """

    # Longer texts are cut, with a link to the whole.
    most_characters: int | None = None
    most_output_characters: int | None = None

    def anchor(self, session_id: str, seq: int) -> str:
        """Return the id of an entry's HTML element."""
        return f"{session_id}-{seq}"

    def entry(self, session_id: str, seq: int) -> str:
        """Return the address of an entry within its transcript."""
        return f"#{self.anchor(session_id, seq)}"

    def whole(self, session_id: str, seq: int, paths: Sequence[str] = ()) -> str | None:
        """Return the address of an entry's full text, with only the diffs of any `paths`."""
        return None

    def image(self, session_id: str, seq: int, number: int) -> str | None:
        """Return the address of one of an entry's images, counted from 1, if they are served."""
        return None

    def session(self, session_id: str) -> str | None:
        """Return the address of a session's transcript, if there is such a page."""
        return None

    def file(self, path: str) -> str | None:
        """Return the address of a file's history, if there is such a page."""
        return None


@cache
def environment() -> Environment:
    """Return the Jinja environment for this package's templates, with escaping on."""
    created = Environment(
        loader=FileSystemLoader(_HERE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    created.filters |= FILTERS | {"markdown": prose.render}
    created.globals["prose_kinds"] = prose.KINDS
    return created


@cache
def style_sheet() -> str:
    """Return the CSS that the web pages and exported pages share."""
    return "".join((_HERE / name).read_text("utf-8") for name in ("base.css", "entries.css"))


def entries(
    shown: Sequence[StoredMessage | StoredCall],
    cwd: str | None,
    links: Links,
    *,
    asides: Asides | None = None,
    images: Mapping[int, Sequence[Image]] | None = None,
    opened: Collection[int] = (),
    branch_before: str | None = None,
) -> Markup:
    """Render entries as HTML. Those whose numbers are in `opened` start unfolded.

    Without `images`, each image is only said to be left out.
    """
    template = environment().get_template("entries.html")
    return Markup(
        template.render(
            entries=shown,
            cwd=cwd,
            links=links,
            asides=asides or {},
            images=images,
            opened=opened,
            branch_before=branch_before,
        )
    )
