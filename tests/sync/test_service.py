"""service, with stand-ins for the systems' own programs."""

import plistlib
import shlex
import shutil
import subprocess
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest

from harness import Sessionette
from sessionette.sync import service
from transcripts import Claude

AWKWARD = service.Job(["/bin/sh", '/data/100% "a" $HOME & <b>\\.db'], {"CODEX_HOME": "/a b/%h"})


@pytest.fixture(params=[service.Systemd, service.Launchd, service.TaskScheduler])
def scheduler(request, monkeypatch):
    monkeypatch.setattr(service, "scheduler", request.param)
    return request.param()


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """Call it for what the schedulers' programs have been asked."""
    log = tmp_path / "calls"
    (tmp_path / "bin").mkdir()
    for name in ("systemctl", "launchctl", "schtasks"):
        (tmp_path / "bin" / name).write_text(f'#!/bin/sh\necho {name} "$@" >> {log}\n')
        (tmp_path / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return lambda: log.read_text().splitlines() if log.exists() else []


def test_install_status_and_uninstall(app, scheduler, calls):
    assert "Would write" in app.run("service", "install", "--dry-run").stdout
    assert (calls(), scheduler.is_installed(), app.db.exists()) == ([], False, False)
    assert "not installed" in app.run("service", "status").stdout

    printed = app.run("service", "install").stdout
    for path in scheduler.paths:
        assert f"Wrote {path}:\n\n{path.read_text(scheduler.encoding)}" in printed
    assert calls()[-1] == " ".join(scheduler.enable[-1])
    assert "every 10 minutes" in app.run("service", "status").stdout

    app.run("service", "uninstall")
    assert calls()[-1] == " ".join(scheduler.disable[-1])
    assert not any(path.exists() for path in scheduler.paths)


def test_a_scheduler_that_fails_is_named(app, scheduler, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    error = app.run("service", "install", code=1).stderr
    assert f"`{' '.join(scheduler.enable[0])}` failed: No such file" in error
    assert "is not running it" in app.run("service", "status").stdout


def test_the_job_finds_moved_stores_without_the_shells_variables(app, monkeypatch, tmp_path):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "moved/.claude"))
    Claude().user("go").save(tmp_path / "moved")
    job = service.Job.ingesting(app.db)
    environment = {"HOME": str(app.home), **job.environment}
    outputs = [subprocess.check_output(job.arguments, env=environment, text=True) for _ in range(2)]
    assert app.messages() == [("prompt", "go")]
    assert (outputs[0][:15], outputs[1]) == ("Added 1 session", "")


def test_the_job_pours_nothing_new_into_another_archive(app, tmp_path):
    other = Sessionette(app.home, tmp_path / "other.db")
    other.ingest(Claude().user("theirs").save(tmp_path))
    Claude().user("ours").save(app.home)
    other.ingest("--scheduled")
    assert other.messages("text") == [("theirs",)]


def test_awkward_paths_survive_each_format():
    (agent,) = service.Launchd().render(AWKWARD)
    assert plistlib.loads(agent.encode())["ProgramArguments"] == AWKWARD.arguments
    (task,) = service.TaskScheduler().render(AWKWARD)
    arguments = ElementTree.fromstring(task.encode("utf-16")).findtext(".//{*}Arguments")
    assert shlex.split(arguments) == AWKWARD.arguments[1:]
    unit, _ = service.Systemd().render(AWKWARD)
    assert r'ExecStart="/bin/sh" "/data/100%% \x22a\x22 $$HOME & <b>\x5c.db"' in unit
    assert 'Environment="CODEX_HOME=/a b/%%h"' in unit


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_its_units(tmp_path):
    systemd = service.Systemd()
    systemd.write(AWKWARD)
    command = ["systemd-analyze", "verify", "--man=no", *systemd.paths]
    verdict = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (verdict.returncode, "sessionette" in verdict.stderr) == (0, False), verdict.stderr


def test_status_warns_after_a_week_without_an_ingest(app, tmp_path, monkeypatch):
    app.add(Claude().user("go"))
    assert app.json("status")["overdue"] is None
    app.rows(
        "update _facts set value = strftime('%Y-%m-%dT%H:%M:%fZ', 'now', '-9 days') "
        "where name = 'last_ingest'"
    )
    assert "Nothing has been ingested for 9 days" in app.run("status").stdout
    with app.serving("--no-sync") as url, urlopen(url) as page:
        assert b"<code>sessionette service install</code>" in page.read()
    colleagues = Sessionette(app.home, shutil.copy(app.db, tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "another machine"))
    assert colleagues.json("status")["overdue"] is None
