"""Table cells: long text folds, and rows link to their place in the transcript."""

import re
from typing import Any
from urllib.parse import urlencode

from datasette.utils import path_from_row_pks
from datasette.utils.asgi import Request
from markupsafe import Markup

from datasette_sessionette import archives
from datasette_sessionette.links import Links
from datasette_sessionette.plugin_api import Datasette, hookimpl
from sessionette.formatting import NOT_RECORDED
from sessionette_ingest.records import TOKEN_COLUMNS

_FOLD_ABOVE = 120
_MOST_IN_A_LIST = 4000
_RESUME = Markup("{}<br><em>if its transcript and folder are still there</em>")
_COMMIT_HASH = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_COMMIT = Markup('<a href="{}" title="{}"><code>{}</code></a>')
_LINK = Markup('<a href="{}">{}</a>')


@hookimpl
def render_cell(
    row: Any,
    value: Any,
    column: str,
    table: str | None,
    pks: list[str],
    database: str,
    datasette: Datasette,
    request: Request | None,
) -> Markup | None:
    """Return a cell as a link or as folded text, or None to leave it to Datasette."""
    if database not in archives.names(datasette):
        return None
    urls, links = datasette.urls, Links(datasette)
    has_transcript = database == archives.names(datasette)[0]
    key, label = (value["value"], value["label"]) if isinstance(value, dict) else (value, None)
    if (
        has_transcript
        and key is not None
        and (link := _into_transcript(links, row, column, table, key))
    ):
        return _LINK.format(link, label or key)
    if column == "hash" and has_transcript and _COMMIT_HASH.fullmatch(str(key)):
        return _COMMIT.format(links.commit(key), key, key[:10])
    if column == "file_id" and label:  # its path is too long to show in every row
        return _LINK.format(f"{urls.table(database, 'source_files')}/{key}", key)
    if table == "sessions" and not value and _is_unrecorded(row, column):
        return Markup("<em>{}</em>").format(NOT_RECORDED)
    if not isinstance(value, str) or not value:
        return None
    if (table, column) == ("commits", "subject") and has_transcript:
        return _LINK.format(links.commit(row["hash"]), value)
    if column == "file_path" and has_transcript:
        return _LINK.format(links.file(value), value)
    if column == "resume_command":
        return _RESUME.format(value)
    if column == "branch" or (table, column) == ("branches", "name"):
        query = urlencode({"_branch": value})
        return _LINK.format(f"{urls.table(database, 'sessions')}?{query}", value)
    if len(value) <= _FOLD_ABOVE:
        return None
    if request and "pks" in request.url_vars:
        return Markup('<pre class="cell-whole">{}</pre>').format(value)
    whole = table and pks and f"{urls.table(database, table)}/{path_from_row_pks(row, pks, False)}"
    return _folded(value, whole or None)


def _is_unrecorded(row: Any, column: str) -> bool:
    """Tell whether a cell holds the tokens or cost of a session for which none were recorded."""
    if column not in (*TOKEN_COLUMNS, "cost_usd") or {"token_note", *TOKEN_COLUMNS} - {*row.keys()}:
        return False
    return bool(row["token_note"]) and not any(row[name] for name in TOKEN_COLUMNS)


def _into_transcript(
    links: Links, row: Any, column: str, table: str | None, key: Any
) -> str | None:
    """Return the address of the session or entry that a cell names, if it names one."""
    if column in ("session_id", "parent_id"):
        return links.session(str(key))
    columns = row.keys()
    if (table, column) == ("sessions", "title"):
        return links.session(row["id"])
    if column == "seq" and "session_id" in columns and isinstance(key, int):
        owner = row["session_id"]
        return links.entry(str(owner["value"] if isinstance(owner, dict) else owner), key)
    return None


def _folded(text: str, whole_url: str | None) -> Markup:
    rest = Markup()
    if len(text) > _MOST_IN_A_LIST:
        more = f"{len(text) - _MOST_IN_A_LIST:,} more characters"
        rest = Markup("\n… ") + (_LINK.format(whole_url, more) if whole_url else more)
    return Markup('<details class="cell"><summary>{}…</summary><pre>{}{}</pre></details>').format(
        text[:_FOLD_ABOVE], text[:_MOST_IN_A_LIST], rest
    )
