"""`/-/search`: ranked sessions, with facets."""

from typing import Any

from datasette.utils.asgi import Response

from datasette_sessionette.pages import trajectories
from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette import config, semantic
from sessionette.db.filters import FILTERS
from sessionette.output import facet_choices, search_results
from sessionette.provenance import line_tracing
from sessionette.search import language
from sessionette.search.engine import search
from sessionette.search.facets import FILTER_OF_FACET
from sessionette.search.options import CHOICES, FLAGS, NAMES, SearchOptions
from sessionette_ingest.archive import ingest_progress

_PAGE_SIZE = 20
_MOST_AT_ONCE = 1000


async def page(visit: Visit) -> Response:
    """Run the request's search, and respond with a page, JSON, CSV or its sessions as chats."""
    await visit.require(TEXT_TABLES)
    is_export = visit.format == "jsonl"
    visit.accept_only("q", *FILTERS, *NAMES, *trajectories.OF_A_SEARCH if is_export else ())
    wanted, aliases = _options(visit), config.load().workspace_aliases
    filters = {key: visit.parameters[key] for key in FILTERS if key in visit.parameters}
    plan = language.parse(visit.text("q"), filters, wanted, aliases=aliases)
    trace = line_tracing.in_tracked_file if visit.shows_code else None
    if is_export:
        return await trajectories.chats_of_search(visit, plan, wanted, trace)
    results = await visit.reads.in_turn(
        "search", lambda connection: search(connection, plan, wanted, trace=trace)
    )
    if visit.format == "csv":
        return visit.download(search_results.render(results, "csv"), "text/csv", "search.csv")
    if visit.format == "json":
        if progress := await visit.read(ingest_progress.current):
            results.warnings.append(str(progress))
        return visit.json(results.as_json())
    kept = {key: values for key, values in visit.parameters.items() if key != "offset"}

    def stated(key: str) -> list[str]:
        return plan.filters.get(key) or kept.get(key, [])

    return await visit.html(
        "search",
        results=results,
        heading=search_results.heading(results),
        plan=plan,
        has_vectors=await visit.read(semantic.embedded_archive),
        wanted=wanted,
        kept=kept,
        facets={
            name: [
                (choice, _toggled(visit, kept, key, choice))
                for choice in facet_choices.of(results, name, stated(key))
            ]
            for name, key in FILTER_OF_FACET.items()
        },
        removable=[
            (key, value, _without(visit, kept, key, value))
            for key in FILTERS
            for value in stated(key)
        ],
    )


def _options(visit: Visit) -> SearchOptions:
    """Read the options from the URL. A page shows short excerpts, and a CSV every session."""
    defaults: dict[str, dict[str, Any]] = {
        "html": {"limit": _PAGE_SIZE, "context": None},
        "json": {"limit": _PAGE_SIZE},
        "jsonl": {"limit": None},
        "csv": {"limit": None, "context": None, "hits": 1, "facets": False},
    }
    given: dict[str, Any] = {
        "limit": visit.number("limit", 0, _MOST_AT_ONCE),
        "offset": visit.number("offset"),
        "context": visit.number("context", 0, 1000),
        **{name: visit.text(name) or None for name in CHOICES},
        **{name: visit.flag(name) for name in FLAGS},
    }
    chosen = {name: value for name, value in given.items() if value is not None}
    return SearchOptions(**defaults[visit.format] | chosen)


def _toggled(visit: Visit, kept: dict[str, Any], key: str, choice: facet_choices.Choice) -> str:
    """Return the address of this search with a facet's value switched on or off."""
    if choice.is_selected:
        return _without(visit, kept, key, choice.value)
    # A period replaces a longer one. A state joins the others, as in `is:subagent is:error`.
    others = kept.get(key, []) if key == "is" else []
    return visit.links.search(**kept | {key: [*others, choice.value]})


def _without(visit: Visit, kept: dict[str, Any], key: str, value: str) -> str:
    """Return the address of this search without one filter, be it a parameter or in the query."""
    others = [other for other in kept.get(key, ()) if other != value]
    query = language.without_filter(visit.text("q"), key, value)
    return visit.links.search(**kept | {"q": query, key: others})
