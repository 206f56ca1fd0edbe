"""What other platforms, old libraries and sandboxes do differently."""

import errno
import os
import sqlite3
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import click
import pytest

from sessionette import extras
from sessionette.cli import main
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.sqlite_files import uri_of
from transcripts import Claude


def test_click_is_told_not_to_expand_arguments(monkeypatch):
    monkeypatch.setattr(click.Group, "main", lambda self, **options: options)
    assert main() == {"windows_expand_args": False}


def test_a_network_path_names_no_host_to_sqlite():
    class Share(PureWindowsPath):
        def absolute(self):
            return self

    path = Share(r"\\wsl.localhost\Ubuntu\home\dev\history.db")
    uri = urlsplit(uri_of(path, "mode=ro"))
    assert (uri.netloc, unquote(uri.path), uri.query) == ("", str(path), "mode=ro")


def test_an_archive_may_have_any_name(app, home):
    app.db = home / "100% #1 ?mode=memory é" / "history.db"
    app.add(Claude().user("Hello"))
    assert app.db.stat().st_size
    assert len(app.json("search", "hello")["results"]) == 1


def test_an_old_sqlite_is_refused_by_name(app, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    assert "has SQLite 3.31.1, and Sessionette needs 3.37" in app.run("ingest", code=1).stderr


@pytest.mark.parametrize(
    ("system", "machine", "extra", "advice"),
    [
        ("win32", "ARM64", "parquet", "use an x64 Python"),
        ("darwin", "x86_64", "semantic", "Use Python 3.13 or older"),
    ],
)
def test_an_extra_without_a_wheel_says_which_python_has_one(system, machine, extra, advice):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(extras, "find_spec", lambda name: None)
        patch.setattr("sys.platform", system)
        patch.setattr("sys.version_info", (3, 14, 0))
        patch.setattr("platform.machine", lambda: machine)
        with pytest.raises(SessionetteError, match=advice):
            extras.require(extra)


def test_an_export_works_where_the_home_folder_is_read_only(app, home, tmp_path, monkeypatch):
    session = Claude().user("Why is the cart slow?")
    app.add(session)
    make_folder = os.mkdir

    def refusing(path, *args):
        if Path(path).is_relative_to(home):
            raise OSError(errno.EROFS, "Read-only file system", path)
        make_folder(path, *args)

    monkeypatch.setattr(os, "mkdir", refusing)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    path = Path(app.json("export", "--session-id", session.id)["path"])
    assert not path.is_relative_to(home)
    assert "Why is the cart slow?" in path.read_text()
