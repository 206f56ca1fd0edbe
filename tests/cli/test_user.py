import os

import pytest
from itsdangerous import URLSafeSerializer

from sessionette import SessionetteError, extras
from sessionette.sharing import users


def add(app, name, *options, password="long enough", code=0):
    return app.run("user", "add", name, "--password-stdin", *options, input=password, code=code)


def names(app, *options):
    return app.run("user", "list", *options).stdout.split()


def test_adding_changing_and_removing(app):
    assert names(app) == []
    app.run("user", "add", "bob", input="mistyped one\nlong enough\nlong enough\nlong enough\n")
    first = users.read(users.file())
    assert first.has_password("bob", "long enough")
    add(app, "ann@a.example")
    assert "Changed" in add(app, "bob", password=" with spaces \r\n").stderr
    assert users.read(users.file()).has_password("bob", " with spaces ")
    assert users.read(users.file()).secret == first.secret
    assert "spaces" not in users.file().read_text()
    assert os.name == "nt" or users.file().stat().st_mode & 0o777 == 0o600
    assert names(app) == ["ann@a.example", "bob"]
    app.run("user", "remove", "ann@a.example")
    assert "".join(names(app, "--json")) == '[{"name":"bob"}]'


def test_another_file_and_a_copy_without_the_secret(app, tmp_path, monkeypatch):
    path, copy = tmp_path / "team.json", tmp_path / "image" / "users.json"
    add(app, "ann", "--users", path)
    assert names(app) == []
    users.copy_without_secret(path, copy)
    assert users.read(copy) == users.Users(users.read(path).password_hashes)
    with pytest.raises(SessionetteError, match="itself"):
        users.copy_without_secret(path, path)
    monkeypatch.setenv("SESSIONETTE_USERS", str(copy))
    add(app, "bob")
    assert "Set SESSIONETTE_SECRET" in app.run("user", "token", "ann", code=1).stderr
    monkeypatch.setenv("SESSIONETTE_SECRET", "given")
    token = app.run("user", "token", "ann", "--expires-days", 2).stdout.strip()
    claims = URLSafeSerializer("given", "token").loads(token.removeprefix("dstok_"))
    assert (claims["a"], claims["d"]) == ("ann", 2 * 86_400)


def test_errors_name_their_cause(app, monkeypatch):
    assert "8 characters" in add(app, "ann", password="short", code=1).stderr
    assert "cannot be a user's name" in add(app, "a b", code=1).stderr
    for command in ("remove", "token"):
        assert "no user `ann`" in app.run("user", command, "ann", code=1).stderr
    assert not users.file().exists()
    users.file().parent.mkdir(parents=True)
    for damaged in ("{", '{"password_hashes": {"ann": "a password"}}'):
        users.file().write_text(damaged)
        assert "not a users file" in add(app, "bob", code=1).stderr
        assert users.file().read_text() == damaged
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert "`share` extra" in add(app, "ann", code=1).stderr
