import pytest

from transcripts import Claude


def values(app, *args):
    return [row["value"] for row in app.json("artifacts", *args)["artifacts"]]


def test_a_sessions_artifacts(app, work):
    assert set(values(app, work.id)) == {
        "/code/api/delays.csv",
        "/code/api/src/retry.py",
        "/code/api/src/settings.py",
        "4f2a9c1",
        "https://example.com/acme/api/pull/7",
    }
    assert "/usr/lib/python3/random.py" in values(app, work.id, "--include-system-paths")
    assert values(app, work.id, "--extensions", ".CSV,xlsx") == ["/code/api/delays.csv"]
    assert len(values(app, work.id, "--limit", "2")) == 2


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("the spreadsheet I exported", ["/code/api/delays.csv"]),
        ("the webhook pull request", ["https://example.com/acme/api/pull/7"]),
        ("the slides", []),
    ],
)
def test_words_name_types(app, work, description, expected):
    assert values(app, "--search", description) == expected


def test_exists_only(app, tmp_path):
    (tmp_path / "kept.md").touch()
    session = Claude().user("go").edit(str(tmp_path / "kept.md")).edit(str(tmp_path / "gone.md"))
    app.add(session)
    assert values(app, session.id, "--exists-only") == [str(tmp_path / "kept.md")]


@pytest.mark.parametrize("commit", ["4f2a9c1", "4f2a9c1" + "0d" * 16 + "e"])
def test_a_hash_finds_the_session_that_made_the_commit_first(app, work, commit):
    app.add(Claude().user(f"what is {commit}?").bash("git log", f"{commit} Fix the retry delay"))
    assert app.json("search", commit)["results"][0]["session_id"] == work.id
    assert values(app, "--search", commit)[0] == "4f2a9c1"


def test_a_commit_counts_although_the_push_after_it_failed(app):
    output = "sandbox denied exec error, exit code: 128, stdout: [main 548dd49] Add it"
    session = Claude().user("ship").bash("git commit -m x && git push", output, error=True)
    app.add(session)
    assert values(app, session.id) == ["548dd49"]
