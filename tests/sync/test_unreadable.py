import errno
import os

import pytest

from transcripts import Claude


def shut(monkeypatch, folder):
    """As `chmod 0` does, which would not stop root."""

    def guard(name, barred):
        real = getattr(os, name)

        def guarded(path=".", **options):
            if f"{path}{barred}".startswith(f"{folder}{os.sep}"):
                raise PermissionError(errno.EACCES, "Permission denied")
            return real(path, **options)

        monkeypatch.setattr(os, name, guarded)

    guard("stat", "")
    guard("lstat", "")
    guard("scandir", os.sep)


@pytest.mark.parametrize("folder", ["outer", "outer/store", "outer/store/.claude"])
def test_an_unreadable_store_is_named_with_its_cause(app, tmp_path, monkeypatch, folder):
    Claude().user("hello").save(tmp_path / "outer/store")
    app.configure(f"stores = ['{tmp_path / 'outer/store'}']")
    app.ingest()
    shut(monkeypatch, tmp_path / folder)

    status = app.run("status").stdout
    assert "Permission denied" in status
    assert not any(claim in status for claim in ("store: not found", "Up to date", "Gone"))
    told = app.run("ingest", code=1).stderr
    assert "Permission denied" in told
    assert "Found no" not in told
    assert app.column("select status from source_files") == ["ok"]
