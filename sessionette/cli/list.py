"""`sessionette list`: lists sessions, newest first."""

from pathlib import Path
from typing import Any

from sessionette.cli import common, headings, search_options
from sessionette.search.options import SearchOptions

_DEFAULT_LIMIT = 20


@headings.command("list")
@search_options.query_argument
@search_options.filter_options()
@common.limit_option
@common.offset_option
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    limit: int | None, offset: int, as_json: bool, no_sync: bool, db: Path | None, **options: Any
) -> None:
    """List sessions, newest first.

    Lists 20 unless you give -n. Takes the same QUERY and filters as `search`.
    """
    from sessionette.output import search_results
    from sessionette.search.engine import search

    most = _DEFAULT_LIMIT if limit is None else limit
    page = SearchOptions(most, offset, sort="newest", depth="summary", facets=as_json)
    with common.reading(db, no_sync) as (connection, settings):
        results = search(connection, search_options.plan_of(options, settings), page)
    if as_json:
        common.print_json(results.as_json())
    else:
        common.write(search_results.table(results, common.terminal_width()), None, db)
        common.tell(" ".join([search_results.heading(results), *results.notes()]))
