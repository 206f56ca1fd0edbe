import asyncio
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from sessionette.web import server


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


@pytest.fixture(scope="module")
def browser():
    path = (
        shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    )
    if path is None and not os.environ.get("CI"):
        pytest.skip("no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking"]
        )


@pytest.fixture
def page(browser):
    """Fails the test on any console error, dialog or request to another server."""
    faults = []

    def only_loopback(route):
        if route.request.url.startswith("http://127.0.0.1:"):
            route.continue_()
        else:
            faults.append(route.request.url)
            route.abort()

    with browser.new_context() as context:
        context.route("**/*", only_loopback)
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        yield page
    assert faults == []
