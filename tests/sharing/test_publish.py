import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import httpx2 as httpx
import pytest

from transcripts import Claude

ROOT = Path(__file__).parents[2]
INSTALLER_SETTINGS = dict(os.environ)  # before each test's home folder hides them


@pytest.fixture
def site(app, tmp_path):
    app.add(Claude().user("retry with PASSWORD=Maple42tree").bash("ls"), Claude().user("private"))
    return tmp_path / "site"


def steps(site):
    lines = (site / "Dockerfile").read_text().splitlines()
    return [line.split(" ", 1) for line in lines if line and not line.startswith("#")]


def test_the_folder_is_complete_pinned_and_private(app, site):
    report = app.json("publish", site, "retry", "--yes")
    assert sorted(path.name for path in site.iterdir()) == [
        *("Dockerfile", "README.md", "app", "history.db", "metadata.yml", "requirements.txt"),
        "users.json",
    ]
    pins = (site / "requirements.txt").read_text().split()
    assert "datasette==1.0a41" in pins
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", pin) for pin in pins)
    instructions = dict(steps(site))
    assert instructions["FROM"] == f"python:3.{sys.version_info.minor}-slim"
    assert instructions["USER"] == "65534:65534"
    assert instructions["CMD"].endswith("--users users.json")
    everything = b"".join(path.read_bytes() for path in site.rglob("*") if path.is_file())
    for private in (
        "Maple42tree",
        report["new_password"],
        f"{ROOT}/",
        str(app.home),
        sys.prefix + "/lib",
    ):
        assert private.encode() not in everything
    assert "secret" not in (site / "users.json").read_text()


def test_users_come_from_this_machine_and_then_stay_with_the_site(app, site):
    app.run("user", "add", "ann", "--password-stdin", input="long enough\n")
    assert app.json("publish", site, "-y")["users"] == ["ann"]
    app.run(
        "user", "add", "bo", "--password-stdin", "--users", site / "users.json", input="12345678"
    )
    (site / "fly.toml").write_text("kept")
    assert "--force" in app.run("publish", site, "-y", code=1).stderr
    assert app.json("publish", site, "-y", "--force")["users"] == ["ann", "bo"]
    assert "no login" in app.run("publish", site, "-y", "--force", "--public").stdout
    assert dict(steps(site))["CMD"].endswith("--public")
    assert not (site / "users.json").exists()
    assert (site / "fly.toml").read_text() == "kept"


@pytest.mark.skipif(os.name != "posix", reason="needs a umask")
def test_the_images_user_can_read_what_a_strict_umask_wrote(app, site):
    before = os.umask(0o027)
    try:
        app.run("publish", site, "-y")
    finally:
        os.umask(before)
    owned = [text.split()[1:-1] for _, text in steps(site) if text.startswith("--chown=65534")]
    assert owned == [["history.db", "users.json"]]
    shutil.copy(site / "metadata.yml", site / "app")
    (chmod,) = re.findall(r"RUN (chmod .*) &&", (site / "Dockerfile").read_text())
    subprocess.run(chmod, shell=True, cwd=site, check=True)
    for path in (site / "app", *(site / "app").rglob("*")):
        needed = 0o005 if path.is_dir() else 0o004
        assert path.stat().st_mode & needed == needed, path


def test_another_folder_is_never_written_into(app, site):
    (site / "app").mkdir(parents=True)
    assert "other files" in app.run("publish", site, "-y", "--force", code=1).stderr
    assert "the archive itself" in app.run("publish", app.db.parent, "-y", code=2).stderr


@pytest.mark.skipif(not os.environ.get("CI"), reason="installs packages; set CI=true to run it")
def test_the_dockerfiles_steps_make_a_working_site(app, site, tmp_path):
    """A clean virtual environment stands for the base image, and a folder for WORKDIR."""
    password = app.json("publish", site, "retry", "--yes")["new_password"]
    venv.create(tmp_path / "python", with_pip=True)
    (image := tmp_path / "image").mkdir()
    environment = {"PATH": f"{tmp_path / 'python' / 'bin'}{os.pathsep}{os.defpath}"}
    for instruction, text in steps(site):
        words = [word for word in shlex.split(text) if not word.startswith("--chown")]
        if instruction == "COPY":
            for source in (site / name for name in words[:-1]):
                (shutil.copytree if source.is_dir() else shutil.copy)(source, image / words[-1])
        elif instruction == "RUN":
            installing = INSTALLER_SETTINGS | environment
            subprocess.run(text, shell=True, cwd=image, env=installing, check=True)
        elif instruction == "ENV":
            environment |= dict(word.split("=") for word in words)
        else:
            assert instruction in ("FROM", "WORKDIR", "USER", "EXPOSE", "CMD")
    environment |= {"SESSIONETTE_HOST": "127.0.0.1", "PORT": "0", "HOME": str(app.home)}
    command = dict(steps(site))["CMD"]
    with subprocess.Popen(
        command, shell=True, cwd=image, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as client:
                assert client.get("/-/search.json?q=retry").status_code == 401
                client.post("/-/login", data={"username": "admin", "password": password})
                (found,) = client.get("/-/search.json?q=retry").json()["results"]
                assert found["title"] == "retry with PASSWORD=[redacted:password]"
                for page in ("/", "/-/stats", f"/-/sessions/{found['session_id']}"):
                    assert client.get(page).status_code == 200
                assert "Bash" in client.get("/history/tool_usage.csv").text
        finally:
            server.terminate()


def test_a_bad_users_file_is_refused_before_anything_is_written(app, site, tmp_path):
    (bad := tmp_path / "users.json").write_text("ann")
    assert "not a users file" in app.run("publish", site, "-y", "--users", bad, code=1).stderr
    assert not site.exists()
