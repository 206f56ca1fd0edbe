"""Writes a chain as Markdown, or as one self-contained web page."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from sessionette import formatting, markdown
from sessionette.export.fidelity import Fidelity
from sessionette.transcript import asides
from sessionette.transcript.asides import Aside
from sessionette.transcript.chains import Chain
from sessionette.transcript.description import described
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette.transcript.reading import Transcript
from sessionette_ingest import times

_HEADINGS = {
    "prompt": "User",
    "feedback": "User, in answer to a tool call",
    "task": "Brief",
    "reply": "Assistant",
    "summary": "Compaction: the context was replaced by this summary",
}


def markdown_text(chain: Chain, fidelity: Fidelity, head: str | None) -> str:
    """Return the chain as a Markdown document."""
    parts = [
        f"# {markdown.text(_title(chain.asked_for))}",
        markdown.facts(_about(chain, fidelity, head)),
    ]
    parts.append(formatting.HISTORY_NOTE)
    for number, transcript in enumerate(chain.transcripts, 1):
        parts.append(f"## Session {number}: {markdown.text(_title(transcript))}")
        parts.append(markdown.facts(described(transcript.facts())))
        parts += markdown_entries(transcript, fidelity.apply(transcript.entries()), fidelity)
    return "\n\n".join(parts) + "\n"


def markdown_entries(
    transcript: Transcript, entries: Iterable[StoredMessage | StoredCall], fidelity: Fidelity
) -> Iterator[str]:
    """Yield the Markdown of each entry.

    All transcript text is fenced, so that none of it can pass for the document's own.
    """
    shown, branch = list(entries), None
    between = asides.placed(transcript, shown)
    yield from map(_aside, between.get(None, ()))
    for entry in shown:
        marks = [f"#{entry.seq}", entry.timestamp, "rolled back" if entry.undone else None]
        if entry.branch and entry.branch != branch:
            branch = entry.branch
            marks.append(f"on branch {markdown.code(branch)}")
        if isinstance(entry, StoredCall):
            heading, body = f"Tool call {markdown.code(entry.tool)}", list(_call(entry, fidelity))
            if not entry.command and (subject := entry.subject(transcript.session["cwd"])):
                body.insert(0, f"Subject: {markdown.code(subject)}")
        else:
            heading = _HEADINGS.get(entry.kind, entry.shown_kind.title())
            body = [markdown.block(entry.readable_text)]
        body += map(_aside, between.get(entry.seq, ()))
        yield "\n\n".join([f"### {heading} ({', '.join(filter(None, marks))})", *body])


def page(chain: Chain, fidelity: Fidelity, head: str | None) -> str:
    """Return the chain as an HTML page that needs no other file."""
    from sessionette.output import html  # slow to import

    def body(transcript: Transcript) -> Markup:
        entries = list(fidelity.apply(transcript.entries()))
        between = asides.placed(transcript, entries)
        return html.entries(entries, transcript.session["cwd"], html.Links(), asides=between)

    return (
        html.environment()
        .get_template("standalone.html")
        .render(
            title=_title(chain.asked_for),
            about=_about(chain, fidelity, head),
            style_sheet=Markup(html.style_sheet()),
            sessions=[(_title(t), described(t.facts()), body(t)) for t in chain.transcripts],
        )
    )


def _title(transcript: Transcript) -> str:
    return str(transcript.session["title"] or "Untitled")


def _about(chain: Chain, fidelity: Fidelity, head: str | None) -> dict[str, str]:
    left_out = f", and {chain.left_out} more left out" if chain.left_out else ""
    about = {
        "Exported": times.now(),
        "Sessions": f"{len(chain.transcripts)}, oldest first{left_out}",
        "Fidelity": fidelity.name,
    }
    return about | ({"Repository HEAD as of export time": head} if head else {})


def _aside(aside: Aside) -> str:
    if aside.session_id:
        return f"{aside.text}: {markdown.code(aside.session_id)} ({markdown.text(aside.name)})"
    return f"**{aside.text}.**"


def _call(call: StoredCall, fidelity: Fidelity) -> Iterator[str]:
    name = markdown.code(call.call_id or f"#{call.seq}")
    if call.input:
        yield f"Input of {name}:\n\n{markdown.block(fidelity.tool_text(call.readable_input))}"
    result = f"Result of {name}: {call.verdict or call.trouble or 'ok'}"
    yield f"{result}\n\n{markdown.block(call.output)}" if call.output else result
