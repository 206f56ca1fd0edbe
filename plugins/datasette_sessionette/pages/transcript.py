"""`/-/sessions/<id>`: a conversation, a page at a time."""

import sqlite3
from functools import partial
from typing import Any

from datasette.utils.asgi import Response

from datasette_sessionette import turn_chart
from datasette_sessionette.links import Links
from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette import formatting
from sessionette.output import html
from sessionette.output.html import finding
from sessionette.provenance import session_commits
from sessionette.reports.summaries import MODES
from sessionette.search import similar
from sessionette.transcript import asides, images, turn_sizes
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette.transcript.reading import Transcript
from sessionette_ingest.errors import NotFoundError

_PAGE_SIZE = 150


class _Uncut(Links):
    """Links with which entries are rendered at full length."""

    most_characters = most_output_characters = None


async def page(visit: Visit) -> Response:
    """Respond with one page of a transcript, or redirect from a copied entry to its original."""
    await visit.require(TEXT_TABLES)
    visit.accept_on_permalink("page", "seq", "find", "near")
    with_commits = await visit.may_view(session_commits.TABLES)
    with_turns = await visit.may_view(["turns"])
    data = await visit.read(lambda connection: _read(visit, connection, with_commits, with_turns))
    if isinstance(data, str):
        return Response.redirect(data)  # type: ignore[no-any-return]
    return visit.json(data) if visit.format == "json" else await visit.html("transcript", **data)


async def whole_entry(visit: Visit) -> Response:
    """Respond with one entry at full length.

    The transcript page fetches this to replace the beginning of a long entry.
    """
    await visit.require(TEXT_TABLES)
    seq = _number_in_path(visit, "seq")

    def read(connection: sqlite3.Connection) -> dict[str, Any]:
        transcript = Transcript(connection, visit.session_id)
        entry = _entry(transcript, seq)
        if visit.format == "json":
            return entry.as_json()
        if isinstance(entry, StoredCall) and (paths := visit.parameters.get("path")):
            entry.keep_diffs_of(paths)
        session, links = transcript.session, _Uncut(visit.datasette)
        pictures = images.of(connection, [entry])
        shown = html.entries([entry], session["cwd"], links, images=pictures, opened=[entry.seq])
        return {"session": session, "seq": entry.seq, "entries": shown}

    data = await visit.read(read)
    return visit.json(data) if visit.format == "json" else await visit.html("entry", **data)


async def image(visit: Visit) -> Response:
    """Respond with one of an entry's images, from the kept original."""
    await visit.require(TEXT_TABLES)
    seq, number = _number_in_path(visit, "seq"), _number_in_path(visit, "number")

    def read(connection: sqlite3.Connection) -> Response:
        entry = _entry(Transcript(connection, visit.session_id), seq)
        kept = dict(enumerate(images.of(connection, [entry]).get(entry.seq, ()), 1))
        if not (found := kept.get(number)) or not found.media_type:
            raise NotFoundError(f"Entry {entry.seq} has no image {number} that can be shown.")
        return visit.image(found.data, found.media_type)

    return await visit.read(read)


async def revision(visit: Visit) -> Response:
    """Respond with a value that changes with the session. An open transcript page asks for it."""
    await visit.require(TEXT_TABLES)
    value = await visit.read(lambda connection: Transcript(connection, visit.session_id).revision())
    return visit.json({"revision": value})


def _number_in_path(visit: Visit, name: str) -> int:
    visit.parameters[name] = [visit.request.url_vars[name]]  # to be checked as a parameter is
    return visit.number(name) or 0


def _entry(transcript: Transcript, seq: int) -> StoredMessage | StoredCall:
    if not (entries := transcript.entries([seq])):
        raise NotFoundError(f"This session has no entry {seq}.")
    return entries[0]


def _read(
    visit: Visit, connection: sqlite3.Connection, with_commits: bool, with_turns: bool
) -> dict[str, Any] | str:
    """Return the page's data or, if the entry asked for is a copy, its original's address."""
    transcript = Transcript(connection, visit.session_id)
    seq, text = visit.number("seq"), visit.text("find")
    if seq is not None and visit.format == "html" and (owner := transcript.owner_of_copy(seq)):
        return visit.links.entry(*owner)
    found = finding.entries_showing(transcript, text) if text else []
    if seq is not None:
        seq = transcript.nearest(seq)
    elif found and not visit.text("page"):
        seq = found[0]
    shown = transcript.page(_PAGE_SIZE, visit.number("page", 1), holding=seq)
    shared = {
        "page": shown.number,
        "pages": shown.pages,
        "found": found,
        "similar": similar.sessions(connection, transcript.id),
        **(session_commits.of(connection, transcript.id) if with_commits else {}),
    }
    if visit.format == "json":
        return transcript.as_json(shown.entries) | shared
    facts = transcript.facts()
    turns = turn_sizes.of(connection, transcript.id) if with_turns else []
    on_page = {entry.seq for entry in shown.entries}
    parent = transcript.parent and Transcript(connection, transcript.parent["id"])
    return shared | {
        "revision": transcript.revision(),
        "began_at": parent and parent.where_began(transcript.session),
        "session": facts,
        "tokens": formatting.total_tokens(facts),
        "cost_note": formatting.cost_note(facts),
        "parent": transcript.parent,
        "children": transcript.children,
        "outline": transcript.outline(),
        "chart": turn_chart.by_turn(turns, partial(visit.links.entry, transcript.id)),
        "summary_modes": MODES,
        "seq": seq,
        "on_page": on_page,
        "entries": html.entries(
            shown.entries,
            facts["cwd"],
            visit.links,
            asides=asides.placed(transcript, shown.entries, on_page),
            images=images.of(connection, shown.entries),
            opened=[] if seq is None else [seq],
            branch_before=shown.branch_before,
        ),
    }
