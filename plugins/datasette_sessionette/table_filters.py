"""Our filters on Datasette's table pages: `?_q=`, and on sessions `?_tool=` and `?_branch=`."""

from importlib import import_module
from typing import Any

from datasette.filters import FilterArguments
from datasette.utils import escape_sqlite
from datasette.utils.asgi import BadRequest, Request

from datasette_sessionette import archives, permissions
from datasette_sessionette.plugin_api import Datasette, hookimpl
from sessionette import SessionetteError, config
from sessionette.search import language, table_conditions

ROLLUPS = {"tool": "_session_tools", "branch": "_session_branches"}


@hookimpl
async def filters_from_request(
    request: Request, database: str, table: str, datasette: Datasette
) -> FilterArguments | None:
    """Turn our parameters into SQL conditions for a table page."""
    if database not in archives.names(datasette) or table not in table_conditions.TABLES:
        return None
    clauses, parameters, descriptions = [], {}, []
    for name, rollup in ROLLUPS.items() if table == "sessions" else ():
        for number, value in enumerate(request.args.getlist(f"_{name}")):
            clauses.append(
                f"id in (select session_id from {rollup} where {name} = :{name}{number})"
            )
            parameters[f"{name}{number}"] = value
            descriptions.append(f'a {name} used is "{value}"')
    if query := request.args.get("_q", "").strip():
        await permissions.require(datasette, request, database, table_conditions.TABLES)
        try:
            plan = language.parse(query, aliases=config.load().workspace_aliases)
            clause, values = await datasette.get_database(database).execute_fn(
                lambda connection: table_conditions.condition(connection, plan, table)
            )
        except SessionetteError as error:
            raise BadRequest(str(error)) from error
        clauses.append(f"({clause})")
        parameters |= values
        as_text = " (read as text)" if plan.fault or plan.other_reading else ""
        descriptions.append(f"search finds {query}{as_text}")
    return FilterArguments(clauses, parameters, descriptions)


async def matching_rows(
    datasette: Datasette, request: Request, database: str, table: str
) -> tuple[str, dict[str, Any]]:
    """Return the SQL and parameters for all rows that a table page's filters allow."""
    view = import_module("datasette.views.table")  # it cannot be imported while plugins load
    _, clauses, parameters, *_ = await view._table_filters(datasette, request, database, table)
    return f"select * from {escape_sqlite(table)} where {' and '.join(clauses) or 1}", parameters
