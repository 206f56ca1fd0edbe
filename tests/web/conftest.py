import asyncio
import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from harness import Sessionette
from sessionette.demo import generate
from sessionette.web import server
from transcripts import Claude

BROWSER = os.environ.get("SESSIONETTE_BROWSER", "chromium")
ZONES = ["America/Los_Angeles", "Asia/Shanghai"]


class Site:
    """Datasette, in this process."""

    def __init__(self, datasette):
        self.datasette = datasette

    def request(self, method, path, **options):
        path = path.removeprefix("http://localhost")
        call = self.datasette.client.request(method, path, avoid_path_rewrites=True, **options)
        return asyncio.run(call)

    def get(self, path, status=200, **options):
        response = self.request("GET", path, **options)
        assert response.status_code == status, response.text[:2000]
        return response

    def json(self, path):
        return self.get(path).json()


@pytest.fixture
def serve():
    """Takes an archive's path or a Datasette."""
    sites = []

    def start(target, **settings):
        is_path = isinstance(target, os.PathLike)
        sites.append(Site(server.create(target, **settings) if is_path else target))
        return sites[-1]

    yield start
    for site in sites:
        site.datasette.close()


@pytest.fixture
def site(serve, demo):
    return serve(demo.db)


@pytest.fixture(scope="session")
def history(tmp_path_factory):
    """An archive for tests that only read, with more rows than Datasette returns at once."""
    folder = tmp_path_factory.mktemp("history")
    app = Sessionette(folder, db=folder / "history.db")
    generate(folder / "stores", sessions=110)
    Claude().user("修复登录页面").reply("好的").save(folder / "stores")
    app.ingest(folder / "stores")
    assert app.value("select count(*) from tool_calls") > 1000
    return app


@pytest.fixture(autouse=True)
def zone(request, time_zone):
    """The time zone of the test, its server and its browser. See `pytest_generate_tests`."""
    name = getattr(request, "param", "UTC")
    time_zone(name)
    return name


def pytest_generate_tests(metafunc):
    """Run a test that is marked `in_two_zones` once west of UTC and once east of it."""
    if metafunc.definition.get_closest_marker("in_two_zones"):
        metafunc.parametrize("zone", ZONES, indirect=True)


@pytest.fixture(scope="session")
def history_servers():
    with ExitStack() as running:
        yield running, {}


@pytest.fixture
def history_url(history, history_servers, zone):
    """The address of a server of `history`. Each zone's is started once."""
    running, urls = history_servers
    if zone not in urls:
        urls[zone] = running.enter_context(history.serving("--db", history.db, "--no-sync"))
    return urls[zone]


# Not for the whole run: while Playwright is open, `asyncio.run` fails.
@pytest.fixture(scope="module")
def browser():
    """Chromium, or with SESSIONETTE_BROWSER=firefox an ordinary Firefox, by WebDriver BiDi."""
    names = {
        "chromium": ("chromium", "chromium-browser", "google-chrome"),
        "firefox": ("firefox", "firefox-esr"),
    }
    path = next(filter(None, map(shutil.which, names[BROWSER])), None)
    if path is None and not os.environ.get("CI"):
        pytest.skip(f"no {BROWSER} on PATH")
    with sync_playwright() as playwright:
        if BROWSER == "firefox":
            # Playwright waits for ever on a page that comes from the back-forward cache.
            no_cache = {"browser.sessionhistory.max_total_viewers": 0}
            yield playwright.firefox.launch(
                executable_path=path, channel="moz-firefox", firefox_user_prefs=no_cache
            )
        else:
            yield playwright.chromium.launch(
                executable_path=path, args=["--disable-background-networking"]
            )


@pytest.fixture
def page(browser, zone):
    """Fails the test on any console error, dialog or request to another server."""
    faults = []

    def only_loopback(route):
        if route.request.url.startswith("http://127.0.0.1:"):
            route.continue_()
        else:
            faults.append(route.request.url)
            route.abort()

    with browser.new_context(timezone_id=zone) as context:
        context.route("**/*", only_loopback)
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        yield page
    assert faults == []
