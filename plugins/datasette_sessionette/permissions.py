"""Our pages show only what Datasette would show the same visitor."""

from collections.abc import Iterable

from datasette.resources import QueryResource, TableResource
from datasette.utils.asgi import Request

from datasette_sessionette.plugin_api import Datasette


async def require(
    datasette: Datasette, request: Request, database: str, tables: Iterable[str]
) -> None:
    """Raise Datasette's Forbidden unless the visitor may view every one of the tables.

    Viewing a table requires permission for its database and the instance too.
    """
    for table in tables:
        resource = TableResource(database=database, table=table)
        await datasette.ensure_permission(
            action="view-table", resource=resource, actor=request.actor
        )


async def require_queries(
    datasette: Datasette, request: Request, database: str, queries: Iterable[str]
) -> None:
    """Raise Datasette's Forbidden unless the visitor may view every one of the queries."""
    for query in queries:
        resource = QueryResource(database=database, query=query)
        await datasette.ensure_permission(
            action="view-query", resource=resource, actor=request.actor
        )
