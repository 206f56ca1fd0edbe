"""Takes the docs' pictures of the demo, as this checkout serves it.

Needs Chromium on the PATH.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
# These come before whichever copy of Sessionette is installed.
PACKAGES = os.pathsep.join(map(str, (ROOT, ROOT / "ingest", ROOT / "plugins")))
SERVE = [sys.executable, "-m", "sessionette", "serve", "--demo", "--no-open", "--port", "0"]


def take(url: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(f"{url}/-/search?q=webhook+retry+backoff&source=claude")
        page.screenshot(path=IMAGES / "search.png")
        page.locator("a.title").first.click()
        edit = page.locator("details.call:has(.removed)").first
        edit.locator("summary").click()
        edit.evaluate("call => call.scrollIntoView({block: 'center'})")
        page.screenshot(path=IMAGES / "transcript.png")
        page.goto(f"{url}/-/stats?since=30+days+ago")
        page.screenshot(path=IMAGES / "dashboard.png")
        page.goto(f"{url}/-/blame?path=ledgerline/webhooks/delivery.py")
        page.set_viewport_size({"width": 1280, "height": 905})
        page.locator("#L17").evaluate("line => scrollBy(0, line.getBoundingClientRect().top - 20)")
        page.screenshot(path=IMAGES / "blame.png")


with (
    TemporaryDirectory() as home,
    subprocess.Popen(
        SERVE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        env={"HOME": home, "PATH": os.environ["PATH"], "PYTHONPATH": PACKAGES},
    ) as server,
):
    try:
        take(re.findall(r"http://\S+(?=/ )", server.stdout.readline())[0])
    finally:
        server.terminate()
