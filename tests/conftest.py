import json
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from harness import Sessionette
from linked_work import LinkedWork
from sessionette import extras
from sessionette.demo import generate
from sessionette_ingest.readers import BUILT_IN

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("long", deadline=None, database=None)
if settings.get_current_profile_name() != "long":
    settings.load_profile("seeded")

pytest_plugins = ["finished_work"]

CORPUS = os.environ.get("SESSIONETTE_CORPUS")
PATH_VARIABLES = (
    *("XDG_", "SESSIONETTE_", "LLM_", "CLAUDE_", "CODEX_"),
    *(name for reader in BUILT_IN for name in reader.variables),
)


# The secret scanner's compiled rules and the embedding model are kept between runs.
os.environ.setdefault("KF_RULE_CACHE_DIR", str(Path(__file__).parents[1] / ".kingfisher_cache"))
os.environ.setdefault("HF_HOME", str(Path(__file__).parents[1] / ".models_cache"))


# `[all]` leaves these extras out where they have no wheels.
NEEDS_EXTRA = {"semantic": "semantic", "sharing": "share"}
collect_ignore = [folder for folder, extra in NEEDS_EXTRA.items() if not extras.is_installed(extra)]


def pytest_report_header():
    return [f"skipping tests/{name}: no `{NEEDS_EXTRA[name]}` extra" for name in collect_ignore]


def isolate(patch, home):
    home.mkdir(exist_ok=True)
    for name in [name for name in os.environ if name.startswith(PATH_VARIABLES)]:
        patch.delenv(name)
    for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"):
        patch.setenv(name, str(home))


@pytest.fixture(autouse=True, scope="session")
def shared_home(tmp_path_factory):
    """Fixtures that outlive a test must not see the real home folder either."""
    with pytest.MonkeyPatch.context() as patch:
        isolate(patch, tmp_path_factory.mktemp("shared-home"))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    isolate(monkeypatch, tmp_path / "home")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def time_zone():
    """UTC, until a test calls this with another zone."""

    def use(name):
        if hasattr(time, "tzset"):
            patch.setenv("TZ", name)
            time.tzset()

    with pytest.MonkeyPatch.context() as patch:
        use("UTC")
        yield use


@pytest.fixture
def app(home):
    return Sessionette(home)


@pytest.fixture
def shop(app, tmp_path):
    return LinkedWork(app, tmp_path / "shop")


@pytest.fixture(scope="session")
def corpus():
    if not CORPUS:
        pytest.skip("set SESSIONETTE_CORPUS to a folder of real transcripts")
    return Path(CORPUS).resolve()


@pytest.fixture(scope="session")
def projects(corpus, tmp_path_factory):
    """A folder with the transcripts of the corpus's whole projects."""
    folder = tmp_path_factory.mktemp("projects")
    for packed in corpus.glob("projects/*/transcripts.tar.xz"):
        shutil.unpack_archive(packed, folder / packed.parent.name, filter="data")
    return folder


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """A generated history and its archive, for tests that only read."""
    folder = tmp_path_factory.mktemp("demo")
    app = Sessionette(folder, db=folder / "archive.db")
    app.totals = generate(folder / "stores", sessions=24)
    app.ingest(folder / "stores")
    session = app.value("select min(id) from sessions where source = 'claude' and relation is null")
    registry = folder / "stores" / "session_registry.jsonl"
    registry.write_text(json.dumps({"terminal_id": "tmux_%1", "session_id": session}) + "\n")
    app.ingest(registry)
    return app


@pytest.fixture
def foreign_database(tmp_path):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("create table sessions (id integer primary key, branch text)")
        connection.execute("insert into sessions values (1, '=1+1')")
    return path
