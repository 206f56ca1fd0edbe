"""A session's exports, as downloads, and its extracted summaries."""

import re
import sqlite3
from typing import Any

from datasette.utils.asgi import Response

from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette import export
from sessionette.export.fidelity import Fidelity
from sessionette.output.html import prose
from sessionette.reports.summaries import MODES, extracted
from sessionette.reports.summaries.evidence import Evidence
from sessionette.transcript import chains
from sessionette.transcript.entries import StoredEntry


async def export_file(visit: Visit) -> Response:
    """Respond with a session's chain as a Markdown or HTML download."""
    await visit.require(TEXT_TABLES)
    visit.accept_only("fidelity")
    suffix = visit.request.url_vars["suffix"]
    format: export.Format = "html" if suffix == "html" else "markdown"
    fidelity = Fidelity(visit.choice("fidelity", ("analysis", "context-safe")) != "analysis")

    def read(connection: sqlite3.Connection) -> tuple[str, str]:
        chain = chains.of(connection, visit.session_id, export.MOST_SESSIONS)
        return export.render(chain, format, fidelity), chain.asked_for.id

    text, session_id = await visit.read(read)
    return visit.download(text, f"text/{format}", file_name("chain", session_id, suffix))


async def summary(visit: Visit) -> Response:
    """Respond with a session's extracted summary, as a page, JSON or a Markdown download."""
    await visit.require([*TEXT_TABLES, "artifacts"])
    visit.accept_on_permalink("mode")
    mode = visit.choice("mode", MODES)

    def read(connection: sqlite3.Connection) -> tuple[dict[str, Any], dict[str, StoredEntry]]:
        record = Evidence(connection, visit.session_id)
        text = extracted.summarize(record, mode)
        return {"session_id": record.transcript.id, "mode": mode, "text": text}, record.cited

    data, cited = await visit.read(read)
    if visit.format == "json":
        return visit.json(data)
    if visit.format == "md":
        return visit.download(
            data["text"], "text/markdown", file_name(mode, data["session_id"], "md")
        )
    links = {text: visit.links.entry(entry.session_id, entry.seq) for text, entry in cited.items()}
    body = prose.render(data["text"], links)
    return await visit.html("summary", **data, modes=MODES, body=body)


def file_name(kind: str, session_id: str, suffix: str) -> str:
    return f"{kind}_{re.sub(r'[^A-Za-z0-9-]', '_', session_id)[:60]}.{suffix}"
