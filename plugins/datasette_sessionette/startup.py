"""Gives each archive its descriptions, facets and canned queries, under whatever name it has."""

import logging
from typing import Any

from datasette_sessionette import archives
from datasette_sessionette.plugin_api import Datasette, hookimpl
from sessionette import config, locations
from sessionette.db import canned

logger = logging.getLogger(__name__)


@hookimpl
async def startup(datasette: Datasette) -> None:
    """Add the shipped metadata and the canned queries to each archive."""
    for database in archives.names(datasette):
        shipped = locations.metadata()["databases"]["history"]
        if "description" not in await datasette.get_database_metadata(database):
            await datasette.set_database_metadata(database, "description", shipped["description"])
        for table, settings in shipped["tables"].items():
            await _describe_table(datasette, database, table, settings)
        await _add_queries(datasette, database)


async def _describe_table(
    datasette: Datasette, database: str, table: str, settings: dict[str, Any]
) -> None:
    """Give a table the shipped descriptions and settings, where the user gave none.

    Plain `datasette history.db` is given no metadata.yml, so they have to be added here.
    """
    description, columns = settings.pop("description"), settings.pop("columns")
    if "description" not in await datasette.get_resource_metadata(database, table):
        await datasette.set_resource_metadata(database, table, "description", description)
        for column, text in columns.items():
            await datasette.set_column_metadata(database, table, column, "description", text)
    section = datasette.config
    for name in ("databases", database, "tables", table):
        section = section.setdefault(name, {})
    if "sort" in section:
        del settings["sort_desc"]
    section.update(settings | section)


async def _add_queries(datasette: Datasette, database: str) -> None:
    tables = await datasette.get_database(database).table_names()
    for query in canned.load(config.load().query_folders).values():
        if query.name in tables:
            logger.warning("%s has the name of a table, which hides it. Rename it.", query.path)
        await datasette.add_query(
            database,
            query.name,
            query.sql,
            title=query.title,
            description=query.description,
            fragment=query.chart,
            parameters=query.parameters,
            hide_sql=True,
            is_trusted=True,
        )
