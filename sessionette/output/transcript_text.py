"""A transcript for the terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from click import style

from sessionette import formatting
from sessionette.formatting import one_line, safe
from sessionette.transcript.asides import Aside, Asides
from sessionette.transcript.description import described
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette.transcript.reading import Transcript

_COLOURS = {
    "prompt": "cyan",
    "feedback": "cyan",
    "task": "cyan",
    "reply": "green",
    "summary": "yellow",
    "note": "blue",
    "error": "red",
    "interruption": "yellow",
}
_DIFF_COLOURS = {"+": "green", "-": "red"}
_LONGEST_MESSAGE = 3000


def heading(transcript: Transcript) -> Iterator[str]:
    """Yield the session's title, and a line for each fact about it."""
    facts = transcript.facts()
    yield style(one_line(facts["title"] or "Untitled"), bold=True)
    for name, value in described(facts).items():
        yield f"{style(f'{name:10}', dim=True)} {safe(value)}"


def body(
    transcript: Transcript,
    entries: Sequence[StoredMessage | StoredCall],
    asides: Asides,
    whole: bool,
    opened: Sequence[int],
    sought: str | None = None,
) -> Iterator[str]:
    """Yield the text of the entries.

    Calls, thinking and context take one line each, and long messages are cut, unless `whole` is set
    or the entry's number is in `opened`. An open call also shows any argument that holds `sought`.
    """
    yield from map(_aside, asides.get(None, ()))
    for entry in entries:
        in_full = whole or entry.seq in opened
        mark = style(f"#{entry.seq}", dim=True) + (" (undone)" if entry.undone else "")
        if isinstance(entry, StoredCall):
            cwd = transcript.session["cwd"]
            headline = entry.headline(cwd)
            yield f"{mark} {style(headline, fg='red' if entry.shown_status == 'error' else None)}"
            if in_full:
                details = list(_call_details(entry, cwd))
                hidden = (
                    entry.hidden_lines(sought, "\n".join([headline, *details])) if sought else []
                )
                yield from map(_indent, [*map(safe, hidden), *details])
        elif entry.shown_kind in _COLOURS or in_full:
            name = style(entry.shown_kind, fg=_COLOURS.get(entry.shown_kind), bold=True)
            yield f"\n{mark} {name} {style(formatting.local_time(entry.timestamp), dim=True)}"
            text = entry.readable_text
            yield _indent(safe(text if in_full else formatting.clipped(text, _LONGEST_MESSAGE)))
        else:
            yield f"{mark} {style(f'{entry.kind}: {one_line(entry.text[:400], 90)}', dim=True)}"
        yield from map(_aside, asides.get(entry.seq, ()))


def diff_line(line: str) -> str:
    """Colour a line of a diff by its mark."""
    return style(safe(line), fg=_DIFF_COLOURS.get(line[0]))


def _aside(aside: Aside) -> str:
    if aside.session_id:
        return _indent(one_line(f"↳ {aside.text}: {aside.session_id} ({aside.name})"))
    return style(f"! {aside.text}", fg="red")


def _call_details(call: StoredCall, cwd: str | None) -> Iterator[str]:
    if call.plan:
        yield safe(call.plan)
    if call.shown_input:
        yield safe(f"$ {call.command}" if call.command else call.shown_input)
    for diff in call.diffs:
        if caption := call.caption(diff, cwd):
            yield style(one_line(caption), bold=True)
        yield from map(diff_line, diff.lines)
    if call.script:
        yield style("The whole program", bold=True)
        yield safe(call.script)
    if call.output:
        yield safe(call.output.rstrip())


def _indent(text: str) -> str:
    return textwrap.indent(text, "    ")
