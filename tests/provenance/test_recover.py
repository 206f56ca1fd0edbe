"""`recover`: which file and moment are meant, and how the result is handed over."""

from datetime import timedelta

from transcripts import START, Claude

FILE = "/code/api/src/app.py"


def wrote(text, path=FILE, cwd="/code/api", hours=0):
    session = Claude(cwd=cwd, start=START + timedelta(hours=hours)).user("Write it.")
    return session.call("Write", {"file_path": path, "content": text})


def test_prints_the_file_and_says_where_it_came_from(app):
    session = wrote("old\n").edit(FILE)
    app.add(session)
    result = app.run("recover", FILE)
    assert result.stdout == "new\n"
    assert f"({session.id}:2), and 1 edit after it" in result.stderr
    assert "It is exact" in result.stderr


def test_prints_why_it_may_not_be_exact(app):
    app.add(wrote("old\n").bash("black src"))
    result = app.run("recover", FILE)
    assert result.stdout == "old\n"
    assert "- `black src` may have changed it" in result.stderr


def test_output_replaces_a_file_only_when_forced(app, tmp_path):
    app.add(wrote("é\r\nend"))
    target = tmp_path / "app.py"
    app.run("recover", FILE, "-o", target)
    assert target.read_bytes() == "é\r\nend".encode()
    target.write_text("mine")
    assert "Add --force" in app.run("recover", FILE, "-o", target, code=1).stderr
    assert target.read_text() == "mine"
    app.run("recover", FILE, "-o", target, "--force")
    assert target.read_bytes() == "é\r\nend".encode()


def test_at_stops_after_a_session_or_an_entry(app):
    first = wrote("one\n").edit(FILE, "one", "two")
    second = Claude(start=START + timedelta(days=1)).user("Again.").edit(FILE, "two", "three")
    app.add(first, second)
    points = (f"{first.id}:2", first.id[:8], second.id)
    texts = [app.json("recover", FILE, "--at", at)["text"] for at in points]
    assert texts == ["one\n", "two\n", "three\n"]
    assert "by then" in app.run("recover", FILE, "--at", f"{first.id}:1", code=1).stderr
    assert "no entry 99" in app.run("recover", FILE, "--at", f"{first.id}:99", code=1).stderr


def test_the_end_of_a_path_matches_whole_names(app):
    app.add(wrote("app\n"), wrote("test\n", "/code/api/src/test_app.py", hours=1))
    assert app.json("recover", "app.py")["text"] == "app\n"
    assert "No read or change of pp.py" in app.run("recover", "pp.py", code=1).stderr


def test_different_files_are_not_guessed_between(app):
    app.add(wrote("api\n"), wrote("web\n", "/code/web/src/app.py", "/code/web"))
    message = app.run("recover", "src/app.py", code=1).stderr
    assert FILE in message
    assert "/code/web/src/app.py" in message
    assert app.json("recover", "web/src/app.py")["text"] == "web\n"


def test_a_path_from_the_current_folder_comes_first(app, tmp_path, monkeypatch):
    app.add(wrote("here\n", str(tmp_path / "app.py"), str(tmp_path)), wrote("there\n", hours=1))
    monkeypatch.chdir(tmp_path)
    assert app.json("recover", "app.py")["text"] == "here\n"


def test_of_several_worktrees_the_latest_with_a_whole_copy_is_taken(app):
    one, two = (f"/code/api/.claude/worktrees/{name}" for name in ("one", "two"))
    glance = Claude(cwd=two, start=START + timedelta(hours=2)).user("Look.")
    glance.call("Read", {"file_path": f"{two}/src/app.py", "offset": 9}, "9\tpart")
    main = wrote("main\n")
    app.add(main, wrote("one\n", f"{one}/src/app.py", one, hours=1), glance)
    found = app.json("recover", "src/app.py")
    assert (found["text"], found["other_paths"]) == ("one\n", [f"{two}/src/app.py", FILE])
    assert app.json("recover", "src/app.py", "--at", main.id)["text"] == "main\n"


def test_edits_alone_are_not_passed_off_as_the_file(app):
    app.add(Claude().user("Fix it.").edit(FILE))
    assert f"no whole copy of {FILE}" in app.run("recover", FILE, code=1).stderr
