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
from sessionette.transcript import turn_sizes
from sessionette.transcript.reading import Transcript
from sessionette.transcript.session_ids import UnknownSessionError

_PAGE_SIZE = 150


class _Uncut(Links):
    """Links with which entries are rendered at full length."""

    most_characters = most_output_characters = None


async def page(visit: Visit) -> Response:
    """Respond with one page of a transcript, or redirect from a copied entry to its original."""
    await visit.require(TEXT_TABLES)
    visit.accept_only("page", "seq", "find", "near")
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
    visit.parameters["seq"] = [visit.request.url_vars["seq"]]  # to be checked as `?seq=` is
    seq = visit.number("seq") or 0

    def read(connection: sqlite3.Connection) -> dict[str, Any]:
        transcript = Transcript(connection, visit.session_id)
        if not (entries := transcript.entries([seq])):
            raise UnknownSessionError(f"This session has no entry {seq}.")
        if visit.format == "json":
            return entries[0].as_json()
        session, links = transcript.session, _Uncut(visit.datasette)
        shown = html.entries(
            entries, session["cwd"], links, children=transcript.children, opened=[seq]
        )
        return {"session": session, "seq": seq, "entries": shown}

    data = await visit.read(read)
    return visit.json(data) if visit.format == "json" else await visit.html("entry", **data)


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
    return shared | {
        "session": facts,
        "tokens": formatting.total_tokens(facts),
        "cost_note": formatting.cost_note(facts),
        "parent": transcript.parent,
        "children": transcript.children,
        "outline": transcript.outline(),
        "chart": turn_chart.by_turn(turns, partial(visit.links.entry, transcript.id)),
        "summary_modes": MODES,
        "seq": seq,
        "on_page": {entry.seq for entry in shown.entries},
        "entries": html.entries(
            shown.entries,
            facts["cwd"],
            visit.links,
            children=transcript.children,
            opened=[] if seq is None else [seq],
            branch_before=shown.branch_before,
        ),
    }
