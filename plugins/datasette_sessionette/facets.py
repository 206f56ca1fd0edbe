"""Facets for sessions, by any tool or branch that they used."""

from typing import Any

from datasette.database import QueryInterrupted
from datasette.facets import Facet
from datasette.utils import path_with_added_args, path_with_removed_args

from datasette_sessionette import archives
from datasette_sessionette.plugin_api import hookimpl

ROLLUPS = {"tool": "_session_tools", "branch": "_session_branches"}


@hookimpl
def register_facet_classes() -> list[type[Facet]]:
    return [UsedFacet]


class UsedFacet(Facet):
    type = "used"  # type: ignore[assignment]

    async def facet_results(self) -> tuple[list[dict[str, Any]], list[str]]:
        results, timed_out = [], []
        if self.table == "sessions" and self.database in archives.names(self.ds):
            configs = self.get_configs()  # type: ignore[no-untyped-call]
            for name in dict.fromkeys(entry["config"].get("simple") for entry in configs):
                try:
                    results += [await self._facet(name)] if name in ROLLUPS else []
                except QueryInterrupted:
                    timed_out.append(name)
        return results, timed_out

    async def _facet(self, name: str) -> dict[str, Any]:
        size = self.get_facet_size()  # type: ignore[no-untyped-call]
        counts = await self.ds.execute(
            self.database,
            f"select {name}, count(*) from {ROLLUPS[name]} "
            f"where session_id in (select id from ({self.sql})) "
            f"group by 1 order by 2 desc, 1 limit {size + 1}",
            self.params,
            custom_time_limit=self.ds.setting("facet_time_limit_ms"),
        )
        return {
            "name": name,
            "type": self.type,
            "hideable": False,
            "toggle_url": self.ds.urls.path(
                path_with_removed_args(self.request, {"_facet_used": name})
            ),
            "results": [self._choice(f"_{name}", *row) for row in counts.rows[:size]],
            "truncated": len(counts) > size,
        }

    def _choice(self, parameter: str, value: str, count: int) -> dict[str, Any]:
        selected = value in self.request.args.getlist(parameter)
        toggle: Any = path_with_removed_args if selected else path_with_added_args
        path = self.ds.urls.path(toggle(self.request, {parameter: value}))
        return {
            "value": value,
            "label": value,
            "count": count,
            "toggle_url": self.ds.absolute_url(self.request, path),
            "selected": selected,
        }
