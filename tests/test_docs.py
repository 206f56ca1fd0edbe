"""The docs say what the product does."""

import re
import runpy
import shlex
import tomllib
from pathlib import Path

import msgspec
import pytest

from sessionette import config, locations
from sessionette.agents.mcp_tools import HistoryTools
from sessionette.cli import COMMANDS
from sessionette.db.filters import FILTERS
from sessionette_ingest.readers import BUILT_IN
from transcripts import Claude

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[ROOT / "docs" / name], re.DOTALL)


def row_names(name):
    """Return the code in the first cells of a page's tables."""
    cells = re.findall(r"(?m)^\|[^|]*", PAGES[ROOT / "docs" / name])
    return set(re.findall(r"`(.+?)`", "".join(cells)))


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
    assert set(FILTERS) <= row_names("search.md")
    (example,) = blocks("configuration.md", "toml")
    shown = tomllib.loads(example)
    for name, default in msgspec.to_builtins(config.Settings()).items():
        assert name in shown
        if isinstance(default, dict):
            assert default.keys() <= shown[name].keys()
    app.configure(example)
    assert config.load().defaults == config.Defaults()


def test_every_source_and_mcp_tool_has_a_row():
    assert {reader.source for reader in BUILT_IN} - {"registry"} <= row_names("sources.md")
    tools = {f"history_{name}" for name in vars(HistoryTools) if not name.startswith("_")}
    assert tools == {name for name in row_names("agents.md") if name.startswith("history_")}


def test_the_readme_names_every_extra():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    readme = PAGES[ROOT / "README.md"]
    for extra in project["optional-dependencies"].keys() - {"all", "dev"}:
        assert f"| `{extra}` |" in readme


def test_the_index_lists_every_page_once():
    listed = re.findall(r"(?m)^\| \[.*?\]\((.*?)\)", PAGES[ROOT / "docs" / "README.md"])
    assert sorted([*listed, "README.md"]) == sorted(page.name for page in ROOT.glob("docs/*.md"))


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[path].lower())
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_console_example_prints_what_it_shows(app):
    (example,) = blocks("search.md", "console")
    command, _, output = example.partition("\n")
    assert app.run(*shlex.split(command)[2:]).stdout == output


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    Claude().user("retry it").edit("a.py").save(tmp_path / "transcripts")
    monkeypatch.chdir(tmp_path)
    exec(blocks("python.md", "python")[0])
    assert capsys.readouterr().out == "1 []\nretry it ['retry it']\nEdit 1\n"
