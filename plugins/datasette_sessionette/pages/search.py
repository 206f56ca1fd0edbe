"""`/-/search`: ranked sessions, with facets."""

from dataclasses import replace
from typing import Any, get_args

from datasette.utils.asgi import Response

from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette import config, semantic
from sessionette.output import facet_choices, search_results
from sessionette.search import language
from sessionette.search.engine import Page, Sort, search
from sessionette.search.facets import FILTER_OF_FACET
from sessionette.search.plan import Mode, Plan

_PAGE_SIZE = 20
_MOST_AT_ONCE = 1000
_FLAGS = ("exact", "case_sensitive", "all_words")
_LEAVING_OUT = {"exclude_thinking": "thinking", "exclude_tool_results": "output"}
_OPTIONS = ("mode", "stage", "sort", "limit", "offset", "depth", "context")


async def page(visit: Visit) -> Response:
    await visit.require(TEXT_TABLES)
    visit.accept_only("q", *language.FILTER_KEYS, *_FLAGS, *_LEAVING_OUT, *_OPTIONS)
    plan, wanted = _plan(visit), _page(visit)
    results = await visit.read(lambda connection: search(connection, plan, wanted))
    if visit.format == "csv":
        return visit.download(search_results.render(results, "csv"), "text/csv", "search.csv")
    if visit.format == "json":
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
            for key in language.FILTER_KEYS
            for value in stated(key)
        ],
    )


def _plan(visit: Visit) -> Plan:
    return language.parse(
        visit.text("q"),
        {key: visit.parameters[key] for key in language.FILTER_KEYS if key in visit.parameters},
        without=[place for flag, place in _LEAVING_OUT.items() if visit.flag(flag)],
        exact=visit.flag("exact"),
        case_sensitive=visit.flag("case_sensitive"),
        all_words=visit.flag("all_words"),
        stage=visit.choice("stage", ("auto", "1", "2")),
        mode=visit.choice("mode", get_args(Mode)),
        aliases=config.load().workspace_aliases,
    )


def _page(visit: Visit) -> Page:
    limit, context = visit.number("limit", 0, _MOST_AT_ONCE), visit.number("context", 0, 1000)
    wanted = Page(
        limit=_PAGE_SIZE if limit is None else limit or None,
        offset=visit.number("offset") or 0,
        sort=visit.choice("sort", get_args(Sort)),
        depth=visit.choice("depth", ("auto", "summary", "full")),
        context=Page.context if context is None and visit.format == "json" else context,
    )
    if visit.format == "csv":  # all of it, unless a limit is asked for
        return replace(wanted, limit=limit or None, hits=1, facets=False)
    return wanted


def _toggled(visit: Visit, kept: dict[str, Any], key: str, choice: facet_choices.Choice) -> str:
    if choice.is_selected:
        return _without(visit, kept, key, choice.value)
    return visit.links.search(**kept | {key: choice.value})


def _without(visit: Visit, kept: dict[str, Any], key: str, value: str) -> str:
    others = [other for other in kept.get(key, ()) if other != value]
    query = language.without_filter(visit.text("q"), key, value)
    return visit.links.search(**kept | {"q": query, key: others})
