"""Our pages show only what Datasette would show the same visitor."""

from collections.abc import Iterable

from datasette.resources import TableResource
from datasette.utils.asgi import Request

from datasette_sessionette.plugin_api import Datasette


async def require(
    datasette: Datasette, request: Request, database: str, tables: Iterable[str]
) -> None:
    """Raises Datasette's Forbidden. Viewing a table requires its database and the instance too."""
    for table in tables:
        resource = TableResource(database=database, table=table)
        await datasette.ensure_permission(
            action="view-table", resource=resource, actor=request.actor
        )
