"""The transcript page's scripts and layout, in a real browser."""

import pytest
from playwright.sync_api import expect

from harness import Sessionette
from transcripts import Claude


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    """A server, and a function that writes a session into its archive."""
    app = Sessionette(tmp_path_factory.mktemp("live"))
    app.ingest(Claude().user("begin").save(app.home))
    with app.serving("--db", app.db, "--no-sync") as url:

        def publish(session):
            app.ingest(session.save(app.home))
            return f"{url}/-/sessions/{session.id}"

        yield publish


def replying(count):
    session = Claude().user("begin")
    for number in range(2, count + 1):
        session.reply(f"Reply {number}." + " A needle." * (number % 60 == 0))
    return session


def test_new_entries_arrive_and_the_reader_keeps_their_place(page, live):
    session = replying(147).use("Bash", {"command": "make"})
    page.clock.install()
    page.goto(live(session))
    page.locator("#e148 summary").click()
    page.locator("#e60").evaluate("entry => { entry.scrollIntoView(); entry.isTheSame = true }")
    place = page.locator("#e60").bounding_box()["y"]

    session.result("It was built.").user("Go on.").reply("One.").reply("Two.")
    live(session.title("A title that is long enough to take a second line. " * 3))
    page.clock.fast_forward(15_000)
    expect(page.locator(".entry")).to_have_count(151)  # one more than a page holds
    expect(page.locator("#e148 .output")).to_be_visible()
    expect(page.locator("aside")).to_contain_text("Go on.")
    assert page.locator("#e60").bounding_box()["y"] == pytest.approx(place, abs=1)
    assert page.locator("#e60").evaluate("entry => entry.isTheSame")

    page.get_by_role("button", name="3 new entries").click()
    expect(page.locator(".entry").last).to_be_in_viewport()
    expect(page.locator(".arrivals")).to_be_hidden()
    expect(page.locator("footer .pager")).to_have_text("Pages 1 to 2 of 2")


def test_an_earlier_page_stays_as_it_is_and_its_pager_grows(page, live):
    session = replying(300)
    page.clock.install()
    page.goto(live(session))
    live(session.reply("One more."))
    page.clock.fast_forward(15_000)
    expect(page.locator("footer .pager")).to_contain_text("Page 1 of 3")
    expect(page.locator(".entry")).to_have_count(150)


def test_on_a_phone_next_is_in_sight_with_each_match(page, live):
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(f"{live(replying(200))}?find=needle")
    for seq in (60, 120):
        expect(page.locator(f"#e{seq}")).to_be_in_viewport()
        following = page.locator(".matches a", has_text="Next")
        expect(following).to_be_in_viewport(ratio=1)
        following.click()
    expect(page.locator("#e180")).to_be_in_viewport()


def test_a_link_to_a_number_that_no_entry_has_lands_on_the_next(page, live):
    session = replying(99).bash("make").reply("Built.")  # the result takes 101, and is no entry
    page.goto(f"{live(session)}?seq=101#e101")
    expect(page.locator("#e102")).to_be_in_viewport()
