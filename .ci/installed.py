"""The main job, run by an installed copy far from the checkout: serve, search, facet, extract."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

command = [Path(sys.executable).with_name("sessionette"), "serve", "--no-open", "--port", "0"]
with subprocess.Popen(command + (sys.argv[1:] or ["--demo"]), stdout=subprocess.PIPE) as server:
    try:
        url = re.search(r"http://\S+(?=/ )", server.stdout.readline().decode())[0]

        def get(path):
            with build_opener(ProxyHandler({})).open(url + path) as response:
                return response.read().decode()

        for _ in range(60):  # on a slow machine the ingest may still be running
            found = json.loads(get("/history/tool_calls.json?_search=test&_extra=facet_results"))
            if found["rows"]:
                break
            time.sleep(1)
        facets = found["facet_results"]["results"]
        assert all(facets[name]["results"] for name in ("tool", "branch", "workspace"))
        queries = json.loads(get("/history/-/queries.json?_size=100"))["queries"]
        assert len(queries) >= 15
        for query in queries:
            assert json.loads(get(f"/history/{query['name']}.json"))["ok"]
            assert get(f"/history/{query['name']}.csv")
        for page in ("/", "/history/sessions", "/history/tool_usage"):
            for asset in re.findall(r'(?:href|src)="(/-/static[^"]+)"', get(page)):
                assert get(asset)
        print(f"The installed wheel serves search, facets and {len(queries)} canned queries.")
    finally:
        server.terminate()
