"""Real Chromium. The `page` fixture fails on any console error or outside request."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from transcripts import Claude

HOSTILE = "x'\"><img src=//evil.invalid onerror=alert(1)><script>alert(2)</script>{{7*7}}"
HOSTILE_MARKDOWN = (
    "![a](http://evil.invalid/a.png) [b](javascript:alert(3)) [c](//evil.invalid) "
    f"<iframe src=//evil.invalid>\n\n|a|\n|-:|\n|b|\n\n```{HOSTILE}\n{HOSTILE}\n```"
)


@pytest.fixture(scope="module")
def url(demo):
    with demo.serving("--db", demo.db, "--no-sync") as address:
        yield address


def test_search_narrow_open_the_hit_and_expand_a_diff(page, url):
    page.goto(url)
    page.get_by_role("searchbox").fill("test")
    page.keyboard.press("Enter")
    for facet, choice in (("tool", "Edit"), ("branch", "/")):
        link = page.locator(f"#facet-{facet} a:visible", has_text=choice).first
        count = link.locator("b").inner_text()
        link.click()
        expect(page.locator("h1")).to_contain_text(f" of {count} session")
    hit = page.locator("a.hit").first
    matched = hit.locator("mark").first.inner_text()
    hit.click()
    expect(page.locator(".entry.chosen")).to_be_in_viewport()
    expect(page.locator(".entry.chosen")).to_contain_text(matched)

    page.goto(f"{url}/-/search?tool=Edit&source=claude")
    page.locator("a.title").first.click()
    call = page.locator("details.call:has(.added)").first
    expect(call.locator(".added").first).to_be_hidden()
    call.locator("summary").click()
    expect(call.locator(".added").first).to_be_visible()


def test_drill_down_from_a_chart_and_download_its_sessions(page, url):
    page.goto(f"{url}/-/stats")
    page.locator(".calendar svg a").last.click()
    expect(page.locator("h1")).to_contain_text(", on 2026-")
    page.go_back()
    bar = page.locator("[data-query=sessions_per_workspace] a.bar").first
    sessions = int(bar.locator("b").inner_text())
    bar.click()
    expect(page.locator(".result")).to_have_count(sessions)
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert len(download.value.path().read_text("utf-8").splitlines()) == sessions + 1


def test_no_page_is_wider_than_a_phone(page, url, demo):
    page.set_viewport_size({"width": 375, "height": 700})
    session = demo.value("select id from sessions order by -tool_call_count limit 1")
    for route in ("", "-/search?q=test", "-/stats", "-/files?path=*", f"-/sessions/{session}"):
        page.goto(f"{url}/{route}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, route
        expect(page.get_by_role("link", name="Tables & SQL")).to_be_in_viewport(ratio=1)


def test_keys_typed_fragments_and_loading_on_demand(app, page):
    session = Claude().user("go").bash("cat", "line\n" * 9000 + "the end")
    for number in range(4, 400):
        session.reply(f"entry {number}")
    app.add(session)
    with app.serving("--no-sync") as url:
        page.goto(f"{url}/-/sessions/{session.id}")
        for key in ("j", "j", "j", "k", "Enter"):
            page.keyboard.press(key)
        page.get_by_text("Show all 45,007 characters").click()
        expect(page.locator("#e2 .output")).to_contain_text("the end")
        page.keyboard.press("/")
        expect(page.get_by_placeholder("Find in this session")).to_be_focused()
        page.goto("about:blank")
        page.goto(f"{url}/-/sessions/{session.id}#350")
        expect(page.locator("#e350")).to_be_in_viewport()


def test_hostile_text_in_every_field_stays_inert(app, page):
    session = Claude(HOSTILE, cwd=f"/code/{HOSTILE.replace('/', '')}", branch=HOSTILE).title(
        HOSTILE
    )
    session.user(HOSTILE).think(HOSTILE_MARKDOWN).reply(HOSTILE_MARKDOWN, model=HOSTILE)
    session.call(HOSTILE, {HOSTILE: HOSTILE}, HOSTILE).edit(HOSTILE, "a", HOSTILE)
    session.bash(HOSTILE, f"Exit code 1\n{HOSTILE}", error=True).save(app.home, "a.jsonl")
    app.ingest()
    with app.serving("--no-sync") as url:
        page.goto(url)
        page.locator("a.title").click()
        expect(page.locator("h1")).to_have_text(HOSTILE)
        for route in (
            page.url.removeprefix(url),
            f"/-/search?q={quote(HOSTILE)}&branch={quote(HOSTILE)}",
            f"/-/stats?branch={quote(HOSTILE)}",
            *("/", "/-/files", "/-/files?path=*", "/history/tool_usage"),
            *(f"/history/{table}" for table in ("sessions", "messages", "tool_calls", "branches")),
        ):
            page.goto(url + route)
            assert "alert(1)" in page.locator("body").text_content(), route
            markup = "img, iframe, [onerror], a[href^='javascript'], a[href*='//evil']"
            assert page.locator(markup).count() == 0, route
