"""The search box, and landing on a hit, in a browser."""

import pytest
from playwright.sync_api import expect

from harness import Sessionette
from transcripts import START, Claude

ERROR = 'Error: table "users" does NOT exist\n    at migrate (C:\\app\\db.js:4)'
FILLER = "Nothing to see in this paragraph.\n\n" * 150
FOUND_IN_SIGHT = """() => [...CSS.highlights.get("found") ?? []].filter((range) => {
    const { top, bottom } = range.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
}).map((range) => range.startContainer.parentElement.textContent)"""
PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    // Firefox drops the data that a script gives to a ClipboardEvent.
    const paste = new Event("paste", { bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(Object.assign(paste, { clipboardData }));
}"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search_page")
    app = Sessionette(folder, folder / "archive.db")
    session = Claude("long").user("go").bash("npm start", ERROR)
    session.reply(f"An albatross.\n\n{FILLER}The albatross has a nest.\n\n{FILLER * 9}")
    session.reply(f"{FILLER}Call `connect` **twice** here.\n\n{FILLER}")
    session.reply(f"{FILLER}- a **bold** heron\n- a shy egret\n\n{FILLER}")
    session.call("Bash", {"command": "ls", "description": "connect twice"})
    session.save(folder)
    Claude(cwd="/code/web").user("migrate the users table").save(folder)
    app.ingest(folder)
    with app.serving("--db", app.db, "--no-sync") as address:
        yield address


def test_a_pasted_error_keeps_its_lines_and_can_be_made_exact(page, url):
    page.goto(url)
    page.get_by_role("searchbox").focus()
    page.evaluate(PASTE, ERROR)
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text("1 session holds this text as typed")
    expect(page.locator("textarea")).to_have_value(ERROR)
    page.get_by_label("Exact text").check()
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".chip")).to_contain_text("Required")
    expect(page.locator("h1")).to_contain_text("1 of 1 session")
    page.locator("a.hit").click()
    expect(page.locator(".matches")).to_contain_text("1 of 1 entry")


def test_the_other_reading_is_a_link(page, url):
    page.goto(f"{url}/-/search?q=does+NOT+exist")
    page.get_by_role("link", name="Read it as a query instead").click()
    expect(page.locator(".understood")).to_contain_text("Without exist")


def test_a_hit_in_a_long_message_opens_at_its_words(page, url):
    page.goto(f"{url}/-/search?q=albatross+nest")
    page.locator("a.hit").click()
    expect(page.get_by_text("The albatross has a nest.")).to_be_in_viewport()
    assert page.evaluate(FOUND_IN_SIGHT) == ["The albatross has a nest."]


def test_so_does_a_hit_that_spans_markdown(page, url):
    page.goto(f"{url}/-/search?q=**bold**+heron+-+a+shy")
    page.locator("a.hit").first.click()
    expect(page.get_by_text("a shy egret")).to_be_in_viewport()


def test_find_crosses_inline_code_and_skips_hidden_arguments(page, url):
    page.goto(f"{url}/-/sessions/long")
    page.get_by_placeholder("Find in this session").fill("connect twice")
    page.keyboard.press("Enter")
    expect(page.locator(".matches")).to_contain_text("1 of 1 entry")
    expect(page.locator(".chosen code")).to_be_in_viewport()
    assert page.evaluate(FOUND_IN_SIGHT) == ["connect"]


def test_from_and_to_narrow_and_back_restores_the_box(page, url):
    page.goto(f"{url}/-/search?q=migrate")
    page.get_by_role("searchbox").fill("albatross")
    page.get_by_label("From", exact=True).fill(f"{START.year + 1}-01-01")
    page.get_by_role("button", name="Search").click()
    expect(page.locator("h1")).to_contain_text(f"0 of 0 sessions, since {START.year + 1}-01-01")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("migrate")
    expect(page.get_by_label("From", exact=True)).to_have_value("")


def test_a_mistyped_date_keeps_the_filters(browser, url):
    with browser.new_page() as page:  # the `page` fixture would fail on status 400
        page.goto(f"{url}/-/search?q=migrate&workspace=web&since=yestrday")
        expect(page.get_by_role("alert")).to_contain_text("Cannot read the date `yestrday`")
        page.get_by_label("From", exact=True).fill("2001-01-01")
        page.keyboard.press("Enter")
        expect(page.locator("a.title")).to_have_text(["migrate the users table"])
