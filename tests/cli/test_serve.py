import json
import socket
from urllib.request import ProxyHandler, build_opener

from harness import eventually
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
    assert str(app.home / ".codex" / "sessions") in app.server_log
    assert not app.db.exists()


def test_it_refuses_a_taken_port_and_an_open_network(app):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in app.run("serve", "--port", taken.getsockname()[1], code=1).stderr
    assert "--public" in app.run("serve", "--host", "0.0.0.0", code=2).stderr
