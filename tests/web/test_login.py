"""With login on, only current users get anything."""

import html
import re
import time
from http.cookies import SimpleCookie
from urllib.parse import parse_qs, urlsplit

import datasette_auth_passwords
import pytest
from datasette.app import Datasette
from datasette.plugins import pm
from datasette.utils import resolve_routes
from datasette_auth_passwords import utils as passwords

from sessionette.db import canned
from sessionette.sharing import users

PASSWORD = "correct hörse"
DATA = "/history/sessions.json"
OPEN_TO_ALL = re.compile(r"/-/login|/-/sessionette.css|/-/static-plugins/sessionette/.*|/favicon.*")


@pytest.fixture
def users_file(tmp_path, monkeypatch):
    monkeypatch.setattr(passwords.hash_password, "__defaults__", (None, 10))  # quick to hash
    for name in ("ann", "bob"):
        users.add(tmp_path / "users.json", name, PASSWORD)
    return tmp_path / "users.json"


@pytest.fixture
def serve(serve, monkeypatch):
    def start(*args, **options):
        site = serve(*args, **options)
        app = site.datasette.app()  # the client would build one for each request
        monkeypatch.setattr(site.datasette, "app", lambda: app)
        return site

    return start


@pytest.fixture
def site(serve, demo, users_file):
    return serve(demo.db, users_file=users_file)


def submit(site, name="ann", password=PASSWORD, form="/-/login", **options):
    return site.request("POST", form, data={"username": name, "password": password}, **options)


def cookie_of(response):
    return SimpleCookie(response.headers["set-cookie"])["ds_actor"]


def log_in(site, *args, **options):
    return {"cookie": f"ds_actor={cookie_of(submit(site, *args, **options)).coded_value}"}


def bearer(token):
    return {"authorization": f"Bearer {token}"}


def every_path(site, demo):
    """Addresses made from the real route table: one for each route and format."""
    session, seq = demo.rows("select session_id, seq from tool_calls limit 1")[0]
    values = {"database": "history", "table": "sessions", "query": "overview", "rest": ""}
    values |= {"id": session, "pks": session, "seq": str(seq), "path": "pages.css", "suffix": "md"}
    values |= {"hash": "4f2a9c1", "number": "1", "format": "json"}
    paths = []
    for route, _ in site.datasette._routes():
        formats = re.search(r"\(\\\.\(\?P<format>(.*?)\)\)\?", route.pattern)
        names = formats[1].replace(r"\w+", "json|csv|blob").split("|") if formats else []
        for suffix in ["", *(f".{name}" for name in names)]:
            path = route.pattern.replace(formats[0], suffix) if formats else route.pattern
            path = re.sub(r"\(\?P<(\w+)>.*?\)", lambda group: values[group[1]], path)
            paths.append(re.sub(r"[\\^$]", "", path))
            assert route.match(paths[-1]), f"teach this test to reach {route.pattern}"
    paths += (f"/history/{name}{end}" for name in canned.load() for end in ("", ".json", ".csv"))
    asked = {"/history/-/query": "?sql=select+*+from+messages", "/-/search": "?q=test"}
    return [path + asked.get(path.partition(".")[0], "") for path in dict.fromkeys(paths)]


@pytest.fixture
def walk(serve, demo, users_file):
    site = serve(demo.db, users_file=users_file, allow_download=True)
    site.datasette.get_database("history").is_mutable = False  # or it cannot be downloaded
    paths = every_path(site, demo)
    assert {"/history.db", "/history/sessions/-/count", "/-/config.json", "/-/stats"} < set(paths)
    return site, paths


def test_no_route_gives_a_stranger_anything(walk, demo):
    site, paths = walk
    private = demo.column("select id from sessions union select name from workspaces")
    for path in paths:
        for method in ("GET", "HEAD", "POST", "PUT", "OPTIONS"):
            response = site.request(method, path)
            if OPEN_TO_ALL.fullmatch(path):
                assert not any(text in response.text for text in private), path
            elif method in ("GET", "HEAD") and "." not in path:
                assert (response.status_code, response.text) == (302, ""), path
                assert response.headers["location"].startswith("/-/login")
            else:
                assert response.status_code == 401, (method, path)
                assert method == "HEAD" or response.json().keys() == {"ok", "error", "status"}


@pytest.mark.parametrize("way", ["cookie", "token"])
def test_users_get_into_every_route_and_none_shows_a_hash_or_the_secret(walk, users_file, way):
    site, paths = walk
    headers = log_in(site) if way == "cookie" else bearer(users.token(users_file, "ann"))
    known = users.read(users_file)
    hidden = [known.secret, *(each.split("$")[2] for each in known.password_hashes.values())]
    statuses = {}
    for path in paths:
        response = site.request("GET", path, headers=headers)
        statuses[path.partition("?")[0]] = response.status_code
        assert response.status_code != 401, path
        assert "login" not in response.headers.get("location", ""), path
        assert not any(text in response.text for text in hidden), path
    for path in ("/", "/history.db", "/history/-/query.csv", "/history/overview", "/-/config.json"):
        assert statuses[path] == 200, path
    assert site.request("POST", "/history/sessions/-/count", headers=headers).json()["count"]
    assert site.request("POST", "/history/sessions/-/drop", headers=headers).status_code == 405


def test_what_is_open_to_all_cannot_be_stretched(site):
    for path in ("/-/login/1", "/-/login.json", "/-/%6Cogin", "/-/static-plugins/sessionette/a/b"):
        assert site.request("GET", path).status_code in (302, 401)
    route, _ = resolve_routes(site.datasette._routes(), "/-/static-plugins/sessionette/x.json")
    assert "static-plugins" in route.re.pattern


def test_logging_in_returns_to_the_page_and_logging_out_clears_the_cookie(site):
    form = site.get("/-/search?q=a%26b&tool=Edit", 302).headers["location"]
    assert 'type="password"' in site.get(form).text
    assert submit(site, form=form).headers["location"] == "/-/search?q=a%26b&tool=Edit"
    site.get("/history/sessions.csv", 302, headers={"accept": "text/html"})
    headers = log_in(site)
    for page in ("/", "/-/stats", "/history/sessions"):
        text = site.get(page, headers=headers).text
        assert "<strong>ann</strong>" in text
        assert 'action="/-/logout"' in text
    assert cookie_of(site.request("POST", "/-/logout", headers=headers)).value == ""


@pytest.mark.parametrize("wanted", ["//a.example", "https://a.example", "/%5Ca", "/%09/a", "/%0Aa"])
def test_logging_in_never_leads_to_another_site(site, wanted):
    assert submit(site, form=f"/-/login?next={wanted}").headers["location"] == "/"


@pytest.mark.parametrize(("name", "password"), [("ann", "wrong"), ("<eve>", PASSWORD), ("", "")])
def test_a_wrong_name_or_password(site, name, password):
    response = submit(site, name, password)
    assert (response.status_code, response.headers.get("set-cookie")) == (403, None)
    assert "Wrong name or password" in response.text
    assert "<eve>" not in response.text


def test_cookies_are_guarded_and_other_sites_cannot_post(site):
    plain = cookie_of(submit(site))
    assert (plain["httponly"], plain["samesite"], plain["secure"]) == (True, "Lax", "")
    assert cookie_of(submit(site, form="https://localhost/-/login"))["secure"]
    assert submit(site, headers={"sec-fetch-site": "cross-site"}).status_code == 403


@pytest.mark.parametrize("change", ["remove", "new password", "remove and add"])
def test_a_change_ends_that_users_cookies_and_tokens_at_once(site, users_file, change):
    cookie, bob = log_in(site), log_in(site, "bob")
    made = site.request("POST", "/-/create-token", headers=cookie, data={"expire_type": ""})
    tokens = [re.search(r"dstok_[\w.-]+", made.text)[0], users.token(users_file, "ann")]
    for headers in (cookie, *map(bearer, tokens)):
        site.get(DATA, headers=headers)
    if "remove" in change:
        users.remove(users_file, "ann")
    if change != "remove":
        users.add(users_file, "ann", PASSWORD)
        site.get(DATA, headers=log_in(site))
    for headers in (cookie, *map(bearer, tokens)):
        site.get(DATA, 401, headers=headers)
    site.get(DATA, headers=bob)
    both = cookie | bearer(users.token(users_file, "bob"))
    assert site.get("/-/actor.json", headers=both).json()["actor"]["id"] == "bob"


def test_expired_and_made_up_credentials(site, users_file, monkeypatch):
    cookie, day = log_in(site), bearer(users.token(users_file, "ann", 86_400))
    for headers in (bearer("x"), bearer("dstok_x.y"), bearer(""), {"cookie": "ds_actor=x"}):
        site.get(DATA, 401, headers=headers)
    site.get(DATA, 401, actor={"id": "ann"})  # signed, but not from her password
    now = time.time()
    for days, for_token, for_cookie in ((0, 200, 200), (2, 401, 200), (31, 401, 401)):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 86_400)
        site.get(DATA, for_token, headers=day)
        site.get(DATA, for_cookie, headers=cookie)


def test_logins_outlast_a_restart_only_with_a_secret(site, serve, demo, users_file, monkeypatch):
    cookie, copy = log_in(site), users_file.with_name("copy.json")
    serve(demo.db, users_file=users_file).get(DATA, headers=cookie)
    users.copy_without_secret(users_file, copy)
    serve(demo.db, users_file=copy).get(DATA, 401, headers=log_in(serve(demo.db, users_file=copy)))
    monkeypatch.setenv("SESSIONETTE_SECRET", "from the environment")
    serve(demo.db, users_file=users_file).get(DATA, 401, headers=cookie)
    serve(demo.db, users_file=copy).get(DATA, headers=bearer(users.token(users_file, "ann")))


def test_a_damaged_or_missing_users_file_lets_nobody_in(site, users_file):
    cookie = log_in(site)
    users_file.write_text("{")
    for response in (site.request("GET", DATA, headers=cookie), submit(site)):
        assert response.status_code == 503
        assert str(users_file) not in response.text
    users_file.unlink()
    site.get(DATA, 401, headers=cookie)


def test_without_login_there_is_no_trace_of_it(serve, demo):
    site = serve(demo.db)
    for page in ("/", "/history", "/history/sessions/nothing", "/-/plugins.json"):
        assert not re.search(r"-/log(in|out)|auth.passwords", site.request("GET", page).text)
    site.get("/-/login", 404)
    site.get("/-/password-tool", 404)


@pytest.mark.parametrize("accounts", [{}, {"ann_password_hash": "x"}])
def test_plain_datasette_offers_a_login_only_with_accounts(serve, demo, accounts):
    if not pm.has_plugin("auth_passwords"):  # `server.create` takes it away
        pm.register(datasette_auth_passwords, "auth_passwords")
    config = {"plugins": {"datasette-auth-passwords": accounts}}
    site = serve(Datasette([str(demo.db)], config=config))
    assert ("Log in" in site.get(f"/{demo.db.stem}").text) == bool(accounts)


@pytest.mark.parametrize("seen_as", ["/agents", ""], ids=["prefix kept", "prefix stripped"])
def test_login_under_a_base_url(serve, demo, users_file, seen_as):
    site = serve(demo.db, users_file=users_file, base_url="/agents/")
    form = urlsplit(site.get(f"{seen_as}/-/stats", 302).headers["location"])
    assert (form.path, parse_qs(form.query)) == ("/agents/-/login", {"next": ["/agents/-/stats"]})
    response = submit(site, form=f"{seen_as}/-/login?next=/elsewhere")
    assert (response.headers["location"], cookie_of(response)["path"]) == ("/agents/", "/agents/")
    for link in re.findall(r'(?:href|src)="([^"#]+)', site.get(f"{seen_as}/-/login").text):
        site.get(link, 302 if link == "/agents/" else 200)


@pytest.mark.parametrize("seen_as", ["/agents", ""], ids=["prefix kept", "prefix stripped"])
def test_every_pages_links_and_assets_stay_under_the_base_url(serve, demo, users_file, seen_as):
    site, seen = serve(demo.db, users_file=users_file, base_url="/agents/"), {}
    headers = log_in(site, form="/agents/-/login")
    redirected = ["/history/sessions/", "/history/sessions?_sort=id&_sort_by_desc=on"]
    for path in [*every_path(site, demo), *redirected, "/history/sessions?source=claude"]:
        # Datasette's pattern page has made-up links, and two old aliases ignore the prefix.
        if "." in path or path in ("/-/patterns", "/-", "/:memory:"):
            continue
        page = site.request("GET", seen_as + path, headers=headers)
        links = re.findall(r'<[^<>]* (?:href|src|action)="([^"#]+)', page.text)
        for link in [*links, page.headers.get("location", "")]:
            link = html.unescape(link).removeprefix("http://localhost")
            if link.startswith("/"):
                assert link.startswith("/agents/"), (path, link)
                assert not link.startswith("/agents/agents/"), (path, link)
                seen[link] = path
    assert site.get("/agents", 302).headers["location"] == "/agents/"
    assets = [link for link in seen if re.search(r"\.(css|js|svg)\b", urlsplit(link).path)]
    assert len(assets) > 8
    for link in assets:
        site.get(link, headers=headers)


@pytest.mark.parametrize(
    ("allowed", "host", "status"),
    [
        ("a.example", "A.example:443", 200),
        ("a.example", "b.a.example", 403),
        ("*.a.example", "c.b.a.example", 200),
        ("*.a.example", "a.example", 403),
        ("*.a.example", "ba.example", 403),
        ("*", "anything.example", 200),
    ],
)
def test_allowed_hosts(serve, demo, allowed, host, status):
    serve(demo.db, allowed_hosts=[allowed]).get(DATA, status, headers={"host": host})


def test_in_a_browser_a_permalink_survives_the_login(app, demo, users_file, page):
    session, seq = demo.rows("select session_id, seq from tool_calls limit 1")[0]
    options = ("--db", demo.db, "--no-sync", "--users", users_file, "--base-url", "agents")
    with app.serving(*options) as url:
        permalink = f"{url}/-/sessions/{session}?seq={seq}#e{seq}"
        page.goto(permalink)
        page.get_by_label("Name").fill("ann")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Log in").click()
        page.wait_for_url(permalink)
        assert page.evaluate("document.cookie") == ""
        page.get_by_role("button", name="Log out").click()
        page.get_by_text("You are now logged out").wait_for()
        page.goto(permalink)
        assert page.title().startswith("Log in")
