"""The docs say what the product does."""

import re
import runpy
import shlex
import tomllib
from pathlib import Path

import pytest

from sessionette import config, locations
from sessionette.cli import COMMANDS
from sessionette.db.filters import FILTERS
from transcripts import Claude

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[ROOT / "docs" / name], re.DOTALL)


def test_metadata_describes_exactly_the_real_tables_and_columns(demo):
    public = demo.column(
        "select name from sqlite_master where type = 'table' "
        "and name not glob '_*' and name not glob '*_fts*' and name not glob 'sqlite_*'"
    )
    real = {table: demo.column("select name from pragma_table_info(?)", table) for table in public}
    described = locations.metadata()["databases"]["history"]["tables"]
    assert {name: list(table["columns"]) for name, table in described.items()} == real


def test_the_generated_parts_are_current():
    for path, text in runpy.run_path(str(ROOT / "scripts" / "generated_docs.py"))["pages"]():
        assert PAGES[path] == text, "run scripts/docs"


def test_every_command_filter_and_setting_is_documented(app):
    for command in (name for names in COMMANDS.values() for name in names):
        assert f"`{command}`" in PAGES[ROOT / "docs" / "commands.md"], command
        assert "Usage:" in app.run(command, "--help").stdout
    assert all(f"`{key}`" in PAGES[ROOT / "docs" / "search.md"] for key in FILTERS)
    (example,) = blocks("configuration.md", "toml")
    assert all(name in example for name in config.Settings.__struct_fields__)
    app.configure(example)
    assert config.load().defaults == config.Defaults()


def test_the_readme_names_every_extra_and_page():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    readme = PAGES[ROOT / "README.md"]
    for extra in project["optional-dependencies"].keys() - {"all", "dev"}:
        assert f"| `{extra}` |" in readme
    for page in ROOT.glob("docs/*.md"):
        assert f"](docs/{page.name})" in readme


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", PAGES[page]):
        assert (page.parent / target).exists()
        if anchor:
            assert f"## {anchor.replace('-', ' ')}" in PAGES[page.parent / target].lower()


def test_the_console_example_prints_what_it_shows(app):
    (example,) = blocks("search.md", "console")
    command, _, output = example.partition("\n")
    assert app.run(*shlex.split(command)[2:]).stdout == output


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    Claude().user("retry it").edit("a.py").save(tmp_path / "transcripts")
    monkeypatch.chdir(tmp_path)
    exec(blocks("python.md", "python")[0])
    assert capsys.readouterr().out == "1 []\nretry it ['retry it']\nEdit 1\n"
