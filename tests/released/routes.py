"""The server: the routes that answer, their parameters, and their JSON and CSV."""

import re

import httpx2

from released import answers, tables
from released.choices import CHOICES
from released.history import SESSION, WORD
from repositories import Repo
from transcripts import Claude

# Each page, with a query string that gives it something to show.
PAGES = {
    "/": "",
    "/-/search": f"q={WORD}",
    "/-/sessions/<id>": f"find={WORD}",
    "/-/sessions/<id>/2": "",
    "/-/sessions/<id>/revision": "",
    "/-/sessions/<id>/summary": "",
    "/-/sessions/<id>/export": "",
    "/-/stats": "source=claude",
    "/-/report": "since=2000-01-01",
    "/-/insights": "",
    "/-/files": "path=*.py",
    "/-/blame": "path=attempts.py",
    "/-/commits/<hash>": "",
}
SUFFIXES = ("", ".json", ".csv", ".md", ".html")
# Datasette ignores a parameter that it does not know, so these must leave out some rows.
TABLE_FILTERS = {
    "sessions": ("_q=webhooks", "_tool=Edit", "_branch=absent"),
    "messages": ("_q=webhooks",),
    "tool_calls": ("_q=is:error",),
}


def lines(app):
    commit = _linked_commit(app)
    with app.serving("--no-sync") as url, httpx2.Client(base_url=url, trust_env=False) as client:
        for page, query in PAGES.items():
            for suffix in SUFFIXES:
                yield from _page(client, page + suffix, query, commit)
        yield from _datasette_pages(client, [*tables.names(app), *tables.canned_names(app)])
    app.run("user", "add", "ann", "--password-stdin", input="correct horse battery\n")
    with app.serving("--no-sync", "--login") as url:
        form = httpx2.get(f"{url}/-/login?next=/-/stats", trust_env=False)
    if form.is_success:
        yield "route /-/login"
        fields = re.findall(r'<input[^>]* name="(\w+)"', form.text)
        yield from (f"route /-/login: field {name}" for name in fields)


def _linked_commit(app):
    repo, text = Repo(app.home / "jobs"), "attempts = read_setting('attempts')\n"
    write = {"file_path": str(repo.root / "attempts.py"), "content": text}
    app.add(Claude(cwd=str(repo.root)).user("Count each retry.").call("Write", write))
    commit = repo.commit("Count attempts", {"attempts.py": text})
    app.run("link", repo.root)
    return commit


def _page(client, route, query, commit):
    subject, path = f"route {route}", route.replace("<id>", SESSION).replace("<hash>", commit)
    response = client.get(f"{path}?{query}")
    if not response.is_success:
        return
    yield subject
    if route.endswith(".json"):
        yield from answers.json_keys(subject, response.json())
    elif route.endswith(".csv"):
        yield from answers.csv_columns(subject, response.text)
    # A permalink ignores what it does not know, so its JSON twin is asked too.
    twins = (path, f"{path.removesuffix('.md')}.json")
    replies = "".join(client.get(f"{twin}?unheard_of=1").text for twin in twins)
    refusal = re.search(r"This page takes: ([\w, ]+)\.", replies)
    for name in refusal[1].split(", ") if refusal and refusal[1] != "none" else ():
        yield f"{subject}: parameter {name}"
        for value in CHOICES.get(name, ()):
            if client.get(f"{path}?{query}&{name}={value}").is_success:
                yield f"{subject}: parameter {name} = {value}"


def _datasette_pages(client, names):
    for page in ("/history", "/history/-/query", *(f"/history/{name}" for name in names)):
        query = "?sql=select+1" if page.endswith("/query") else ""
        for route in (page, f"{page}.json", f"{page}.csv"):
            response = client.get(route + query)
            if response.is_success:
                yield f"route {route}"
                if route.endswith(".csv"):
                    yield from answers.csv_columns(f"route {route}", response.text)
                elif route.endswith(".json") and "rows" in response.json():
                    yield from answers.json_keys(f"route {route}", response.json()["rows"], ".rows")
    for table, filters in TABLE_FILTERS.items():
        route = f"/history/{table}.json"
        for query in filters:
            if len(client.get(f"{route}?{query}").json()["rows"]) < len(
                client.get(route).json()["rows"]
            ):
                yield f"route {route}: parameter {query.partition('=')[0]}"
