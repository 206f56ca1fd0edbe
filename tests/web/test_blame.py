"""Blame and commits on the web, and which files a server may show."""

import shutil
from datetime import datetime
from types import SimpleNamespace
from urllib.parse import quote

import httpx2
import pytest
from datasette.app import Datasette
from playwright.sync_api import expect

from harness import eventually
from repositories import Repo
from sessionette.output.html import code
from transcripts import Claude

BY_HAND = "import time\n\n\ndef delay(attempt):\n"
BY_AGENT = "    ceiling = min(2**attempt, 3600)\n    return random.uniform(0, ceiling)\n"
PROMPT = "Back off <img src=x onerror=alert(1)> between retries"
SECRET = "not for the web"


@pytest.fixture
def project(app, tmp_path):
    """A person began `src/retry.py`, and a long session finished it. Nothing is linked yet."""
    repo = Repo(tmp_path.resolve() / "api")
    repo.commit("Begin", {"src/retry.py": BY_HAND + "    pass\n", "config": "ours\n"})
    session = Claude(cwd=str(repo.root)).user("Look around")
    for number in range(200):
        session.reply(f"entry {number}")
    session.user(PROMPT).edit(str(repo.root / "src/retry.py"), "    pass\n", BY_AGENT)
    commit = repo.commit("Back off (#7)", {"src/retry.py": BY_HAND + BY_AGENT})
    app.add(session)
    seq = app.value("select seq from edits")
    return SimpleNamespace(repo=repo, session=session, commit=commit, seq=seq)


@pytest.fixture
def site(app, project, serve):
    app.run("link")
    return serve(app.db, show_code=True)


def lines(site, path):
    return site.json(f"/-/blame.json?path={quote(str(path))}")["lines"]


@pytest.mark.parametrize("path", ["src/retry.py", "retry.py", "{root}/src/retry.py"])
def test_each_line_has_its_prompt(site, project, path):
    found = lines(site, path.format(root=project.repo.root))
    assert [line["prompt"] for line in found] == [None] * 4 + [PROMPT] * 2
    origin = [found[4][key] for key in ("session_id", "seq", "commit", "evidence")]
    assert origin == [project.session.id, project.seq, project.commit, "content"]


def test_a_file_is_shown_as_on_disk_or_else_as_committed(site, project):
    path = project.repo.write("src/retry.py", f"# by hand\n{BY_HAND}{BY_AGENT}")
    assert [lines(site, path)[0][key] for key in ("text", "commit")] == ["# by hand", None]
    assert "uncommitted" in site.get("/-/blame?path=retry.py").text
    path.unlink()
    assert [line["text"] for line in lines(site, path)] == (BY_HAND + BY_AGENT).splitlines()


def test_a_worktree_shows_its_own_files(site, project, tmp_path):
    other = Repo(tmp_path.resolve() / "other", create=False)
    project.repo.git("worktree", "add", other.root)
    other.commit("Add", {"new.py": "new = 1\n"})
    assert [line["text"] for line in lines(site, other.root / "new.py")] == ["new = 1"]


def test_the_index_leads_with_the_agents_files_and_filters(site, project):
    files = site.json("/-/blame.json")["files"]
    assert [(file["path"], file["hash"]) for file in files] == [
        ("src/retry.py", project.commit),
        ("config", None),
    ]
    assert site.json("/-/blame.json?q=RETRY")["total"] == 1
    assert "Back off (#7)" in site.get("/-/blame").text


def test_only_tracked_files_are_shown(site, project, tmp_path):
    repo, outside = project.repo, tmp_path / "outside.txt"
    outside.write_text(SECRET)
    (repo.root / "link").symlink_to(outside)
    repo.commit("Add a link")
    repo.write(".env", SECRET)
    for path in (".env", "link", ".git/config", "src", "../outside.txt", "*", "\0", outside):
        for spelling in (path, repo.root / path):
            assert SECRET not in site.get(f"/-/blame?path={quote(str(spelling))}", 404).text


def test_a_link_in_place_of_a_tracked_file_or_folder_is_not_followed(site, project, tmp_path):
    (tmp_path / "retry.py").write_text(SECRET)
    (project.repo.root / "config").unlink()
    (project.repo.root / "config").symlink_to(tmp_path / "retry.py")
    shutil.rmtree(project.repo.root / "src")
    (project.repo.root / "src").symlink_to(tmp_path)
    assert lines(site, "config")[0]["text"] == "ours"
    assert lines(site, "src/retry.py")[0]["text"] == "import time"


def test_a_bare_clone_shows_its_commits_and_not_gits_own_files(app, site, project, tmp_path):
    project.repo.git("clone", "--bare", ".", tmp_path / "bare.git")
    app.run("link", tmp_path / "bare.git")
    assert "Several files" in site.get("/-/blame?path=config", 400).text
    assert site.json("/-/blame.json?path=config&clone=2")["lines"][0]["text"] == "ours"


def test_binary_huge_and_empty_files_get_a_notice(site, project):
    project.repo.commit("Add", {"a.bin": "\0", "b.txt": "x" * 1_000_001, "c.txt": ""})
    for path, notice in (("a.bin", "not text"), ("b.txt", "over 1 MB"), ("c.txt", "is empty")):
        assert notice in site.get(f"/-/blame?path={path}").text
        (project.repo.root / path).unlink()
        assert notice in site.get(f"/-/blame?path={path}").text


def test_an_unreadable_repository_is_named(site, project):
    (project.repo.root / ".git/HEAD").write_text("damaged")
    assert "api cannot be read" in site.get("/-/blame").text
    assert "Back off" in site.get(f"/-/commits/{project.commit}").text


@pytest.mark.usefixtures("site")
def test_plain_datasette_shows_commits_but_no_code(app, project, serve):
    site = serve(Datasette([app.db]))
    for route in ("/-/blame", "/-/blame.json"):
        assert "shows no code" in site.get(route).text
        assert "shows no code" in site.get(f"{route}?path=config", 403).text
    assert "/-/blame?path" not in site.get(f"/-/commits/{project.commit}").text


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize(
    ("arguments", "status"),
    [("--public --allow-host a.example", 403), ("--public --show-code", 200)],
)
def test_a_server_that_others_can_reach_needs_a_flag(app, arguments, status):
    with app.serving("--no-sync", *arguments.split()) as url:
        assert httpx2.get(f"{url}/-/blame?path=config", trust_env=False).status_code == status


def test_a_commit_has_its_sessions_and_their_prompts(site, project):
    commit = site.json(f"/-/commits/{project.commit[:5].upper()}.json")
    assert (commit["hash"], commit["pull_request"], commit["agent_lines"]) == (project.commit, 7, 2)
    (session,) = commit["sessions"]
    assert [(call["seq"], call["prompt"]) for call in session["calls"]] == [(project.seq, PROMPT)]
    assert "/-/blame?path=src%2Fretry.py" in site.get(f"/-/commits/{project.commit}").text
    assert f"/-/commits/{project.commit}" in site.get("/history/commits").text
    assert "sessionette link" in site.get("/-/commits/00000000", 404).text
    assert "not a commit" in site.get("/-/commits/ab*", 400).text


def test_a_transcript_lists_its_commits_linked_or_not_and_its_pull_requests(app, site, project):
    project.session.bash("git commit -m Elsewhere", "[main 4f2a9c1] Elsewhere")
    app.add(project.session.bash("gh pr create", "https://example.com/acme/api/pull/7"))
    transcript = site.json(f"/-/sessions/{project.session.id}.json")
    commits = [(commit["hash"], commit["is_linked"]) for commit in transcript["commits"]]
    assert commits == [(project.commit, True), ("4f2a9c1", False)]
    assert [(pull["number"], pull["url"]) for pull in transcript["pull_requests"]] == [
        (7, "https://example.com/acme/api/pull/7")
    ]
    assert f"/-/commits/{project.commit}" in site.get(f"/-/sessions/{project.session.id}").text


def test_a_rebased_commit_is_listed_once(app, site, project):
    project.session.bash("git commit -m 'Tidy the retries'", "[main 4f2a9c1] Tidy the retries")
    app.add(project.session)
    made = datetime.fromisoformat(app.value("select max(timestamp) from tool_calls"))
    rebased = project.repo.commit("Tidy the retries", {"config": "tidy\n"}, at=made)
    app.run("link")
    commits = site.json(f"/-/sessions/{project.session.id}.json")["commits"]
    assert {commit["hash"] for commit in commits} == {project.commit, rebased}


@pytest.mark.parametrize("name", ["a.py", "a.md", "unknown"])
def test_highlighting_keeps_each_line_in_its_place(name):
    texts = ["", '"""<b>', "a\rb\x0c", '"""\r', ""]
    shown = [line.striptags() for line in code.highlighted(name, texts)]
    assert shown == ["", '"""<b>', "a␍b", '"""', ""]


@pytest.fixture
def beside_a_damaged_repository(app, tmp_path):
    damaged = Repo(tmp_path / "abandoned")
    (damaged.root / ".git/HEAD").write_text("damaged")
    app.add(Claude(cwd=str(damaged.root)).user("go"))


@pytest.mark.usefixtures("beside_a_damaged_repository")
def test_the_server_links_new_commits_by_itself(app, project):
    with app.serving():
        eventually(lambda: app.column("select hash from commit_sessions") == [project.commit])
        later = project.repo.commit("Later")
        eventually(lambda: later in app.column("select hash from commits"))
    assert app.server_log.count("Commits are not linked") == 1
    assert "Traceback" not in app.server_log


@pytest.mark.usefixtures("beside_a_damaged_repository")
def test_the_service_links_too(app, project):
    assert "abandoned" in app.run("ingest", "--scheduled").stderr
    assert app.column("select hash from commit_sessions") == [project.commit]


@pytest.mark.usefixtures("site")
def test_a_prompt_in_the_gutter_lands_on_the_edit(app, project, page):
    with app.serving("--no-sync") as url:
        page.goto(url)
        page.get_by_role("link", name="Blame").click()
        page.get_by_role("link", name="src/retry.py").click()
        blame = page.url
        page.get_by_role("link", name=PROMPT).click()
        expect(page.locator(f"#e{project.seq} .added").first).to_be_in_viewport()
        page.locator("#commits a").click()
        expect(page.locator("h1")).to_have_text("Back off (#7)")
        page.set_viewport_size({"width": 375, "height": 700})
        for address in (page.url, blame, f"{url}/-/blame"):
            page.goto(address)
            assert page.evaluate("document.documentElement.scrollWidth") <= 375, address
        page.goto("about:blank")  # or it may still be asking for the icon when the server stops


def test_the_demo_has_a_file_that_several_agents_wrote(app):
    with app.serving("--demo") as url:
        answer = httpx2.get(f"{url}/-/blame.json?path=webhooks/delivery.py", trust_env=False)
    assert {line["source"] for line in answer.json()["lines"]} >= {"claude", "codex", "dsh"}
