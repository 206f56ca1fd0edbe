"""The property that a search gives one answer, however it is asked for."""

import asyncio
import csv
import html
import io
import re
from contextlib import closing
from urllib.parse import urlencode

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from sessionette import Archive
from sessionette.search.facets import FILTER_OF_FACET
from sessionette.web import server

FILTERS = (
    *("is:subagent", "is:error", "is:failed", "NOT is:subagent", "tool:Bash", "tool:*e*"),
    *("model:*o*", "branch:*a*", "NOT branch:main", "source:c*", "program:git*", "file:*.*"),
    *("since:30d", "since:2026-03-05", "until:2026-06-01", "last year", "NOT tool:Edit"),
    *("in:prompt", "in:title", "in:output", "NOT in:reply"),
)
OPTIONS = ({}, {}, {}, {}, {"sort": "newest"}, {"stage": "1"}, {"all_words": 1}, {"only_cut": 1})
_LINK = re.compile(r'<li><a href="([^"]+)" title="[^"]*"><span>[^<]*</span> <b>([\d,]+)</b>')


def check_searches(app, words, mode, examples):
    """Check queries made of these words and of filters, through every front end."""
    with closing(server.create(app.db)) as datasette:

        def get(path, **parameters):
            path += "?" * bool(parameters) + urlencode(parameters)
            response = asyncio.run(datasette.client.get(path))
            assert response.status_code == 200, (path, response.text[:500])
            return response

        @given(
            st.lists(st.sampled_from(words), max_size=3, unique=True),
            st.lists(st.sampled_from(FILTERS), max_size=2, unique=True),
            st.sampled_from(OPTIONS),
            st.randoms(use_true_random=False),
        )
        # Each example makes a dozen requests, which is too slow to shrink.
        @settings(
            max_examples=examples, suppress_health_check=list(HealthCheck), phases=[Phase.generate]
        )
        def check(terms, filters, options, random):
            query, options = " ".join(terms + filters), options | {"mode": mode}
            whole = get("/-/search.json", q=query, limit=0, depth="summary", **options).json()
            _check_lists(app, get, query, options, whole, random)
            _check_facets(app, query, options, whole, random)
            _check_links(get, get("/-/search", q=query, limit=1, **options).text, random)

        check()


def _ids(results):
    return [found["session_id"] for found in results]


def _check_lists(app, get, query, options, whole, random):
    ids = _ids(whole["results"])
    assert len(set(ids)) == len(ids) == whole["total"]
    sheet = get("/-/search.csv", q=query, depth="summary", **options).text
    assert _ids(csv.DictReader(io.StringIO(sheet.lstrip("\ufeff")))) == ids
    offset = random.randint(0, len(ids))
    page = get("/-/search", q=query, limit=5, offset=offset, **options).text
    assert re.findall(r'class="title" href="/-/sessions/([^"]+)"', page) == ids[offset:][:5]
    flags = [f"--{k.replace('_', '-')}" + ("" if v == 1 else f"={v}") for k, v in options.items()]
    printed = app.json("search", "--no-sync", "-n", "5", f"--offset={offset}", *flags, "--", query)
    assert _ids(printed["results"]) == ids[offset:][:5]
    assert [printed[k] for k in ("total", "cut", "facets")] == [
        whole[k] for k in ("total", "cut", "facets")
    ]


def _check_facets(app, query, options, whole, random):
    """Add a value of each facet as a filter, as a program that reads the JSON would."""
    for name, values in whole["facets"].items():
        key = FILTER_OF_FACET[name]
        if values and (key == "is" or key not in whole["plan"]["filters"]):
            value = random.choice(values)
            narrowed = Archive(app.db).search(
                query, limit=0, depth="summary", sync=False, **options, **{key: value["value"]}
            )
            assert narrowed.total == value["count"], (name, value)
            assert {found.session_id for found in narrowed.results} <= {*_ids(whole["results"])}


def _check_links(get, page, random):
    """Follow a facet's link, and then one on the page that it leads to."""
    for _ in range(2):
        if links := _LINK.findall(page):
            address, count = random.choice(links)
            page = get(html.unescape(address)).text
            assert f" of {count} session" in re.search(r'<h1 class="count">.*', page)[0], address
