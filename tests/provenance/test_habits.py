"""Credits stay right however people lay out their repositories and work in them."""

from datetime import timedelta, timezone

import pytest

from provenance.project import BASE, BEFORE_SESSIONS, CACHE, RETRY, appending
from repositories import Repo
from transcripts.base import START
from transcripts.claude import Claude

A_RETRY_LINE = "def retry(request, attempts=3):"
LATER = START + timedelta(hours=2)


def author(app, path, text=A_RETRY_LINE):
    (line,) = (line for line in app.json("blame", path)["lines"] if line["text"] == text)
    return line["session_id"]


def writing(cwd, files, start=START):
    session = Claude(cwd=str(cwd), start=start).user("Write them")
    for name, text in files.items():
        session.call("Write", {"file_path": f"{cwd}/{name}", "content": text})
    return session


@pytest.mark.parametrize("root", [None, "/Users/ann/mono"])
def test_a_session_in_a_package_of_a_monorepo(app, repo, root):
    repo.commit("A package", {"packages/web/client.py": BASE}, at=BEFORE_SESSIONS)
    app.add(session := appending(f"{root or repo.root}/packages/web"))
    repo.commit("Retry", {"packages/web/client.py": BASE + RETRY}, at=LATER)
    assert author(app, repo.root / "packages/web/client.py") == session.id


def test_a_checkout_of_mostly_scratch_files_is_known_by_a_commit_made_there(app, repo):
    scratch = {f"scratch/try_{number}.py": "pass\n" for number in range(5)}
    session = writing("/Users/ann/api", {"retry.py": RETRY, **scratch})
    commit = repo.commit("Retry", {"retry.py": RETRY})
    app.add(session.bash("git commit -m Retry", f"[main {commit[:7]}] Retry"))
    assert author(app, repo.root / "retry.py") == session.id


def test_a_cherry_pick_keeps_its_author(app, repo):
    app.add(session := appending(repo.root))
    repo.git("checkout", "-qb", "feature")
    commit = repo.commit("Retry", {"client.py": BASE + RETRY})
    repo.git("checkout", "-q", "--detach", "main")
    repo.git("cherry-pick", "-x", commit)
    assert author(app, repo.root / "client.py") == session.id


def test_an_edit_just_after_a_commit_belongs_to_the_next(app, repo):
    repo.commit("By a person", {"client.py": BASE + RETRY}, at=START - timedelta(seconds=30))
    app.add(session := appending(repo.root, RETRY.replace("retry", "poll"), before=BASE + RETRY))
    repo.commit("Poll", {"client.py": BASE + RETRY + RETRY.replace("retry", "poll")}, at=LATER)
    assert author(app, repo.root / "client.py", "def poll(request, attempts=3):") == session.id
    credited = "select subject from commit_sessions join commits using (hash)"
    assert app.rows(credited) == [("Poll",)]


def test_a_few_lines_of_a_long_abandoned_edit_are_an_idiom(app, repo):
    draft = "".join(f"def abandoned_{number}(): pass\n" for number in range(50))
    app.add(appending(repo.root, draft + CACHE))
    repo.commit("Meanwhile", {"other.py": "pass\n"})
    repo.commit("By a person", {"client.py": BASE + CACHE})
    assert author(app, repo.root / "client.py", "def cached_response(request):") is None


def test_an_edit_that_is_committed_in_two_parts_gets_both(app, repo):
    app.add(session := appending(repo.root, RETRY + CACHE))
    repo.commit("Retry", {"client.py": BASE + RETRY})
    repo.commit("Cache", {"client.py": BASE + RETRY + CACHE})
    assert author(app, repo.root / "client.py", "def cached_response(request):") == session.id


def test_the_cut_of_a_shallow_clone_is_no_commit_of_the_whole_tree(app, repo, tmp_path):
    app.add(session := appending(repo.root))
    repo.commit("Retry", {"client.py": BASE + RETRY})
    last = repo.commit("A person's note", {"note.md": "Hello\n"})
    repo.git("clone", "-q", "--depth=1", repo.root.as_uri(), shallow := tmp_path / "shallow")
    app.run("link", shallow)
    counts = "select lines_added, agent_lines from commits where hash = ?"
    assert app.rows("select * from commit_sessions") == []
    assert app.rows(counts, last) == [(None, 0)]
    Repo(shallow, create=False).git("fetch", "-q", "--unshallow")
    assert author(app, shallow / "client.py") == session.id
    assert app.rows(counts, last) == [(1, 0)]


def test_a_submodule_and_its_parent_each_get_their_lines(app, repo, tmp_path):
    library = Repo(tmp_path / "library")
    library.commit("The library", {"client.py": BASE}, at=BEFORE_SESSIONS)
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library.root, "lib")
    app.add(session := writing(repo.root, {"lib/retry.py": RETRY, "cache.py": CACHE}))
    Repo(repo.root / "lib", create=False).commit("Retry", {"retry.py": RETRY})
    repo.commit("Cache", {"cache.py": CACHE})
    assert author(app, repo.root / "lib/retry.py") == session.id
    assert author(app, repo.root / "cache.py", "def cached_response(request):") == session.id


def test_a_file_that_a_person_moved_before_its_first_commit(app, repo):
    app.add(session := writing(repo.root, {"retry.py": RETRY + CACHE}))
    repo.commit("Retry", {"net/retry.py": RETRY + CACHE})
    assert author(app, repo.root / "net/retry.py") == session.id


def test_a_new_file_is_not_credited_to_a_committed_namesake(app, repo):
    app.add(writing(repo.root, {"retry.py": RETRY + CACHE}))
    repo.commit("Both", {"retry.py": RETRY + CACHE, "net/retry.py": RETRY + CACHE})
    assert author(app, repo.root / "net/retry.py") is None


def test_a_rebase_gives_no_credit_to_an_edit_made_after_the_commit(app, repo):
    repo.git("checkout", "-qb", "feature")
    repo.commit("By a person", {"client.py": BASE + RETRY})
    later = START + timedelta(days=1)
    rewrite = Claude(cwd=str(repo.root), start=later).user("Add a cache")
    app.add(appending("/other"), rewrite.edit(f"{repo.root}/client.py", RETRY, RETRY + CACHE))
    repo.git("checkout", "-q", "main")
    repo.commit("Meanwhile", {"other.py": "pass\n"}, at=later + timedelta(hours=1))
    repo.git("rebase", "main", "feature")
    assert author(app, repo.root / "client.py") != rewrite.id


def test_a_file_that_is_renamed_and_not_yet_committed(app, repo):
    session = appending(repo.root)
    repo.commit("Retry", {"client.py": BASE + RETRY})
    repo.git("mv", "client.py", "sender.py")
    app.add(session.bash("git mv client.py sender.py", ""))
    assert author(app, repo.root / "sender.py") == session.id


@pytest.mark.parametrize(
    ("prompt", "earlier"), [("Yes, go ahead!", "Retry what fails"), ("Do it with jitter", None)]
)
def test_a_bare_go_ahead_comes_with_what_was_asked_before(app, repo, prompt, earlier):
    session = Claude(cwd=str(repo.root)).user("Retry what fails").reply("I have a plan.")
    session.user("continue").reply("Shall I?").user(prompt)
    app.add(session.edit(f"{repo.root}/client.py", BASE, BASE + RETRY))
    path = repo.write("client.py", BASE + RETRY)
    last = app.json("blame", path)["lines"][-1]
    assert (last["prompt"], last["earlier_prompt"]) == (prompt, earlier)
    assert (f"{prompt} ← Retry what fails" in app.run("blame", path).output) == bool(earlier)
    assert ("Earlier  #" in app.run("blame", f"{path}:8").output) == bool(earlier)


def test_lines_that_a_python_script_wrote(app, repo):
    script = f"p = 'client.py'\ns = open(p).read()\nopen(p, 'w').write(s + {RETRY!r})\n"
    session = Claude(cwd=str(repo.root)).user("Retry").bash(f"python3 - <<'E'\n{script}E", "")
    app.add(session)
    repo.commit("Retry", {"client.py": BASE + RETRY})
    assert author(app, repo.root / "client.py") == session.id


def test_a_session_that_spans_two_repositories(app, repo, tmp_path):
    other = Repo(tmp_path.resolve() / "web")
    other.commit("Another project", {"page.py": BASE}, at=BEFORE_SESSIONS)
    session = appending(repo.root).bash(f"cd ../web && cat >> page.py <<'E'\n{CACHE}E", "")
    app.add(session)
    repo.commit("Retry", {"client.py": BASE + RETRY})
    other.commit("Cache", {"page.py": BASE + CACHE}, at=LATER)
    assert author(app, repo.root / "client.py") == session.id
    assert author(app, other.root / "page.py", "def cached_response(request):") == session.id


def test_a_commit_in_a_far_time_zone_is_placed_by_its_instant(app, repo):
    app.add(session := appending(repo.root))
    hawaii = timezone(timedelta(hours=-10))
    repo.commit("Retry", {"client.py": BASE + RETRY}, at=LATER.astimezone(hawaii))
    assert author(app, repo.root / "client.py") == session.id


def test_a_file_that_was_edited_through_a_link_to_its_repository(app, repo, tmp_path):
    (tmp_path / "shortcut").symlink_to(repo.root)
    app.add(session := appending(tmp_path / "shortcut"))
    repo.commit("Retry", {"client.py": BASE + RETRY})
    assert author(app, tmp_path / "shortcut/client.py") == session.id


def test_an_edit_that_waited_in_a_stash_keeps_its_author(app, repo):
    app.add(session := appending(repo.root))
    repo.commit("Meanwhile", {"client.py": "# Sends requests.\n" + BASE})
    repo.commit("Retry", {"client.py": "# Sends requests.\n" + BASE + RETRY}, at=LATER)
    assert author(app, repo.root / "client.py") == session.id


def test_a_persons_uncommitted_copy_of_a_committed_edit_is_not_that_edits(app, repo):
    app.add(appending(repo.root))
    repo.commit("Retry", {"client.py": BASE + RETRY})
    repo.commit("Drop it", {"client.py": BASE})
    path = repo.write("client.py", BASE + RETRY.replace("def retry", "def poll"))
    assert author(app, path, "        send(request)") is None


def test_a_repository_without_a_commit_is_traced(app, tmp_path):
    fresh = Repo(tmp_path.resolve() / "fresh")
    app.add(session := writing(fresh.root, {"retry.py": RETRY}))
    assert author(app, fresh.write("retry.py", RETRY)) == session.id
