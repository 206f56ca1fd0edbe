"""Follows a table's or query's links as a visitor does, and checks that its figures agree."""

import csv
import html
import io
import re
from collections import Counter

from datasette.utils import tilde_decode

from sessionette.db import canned


def link(page, text):
    found = re.search(rf'<a href="([^"]*)">{text}</a>', page)
    return found and html.unescape(found[1])


def heading(page):
    """How many rows the page claims, and whether it says that there are more."""
    if query := re.search(r"returning (more than )?([\d,]+) row", page):
        return int(query[2].replace(",", "")), bool(query[1])
    table = re.search(r'class="table-summary">\s*(?:<span[^>]*>)?([\d,]+)(\+?) row', page)
    return (int(table[1].replace(",", "")), bool(table[2])) if table else (0, False)


def keys(page):
    return re.findall(r'<tr data-row="([^"]*)"', page)


def facets(page):
    """Each facet's choices that are not yet taken, as address and count."""
    choice = r'<a href="([^"]*)" data-facet-value=.*?"facet-count">([\d,]+)'
    return [
        [(html.unescape(url), int(n.replace(",", ""))) for url, n in re.findall(choice, facet)]
        for facet in page.split('<div class="facet-info ')[1:]
    ]


def download(site, page):
    if not (url := link(page, "CSV")):
        return []
    response = site.get(url)
    assert response.headers["content-disposition"].startswith("attachment"), url
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def check_table(site, url, key_columns, expected=None):
    """Read every page. Return the last, whose facets and CSV must be those of the first."""
    pages = [site.get(url).text]
    while following := link(pages[-1], "Next page"):
        pages.append(site.get(following).text)
    shown = [tuple(map(tilde_decode, key.split(","))) for page in pages for key in keys(page)]
    claimed, is_more = heading(pages[0])
    assert len(shown) > claimed if is_more else len(shown) == claimed, url
    assert expected in (None, len(shown)), url
    assert len(set(shown)) == len(shown), url
    assert heading(pages[-1]) == heading(pages[0]), url
    counts = [[[n for _, n in facet] for facet in facets(page)] for page in pages]
    assert counts[-1] == counts[0], url
    saved = [tuple(row[name] for name in key_columns) for row in download(site, pages[-1])]
    assert Counter(saved) == Counter(shown), url
    return pages[-1]


def crawl_table(site, archive, table):
    """Check the table, and the largest choice of each facet as offered on its last page."""
    columns = archive.column("select name from pragma_table_info(?) where pk order by pk", table)
    total = archive.value(f"select count(*) from {table}")
    size = min(total // 2 + 1, site.datasette.max_returned_rows)
    url = f"/history/{table}?_size={size}&_nosuggest=1"
    if columns:  # drawing every cell is slow
        url += f"&_col={columns[0]}"
    last = check_table(site, url, columns or ["rowid"], total)
    for choices in filter(None, facets(last)):
        url, count = choices[0]
        check_table(site, url, columns or ["rowid"], count)


def crawl_queries(site):
    for name in canned.load():
        page = site.get(f"/history/{name}").text
        claimed, is_more = heading(page)
        assert page.partition("<tbody>")[2].count("<tr>") == claimed, name
        saved = len(download(site, page))
        assert saved > claimed if is_more else saved == claimed, name
