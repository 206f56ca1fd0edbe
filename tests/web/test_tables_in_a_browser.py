"""Datasette's table and query pages, as they are clicked through and as they look."""

import codecs
import csv

import pytest
from playwright.sync_api import expect

from transcripts import Claude

# The contrast ratio of WCAG, between a text's colour and the nearest background behind it.
CONTRAST = """(element, pseudo) => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (c) => (c / 255 <= 0.04045 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  let behind = element;
  while (channels(getComputedStyle(behind).backgroundColor)[3] === 0) behind = behind.parentElement;
  const ratio = light(channels(getComputedStyle(element, pseudo).color))
    / light(channels(getComputedStyle(behind).backgroundColor));
  return Math.max(ratio, 1 / ratio);
}"""


def saved_by(page, link):
    with page.expect_download() as download:
        link.click()
    path = download.value.path()
    assert path.read_bytes().startswith(codecs.BOM_UTF8)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.in_two_zones
def test_from_a_later_page_every_export_has_the_whole_filtered_set(page, history_url, history):
    page.goto(f"{history_url}/history/sessions?_size=10")
    page.locator("#facet-source").get_by_role("link", name="claude").click()
    page.get_by_role("link", name="Next page").click()
    titles = sorted(history.column("select title from sessions where source = 'claude'"))
    assert "修复登录页面" in titles
    expect(page.locator(".table-summary")).to_contain_text(f"{len(titles)} rows")
    page.get_by_label("download file").check()
    for control in (page.get_by_text("CSV", exact=True), page.get_by_text("Export CSV")):
        assert sorted(row["title"] for row in saved_by(page, control)) == titles


def test_a_long_query_offers_all_of_its_rows(page, history_url, history):
    page.goto(f"{history_url}/history/-/query?sql=select+id+from+tool_calls")
    expect(page.locator("form.sql h3")).to_contain_text("more than 1,000 rows")
    rows = saved_by(page, page.get_by_role("link", name="Download all of them"))
    assert len(rows) == history.value("select count(*) from tool_calls")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone_row_labels_and_column_names_can_be_read(page, history_url, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 375, "height": 700})
    for path in ("cost_by_model", "sessions?_size=2"):
        page.goto(f"{history_url}/history/{path}")
        cell = page.locator(".rows-and-columns td").first
        assert cell.evaluate(CONTRAST, "::before") > 4.5
        indent = """(cell) => parseFloat(getComputedStyle(cell).paddingLeft)
          + parseFloat(getComputedStyle(cell, "::before").marginLeft)"""
        assert cell.evaluate(indent) >= 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.get_by_role("button", name="Choose columns").click()
    for part in (".drag-item-label", ".modal-title", ".modal-btn-primary", ".select-all"):
        assert page.locator(f"column-chooser {part}").first.evaluate(CONTRAST) > 4.5, part


def test_on_a_phone_a_long_facet_value_leaves_its_count_in_sight(app, page):
    app.add(Claude(branch="a-long-branch-name/" * 6).user("go"))
    page.set_viewport_size({"width": 375, "height": 700})
    with app.serving("--no-sync") as url:
        page.goto(f"{url}/history/messages")
        expect(page.locator("#facet-branch")).to_contain_text("a-long-branch-name")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
