import json
import re
import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from harness import eventually
from sessionette import extras
from sessionette.sharing import users
from sessionette.web import server
from transcripts import Claude


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read().decode()


def titles(url):
    return sorted(row["title"] for row in json.loads(fetch(f"{url}/history/sessions.json"))["rows"])


def test_it_ingests_serves_and_keeps_up_beside_another_ingest(app):
    Claude().user("first").save(app.home)
    with app.serving() as url:
        assert url.startswith("http://127.0.0.1:")
        eventually(lambda: titles(url) == ["first"])
        Claude().user("second").save(app.home)
        eventually(lambda: titles(url) == ["first", "second"])
        app.add(Claude().user("third"))
        eventually(lambda: titles(url) == ["first", "second", "third"])
    assert "Traceback" not in app.server_log


def test_a_path_is_served_from_a_temporary_archive(app, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    Claude().user("mine").save(app.home)
    with app.serving(Claude().user("theirs").save(tmp_path)) as url:
        eventually(lambda: titles(url) == ["theirs"])
    assert not app.db.exists()
    assert not list(tmp_path.glob("sessionette-*"))


def test_with_nothing_to_show_it_says_where_it_looked_and_opens_the_demo(app):
    with app.serving() as url:
        assert "invented" in fetch(f"{url}/history/sessions")
    assert re.search(r"(?s)no transcripts.*Codex.*status\s+--all", app.server_log)
    assert not app.db.exists()


def test_it_refuses_a_taken_port(app, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in app.run("serve", "--port", taken.getsockname()[1], code=1).stderr
        monkeypatch.setenv("SESSIONETTE_PORT", str(taken.getsockname()[1]))
        assert "--port" in app.run("serve", code=1).stderr


@pytest.fixture
def never_listening(monkeypatch):
    monkeypatch.setattr(server, "listen", lambda *_: pytest.fail("it started"))


@pytest.mark.usefixtures("never_listening")
@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--host 0.0.0.0", "`sessionette user add NAME`, or add --public"),
        ("--login", "Nobody could log in"),
        ("--users missing.json", "Nobody could log in"),
        ("--allow-host a.example", "Add --login, or --public"),
        ("--allow-host localhost,*", "as * could read"),
        ("--login --public", "cannot be used with"),
        ("--public --allow-host https://a.example", "Leave out any scheme"),
        ("--base-url https://a.example/x/", "not a path"),
    ],
)
def test_it_refuses_to_start_unprotected(app, arguments, complaint):
    assert complaint in app.run("serve", *arguments.split(), code=2).stderr


@pytest.mark.usefixtures("never_listening")
def test_when_a_login_is_needed(app, monkeypatch):
    users.add(users.file(), "ann", "long enough")

    def needed(host, *names, login=False, public=False):
        return server.needs_login(host, names, users.file(), login=login, public=public)

    assert needed("0.0.0.0")
    assert needed("::", "a.example")
    assert needed("127.0.0.1", "a.example", login=True)
    assert not needed("127.0.0.1", "app.localhost")
    assert not needed("0.0.0.0", "*", public=True)
    monkeypatch.setenv("SESSIONETTE_ALLOW_HOST", "localhost a.example")
    assert "as a.example" in app.run("serve", code=2).stderr
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert "`share` extra" in app.run("serve", "--login", code=1).stderr


def test_behind_an_https_proxy(app, demo):
    app.run("user", "add", "ann", "--password-stdin", input="long enough\n")
    token = app.run("user", "token", "ann").stdout.strip()
    options = ("--login", "--allow-host", "*.a.example", "--base-url", "/agents/", "--no-sync")
    with app.serving("--db", demo.db, *options) as url:

        def ask(path, body=None, **headers):
            proxied = {"host": "team.a.example", "x-forwarded-proto": "https"}
            with closing(HTTPConnection(urlsplit(url).netloc)) as connection:
                connection.request("POST" if body else "GET", path, body, proxied | headers)
                response = connection.getresponse()
                return response, response.read()

        assert url.endswith("/agents")
        form = "username=ann&password=long+enough"
        response, _ = ask("/agents/-/login", form, origin="https://team.a.example")
        assert (response.status, response.headers["location"]) == (302, "/agents/")
        assert "Secure" in response.headers["set-cookie"]
        assert ask("/agents/-/login", form, origin="https://b.example")[0].status == 403
        _, body = ask("/agents/history/messages.json", authorization=f"Bearer {token}")
        assert json.loads(body)["next_url"].startswith("https://team.a.example/agents/history/")
