"""Search results as a few lines of plain text, for an agent."""

from msgspec.structs import replace

from sessionette.agents import token_budget
from sessionette.formatting import local_time, one_line, plural
from sessionette.search.results import Hit, SearchResults, SessionResult
from sessionette.transcript import session_ids

SESSIONS = 4
# With few sessions found, as with `session:ID`, their hits take up the room.
HITS = 8
_NOTE_TOKENS = 80
_TITLE_TOKENS = 28
_EXCERPT_TOKENS = 80
_FOOTER_TOKENS = 30


def write(found: SearchResults, offset: int, tokens: int) -> str:
    """Return the sessions that fit in that many tokens, each with its best hits."""
    notes = token_budget.cut(one_line(" ".join(_notes(found))), _NOTE_TOKENS)
    if not found.results:
        advice = "No more sessions match." if found.total else "No session matches."
        return f"{advice} {notes}".strip()
    room = tokens - token_budget.cost(notes) - _FOOTER_TOKENS
    blocks: list[str] = []
    for waiting, result in zip(range(len(found.results), 0, -1), found.results, strict=True):
        hits = [_hit(hit, result) for hit in result.hits]
        lines = ["\n".join([_heading(result), *hits[:1]]), *hits[1:]]
        # Better sessions get a larger share, and what one leaves goes to the next.
        share = room * 3 // (2 * waiting + 1)
        blocks.append("\n".join(token_budget.take(lines, share)))
        room -= token_budget.cost(blocks[-1]) + 1
    total = plural(found.total, "session")
    more = f" More: offset={found.next}." if found.next else ""
    footer = f"{offset + 1}-{offset + len(blocks)} of {total}.{more}"
    return "\n".join([notes, *blocks, footer]).lstrip()


def _notes(found: SearchResults) -> list[str]:
    """Return the notes that bear on what to ask next, and not those on how it was ranked."""
    absent = [f"“{term}” occurs nowhere." for term in found.absent]
    return absent + replace(found, cut=0, offset=0).notes()


def _heading(result: SessionResult) -> str:
    day = local_time(result.started_at, "%Y-%m-%d")
    about = f"{one_line(result.workspace or '', 40)}: {result.title or 'Untitled'}"
    facts = (session_ids.shortened(result.session_id), day, token_budget.cut(about, _TITLE_TOKENS))
    return one_line(" ".join(facts))


def _hit(hit: Hit, result: SessionResult) -> str:
    owner = "" if hit.session_id == result.session_id else session_ids.shortened(hit.session_id)
    place = owner if hit.seq is None else f"{owner}#{hit.seq}"
    excerpt = token_budget.cut(one_line(hit.excerpt), _EXCERPT_TOKENS)
    return " " + one_line(f"{place} {hit.label}: {excerpt}")
