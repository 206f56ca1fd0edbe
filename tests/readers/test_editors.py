import json

import pytest

from sessionette_ingest.readers import editors
from sessionette_ingest.readers.base import ReadLog


@pytest.mark.parametrize(
    ("uri", "path"),
    [
        ("file:///code/my%20api", "/code/my api"),
        ("file:///c%3A/code/api", "c:\\code\\api"),
        ("file://server/share/api", "\\\\server\\share\\api"),
        ("vscode-remote://ssh-remote%2Bbox/srv/api", "/srv/api"),
        ({"scheme": "file", "path": "/code/100%25"}, "/code/100%25"),
        ("https://example.org/a", None),
        (None, None),
    ],
)
def test_the_path_in_a_uri(uri, path):
    assert editors.path_of_uri(uri) == path


def test_a_workspace_of_several_folders_is_where_its_file_is(tmp_path):
    (tmp_path / "workspace.json").write_text(
        json.dumps({"workspace": "file:///code/all.code-workspace"})
    )
    assert editors.folder_of_workspace(tmp_path, ReadLog()) == "/code"


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("linux", ".config"), ("darwin", "Library/Application Support"), ("win32", "AppData/Roaming")],
)
def test_the_places_on_each_system(home, monkeypatch, platform, folder):
    present = [home / folder / "Code/User", home / ".vscode-server/data/User"]
    for path in present:
        path.mkdir(parents=True)
    with monkeypatch.context() as patch:
        patch.delenv("APPDATA", raising=False)
        patch.setattr(editors.sys, "platform", platform)
        assert editors.user_folders() == present
