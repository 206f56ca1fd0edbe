"""`setup`, with stand-ins for the agents' programs on a PATH that has nothing else."""

import json
import sys
import tomllib

import pytest

from sessionette.agents.setup import commented_json
from sessionette.agents.setup.known_agents import AGENTS

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are scripts")

# Like some real ones, it puts a new file in the place of the old, with its own layout and mode.
STAND_IN = """\
import json, pathlib, sys
home = pathlib.Path.home()
with open(home / "bin" / "calls", "a") as log:
    print(json.dumps([pathlib.Path(sys.argv[0]).name, *sys.argv[1:]]), file=log)
file = home / {settings!r}
settings = json.loads(file.read_text()) if file.exists() else {{}}
servers = settings.setdefault("mcpServers", {{}})
if sys.argv[2] == "add":
    servers["sessionette"] = {{"words": sys.argv[3:]}}
else:
    del servers["sessionette"]
file.unlink(missing_ok=True)
file.write_text(json.dumps(settings, indent=1))
"""
COMMENTED = '{\n  // mine\n  "theme": "a // b", /* too */\n  "KEY": {"other": {"x": 1},},\n}'
SETTINGS = {
    "claude": '{"theme": "dark"}',
    "codex": '# mine\nmodel = "m"\n\n[mcp_servers.other]\ncommand = "o" # too',
    "gemini": COMMENTED.replace("KEY", "mcpServers"),
    "qwen": "// mine\n{}",
    "copilot": COMMENTED.replace("KEY", "mcpServers"),
    "pi": '{"mcpServers": {}}\n',
    "opencode": COMMENTED.replace("KEY", "mcp"),
    "dsh": "# mine\n- id: other\n  disabled: !!js process.env.OFF",
}


@pytest.fixture(autouse=True)
def programs(home, monkeypatch):
    (home / "bin").mkdir()
    monkeypatch.setenv("PATH", str(home / "bin"))
    return home / "bin"


@pytest.fixture
def install(programs):
    def install(name, script=None):
        script = script or STAND_IN.format(settings=str(AGENTS[name].settings))
        (programs / name).write_text(f"#!{sys.executable}\n{script}")
        (programs / name).chmod(0o755)
        return AGENTS[name].settings

    return install


def calls(programs):
    log = programs / "calls"
    return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []


def actions(app, *arguments, code=0):
    steps = json.loads(app.run("setup", "--json", "--yes", *arguments, code=code).stdout)["steps"]
    return {f"{step['agent']} {step['part']}": step["action"] for step in steps}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def agent_files(home):
    found = [path for top in home.glob(".*") for path in (top, *top.rglob("*"))]
    return {p: p.is_file() and p.read_bytes() for p in found if ".local" not in p.parts}


def test_it_shows_the_changes_and_asks_first(app, install, programs):
    install("claude")
    assert "mcp add --scope user sessionette" in app.run("setup", "--dry-run").stdout
    assert "SKILL.md" in app.run("setup", input="n\n", code=1).stdout
    assert (calls(programs), agent_files(app.home)) == ([], {})
    app.run("setup", input="y\n")
    [call] = calls(programs)
    assert call[:7] == ["claude", "mcp", "add", "--scope", "user", "sessionette", "--"]
    assert call[call.index("--tools") - 1 :][:3] == ["mcp", "--tools", "core"]
    assert "recall" in (app.home / ".claude/skills/sessionette/SKILL.md").read_text("utf-8")


def test_a_second_run_does_nothing_and_undo_leaves_nothing(app, install, programs):
    assert actions(app) == {}
    for name in ("claude", "gemini", "qwen", "copilot", "pi"):
        install(name)
    assert list(actions(app).values()) == ["add"] * 10
    assert set(actions(app).values()) == {"none"}
    assert set(actions(app, "--undo").values()) == {"remove"}
    assert [call[2] for call in calls(programs)] == ["add"] * 5 + ["remove"] * 5
    assert (agent_files(app.home), actions(app, "--undo")) == ({}, {})


@pytest.mark.parametrize("name", AGENTS)
@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
@pytest.mark.parametrize("edited_since", [False, True])
def test_without_a_program_the_file_is_edited_and_keeps_the_rest(app, name, saved, edited_since):
    agent = AGENTS[name]
    agent.folder.mkdir(parents=True)
    file = write(agent.settings, saved(SETTINGS[name]))
    before = file.read_bytes()
    assert actions(app) == {f"{name} server": "add", f"{name} skill": "add"}
    entry, others = agent.format.split(file.read_text("utf-8-sig"))
    assert "core" in str(entry)
    assert others == agent.format.split(SETTINGS[name])[1]
    if edited_since:
        file.write_bytes(file.read_bytes() + b"\n")
    assert actions(app, "--undo")[f"{name} server"] == "remove"
    after = file.read_bytes()
    assert agent.format.split(file.read_text("utf-8-sig")) == (None, others)
    assert after == before or edited_since
    assert [after.count(mark) for mark in (b"mine", b"too", b"\xef")] == [
        before.count(mark) for mark in (b"mine", b"too", b"\xef")
    ]


def test_a_link_and_its_mode_outlast_a_program_that_replaces_the_file(app, install):
    real = write(app.home / "dotfiles" / "gemini.json", '{"theme":   "dark"}')
    real.chmod(0o640)
    link = install("gemini")
    link.parent.mkdir()
    link.symlink_to(real)
    for arguments, is_listed in (([], True), (["--undo"], False)):
        actions(app, *arguments)
        assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
        assert ("sessionette" in real.read_text()) == is_listed
    assert real.read_text() == '{"theme":   "dark"}'


def test_a_program_that_drops_comments_is_not_given_a_file_with_any(app, install, programs):
    file = write(install("copilot"), SETTINGS["copilot"])
    actions(app)
    assert calls(programs) == []
    assert commented_json.parse(file.read_text())["mcpServers"].keys() == {"other", "sessionette"}


def test_undo_keeps_settings_that_came_later(app, install):
    file = install("claude")
    actions(app)
    write(file, json.dumps(json.loads(file.read_text()) | {"theme": "dark"}))
    actions(app, "--undo")
    assert json.loads(file.read_text()) == {"mcpServers": {}, "theme": "dark"}


@pytest.mark.parametrize("after_setup", [False, True])
def test_the_users_own_entry_and_skill_are_never_touched(app, install, after_setup):
    file = install("claude")
    if after_setup:
        actions(app)
    write(file, '{"mcpServers": {"sessionette": {"command": "mine"}}}')
    write(app.home / ".claude/skills/sessionette/SKILL.md", "mine")
    before = agent_files(app.home)
    assert set(actions(app).values()) == {"keep"}
    assert set(actions(app, "--undo").values()) <= {"keep"}
    assert agent_files(app.home) == before


@pytest.mark.parametrize("name", AGENTS)
@pytest.mark.parametrize("text", ['{"a": ', "[1]", "\udcff"])
def test_a_file_that_cannot_be_parsed_is_refused(app, install, programs, name, text):
    file = install(name)
    file.parent.mkdir(parents=True, exist_ok=True)
    # To TOML, `[1]` is a table.
    file.write_bytes(text.replace("[1]", "[1,2]").encode(errors="surrogateescape"))
    before = agent_files(app.home)
    assert f"Cannot parse {file}" in app.run("setup", "--yes", code=1).stdout
    assert (calls(programs), agent_files(app.home)) == ([], before)


def test_one_agents_failure_does_not_stop_the_others(app, install):
    install("claude", "raise SystemExit('out of order')")
    install("pi")
    assert "out of order" in app.run("setup", "--yes", code=1).stderr
    assert actions(app, "--dry-run").items() >= {("claude server", "add"), ("pi server", "none")}


def test_the_archive_and_moved_stores_are_carried(app, monkeypatch, tmp_path):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "codex"))
    file = write(tmp_path / "codex" / "config.toml", "")
    monkeypatch.chdir(tmp_path)
    for name, action in (("a b.db", "add"), ("c.db", "update")):
        assert set(actions(app, "--db", name).values()) == {action}
        server = tomllib.loads(file.read_text())["mcp_servers"]["sessionette"]
        assert server["args"][-2:] == ["--db", str(tmp_path / name)]
        assert server["env"] == {"CODEX_HOME": str(file.parent)}
        assert name in (file.parent / "skills/sessionette/SKILL.md").read_text("utf-8")
    actions(app, "--undo")
    assert (list(file.parent.iterdir()), file.read_text()) == ([file], "")
