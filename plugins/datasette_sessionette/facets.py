"""Facets that count all pages, those of sessions by tool or branch, and quick ones by tallies."""

from collections.abc import Generator, Sequence
from functools import cache
from typing import Any

from datasette.database import QueryInterrupted
from datasette.facets import ColumnFacet, Facet
from datasette.filters import Filters
from datasette.utils import path_with_added_args, path_with_removed_args

from datasette_sessionette import archives, asgi
from datasette_sessionette.plugin_api import wrapping_hookimpl
from datasette_sessionette.table_filters import ROLLUPS, matching_rows
from sessionette_ingest.archive.derived.tallies import TALLIES

Results = tuple[list[dict[str, Any]], list[str]]  # facets, and the names of those that timed out

# Parameters of a table page that leave its rows as they are.
_NO_FILTERS = ("_facet", "_sort", "_next", "_size", "_col", "_no", "_shape", "_extra", "_label")


@wrapping_hookimpl
def register_facet_classes() -> Generator[None, list[list[type[Facet]]], list[list[type[Facet]]]]:
    """Add `UsedFacet`, put `TalliedFacet` in place of the column facet, and let all span pages."""
    others = yield
    ours: list[list[Any]] = [[TalliedFacet if c is ColumnFacet else c for c in cs] for cs in others]
    ours.insert(0, [UsedFacet])
    return [[_over_all_pages(kind) for kind in classes] for classes in ours]


@cache
def _over_all_pages(kind: Any) -> type[Facet]:
    """Return a facet class whose counts and links are the same on every page of an archive's table.

    Datasette would count only the rows from this page on, and keep `_next` in the links.
    """

    class OverAllPages(kind):  # type: ignore[misc]
        async def facet_results(self: Any) -> Any:
            is_ours = self.database in archives.names(self.ds)
            if is_ours and "_next" in self.request.args and self.get_configs():
                self.request = asgi.without(self.request, "_next")
                self.sql, self.params = await matching_rows(
                    self.ds, self.request, self.database, self.table
                )
            return await super().facet_results()

    return OverAllPages


class UsedFacet(Facet):
    """A facet that counts sessions by each tool or branch that they used."""

    type = "used"  # type: ignore[assignment]

    async def facet_results(self) -> Results:
        results, timed_out = [], []
        if self.table == "sessions" and self.database in archives.names(self.ds):
            among = f"where session_id in (select id from ({self.sql}))" if _filters(self) else ""
            for name in (name for name in _wanted(self) if name in ROLLUPS):
                counts = f"select {name}, count(*) from {ROLLUPS[name]} {among}"
                try:
                    results.append(await _facet(self, name, f"_{name}", counts, self.params))
                except QueryInterrupted:
                    timed_out.append(name)
        return results, timed_out


class TalliedFacet(ColumnFacet):
    """Datasette's column facet, answered from stored counts when they have every column needed."""

    async def facet_results(self) -> Results:
        tally, pairs, wanted = TALLIES.get(self.table), _filters(self), _wanted(self)
        columns = {*wanted, *(key.rsplit("__", 1)[0] for key, _ in pairs)}
        is_ours = self.database in archives.names(self.ds)
        if not (is_ours and tally and columns <= set(tally.keys) - {"timestamp", "is_priced"}):
            return await super().facet_results()  # type: ignore[no-untyped-call, no-any-return]
        clauses, values = Filters(sorted(pairs)).build_where_clauses(self.table)
        results = []
        for name, is_configured in wanted.items():
            where = " and ".join([f"{name} not null", *clauses])
            counts = f"select {name}, sum(n) from ({tally.rows}) as {self.table} where {where}"
            facet = await _facet(self, name, name, counts, values)
            results.append(facet | {"hideable": not is_configured})
        return results, []


def _wanted(facet: Any) -> dict[str, bool]:
    """Return the columns to facet by, each with whether metadata.yml names it."""
    return {
        entry["config"].get("column") or entry["config"].get("simple"): entry["source"]
        == "metadata"
        for entry in facet.get_configs()
    }


def _filters(facet: Any) -> list[tuple[str, str]]:
    """Return the request's parameters that narrow the table's rows."""
    return [pair for pair in facet.get_querystring_pairs() if not pair[0].startswith(_NO_FILTERS)]


async def _facet(
    facet: Any, name: str, parameter: str, counts: str, values: Sequence[Any]
) -> dict[str, Any]:
    """Run the query `counts`, and return its rows as a facet in Datasette's format.

    `parameter` is the URL parameter that filters by one of the facet's values.
    """
    datasette, request, size = facet.ds, facet.request, facet.get_facet_size()
    rows = await datasette.execute(
        facet.database,
        f"{counts} group by 1 order by 2 desc, 1 limit {size + 1}",
        values,
        truncate=False,
        custom_time_limit=datasette.setting("facet_time_limit_ms"),
    )

    def choice(value: str, count: int) -> dict[str, Any]:
        spellings = (parameter, f"{parameter}__exact")
        selected = {key: value for key in spellings if value in request.args.getlist(key)}
        toggle: Any = path_with_removed_args if selected else path_with_added_args
        path = datasette.urls.path(toggle(request, selected or {parameter: value}))
        return {
            "value": value,
            "label": value,
            "count": count,
            "toggle_url": datasette.absolute_url(request, path),
            "selected": bool(selected),
        }

    asked_by = "_facet" if facet.type == "column" else f"_facet_{facet.type}"
    return {
        "name": name,
        "type": facet.type,
        "hideable": False,
        "toggle_url": datasette.urls.path(path_with_removed_args(request, {asked_by: name})),
        "results": [choice(*row) for row in rows.rows[:size]],
        "truncated": len(rows) > size,
    }
