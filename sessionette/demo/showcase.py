"""The sessions that every demo has, and a style in which files stay the same."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from sessionette.demo.conversation import Change, Session
from sessionette.demo.dice import Dice
from sessionette.demo.simulation import Agent
from sessionette.demo.story import load_story
from sessionette.demo.styles import Readable
from sessionette.demo.workspace import Workspace


class Lasting(Readable):
    """Every session finds the same text in a file, as a repository needs."""

    def __init__(self) -> None:
        story = load_story()
        self.files = {f"{story.projects[0].cwd}/{story.showcase.file}": story.showcase.text}

    def original(self, path: str, invented: Change) -> str:
        known = self.files.setdefault(path, invented.original)
        return known if invented.side("-") in known else invented.original


def sessions(dice: Dice, end: datetime) -> Iterator[tuple[str, Session]]:
    """Yield the showcase's sessions, each with the name of its source."""
    story, style = load_story(), Lasting()
    (path,) = style.files
    morning = end.astimezone(UTC).replace(hour=9, minute=0, second=0, microsecond=0)
    for planned in story.showcase.sessions:
        project = replace(story.projects[0], tasks=[planned.task | {"file": story.showcase.file}])
        start = morning + timedelta(days=-planned.days_ago, minutes=dice.between(0, 420))
        workspace = Workspace(dice, project, int(start.timestamp()) * 1000, style)
        agent = Agent(story.sources[planned.source], workspace, planned.outline)
        yield planned.source, agent.work(0)
        style.files[path] = workspace.files[path].original
    for episode in story.showcase.episodes:
        start = morning + timedelta(days=-episode.days_ago, minutes=dice.between(0, 420))
        workspace = Workspace(dice, story.projects[0], int(start.timestamp()) * 1000, style)
        agent = Agent(story.sources[episode.source], workspace, episode.outline)
        yield episode.source, agent.work(0)
    yield "claude", _long_day(dice, morning - timedelta(days=4), style)


def _long_day(dice: Dice, start: datetime, style: Readable) -> Session:
    """Play a session that is left to grow, so that `insights` has something to say about money."""
    story = load_story()
    profile = replace(story.sources["claude"], context_limit=1_000_000)
    time = int(start.timestamp()) * 1000
    workspace = Workspace(dice, story.projects[1], time, style)
    return Agent(profile, workspace, story.showcase.long_day).work(0)
