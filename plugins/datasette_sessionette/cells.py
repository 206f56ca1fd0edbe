"""Table cells: long text folds, and keys that Datasette cannot follow become links."""

from typing import Any
from urllib.parse import urlencode

from datasette.utils import path_from_row_pks
from datasette.utils.asgi import Request
from markupsafe import Markup

from datasette_sessionette import archives
from datasette_sessionette.plugin_api import Datasette, hookimpl

_FOLD_ABOVE = 120
_MOST_IN_A_LIST = 4000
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
    if database not in archives.names(datasette):
        return None
    urls = datasette.urls
    if isinstance(value, dict):  # a foreign key with its label, which is enough to show
        label = value["label"] if column == "session_id" else value["value"]
        target = {"session_id": "sessions", "file_id": "source_files"}.get(column)
        link = target and _row_url(datasette, database, target, value["value"])
        return _LINK.format(link, label or value["value"]) if link else None
    if not isinstance(value, str) or not value:
        return None
    if column in ("session_id", "parent_id"):
        return _LINK.format(_row_url(datasette, database, "sessions", value), value)
    if column == "branch" or (table, column) == ("branches", "name"):
        query = urlencode({"_branch": value})
        return _LINK.format(f"{urls.table(database, 'sessions')}?{query}", value)
    if len(value) <= _FOLD_ABOVE:
        return None
    if request and "pks" in request.url_vars:
        return Markup('<pre class="cell-whole">{}</pre>').format(value)
    whole = table and pks and f"{urls.table(database, table)}/{path_from_row_pks(row, pks, False)}"
    return _folded(value, whole or None)


def _row_url(datasette: Datasette, database: str, table: str, key: object) -> str:
    return f"{datasette.urls.table(database, table)}/{path_from_row_pks({0: key}, [0], False)}"


def _folded(text: str, whole_url: str | None) -> Markup:
    rest = Markup()
    if len(text) > _MOST_IN_A_LIST:
        more = f"{len(text) - _MOST_IN_A_LIST:,} more characters"
        rest = Markup("\n… ") + (_LINK.format(whole_url, more) if whole_url else more)
    return Markup('<details class="cell"><summary>{}…</summary><pre>{}{}</pre></details>').format(
        text[:_FOLD_ABOVE], text[:_MOST_IN_A_LIST], rest
    )
