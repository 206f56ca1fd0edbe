"""Writes a session up as context to paste into another, within a budget of tokens."""

from sessionette import formatting, markdown
from sessionette.reports.summaries.evidence import Evidence
from sessionette.reports.summaries.phrases import Phrases, bullets, cut, document, section
from sessionette.transcript.entries import StoredMessage

DEFAULT_TOKENS = 4000
FEWEST_TOKENS = 500
_SCALES = (16, 12, 8, 6, 4, 3, 2, 1)
_LONGEST_EXCHANGE = 1500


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
    return cut(text, room)


def _overview(evidence: Evidence, phrases: Phrases, scale: int) -> str:
    """Write the hand-over without its transcript. A larger `scale` gives more detail."""
    corrections = [
        f"{occasion and occasion + ': '}{phrases.line(said, 50 + 30 * scale)}"
        for occasion, said in reversed(evidence.corrections)
    ]
    corrected = {said.seq for _, said in evidence.corrections[-scale:]}
    later = [turn.request for turn in evidence.requests[1:] if turn.request.seq not in corrected]
    recent = later[-2 * scale :]
    skipped = len(later) - len(recent)
    return document(
        f"# Hand-over: {markdown.prose(evidence.session['title'] or 'Untitled')}",
        formatting.HISTORY_NOTE,
        section("Latest recap", phrases.recap(250 * scale)),
        section("Outcome", phrases.outcome(200 * scale)),
        phrases.todos(2 * scale),
        phrases.still_failing(scale // 3 + 1),
        section("Corrections and interruptions, newest first", bullets(corrections, scale)),
        section("First request", phrases.first_request(150 * scale)),
        section(
            "Later requests",
            f"After {formatting.plural(skipped, 'earlier one')}:" if skipped else None,
            bullets((phrases.line(request, 50 + 20 * scale) for request in recent), len(recent)),
        ),
        phrases.notes(400 * scale),
        section("Files", phrases.files(2 * scale)),
        phrases.commits_and_pull_requests(scale),
        section("Links", bullets(map(phrases.link, evidence.links), scale)),
        section("Session", phrases.facts()),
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
