"""Writes a session up as context to paste into another, within a budget of tokens."""

from sessionette import formatting, markdown
from sessionette.reports.summaries import failures
from sessionette.reports.summaries.evidence import Evidence
from sessionette.reports.summaries.phrases import Phrases, bullets, document, section
from sessionette.transcript.entries import StoredMessage

DEFAULT_TOKENS = 4000
FEWEST_TOKENS = 500
_SCALES = (16, 12, 8, 6, 4, 3, 2, 1)
_LONGEST_EXCHANGE = 1500
_CLOSING_CALLS = 50  # a failure before these was worked around, or did not matter


def write(
    evidence: Evidence, max_tokens: int = DEFAULT_TOKENS, with_transcript: bool = False
) -> str:
    """Return the fullest hand-over that fits in `max_tokens`.

    A transcript gets at least half of the room, and is cut from its start.
    """
    phrases, room = Phrases(evidence), max_tokens * formatting.BYTES_PER_TOKEN
    share = room // 2 if with_transcript else room
    versions = (_overview(evidence, phrases, scale) for scale in _SCALES)
    text = next((v for v in versions if len(v.encode()) <= share), _overview(evidence, phrases, 1))
    if with_transcript:
        text += _transcript(evidence, room - len(text.encode()))
    return text.encode()[:room].decode(errors="ignore")


def _overview(evidence: Evidence, phrases: Phrases, scale: int) -> str:
    """Write the hand-over without its transcript. A larger `scale` gives more detail."""
    later = evidence.requests[1:]
    recent = later[-2 * scale :]
    skipped = len(later) - len(recent)
    unfinished = [t for t in failures.find(evidence.calls[-_CLOSING_CALLS:]) if not t.fix]
    last = (
        evidence.replies[-1]
        if evidence.replies and evidence.replies[-1] is not evidence.closing
        else None
    )
    made = [
        *map(phrases.link, evidence.pull_requests),
        *map(phrases.commit, reversed(evidence.commits)),
    ]
    return document(
        f"# Hand-over: {markdown.prose(evidence.session['title'] or 'Untitled')}",
        formatting.HISTORY_NOTE,
        phrases.facts(),
        section("First request", phrases.first_request(150 * scale)),
        section(
            "Later requests",
            f"After {formatting.plural(skipped, 'earlier one')}:" if skipped else None,
            bullets((phrases.line(turn.request, 50 + 30 * scale) for turn in recent), len(recent)),
        ),
        section("Outcome", phrases.quote(evidence.closing, 250 * scale), phrases.quote(last, 200)),
        phrases.notes(400 * scale),
        section(
            "Last seen failing",
            bullets((phrases.failure(t.last_run) for t in unfinished[::-1]), scale // 3 + 1),
        ),
        section(
            "Files",
            bullets(
                map(
                    phrases.file_with_state, evidence.files_that_were("added", "changed", "removed")
                ),
                2 * scale,
            ),
        ),
        section("Commits and pull requests, newest first", bullets(made, scale)),
        section("Links", bullets(map(phrases.link, evidence.links), scale)),
    )


def _transcript(evidence: Evidence, room: int) -> str:
    """Write as many of the last messages as fit in `room` bytes."""
    said = [
        entry
        for entry in evidence.entries
        if isinstance(entry, StoredMessage)
        and entry.kind in ("prompt", "feedback", "task", "reply", "error")
        and not entry.undone
    ]
    kept: list[str] = []
    room -= 100  # for the heading
    for message in reversed(said):
        quote = markdown.quote(formatting.shortened(message.text, _LONGEST_EXCHANGE))
        piece = f"**{message.role.title()}** {evidence.cite(message)}\n\n{quote}"
        if (room := room - len(piece.encode()) - 2) < 0:
            break
        kept.append(piece)
    note = f"The last {len(kept)} of {len(said)} messages:" if len(kept) < len(said) else None
    return "\n" + document(section("Transcript", note, *reversed(kept)))
