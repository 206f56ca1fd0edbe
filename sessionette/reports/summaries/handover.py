"""A session as context to paste into another, within a budget of tokens."""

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


def write(record: Evidence, max_tokens: int = DEFAULT_TOKENS, with_transcript: bool = False) -> str:
    """As full as fits. A transcript gets at least half of the room, and keeps its end."""
    say, room = Phrases(record), max_tokens * formatting.BYTES_PER_TOKEN
    share = room // 2 if with_transcript else room
    versions = (_overview(record, say, scale) for scale in _SCALES)
    text = next((v for v in versions if len(v.encode()) <= share), _overview(record, say, 1))
    if with_transcript:
        text += _transcript(record, room - len(text.encode()))
    return text.encode()[:room].decode(errors="ignore")


def _overview(record: Evidence, say: Phrases, scale: int) -> str:
    later = record.requests[1:]
    recent = later[-2 * scale :]
    skipped = len(later) - len(recent)
    unfinished = [t for t in failures.find(record.calls[-_CLOSING_CALLS:]) if not t.fix]
    last = (
        record.replies[-1] if record.replies and record.replies[-1] is not record.closing else None
    )
    made = [*map(say.link, record.pull_requests), *map(say.commit, reversed(record.commits))]
    return document(
        f"# Hand-over: {markdown.prose(record.session['title'] or 'Untitled')}",
        formatting.HISTORY_NOTE,
        say.facts(),
        section("First request", say.first_request(150 * scale)),
        section(
            "Later requests",
            f"After {formatting.plural(skipped, 'earlier one')}:" if skipped else None,
            bullets((say.line(turn.request, 50 + 30 * scale) for turn in recent), len(recent)),
        ),
        section("Outcome", say.quote(record.closing, 250 * scale), say.quote(last, 200)),
        say.notes(400 * scale),
        section(
            "Last seen failing",
            bullets((say.failure(t.last_run) for t in unfinished[::-1]), scale // 3 + 1),
        ),
        section(
            "Files",
            bullets(
                map(say.file_with_state, record.files_that_were("added", "changed", "removed")),
                2 * scale,
            ),
        ),
        section("Commits and pull requests, newest first", bullets(made, scale)),
        section("Links", bullets(map(say.link, record.links), scale)),
    )


def _transcript(record: Evidence, room: int) -> str:
    said = [
        entry
        for entry in record.entries
        if isinstance(entry, StoredMessage)
        and entry.kind in ("prompt", "task", "reply")
        and not entry.undone
    ]
    kept: list[str] = []
    room -= 100  # for the heading
    for message in reversed(said):
        quote = markdown.quote(formatting.shortened(message.text, _LONGEST_EXCHANGE))
        piece = f"**{message.role.title()}** {record.cite(message)}\n\n{quote}"
        if (room := room - len(piece.encode()) - 2) < 0:
            break
        kept.append(piece)
    note = f"The last {len(kept)} of {len(said)} messages:" if len(kept) < len(said) else None
    return "\n" + document(section("Transcript", note, *reversed(kept)))
