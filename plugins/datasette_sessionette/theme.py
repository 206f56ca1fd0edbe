"""Gives Datasette's own pages our style sheet and navigation."""

from collections.abc import Generator
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from datasette.utils.asgi import Request
from jinja2 import ChoiceLoader, Environment, FileSystemLoader

from datasette_sessionette import archives, credentials, csv_export, query_page
from datasette_sessionette.links import Links
from datasette_sessionette.plugin_api import Datasette, hookimpl, wrapping_hookimpl
from sessionette import dates
from sessionette.output import html
from sessionette.web import notices

# Not directly in templates/, where they would apply even to a Datasette without an archive.
_OVERRIDES = Path(__file__).parent / "templates" / "sessionette" / "overrides"


@hookimpl
def jinja2_environment_from_request(datasette: Datasette, env: Environment) -> Environment | None:
    """Return an environment with our templates and filters, if an archive is served."""
    return _environment(datasette, env) if archives.names(datasette) else None


@hookimpl
async def extra_template_vars(
    datasette: Datasette, view_name: str | None, database: str | None, request: Request | None
) -> dict[str, Any]:
    """Tell templates the archive's notices, the database's queries and a query's mistake."""
    if not (names := archives.names(datasette)):
        return {}
    first = datasette.get_database(names[0])
    variables = {"notices": await first.execute_fn(notices.of)}
    if view_name == "database" and database in names and request:
        visible = await datasette.list_queries(database, actor=request.actor, limit=200)
        variables["canned_queries"] = visible.queries
    return variables | query_page.mistake_variables(request)


@wrapping_hookimpl
def menu_links(datasette: Datasette) -> Generator[None, list[object], list[object]]:
    """Remove the "Log in" link when nobody can log in.

    The `share` extra brings datasette-auth-passwords, which offers it even without accounts.
    """
    menus = yield
    accounts = datasette.plugin_config("datasette-auth-passwords")
    if not archives.names(datasette) or accounts or credentials.are_required(datasette):
        return menus
    dead_end = [{"href": datasette.urls.path("/-/login"), "label": "Log in"}]
    return [menu for menu in menus if menu != dead_end]


@lru_cache(maxsize=4)
def _environment(datasette: Datasette, original: Environment) -> Environment:
    loaders = [FileSystemLoader(_OVERRIDES), *filter(None, [original.loader])]
    ours = original.overlay(loader=ChoiceLoader(loaders))
    ours.filters = original.filters | html.FILTERS
    ours.tests = original.tests | {"calendar_day": dates.is_calendar_day}
    # A global, because Datasette renders its error pages without plugins' variables.
    ours.globals = {**original.globals, "site": Links(datasette)} | {
        "archives": archives.names(datasette),
        "csv_download_url": csv_export.download_url,
        "csv_whole_set": csv_export.whole_set,
        "is_cut": partial(query_page.is_cut, datasette),
        "local_now": dates.local_now,
    }
    return ours
