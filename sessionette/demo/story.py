"""The shape of the material in `stories/`, and its loading."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from msgspec import Struct, convert

# What each `$blank` of a template stands for: one text, or several to choose from.
Phrases = dict[str, str | list[str]]


class Action(Struct, forbid_unknown_fields=True):
    """A tool call, with what the agent may think and say before making it."""

    tool: str
    arguments: dict[str, str] = {}
    thoughts: list[str] = []
    remarks: list[str] = []
    head: str = ""
    row: str = ""
    rows: tuple[int, int] = (0, 0)
    tail: str = ""
    exit_code: int = 0
    seconds: int = 1
    declined: bool = False  # by the person, or by a policy if it has output
    leaves_sandbox: str = ""  # the reason that an agent with a sandbox gives
    reads_whole: bool = False
    opens_neighbour: bool = False
    switches_branch: bool = False


class Scene(Struct, forbid_unknown_fields=True):
    """A turn. Each step names the actions of one model response, separated by spaces."""

    prompts: list[str]
    steps: list[str]
    replies: list[str]
    titles: list[str] = []
    interjection: str = ""
    new_task: bool = False
    screenshot: bool = False
    compacts: bool = False
    reloaded_tokens: int = 0  # of files that it attaches again after compacting
    pause_minutes: int = 0  # before it, in which the cache expires
    model: str = ""  # that it switches to, in Claude Code
    undone: bool = False


class Outline(Struct, forbid_unknown_fields=True):
    """A session: its scenes and how it is stored. A fork continues the outline before it."""

    model: str
    scenes: list[str]
    legacy: bool = False
    fork: bool = False
    archived: bool = False
    compressed: bool = False


class Profile(Struct, forbid_unknown_fields=True):
    """How one agent is used. Its sessions follow the outlines in rotation."""

    share: int
    subagent_model: str
    context_limit: int
    follow_ups: list[str]
    outlines: list[Outline]
    writes_cache: bool = False


class Project(Struct, forbid_unknown_fields=True):
    """An invented code base, with its own phrases and the tasks to do in it."""

    name: str
    language: str
    phrases: Phrases
    tasks: list[dict[str, str]]

    @property
    def cwd(self) -> str:
        return f"/home/dev/code/{self.name}"


class ShowcaseSession(Struct, forbid_unknown_fields=True):
    """A session with a set task and day."""

    source: str
    days_ago: int
    outline: Outline
    task: dict[str, str]


class Episode(Struct, forbid_unknown_fields=True):
    """A session on a set day, which gives one of the features something to show."""

    source: str
    days_ago: int
    outline: Outline


class Showcase(Struct, forbid_unknown_fields=True):
    """A file of the first project, the sessions that change it in turn, and other set pieces."""

    file: str
    text: str
    sessions: list[ShowcaseSession]
    long_day: Outline  # a session that wastes money in every way
    episodes: list[Episode]
    prompts_of_a_deleted_session: list[str]
    work_item: str


class Story(Struct, forbid_unknown_fields=True):
    """All the material that sessions are made from."""

    sources: dict[str, Profile]
    scenes: dict[str, Scene]
    actions: dict[str, Action]
    projects: list[Project]
    showcase: Showcase
    languages: dict[str, Phrases]
    phrases: Phrases
    vocabulary: str
    function_words: str

    def phrases_of(self, project: Project) -> Phrases:
        """Return a project's phrases. Its own override its language's and the general ones."""
        names: Phrases = {"project": project.name, "cwd": project.cwd}
        return self.phrases | self.languages[project.language] | project.phrases | names


@cache
def load_story() -> Story:
    """Read the TOML files in `stories/`, once."""
    tables: dict[str, Any] = {}
    for name in ("sources", "scenes", "actions", "projects", "showcase", "languages", "phrases"):
        resource = files("sessionette.demo") / "stories" / f"{name}.toml"
        tables |= tomllib.loads(resource.read_text(encoding="utf-8"))
    return convert(tables, Story)
